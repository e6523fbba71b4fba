//! The search keeps its budget in crowded positions, which anyone can import.

use fastrand::Rng;

use super::{Budget, Engine};
use crate::model::Level;
use crate::rules::{Format, Game, Kind};

/// Each piece goes on a random square of its own. `None` is an empty square.
fn scattered(rng: &mut Rng, pieces: &[String], squares: usize) -> Vec<Option<String>> {
    let mut board: Vec<_> = pieces.iter().cloned().map(Some).collect();
    board.resize(squares, None);
    rng.shuffle(&mut board);
    board
}

fn ranks(squares: &[Option<String>], size: usize) -> String {
    let rank = |squares: &[Option<String>]| {
        let run = |run: &[Option<String>]| run[0].clone().unwrap_or(run.len().to_string());
        squares
            .chunk_by(|one, next| one.is_none() && next.is_none())
            .map(run)
            .collect::<String>()
    };
    squares.chunks(size).map(rank).collect::<Vec<_>>().join("/")
}

fn repeated(counts: &[(&str, usize)]) -> Vec<String> {
    counts
        .iter()
        .flat_map(|&(piece, count)| vec![piece.to_owned(); count])
        .collect()
}

/// The strongest pieces that the game allows, all mixed up.
fn dense_text(kind: Kind, rng: &mut Rng) -> String {
    let size = usize::from(kind.start().diagram().size);
    let dark_squares = size * size / 2;
    let men_a_side = size / 2 * (size / 2 - 1);
    let mut on_every_square =
        |counts: &[(&str, usize)]| ranks(&scattered(rng, &repeated(counts), 64), 8);
    match (kind.format(), kind.family()) {
        (Format::Pgn, _) => {
            let pieces = [
                ("K", 1),
                ("k", 1),
                ("Q", 9),
                ("q", 9),
                ("R", 2),
                ("r", 2),
                ("N", 2),
                ("n", 2),
            ];
            format!("{} w", on_every_square(&pieces))
        }
        (Format::Pdn(_), _) => {
            let board = scattered(
                rng,
                &repeated(&[("W", men_a_side - 2), ("B", men_a_side - 1)]),
                dark_squares,
            );
            let kings = |side: &str| {
                let own = (1..)
                    .zip(&board)
                    .filter(|(_, piece)| piece.as_deref() == Some(side));
                own.map(|(number, _)| format!("K{number}"))
                    .collect::<Vec<_>>()
                    .join(",")
            };
            format!("W:W{}:B{}", kings("W"), kings("B"))
        }
        (_, "atoms") => format!("{} w 22", on_every_square(&[("w", 11), ("b", 11)])),
        (_, "gounki") => format!(
            "{} w",
            on_every_square(&[("(RRS)", 3), ("(RSS)", 2), ("(rrs)", 3), ("(rss)", 2)])
        ),
        (_, "byte") => {
            let stacks = repeated(&[("(wb)", men_a_side / 2), ("(bw)", men_a_side / 2)]);
            let mut dark = scattered(rng, &stacks, dark_squares).into_iter();
            let square = |index: usize| {
                if (index / size + index) % 2 == 1 {
                    dark.next().flatten()
                } else {
                    None
                }
            };
            format!(
                "{} w 0-0",
                ranks(&(0..size * size).map(square).collect::<Vec<_>>(), size)
            )
        }
        (_, family) => panic!("{family} needs dense positions"),
    }
}

fn assert_keeps_budgets(kind: Kind, game: &dyn Game) {
    let levels = (1..=4).map(|number| Budget {
        time: None,
        ..Level::new(number).unwrap().budget(0)
    });
    for budget in [0, 1, 40, 700].map(Budget::nodes).into_iter().chain(levels) {
        let report = Engine::new(kind).think(game, &budget);
        let most = budget.nodes_at(1) + game.perft(1);
        assert!(
            report.nodes <= most,
            "{} nodes of {most} in {}",
            report.nodes,
            game.position_text()
        );
        game.copy().play(&report.line[0]).unwrap();
    }
}

#[test]
fn the_search_keeps_its_budget_in_dense_positions_of_every_game() {
    for kind in Kind::all() {
        let mut rng = Rng::with_seed(1);
        let set_up =
            (0..2000).filter_map(|_| kind.start().set_up(&dense_text(kind, &mut rng)).ok());
        let games: Vec<_> = set_up
            .filter(|game| game.ending().is_none())
            .take(3)
            .collect();
        assert_eq!(games.len(), 3, "{kind:?}");
        games
            .iter()
            .for_each(|game| assert_keeps_budgets(kind, &**game));
    }
}

#[test]
fn a_search_with_no_time_looks_at_each_move_once_and_takes_a_win() {
    let kind = Kind::from_id("chess").unwrap();
    let game = kind.start().set_up("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap();
    let report = Engine::new(kind).think(
        &*game,
        &Budget {
            time: Some(Default::default()),
            ..Budget::default()
        },
    );
    assert_eq!((&*report.line[0], report.nodes), ("a1a8", game.perft(1)));
}
