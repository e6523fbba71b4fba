use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::*;
use crate::pairing::swiss::{pair_next_round, standings};

struct Event {
    planned_rounds: u32,
    /// Each round, with the results that it was paired from.
    rounds: Vec<(Results, Round)>,
    results: Results,
}

static EVENTS: LazyLock<Vec<Event>> = LazyLock::new(|| (0..80).map(random_event).collect());

fn random_event(seed: u64) -> Event {
    let mut rng = Rng::with_seed(seed);
    let planned_rounds = rng.u32(3..=10);
    let mut results = results_of(rng.usize(2..=22), &[]);
    let mut rounds = Vec::new();
    for number in 1..=planned_rounds {
        let Some(round) = pair_next_round(&results, planned_rounds) else {
            break;
        };
        let before = results.clone();
        play_round(&mut results, number, &round, &mut rng);
        rounds.push((before, round));
        if rng.u8(..5) == 0 {
            results
                .withdrawn
                .insert(Seed(rng.usize(..results.entrants)));
        }
    }
    Event {
        planned_rounds,
        rounds,
        results,
    }
}

fn every_round() -> impl Iterator<Item = &'static (Results, Round)> {
    EVENTS.iter().flat_map(|event| &event.rounds)
}

fn is_played(game: &Pairing) -> bool {
    matches!(game.result, Some(GameResult::Won(_) | GameResult::Drawn))
}

fn next_pairs(results: &Results, planned_rounds: u32) -> Vec<[usize; 2]> {
    let round = pair_next_round(results, planned_rounds).unwrap();
    round.pairs.into_iter().map(numbers).collect()
}

#[test]
fn everyone_still_in_is_paired_once_or_has_the_bye() {
    for (results, round) in every_round() {
        let paired = round.pairs.iter().flat_map(|players| players.0);
        let mut seeds: Vec<Seed> = paired.chain(round.bye).collect();
        seeds.sort_unstable();
        let still_in = results
            .seeds()
            .filter(|seed| !results.withdrawn.contains(seed));
        assert!(still_in.eq(seeds), "{results:?}");
    }
}

#[test]
fn no_pair_meets_twice() {
    for event in &*EVENTS {
        let mut met = BTreeSet::new();
        for game in &event.results.pairings {
            let pair = BTreeSet::from(game.players.0);
            assert!(!met.contains(&pair), "{:?}", event.results);
            if !matches!(game.result, Some(GameResult::Forfeited { .. })) {
                met.insert(pair);
            }
        }
    }
}

#[test]
fn nobody_has_the_bye_after_a_bye_or_a_win_by_forfeit() {
    for (results, round) in every_round() {
        let Some(seed) = round.bye else { continue };
        assert!(
            results.byes.iter().all(|bye| bye.seed != seed),
            "{results:?}"
        );
        let mut unplayed = results.pairings.iter().filter(|game| !is_played(game));
        assert!(
            unplayed.all(|game| game.half_points(seed) == 0),
            "{results:?}"
        );
    }
}

#[test]
fn colours_stay_fair_before_the_final_round() {
    for event in &*EVENTS {
        for seed in event.results.seeds() {
            let games = event.results.games_of(seed);
            let counted =
                games.filter(|(game, _)| is_played(game) && game.round < event.planned_rounds);
            let mut colours = Vec::new();
            let mut difference: i32 = 0;
            for (_, side) in counted {
                assert!(!colours.ends_with(&[side, side]), "{:?}", event.results);
                colours.push(side);
                difference += side.pick(1, -1);
                assert!(difference.abs() <= 2, "{:?}", event.results);
            }
        }
    }
}

#[test]
fn a_large_enough_field_plays_every_round() {
    for event in &*EVENTS {
        let still_in = event.results.entrants - event.results.withdrawn.len();
        if still_in >= 2 * event.planned_rounds as usize {
            assert_eq!(event.rounds.len(), event.planned_rounds as usize);
        }
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_in_the_first_round() {
    let results = results_of(7, &[]);
    assert_eq!(next_pairs(&results, 3), [[0, 3], [4, 1], [2, 5]]);
    assert_eq!(pair_next_round(&results, 3).unwrap().bye, Some(Seed(6)));
}

#[test]
fn a_large_bracket_keeps_its_order() {
    let board = |top| {
        if top % 2 == 0 {
            [top, top + 20]
        } else {
            [top + 20, top]
        }
    };
    let boards: Vec<[usize; 2]> = (0..20).map(board).collect();
    assert_eq!(next_pairs(&results_of(40, &[]), 5), boards);
}

#[test]
fn a_transposition_lets_everyone_alternate() {
    let games = [
        (1, 0, 4, WHITE_WINS),
        (1, 5, 1, BLACK_WINS),
        (1, 2, 6, WHITE_WINS),
        (1, 7, 3, BLACK_WINS),
    ];
    assert_eq!(
        next_pairs(&results_of(8, &games), 3),
        [[3, 0], [1, 2], [4, 7], [6, 5]]
    );
}

#[test]
fn an_exchange_is_made_when_no_transposition_will_do() {
    // All are level, and seed 0 has met both players of S2.
    let games = [
        (1, 0, 2, DRAWN),
        (1, 3, 1, DRAWN),
        (2, 3, 0, DRAWN),
        (2, 1, 2, DRAWN),
    ];
    assert_eq!(next_pairs(&results_of(4, &games), 5), [[0, 1], [2, 3]]);
}

#[test]
fn an_exchange_can_reach_the_top_of_a_large_bracket() {
    // All 41 are level, and only the top five may have the bye.
    let games = [0, 1, 2, 3, 4].map(|winner| (1, winner, 41 + winner, WHITE_WINS));
    let mut results = results_of(46, &games);
    results.withdrawn = (41..46).map(Seed).collect();
    results.byes = (5..41)
        .map(Seed)
        .map(|seed| Bye { round: 1, seed })
        .collect();
    assert_eq!(pair_next_round(&results, 5).unwrap().bye, Some(Seed(4)));
}

#[test]
fn the_leaders_are_split_when_the_rest_have_met() {
    let games = [
        (1, 0, 2, WHITE_WINS),
        (1, 5, 1, BLACK_WINS),
        (1, 3, 4, DRAWN),
    ];
    let mut results = results_of(6, &games);
    results.withdrawn = [Seed(2), Seed(5)].into();
    assert_eq!(next_pairs(&results, 5), [[4, 0], [1, 3]]);
}

#[test]
fn a_forfeit_can_be_paired_again_but_not_a_void_game() {
    let forfeited = results_of(2, &[(1, 0, 1, BLACK_FORFEITS)]);
    assert_eq!(next_pairs(&forfeited, 2), [[0, 1]]);
    let void = results_of(2, &[(1, 0, 1, GameResult::Void)]);
    assert_eq!(pair_next_round(&void, 2), None);
}

#[test]
fn there_is_no_round_without_a_game_or_beyond_the_limits() {
    for entrants in [0, 1, 257] {
        assert_eq!(pair_next_round(&results_of(entrants, &[]), 3), None);
    }
    let fifteen_rounds = results_of(4, &[(15, 0, 1, DRAWN)]);
    assert_eq!(pair_next_round(&fifteen_rounds, 16), None);
}

#[test]
fn buchholz_makes_up_for_unplayed_rounds() {
    let games = [
        (1, 0, 2, WHITE_WINS),
        (1, 3, 1, BLACK_FORFEITS),
        (2, 4, 0, BLACK_WINS),
        (2, 1, 3, DRAWN),
    ];
    let mut results = results_of(5, &games);
    results.byes.push(Bye {
        round: 1,
        seed: Seed(4),
    });
    results.withdrawn.insert(Seed(2));
    let expected = [
        // Seed 2 counts as having drawn since leaving.
        (0, 1, 2.0, 0.5 + 1.0),
        // A forfeit counts the lesser of the two players' scores.
        (3, 2, 1.5, 0.5 + 0.5),
        // A bye counts the player's own score, up to a draw for every round.
        (4, 3, 1.0, 1.0 + 2.0),
        (1, 4, 0.5, 0.5 + 1.5),
        (2, 5, 0.0, 2.0 + 0.0),
    ];
    assert_eq!(rows(&standings(&results)), expected);
}

#[test]
fn a_game_being_played_gives_no_points_yet() {
    let games = [
        (1, 0, 2, WHITE_WINS),
        (1, 3, 1, DRAWN),
        (2, 1, 0, DRAWN),
        (2, 2, 3, BLACK_WINS),
    ];
    let mut results = results_of(4, &games);
    results.pairings[2].result = None;
    let expected = [
        (3, 1, 1.5, 0.5),
        (0, 2, 1.0, 0.5),
        (1, 3, 0.5, 2.5),
        (2, 4, 0.0, 2.5),
    ];
    assert_eq!(rows(&standings(&results)), expected);
}
