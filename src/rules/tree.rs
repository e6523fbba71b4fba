//! A game as a search walks it: moves are numbers, and their lists are reused.

use multiversion::multiversion;

use super::board::Side;
use super::ending::Ending;
use super::evaluation::{Evaluation, Feature, Features, OrderingHint, Placement};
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

    /// Whether a listed move gives away more than it takes on its square.
    fn loses_exchange(&self, index: usize) -> bool;

    /// The notation of a listed move.
    fn notation(&self, index: usize) -> String;

    /// Lists the moves, and finds the one with this notation.
    #[cfg(feature = "lab")]
    fn index_of(&mut self, notation: &str) -> Option<usize>;

    /// Plays a listed move.
    fn descend(&mut self, index: usize);

    /// Lets the other side move instead, if the game allows that as a test, and says whether it
    /// did.
    fn descend_by_null_move(&mut self) -> bool;

    /// Goes back to the position before, whose moves are still listed.
    fn ascend(&mut self);

    /// Whether the position is too sharp to be evaluated before the side to move has answered.
    fn must_answer(&self) -> bool;

    /// Replaces `features` with those of this position.
    fn list_features(&self, features: &mut Features);

    /// How many roles the placement has.
    fn placed_roles(&self) -> usize;

    fn placement(&self) -> Placement;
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

    fn loses_exchange(&self, index: usize) -> bool {
        let legal = self.moves[self.depth][index];
        self.history.position().loses_exchange(legal)
    }

    fn notation(&self, index: usize) -> String {
        let legal = self.moves[self.depth][index];
        self.history.position().describe(legal).notation
    }

    #[cfg(feature = "lab")]
    fn index_of(&mut self, notation: &str) -> Option<usize> {
        let wanted = self.history.position().parse_move(notation)?;
        self.expand();
        self.moves[self.depth]
            .iter()
            .position(|&legal| legal == wanted)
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

    fn list_features(&self, features: &mut Features) {
        list_features(self.history.position(), features);
    }

    fn placed_roles(&self) -> usize {
        P::PLACED_ROLES
    }

    fn placement(&self) -> Placement {
        self.history.position().placement()
    }
}

/// Features count many bits, which most processors can do in one instruction.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn list_features<P: Evaluation>(position: &P, features: &mut Features) {
    features.clear();
    position.features(
        #[inline(always)]
        |number, amount| {
            let feature = Feature {
                number: number as u16,
                amount: amount as i16,
            };
            if amount != 0 && !features.is_full() {
                features.push(feature);
            }
        },
    );
}
