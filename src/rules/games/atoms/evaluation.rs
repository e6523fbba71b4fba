//! What matters in Atoms: who has moves to spare, and whose atoms hang on a single contact.

use super::position::{Atoms, GEOMETRY, Move};
use super::valences::Valences;
use crate::rules::board::Square;
use crate::rules::board::bitboard::{bit, cell_of, squares, touching};
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose, yes_no};

const SIDE: Axis = Axis::whose("side");
const PHASE: Axis = Axis::words("phase", &["moving", "placing"]);

const COUNTS: FeatureBlock<2> = FeatureBlock::first(
    "atoms",
    [Axis::numbers("own", 0..=11), Axis::numbers("enemy", 0..=11)],
);
const MOVES: FeatureBlock<2> = COUNTS.then("moves", [SIDE, Axis::numbers("count", 0..=19)]);
/// The atoms that have a move.
const MOVABLE: FeatureBlock<2> = MOVES.then("movable", [SIDE, Axis::numbers("count", 0..=9)]);
/// An atom by its neighbours. A dependant is an enemy that touches no other atom of this side.
const ATOM: FeatureBlock<5> = MOVABLE.then(
    "atom",
    [
        SIDE,
        Axis::numbers("enemies", 1..=4),
        Axis::numbers("friends", 0..=2),
        Axis::numbers("dependants", 0..=2),
        Axis::numbers("moves", 0..=2),
    ],
);
/// An atom by its distance from the edge.
const EDGE: FeatureBlock<3> = ATOM.then(
    "edge",
    [
        SIDE,
        Axis::numbers("distance", 0..=2),
        Axis::yes_no("movable"),
    ],
);
/// While placing: on how many squares the next atom may go.
const DROPS: FeatureBlock<2> = EDGE.then(
    "drops",
    [
        Axis::numbers("placed", 0..=21),
        Axis::numbers("squares", 0..=5),
    ],
);
/// While placing: an atom by its neighbours, and the squares beside it where the next may go.
const PLACED: FeatureBlock<5> = DROPS.then(
    "placed",
    [
        Axis::numbers("stage", 0..=3),
        SIDE,
        Axis::numbers("enemies", 0..=3),
        Axis::numbers("friends", 0..=3),
        Axis::numbers("drops", 0..=2),
    ],
);

/// The atoms that do not decay as things stand.
const LASTING: FeatureBlock<3> =
    PLACED.then("lasting", [PHASE, SIDE, Axis::numbers("count", 0..=11)]);
/// An atom by what its moves are good for. A move is safe if the atom still touches an enemy.
const MOVER: FeatureBlock<7> = LASTING.then(
    "mover",
    [
        PHASE,
        SIDE,
        Axis::numbers("valence", 1..=4),
        Axis::numbers("dependants", 0..=2),
        Axis::yes_no("dependent"),
        Axis::numbers("safe-moves", 0..=3),
        Axis::yes_no("fatal-moves"),
    ],
);
const SAFE_MOVES: FeatureBlock<3> =
    MOVER.then("safe-moves", [PHASE, SIDE, Axis::numbers("count", 0..=23)]);

/// From so many drops on, the position is also judged as if the placing were over.
const DROPS_BEFORE_LOOKING_AHEAD: u8 = 14;
/// Placing is judged in stages of four drops, counted from the sixth.
const DROPS_BEFORE_STAGES: u8 = 6;
const DROPS_A_STAGE: u8 = 4;

/// Cheaper than a full count on processors that are not known to have an instruction for it.
#[inline(always)]
fn count_up_to_three(set: u64) -> u32 {
    let without_lowest = |set: u64| set & set.wrapping_sub(1);
    let past_one = without_lowest(set);
    let past_two = without_lowest(past_one);
    (set.min(1) + past_one.min(1) + past_two.min(1)) as u32
}

#[inline]
fn distance_from_edge(square: Square) -> u8 {
    let last = GEOMETRY.last_square();
    let files = square.file.min(last.file - square.file);
    let ranks = square.rank.min(last.rank - square.rank);
    files.min(ranks)
}

impl Atoms {
    #[inline(always)]
    fn placing_features(&self, valences: &Valences, feature: &mut impl FnMut(usize, i32)) {
        let drops = valences.exactly(1) & !self.occupied();
        feature(DROPS.at([self.placed.into(), drops.count_ones()]), 1);
        let stage = self.placed.saturating_sub(DROPS_BEFORE_STAGES) / DROPS_A_STAGE;
        for whose in Whose::BOTH {
            let side = whose.side(self.turn);
            for square in squares(self.atoms[side]) {
                let around = touching(bit(square));
                let enemies = count_up_to_three(around & self.atoms[!side]);
                let friends = count_up_to_three(around & self.atoms[side]);
                let drops = count_up_to_three(around & drops);
                let places = [stage.into(), whose.place(), enemies, friends, drops];
                feature(PLACED.at(places), 1);
            }
        }
    }

    #[inline(always)]
    fn moving_features(
        &self,
        whose: Whose,
        is_placing: bool,
        valences: &Valences,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let side = whose.side(self.turn);
        let all_dependants = self.atoms[!side] & Valences::of(self.atoms[side]).exactly(1);
        let mut all_moves = 0;
        let mut movable = 0;
        let mut all_safe_moves = 0;
        let phase = yes_no(is_placing);
        let beside_enemies = touching(self.atoms[!side]);
        let dependent = Valences::of(self.atoms[!side]).exactly(1);
        for square in squares(self.atoms[side]) {
            let mobility = self.mobility(square, valences);
            let moves = mobility.count();
            all_moves += moves;
            movable += moves.min(1);

            let around = touching(bit(square));
            // An atom that touches no enemy has decayed, so the axis starts at one.
            let enemies = count_up_to_three(around & self.atoms[!side]).saturating_sub(1);
            let friends = count_up_to_three(around & self.atoms[side]);
            let dependants = count_up_to_three(around & all_dependants);
            let safe_moves = (mobility.targets & beside_enemies).count_ones();
            all_safe_moves += safe_moves;
            let is_dependent = yes_no(dependent & bit(square) != 0);
            let has_fatal_moves = yes_no(moves > safe_moves);
            feature(
                MOVER.at([
                    phase,
                    whose.place(),
                    enemies + friends,
                    dependants,
                    is_dependent,
                    safe_moves,
                    has_fatal_moves,
                ]),
                1,
            );
            if is_placing {
                continue;
            }
            let places = [whose.place(), enemies, friends, dependants, moves];
            feature(ATOM.at(places), 1);
            let distance = distance_from_edge(square).into();
            feature(EDGE.at([whose.place(), distance, yes_no(moves > 0)]), 1);
        }
        feature(
            LASTING.at([phase, whose.place(), self.atoms[side].count_ones()]),
            1,
        );
        feature(SAFE_MOVES.at([phase, whose.place(), all_safe_moves]), 1);
        if is_placing {
            return;
        }
        feature(MOVES.at([whose.place(), all_moves]), 1);
        feature(MOVABLE.at([whose.place(), movable]), 1);
    }
}

impl Evaluation for Atoms {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        COUNTS.add_names(&mut names);
        MOVES.add_names(&mut names);
        MOVABLE.add_names(&mut names);
        ATOM.add_names(&mut names);
        EDGE.add_names(&mut names);
        DROPS.add_names(&mut names);
        PLACED.add_names(&mut names);
        LASTING.add_names(&mut names);
        MOVER.add_names(&mut names);
        SAFE_MOVES.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let valences = Valences::of(self.occupied());
        if self.is_placing() {
            self.placing_features(&valences, &mut feature);
            if self.placed >= DROPS_BEFORE_LOOKING_AHEAD {
                let decayed = self.after_decay();
                let valences = Valences::of(decayed.occupied());
                for whose in Whose::BOTH {
                    decayed.moving_features(whose, true, &valences, &mut feature);
                }
            }
            return;
        }
        let own = self.atoms[self.turn].count_ones();
        let enemy = self.atoms[!self.turn].count_ones();
        feature(COUNTS.at([own, enemy]), 1);
        for whose in Whose::BOTH {
            self.moving_features(whose, false, &valences, &mut feature);
        }
    }

    /// The gain is the enemies that would decay, less the mover's atom if it would go too.
    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let (from, to) = match legal {
            Move::Drop(to) => return OrderingHint::new(cell_of(to), cell_of(to), 0),
            Move::Step(from, to) => (from, to),
            Move::Remove(from) => (from, from),
        };
        let landed = if from == to { 0 } else { bit(to) };
        let friends = (self.atoms[self.turn] ^ bit(from)) | landed;
        let enemies = self.atoms[!self.turn];
        let mut gain = count_up_to_three(enemies & !touching(friends)) as i16;
        if landed & touching(enemies) == 0 {
            gain -= 1;
        }
        OrderingHint::new(cell_of(from), cell_of(to), gain)
    }
}
