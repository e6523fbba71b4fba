use super::*;
use crate::pairing::knockout::{Slot, bracket, champion, games_due, rounds, standings};

/// Each game due, as its round, White and Black.
fn due(results: &Results) -> Vec<(u32, [usize; 2])> {
    let games = games_due(results).into_iter();
    games
        .map(|game| (game.round, numbers(game.players)))
        .collect()
}

fn places(results: &Results) -> Vec<(usize, usize)> {
    let ranks = standings(results).into_iter();
    ranks.map(|rank| (rank.seed.0, rank.place)).collect()
}

#[test]
fn the_top_seeds_are_kept_apart() {
    let first_round = [(1, [0, 7]), (1, [3, 4]), (1, [1, 6]), (1, [2, 5])];
    assert_eq!(due(&results_of(8, &[])), first_round);
}

#[test]
fn the_top_seeds_get_the_byes() {
    assert_eq!(due(&results_of(6, &[])), [(1, [3, 4]), (1, [2, 5])]);
}

#[test]
fn the_smallest_fields_need_no_game() {
    assert_eq!([0, 1, 2, 3, 4, 5, 256].map(rounds), [0, 0, 1, 2, 2, 3, 8]);
    for (entrants, winner) in [(0, None), (1, Some(Seed(0)))] {
        let results = results_of(entrants, &[]);
        assert_eq!(due(&results), []);
        assert_eq!(champion(&results), winner);
    }
}

#[test]
fn a_draw_is_replayed_at_once_with_the_colours_swapped() {
    let mut results = results_of(4, &[(1, 0, 3, DRAWN), (1, 1, 2, DRAWN)]);
    results.pairings[1].result = None;
    assert_eq!(due(&results), [(1, [3, 0])]);
}

#[test]
fn the_higher_seed_goes_through_when_the_replay_decides_nothing() {
    let results = results_of(2, &[(1, 0, 1, GameResult::Void), (1, 1, 0, DRAWN)]);
    let the_final = bracket(&results)[0][0];
    assert_eq!(the_final.half_points, [1, 1]);
    assert_eq!(the_final.games, 2);
    assert_eq!(champion(&results), Some(Seed(0)));
}

#[test]
fn a_round_waits_for_the_whole_of_the_last() {
    // Seeds 1 and 2 have byes into the same match.
    let mut results = results_of(5, &[(1, 3, 4, DRAWN)]);
    results.pairings[0].result = None;
    assert_eq!(due(&results), []);
    results.pairings[0].result = Some(BLACK_WINS);
    assert_eq!(due(&results), [(2, [4, 0]), (2, [1, 2])]);
}

#[test]
fn white_goes_to_whoever_has_had_it_less() {
    let results = results_of(4, &[(1, 0, 3, WHITE_WINS), (1, 1, 2, BLACK_WINS)]);
    assert_eq!(due(&results), [(2, [2, 0])]);
}

#[test]
fn a_withdrawal_gives_a_walkover_and_leaves_results_standing() {
    let mut results = results_of(4, &[(1, 0, 3, WHITE_WINS), (1, 1, 2, WHITE_WINS)]);
    results.withdrawn.insert(Seed(0));
    assert_eq!(due(&results), []);
    assert_eq!(places(&results), [(1, 1), (0, 2), (2, 3), (3, 3)]);
}

#[test]
fn a_later_withdrawal_does_not_undo_a_walkover() {
    let mut results = results_of(4, &[(1, 1, 2, WHITE_WINS), (2, 0, 1, BLACK_WINS)]);
    results.withdrawn.insert(Seed(3));
    let before = bracket(&results);
    results.withdrawn.insert(Seed(0));
    assert_eq!(bracket(&results), before);
}

#[test]
fn a_double_forfeit_gives_the_next_opponent_a_walkover() {
    let results = results_of(4, &[(1, 0, 3, BOTH_FORFEIT), (1, 1, 2, BLACK_WINS)]);
    assert_eq!(
        bracket(&results)[1][0].slots,
        [Slot::Nobody, Slot::Player(Seed(2))]
    );
    assert_eq!(champion(&results), Some(Seed(2)));
}

#[test]
fn nobody_is_first_when_both_forfeit_the_final() {
    let results = results_of(2, &[(1, 0, 1, BOTH_FORFEIT)]);
    assert_eq!(champion(&results), None);
    assert_eq!(places(&results), [(0, 2), (1, 2)]);
}

/// Finishes games one at a time in any order, with withdrawals between them.
fn random_knockout(rng: &mut Rng) -> Results {
    let mut results = results_of(rng.usize(2..=20), &[]);
    loop {
        if rng.u8(..8) == 0 {
            results
                .withdrawn
                .insert(Seed(rng.usize(..results.entrants)));
        }
        for game in games_due(&results) {
            assert!(
                game.players
                    .0
                    .iter()
                    .all(|seed| !results.withdrawn.contains(seed))
            );
            results.pairings.push(game);
        }
        assert!(results.pairings.len() <= 2 * (results.entrants - 1));
        let running = results
            .pairings
            .iter_mut()
            .filter(|game| game.result.is_none());
        let Some(game) = rng.choice(running.collect::<Vec<_>>()) else {
            return results;
        };
        game.result = Some(random_result(rng));
    }
}

#[test]
fn every_knockout_ends_with_every_game_in_its_bracket() {
    for seed in 0..200 {
        let results = random_knockout(&mut Rng::with_seed(seed));
        let matches = bracket(&results).concat();
        assert!(
            matches.iter().all(|tie| tie.winner != Slot::Undecided),
            "seed {seed}"
        );
        let games: usize = matches.iter().map(|tie| tie.games).sum();
        assert_eq!(games, results.pairings.len(), "seed {seed}");

        let first = standings(&results)
            .into_iter()
            .filter(|rank| rank.place == 1);
        assert!(
            first.map(|rank| rank.seed).eq(champion(&results)),
            "seed {seed}"
        );
    }
}
