//! Checks a typed move rule by rule, to name the first one that it breaks.

use super::position::{ALL_PLACED, Atoms, GEOMETRY, Move, Variant};
use super::valences::Valences;
use crate::rules::board::Square;
use crate::rules::board::bitboard::{bit, queen_reach, touching};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::atoms::Fault;
use crate::rules::notation::{CoordinateMove, Reading, Shorthand};

impl Reading for Atoms {
    fn read(&self, typed: &str, _language: &str) -> Result<Move, Illegal> {
        // Here `xd4` is a removal.
        if let Some(shorthand) = Shorthand::parse(typed).filter(Shorthand::names_file) {
            return shorthand.find(self, typed);
        }
        let parts = CoordinateMove::read(self, typed, GEOMETRY)?;
        if parts.level.is_some() || parts.goes_out {
            return Err(self.unreadable(typed));
        }
        match parts.squares[..] {
            [] => Err(Illegal::CannotPass),
            [to] if self.is_placing() && !parts.is_removal => check_drop(self, to),
            [_] | [_, _] if self.is_placing() => {
                let left = ALL_PLACED - self.placed;
                Err(Fault::StillPlacing { left }.into())
            }
            [from] if parts.is_removal => check_removal(self, from),
            [square] if self.side_on(square).is_none() => Err(Fault::PlacingOver { square }.into()),
            [from] => {
                check_owner(self, from)?;
                Err(self.unfinished(from))
            }
            [from, to] if !parts.is_removal => check_step(self, from, to),
            _ => Err(self.unreadable(typed)),
        }
    }
}

fn check_owner(position: &Atoms, square: Square) -> Result<(), Illegal> {
    match position.side_on(square) {
        None => Err(Illegal::Empty { square }),
        Some(side) if side != position.turn => Err(Illegal::NotYours { square }),
        Some(_) => Ok(()),
    }
}

fn check_drop(position: &Atoms, square: Square) -> Result<Move, Illegal> {
    if position.side_on(square).is_some() {
        return Err(Fault::Occupied { square }.into());
    }
    let count = position.valence(square);
    if position.placed > 0 && count != 1 {
        return Err(Fault::DropTouches { square, count }.into());
    }
    Ok(Move::Drop(square))
}

fn check_step(position: &Atoms, from: Square, to: Square) -> Result<Move, Illegal> {
    check_owner(position, from)?;
    if from == to {
        return Err(Illegal::SameSquare { square: from });
    }
    let others = position.occupied() & !bit(from);
    if others & bit(to) != 0 {
        return Err(Fault::Occupied { square: to }.into());
    }
    if position.variant != Variant::Isotopes && from.distance(to) > 1 {
        return Err(Fault::NotNeighbour { from, to }.into());
    }
    if queen_reach(from, !0) & bit(to) == 0 {
        return Err(Fault::NotInLine { from, to }.into());
    }
    if queen_reach(from, !others) & bit(to) == 0 {
        return Err(Fault::SlideBlocked { from, to }.into());
    }
    let has = position.valence(from);
    let would_have = (touching(bit(to)) & others).count_ones() as u8;
    if has != would_have {
        let fault = Fault::ValenceDiffers {
            from,
            to,
            has,
            would_have,
        };
        return Err(fault.into());
    }
    Ok(Move::Step(from, to))
}

fn check_removal(position: &Atoms, square: Square) -> Result<Move, Illegal> {
    let fault_if_fixed = match position.variant {
        Variant::Plain | Variant::Isotopes => return Err(Fault::NoRemoving.into()),
        Variant::Radioactive => Fault::RemoveNeedsStep { square },
        Variant::Radioactive1981 => Fault::RemoveNeedsSpace { square },
    };
    check_owner(position, square)?;
    let valences = Valences::of(position.occupied());
    if !position.mobility(square, &valences).is_removable {
        return Err(fault_if_fixed.into());
    }
    Ok(Move::Remove(square))
}
