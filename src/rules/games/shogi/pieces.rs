//! The pieces, and how each moves.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::rules::board::{Geometry, Look, Side, Square};
use crate::rules::games::royal::gait::*;
use crate::rules::games::royal::{Looks, Paths, Roles};

const TWO_FORWARD_ONE_ASIDE: &[Step] = &[(-1, 2), (1, 2)];

/// The first seven can be held in hand.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Rook,
    Bishop,
    Gold,
    Silver,
    Knight,
    Lance,
    Pawn,
    King,
    Dragon,
    Horse,
    PromotedSilver,
    PromotedKnight,
    PromotedLance,
    Tokin,
}

use Role::*;

pub const EXAMPLES: &[&str] = &[
    "c2 Ke4",
    "c2 Ge4",
    "c2 Se4",
    "c2 Ne4 pe5",
    "c2 Le3 pe6",
    "c2 Pe4",
    "c2 Re4",
    "c2 Be4",
    "c2 +Pe4",
    "c2 +Re4",
    "c2 +Be4",
    "c2 +Se4",
];

const PROMOTIONS: [(Role, Role); 6] = [
    (Rook, Dragon),
    (Bishop, Horse),
    (Silver, PromotedSilver),
    (Knight, PromotedKnight),
    (Lance, PromotedLance),
    (Pawn, Tokin),
];

/// The square with these Japanese numbers, which count from 1 at Gote's left corner.
pub fn numbered_square(file: u32, rank: u32) -> Option<Square> {
    let line = |number: u32| (1..=9).contains(&number).then(|| 9 - number as u8);
    Some(Square::new(line(file)?, line(rank)?))
}

impl Role {
    pub const HELD: [Role; 7] = [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn];

    /// What it is in the hand of its captor.
    #[inline]
    pub fn unpromoted(self) -> Role {
        let pair = PROMOTIONS
            .into_iter()
            .find(|&(_, promoted)| promoted == self);
        pair.map_or(self, |(plain, _)| plain)
    }

    /// How many of it, promoted or not, a set has.
    pub fn count_in_set(self) -> u8 {
        match self.unpromoted() {
            Pawn => 18,
            King | Rook | Bishop => 2,
            _ => 4,
        }
    }

    /// The one character for it in a diagram.
    pub fn kanji(self) -> char {
        self.characters().chars().next().expect("each has one")
    }

    /// Its name in the CSA format.
    pub fn csa(self) -> &'static str {
        [
            "HI", "KA", "KI", "GI", "KE", "KY", "FU", "OU", "RY", "UM", "NG", "NK", "NY", "TO",
        ][self.index()]
    }

    pub fn from_csa(name: &str) -> Option<Role> {
        Role::all().find(|role| role.csa().eq_ignore_ascii_case(name))
    }
}

impl Roles for Role {
    const GAME: &'static str = "shogi";
    const GEOMETRY: Geometry = Geometry::plain(9);
    const KING: Role = King;
    const PAWN: Role = Pawn;
    #[rustfmt::skip]
    const NAMES: &'static [(&'static str, char)] = &[
        ("rook", '飛'), ("bishop", '角'), ("gold", '金'), ("silver", '銀'), ("knight", '桂'),
        ("lance", '香'), ("pawn", '歩'), ("king", '玉'), ("dragon", '龍'), ("horse", '馬'), ("tokin", 'と'),
    ];

    fn gaits(self) -> Vec<Gait> {
        match self {
            King => vec![leaps(STRAIGHT), leaps(DIAGONALLY)],
            Rook => vec![rides(STRAIGHT)],
            Bishop => vec![rides(DIAGONALLY)],
            Gold | PromotedSilver | PromotedKnight | PromotedLance | Tokin => {
                vec![leaps(STRAIGHT), leaps(DIAGONALLY_FORWARD)]
            }
            Silver => vec![leaps(DIAGONALLY), leaps(FORWARD)],
            Knight => vec![leaps(TWO_FORWARD_ONE_ASIDE)],
            Lance => vec![rides(FORWARD)],
            Pawn => vec![leaps(FORWARD)],
            Dragon => vec![rides(STRAIGHT), leaps(DIAGONALLY)],
            Horse => vec![rides(DIAGONALLY), leaps(STRAIGHT)],
        }
    }

    #[inline]
    fn promoted(self) -> Option<Role> {
        let (_, promoted) = PROMOTIONS.into_iter().find(|&(plain, _)| plain == self)?;
        Some(promoted)
    }

    #[inline]
    fn value(self) -> u8 {
        match self {
            King => 0,
            Pawn => 1,
            Lance => 3,
            Knight => 4,
            Silver => 5,
            Gold | PromotedSilver | PromotedKnight | PromotedLance | Tokin => 6,
            Bishop => 8,
            Rook | Horse => 10,
            Dragon => 12,
        }
    }

    fn code(self) -> &'static str {
        [
            "R", "B", "G", "S", "N", "L", "P", "K", "+R", "+B", "+S", "+N", "+L", "+P",
        ][self.index()]
    }

    fn characters(self) -> &'static str {
        [
            "飛", "角", "金", "銀", "桂", "香", "歩", "玉王", "龍竜d", "馬h", "全", "圭", "杏",
            "と",
        ][self.index()]
    }

    /// By custom the stronger player, who is Gote in a handicap game, has the king without a dot.
    fn looks(self, side: Side) -> Looks {
        let kanji = if self == King {
            side.pick('玉', '王')
        } else {
            self.kanji()
        };
        let is_promoted = self != self.unpromoted();
        Looks {
            readable: Look::Wedge {
                character: None,
                is_promoted,
            },
            traditional: Look::Wedge {
                character: Some(kanji),
                is_promoted,
            },
            is_marked: true,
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
