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
    Met,
    Khon,
    Knight,
    Rook,
    Pawn,
}

use Role::*;

pub const EXAMPLES: &[&str] = &[
    "b2 Kd4",
    "b2 Md4",
    "b2 Sd4",
    "b2 Nd4 pd5",
    "b2 Rd4 pd5",
    "b2 Pd4 pe5",
];

impl Roles for Role {
    const GAME: &'static str = "makruk";
    const GEOMETRY: Geometry = Geometry::plain(8);
    const KING: Role = King;
    const PAWN: Role = Pawn;
    #[rustfmt::skip]
    const NAMES: &'static [(&'static str, char)] = &[
        ("king", '♔'), ("khun", '♔'),
        ("met", '♕'), ("queen", '♕'),
        ("khon", '♗'), ("bishop", '♗'),
        ("knight", '♘'), ("horse", '♘'),
        ("rook", '♖'), ("ruea", '♖'), ("boat", '♖'),
        ("pawn", '♙'), ("bia", '♙'),
    ];

    fn gaits(self) -> Vec<Gait> {
        match self {
            King => vec![leaps(STRAIGHT), leaps(DIAGONALLY)],
            Met => vec![leaps(DIAGONALLY)],
            Khon => vec![leaps(DIAGONALLY), leaps(FORWARD)],
            Knight => vec![leaps(LIKE_A_KNIGHT)],
            Rook => vec![rides(STRAIGHT)],
            Pawn => vec![
                leaps(FORWARD).only_onto(Aim::Empty),
                leaps(DIAGONALLY_FORWARD).only_onto(Aim::Enemy),
            ],
        }
    }

    fn promoted(self) -> Option<Role> {
        (self == Pawn).then_some(Met)
    }

    #[inline]
    fn value(self) -> u8 {
        match self {
            King => 0,
            Pawn => 1,
            Met => 2,
            Khon | Knight => 3,
            Rook => 5,
        }
    }

    fn code(self) -> &'static str {
        ["K", "M", "S", "N", "R", "P"][self.index()]
    }

    fn characters(self) -> &'static str {
        ["♔♚", "♕♛", "♗♝", "♘♞", "♖♜", "♙♟"][self.index()]
    }

    fn looks(self, _: Side) -> Looks {
        let [readable, traditional] = match self {
            King => [figures::KING, figures::KHUN],
            Met => [figures::MET; 2],
            Khon => [figures::KHON; 2],
            Knight => [figures::HORSE; 2],
            Rook => [figures::CHARIOT, figures::RUEA],
            Pawn => [figures::PAWN, figures::BIA],
        }
        .map(Look::Figure);
        Looks {
            readable,
            traditional,
            is_marked: matches!(self, Met | Khon),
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
