//! The rules: atoms are placed, move without changing valence, and decay if they touch no enemy.

use super::valences::Valences;
use crate::rules::board::bitboard::{bit, queen_reach, squares, touching};
use crate::rules::board::{BySide, Diagram, Geometry, Look, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{History, HistoryRules, Repetition};
use crate::rules::position::Position;

pub const GEOMETRY: Geometry = Geometry::CHESSBOARD;
pub const ATOMS_A_SIDE: u8 = 11;
pub const ALL_PLACED: u8 = 2 * ATOMS_A_SIDE;
const MOST_PLIES_WITHOUT_DECAY: u16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Plain,
    /// Atoms slide like queens.
    Isotopes,
    /// An atom that has a legal step may be removed instead.
    Radioactive,
    /// An atom that could step to a square without neighbours may be removed.
    Radioactive1981,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Drop(Square),
    Step(Square, Square),
    Remove(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atoms {
    pub(super) atoms: BySide<u64>,
    pub(super) turn: Side,
    pub(super) placed: u8,
    pub(super) variant: Variant,
}

/// What one atom may do.
#[derive(Clone, Copy)]
pub struct Mobility {
    pub targets: u64,
    pub is_removable: bool,
}

impl Mobility {
    #[inline(always)]
    pub fn count(self) -> u32 {
        let removals = if self.is_removable { 1 } else { 0 };
        self.targets.count_ones() + removals
    }
}

impl Atoms {
    pub fn new(variant: Variant) -> Atoms {
        Atoms {
            atoms: BySide([0, 0]),
            turn: Side::White,
            placed: 0,
            variant,
        }
    }

    #[inline]
    pub(super) fn occupied(&self) -> u64 {
        self.atoms[Side::White] | self.atoms[Side::Black]
    }

    #[inline]
    pub(super) fn is_placing(&self) -> bool {
        self.placed < ALL_PLACED
    }

    pub(super) fn side_on(&self, square: Square) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.atoms[side] & bit(square) != 0)
    }

    /// How many atoms of either colour touch a square.
    pub(super) fn valence(&self, square: Square) -> u8 {
        (touching(bit(square)) & self.occupied()).count_ones() as u8
    }

    /// The first atom goes anywhere, and each later one beside exactly one other.
    fn drop_squares(&self) -> u64 {
        match self.occupied() {
            0 => !0,
            occupied => Valences::of(occupied).exactly(1) & !occupied,
        }
    }

    #[inline(always)]
    pub(super) fn mobility(&self, from: Square, valences: &Valences) -> Mobility {
        let empty = !self.occupied();
        let valence = valences.at(from);
        // A square next to the atom counts the atom itself, which will have gone.
        let near = touching(bit(from)) & empty;
        let steps = near & valences.exactly(valence + 1);
        let mut mobility = Mobility {
            targets: steps,
            is_removable: false,
        };
        match self.variant {
            Variant::Plain => {}
            Variant::Isotopes => {
                let far = queen_reach(from, empty) & !near;
                mobility.targets |= far & valences.exactly(valence);
            }
            Variant::Radioactive => mobility.is_removable = steps != 0,
            Variant::Radioactive1981 => mobility.is_removable = near & valences.exactly(1) != 0,
        }
        mobility
    }

    fn can_move(&self) -> bool {
        if self.is_placing() {
            return self.drop_squares() != 0;
        }
        let valences = Valences::of(self.occupied());
        squares(self.atoms[self.turn]).any(|from| {
            let mobility = self.mobility(from, &valences);
            mobility.targets != 0 || mobility.is_removable
        })
    }

    #[inline]
    fn before_decay(&self, legal: Move) -> Atoms {
        let mut next = *self;
        match legal {
            Move::Drop(to) => {
                next.atoms[self.turn] |= bit(to);
                next.placed += 1;
            }
            Move::Step(from, to) => next.atoms[self.turn] ^= bit(from) | bit(to),
            Move::Remove(from) => next.atoms[self.turn] ^= bit(from),
        }
        next.turn = !self.turn;
        next
    }

    #[inline]
    pub(super) fn after_decay(&self) -> Atoms {
        Atoms {
            atoms: BySide::from_fn(|side| self.atoms[side] & touching(self.atoms[!side])),
            ..*self
        }
    }

    /// An atom shows its valence.
    fn piece(&self, square: Square) -> Option<(Square, Piece)> {
        let side = self.side_on(square)?;
        let valence = char::from(b'0' + self.valence(square));
        let letters = format!("{}{valence}", side.letter());
        let piece = Piece::new(side, valence, letters, Look::Lettered(valence));
        Some((square, piece))
    }

    fn pieces(&self, among: u64) -> Vec<(Square, Piece)> {
        squares(among)
            .filter_map(|square| self.piece(square))
            .collect()
    }

    fn tally(&self, side: Side) -> Tally {
        let on_board = self.atoms[side].count_ones() as u8;
        if self.is_placing() {
            Tally::InHand(ATOMS_A_SIDE - on_board)
        } else {
            Tally::OnBoard(on_board)
        }
    }
}

impl Position for Atoms {
    type Move = Move;

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.is_placing() {
            for to in squares(self.drop_squares()) {
                visit(Move::Drop(to));
            }
            return;
        }
        let valences = Valences::of(self.occupied());
        for from in squares(self.atoms[self.turn]) {
            let mobility = self.mobility(from, &valences);
            for to in squares(mobility.targets) {
                visit(Move::Step(from, to));
            }
            if mobility.is_removable {
                visit(Move::Remove(from));
            }
        }
    }

    fn count_moves(&self) -> u64 {
        if self.is_placing() {
            return self.drop_squares().count_ones().into();
        }
        let valences = Valences::of(self.occupied());
        let mut count = 0;
        for from in squares(self.atoms[self.turn]) {
            count += self.mobility(from, &valences).count();
        }
        count.into()
    }

    #[inline]
    fn after(&self, legal: Move) -> Atoms {
        let next = self.before_decay(legal);
        if next.is_placing() {
            next
        } else {
            next.after_decay()
        }
    }

    fn ending(&self) -> Option<Ending> {
        if self.can_move() {
            return None;
        }
        Some(Ending::win(!self.turn, Reason::NoMove))
    }

    fn diagram(&self) -> Diagram {
        let tally = BySide::from_fn(|side| self.tally(side));
        Diagram::new(GEOMETRY, self.pieces(self.occupied()), tally)
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        let moved = self.before_decay(legal);
        let decayed = moved.occupied() & !self.after(legal).occupied();
        let mut removed = moved.pieces(decayed);
        if let Move::Remove(from) = legal {
            removed.extend(self.piece(from));
        }
        removed
    }
}

impl HistoryRules for Atoms {
    type Counters = ();

    const REPETITION: Repetition<Atoms> = Repetition::THREEFOLD_DRAW;

    #[inline]
    fn is_quiet(&self, _: Move, next: &Atoms) -> bool {
        !self.is_placing() && self.occupied().count_ones() == next.occupied().count_ones()
    }

    #[inline]
    fn judge(history: &History<Atoms>) -> Option<Ending> {
        let is_overdue = history.last().quiet_plies >= MOST_PLIES_WITHOUT_DECAY;
        is_overdue.then_some(Ending::draw(Reason::NoDecay))
    }
}
