//! Checks a typed move rule by rule, to name the first one that it breaks.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{ALL_PLACED, Atoms, Move, Valences, Variant};
use crate::rules::bitboard::{bit, queen_reach, touching};
use crate::rules::typed::{Typed, unfinished, unreadable};
use crate::rules::{Illegal, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    StillPlacing {
        left: u8,
    },
    PlacingOver {
        square: Square,
    },
    Occupied {
        square: Square,
    },
    DropTouches {
        square: Square,
        count: u8,
    },
    NotNeighbour {
        from: Square,
        to: Square,
    },
    NotInLine {
        from: Square,
        to: Square,
    },
    SlideBlocked {
        from: Square,
        to: Square,
    },
    ValenceDiffers {
        from: Square,
        to: Square,
        has: u8,
        would_have: u8,
    },
    NoRemoving,
    RemoveNeedsStep {
        square: Square,
    },
    RemoveNeedsSpace {
        square: Square,
    },
}

impl From<Fault> for Illegal {
    fn from(fault: Fault) -> Illegal {
        Illegal::Atoms(fault)
    }
}

pub fn read(position: &Atoms, text: &str) -> Result<Move, Illegal> {
    let typed = Typed::on_board(position, text, 8)?;
    match typed.squares[..] {
        _ if typed.level.is_some() || typed.out => Err(unreadable(position, text)),
        [] => Err(Illegal::CannotPass),
        [to] if position.is_placing() && !typed.removal => check_drop(position, to),
        [_] | [_, _] if position.is_placing() => Err(Fault::StillPlacing {
            left: ALL_PLACED - position.placed,
        }
        .into()),
        [from] if typed.removal => check_removal(position, from),
        [square] if position.side_on(square).is_none() => Err(Fault::PlacingOver { square }.into()),
        [from] => check_owner(position, from).and(Err(unfinished(position, from))),
        [from, to] if !typed.removal => check_step(position, from, to),
        _ => Err(unreadable(position, text)),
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
    let (has, would_have) = (
        position.valence(from),
        (touching(bit(to)) & others).count_ones() as u8,
    );
    let fault = if others & bit(to) != 0 {
        Fault::Occupied { square: to }
    } else if position.variant != Variant::Isotopes && from.distance(to) > 1 {
        Fault::NotNeighbour { from, to }
    } else if queen_reach(bit(from), !0) & bit(to) == 0 {
        Fault::NotInLine { from, to }
    } else if queen_reach(bit(from), !others) & bit(to) == 0 {
        Fault::SlideBlocked { from, to }
    } else if has != would_have {
        Fault::ValenceDiffers {
            from,
            to,
            has,
            would_have,
        }
    } else {
        return Ok(Move::Step(from, to));
    };
    Err(fault.into())
}

fn check_removal(position: &Atoms, square: Square) -> Result<Move, Illegal> {
    let fault = match position.variant {
        Variant::Plain | Variant::Isotopes => return Err(Fault::NoRemoving.into()),
        Variant::Radioactive => Fault::RemoveNeedsStep { square },
        Variant::Radioactive1981 => Fault::RemoveNeedsSpace { square },
    };
    check_owner(position, square)?;
    let (_, removable) = position.options(square, &Valences::of(position.occupied()));
    if removable {
        Ok(Move::Remove(square))
    } else {
        Err(fault.into())
    }
}
