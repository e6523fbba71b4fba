//! What the search finds, and what it keeps to.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::network::{Accumulator, Inputs};
use super::ugi::UgiSession;
use super::*;
use crate::model::Level;
use crate::rules::{Features, Game, Kind, Side, Tree};

fn each_position(kind: Kind, mut check: impl FnMut(&dyn Game)) {
    for seed in 0..3 {
        let mut game = kind.start();
        let mut rng = Rng::with_seed(seed);
        while game.plies() < 150
            && let Some(chosen) = rng.choice(game.moves())
        {
            check(&*game);
            game.play(&chosen.notation).unwrap();
        }
    }
}

fn to_depth(depth: u32) -> Budget {
    Budget {
        depth: Some(depth),
        ..Budget::default()
    }
}

/// Of the moves that the tree has listed, those that gain something.
fn listed_gains(tree: &dyn Tree) -> BTreeSet<String> {
    let mut hints = Vec::new();
    tree.ordering_hints(&mut hints);
    let gains = (0..hints.len()).filter(|&index| hints[index].gain > 0);
    gains.map(|index| tree.notation(index)).collect()
}

#[test]
fn the_short_list_of_gains_misses_none() {
    for kind in Kind::all() {
        each_position(kind, |game| {
            let mut tree = game.tree();
            tree.expand_gains();
            let short_list = listed_gains(&*tree);
            tree.expand();
            assert_eq!(short_list, listed_gains(&*tree), "{}", game.position_text());
        });
    }
}

#[test]
fn every_feature_has_a_name() {
    for kind in Kind::all() {
        let named = kind.start().feature_names().len();
        each_position(kind, |game| {
            let mut features = Features::new();
            game.tree().list_features(&mut features);
            for feature in features {
                assert!(
                    usize::from(feature.number) < named,
                    "{}",
                    game.position_text()
                );
            }
        });
    }
}

/// One accumulator follows whole games, and the other starts afresh in each position.
#[test]
fn a_network_gives_the_same_number_move_by_move_as_from_scratch_on_any_processor() {
    let mut corrections = BTreeSet::new();
    for kind in Kind::all() {
        let engine = Engine::new(kind);
        let Some(network) = &engine.knowledge.network else {
            continue;
        };
        let mut kept = Accumulator::default();
        each_position(kind, |game| {
            let tree = game.tree();
            let mut features = Features::new();
            tree.list_features(&mut features);
            let inputs = Inputs {
                turn: tree.turn(),
                placement: tree.placement(),
                features: &features,
            };
            let correction = network.correction(&mut kept, &inputs);
            let portable = network.portable_correction(&mut Accumulator::default(), &inputs);
            assert_eq!(correction, portable, "{}", game.position_text());
            corrections.insert(correction);
        });
    }
    assert!(corrections.len() > 100);
}

#[test]
fn another_games_network_is_refused() {
    let byte = Kind::from_id("byte").unwrap();
    let read = evaluator::Knowledge::read(byte, Kind::chess().weights());
    assert!(read.is_err_and(|why| why.to_string().contains("and this game's has")));
}

#[test]
fn the_search_finds_every_short_win_that_exhaustive_search_does() {
    let mut wins = 0;
    for kind in Kind::all() {
        each_position(kind, |game| {
            if winning_moves(game, 1).is_empty() {
                return;
            }
            let report = Engine::new(kind).think(game, &to_depth(2));
            let sees_win = report.score.moves_to_end().is_some_and(|moves| moves > 0);
            assert!(sees_win, "{}", game.position_text());
            wins += 1;
        });
    }
    assert!(wins > 20);
}

#[test]
fn a_lost_side_takes_a_repetition_and_a_winning_side_does_not() {
    let kind = Kind::from_id("gounki").unwrap();
    let after = |moves: &str| {
        let moves = Vec::from_iter(moves.split(' '));
        let game = kind.replay(Some("s7/8/8/8/8/8/SSSSSS2/7S w"), &moves);
        Engine::new(kind).think(&*game.unwrap(), &Budget::nodes(3000))
    };
    let losing = after("h1-g1 a8-b8 g1-h1 b8-a8 h1-g1 a8-b8 g1-h1");
    assert_eq!(losing.line[0], "b8-a8");
    assert_eq!(losing.score, Score(0));
    assert!(after("h1-g1 a8-b8 g1-h1 b8-a8 h1-g1 a8-b8 g1-h1 b8-c8").score > Score(200));
}

fn think(id: &str, position: &str, moves: &str, depth: u32) -> SearchReport {
    let kind = Kind::from_id(id).unwrap();
    let moves: Vec<&str> = moves.split_whitespace().collect();
    Engine::new(kind).think(
        &*kind.replay(Some(position), &moves).unwrap(),
        &to_depth(depth),
    )
}

#[test]
fn a_lost_side_does_not_give_the_perpetual_check_that_would_lose() {
    let far_behind = "4k4/9/R8/9/9/7rr/9/9/9/3K5 w";
    let checks = "a8a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9 e9e10";
    let report = think("xiangqi", far_behind, checks, 1);
    assert_ne!(report.line[0], "a9a10");
}

#[test]
fn the_search_repeats_where_that_wins_on_points() {
    let ahead = "8n/5k3/9/9/9/9/9/9/3K5/R8 b";
    let round = "i10h8 a1a2 h8i10 a2a1 i10h8 a1a2 h8i10";
    let report = think("janggi", ahead, round, 2);
    assert_eq!(report.line, ["a2a1"]);
    assert_eq!(report.score.moves_to_end(), Some(1));
}

#[test]
fn the_search_passes_by_choice_where_a_second_pass_wins() {
    let report = think("janggi", "8n/5k3/9/9/9/9/9/9/3K5/R8 b", "f9f9", 3);
    assert_eq!(report.line, ["d2d2"]);
    assert_eq!(report.score.moves_to_end(), Some(1));
}

#[test]
fn the_search_mates_by_a_drop_but_not_by_a_pawns() {
    let report = think("shogi", "k8/8p/1GN6/9/9/9/9/9/4K4[LP] w", "", 2);
    assert!(report.line[0].starts_with("L@a"), "{report:?}");
    assert_eq!(report.score.moves_to_end(), Some(1));
}

#[test]
fn the_search_knows_that_a_mate_after_the_count_is_none() {
    let mate_in_two = |plies: u16| {
        let position = format!("7k/8/R7/8/8/8/8/1R2K3 w - 16 {plies} 70");
        think("makruk", &position, "", 4).score.moves_to_end()
    };
    assert_eq!(mate_in_two(13), Some(2));
    assert_eq!(mate_in_two(15), None);
}

#[test]
fn a_level_repeats_for_one_seed_and_varies_between_seeds() {
    let kind = Kind::from_id("byte").unwrap();
    let choice = |seed| {
        let budget = Level::default().budget(kind, seed);
        let report = Engine::new(kind).think(&*kind.start(), &budget);
        report.line[0].clone()
    };
    assert_eq!(choice(1), choice(1));
    assert!((2..9).any(|seed| choice(seed) != choice(1)));
}

#[test]
fn go_keeps_to_its_limits_and_always_has_a_move() {
    let kind = Kind::from_id("gounki").unwrap();
    let answer = |line: &str, stopped: bool| {
        UgiSession::new(kind).answer(line, &AtomicBool::new(stopped).into(), &mut std::io::sink())
    };
    let said = |line, stopped| answer(line, stopped).unwrap().unwrap();
    assert!(said("go depth 3", false).starts_with("info depth 3 score cp "));
    assert!(said("go level 5", false).contains(" nodes 3200 "));
    assert!(answer("go level 9", false).is_err());
    assert!(said("go nodes 900", false).contains(" nodes 900 "));
    for (line, stopped) in [
        ("go movetime 0", false),
        ("go p1time -5 p2time 9", false),
        ("go nodes 0", false),
        ("go infinite", true),
    ] {
        let said = said(line, stopped);
        let (_, best) = said.split_once("bestmove ").unwrap();
        assert!(kind.start().play(best).is_ok(), "{line}");
    }
    assert_eq!(
        answer("go depth deep", false),
        Err("depth needs a whole number".to_owned())
    );
}

/// A quick sample of the matches in `docs/engine.md`. Both players count nodes, so it always goes
/// the same way.
#[test]
fn a_middle_level_beats_random_play_in_every_game() {
    for kind in Kind::all() {
        for (seed, own) in (0..).zip(Side::BOTH) {
            let mut game = kind.start();
            let mut rng = Rng::with_seed(seed);
            let budget = Budget {
                time: None,
                ..Level::new(6).unwrap().budget(kind, seed)
            };
            while let Some(random) = rng.choice(game.moves()) {
                let notation = if game.turn() == own {
                    Engine::new(kind).think(&*game, &budget).line.remove(0)
                } else {
                    random.notation
                };
                game.play(&notation).unwrap();
            }
            let winner = game.ending().unwrap().winner;
            assert_eq!(winner, Some(own), "{kind:?} with seed {seed}");
        }
    }
}
