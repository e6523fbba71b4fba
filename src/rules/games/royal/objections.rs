//! Which of the shared rules a step or a drop breaks.

use super::board::Board;
use super::cells::Cell;
use super::gait::{Aim, Manner};
use super::paths::{Path, way_between};
use super::roles::{Man, Roles};
use crate::rules::illegal::royal::Fault;
use crate::rules::illegal::{Illegal, chess};

impl<R: Roles> Board<R> {
    /// The mover's man on a cell.
    pub fn own_man_on(&self, cell: Cell) -> Result<Man<R>, Illegal> {
        let square = cell.square();
        match self.man_on(cell) {
            Some(man) if man.side == self.turn => Ok(man),
            Some(_) => Err(Illegal::NotYours { square }),
            None => Err(Illegal::Empty { square }),
        }
    }

    pub(super) fn check_step(&self, from: Cell, to: Cell) -> Result<(), Illegal> {
        let man = self.own_man_on(from)?;
        if from == to {
            return Err(Illegal::SameSquare {
                square: to.square(),
            });
        }
        if !self.targets(man, from).has(to) {
            return Err(self.why_out_of_reach(man, from, to));
        }
        match self.check_left_by(man, Some(from), to) {
            Some(fault) => Err(fault.into()),
            None => Ok(()),
        }
    }

    /// The check that a man's move would leave its king in.
    pub fn check_left_by(&self, man: Man<R>, from: Option<Cell>, to: Cell) -> Option<Fault> {
        let cell = self.checker_after(man, from, to)?;
        let checker = self.role_on(cell)?;
        let mut gaits = checker.gaits().into_iter();
        if gaits.any(|gait| gait.aim == Aim::King) {
            return Some(Fault::GeneralsFace);
        }
        Some(Fault::LeavesCheck {
            piece: checker.key(),
            square: cell.square(),
        })
    }

    fn why_out_of_reach(&self, man: Man<R>, from: Cell, to: Cell) -> Illegal {
        let piece = man.role.key();
        let paths = &man.reach(from).paths;
        let leads_there = |path: &&Path| path.aim != Aim::King && path.ends.has(to);
        let leading: Vec<&Path> = paths.iter().filter(leads_there).collect();
        if !leading.is_empty() && self.cells_of(man.side).has(to) {
            return chess::Fault::OwnPiece {
                square: to.square(),
            }
            .into();
        }

        let may_end_there = |path: &&&Path| self.fitting(to.alone(), path.aim, man.side).has(to);
        let manner = leading.iter().find(may_end_there).map(|path| path.manner);
        let can_hop = leading.iter().any(|path| path.manner == Manner::Hop);
        let blockers = way_between(from, to) & self.occupied();
        let [from, to] = [from, to].map(Cell::square);
        match (manner, blockers.lowest()) {
            (Some(Manner::Walk), Some(blocker)) => Fault::LegBlocked {
                piece,
                square: blocker.square(),
            }
            .into(),
            (Some(Manner::Ride), _) if can_hop => Fault::HopsOnlyToTake.into(),
            (Some(Manner::Ride), _) => chess::Fault::PathBlocked { from, to }.into(),
            (Some(Manner::Hop), _) if blockers.len() == 1 => Fault::CannonOnCannon.into(),
            (Some(Manner::Hop), _) => Fault::NeedsOneScreen {
                from,
                to,
                count: blockers.len(),
            }
            .into(),
            _ => Fault::NotItsMove { piece, to }.into(),
        }
    }
}
