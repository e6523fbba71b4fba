//! The routes of a capture. Among flying kings one piece can have tens of thousands, most of which meet again.

use std::collections::HashSet;

use arrayvec::ArrayVec;
use foldhash::fast::FixedState;
use smallvec::SmallVec;

use super::cells::{DIRECTIONS, forward, step};
use super::{Draughts, Move, Route};
use crate::rules::bitboard::indices;

/// Shorter routes are too few to be worth remembering.
const SHORTEST_REMEMBERED: usize = 5;

/// The states that routes have come to: a square, and the pieces taken on the way to it.
#[derive(Default)]
struct Reached(HashSet<(u8, u64), FixedState>);

impl Reached {
    fn is_new(&mut self, route: &Route, captured: u64) -> bool {
        route.len() < SHORTEST_REMEMBERED || self.0.insert((route[route.len() - 1], captured))
    }
}

impl Draughts {
    /// Gives each victim and landing square for a piece that began on `from`. Captured pieces stay where they are until the
    /// move ends, so they block the way and are never jumped twice.
    #[inline]
    fn each_jump(&self, from: u8, at: u8, captured: u64, mut visit: impl FnMut(u64, u8)) {
        let empty = self.empty() | 1 << from;
        let flies = self.flies(from);
        let directions = if self.captures_backwards() >> from & 1 == 1 {
            &DIRECTIONS
        } else {
            forward(self.turn)
        };
        for &direction in directions {
            let mut victim = step(1 << at, direction);
            while flies && victim & empty != 0 {
                victim = step(victim, direction);
            }
            let mut landing = step(victim & self.held[!self.turn] & !captured, direction) & empty;
            while landing != 0 {
                visit(victim, landing.trailing_zeros() as u8);
                landing = if flies {
                    step(landing, direction) & empty
                } else {
                    0
                };
            }
        }
    }

    /// Follows each way on from the end of `route` that `is_wanted`, and gives those that can go no further.
    fn each_route(
        &self,
        route: &mut Route,
        captured: u64,
        is_wanted: &mut impl FnMut(&Route, u64) -> bool,
        visit: &mut impl FnMut(Move, &Route),
    ) {
        let (from, to) = (route[0], route[route.len() - 1]);
        let mut goes_on = false;
        self.each_jump(from, to, captured, |victim, landing| {
            goes_on = true;
            route.push(landing);
            if is_wanted(route, captured | victim) {
                self.each_route(route, captured | victim, is_wanted, visit);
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
        self.each_route(
            &mut Route::from_iter([from]),
            0,
            &mut |route, taken| reached.is_new(route, taken),
            visit,
        );
    }

    /// Every route of one piece, before the majority rule, each with its capture.
    pub(super) fn routes(&self, from: u8) -> Vec<(Move, Route)> {
        let mut routes = Vec::new();
        let mut keep = |capture, route: &Route| routes.push((capture, route.clone()));
        self.each_route(
            &mut Route::from_iter([from]),
            0,
            &mut |_, _| true,
            &mut keep,
        );
        routes
    }

    /// The capture that takes exactly this route.
    pub(super) fn capture_along(&self, given: &[u8]) -> Option<Move> {
        let mut found = None;
        let mut keep = |capture, route: &Route| {
            if route[..] == *given {
                found = Some(capture);
            }
        };
        self.each_route(
            &mut Route::from_iter([given[0]]),
            0,
            &mut |route, _| given.starts_with(route),
            &mut keep,
        );
        found
    }

    /// Of a legal move's routes, the one whose squares sort first.
    pub(super) fn first_route(&self, legal: Move) -> Route {
        let mut route = Route::from_iter([legal.from]);
        if legal.captured == 0 || !self.complete(&mut route, 0, legal, &mut Reached::default()) {
            route.push(legal.to);
        }
        route
    }

    /// Extends `route` to make the whole of `goal`, or leaves it as it was.
    fn complete(
        &self,
        route: &mut Route,
        captured: u64,
        goal: Move,
        reached: &mut Reached,
    ) -> bool {
        let at = route[route.len() - 1];
        if captured == goal.captured {
            return at == goal.to;
        }
        // A square has at most 17 others on its diagonals.
        let mut jumps = ArrayVec::<_, 17>::new();
        self.each_jump(goal.from, at, captured, |victim, landing| {
            if victim & goal.captured != 0 {
                jumps.push((victim, landing));
            }
        });
        jumps.sort_by_key(|&(_, landing)| self.variant.order(landing));
        for (victim, landing) in jumps {
            route.push(landing);
            if reached.is_new(route, captured | victim)
                && self.complete(route, captured | victim, goal, reached)
            {
                return true;
            }
            route.pop();
        }
        false
    }

    /// The legal captures of these pieces.
    pub(super) fn captures(&self, capturers: u64) -> SmallVec<[Move; 8]> {
        let mut found = SmallVec::new();
        let mut most = 0;
        for from in indices(capturers) {
            self.each_capture(from, &mut |capture, route| {
                let length = if self.variant.is_continental {
                    route.len()
                } else {
                    0
                };
                if length > most {
                    found.clear();
                    most = length;
                }
                if length == most && !found.contains(&capture) {
                    found.push(capture);
                }
            });
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rules::draughts::POLISH;
    use crate::rules::position::Position;

    /// Found by annealing towards the most routes.
    const THICKET: &str = "W:WK3,K6,K12,K14,K34,K37,K50:BK1,K7,K8,K9,K10,K17,K20,K21,K23,K26,K30,K31,K39,K40,K41,K42,K43,K48";

    #[test]
    fn a_thicket_of_routes_gives_the_same_captures_from_a_small_part_of_them() {
        let position = Draughts::new(POLISH).parse(THICKET).unwrap();
        let spelling = |route: &Route| {
            route
                .iter()
                .map(|&cell| POLISH.order(cell))
                .collect::<Vec<_>>()
        };
        let (mut all, mut followed) = (0, 0);
        for from in indices(position.capturers()) {
            let mut routes = position.routes(from);
            all += routes.len();
            routes.sort_by_key(|(_, route)| std::cmp::Reverse(spelling(route)));
            let first: BTreeMap<_, _> = routes
                .iter()
                .map(|(found, route)| ((found.to, found.captured), route))
                .collect();
            let mut met = BTreeMap::new();
            position.each_capture(from, &mut |capture, route| {
                followed += 1;
                assert_eq!(position.capture_along(route), Some(capture));
                met.insert(
                    (capture.to, capture.captured),
                    position.first_route(capture),
                );
            });
            assert!(
                met.iter()
                    .eq(first.iter().map(|(capture, route)| (capture, *route)))
            );
        }
        assert!(all > 10_000 && followed < 1_000, "{followed} of {all}");
    }
}
