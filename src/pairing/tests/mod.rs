//! Worked examples, and properties of tournaments with seeded random results.

mod knockout;
mod matching;
mod round_robin;
mod swiss;
mod trf;

use fastrand::Rng;

use super::{Bye, GameResult, Pairing, Rank, Results, Round, Seed};
use crate::rules::{BySide, Side};

const WHITE_WINS: GameResult = GameResult::Won(Side::White);
const BLACK_WINS: GameResult = GameResult::Won(Side::Black);
const DRAWN: GameResult = GameResult::Drawn;
const BLACK_FORFEITS: GameResult = GameResult::Forfeited {
    winner: Some(Side::White),
};
const BOTH_FORFEIT: GameResult = GameResult::Forfeited { winner: None };

/// The results of finished games, each given as its round, White, Black and result.
fn results_of(entrants: usize, games: &[(u32, usize, usize, GameResult)]) -> Results {
    let pairing = |&(round, white, black, result)| Pairing {
        round,
        players: BySide([Seed(white), Seed(black)]),
        result: Some(result),
    };
    Results {
        entrants,
        pairings: games.iter().map(pairing).collect(),
        ..Results::default()
    }
}

fn random_result(rng: &mut Rng) -> GameResult {
    let side = Side::BOTH[rng.usize(..2)];
    match rng.u8(..30) {
        0 => GameResult::Void,
        1 => BOTH_FORFEIT,
        2..=3 => GameResult::Forfeited { winner: Some(side) },
        4..=12 => DRAWN,
        _ => GameResult::Won(side),
    }
}

fn play_round(results: &mut Results, round: u32, pairing: &Round, rng: &mut Rng) {
    for &players in &pairing.pairs {
        let result = Some(random_result(rng));
        results.pairings.push(Pairing {
            round,
            players,
            result,
        });
    }
    results
        .byes
        .extend(pairing.bye.map(|seed| Bye { round, seed }));
}

fn numbers(players: BySide<Seed>) -> [usize; 2] {
    players.0.map(|seed| seed.0)
}

/// Each row as its seed, place, points and tie-break.
fn rows(ranks: &[Rank]) -> Vec<(usize, usize, f64, f64)> {
    let row = |rank: &Rank| (rank.seed.0, rank.place, rank.points, rank.tie_break);
    ranks.iter().map(row).collect()
}

#[test]
fn results_that_make_no_sense_cause_no_panic() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let mut results = results_of(rng.usize(..8), &[]);
        let any_seed = |rng: &mut Rng| Seed(rng.usize(..10).wrapping_sub(1));
        for _ in 0..rng.usize(..12) {
            let round = rng.u32(..16).wrapping_sub(1);
            let pairing = Round {
                pairs: vec![BySide::from_fn(|_| any_seed(&mut rng))],
                bye: Some(any_seed(&mut rng)),
            };
            play_round(&mut results, round, &pairing, &mut rng);
        }
        results.withdrawn.insert(any_seed(&mut rng));
        let planned_rounds = rng.u32(..16);

        super::round_robin::standings(&results);
        super::knockout::games_due(&results);
        super::knockout::standings(&results);
        super::swiss::pair_next_round(&results, planned_rounds);
        trf::report(&results, &[]).write();
    }
}
