//! Mines puzzles: positions from self-play in which exactly one move wins by force.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::matches::opening;
use crate::engine::{Budget, Engine, Score, winning_moves};
use crate::model::Level;
use crate::rules::{BySide, Game, Kind};

const OPENING_PLIES: usize = 4;
const SELF_PLAY_LEVELS: RangeInclusive<u32> = 3..=5;
/// The search that picks out the positions that are worth proving.
const SCOUTING_NODES: u64 = 1000;
/// The other moves must not look like wins even to a search of this size.
const DOUBTING_NODES: u64 = 20_000;
/// A side that scores less than this looks lost.
const HOPELESS: Score = Score(-600);
/// With fewer legal moves, the answer is too easy to guess.
const FEWEST_CHOICES: usize = 3;

#[derive(clap::Args)]
pub struct MiningArguments {
    game: Kind,
    #[arg(long, default_value_t = 216)]
    count: usize,
    /// The longest win, in the winner's moves
    #[arg(long, default_value_t = 3)]
    moves: u32,
}

struct MinedPuzzle {
    position: String,
    moves_to_win: u32,
    line: Vec<String>,
}

/// Prints lines for `assets/puzzles`: the position, the number of moves, and a winning line.
pub fn run(arguments: &MiningArguments) {
    let mut rng = Rng::with_seed(0);
    let mut seen = HashSet::new();
    while seen.len() < arguments.count {
        if let Some(puzzle) = first_puzzle_of_a_game(arguments, &mut rng)
            && seen.insert(puzzle.position.clone())
        {
            let line = puzzle.line.join(" ");
            println!("{}; {}; {line}", puzzle.position, puzzle.moves_to_win);
        }
    }
}

fn first_puzzle_of_a_game(arguments: &MiningArguments, rng: &mut Rng) -> Option<MinedPuzzle> {
    let engine = Engine::new(arguments.game);
    let mut game = opening(arguments.game, OPENING_PLIES, rng);
    let levels = BySide::from_fn(|_| Level::new(rng.u32(SELF_PLAY_LEVELS)).unwrap_or_default());
    loop {
        let budget = levels[game.turn()].budget(rng.u64(..));
        let best = engine.think(&*game, &budget).line.into_iter().next()?;
        if let Some(puzzle) = as_puzzle(&engine, &*game, arguments.moves) {
            return Some(puzzle);
        }
        game.play(&best).expect("the move is legal");
    }
}

fn as_puzzle(engine: &Engine, played: &dyn Game, longest: u32) -> Option<MinedPuzzle> {
    // A solver gets the position without its history.
    let position = played.position_text();
    let game = played.set_up(&position).ok()?;
    let scouted = engine.think(&*game, &Budget::nodes(SCOUTING_NODES));
    let moves_to_win = u32::try_from(scouted.score.moves_to_end()?).ok()?;
    if game.moves().len() < FEWEST_CHOICES || !(2..=longest).contains(&moves_to_win) {
        return None;
    }
    let wins_sooner = !winning_moves(&*game, moves_to_win - 1).is_empty();
    if wins_sooner {
        return None;
    }
    let [answer] = &winning_moves(&*game, moves_to_win)[..] else {
        return None;
    };
    for other in game.moves() {
        if other.notation != *answer && looks_winning(engine, &*game, &other.notation) {
            return None;
        }
    }
    Some(MinedPuzzle {
        position,
        moves_to_win,
        line: main_line(game, moves_to_win),
    })
}

fn looks_winning(engine: &Engine, game: &dyn Game, notation: &str) -> bool {
    let reply = engine.think(&*after(game, notation), &Budget::nodes(DOUBTING_NODES));
    reply.score < HOPELESS
}

/// The fastest win against the longest defence.
fn main_line(mut game: Box<dyn Game>, longest: u32) -> Vec<String> {
    let attacker = game.turn();
    let mut line = Vec::new();
    loop {
        let next = if game.turn() == attacker {
            fastest_win(&*game, longest).map(|win| win.first_move)
        } else {
            longest_defence(&*game, longest)
        };
        let Some(next) = next else {
            return line;
        };
        game.play(&next).expect("the move is legal");
        line.push(next);
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ForcedWin {
    moves: u32,
    first_move: String,
}

fn fastest_win(game: &dyn Game, longest: u32) -> Option<ForcedWin> {
    (1..=longest).find_map(|moves| {
        let first_move = winning_moves(game, moves).pop()?;
        Some(ForcedWin { moves, first_move })
    })
}

fn longest_defence(game: &dyn Game, longest: u32) -> Option<String> {
    let defences = game.moves().into_iter().map(|info| info.notation);
    defences.max_by_key(|defence| fastest_win(&*after(game, defence), longest))
}

fn after(game: &dyn Game, notation: &str) -> Box<dyn Game> {
    let mut next = game.copy();
    next.play(notation).expect("the move is legal");
    next
}
