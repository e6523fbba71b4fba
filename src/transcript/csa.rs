//! Reads shogi's CSA format, which programs play in.

use super::lines::{self, LineReader};
use super::records::Record;
use super::results::RecordedResult;
use super::shogi_start::{ShogiStart, shogi};
use super::words::shortened;
use crate::rules::{Man, ShogiRole, Side};

pub fn games(text: &str) -> impl Iterator<Item = Record<'_>> {
    lines::games::<Reader>(text)
}

/// Whether a line is one that only this format has.
pub fn is_telling(line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    let statement = if line.starts_with("P1") {
        line
    } else {
        first_word
    };
    matches!(
        statement.as_bytes(),
        [b'V', b'2' | b'3']
            | [b'V', b'2' | b'3', b'.', b'0'..=b'9']
            | [b'P', b'I']
            | [b'P', b'I', b'1'..=b'9', ..]
            | [b'P', b'1', b' ' | b'+' | b'-', b'*' | b'A'..=b'Z', ..]
            | [b'P', b'+' | b'-', b'0'..=b'9', b'0'..=b'9', b'A'..=b'Z', ..]
    )
}

/// Whether a word begins a line, in a text that has lost its line breaks.
pub fn begins_line(word: &str) -> bool {
    let is_piece = matches!(word.as_bytes(), [b'+' | b'-', b'A'..=b'Z', ..]);
    word.starts_with(['V', 'N', 'P', 'T', '$', '%', '\'', '+', '-']) && !is_piece
}

#[derive(Default)]
struct Reader<'a> {
    record: Record<'a>,
    /// With the line where it begins.
    start: Option<(ShogiStart, usize)>,
    is_over: bool,
}

impl<'a> LineReader<'a> for Reader<'a> {
    fn is_ended_by(&self, line: &str) -> bool {
        let has_begun = self.is_over || !self.record.words.is_empty();
        line == "/" || (has_begun && line.starts_with(['V', 'N', 'P']))
    }

    fn take(&mut self, line: &'a str, number: usize) {
        let is_one_statement = line.starts_with(['\'', 'N', '$']);
        let most_statements = if is_one_statement { 1 } else { usize::MAX };
        for statement in line.splitn(most_statements, ',') {
            if statement.starts_with('\'') {
                break;
            }
            if self
                .take_statement(shortened(statement.trim()), number)
                .is_none()
            {
                self.record.refuse_line(statement, number);
            }
        }
    }

    fn finish(mut self) -> Option<Record<'a>> {
        let is_game = self.start.is_some() || !self.record.words.is_empty();
        if let Some((start, line)) = self.start {
            self.record.set_tag("fen", start.fen(), line);
        }
        is_game.then(|| self.record.of_kind(shogi()))
    }
}

fn side_signed(sign: &str) -> Option<Side> {
    match sign {
        "+" => Some(Side::White),
        "-" => Some(Side::Black),
        _ => None,
    }
}

impl<'a> Reader<'a> {
    fn start(&mut self, line: usize) -> &mut ShogiStart {
        &mut self
            .start
            .get_or_insert_with(|| (ShogiStart::default(), line))
            .0
    }

    /// Versions, times and whatever else says nothing of use here are passed over.
    fn take_statement(&mut self, statement: &'a str, line: usize) -> Option<()> {
        match statement.split_at_checked(1).unwrap_or_default() {
            ("N", signed_name) => {
                if let Some((sign, name)) = signed_name.split_at_checked(1) {
                    self.record.set_tag(side_signed(sign)?.name(), name, line);
                }
            }
            ("$", information) => match information.split_once(':').unwrap_or_default() {
                ("EVENT", event) => self.record.set_tag("event", event, line),
                ("START_TIME", time) => self.record.set_tag("date", time.split(' ').next()?, line),
                _ => {}
            },
            ("P", pieces) => self.take_pieces(pieces, line)?,
            (sign @ ("+" | "-"), "") => self.start(line).is_gotes_move = sign == "-",
            ("+" | "-", _) => self.record.add_move(statement, line),
            ("%", ending) if !self.is_over => {
                self.is_over = true;
                self.record.result_after_moves = result_of(ending);
            }
            _ => {}
        }
        Some(())
    }

    /// `I` is the usual start less some pieces, a digit a whole rank, and a sign one side's pieces.
    fn take_pieces(&mut self, text: &str, line: usize) -> Option<()> {
        let (kind, rest) = text.split_at_checked(1)?;
        let start = self.start(line);
        if let Ok(rank) = kind.parse() {
            for (file, signed_name) in (1..=9).rev().zip(pieces_of(rest, "+FU".len())) {
                if signed_name.trim() != "*" {
                    *start.square(file, rank)? = Some(man(signed_name)?);
                }
            }
            return Some(());
        }
        if kind == "I" {
            *start = ShogiStart::usual();
        }
        for placed in pieces_of(rest, "77FU".len()) {
            let (digits, name) = placed.split_at_checked(2)?;
            let number: usize = digits.parse().ok()?;
            let (file, rank) = (number / 10, number % 10);
            match (kind, number, name) {
                ("I", ..) => *start.square(file, rank)? = None,
                (_, 0, "AL") => start.hold_the_rest(side_signed(kind)?),
                (_, 0, _) => start.hold(man(&format!("{kind}{name}"))?, 1),
                _ => *start.square(file, rank)? = Some(man(&format!("{kind}{name}"))?),
            }
        }
        Some(())
    }
}

/// The text in parts of one length. What is not ASCII comes out empty.
fn pieces_of(text: &str, length: usize) -> impl Iterator<Item = &str> {
    text.as_bytes()
        .chunks(length)
        .map(|part| str::from_utf8(part).unwrap_or_default())
}

/// Reads `+FU`.
fn man(signed_name: &str) -> Option<Man<ShogiRole>> {
    let (sign, name) = signed_name.split_at_checked(1)?;
    Some(Man {
        side: side_signed(sign)?,
        role: ShogiRole::from_csa(name)?,
    })
}

fn result_of(ending: &str) -> Option<RecordedResult> {
    Some(match ending {
        "TORYO" | "TSUMI" | "TIME_UP" | "ILLEGAL_MOVE" => RecordedResult::Resigns,
        "KACHI" => RecordedResult::MoverWins,
        "+ILLEGAL_ACTION" => RecordedResult::Wins(Side::Black),
        "-ILLEGAL_ACTION" => RecordedResult::Wins(Side::White),
        "SENNICHITE" | "JISHOGI" | "HIKIWAKE" | "MAX_MOVES" => RecordedResult::Draw,
        _ => return None,
    })
}
