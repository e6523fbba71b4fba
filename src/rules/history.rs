//! The positions that a game went through, and the endings that depend on them.
//!
//! A game that is played and one that is searched both go through [`History`], so they cannot
//! differ on a rule.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::ending::{Ending, Reason};
use super::position::Position;

/// A game that its own rules have not ended at this length is drawn.
pub const MAX_PLIES: usize = 1000;

/// How a game judges its own history.
pub trait HistoryRules: Position {
    /// What the game counts from move to move besides quiet plies, or `()`.
    type Counters: Copy + Default + Send + Sync;

    const REPETITION: Repetition<Self>;

    /// Whether players over the board must claim the endings that the bot declares, so that a game
    /// may go on past one.
    const ENDINGS_ARE_CLAIMED: bool = false;

    /// Whether the move makes no progress. No position comes round again past a move that does.
    fn is_quiet(&self, legal: Self::Move, next: &Self) -> bool;

    /// The counters after a move from this position to `next`.
    fn count(&self, counters: Self::Counters, _legal: Self::Move, _next: &Self) -> Self::Counters {
        counters
    }

    /// Any ending by history other than repetition, such as a count that has run out.
    fn judge(_history: &History<Self>) -> Option<Ending> {
        None
    }

    /// A hash of whatever in the history changes the worth of the position, for the transposition
    /// table.
    ///
    /// With 0, the search reuses a score however the position came about. That is faster, and good
    /// enough where counts seldom decide.
    fn history_key(_history: &History<Self>) -> u64 {
        0
    }
}

/// What a game does about a position that comes round again.
pub struct Repetition<P: HistoryRules> {
    /// How often a position must have stood, the last time included.
    pub occurrences: usize,
    /// Judges the frames from an earlier occurrence to the last. With `None`, play goes on.
    pub verdict: fn(&[Frame<P>]) -> Option<Ending>,
}

impl<P: HistoryRules> Repetition<P> {
    pub const THREEFOLD_DRAW: Repetition<P> = Repetition {
        occurrences: 3,
        verdict: |_| Some(Ending::draw(Reason::Repetition)),
    };
}

/// One position of a history.
#[derive(Clone)]
pub struct Frame<P: HistoryRules> {
    pub position: P,
    /// The move that led here; `None` at the start and after a null move.
    pub last_move: Option<P::Move>,
    /// The quiet moves in a row that led here.
    pub quiet_plies: u16,
    pub counters: P::Counters,
    /// The same for equal positions, within one run of the program.
    pub key: u64,
}

impl<P: HistoryRules> Frame<P> {
    fn without_past(position: P) -> Frame<P> {
        Frame {
            key: FixedState::default().hash_one(&position),
            position,
            last_move: None,
            quiet_plies: 0,
            counters: P::Counters::default(),
        }
    }
}

#[derive(Clone)]
pub struct History<P: HistoryRules> {
    /// Never empty: the first is the start.
    frames: Vec<Frame<P>>,
}

impl<P: HistoryRules> History<P> {
    pub fn new(start: P) -> History<P> {
        History {
            frames: vec![Frame::without_past(start)],
        }
    }

    pub fn frames(&self) -> &[Frame<P>] {
        &self.frames
    }

    pub fn plies(&self) -> usize {
        self.frames.len() - 1
    }

    #[inline]
    pub fn last(&self) -> &Frame<P> {
        &self.frames[self.plies()]
    }

    #[inline]
    pub fn position(&self) -> &P {
        &self.last().position
    }

    #[inline]
    pub fn play(&mut self, legal: P::Move) {
        let last = self.last();
        let next = last.position.after(legal);
        let is_quiet = last.position.is_quiet(legal, &next);
        let frame = Frame {
            last_move: Some(legal),
            quiet_plies: if is_quiet { last.quiet_plies + 1 } else { 0 },
            counters: last.position.count(last.counters, legal, &next),
            key: FixedState::default().hash_one(&next),
            position: next,
        };
        self.frames.push(frame);
    }

    /// Goes on to a position that no move leads to. Counts and repetitions start afresh there.
    pub fn jump_to(&mut self, position: P) {
        self.frames.push(Frame::without_past(position));
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) {
        if self.plies() > 0 {
            self.frames.pop();
        }
    }

    /// How the game has ended. The position comes before its history, so a mate stands on the move
    /// that ends a count.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.position()
            .ending()
            .or_else(|| self.judge_repetition(P::REPETITION.occurrences, MAX_PLIES))
            .or_else(|| P::judge(self))
            .or_else(|| self.is_too_long().then_some(Ending::draw(Reason::TooLong)))
    }

    /// The plies of a set-up do not count.
    #[inline]
    pub fn is_too_long(&self) -> bool {
        self.plies() >= MAX_PLIES + self.frames[0].position.set_up_plies()
    }

    /// If the position stood before within so many plies: the ending that repeating the moves since
    /// then would bring.
    #[inline]
    pub fn ending_if_repeated(&self, within: usize) -> Option<Ending> {
        self.judge_repetition(2, within)
    }

    /// The game's verdict, if the position has stood so often within so many plies.
    #[inline]
    fn judge_repetition(&self, occurrences: usize, within: usize) -> Option<Ending> {
        let last = self.last();
        let reach = within.min(last.quiet_plies.into());
        let mut missing = occurrences - 1;
        // The same side is to move only every other ply.
        let mut plies_back = 2;
        while plies_back <= reach {
            let ply = self.plies() - plies_back;
            let earlier = &self.frames[ply];
            if earlier.key == last.key && earlier.position == last.position {
                missing -= 1;
                if missing == 0 {
                    return (P::REPETITION.verdict)(&self.frames[ply..]);
                }
            }
            plies_back += 2;
        }
        None
    }
}
