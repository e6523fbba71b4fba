use std::collections::BTreeSet;

use super::*;
use crate::pairing::round_robin::{LARGEST_GROUP, groups, pairs, standings};

#[test]
fn groups_are_few_even_and_in_seed_order() {
    for entrants in 0..=256 {
        let groups = groups(entrants);
        assert_eq!(groups.len(), entrants.div_ceil(LARGEST_GROUP));
        assert!(groups.iter().cloned().flatten().eq(0..entrants));
        for group in &groups {
            assert!(group.len() <= LARGEST_GROUP);
            assert!(group.len().abs_diff(groups[0].len()) <= 1);
        }
    }
}

#[test]
fn everyone_meets_their_group_once_with_balanced_colours() {
    for entrants in (0..=45).chain([256]) {
        let pairs = pairs(entrants);
        let mut opponents = vec![Vec::new(); entrants];
        let mut colour_differences = vec![0_i32; entrants];
        for [white, black] in pairs.into_iter().map(numbers) {
            opponents[white].push(black);
            opponents[black].push(white);
            colour_differences[white] += 1;
            colour_differences[black] -= 1;
        }
        for group in groups(entrants) {
            for player in group.clone() {
                let others: Vec<usize> = group.clone().filter(|&other| other != player).collect();
                opponents[player].sort_unstable();
                assert_eq!(opponents[player], others);
                assert!(colour_differences[player].abs() <= 1);
            }
        }
    }
}

#[test]
fn sonneborn_berger_favours_points_taken_from_the_strong() {
    let games = [
        (1, 0, 1, BLACK_WINS),
        (1, 2, 0, BLACK_WINS),
        (1, 0, 3, WHITE_WINS),
        (1, 1, 2, DRAWN),
        (1, 3, 1, DRAWN),
        (1, 2, 3, BLACK_FORFEITS),
    ];
    let table = &standings(&results_of(4, &games))[0];
    let expected = [
        (1, 1, 2.0, 3.0),
        (0, 2, 2.0, 2.0),
        (2, 3, 1.5, 1.5),
        (3, 4, 0.5, 1.0),
    ];
    assert_eq!(rows(table), expected);
}

#[test]
fn players_whom_nothing_separates_share_a_place() {
    let games = [
        (1, 0, 1, WHITE_WINS),
        (1, 1, 2, BLACK_WINS),
        (1, 2, 0, DRAWN),
    ];
    let table = &standings(&results_of(3, &games))[0];
    assert_eq!(
        rows(table),
        [(0, 1, 1.5, 0.75), (2, 1, 1.5, 0.75), (1, 3, 0.0, 0.0)]
    );
}

#[test]
fn each_group_has_its_own_standings_in_order() {
    let mut rng = Rng::with_seed(2);
    for entrants in 0..=35 {
        let mut results = results_of(entrants, &[]);
        let round = Round {
            pairs: pairs(entrants),
            bye: None,
        };
        play_round(&mut results, 1, &round, &mut rng);
        let tables = standings(&results);
        assert_eq!(tables.len(), groups(entrants).len());
        for (table, group) in tables.iter().zip(groups(entrants)) {
            let seeds: BTreeSet<usize> = table.iter().map(|rank| rank.seed.0).collect();
            assert!(seeds.into_iter().eq(group));
            assert_eq!(table[0].place, 1);
            assert!(table.is_sorted_by_key(|rank| (-rank.points, -rank.tie_break)));
        }
    }
}
