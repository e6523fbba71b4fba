//! What the words of a record look like, and how several of them make one move.

use unicode_normalization::UnicodeNormalization;

use crate::rules::{Illegal, JanggiRole, MOVE_NUMBER_ENDS, MoveInfo, Roles, ShogiRole};
use crate::text::spelling::{clip, split_digits, western_digit};

/// What may stand between two squares.
const LINKS: [char; 11] = ['-', '‐', '‑', '–', '—', '−', 'x', '×', ':', '*', '+'];
/// How analysis programs write that a side does not move.
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];
/// Enough for a long capture of draughts, with spaces around each sign.
const MOST_WORDS_A_MOVE: usize = 24;
/// In characters: more than any move or position. Folding can turn one character into eighteen.
pub const LONGEST_WORD: usize = 500;
/// Between the eight ranks of a position.
const FEWEST_SLASHES: usize = 7;

/// Whether the word has a move's form in some game. That tells moves from a title or a remark.
pub fn resembles_move(word: &str) -> bool {
    let is_castling = ["O-O", "0-0", "o-o", "castle"]
        .iter()
        .any(|start| word.starts_with(start));
    is_castling
        || is_null_move(word)
        || starts_with_numbered_square(word)
        || has_coordinates(word)
        || is_eastern_move(word)
}

/// Whether the word is in one of the notations that only xiangqi, janggi, shogi or makruk has.
pub fn is_eastern_move(word: &str) -> bool {
    let signs: Vec<char> = word
        .nfkc()
        .take("+R-7f+".len())
        .map(western_digit)
        .collect();
    match signs[..] {
        // Chinese, and WXF.
        [_, _, '进' | '進' | '退' | '平', '1'..='9', ..] => true,
        [
            'A'..='Z',
            '1'..='9' | '+' | '-',
            '+' | '-' | '=' | '.',
            '1'..='9',
        ]
        | ['+' | '-', 'A'..='Z', '+' | '-' | '=' | '.', '1'..='9'] => true,
        // USI, Hodges, drops and CSA.
        ['1'..='9', 'a'..='i', '1'..='9', 'a'..='i', ..]
        | ['A'..='Z', '-' | 'x' | '*', '1'..='9', 'a'..='i', ..] => true,
        ['A'..='Z', '@', 'a'..='i', '1'..='9', ..]
        | [
            '+' | '-',
            '0'..='9',
            '0'..='9',
            '1'..='9',
            '1'..='9',
            'A'..='Z',
        ] => true,
        // Japanese and Korean: a square, and then a piece.
        ['▲' | '△' | '☗' | '☖' | '同', _, ..] => true,
        ['0'..='9', '1'..='9', piece, ..] if !piece.is_ascii() => {
            ShogiRole::written(piece).is_some() || JanggiRole::written(piece).is_some()
        }
        // A Thai square.
        [.., 'ก'..='ญ', '๑'..='๘'] => true,
        _ => false,
    }
}

/// No more of a text than any move or header has.
pub fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_WORD)]
}

pub fn is_null_move(word: &str) -> bool {
    NULL_MOVES.contains(&word)
}

/// As `32-28` and `1-` do, and `2027-01-01` does not.
pub fn starts_with_numbered_square(word: &str) -> bool {
    let (digits, rest) = split_digits(word);
    (1..=2).contains(&digits.len()) && rest.starts_with(LINKS) && !word.starts_with("0-")
}

/// Whether the first digit ends a square's name, after no more letters than `Nbxd2` has.
fn has_coordinates(word: &str) -> bool {
    let Some((before, _)) = word.split_once(|letter: char| letter.is_ascii_digit()) else {
        return false;
    };
    let is_short = before.chars().count() <= "Nbxd".len();
    is_short && before.ends_with(|file| matches!(file, 'a'..='j' | 'A'..='J'))
}

pub fn resembles_position(word: &str) -> bool {
    let is_path = word.starts_with('/') || word.contains(['.', ':']);
    let has_ranks = word.matches('/').count() >= FEWEST_SLASHES && !is_path;
    let is_of_draughts = matches!(word.as_bytes(), [b'W' | b'B', b':', b'W' | b'B', ..]);
    has_ranks || is_of_draughts
}

/// Whether a pasted game may start with this word: a tag, a code fence, a position or a numbered
/// move. A move without a number counts if `next` is one too.
pub fn may_begin_game(word: &str, next: &str) -> bool {
    let is_move = |word: &str| resembles_move(word) && !word.contains(['.', '/', '@']);
    let (digits, after_digits) = split_digits(word);
    if !digits.is_empty() && after_digits.starts_with(MOVE_NUMBER_ENDS) {
        let after_number = after_digits.trim_start_matches(MOVE_NUMBER_ENDS);
        return after_number.is_empty() || is_move(after_number);
    }
    word.starts_with(['[', '`']) || resembles_position(word) || (is_move(word) && is_move(next))
}

/// Whether the word is only a sign, such as the dash in `32 - 28`.
pub fn is_link(word: &str) -> bool {
    word.parse().is_ok_and(|sign| LINKS.contains(&sign))
}

pub fn ends_in_link(word: &str) -> bool {
    // A plus at the end is a check.
    word.ends_with(LINKS) && !word.ends_with('+')
}

/// Words that make no legal move.
pub struct Misread {
    pub written: String,
    pub why: Illegal,
}

/// The move that the first words make, and how many words that takes. There is at least one word.
///
/// The fewest words win, so `d4 d5` is two drops in Atoms. But a sign joins what stands around it,
/// so `Nf3 - d4` is one move.
pub fn first_move(
    words: &[&str],
    read: impl Fn(&str) -> Result<MoveInfo, Illegal>,
) -> Result<(MoveInfo, usize), Misread> {
    let words = &words[..words.len().min(MOST_WORDS_A_MOVE)];
    let mut found = None;
    let mut misreads = Vec::new();
    for length in 1..=words.len() {
        let (taken, rest) = words.split_at(length);
        let written = clip(taken.join(" ").trim_end_matches(','), LONGEST_WORD);
        match read(&written) {
            Ok(meant) => found = Some((meant, length)),
            Err(why) => misreads.push(Misread { written, why }),
        }
        let is_linked_on = ends_in_link(taken[length - 1])
            || rest.first().is_some_and(|next| next.starts_with(LINKS));
        if found.is_some() && !is_linked_on {
            break;
        }
    }
    found.ok_or_else(|| clearest(misreads))
}

/// Of one or more, the first that is a whole move and breaks a rule, or else the first of all.
fn clearest(mut misreads: Vec<Misread>) -> Misread {
    let breaks_a_rule = |misread: &Misread| {
        let is_partial = matches!(
            misread.why,
            Illegal::Unreadable { .. } | Illegal::Unfinished { .. }
        );
        !is_partial && !ends_in_link(&misread.written)
    };
    let index = misreads.iter().position(breaks_a_rule).unwrap_or(0);
    misreads.swap_remove(index)
}
