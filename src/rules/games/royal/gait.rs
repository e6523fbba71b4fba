//! The words in which a game says how its pieces move. All is seen from the mover's own end.

use crate::rules::board::Square;

/// So many files to the right, and so many ranks ahead.
pub type Step = (i8, i8);

pub const FORWARD: &[Step] = &[(0, 1)];
pub const SIDEWAYS: &[Step] = &[(-1, 0), (1, 0)];
pub const STRAIGHT: &[Step] = &[(0, 1), (0, -1), (-1, 0), (1, 0)];
pub const DIAGONALLY_FORWARD: &[Step] = &[(-1, 1), (1, 1)];
pub const DIAGONALLY: &[Step] = &[(-1, 1), (1, 1), (-1, -1), (1, -1)];
pub const TWO_DIAGONALLY: &[Step] = &[(-2, 2), (2, 2), (-2, -2), (2, -2)];
#[rustfmt::skip]
pub const LIKE_A_KNIGHT: &[Step] =
    &[(-1, 2), (1, 2), (-2, 1), (2, 1), (-2, -1), (2, -1), (-1, -2), (1, -2)];

/// One of a piece's ways to move.
#[derive(Clone, Copy)]
pub struct Gait {
    pub manner: Manner,
    pub steps: &'static [Step],
    pub aim: Aim,
    /// Whether a step may be taken from one square to the other.
    pub allows: fn(Square, Square) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// One step, over anything.
    Leap,
    /// One step, by way of squares that must be empty: straight at first, then diagonally.
    Walk,
    /// Any number of like steps, over nothing.
    Ride,
    /// A ride over exactly one piece, which is its screen.
    Hop,
}

/// What a move may end on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    EmptyOrEnemy,
    Empty,
    Enemy,
    /// It is never played, but the enemy king must stay out of its reach.
    King,
}

pub fn leaps(steps: &'static [Step]) -> Gait {
    Gait::new(Manner::Leap, steps)
}

pub fn walks(steps: &'static [Step]) -> Gait {
    Gait::new(Manner::Walk, steps)
}

pub fn rides(steps: &'static [Step]) -> Gait {
    Gait::new(Manner::Ride, steps)
}

pub fn hops(steps: &'static [Step]) -> Gait {
    Gait::new(Manner::Hop, steps)
}

impl Gait {
    fn new(manner: Manner, steps: &'static [Step]) -> Gait {
        Gait {
            manner,
            steps,
            aim: Aim::EmptyOrEnemy,
            allows: |_, _| true,
        }
    }

    pub fn only_onto(self, aim: Aim) -> Gait {
        Gait { aim, ..self }
    }

    pub fn only(self, allows: fn(Square, Square) -> bool) -> Gait {
        Gait { allows, ..self }
    }
}
