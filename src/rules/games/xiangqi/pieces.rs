//! The pieces, and how each moves.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::rules::board::{Counter, Face, Geometry, Ink, Look, Side, Square};
use crate::rules::games::royal::gait::*;
use crate::rules::games::royal::palaces::{self, within_palace};
use crate::rules::games::royal::{Looks, Paths, Roles, figures};

/// The last rank on a side's own bank of the river, counted from 0.
pub const RIVER_BANK: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    General,
    Advisor,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

use Role::*;

pub const EXAMPLES: &[&str] = &[
    "c1 Ke2",
    "c1 Ae2",
    "c1 Be3 pf4",
    "c1 Ne3 pe4",
    "c1 Re3 pe4",
    "a1 Cc2 Pc3 pc5",
    "c3 Pe4",
    "c4 Pe6",
];

fn short_of_river(_: Square, to: Square) -> bool {
    to.rank <= RIVER_BANK
}

fn across_river(from: Square, _: Square) -> bool {
    from.rank > RIVER_BANK
}

impl Roles for Role {
    const GAME: &'static str = "xiangqi";
    const GEOMETRY: Geometry = palaces::GEOMETRY;
    const KING: Role = General;
    const PAWN: Role = Soldier;
    #[rustfmt::skip]
    const NAMES: &'static [(&'static str, char)] = &[
        ("general", '將'), ("king", '將'),
        ("advisor", '士'), ("adviser", '士'), ("guard", '士'),
        ("elephant", '象'),
        ("horse", '馬'), ("knight", '馬'),
        ("chariot", '車'), ("rook", '車'),
        ("cannon", '炮'),
        ("soldier", '兵'), ("pawn", '兵'),
    ];

    fn gaits(self) -> Vec<Gait> {
        match self {
            General => vec![
                leaps(STRAIGHT).only(within_palace),
                // The generals may not face each other on an open file.
                rides(FORWARD).only_onto(Aim::King),
            ],
            Advisor => vec![leaps(DIAGONALLY).only(within_palace)],
            Elephant => vec![walks(TWO_DIAGONALLY).only(short_of_river)],
            Horse => vec![walks(LIKE_A_KNIGHT)],
            Chariot => vec![rides(STRAIGHT)],
            Cannon => vec![
                rides(STRAIGHT).only_onto(Aim::Empty),
                hops(STRAIGHT).only_onto(Aim::Enemy),
            ],
            Soldier => vec![leaps(FORWARD), leaps(SIDEWAYS).only(across_river)],
        }
    }

    #[inline]
    fn value(self) -> u8 {
        match self {
            General => 0,
            Soldier => 1,
            Advisor | Elephant => 2,
            Horse | Cannon => 4,
            Chariot => 9,
        }
    }

    fn code(self) -> &'static str {
        ["K", "A", "B", "N", "R", "C", "P"][self.index()]
    }

    fn letters(self) -> &'static str {
        ["K", "A", "E", "H", "R", "C", "P"][self.index()]
    }

    fn characters(self) -> &'static str {
        [
            "帅帥将將",
            "仕士",
            "相象",
            "马馬傌",
            "车車俥",
            "炮砲包",
            "兵卒",
        ][self.index()]
    }

    fn looks(self, side: Side) -> Looks {
        let (figure, red, black) = match self {
            General => (figures::KING, '帥', '將'),
            Advisor => (figures::SHIELD, '仕', '士'),
            Elephant => (figures::ELEPHANT, '相', '象'),
            Horse => (figures::HORSE, '馬', '馬'),
            Chariot => (figures::CHARIOT, '車', '車'),
            Cannon => (figures::CANNON, '炮', '砲'),
            Soldier => (figures::PAWN, '兵', '卒'),
        };
        let disc = |face| {
            let ink = side.pick(Ink::Red, Ink::Black);
            Look::Counter(Counter {
                face,
                ink,
                is_light: side == Side::White,
                is_octagon: false,
                radius: 37,
            })
        };
        Looks {
            readable: disc(Face::Figure(figure)),
            traditional: disc(Face::Character(side.pick(red, black))),
            is_marked: false,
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
