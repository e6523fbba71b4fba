//! The board that a KIF file draws where a game has a start of its own.

use crate::rules::{Diagram, Man, Roles, ShogiRole, Side, Square};
use crate::text::spelling::{KANJI_DIGITS, western_digit};
use crate::transcript::shogi_start::ShogiStart;

const BORDER: &str = "+---------------------------+";
const TEN: char = '十';

/// Reads `| ・ ・v玉 …|一`, where `v` marks Gote's pieces.
pub fn read_rank(start: &mut ShogiStart, line: &str, rank: usize) -> Option<()> {
    let (squares, _) = line.strip_prefix('|')?.split_once('|')?;
    let mut files = (1..=9).rev();
    let mut side = Side::White;
    for sign in squares
        .chars()
        .filter(|&sign| !sign.is_whitespace() && sign != '^')
    {
        if sign == 'v' {
            side = Side::Black;
            continue;
        }
        let square = start.square(files.next()?, rank)?;
        if sign != '・' {
            *square = Some(Man {
                side,
                role: ShogiRole::written(sign)?,
            });
        }
        side = Side::White;
    }
    files.next().is_none().then_some(())
}

/// Reads `飛二　角　歩十五`.
pub fn read_hand(start: &mut ShogiStart, side: Side, text: &str) -> Option<()> {
    for word in text.split_whitespace().filter(|&word| word != "なし") {
        let mut signs = word.chars();
        let role = ShogiRole::written(signs.next()?)?;
        let worth = |sign| {
            if sign == TEN {
                Some(10)
            } else {
                western_digit(sign).to_digit(10)
            }
        };
        let count: u32 = signs.map(worth).sum::<Option<u32>>()?;
        start.hold(Man { side, role }, count.max(1) as usize);
    }
    Some(())
}

pub fn write(diagram: &Diagram, turn: Side) -> Vec<String> {
    let mut lines = vec![
        format!("後手の持駒：{}", hand(diagram, Side::Black)),
        "  ９ ８ ７ ６ ５ ４ ３ ２ １".to_owned(),
        BORDER.to_owned(),
    ];
    for (rank, numeral) in (0..9).rev().zip(KANJI_DIGITS) {
        let square = |file| match diagram.piece_at(Square::new(file, rank)) {
            Some(piece) => format!("{}{}", piece.side.pick(' ', 'v'), kanji(&piece.code)),
            None => " ・".to_owned(),
        };
        lines.push(format!(
            "|{}|{numeral}",
            String::from_iter((0..9).map(square))
        ));
    }
    lines.push(BORDER.to_owned());
    lines.push(format!("先手の持駒：{}", hand(diagram, Side::White)));
    lines.push(turn.pick("先手番", "後手番").to_owned());
    lines
}

fn kanji(code: &str) -> char {
    Man::<ShogiRole>::from_code(code)
        .expect("the piece is shogi's")
        .role
        .kanji()
}

fn hand(diagram: &Diagram, side: Side) -> String {
    let mut words = Vec::new();
    for held in diagram.hands.iter().flat_map(|hands| &hands[side]) {
        let mut word = kanji(&held.piece.code).to_string();
        word.extend((held.count >= 10).then_some(TEN));
        if held.count > 1 && held.count != 10 {
            word.push(KANJI_DIGITS[usize::from(held.count % 10) - 1]);
        }
        words.push(word);
    }
    if words.is_empty() {
        "なし".to_owned()
    } else {
        words.join("　")
    }
}
