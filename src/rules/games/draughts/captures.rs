//! Captures and their routes. Among flying kings one piece can have tens of thousands, most of
//! which meet again.

use std::collections::HashSet;

use arrayvec::ArrayVec;
use foldhash::fast::FixedState;
use smallvec::SmallVec;

use super::cells::{DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, step};
use super::setup::{Draughts, Move};
use crate::rules::board::Side;
use crate::rules::board::bitboard::{has, indices};

/// Shorter routes are too few to be worth remembering.
const SHORTEST_REMEMBERED: usize = 5;
/// The start, and a landing for each of the enemy's twenty pieces.
const LONGEST_ROUTE: usize = 21;
/// The most squares that share a diagonal with one square.
const MOST_LANDINGS: usize = 17;

/// The cell that a move starts from, and each that it lands on.
pub type Route = ArrayVec<u8, LONGEST_ROUTE>;

#[inline]
fn end_of(route: &Route) -> u8 {
    route[route.len() - 1]
}

#[derive(Clone, Copy)]
struct Jump {
    /// As a set of one cell.
    victim: u64,
    landing: u8,
}

/// A piece in the middle of a capture, and what lies around it, as sets of cells.
struct Jumper {
    at: u64,
    flies: bool,
    empty: u64,
    enemies: u64,
}

impl Jumper {
    #[inline(always)]
    fn each_jump_towards(&self, direction: i8, visit: &mut impl FnMut(Jump)) {
        let mut victim = step(self.at, direction);
        while self.flies && victim & self.empty != 0 {
            victim = step(victim, direction);
        }
        let mut beyond = step(victim & self.enemies, direction) & self.empty;
        while beyond != 0 {
            let landing = beyond.trailing_zeros() as u8;
            visit(Jump { victim, landing });
            if !self.flies {
                break;
            }
            beyond = step(beyond, direction) & self.empty;
        }
    }
}

/// The states that routes have come to: a cell, and the pieces taken on the way to it.
#[derive(Default)]
struct Reached(HashSet<(u8, u64), FixedState>);

impl Reached {
    /// Notes the route's state, and says whether no other had come to it.
    #[inline(always)]
    fn insert(&mut self, route: &Route, captured: u64) -> bool {
        route.len() < SHORTEST_REMEMBERED || self.0.insert((end_of(route), captured))
    }
}

impl Draughts {
    /// The pieces of the side to move that can capture.
    #[inline(always)]
    pub(super) fn capturers(&self) -> u64 {
        // Written out, so that each direction compiles to shifts by a constant.
        self.capturers_towards(UP_LEFT)
            | self.capturers_towards(UP_RIGHT)
            | self.capturers_towards(DOWN_RIGHT)
            | self.capturers_towards(DOWN_LEFT)
    }

    #[inline(always)]
    fn capturers_towards(&self, direction: i8) -> u64 {
        let own = self.held[self.turn];
        let empty = self.empty();
        let flying = own & self.flying();
        let is_forward = (direction > 0) == (self.turn == Side::White);
        let able = if is_forward {
            own
        } else {
            own & self.capturing_backwards()
        };
        // Works back from each empty landing, over an enemy, to where a capturer would stand.
        let victims = step(empty, -direction) & self.held[!self.turn];
        let mut starts = step(victims, -direction);
        let mut found = starts & able;
        while flying != 0 && starts & empty != 0 {
            starts = step(starts & empty, -direction);
            found |= starts & flying;
        }
        found
    }

    /// The legal captures of these pieces.
    #[inline(always)]
    pub(super) fn captures(&self, capturers: u64) -> SmallVec<[Move; 8]> {
        let mut found = SmallVec::new();
        let mut longest = 0;
        for from in indices(capturers) {
            self.each_capture(from, &mut |capture, route| {
                // Without the majority rule, all captures count as equally long.
                let length = if self.variant.is_continental {
                    route.len()
                } else {
                    0
                };
                if length > longest {
                    found.clear();
                    longest = length;
                }
                if length == longest && !found.contains(&capture) {
                    found.push(capture);
                }
            });
        }
        found
    }

    /// Gives each jump from `at` of a piece that began on `from`.
    ///
    /// Captured pieces stay where they are until the move ends, so they block the way and are never
    /// jumped twice.
    #[inline(always)]
    fn each_jump(&self, from: u8, at: u8, captured: u64, mut visit: impl FnMut(Jump)) {
        let jumper = Jumper {
            at: 1 << at,
            flies: has(self.flying(), from),
            empty: self.empty() | (1 << from),
            enemies: self.held[!self.turn] & !captured,
        };
        let goes_backwards = has(self.capturing_backwards(), from);
        // Written out, so that each direction compiles to shifts by a constant.
        if goes_backwards || self.turn == Side::White {
            jumper.each_jump_towards(UP_LEFT, &mut visit);
            jumper.each_jump_towards(UP_RIGHT, &mut visit);
        }
        if goes_backwards || self.turn == Side::Black {
            jumper.each_jump_towards(DOWN_RIGHT, &mut visit);
            jumper.each_jump_towards(DOWN_LEFT, &mut visit);
        }
    }

    /// Follows each way on from the end of `route` that `is_wanted`, and gives those that can go no
    /// further.
    fn each_route(
        &self,
        route: &mut Route,
        captured: u64,
        is_wanted: &mut impl FnMut(&Route, u64) -> bool,
        visit: &mut impl FnMut(Move, &Route),
    ) {
        let from = route[0];
        let to = end_of(route);
        let mut goes_on = false;
        self.each_jump(from, to, captured, |jump| {
            goes_on = true;
            let captured = captured | jump.victim;
            route.push(jump.landing);
            if is_wanted(route, captured) {
                self.each_route(route, captured, is_wanted, visit);
            }
            route.pop();
        });
        if !goes_on && captured != 0 {
            visit(Move { from, to, captured }, route);
        }
    }

    /// Gives every capture of one piece, before the majority rule, by at least one of its routes.
    fn each_capture(&self, from: u8, visit: &mut impl FnMut(Move, &Route)) {
        let mut reached = Reached::default();
        let mut is_new = |route: &Route, captured| reached.insert(route, captured);
        self.each_route(&mut Route::from_iter([from]), 0, &mut is_new, visit);
    }

    /// Every route of one piece, before the majority rule, each with its capture.
    pub(super) fn routes(&self, from: u8) -> Vec<(Move, Route)> {
        let mut routes = Vec::new();
        let mut keep = |capture, route: &Route| routes.push((capture, route.clone()));
        let mut start = Route::from_iter([from]);
        self.each_route(&mut start, 0, &mut |_, _| true, &mut keep);
        routes
    }

    /// The capture that takes exactly this route.
    pub(super) fn capture_along(&self, given: &[u8]) -> Option<Move> {
        let mut found = None;
        let mut follows = |route: &Route, _| given.starts_with(route);
        let mut keep = |capture, route: &Route| {
            if route[..] == *given {
                found = Some(capture);
            }
        };
        let mut start = Route::from_iter([given[0]]);
        self.each_route(&mut start, 0, &mut follows, &mut keep);
        found
    }

    /// Of a legal move's routes, the one whose squares sort first.
    pub(super) fn first_route(&self, legal: Move) -> Route {
        let mut route = Route::from_iter([legal.from]);
        if legal.is_capture() && self.complete(&mut route, 0, legal, &mut Reached::default()) {
            return route;
        }
        route.push(legal.to);
        route
    }

    /// Extends `route` to make the whole of `goal`, or leaves it as it was and returns false.
    fn complete(
        &self,
        route: &mut Route,
        captured: u64,
        goal: Move,
        reached: &mut Reached,
    ) -> bool {
        let at = end_of(route);
        if captured == goal.captured {
            return at == goal.to;
        }
        let mut jumps = ArrayVec::<Jump, MOST_LANDINGS>::new();
        self.each_jump(goal.from, at, captured, |jump| {
            if jump.victim & goal.captured != 0 {
                jumps.push(jump);
            }
        });
        jumps.sort_by_key(|jump| self.variant.order(jump.landing));
        for jump in jumps {
            let captured = captured | jump.victim;
            route.push(jump.landing);
            if reached.insert(route, captured) && self.complete(route, captured, goal, reached) {
                return true;
            }
            route.pop();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BTreeMap;

    use super::*;
    use crate::rules::games::draughts::POLISH;
    use crate::rules::notation::Notation;

    /// Found by annealing towards the most routes.
    const THICKET: &str = "W:WK3,K6,K12,K14,K34,K37,K50:BK1,K7,K8,K9,K10,K17,K20,K21,K23,K26,K30,K31,K39,K40,K41,K42,K43,K48";

    #[test]
    fn a_thicket_of_routes_gives_the_same_captures_from_a_small_part_of_them() {
        let position = Draughts::new(POLISH).parse(THICKET).unwrap();
        let spelling = |route: &Route| Vec::from_iter(route.iter().map(|&cell| POLISH.order(cell)));
        let mut all = 0;
        let mut followed = 0;
        for from in indices(position.capturers()) {
            let mut routes = position.routes(from);
            all += routes.len();
            // Of the routes of one capture, the map keeps the last.
            routes.sort_by_key(|(_, route)| Reverse(spelling(route)));
            let mut first_routes = BTreeMap::new();
            for (capture, route) in routes {
                first_routes.insert((capture.to, capture.captured), route);
            }
            let mut met = BTreeMap::new();
            position.each_capture(from, &mut |capture, route| {
                followed += 1;
                assert_eq!(position.capture_along(route), Some(capture));
                let first_route = position.first_route(capture);
                met.insert((capture.to, capture.captured), first_route);
            });
            assert!(met == first_routes);
        }
        assert!(all > 10_000 && followed < 1_000, "{followed} of {all}");
    }
}
