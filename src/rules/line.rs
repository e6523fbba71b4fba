//! A sequence of positions, and the draws that depend on how it went.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::position::Position;
use super::{Ending, Reason};

/// Any game is drawn at this length.
pub const MAX_PLIES: usize = 1000;

#[derive(Clone)]
struct Frame<P> {
    position: P,
    key: u64,
    quiet: u16,
    in_endgame: [u16; 2],
}

#[derive(Clone)]
pub struct Line<P>(Vec<Frame<P>>);

impl<P: Position> Line<P> {
    pub fn new(start: P) -> Line<P> {
        Line(vec![Frame {
            key: FixedState::default().hash_one(&start),
            position: start,
            quiet: 0,
            in_endgame: [0; 2],
        }])
    }

    fn last(&self) -> &Frame<P> {
        &self.0[self.plies()]
    }

    pub fn plies(&self) -> usize {
        self.0.len() - 1
    }

    pub fn at(&self, ply: usize) -> &P {
        &self.0[ply].position
    }

    pub fn now(&self) -> &P {
        &self.last().position
    }

    /// The same for equal positions, within one run of the program.
    pub fn key(&self) -> u64 {
        self.last().key
    }

    #[inline]
    pub fn play(&mut self, legal: P::Move) {
        let Frame {
            position,
            quiet,
            in_endgame,
            ..
        } = self.last();
        let next = position.after(legal);
        let quiet = if position.is_quiet(legal, &next) {
            quiet + 1
        } else {
            0
        };
        let prolongs = position.prolongs_endgame(&next);
        let in_endgame = [0, 1].map(|limit| {
            if prolongs[limit] {
                in_endgame[limit] + 1
            } else {
                0
            }
        });
        self.0.push(Frame {
            key: FixedState::default().hash_one(&next),
            position: next,
            quiet,
            in_endgame,
        });
    }

    /// Goes on to a position that no move leads to.
    pub fn jump(&mut self, position: P) {
        self.0.extend(Line::new(position).0);
    }

    pub fn undo(&mut self) {
        self.0.truncate(self.plies().max(1));
    }

    /// How often the position stood before, within so many plies.
    pub fn repeats(&self, within: usize) -> usize {
        let now = self.last();
        let earlier = self
            .0
            .iter()
            .rev()
            .take(within.min(now.quiet.into()) + 1)
            .step_by(2)
            .skip(1);
        earlier
            .filter(|frame| frame.key == now.key && frame.position == now.position)
            .count()
    }

    /// A win comes before a draw on the same move.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        let Frame {
            position,
            quiet,
            in_endgame,
            ..
        } = self.last();
        position.ending().or_else(|| {
            let repeated =
                (*quiet >= 4 && self.repeats(MAX_PLIES) >= 2).then_some(Reason::Repetition);
            let too_long = (self.plies() >= MAX_PLIES).then_some(Reason::TooLong);
            repeated
                .or(position.overdue(*quiet, *in_endgame))
                .or(too_long)
                .map(Ending::draw)
        })
    }
}
