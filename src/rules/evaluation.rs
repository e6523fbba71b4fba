//! What a game tells the search besides its rules: features to weigh, and hints for ordering moves.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::board::{BySide, Side};
use super::position::Position;

/// The features' weights are trained by self-play: see `docs/engine.md`.
pub trait Evaluation: Position {
    /// How many kinds of piece [`Evaluation::placement`] tells apart.
    const PLACED_ROLES: usize = 0;

    /// The name of each feature, in the order of their numbers. The files in `assets/weights` go by
    /// these.
    fn feature_names() -> Vec<String>;

    /// Gives each feature's number and amount, as the side to move sees them.
    fn features(&self, feature: impl FnMut(usize, i32));

    /// Where the pieces stand, in a game on the 8×8 board whose network is to learn what squares are
    /// worth.
    fn placement(&self) -> Placement {
        Placement::default()
    }

    fn ordering_hint(&self, legal: Self::Move) -> OrderingHint;

    /// Whether the move gives away more than it takes, once both sides have captured on its square.
    fn loses_exchange(&self, _legal: Self::Move) -> bool {
        false
    }

    /// Gives every move whose hint has a gain, and perhaps others.
    fn each_gain(&self, visit: impl FnMut(Self::Move)) {
        self.each_move(visit);
    }

    /// Whether the position is too sharp to be evaluated before the side to move has answered.
    fn must_answer(&self) -> bool {
        false
    }

    /// The position with the other side to move, where having to move is hardly ever a burden.
    fn after_null_move(&self) -> Option<Self> {
        None
    }
}

/// For each side and role, the set of cells that it holds.
pub type Placement = BySide<[u64; MOST_PLACED_ROLES]>;
const MOST_PLACED_ROLES: usize = 9;

/// Something that holds in a position, and how many times over.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub number: u16,
    pub amount: i16,
}

/// There is room for the most crowded position of any game.
pub type Features = ArrayVec<Feature, 1024>;

/// A guess about a move, made without playing it.
#[derive(Clone, Copy, Debug, Default)]
pub struct OrderingHint {
    /// Below [`OrderingHint::TAGS`], and alike for the same move in different positions.
    pub tag: u16,
    /// Above zero for a move that wins something at once; the more, the higher.
    pub gain: i16,
}

impl OrderingHint {
    pub const TAGS: usize = 64 * 64;

    /// Cells beyond the first 64 share tags with those, which only blurs the order of moves.
    #[inline]
    pub fn new(from: u8, to: u8, gain: i16) -> OrderingHint {
        OrderingHint {
            tag: u16::from(from % 64) * 64 + u16::from(to % 64),
            gain,
        }
    }
}

/// A side, as the side to move sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Own,
    Enemy,
}

impl Whose {
    pub const BOTH: [Whose; 2] = [Whose::Own, Whose::Enemy];

    #[inline(always)]
    pub fn of(side: Side, turn: Side) -> Whose {
        if side == turn {
            Whose::Own
        } else {
            Whose::Enemy
        }
    }

    #[inline(always)]
    pub fn side(self, turn: Side) -> Side {
        match self {
            Whose::Own => turn,
            Whose::Enemy => !turn,
        }
    }

    /// The amount of a feature that has one weight for both sides.
    #[inline(always)]
    pub fn sign(self) -> i32 {
        match self {
            Whose::Own => 1,
            Whose::Enemy => -1,
        }
    }

    /// The place along [`Axis::whose`].
    #[inline(always)]
    pub fn place(self) -> u32 {
        self as u32
    }
}

/// The place along [`Axis::yes_no`].
#[inline(always)]
pub fn yes_no(answer: bool) -> u32 {
    if answer { 1 } else { 0 }
}

/// One way in which the features of a block differ. Its places count from 0.
#[derive(Clone, Copy)]
pub struct Axis {
    name: &'static str,
    places: usize,
    labels: Labels,
}

#[derive(Clone, Copy)]
enum Labels {
    NumbersFrom(usize),
    Words(&'static [&'static str]),
}

impl Axis {
    /// Place 0 stands for the first of the numbers.
    pub const fn numbers(name: &'static str, numbers: RangeInclusive<usize>) -> Axis {
        let first = *numbers.start();
        Axis {
            name,
            places: *numbers.end() + 1 - first,
            labels: Labels::NumbersFrom(first),
        }
    }

    pub const fn words(name: &'static str, words: &'static [&'static str]) -> Axis {
        Axis {
            name,
            places: words.len(),
            labels: Labels::Words(words),
        }
    }

    pub const fn yes_no(name: &'static str) -> Axis {
        Axis::words(name, &["no", "yes"])
    }

    pub const fn whose(name: &'static str) -> Axis {
        Axis::words(name, &["own", "enemy"])
    }

    /// Each of the names with each place after it, such as `moves side=own`.
    pub fn extend_names(&self, names: &[String]) -> Vec<String> {
        let mut extended = Vec::new();
        for name in names {
            for place in 0..self.places {
                extended.push(match self.labels {
                    Labels::NumbersFrom(first) => format!("{name} {}={}", self.name, first + place),
                    Labels::Words(words) => format!("{name} {}={}", self.name, words[place]),
                });
            }
        }
        extended
    }
}

/// Features that are numbered in a row: one for each combination of places along some axes.
pub struct FeatureBlock<const AXES: usize> {
    name: &'static str,
    start: usize,
    axes: [Axis; AXES],
}

impl<const AXES: usize> FeatureBlock<AXES> {
    pub const fn first(name: &'static str, axes: [Axis; AXES]) -> Self {
        FeatureBlock {
            name,
            start: 0,
            axes,
        }
    }

    /// The block that is numbered on from this one.
    pub const fn then<const NEXT: usize>(
        &self,
        name: &'static str,
        axes: [Axis; NEXT],
    ) -> FeatureBlock<NEXT> {
        let mut length = 1;
        let mut axis = 0;
        while axis < AXES {
            length *= self.axes[axis].places;
            axis += 1;
        }
        FeatureBlock {
            name,
            start: self.start + length,
            axes,
        }
    }

    /// A feature's number. A place past the end of an axis counts as its last.
    #[inline(always)]
    pub fn at(&self, places: [u32; AXES]) -> usize {
        let mut index = 0;
        for (axis, place) in self.axes.iter().zip(places) {
            index = index * axis.places + (place as usize).min(axis.places - 1);
        }
        self.start + index
    }

    /// Adds this block's names to those of all the blocks before it.
    pub fn add_names(&self, names: &mut Vec<String>) {
        assert_eq!(names.len(), self.start, "{} is out of order", self.name);
        let mut own = vec![self.name.to_owned()];
        for axis in &self.axes {
            own = axis.extend_names(&own);
        }
        names.extend(own);
    }
}
