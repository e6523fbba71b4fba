//! A game as a search walks it: moves are numbers, and nothing is allocated once the lists have grown.

use super::line::Line;
use super::position::Position;
use super::{Ending, Side};

/// What a game tells a search besides its rules. Its weights are tuned by self-play: see `docs/engine.md`.
pub trait Judgement: Position {
    /// Gives each feature's number and amount, as the side to move sees them.
    fn features(&self, feature: impl FnMut(usize, i32));

    fn hunch(&self, legal: Self::Move) -> Hunch;

    /// Gives every move whose hunch has a gain, and perhaps others.
    fn each_gain(&self, visit: impl FnMut(Self::Move)) {
        self.each_move(visit);
    }

    /// Whether the position is too sharp to be judged before the side to move has answered.
    fn must_answer(&self) -> bool {
        false
    }

    /// The position with the other side to move, where having to move is hardly ever a burden.
    fn with_turn_skipped(&self) -> Option<Self> {
        None
    }
}

/// A guess about a move, made without playing it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hunch {
    /// Below [`Hunch::TAGS`], and alike for the same move in different positions.
    pub tag: u16,
    /// Above zero for a move that wins something at once; the more, the higher.
    pub gain: i16,
}

impl Hunch {
    pub const TAGS: usize = 1 << 12;

    pub fn new(from: u8, to: u8, gain: i16) -> Hunch {
        Hunch {
            tag: (u16::from(from % 64) << 6) | u16::from(to % 64),
            gain,
        }
    }
}

pub trait Tree: Send {
    fn turn(&self) -> Side;

    fn key(&self) -> u64;

    fn ending(&self) -> Option<Ending>;

    /// Whether the position stood before, within so many plies.
    fn repeats(&self, within: usize) -> bool;

    /// Lists the moves of this position and returns how many there are. They are numbered alike every time.
    fn expand(&mut self) -> usize;

    /// Like [`Tree::expand`], but it may leave out moves that gain nothing.
    fn expand_gains(&mut self) -> usize;

    /// For each move of the expanded position.
    fn hunches(&self, hunches: &mut Vec<Hunch>);

    fn notation(&self, index: usize) -> String;

    /// Plays a move of the expanded position.
    fn descend(&mut self, index: usize);

    /// Lets the other side move instead, if the game allows that as a test.
    fn skip_turn(&mut self) -> bool;

    /// Back to the position before, which is still expanded.
    fn ascend(&mut self);

    fn must_answer(&self) -> bool;

    /// The sum of the features, each times its weight.
    fn evaluate(&self, weights: &[i16]) -> i32;

    #[cfg(feature = "lab")]
    fn features(&self) -> Vec<(usize, i32)>;
}

pub struct Walk<P: Judgement> {
    line: Line<P>,
    /// The moves of each position from the root down.
    moves: Vec<Vec<P::Move>>,
    depth: usize,
}

impl<P: Judgement> Walk<P> {
    pub fn boxed(line: Line<P>) -> Box<dyn Tree> {
        Box::new(Walk {
            line,
            moves: Vec::new(),
            depth: 0,
        })
    }

    fn cleared(&mut self) -> (&P, &mut Vec<P::Move>) {
        if self.moves.len() <= self.depth {
            self.moves.resize_with(self.depth + 1, Vec::new);
        }
        self.moves[self.depth].clear();
        (self.line.now(), &mut self.moves[self.depth])
    }
}

impl<P: Judgement> Tree for Walk<P> {
    fn turn(&self) -> Side {
        self.line.now().turn()
    }

    fn key(&self) -> u64 {
        self.line.key()
    }

    fn ending(&self) -> Option<Ending> {
        self.line.ending()
    }

    fn repeats(&self, within: usize) -> bool {
        self.line.repeats(within) > 0
    }

    fn expand(&mut self) -> usize {
        let (position, moves) = self.cleared();
        position.each_move(|legal| moves.push(legal));
        moves.len()
    }

    fn expand_gains(&mut self) -> usize {
        let (position, moves) = self.cleared();
        position.each_gain(|legal| moves.push(legal));
        moves.len()
    }

    fn hunches(&self, hunches: &mut Vec<Hunch>) {
        let position = self.line.now();
        hunches.clear();
        hunches.extend(
            self.moves[self.depth]
                .iter()
                .map(|&legal| position.hunch(legal)),
        );
    }

    fn notation(&self, index: usize) -> String {
        self.line
            .now()
            .describe(self.moves[self.depth][index])
            .notation
    }

    fn descend(&mut self, index: usize) {
        self.line.play(self.moves[self.depth][index]);
        self.depth += 1;
    }

    fn skip_turn(&mut self) -> bool {
        let Some(skipped) = self.line.now().with_turn_skipped() else {
            return false;
        };
        self.line.jump(skipped);
        self.depth += 1;
        true
    }

    fn ascend(&mut self) {
        self.line.undo();
        self.depth -= 1;
    }

    fn must_answer(&self) -> bool {
        self.line.now().must_answer()
    }

    fn evaluate(&self, weights: &[i16]) -> i32 {
        let mut sum = 0;
        self.line.now().features(|index, amount| {
            sum += i32::from(weights.get(index).copied().unwrap_or(0)) * amount
        });
        sum
    }

    #[cfg(feature = "lab")]
    fn features(&self) -> Vec<(usize, i32)> {
        let mut features = Vec::new();
        self.line
            .now()
            .features(|index, amount| features.push((index, amount)));
        features
    }
}

/// A block of features, numbered by their place along each of several axes.
#[derive(Clone, Copy)]
pub struct Table<const AXES: usize> {
    start: usize,
    sizes: [usize; AXES],
}

impl<const AXES: usize> Table<AXES> {
    pub const fn first(sizes: [usize; AXES]) -> Self {
        Table { start: 0, sizes }
    }

    pub const fn then<const NEXT: usize>(self, sizes: [usize; NEXT]) -> Table<NEXT> {
        let (mut length, mut axis) = (1, 0);
        while axis < AXES {
            length *= self.sizes[axis];
            axis += 1;
        }
        Table {
            start: self.start + length,
            sizes,
        }
    }

    /// A place past the end of an axis counts as its last.
    #[inline(always)]
    pub fn at(self, places: [u32; AXES]) -> usize {
        let mut index = 0;
        for (place, size) in places.into_iter().zip(self.sizes) {
            index = index * size + (place as usize).min(size - 1);
        }
        self.start + index
    }
}
