//! Reads KIF and KI2.

use super::diagram;
use crate::model::Refusal;
use crate::rules::Side;
use crate::text::spelling::split_digits;
use crate::transcript::lines::{self, LineReader};
use crate::transcript::records::Record;
use crate::transcript::results::RecordedResult;
use crate::transcript::shogi_start::{ShogiStart, shogi};
use crate::transcript::words::shortened;

const SIDE_MARKS: [char; 5] = ['▲', '△', '☗', '☖', '▽'];
/// The second name of each is for a game at a handicap.
const SIDE_NAMES: [(&str, Side); 4] = [
    ("先手", Side::White),
    ("下手", Side::White),
    ("後手", Side::Black),
    ("上手", Side::Black),
];
/// The words that stand in place of a last move.
const ENDINGS: [(&str, Option<RecordedResult>); 15] = [
    ("Time-up", Some(RecordedResult::Resigns)),
    ("投了", Some(RecordedResult::Resigns)),
    ("詰み", Some(RecordedResult::Resigns)),
    ("切れ負け", Some(RecordedResult::Resigns)),
    ("時間切れ", Some(RecordedResult::Resigns)),
    ("反則負け", Some(RecordedResult::Resigns)),
    ("不戦敗", Some(RecordedResult::Resigns)),
    ("反則勝ち", Some(RecordedResult::MoverWins)),
    ("入玉勝ち", Some(RecordedResult::MoverWins)),
    ("不戦勝", Some(RecordedResult::MoverWins)),
    ("千日手", Some(RecordedResult::Draw)),
    ("持将棋", Some(RecordedResult::Draw)),
    ("中断", None),
    ("封じ手", None),
    ("不詰", None),
];

pub fn games(text: &str) -> impl Iterator<Item = Record<'_>> {
    lines::games::<Reader>(text)
}

fn is_header(line: &str) -> bool {
    let starts = [
        "#KIF",
        "開始日時",
        "棋戦：",
        "手合割",
        "手数--",
        "先手：",
        "後手：",
        "下手：",
        "上手：",
        "後手の持駒",
        "上手の持駒",
    ];
    starts.iter().any(|start| line.starts_with(start))
}

/// Whether a line is one that only these formats have.
pub fn is_telling(line: &str) -> bool {
    let has_origin = |text: &str| {
        matches!(
            text.as_bytes(),
            [.., 0x80..=0xff, b'(', b'1'..=b'9', b'1'..=b'9', b')']
        )
    };
    let is_move =
        line.starts_with(SIDE_MARKS) && line.contains(['歩', '飛', '角', '金', '銀', '玉']);
    is_move || is_header(line) || numbered(line).is_some_and(|(_, text)| has_origin(text))
}

/// Whether a word begins a line, in a text that has lost its line breaks.
pub fn begins_line(word: &str) -> bool {
    let is_number = word.parse::<u16>().is_ok();
    let is_rank = word == "|" || word.starts_with("|v");
    let has_own_line = word.starts_with(['*', '#'])
        || word.starts_with("まで")
        || word.starts_with("+-")
        || word.ends_with("手番");
    is_number
        || is_rank
        || has_own_line
        || word.contains('：')
        || word.starts_with(SIDE_MARKS)
        || is_header(word)
}

#[derive(Default)]
struct Reader<'a> {
    record: Record<'a>,
    /// The board that is drawn, with the line where it begins.
    drawn: Option<(ShogiStart, usize)>,
    ranks_drawn: usize,
    /// A handicap with a name that is not known, which only a drawn board can make up for.
    unknown_handicap: Option<(&'a str, usize)>,
    has_header: bool,
    /// The rest, up to the next game, is variations and remarks.
    is_over: bool,
}

impl<'a> LineReader<'a> for Reader<'a> {
    fn is_ended_by(&self, line: &str) -> bool {
        let has_begun = self.is_over || !self.record.words.is_empty();
        has_begun && is_header(line)
    }

    fn take(&mut self, line: &'a str, number: usize) {
        if line.starts_with(['*', '#', '&']) {
            return;
        }
        if line.starts_with("変化") {
            self.is_over = true;
        }
        if self.is_over {
            return;
        }
        let understood = if let Some(summary) = line.strip_prefix("まで") {
            self.take_summary(summary);
            Some(())
        } else if let Some((ply, text)) = numbered(line) {
            self.take_numbered(ply, text, number);
            Some(())
        } else if line.starts_with(SIDE_MARKS) {
            self.take_marked_moves(line, number);
            Some(())
        } else if line.starts_with('|') {
            self.ranks_drawn += 1;
            let rank = self.ranks_drawn;
            diagram::read_rank(self.board(number), line, rank)
        } else {
            self.take_header(shortened(line), number)
        };
        if understood.is_none() {
            self.record.refuse_line(line, number);
        }
    }

    fn finish(mut self) -> Option<Record<'a>> {
        match (self.drawn, self.unknown_handicap) {
            (Some((start, line)), _) if self.ranks_drawn == 9 => {
                self.record.set_tag("fen", start.fen(), line)
            }
            (Some((_, line)), _) if self.ranks_drawn > 0 => {
                let why = "the board needs 9 ranks".to_owned();
                self.record
                    .flaw
                    .get_or_insert(Refusal::ImportBadPosition { line, why });
            }
            (_, Some((text, line))) => self.record.refuse_line(text, line),
            _ => {}
        }
        let is_game = self.has_header || self.ranks_drawn > 0 || !self.record.words.is_empty();
        is_game.then(|| self.record.of_kind(shogi()))
    }
}

impl<'a> Reader<'a> {
    fn board(&mut self, line: usize) -> &mut ShogiStart {
        &mut self
            .drawn
            .get_or_insert_with(|| (ShogiStart::default(), line))
            .0
    }

    /// Lines that say nothing of use here, such as the board's border, are passed over.
    fn take_header(&mut self, line: &'a str, number: usize) -> Option<()> {
        let (name, value) = line.split_once(['：', ':']).unwrap_or((line, ""));
        let value = value.trim();
        let of_side = SIDE_NAMES
            .iter()
            .find_map(|&(word, side)| Some((side, name.strip_prefix(word)?)));
        match (name, of_side) {
            (_, Some((side, ""))) => self.record.set_tag(side.name(), value, number),
            (_, Some((side, "番"))) => self.board(number).is_gotes_move = side == Side::Black,
            (_, Some((side, "の持駒"))) => {
                // The giver of a handicap moves first, unless a later line says otherwise.
                self.board(number).is_gotes_move |= name.starts_with("上手");
                diagram::read_hand(self.board(number), side, value)?;
            }
            ("棋戦", _) => self.record.set_tag("event", value, number),
            ("開始日時", _) => self
                .record
                .set_tag("date", value.split(' ').next()?, number),
            ("手合割", _) if matches!(value, "平手" | "") => {}
            ("手合割", _) => match shogi()
                .handicaps()
                .iter()
                .find(|handicap| handicap.native == value)
            {
                Some(handicap) => self.record.set_tag("fen", handicap.start, number),
                None => self.unknown_handicap = Some((line, number)),
            },
            _ => return Some(()),
        }
        self.has_header = true;
        Some(())
    }

    fn take_numbered(&mut self, ply: u32, text: &'a str, line: usize) {
        match ENDINGS.iter().find(|(word, _)| text.starts_with(word)) {
            Some(&(_, result)) => self.record.result_after_moves = result,
            None => self.record.add_numbered_move(ply, text, line),
        }
    }

    /// KI2 has several moves on a line, and `同　銀` holds a space.
    fn take_marked_moves(&mut self, mut rest: &'a str, line: usize) {
        while let Some(mark) = rest.chars().next() {
            let next_mark = rest[mark.len_utf8()..].find(SIDE_MARKS);
            let (text, later) =
                rest.split_at(next_mark.map_or(rest.len(), |offset| offset + mark.len_utf8()));
            self.record.add_move(text.trim_end(), line);
            rest = later;
        }
    }

    /// Such as `98手で後手の勝ち`.
    fn take_summary(&mut self, summary: &str) {
        self.is_over = true;
        let named = SIDE_NAMES.iter().find(|(word, _)| summary.contains(word));
        let result = match named {
            Some(&(_, side)) if summary.ends_with("勝ち") => RecordedResult::Wins(side),
            Some(&(_, side)) if summary.ends_with("負け") => RecordedResult::Wins(!side),
            _ if summary.ends_with("千日手") || summary.ends_with("持将棋") => {
                RecordedResult::Draw
            }
            _ if summary.ends_with("手詰") || summary.ends_with("詰み") => {
                RecordedResult::Resigns
            }
            _ => return,
        };
        self.record.result_after_moves = Some(result);
    }
}

/// The number and the move in `7 同　銀(79)   ( 0:00/00:00:00)+`.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let (digits, rest) = split_digits(line);
    let text = shortened(rest.strip_prefix(char::is_whitespace)?);
    let without_time = match text.split_once(':') {
        Some((before, _)) => before.rsplit_once('(').map_or(before, |(text, _)| text),
        None => text,
    };
    Some((
        digits.parse().ok()?,
        without_time.trim_end_matches('+').trim(),
    ))
}
