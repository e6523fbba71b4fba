//! Atoms (Kraus, 1981) and its variants.

mod judgement;
mod notation;
mod reading;

pub use reading::Fault;

use super::bitboard::{DIRECTIONS, bit, queen_reach, shift, squares, touching};
use super::position::Position;
use super::{
    Action, BadPosition, BySide, Diagram, Ending, Illegal, MoveInfo, Piece, Reason, Side, Square,
    Tally,
};

const ATOMS_A_SIDE: u8 = 11;
const ALL_PLACED: u8 = 2 * ATOMS_A_SIDE;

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
    atoms: BySide<u64>,
    turn: Side,
    placed: u8,
    variant: Variant,
}

/// The number of atoms around every square at once, as four binary digits.
struct Valences([u64; 4]);

impl Valences {
    fn of(occupied: u64) -> Valences {
        let mut digits = [0; 4];
        for direction in DIRECTIONS {
            let mut carry = shift(occupied, direction);
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        Valences(digits)
    }

    fn at(&self, square: Square) -> u8 {
        (0..4)
            .map(|place| u8::from(self.0[place] & bit(square) != 0) << place)
            .sum()
    }

    fn exactly(&self, valence: u8) -> u64 {
        (0..4).fold(!0, |set, place| {
            set & if valence >> place & 1 == 1 {
                self.0[place]
            } else {
                !self.0[place]
            }
        })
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

    fn occupied(&self) -> u64 {
        self.atoms[Side::White] | self.atoms[Side::Black]
    }

    fn is_placing(&self) -> bool {
        self.placed < ALL_PLACED
    }

    fn side_on(&self, square: Square) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.atoms[side] & bit(square) != 0)
    }

    fn valence(&self, square: Square) -> u8 {
        (touching(bit(square)) & self.occupied()).count_ones() as u8
    }

    fn drop_squares(&self) -> u64 {
        match self.occupied() {
            0 => !0,
            occupied => Valences::of(occupied).exactly(1) & !occupied,
        }
    }

    /// Where the atom on `from` may go, and whether it may be removed.
    #[inline(always)]
    fn options(&self, from: Square, valences: &Valences) -> (u64, bool) {
        let empty = !self.occupied();
        let valence = valences.at(from);
        // A square next to the atom counts the atom itself, which will have gone.
        let near = touching(bit(from)) & empty;
        let steps = near & valences.exactly(valence + 1);
        match self.variant {
            Variant::Plain => (steps, false),
            Variant::Isotopes => (
                steps | queen_reach(bit(from), empty) & !near & valences.exactly(valence),
                false,
            ),
            Variant::Radioactive => (steps, steps != 0),
            Variant::Radioactive1981 => (steps, near & valences.exactly(1) != 0),
        }
    }

    fn can_move(&self) -> bool {
        if self.is_placing() {
            return self.drop_squares() != 0;
        }
        let valences = Valences::of(self.occupied());
        squares(self.atoms[self.turn]).any(|from| self.options(from, &valences) != (0, false))
    }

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

    fn pieces(&self, among: u64) -> Vec<(Square, Piece)> {
        let piece = |square| {
            Some((
                square,
                Piece::Atom {
                    side: self.side_on(square)?,
                    valence: self.valence(square),
                },
            ))
        };
        squares(among).filter_map(piece).collect()
    }
}

impl Position for Atoms {
    type Move = Move;

    fn parse(&self, text: &str) -> Result<Atoms, BadPosition> {
        notation::parse_position(self.variant, text)
    }

    fn parse_move(&self, text: &str) -> Option<Move> {
        notation::parse_move(text)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        if self.is_placing() {
            return squares(self.drop_squares()).for_each(|to| visit(Move::Drop(to)));
        }
        let valences = Valences::of(self.occupied());
        for from in squares(self.atoms[self.turn]) {
            let (targets, removable) = self.options(from, &valences);
            squares(targets).for_each(|to| visit(Move::Step(from, to)));
            if removable {
                visit(Move::Remove(from));
            }
        }
    }

    fn count_moves(&self) -> u64 {
        if self.is_placing() {
            return self.drop_squares().count_ones().into();
        }
        let valences = Valences::of(self.occupied());
        squares(self.atoms[self.turn])
            .map(|from| self.options(from, &valences))
            .map(|(targets, removable)| u64::from(targets.count_ones()) + u64::from(removable))
            .sum()
    }

    fn after(&self, legal: Move) -> Atoms {
        let mut next = self.before_decay(legal);
        if !next.is_placing() {
            next.atoms = BySide::from_fn(|side| next.atoms[side] & touching(next.atoms[!side]));
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        (!self.can_move()).then(|| Ending::win(!self.turn, Reason::NoMove))
    }

    fn is_quiet(&self, _: Move, next: &Atoms) -> bool {
        !self.is_placing() && self.occupied().count_ones() == next.occupied().count_ones()
    }

    fn overdue(&self, quiet: u16, _: [u16; 2]) -> Option<Reason> {
        (quiet >= 100).then_some(Reason::NoDecay)
    }

    fn read(&self, typed: &str) -> Result<Move, Illegal> {
        reading::read(self, typed)
    }

    fn diagram(&self) -> Diagram {
        let tally = BySide::from_fn(|side| {
            let on_board = self.atoms[side].count_ones() as u8;
            if self.is_placing() {
                Tally::InHand(ATOMS_A_SIDE - on_board)
            } else {
                Tally::OnBoard(on_board)
            }
        });
        Diagram::new(8, self.pieces(self.occupied()), tally)
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let (action, from, route) = match legal {
            Move::Drop(to) => (Action::Drop, None, vec![to]),
            Move::Step(from, to) => (Action::Step, Some(from), vec![to]),
            Move::Remove(from) => (Action::Remove, Some(from), vec![]),
        };
        MoveInfo {
            notation: legal.to_string(),
            pretty: None,
            action,
            from,
            route,
        }
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        let moved = self.before_decay(legal);
        let mut removed = moved.pieces(moved.occupied() & !self.after(legal).occupied());
        if let Move::Remove(from) = legal {
            removed.extend(self.pieces(bit(from)));
        }
        removed
    }
}
