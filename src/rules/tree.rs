//! A game as a search walks it: moves are numbers, and their lists are reused.

use super::board::Side;
use super::ending::Ending;
use super::evaluation::{Evaluation, OrderingHint};
use super::history::{History, HistoryRules};
use super::notation::Notation;

/// Hides from the search which game it plays.
pub trait Tree: Send {
    fn turn(&self) -> Side;

    /// The same for equal positions, however they came about.
    fn position_hash(&self) -> u64;

    /// The key for the transposition table: the position, and whatever of its history the game says
    /// matters.
    fn table_key(&self) -> u64;

    fn ending(&self) -> Option<Ending>;

    /// If the position stood before within so many plies: the ending that repeating the moves since
    /// then would bring.
    fn ending_if_repeated(&self, within: usize) -> Option<Ending>;

    /// Lists the moves of this position and returns how many there are. They are numbered alike
    /// every time.
    fn expand(&mut self) -> usize;

    /// Lists the moves that gain something, and perhaps others, and returns how many it listed.
    fn expand_gains(&mut self) -> usize;

    /// Replaces `hints` with one for each listed move.
    fn ordering_hints(&self, hints: &mut Vec<OrderingHint>);

    /// The notation of a listed move.
    fn notation(&self, index: usize) -> String;

    /// Plays a listed move.
    fn descend(&mut self, index: usize);

    /// Lets the other side move instead, if the game allows that as a test, and says whether it
    /// did.
    fn descend_by_null_move(&mut self) -> bool;

    /// Goes back to the position before, whose moves are still listed.
    fn ascend(&mut self);

    /// Whether the position is too sharp to be evaluated before the side to move has answered.
    fn must_answer(&self) -> bool;

    /// The sum of the features, each times its weight.
    fn evaluate(&self, weights: &[i16]) -> i32;

    /// Each feature's number and amount.
    #[cfg(any(test, feature = "lab"))]
    fn features(&self) -> Vec<(usize, i32)>;
}

/// The [`Tree`] of the game whose positions are `P`.
pub struct TreeOf<P: HistoryRules> {
    history: History<P>,
    /// The listed moves of each position from the root down.
    moves: Vec<Vec<P::Move>>,
    depth: usize,
}

impl<P: HistoryRules> TreeOf<P> {
    pub fn new(history: History<P>) -> TreeOf<P> {
        TreeOf {
            history,
            moves: Vec::new(),
            depth: 0,
        }
    }

    /// Has `list` fill the list of this position's moves anew, and returns its length.
    #[inline]
    fn relist(&mut self, list: impl FnOnce(&P, &mut Vec<P::Move>)) -> usize {
        if self.moves.len() <= self.depth {
            self.moves.resize_with(self.depth + 1, Vec::new);
        }
        let moves = &mut self.moves[self.depth];
        moves.clear();
        list(self.history.position(), moves);
        moves.len()
    }
}

impl<P: HistoryRules + Notation + Evaluation> Tree for TreeOf<P> {
    fn turn(&self) -> Side {
        self.history.position().turn()
    }

    fn position_hash(&self) -> u64 {
        self.history.last().key
    }

    fn table_key(&self) -> u64 {
        self.position_hash() ^ P::history_key(&self.history)
    }

    fn ending(&self) -> Option<Ending> {
        self.history.ending()
    }

    fn ending_if_repeated(&self, within: usize) -> Option<Ending> {
        self.history.ending_if_repeated(within)
    }

    fn expand(&mut self) -> usize {
        self.relist(|position, moves| position.each_move(|legal| moves.push(legal)))
    }

    fn expand_gains(&mut self) -> usize {
        self.relist(|position, moves| position.each_gain(|legal| moves.push(legal)))
    }

    fn ordering_hints(&self, hints: &mut Vec<OrderingHint>) {
        let position = self.history.position();
        let moves = &self.moves[self.depth];
        hints.clear();
        hints.extend(moves.iter().map(|&legal| position.ordering_hint(legal)));
    }

    fn notation(&self, index: usize) -> String {
        let legal = self.moves[self.depth][index];
        self.history.position().describe(legal).notation
    }

    fn descend(&mut self, index: usize) {
        self.history.play(self.moves[self.depth][index]);
        self.depth += 1;
    }

    fn descend_by_null_move(&mut self) -> bool {
        let Some(next) = self.history.position().after_null_move() else {
            return false;
        };
        self.history.jump_to(next);
        self.depth += 1;
        true
    }

    fn ascend(&mut self) {
        self.history.undo();
        self.depth -= 1;
    }

    fn must_answer(&self) -> bool {
        self.history.position().must_answer()
    }

    fn evaluate(&self, weights: &[i16]) -> i32 {
        let mut sum = 0;
        self.history.position().features(|index, amount| {
            let weight = weights.get(index).copied().unwrap_or(0);
            sum += i32::from(weight) * amount;
        });
        sum
    }

    #[cfg(any(test, feature = "lab"))]
    fn features(&self) -> Vec<(usize, i32)> {
        let mut features = Vec::new();
        let position = self.history.position();
        position.features(|index, amount| features.push((index, amount)));
        features
    }
}
