//! Times the pairing of the largest Swiss, for `benches/pairings.py`.

use std::error::Error;
use std::time::Instant;

use fastrand::Rng;
use serde_json::json;

use crate::model::Tournament;
use crate::pairing::{GameResult, Pairing, Results, swiss, trf};
use crate::rules::Side;

const ROUNDS: u32 = Tournament::MOST_ROUNDS;
const RESULTS: [GameResult; 3] = [
    GameResult::Won(Side::White),
    GameResult::Won(Side::Black),
    GameResult::Drawn,
];

/// Prints a line of JSON for each round: the report before it, its pairs, and the time they took.
/// With no seed every game is drawn, which keeps everyone in one large bracket.
pub fn time_rounds(seed: Option<u64>) -> Result<(), Box<dyn Error>> {
    let mut rng = seed.map(Rng::with_seed);
    let mut results = Results {
        entrants: Tournament::MOST_ENTRANTS,
        ..Results::default()
    };
    for round in 1..=ROUNDS {
        let started = Instant::now();
        let paired = swiss::pair_next_round(&results, ROUNDS).ok_or("no pairing is legal")?;
        let seconds = started.elapsed().as_secs_f64();

        let pairs = paired
            .pairs
            .iter()
            .map(|pair| pair.0.map(|seed| seed.0 + 1));
        let line =
            json!({"report": report(&results), "pairs": Vec::from_iter(pairs), "seconds": seconds});
        println!("{line}");
        for players in paired.pairs {
            let result = match &mut rng {
                Some(rng) => rng.choice(RESULTS),
                None => Some(GameResult::Drawn),
            };
            results.pairings.push(Pairing {
                round,
                players,
                result,
            });
        }
    }
    Ok(())
}

fn report(results: &Results) -> String {
    let report = trf::Report {
        name: "Benchmark",
        players: vec![("Player".to_owned(), 1500); results.entrants],
        started: "2027/01/01".to_owned(),
        ended: None,
        planned_rounds: ROUNDS,
        results,
    };
    report.write()
}
