//! Mines puzzles: positions from self-play in which exactly one move wins by force.

use std::collections::HashSet;

use fastrand::Rng;

use super::matches::opening;
use crate::engine::{Budget, Engine, winning_moves};
use crate::model::Level;
use crate::rules::{Game, Kind};

/// The other moves must not look like wins even to a search of this size.
const DOUBTING_NODES: u64 = 20_000;

#[derive(clap::Args)]
pub struct Options {
    game: Kind,
    #[arg(long, default_value_t = 216)]
    count: usize,
    /// The longest win, in the winner's moves
    #[arg(long, default_value_t = 3)]
    moves: u32,
}

/// Prints lines for `assets/puzzles`: the position, the number of moves, and a winning line.
pub fn run(options: &Options) {
    let (engine, mut rng, mut seen) =
        (Engine::new(options.game), Rng::with_seed(0), HashSet::new());
    while seen.len() < options.count {
        let mut game = opening(options.game, 4, &mut rng);
        let levels = [(); 2].map(|()| Level::new(rng.u32(3..=5)).unwrap_or_default());
        while let Some(best) = engine
            .think(&*game, &levels[game.turn() as usize].budget(rng.u64(..)))
            .line
            .first()
        {
            if let Some((moves, line)) = puzzle(&engine, &*game, options.moves) {
                if seen.insert(game.position_text()) {
                    println!("{}; {moves}; {}", game.position_text(), line.join(" "));
                }
                break;
            }
            game.play(best).expect("the move is legal");
        }
    }
}

fn after(game: &dyn Game, notation: &str) -> Box<dyn Game> {
    let mut next = game.copy();
    next.play(notation).expect("the move is legal");
    next
}

fn puzzle(engine: &Engine, played: &dyn Game, longest: u32) -> Option<(u32, Vec<String>)> {
    let game = played.set_up(&played.position_text()).ok()?;
    let moves = u32::try_from(
        engine
            .think(&*game, &Budget::nodes(1000))
            .score
            .moves_to_end()?,
    )
    .ok()?;
    if game.moves().len() < 3
        || !(2..=longest).contains(&moves)
        || !winning_moves(&*game, moves - 1).is_empty()
    {
        return None;
    }
    let [only] = &winning_moves(&*game, moves)[..] else {
        return None;
    };
    let wins_later = |notation: &str| {
        engine
            .think(&*after(&*game, notation), &Budget::nodes(DOUBTING_NODES))
            .score
            .0
            < -600
    };
    if game
        .moves()
        .iter()
        .any(|other| other.notation != *only && wins_later(&other.notation))
    {
        return None;
    }
    Some((moves, main_line(game, moves)))
}

/// The fastest win against the longest defence.
fn main_line(mut game: Box<dyn Game>, moves: u32) -> Vec<String> {
    let fastest = |game: &dyn Game| {
        (1..=moves).find_map(|moves| Some((moves, winning_moves(game, moves).pop()?)))
    };
    let (attacker, mut line) = (game.turn(), Vec::new());
    loop {
        let next = match game.turn() == attacker {
            true => fastest(&*game).map(|(_, notation)| notation),
            false => game
                .moves()
                .into_iter()
                .map(|info| info.notation)
                .max_by_key(|defence| fastest(&*after(&*game, defence))),
        };
        let Some(next) = next else { return line };
        game = after(&*game, &next);
        line.push(next);
    }
}
