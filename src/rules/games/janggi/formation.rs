//! The four ways in which a side may stand its horses and elephants before play.

use super::pieces::Role::{self, Elephant, Horse};
use crate::rules::board::{Side, Square};
use crate::rules::games::royal::{Board, Cell, Man, Roles};

/// The files that a formation fills, from its owner's left.
const FILES: [u8; 4] = [1, 2, 6, 7];

pub struct Formation {
    /// Where the elephants stand, as the key of a text.
    pub name: &'static str,
    korean: &'static str,
    roles: [Role; 4],
}

pub const FORMATIONS: [Formation; 4] = [
    Formation {
        name: "inner",
        korean: "안상",
        roles: [Horse, Elephant, Elephant, Horse],
    },
    Formation {
        name: "outer",
        korean: "바깥상",
        roles: [Elephant, Horse, Horse, Elephant],
    },
    Formation {
        name: "left",
        korean: "왼상",
        roles: [Elephant, Horse, Elephant, Horse],
    },
    Formation {
        name: "right",
        korean: "오른상",
        roles: [Horse, Elephant, Horse, Elephant],
    },
];

impl Formation {
    /// The number of the one that is spelt so, as `HEEH`, `마상상마` and `안상차림` spell the first.
    pub fn number_of(spelling: &str) -> Option<u8> {
        let name = spelling.strip_suffix("차림").unwrap_or(spelling);
        let is_spelt = |formation: &Formation| {
            formation.korean == name
                || name
                    .chars()
                    .map(Role::written)
                    .eq(formation.roles.map(Some))
        };
        FORMATIONS
            .iter()
            .position(is_spelt)
            .map(|number| number as u8)
    }

    pub fn letters(&self) -> String {
        self.roles.map(Role::letters).concat()
    }

    pub fn arrange(&self, board: &mut Board<Role>, side: Side) {
        for (file, role) in FILES.into_iter().zip(self.roles) {
            let cell = Cell::of(Role::GEOMETRY.seen_by(side, Square::new(file, 0)));
            board.lift(cell);
            board.put(cell, Man { side, role });
        }
    }
}
