//! The men on the board, and where they could go if no king had to be kept safe.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::cells::{Cell, Cells};
use super::gait::Aim;
use super::paths::Obstacles;
use super::roles::{Man, Roles};
use crate::rules::board::{BySide, Side};

#[derive(Clone, PartialEq, Eq)]
pub struct Board<R> {
    men: [Option<Man<R>>; Cell::COUNT],
    sides: BySide<Cells>,
    pub(super) obstacles: Obstacles,
    /// In a mating problem of shogi the attacker has none.
    kings: BySide<Option<Cell>>,
    pub turn: Side,
    /// A hash of the men, which follows each change.
    key: u64,
}

impl<R> Hash for Board<R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key, self.turn).hash(state);
    }
}

impl<R: Roles> Board<R> {
    pub fn empty(turn: Side) -> Board<R> {
        Board {
            men: [None; Cell::COUNT],
            sides: BySide::default(),
            obstacles: Obstacles::default(),
            kings: BySide::default(),
            turn,
            key: 0,
        }
    }

    #[inline]
    pub fn man_on(&self, cell: Cell) -> Option<Man<R>> {
        self.men[cell.index()]
    }

    #[inline]
    pub fn role_on(&self, cell: Cell) -> Option<R> {
        self.man_on(cell).map(|man| man.role)
    }

    #[inline]
    pub fn occupied(&self) -> Cells {
        self.obstacles.occupied
    }

    #[inline]
    pub fn cells_of(&self, side: Side) -> Cells {
        self.sides[side]
    }

    #[inline]
    pub fn men_in(&self, cells: Cells) -> impl Iterator<Item = (Cell, Man<R>)> {
        cells.filter_map(|cell| Some((cell, self.man_on(cell)?)))
    }

    #[inline]
    pub fn men_of(&self, side: Side) -> impl Iterator<Item = (Cell, Man<R>)> {
        self.men_in(self.sides[side])
    }

    /// Where a side has men of this role.
    #[inline]
    pub fn find(&self, side: Side, role: R) -> Cells {
        self.sides[side].such_that(|cell| self.role_on(cell) == Some(role))
    }

    #[inline]
    pub fn king(&self, side: Side) -> Option<Cell> {
        self.kings[side]
    }

    /// Whether a side has nothing but its king.
    #[inline]
    pub fn is_bare(&self, side: Side) -> bool {
        self.sides[side].len() == 1
    }

    pub fn material(&self, side: Side) -> u32 {
        self.men_of(side)
            .map(|(_, man)| u32::from(man.role.value()))
            .sum()
    }

    /// The cell must be empty.
    #[inline]
    pub fn put(&mut self, cell: Cell, man: Man<R>) {
        self.men[cell.index()] = Some(man);
        self.sides[man.side] |= cell.alone();
        self.obstacles.add(cell, man.role);
        self.key ^= FixedState::default().hash_one(man.place(cell));
        if man.role == R::KING {
            self.kings[man.side] = Some(cell);
        }
    }

    #[inline]
    pub fn lift(&mut self, cell: Cell) -> Option<Man<R>> {
        let man = self.men[cell.index()].take()?;
        self.sides[man.side] -= cell.alone();
        self.obstacles.remove(cell);
        self.key ^= FixedState::default().hash_one(man.place(cell));
        Some(man)
    }

    /// Moves a man, and gives back what it took. The turn stays.
    #[inline]
    pub fn step(&mut self, from: Cell, to: Cell, promotes: bool) -> Option<Man<R>> {
        let mut mover = self.lift(from)?;
        if promotes && let Some(promoted) = mover.role.promoted() {
            mover.role = promoted;
        }
        let victim = self.lift(to);
        self.put(to, mover);
        victim
    }

    /// Where a man's gaits take it from a cell.
    #[inline]
    pub fn targets(&self, man: Man<R>, from: Cell) -> Cells {
        let mut targets = Cells::NONE;
        for path in &man.reach(from).paths {
            targets |= self.fitting(path.open_ends(&self.obstacles), path.aim, man.side);
        }
        if R::UNHOPPABLE == Some(man.role) {
            targets -= self.obstacles.unhoppable;
        }
        targets
    }

    /// Those of the cells that a side's move with this aim may end on.
    #[inline]
    pub(super) fn fitting(&self, cells: Cells, aim: Aim, side: Side) -> Cells {
        match aim {
            Aim::EmptyOrEnemy => cells - self.sides[side],
            Aim::Empty => cells - self.occupied(),
            Aim::Enemy => cells & self.sides[!side],
            Aim::King => Cells::NONE,
        }
    }
}

impl Obstacles {
    #[inline]
    pub(super) fn add<R: Roles>(&mut self, cell: Cell, role: R) {
        self.occupied |= cell.alone();
        if R::UNHOPPABLE == Some(role) {
            self.unhoppable |= cell.alone();
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell) {
        self.occupied -= cell.alone();
        self.unhoppable -= cell.alone();
    }
}
