//! Reads GIB.

use encoding_rs::Encoding;

use crate::rules::{BySide, JanggiRole, Kind, Man, Roles, Side};

use crate::text::spelling::split_digits;
use crate::transcript::lines::{self, LineReader, fen_rank};
use crate::transcript::records::Record;
use crate::transcript::results::RecordedResult;
use crate::transcript::words::shortened;

const TELLING_TAGS: [&str; 7] = [
    "대회명",
    "초대국자",
    "한대국자",
    "초차림",
    "한차림",
    "대국결과",
    "판",
];
const FILES: usize = 9;
/// FEN's ranks between the two that the formations change.
const MIDDLE_RANKS: &str = "4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4";
const USUAL_FORMATION: &str = "NBBN";

pub fn games(text: &str) -> impl Iterator<Item = Record<'_>> {
    lines::games::<Reader>(text)
}

/// Whether a line is one that only this format has.
pub fn is_telling(line: &str) -> bool {
    // In another encoding, only the look of a tag is left.
    let is_known =
        |name: &str| TELLING_TAGS.contains(&name) || name.contains(char::REPLACEMENT_CHARACTER);
    tag(line).is_some_and(|(name, _)| is_known(name))
}

/// Whether a word begins a line, in a text that has lost its line breaks.
pub fn begins_line(word: &str) -> bool {
    word.starts_with('[') || word == "1."
}

/// Some programs leave the byte FF about, which is part of no letter in CP949.
pub fn without_stray_bytes(bytes: &[u8]) -> Vec<u8> {
    let mark = Encoding::for_bom(bytes);
    bytes
        .iter()
        .copied()
        .filter(|&byte| byte != 0xff || mark.is_some())
        .collect()
}

/// The name and the value in `[초차림 "마상상마"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = shortened(line).strip_prefix('[')?.split_once(" \"")?;
    let value = value.strip_suffix(']').unwrap_or(value);
    Some((name, value.strip_suffix('"').unwrap_or(value).trim()))
}

#[derive(Default)]
struct Reader<'a> {
    record: Record<'a>,
    /// FEN's letters for the files b, c, g and h.
    formations: BySide<Option<String>>,
    tags_seen: Vec<&'a str>,
    is_in_comment: bool,
    /// The number of the ply that comes next.
    ply: Option<u32>,
    first_line: usize,
}

impl<'a> LineReader<'a> for Reader<'a> {
    /// A comment that is never closed must not swallow the next game.
    fn is_ended_by(&self, line: &str) -> bool {
        match tag(line) {
            Some((name, _)) if self.tags_seen.contains(&name) => true,
            Some(_) => !self.is_in_comment && !self.record.words.is_empty(),
            None => false,
        }
    }

    fn take(&mut self, line: &'a str, number: usize) {
        if !self.is_in_comment
            && let Some((name, value)) = tag(line)
        {
            if self.take_tag(name, value, number).is_none() {
                self.record.refuse_line(line, number);
            }
            if TELLING_TAGS.contains(&name) {
                self.tags_seen.push(name);
            }
            return;
        }
        for part in line.split_inclusive(['{', '}']) {
            if !self.is_in_comment {
                self.take_moves(part.trim_end_matches(['{', '}']), number);
            }
            self.is_in_comment =
                part.ends_with('{') || (self.is_in_comment && !part.ends_with('}'));
        }
    }

    fn finish(mut self) -> Option<Record<'a>> {
        if self.record.tags.get("fen").is_none() {
            let rank = |side| {
                let letters = self.formations[side].as_deref().unwrap_or(USUAL_FORMATION);
                format!("R{}A1A{}R", &letters[..2], &letters[2..])
            };
            let fen = format!(
                "{}/{MIDDLE_RANKS}/{} w",
                rank(Side::Black).to_lowercase(),
                rank(Side::White)
            );
            self.record.set_tag("fen", fen, self.first_line);
        }
        let is_game = !self.tags_seen.is_empty() || !self.record.words.is_empty();
        is_game.then(|| {
            self.record
                .of_kind(Kind::from_id("janggi").expect("it is in the catalogue"))
        })
    }
}

impl<'a> Reader<'a> {
    fn take_tag(&mut self, name: &str, value: &'a str, line: usize) -> Option<()> {
        self.first_line = line;
        match name {
            "초대국자" => self.record.set_tag("white", value, line),
            "한대국자" => self.record.set_tag("black", value, line),
            "대회명" => self.record.set_tag("event", value, line),
            "대국일자" => self.record.set_tag("date", value, line),
            "초차림" | "초포진" => self.formations[Side::White] = Some(formation(value)?),
            "한차림" | "한포진" => self.formations[Side::Black] = Some(formation(value)?),
            "판" => self.record.set_tag("fen", board(value)?, line),
            "대국결과" => {
                self.record.set_tag("result", value, line);
                self.record.result_after_moves = result_of(value);
            }
            _ => {}
        }
        Some(())
    }

    /// Each move follows its number. Any other word, such as `<0>`, is a remark.
    fn take_moves(&mut self, text: &'a str, line: usize) {
        for mut word in text.split_whitespace() {
            let (digits, rest) = split_digits(word);
            if let (Ok(ply), Some(after_dot)) = (digits.parse(), rest.strip_prefix('.')) {
                self.ply = Some(ply);
                word = after_dot;
            }
            let is_remark = word.is_empty() || word.starts_with('<');
            if let Some(ply) = self.ply.take_if(|_| !is_remark) {
                self.record.add_numbered_move(ply, word, line);
            }
        }
    }
}

fn formation(spelling: &str) -> Option<String> {
    let codes = spelling
        .chars()
        .map(|sign| JanggiRole::written(sign).map(JanggiRole::code));
    codes
        .collect::<Option<String>>()
        .filter(|codes| codes.len() == USUAL_FORMATION.len())
}

/// Reads `차상마사1사상마차/4장/… 한`, in which Cho's pieces are in hangul and Han's in hanja.
fn board(value: &str) -> Option<String> {
    let mut fields = value.split_whitespace();
    let mut ranks = Vec::new();
    for text in fields.next()?.rsplit('/') {
        let mut squares = Vec::new();
        for sign in text.chars() {
            match sign.to_digit(10) {
                Some(gap) => squares.extend((0..gap).map(|_| None)),
                None => squares.push(Some(man(sign)?.code())),
            }
        }
        // A rank leaves out the empty points at its end.
        squares.resize(squares.len().max(FILES), None);
        ranks.push(fen_rank(&squares));
    }
    let turn = fields.next().and_then(side_named).unwrap_or(Side::White);
    Some(format!("{} {}", ranks.join("/"), turn.letter()))
}

fn man(sign: char) -> Option<Man<JanggiRole>> {
    let is_hangul = ('가'..='힣').contains(&sign);
    let side = if is_hangul { Side::White } else { Side::Black };
    Some(Man {
        side,
        role: JanggiRole::written(sign)?,
    })
}

fn side_named(text: &str) -> Option<Side> {
    match text.chars().next()? {
        '초' | '楚' => Some(Side::White),
        '한' | '漢' => Some(Side::Black),
        _ => None,
    }
}

/// Such as `한 완승`, in which Han wins, or `초 시간패`, in which Cho loses.
fn result_of(value: &str) -> Option<RecordedResult> {
    if value.contains("무승부") || value == "빅" {
        return Some(RecordedResult::Draw);
    }
    let side = side_named(value)?;
    if value.contains(['승', '勝']) {
        return Some(RecordedResult::Wins(side));
    }
    let has_lost = value.contains(['패', '敗']) || value.ends_with("기권");
    has_lost.then_some(RecordedResult::Wins(!side))
}
