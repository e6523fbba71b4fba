//! What a game says about its kinds of piece.

use strum::{VariantArray, VariantNames};

use super::cells::Cell;
use super::gait::Gait;
use super::paths::{Paths, Reach, place};
use crate::rules::board::{Geometry, Look, Side, Square};

/// An enum of one game's kinds of piece.
pub trait Roles:
    VariantArray + VariantNames + Copy + Eq + Into<&'static str> + Send + Sync
{
    /// The game's id.
    const GAME: &'static str;
    const GEOMETRY: Geometry;
    const KING: Self;
    const PAWN: Self;
    /// The kind that nothing hops over, and that cannot take its like.
    const UNHOPPABLE: Option<Self> = None;
    /// Names that people type, in lower case, each with one of its role's `characters`.
    const NAMES: &'static [(&'static str, char)];

    /// Its place among the `VARIANTS`.
    fn index(self) -> usize;

    fn gaits(self) -> Vec<Gait>;

    /// Where the gaits lead, worked out once.
    fn paths() -> &'static Paths;

    /// In capitals, as FEN has it.
    fn code(self) -> &'static str;

    /// In capitals, as moves are shown.
    fn letters(self) -> &'static str {
        self.code()
    }

    /// What else people write for it.
    fn characters(self) -> &'static str;

    /// Roughly in pawns.
    fn value(self) -> u8;

    fn looks(self, side: Side) -> Looks;

    fn promoted(self) -> Option<Self> {
        None
    }

    fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    fn work_out_paths() -> Paths {
        Paths::new(
            Self::GEOMETRY,
            &Vec::from_iter(Self::all().map(Self::gaits)),
        )
    }

    /// The key of its texts, such as `xiangqi-horse`.
    fn key(self) -> String {
        format!("{}-{}", Self::GAME, self.into())
    }

    /// The role that a letter, in either case, or a character stands for.
    fn written(character: char) -> Option<Self> {
        let capital = character.to_ascii_uppercase().to_string();
        Self::all().find(|role| {
            role.code() == capital
                || role.letters() == capital
                || role.characters().contains(character.to_ascii_lowercase())
        })
    }
}

/// A man in each set of pieces.
pub struct Looks {
    pub readable: Look,
    pub traditional: Look,
    /// Whether the readable one carries marks of how it moves.
    pub is_marked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Man<R> {
    pub side: Side,
    pub role: R,
}

impl<R: Roles> Man<R> {
    /// Reads FEN's letters, which are capitals for the side that moves first.
    pub fn from_code(code: &str) -> Option<Man<R>> {
        let role = R::all().find(|role| role.code().eq_ignore_ascii_case(code))?;
        let side = if role.code() == code {
            Side::White
        } else {
            Side::Black
        };
        Some(Man { side, role })
    }

    pub fn code(self) -> String {
        self.in_own_case(self.role.code())
    }

    pub(super) fn in_own_case(self, capitals: &str) -> String {
        match self.side {
            Side::White => capitals.to_owned(),
            Side::Black => capitals.to_ascii_lowercase(),
        }
    }

    /// Its paths from a cell.
    #[inline]
    pub fn reach(self, from: Cell) -> &'static Reach {
        R::paths().at(self.place(from))
    }

    #[inline]
    pub(super) fn place(self, cell: Cell) -> usize {
        place(self.role.index(), self.side, cell)
    }

    /// A cell as this man sees it: its own end of the board is rank 0.
    #[inline]
    pub fn view_of(self, cell: Cell) -> Square {
        R::GEOMETRY.seen_by(self.side, cell.square())
    }
}
