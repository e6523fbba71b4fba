//! Follows a record's move numbers, since what comes after a missing move can still be legal.

use super::records::Word;
use super::tokens::MoveNumber;
use crate::model::Refusal;

#[derive(Default)]
pub struct Numbering {
    last: Option<Numbered>,
    /// Some records number every ply, so pairs are not expected until a number has covered one.
    counts_pairs: bool,
    /// A number that is out of order. It was only a misprint if the next one is right.
    slip: Option<Refusal>,
}

/// A move number, and the ply that it stood before.
#[derive(Clone, Copy)]
struct Numbered {
    number: u32,
    ply: usize,
}

impl Numbering {
    /// For a game from the usual start, where `1...` cannot come first.
    pub fn check_first(word: &Word) -> Result<(), Refusal> {
        match word.number {
            Some(MoveNumber::Second) => Err(missing_in(1, word)),
            _ => Ok(()),
        }
    }

    /// Checks the number, if any, of the word that starts this ply.
    pub fn check(&mut self, word: &Word, ply: usize) -> Result<(), Refusal> {
        match (word.number, self.last) {
            (Some(MoveNumber::First(number)), None) => self.last = Some(Numbered { number, ply }),
            (Some(MoveNumber::First(number)), Some(last)) => {
                return self.advance(last, Numbered { number, ply }, word);
            }
            (Some(MoveNumber::Second), Some(last)) if self.is_due(ply) => {
                return Err(missing_in(last.number.saturating_add(1), word));
            }
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self, last: Numbered, next: Numbered, word: &Word) -> Result<(), Refusal> {
        let plies = (next.ply - last.ply) as u32;
        // Some records repeat the number before the second player's move.
        if next.number == last.number && plies == 1 {
            return Ok(());
        }
        let is_in_pairs = plies.is_multiple_of(2);
        if self.counts_pairs && !is_in_pairs {
            return Err(missing_in(last.number, word));
        }
        let expected = last.number.saturating_add(plies.div_ceil(2));
        if next.number == expected {
            self.slip = None;
        } else {
            self.finish()?;
            self.slip = Some(Refusal::ImportMisnumbered {
                line: word.line,
                number: next.number,
                expected,
            });
        }
        self.counts_pairs = is_in_pairs;
        self.last = Some(Numbered {
            number: expected,
            ..next
        });
        Ok(())
    }

    /// Refuses a number that no later one has shown to be a misprint.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        self.slip.take().map_or(Ok(()), Err)
    }

    /// Whether a move at this ply should have a number of its own.
    pub fn is_due(&self, ply: usize) -> bool {
        self.counts_pairs && self.last.is_some_and(|last| ply == last.ply + 2)
    }
}

fn missing_in(number: u32, word: &Word) -> Refusal {
    Refusal::ImportMissingMove {
        line: word.line,
        number,
    }
}
