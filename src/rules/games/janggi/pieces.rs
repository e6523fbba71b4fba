//! The pieces, and how each moves.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::rules::board::{Counter, Face, Geometry, Ink, Look, Side, Square};
use crate::rules::games::royal::gait::*;
use crate::rules::games::royal::palaces::{self, along_palace_lines, within_palace};
use crate::rules::games::royal::{Looks, Paths, Roles, figures};

#[rustfmt::skip]
const ONE_STRAIGHT_TWO_DIAGONALLY: &[Step] =
    &[(-2, 3), (2, 3), (-3, 2), (3, 2), (-3, -2), (3, -2), (-2, -3), (2, -3)];

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    General,
    Guard,
    Elephant,
    Horse,
    Chariot,
    Cannon,
    Soldier,
}

use Role::*;

pub const EXAMPLES: &[&str] = &[
    "c1 Ke2",
    "c1 Ad1",
    "a4 Ba4",
    "c3 Ne5 pe6",
    "c1 Rd1 pd4",
    "a3 Ca3 Pa4 pc3 pe3",
    "c3 Pe5",
    "c6 Pd8",
];

fn along_own_palace_lines(from: Square, to: Square) -> bool {
    within_palace(from, to) && along_palace_lines(from, to)
}

impl Role {
    /// The syllable that Koreans write for it.
    pub fn hangul(self, side: Side) -> char {
        ['장', '사', '상', '마', '차', '포', side.pick('졸', '병')][self.index()]
    }

    /// The character on the piece, but `將` for either general.
    pub fn hanja(self, side: Side) -> char {
        ['將', '士', '象', '馬', '車', '包', side.pick('卒', '兵')][self.index()]
    }
}

impl Roles for Role {
    const GAME: &'static str = "janggi";
    const GEOMETRY: Geometry = palaces::GEOMETRY;
    const KING: Role = General;
    const PAWN: Role = Soldier;
    const UNHOPPABLE: Option<Role> = Some(Cannon);
    #[rustfmt::skip]
    const NAMES: &'static [(&'static str, char)] = &[
        ("general", '장'), ("king", '장'),
        ("guard", '사'), ("advisor", '사'),
        ("elephant", '상'),
        ("horse", '마'), ("knight", '마'),
        ("chariot", '차'), ("rook", '차'),
        ("cannon", '포'),
        ("soldier", '졸'), ("pawn", '졸'),
    ];

    fn gaits(self) -> Vec<Gait> {
        match self {
            General | Guard => vec![
                leaps(STRAIGHT).only(within_palace),
                leaps(DIAGONALLY).only(along_own_palace_lines),
            ],
            Elephant => vec![walks(ONE_STRAIGHT_TWO_DIAGONALLY)],
            Horse => vec![walks(LIKE_A_KNIGHT)],
            Chariot => vec![rides(STRAIGHT), rides(DIAGONALLY).only(along_palace_lines)],
            Cannon => vec![hops(STRAIGHT), hops(DIAGONALLY).only(along_palace_lines)],
            Soldier => vec![
                leaps(FORWARD),
                leaps(SIDEWAYS),
                leaps(DIAGONALLY_FORWARD).only(along_palace_lines),
            ],
        }
    }

    /// Its points.
    #[inline]
    fn value(self) -> u8 {
        match self {
            General => 0,
            Soldier => 2,
            Guard | Elephant => 3,
            Horse => 5,
            Cannon => 7,
            Chariot => 13,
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
            "장궁왕將宮",
            "사士",
            "상象",
            "마馬",
            "차車",
            "포包",
            "졸병卒兵",
        ][self.index()]
    }

    fn looks(self, side: Side) -> Looks {
        let (figure, radius) = match self {
            General => (figures::KING, 42),
            Guard => (figures::SHIELD, 32),
            Elephant => (figures::ELEPHANT, 38),
            Horse => (figures::HORSE, 38),
            Chariot => (figures::CHARIOT, 38),
            Cannon => (figures::CANNON, 38),
            Soldier => (figures::PAWN, 32),
        };
        let character = match self {
            General => side.pick('楚', '漢'),
            _ => self.hanja(side),
        };
        let octagon = |face| {
            let ink = side.pick(Ink::Blue, Ink::Red);
            Look::Counter(Counter {
                face,
                ink,
                is_light: side == Side::White,
                is_octagon: true,
                radius,
            })
        };
        Looks {
            readable: octagon(Face::Figure(figure)),
            traditional: octagon(Face::Character(character)),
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
