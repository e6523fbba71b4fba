//! Which game a record is. Chess and draughts files often leave that unsaid.

use super::moves::{Failure, read_as};
use super::playstrategy;
use super::records::Record;
use super::words::{is_eastern_move, starts_with_numbered_square};
use crate::model::{Refusal, Transcript};
use crate::rules::{Format, Kind};
use crate::text::spelling::fold;

/// So many legal plies do not come about by chance. Fewer can: `1. d4 d5 2. d6` is chess with a
/// slip in it, and also a game of Atoms.
const TELLING_PLIES: usize = 4;
/// The highest number of a square on the small board of draughts.
const SMALL_BOARD: u8 = 32;

/// How likely a record is to be some game, by its looks alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likelihood {
    /// It is written as that game usually is.
    Usual,
    /// That game is usually written in another way.
    Unusual,
    /// Records of that game say what they are.
    Rare,
}

/// The record as each game that it may be: one or more. A game that is `named` overrules the tags,
/// but not the format.
pub fn readings(record: &Record, named: Option<Kind>) -> Result<Vec<Transcript>, Refusal> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let known = match record.kind.or(named) {
        Some(kind) => Some(kind),
        None if playstrategy::is_english_draughts(&record.tags) => Some(english_draughts()),
        None => record.tags.kind()?,
    };
    match known {
        Some(kind) => Ok(vec![read_as(record, kind).map_err(|failure| failure.why)?]),
        None => likeliest_readings(record).map_err(|failure| Refusal::ImportTakenFor {
            kind: failure.kind,
            why: Box::new(failure.why),
        }),
    }
}

fn english_draughts() -> Kind {
    Kind::from_id("english").expect("it is in the catalogue")
}

/// The likeliest games that fit the whole record, or else the one that fits the most of it.
fn likeliest_readings(record: &Record) -> Result<Vec<Transcript>, Failure> {
    // The large board has these squares too, so a flawed English problem would pass there.
    if is_problem_for_small_board(record) {
        read_as(record, english_draughts())?;
    }
    let mut furthest: Option<Failure> = None;
    for likelihood in [Likelihood::Usual, Likelihood::Unusual, Likelihood::Rare] {
        let understood = furthest.as_ref().and_then(|failure| failure.plies);
        if understood.is_some_and(|plies| plies >= TELLING_PLIES) {
            break;
        }
        // A less likely game has to make sense of more.
        let lead = if likelihood == Likelihood::Rare {
            TELLING_PLIES
        } else {
            1
        };
        let fewest_plies = understood.map_or(0, |plies| plies + lead);
        let mut whole = Vec::new();
        for kind in Kind::all().filter(|&kind| likelihood_of(kind, record) == likelihood) {
            match read_as(record, kind) {
                Ok(read) => whole.push(read),
                Err(failure) if outdoes(&failure, furthest.as_ref(), fewest_plies) => {
                    furthest = Some(failure)
                }
                Err(_) => {}
            }
        }
        whole.retain(|read| read.opening.plies_of_play(read.kind) >= fewest_plies);
        if !whole.is_empty() {
            return Ok(whole);
        }
    }
    Err(furthest.expect("some game was tried"))
}

/// Whether a failure came later than the best so far, and after enough plies to count.
fn outdoes(failure: &Failure, best: Option<&Failure>, fewest_plies: usize) -> bool {
    let Some(best) = best else {
        return true;
    };
    let counts = failure.plies.is_some_and(|plies| plies >= fewest_plies);
    counts && failure.plies > best.plies
}

/// Whether the record is a position of draughts with no moves, and with no square above 32.
fn is_problem_for_small_board(record: &Record) -> bool {
    let Some(position) = record.tags.value("fen") else {
        return false;
    };
    let numbers = position.split([':', ',', '-', '.', 'W', 'B', 'K']);
    let highest = numbers
        .filter_map(|number| number.trim().parse::<u8>().ok())
        .max();
    record.words.is_empty()
        && !has_ranks(&position)
        && highest.is_some_and(|number| number <= SMALL_BOARD)
}

fn has_ranks(position: &str) -> bool {
    position.contains('/')
}

fn likelihood_of(kind: Kind, record: &Record) -> Likelihood {
    let tags = &record.tags;
    if !matches!(kind.format(), Format::Pgn | Format::Pdn(_)) {
        return if is_unmistakably(kind, record) {
            Likelihood::Usual
        } else {
            Likelihood::Rare
        };
    }
    if Kind::all().any(|other| is_unmistakably(other, record)) {
        return Likelihood::Rare;
    }
    let is_chess = kind.format() == Format::Pgn;
    let position_fits = tags
        .value("fen")
        .is_none_or(|position| has_ranks(&position) == is_chess);
    let moves_fit = match record.words.first() {
        Some(first) => is_numbered(first.text) == kind.start().diagram().is_numbered,
        // Sites of draughts give a `GameType` beside this.
        None if tags.variant().is_some_and(|name| fold(&name) == "standard") => is_chess,
        None => true,
    };
    if position_fits && moves_fit {
        Likelihood::Usual
    } else {
        Likelihood::Unusual
    }
}

/// Whether a record has this game's own notation, or a board of its size that chess does not have.
fn is_unmistakably(kind: Kind, record: &Record) -> bool {
    let has_own_format = matches!(
        kind.format(),
        Format::XiangqiPgn | Format::Gib | Format::Kif
    );
    if let Some(position) = record.tags.value("fen") {
        return has_own_format && kind.start().set_up(&position).is_ok();
    }
    let first = record
        .words
        .first()
        .map(|word| word.text)
        .filter(|first| is_eastern_move(first));
    first.is_some_and(|first| kind.start().read(first).is_ok())
}

/// Whether a record's first word names a square by its number.
fn is_numbered(word: &str) -> bool {
    starts_with_numbered_square(word) || word.parse::<u16>().is_ok()
}
