//! The search keeps its budget in crowded positions, which anyone can import.

use std::time::Duration;

use fastrand::Rng;

use super::{Budget, Engine};
use crate::model::Level;
use crate::rules::{Game, Kind};

/// Squares row by row from the top. `None` is an empty one.
type Squares = Vec<Option<&'static str>>;

/// So many of each piece, each on a random square of its own.
fn scattered(counts: &[(&'static str, usize)], squares: usize, rng: &mut Rng) -> Squares {
    let mut board = Squares::new();
    for &(piece, count) in counts {
        board.extend(vec![Some(piece); count]);
    }
    board.resize(squares, None);
    rng.shuffle(&mut board);
    board
}

fn board_text(squares: &Squares, size: usize) -> String {
    let mut ranks = Vec::new();
    for rank in squares.chunks(size) {
        let runs = rank.chunk_by(|one, next| one.is_none() && next.is_none());
        let words = runs.map(|run| run[0].map_or(run.len().to_string(), str::to_owned));
        ranks.push(String::from_iter(words));
    }
    ranks.join("/")
}

fn chessboard_text(counts: &[(&'static str, usize)], rng: &mut Rng) -> String {
    board_text(&scattered(counts, 64, rng), 8)
}

/// How many checkers a side starts with, in draughts and in Byte.
fn men_a_side(size: usize) -> usize {
    size / 2 * (size / 2 - 1)
}

fn dense_draughts(size: usize, rng: &mut Rng) -> String {
    let counts = [("W", men_a_side(size) - 2), ("B", men_a_side(size) - 1)];
    let board = scattered(&counts, size * size / 2, rng);
    let kings = |side| {
        let own = (1..).zip(&board).filter(|(_, piece)| **piece == Some(side));
        Vec::from_iter(own.map(|(number, _)| format!("K{number}"))).join(",")
    };
    format!("W:W{}:B{}", kings("W"), kings("B"))
}

fn dense_byte(size: usize, rng: &mut Rng) -> String {
    let stacks = men_a_side(size) / 2;
    let counts = [("(wb)", stacks), ("(bw)", stacks)];
    let mut on_dark = scattered(&counts, size * size / 2, rng).into_iter();
    let mut squares = Squares::new();
    for index in 0..size * size {
        let is_dark = (index / size + index) % 2 == 1;
        squares.push(if is_dark {
            on_dark.next().flatten()
        } else {
            None
        });
    }
    format!("{} w 0-0", board_text(&squares, size))
}

/// The strongest pieces that the game allows, all mixed up.
fn dense_text(kind: Kind, rng: &mut Rng) -> String {
    let size = usize::from(kind.start().diagram().geometry.files);
    match kind.family() {
        "chess" => {
            let counts = [
                ("K", 1),
                ("k", 1),
                ("Q", 9),
                ("q", 9),
                ("R", 2),
                ("r", 2),
                ("N", 2),
                ("n", 2),
            ];
            format!("{} w", chessboard_text(&counts, rng))
        }
        "atoms" => format!("{} w 22", chessboard_text(&[("w", 11), ("b", 11)], rng)),
        "gounki" => {
            let counts = [("(RRS)", 3), ("(RSS)", 2), ("(rrs)", 3), ("(rss)", 2)];
            format!("{} w", chessboard_text(&counts, rng))
        }
        "chaturanga" | "makruk" => {
            let counts = [("K", 1), ("k", 1), ("R", 8), ("r", 8), ("N", 7), ("n", 7)];
            format!("{} w", chessboard_text(&counts, rng))
        }
        "xiangqi" | "janggi" => {
            let counts = [("R", 6), ("r", 6), ("C", 6), ("c", 6), ("N", 5), ("n", 5)];
            let ranks = board_text(&scattered(&counts, 72, rng), size);
            format!("3k5/{ranks}/5K3 w")
        }
        "shogi" => {
            let counts = [
                ("K", 1),
                ("k", 1),
                ("+R", 1),
                ("+r", 1),
                ("+B", 1),
                ("+b", 1),
                ("+P", 7),
                ("+p", 7),
            ];
            format!(
                "{}[GGSSNNLLPPggssnnllpp] w",
                board_text(&scattered(&counts, 81, rng), size)
            )
        }
        "draughts" => dense_draughts(size, rng),
        "byte" => dense_byte(size, rng),
        family => panic!("{family} needs dense positions"),
    }
}

fn assert_keeps_budgets(kind: Kind, game: &dyn Game) {
    let levels = (1..=4).map(|number| Budget {
        time: None,
        ..Level::new(number).unwrap().budget(kind, 0)
    });
    for budget in [0, 1, 40, 700].map(Budget::nodes).into_iter().chain(levels) {
        let report = Engine::new(kind).think(game, &budget);
        let nodes = report.nodes;
        let most = budget.nodes_at(1) + game.perft(1);
        let position = game.position_text();
        assert!(nodes <= most, "{nodes} nodes of {most} in {position}");
        game.copy().play(&report.line[0]).unwrap();
    }
}

#[test]
fn the_search_keeps_its_budget_in_dense_positions_of_every_game() {
    for kind in Kind::all() {
        let mut rng = Rng::with_seed(1);
        let possible = (0..2000).flat_map(|_| kind.start().set_up(&dense_text(kind, &mut rng)));
        let running = possible.filter(|game| game.ending().is_none());
        let games: Vec<_> = running.take(3).collect();
        assert_eq!(games.len(), 3, "{kind:?}");
        for game in games {
            assert_keeps_budgets(kind, &*game);
        }
    }
}

#[test]
fn a_search_with_no_time_looks_at_each_move_once_and_takes_a_win() {
    let kind = Kind::from_id("chess").unwrap();
    let game = kind.start().set_up("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap();
    let no_time = Budget {
        time: Some(Duration::ZERO),
        ..Budget::default()
    };
    let report = Engine::new(kind).think(&*game, &no_time);
    assert_eq!(report.line[0], "a1a8");
    assert_eq!(report.nodes, game.perft(1));
}
