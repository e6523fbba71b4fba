//! The rule that no move may leave its own king in check.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::gait::Aim;
use super::paths::Obstacles;
use super::roles::{Man, Roles};
use crate::rules::board::Side;
use crate::rules::ending::{Ending, Reason};

/// Tells which moves of the side to move keep its king safe, and tries few of them out.
pub struct Safety<'b, R> {
    board: &'b Board<R>,
    is_check: bool,
    /// The ways of the enemy's paths to the king. Only a move from or to one can bring a check.
    sensitive: Cells,
}

impl<R: Roles> Safety<'_, R> {
    /// Those of a man's targets that are safe. A man from the hand comes from no cell.
    #[inline]
    pub fn among(&self, targets: Cells, man: Man<R>, from: Option<Cell>) -> Cells {
        let may_uncover = from.is_some_and(|from| self.sensitive.has(from));
        let doubtful = if self.is_check || may_uncover || man.role == R::KING {
            targets
        } else {
            targets & self.sensitive
        };
        targets - doubtful.such_that(|to| self.board.checker_after(man, from, to).is_some())
    }
}

impl<R: Roles> Board<R> {
    #[inline]
    pub fn safety(&self) -> Safety<'_, R> {
        let mut safety = Safety {
            board: self,
            is_check: false,
            sensitive: Cells::NONE,
        };
        let Some(king) = self.king(self.turn) else {
            return safety;
        };
        for (from, enemy) in self.men_of(!self.turn) {
            let reach = enemy.reach(from);
            if !reach.ends.has(king) {
                continue;
            }
            for path in &reach.paths {
                if path.aim != Aim::Empty && path.ends.has(king) {
                    safety.sensitive |= path.way;
                    safety.is_check |= path.open_ends(&self.obstacles).has(king);
                }
            }
        }
        safety
    }

    /// Each man of the side to move, with its cell and where it may go.
    #[inline]
    pub fn safe_steps(&self) -> impl Iterator<Item = (Man<R>, Cell, Cells)> {
        let safety = self.safety();
        self.men_of(self.turn).map(move |(from, man)| {
            let targets = safety.among(self.targets(man, from), man, Some(from));
            (man, from, targets)
        })
    }

    #[inline]
    pub fn count_steps(&self) -> u64 {
        self.safe_steps()
            .map(|(_, _, targets)| u64::from(targets.len()))
            .sum()
    }

    #[inline]
    pub fn can_step(&self) -> bool {
        self.safe_steps().any(|(_, _, targets)| !targets.is_empty())
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.is_in_check(self.turn)
    }

    #[inline]
    pub fn is_in_check(&self, side: Side) -> bool {
        let enemies = self.cells_of(!side);
        let attacker = |king| self.attacker(king, enemies, &self.obstacles);
        self.king(side).and_then(attacker).is_some()
    }

    /// The loss of a side to move that has no move, in check or not.
    pub fn loss_without_move(&self) -> Ending {
        let reason = if self.is_check() {
            Reason::Checkmate
        } else {
            Reason::NoMove
        };
        Ending::win(!self.turn, reason)
    }

    /// An enemy that would give check if this man went from one cell to the other.
    #[inline]
    pub fn checker_after(&self, man: Man<R>, from: Option<Cell>, to: Cell) -> Option<Cell> {
        let king = if man.role == R::KING {
            to
        } else {
            self.king(man.side)?
        };
        self.attacker_after(king, man, from, to)
    }

    /// Whether an enemy could take the man that goes from one cell to the other. A man from the hand
    /// comes from no cell.
    #[inline]
    pub(super) fn is_exposed(&self, man: Man<R>, from: Option<Cell>, to: Cell) -> bool {
        self.attacker_after(to, man, from, to).is_some()
    }

    /// An enemy that would attack `target` if this man went from one cell to the other.
    #[inline]
    fn attacker_after(
        &self,
        target: Cell,
        man: Man<R>,
        from: Option<Cell>,
        to: Cell,
    ) -> Option<Cell> {
        let mut obstacles = self.obstacles;
        if let Some(from) = from {
            obstacles.remove(from);
        }
        obstacles.remove(to);
        obstacles.add(to, man.role);
        self.attacker(target, self.cells_of(!man.side) - to.alone(), &obstacles)
    }

    /// One of the `enemies` that could take a king on this cell.
    #[inline]
    fn attacker(&self, king: Cell, enemies: Cells, obstacles: &Obstacles) -> Option<Cell> {
        let attacks = |&(from, enemy): &(Cell, Man<R>)| {
            let reach = enemy.reach(from);
            let mut taking = reach.paths.iter().filter(|path| path.aim != Aim::Empty);
            reach.ends.has(king) && taking.any(|path| path.open_ends(obstacles).has(king))
        };
        let (cell, _) = self.men_in(enemies).find(attacks)?;
        Some(cell)
    }
}
