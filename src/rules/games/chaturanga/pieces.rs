//! The pieces, and how each moves.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::rules::board::{Geometry, Look, Side};
use crate::rules::games::royal::gait::*;
use crate::rules::games::royal::{Looks, Paths, Roles, figures};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    King,
    Counsellor,
    Elephant,
    Horse,
    Chariot,
    Pawn,
}

use Role::*;

pub const EXAMPLES: &[&str] = &[
    "b2 Kd4",
    "b2 Qd4",
    "b2 Bd4 pe5",
    "b2 Nd4 pd5",
    "b2 Rd4 pd5",
    "b2 Pd4 pe5",
];

impl Roles for Role {
    const GAME: &'static str = "chaturanga";
    const GEOMETRY: Geometry = Geometry::plain(8);
    const KING: Role = King;
    const PAWN: Role = Pawn;
    #[rustfmt::skip]
    const NAMES: &'static [(&'static str, char)] = &[
        ("king", '♔'), ("raja", '♔'),
        ("counsellor", '♕'), ("counselor", '♕'), ("mantri", '♕'), ("queen", '♕'),
        ("elephant", '♗'), ("gaja", '♗'), ("bishop", '♗'),
        ("horse", '♘'), ("ashva", '♘'), ("knight", '♘'),
        ("chariot", '♖'), ("ratha", '♖'), ("rook", '♖'),
        ("pawn", '♙'), ("padati", '♙'),
    ];

    fn gaits(self) -> Vec<Gait> {
        match self {
            King => vec![leaps(STRAIGHT), leaps(DIAGONALLY)],
            Counsellor => vec![leaps(DIAGONALLY)],
            Elephant => vec![leaps(TWO_DIAGONALLY)],
            Horse => vec![leaps(LIKE_A_KNIGHT)],
            Chariot => vec![rides(STRAIGHT)],
            Pawn => vec![
                leaps(FORWARD).only_onto(Aim::Empty),
                leaps(DIAGONALLY_FORWARD).only_onto(Aim::Enemy),
            ],
        }
    }

    fn promoted(self) -> Option<Role> {
        (self == Pawn).then_some(Counsellor)
    }

    #[inline]
    fn value(self) -> u8 {
        match self {
            King => 0,
            Pawn | Elephant => 1,
            Counsellor => 2,
            Horse => 3,
            Chariot => 5,
        }
    }

    fn code(self) -> &'static str {
        ["K", "Q", "B", "N", "R", "P"][self.index()]
    }

    fn characters(self) -> &'static str {
        ["♔♚", "♕♛", "♗♝", "♘♞", "♖♜", "♙♟"][self.index()]
    }

    fn looks(self, _: Side) -> Looks {
        let look = Look::Figure(match self {
            King => figures::KING,
            Counsellor => figures::SHIELD,
            Elephant => figures::ELEPHANT,
            Horse => figures::HORSE,
            Chariot => figures::CHARIOT,
            Pawn => figures::PAWN,
        });
        Looks {
            readable: look,
            traditional: look,
            is_marked: self == Counsellor,
        }
    }

    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn paths() -> &'static Paths {
        static PATHS: LazyLock<Paths> = LazyLock::new(Role::work_out_paths);
        &PATHS
    }
}
