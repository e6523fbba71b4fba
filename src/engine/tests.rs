use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::ugi::Session;
use super::*;
use crate::model::Level;
use crate::rules::{Game, Kind};

fn game(id: &str, position: &str) -> Box<dyn Game> {
    Kind::from_id(id).unwrap().start().set_up(position).unwrap()
}

fn each_position(kind: Kind, mut check: impl FnMut(&dyn Game)) {
    for seed in 0..3 {
        let (mut game, mut rng) = (kind.start(), Rng::with_seed(seed));
        while let Some(chosen) = rng.choice(game.moves()).filter(|_| game.plies() < 150) {
            check(&*game);
            game.play(&chosen.notation).unwrap();
        }
    }
}

#[test]
fn the_short_list_of_gains_misses_none() {
    for kind in Kind::all() {
        each_position(kind, |game| {
            let gains = |only: bool| {
                let (mut tree, mut hunches) = (game.tree(), Vec::new());
                let count = if only {
                    tree.expand_gains()
                } else {
                    tree.expand()
                };
                tree.hunches(&mut hunches);
                (0..count)
                    .filter(|&index| hunches[index].gain > 0)
                    .map(|index| tree.notation(index))
                    .collect::<std::collections::BTreeSet<_>>()
            };
            assert_eq!(gains(true), gains(false), "{}", game.position_text());
        });
    }
}

#[test]
fn the_search_finds_every_short_win_that_exhaustive_search_does() {
    let mut wins = 0;
    for kind in Kind::all() {
        each_position(kind, |game| {
            if !winning_moves(game, 1).is_empty() {
                let report = Engine::new(kind).think(
                    game,
                    &Budget {
                        depth: Some(2),
                        ..Budget::default()
                    },
                );
                assert!(
                    report.score.moves_to_end().is_some_and(|moves| moves > 0),
                    "{}",
                    game.position_text()
                );
                wins += 1;
            }
        });
    }
    assert!(wins > 20);
}

#[test]
fn a_lost_side_takes_a_repetition_and_a_winning_side_does_not() {
    let engine = Engine::new(Kind::from_id("gounki").unwrap());
    let after = |moves: &str| {
        let mut game = game("gounki", "s7/8/8/8/8/8/SSSSSS2/7S w");
        moves
            .split(' ')
            .for_each(|notation| game.play(notation).unwrap());
        engine.think(&*game, &Budget::nodes(3000))
    };
    let losing = after("h1-g1 a8-b8 g1-h1 b8-a8 h1-g1 a8-b8 g1-h1");
    assert_eq!((&*losing.line[0], losing.score), ("b8-a8", Score(0)));
    assert!(after("h1-g1 a8-b8 g1-h1 b8-a8 h1-g1 a8-b8 g1-h1 b8-c8").score > Score(200));
}

#[test]
fn a_level_repeats_for_one_seed_and_varies_between_seeds() {
    let kind = Kind::from_id("byte").unwrap();
    let choice = |seed| {
        Engine::new(kind)
            .think(&*kind.start(), &Level::default().budget(seed))
            .line
            .remove(0)
    };
    assert_eq!(choice(1), choice(1));
    assert!((2..9).any(|seed| choice(seed) != choice(1)));
}

#[test]
fn go_keeps_to_its_limits_and_always_has_a_move() {
    let kind = Kind::from_id("gounki").unwrap();
    let answer = |line: &str, stopped: bool| {
        Session {
            kind,
            game: kind.start(),
        }
        .answer(line, &AtomicBool::new(stopped).into(), &mut std::io::sink())
    };
    assert!(
        answer("go depth 3", false)
            .unwrap()
            .unwrap()
            .starts_with("info depth 3 score cp ")
    );
    assert!(
        answer("go nodes 900", false)
            .unwrap()
            .unwrap()
            .contains(" nodes 900 ")
    );
    for (line, stopped) in [
        ("go movetime 0", false),
        ("go p1time -5 p2time 9", false),
        ("go nodes 0", false),
        ("go infinite", true),
    ] {
        let said = answer(line, stopped).unwrap().unwrap();
        assert!(
            kind.start()
                .play(said.split_once("bestmove ").unwrap().1)
                .is_ok(),
            "{line}"
        );
    }
    assert_eq!(
        answer("go depth deep", false),
        Err("depth needs a whole number".to_owned())
    );
}

/// A quick sample of the matches in `docs/engine.md`. Both players count nodes, so it always goes the same way.
#[test]
fn a_middle_level_beats_random_play_in_every_game() {
    for kind in Kind::all() {
        for seed in 0..2 {
            let (mut game, mut rng, own) = (
                kind.start(),
                Rng::with_seed(seed),
                crate::rules::Side::BOTH[seed as usize],
            );
            let budget = Budget {
                time: None,
                ..Level::new(6).unwrap().budget(seed)
            };
            while let Some(random) = rng.choice(game.moves()) {
                let notation = if game.turn() == own {
                    Engine::new(kind).think(&*game, &budget).line.remove(0)
                } else {
                    random.notation
                };
                game.play(&notation).unwrap();
            }
            assert_eq!(
                game.ending().unwrap().winner,
                Some(own),
                "{kind:?} with seed {seed}"
            );
        }
    }
}
