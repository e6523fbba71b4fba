//! Plays a record's words as the moves of one kind of game.

use super::numbering::Numbering;
use super::playstrategy;
use super::records::{Record, Word};
use super::results::RecordedResult;
use super::words::{Misread, first_move, is_link, is_null_move, resembles_move};
use crate::model::{Opening, Refusal, Transcript};
use crate::rules::{BySide, Game, ICCS, Illegal, Kind, MAX_PLIES, MoveInfo};
use crate::text::spelling::{fold, quoted};

/// The result of a game that both sides forfeit, and also a way to write castling.
const DOUBLE_FORFEIT: &str = "0-0";

/// A record that cannot be read as some game.
pub struct Failure {
    pub kind: Kind,
    /// How many plies made sense, or `None` if the position did not.
    pub plies: Option<usize>,
    pub why: Refusal,
}

/// Reads a record in the first language that fits all of it.
pub fn read_as(record: &Record, kind: Kind) -> Result<Transcript, Failure> {
    let start = start_of(record, kind).map_err(|why| Failure {
        kind,
        plies: None,
        why,
    })?;
    let mut furthest: Option<Failure> = None;
    let languages = match record.tags.value("format") {
        Some(format) if fold(&format) == ICCS => vec![ICCS],
        _ => start.languages_of(&record.texts()),
    };
    for language in languages {
        let mut replay = Replay::new(record, start.copy(), language);
        let why = match replay.play_all() {
            Ok(()) => return Ok(replay.into_transcript(kind)),
            Err(why) => why,
        };
        let plies = Some(replay.moves.len());
        if furthest.as_ref().is_none_or(|best| plies > best.plies) {
            furthest = Some(Failure { kind, plies, why });
        }
    }
    Err(furthest.expect("every record has a language"))
}

fn start_of(record: &Record, kind: Kind) -> Result<Box<dyn Game>, Refusal> {
    let tags = &record.tags;
    let (Some(tag), Some(mut position)) = (tags.get("fen"), tags.value("fen")) else {
        return Ok(kind.start());
    };
    if position.trim().is_empty() {
        return Ok(kind.start());
    }
    if playstrategy::is_english_draughts(tags) {
        position = playstrategy::turn_position(&position);
    }
    let board = kind.start().set_up(&position);
    board.map_err(|why| Refusal::ImportBadPosition {
        line: tag.line,
        why: why.to_string(),
    })
}

/// How a game comes to start at a position: by the players' set-up if that can lead there.
fn opening_at(kind: Kind, start: String) -> Opening {
    match set_up_leading_to(&*kind.new_game(), &start) {
        Some(moves) => Opening { start: None, moves },
        None => Opening {
            start: Some(start),
            moves: Vec::new(),
        },
    }
}

fn set_up_leading_to(board: &dyn Game, position: &str) -> Option<Vec<String>> {
    if board.plies() == board.set_up_plies() {
        return (board.position_text() == position).then(Vec::new);
    }
    board.moves().into_iter().find_map(|choice| {
        let mut next = board.copy();
        next.play(&choice.notation).ok()?;
        Some([vec![choice.notation], set_up_leading_to(&*next, position)?].concat())
    })
}

/// A record that is being played through.
struct Replay<'r> {
    record: &'r Record<'r>,
    unread: &'r [Word<'r>],
    language: &'static str,
    is_turned: bool,
    board: Box<dyn Game>,
    moves: Vec<String>,
    numbering: Numbering,
    /// What words after the last move say of the result.
    closing_remark: Option<RecordedResult>,
}

impl<'r> Replay<'r> {
    fn new(record: &'r Record<'r>, board: Box<dyn Game>, language: &'static str) -> Replay<'r> {
        Replay {
            record,
            unread: &record.words,
            language,
            is_turned: playstrategy::is_english_draughts(&record.tags),
            board,
            moves: Vec::new(),
            numbering: Numbering::default(),
            closing_remark: None,
        }
    }

    fn play_all(&mut self) -> Result<(), Refusal> {
        if let (None, Some(first)) = (self.record.tags.get("fen"), self.unread.first()) {
            Numbering::check_first(first)?;
        }
        while let Some(word) = self.unread.first() {
            self.board.waive_ending();
            let words_used = self.play_next(word)?;
            self.unread = &self.unread[words_used..];
        }
        self.numbering.finish()
    }

    /// Plays what the unread words start with, and returns how many of them that took.
    fn play_next(&mut self, word: &Word) -> Result<usize, Refusal> {
        if is_link(word.text) {
            return Ok(1);
        }
        if self.moves.len() >= MAX_PLIES {
            return Err(Refusal::ImportTooLong { limit: MAX_PLIES });
        }
        if self.record.kind.is_some() {
            let written = word.text.to_owned();
            let meant = self
                .read(&written)
                .map_err(|why| self.refusal(word, Misread { written, why }))?;
            self.play(meant.notation);
            return Ok(1);
        }
        // Records often leave a forced pass out.
        if let Some(pass) = self.board.forced_pass() {
            self.numbering = Numbering::default();
            let is_written = is_null_move(word.text) || self.read(word.text).is_ok();
            self.play(pass);
            return Ok(usize::from(is_written));
        }
        if is_null_move(word.text) {
            return Err(Refusal::ImportNullMove {
                line: word.line,
                typed: word.text.to_owned(),
            });
        }
        let reading = first_move(&self.phrase(), |text| self.read(text));
        let is_legal = reading.is_ok();
        if self.is_final_score(word, is_legal) {
            return Ok(1);
        }
        if !is_legal && let Some(remark) = self.remark() {
            self.closing_remark = RecordedResult::of_words(&remark);
            if self.closing_remark.is_some() || self.starts_sentence(word) {
                return Ok(self.unread.len());
            }
        }
        self.numbering.check(word, self.moves.len())?;
        let (meant, words_used) = reading.map_err(|misread| self.refusal(word, misread))?;
        self.play(meant.notation);
        Ok(words_used)
    }

    /// The unread words that could be one move: those before the next move number or null move.
    fn phrase(&self) -> Vec<&'r str> {
        let goes_on = |_: &Word, next: &Word| next.number.is_none() && !is_null_move(next.text);
        let phrase = self.unread.chunk_by(goes_on).next().unwrap_or_default();
        phrase.iter().map(|word| word.text).collect()
    }

    fn read(&self, written: &str) -> Result<MoveInfo, Illegal> {
        if self.is_turned {
            let turned = playstrategy::turn_coordinates(written);
            return self.board.read_recorded(&turned, self.language);
        }
        self.board.read_recorded(written, self.language)
    }

    fn play(&mut self, notation: String) {
        self.board
            .play(&notation)
            .expect("the board offered the move");
        self.moves.push(notation);
    }

    /// The start of the unread words, if no move is among them.
    fn remark(&self) -> Option<String> {
        let words: Vec<&str> = self.unread.iter().map(|word| word.text).collect();
        let has_move = words.iter().any(|word| resembles_move(word));
        (!has_move).then(|| quoted(&words.join(" ")))
    }

    /// Whether the word ends the record with a score that looks like a move, as `4-6` does.
    fn is_final_score(&self, word: &Word, is_legal: bool) -> bool {
        if self.unread.len() > 1 || word.number.is_some() {
            return false;
        }
        let is_as_tagged = self.record.tags.value("result").as_deref() == Some(word.text);
        if word.text != DOUBLE_FORFEIT {
            return is_as_tagged && !is_legal;
        }
        let lacks_move_number = self.numbering.is_due(self.moves.len());
        let is_castling = is_legal && !lacks_move_number;
        is_as_tagged || (!is_castling && self.record.result().is_none())
    }

    /// Whether the word starts a line of prose, after the game's last line. A short word alone there,
    /// or one with a digit, is more likely a move with a slip in it.
    fn starts_sentence(&self, word: &Word) -> bool {
        let read = &self.record.words[..self.record.words.len() - self.unread.len()];
        let starts_line = read.last().is_some_and(|last| last.line < word.line);
        let is_prose = self.unread.len() > 1 || word.text.len() > "NxB".len();
        let has_digit = word.text.contains(|letter: char| letter.is_ascii_digit());
        starts_line && word.number.is_none() && is_prose && !has_digit
    }

    fn refusal(&self, word: &Word, misread: Misread) -> Refusal {
        let line = word.line;
        let typed = quoted(&misread.written);
        if typed.contains(char::REPLACEMENT_CHARACTER) {
            return Refusal::ImportUndecodedMove { line, typed };
        }
        Refusal::ImportBadMove {
            ply: self.moves.len(),
            line,
            typed,
            why: misread.why,
        }
    }

    fn into_transcript(self, kind: Kind) -> Transcript {
        let tags = &self.record.tags;
        let first = kind.start().turn();
        let result = self.record.result().or(self.closing_remark);
        let mut opening = opening_at(kind, self.board.start_text());
        opening.moves.extend(self.moves);
        Transcript {
            kind,
            opening,
            names: BySide::from_fn(|side| tags.player(side, first)),
            verdict: result.map(|result| result.verdict(first, self.board.turn())),
        }
    }
}
