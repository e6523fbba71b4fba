//! Where each gait leads from each cell.

use std::iter;

use super::cells::{Cell, Cells};
use super::gait::{Aim, Gait, Manner, Step};
use crate::rules::board::{Geometry, Side, Square};

/// The paths of every man of one game, from every cell.
pub struct Paths(Vec<Reach>);

/// The paths of one man from one cell.
#[derive(Default)]
pub struct Reach {
    pub paths: Vec<Path>,
    /// Every end of every path.
    pub ends: Cells,
}

/// One line of a ride or a hop, one step of a walk, or all the steps of a leap.
pub struct Path {
    pub manner: Manner,
    pub aim: Aim,
    /// Where it may end, if the pieces around allow.
    pub ends: Cells,
    /// Where a piece may change that.
    pub way: Cells,
    /// Whether it goes towards the higher cells.
    ascends: bool,
}

/// The pieces that stand in a path's way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Obstacles {
    pub occupied: Cells,
    pub unhoppable: Cells,
}

impl Path {
    /// Where it ends among these pieces, whoever they belong to.
    #[inline]
    pub fn open_ends(&self, obstacles: &Obstacles) -> Cells {
        let occupied = obstacles.occupied;
        match self.manner {
            Manner::Leap => self.ends,
            Manner::Walk if self.way.meets(occupied) => Cells::NONE,
            Manner::Walk => self.ends,
            Manner::Ride => self.to_first_piece(self.ends, occupied),
            Manner::Hop => {
                let to_screen = self.to_first_piece(self.ends, occupied);
                if to_screen.meets(obstacles.unhoppable) {
                    return Cells::NONE;
                }
                self.to_first_piece(self.ends - to_screen, occupied)
            }
        }
    }

    #[inline]
    fn to_first_piece(&self, line: Cells, occupied: Cells) -> Cells {
        if self.ascends {
            line.up_to_first(occupied)
        } else {
            line.down_to_first(occupied)
        }
    }
}

impl Paths {
    /// Takes the gaits of each role in turn.
    pub fn new(geometry: Geometry, roles: &[Vec<Gait>]) -> Paths {
        let mut all = Vec::new();
        all.resize_with(2 * roles.len() * Cell::COUNT, Reach::default);
        for (role, gaits) in roles.iter().enumerate() {
            for side in Side::BOTH {
                for square in geometry.squares() {
                    let start = Start {
                        geometry,
                        side,
                        square,
                    };
                    all[place(role, side, Cell::of(square))] = start.reach(gaits);
                }
            }
        }
        Paths(all)
    }

    #[inline]
    pub fn at(&self, place: usize) -> &Reach {
        &self.0[place]
    }
}

/// A number of its own for each role of each side on each cell.
#[inline]
pub fn place(role: usize, side: Side, cell: Cell) -> usize {
    (2 * role + side as usize) * Cell::COUNT + cell.index()
}

/// The cells that are passed from one to the other, going straight until the rest is diagonal.
pub fn way_between(from: Cell, to: Cell) -> Cells {
    let goal = to.square();
    let closer = |&square: &Square| {
        let files = goal.file as i8 - square.file as i8;
        let ranks = goal.rank as i8 - square.rank as i8;
        let across = if files.abs() >= ranks.abs() {
            files.signum()
        } else {
            0
        };
        let along = if ranks.abs() >= files.abs() {
            ranks.signum()
        } else {
            0
        };
        square.shifted((across, along))
    };
    let onwards = iter::successors(Some(from.square()), closer).skip(1);
    onwards
        .take_while(|&square| square != goal)
        .map(Cell::of)
        .collect()
}

/// Where a side's paths begin.
struct Start {
    geometry: Geometry,
    side: Side,
    square: Square,
}

impl Start {
    fn reach(&self, gaits: &[Gait]) -> Reach {
        let mut reach = Reach::default();
        for gait in gaits {
            for &step in gait.steps {
                reach.add(self.path(gait, step));
            }
        }
        reach
    }

    fn path(&self, gait: &Gait, step: Step) -> Path {
        let from = Cell::of(self.square);
        let mut line = self.line(gait, step);
        let first = line.next();
        let mut ends = Cells::from_iter(first);
        let way = match gait.manner {
            Manner::Leap => Cells::NONE,
            Manner::Walk => first.map_or(Cells::NONE, |to| way_between(from, to)),
            Manner::Ride | Manner::Hop => {
                ends |= line.collect();
                ends
            }
        };
        Path {
            manner: gait.manner,
            aim: gait.aim,
            ends,
            way,
            ascends: first.is_some_and(|to| to.index() > from.index()),
        }
    }

    /// The cells that one step after another leads to.
    fn line(&self, gait: &Gait, step: Step) -> impl Iterator<Item = Cell> {
        let turned = |square| self.geometry.seen_by(self.side, square);
        let next = move |&from: &Square| {
            let to = from.shifted(step)?;
            (self.geometry.contains(to) && (gait.allows)(from, to)).then_some(to)
        };
        let line = iter::successors(Some(turned(self.square)), next).skip(1);
        line.map(turned).map(Cell::of)
    }
}

impl Reach {
    /// Leaps with one aim share a path, since nothing can stop one and not the other.
    fn add(&mut self, path: Path) {
        if path.ends.is_empty() {
            return;
        }
        self.ends |= path.ends;
        let is_like_leap =
            |other: &&mut Path| other.manner == Manner::Leap && other.aim == path.aim;
        match self.paths.iter_mut().find(is_like_leap) {
            Some(leaps) if path.manner == Manner::Leap => leaps.ends |= path.ends,
            _ => self.paths.push(path),
        }
    }
}
