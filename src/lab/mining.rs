//! Mines puzzles: positions from imperfect play in which exactly one move wins by force.

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

use fastrand::Rng;

use super::matches::opening;
use super::solutions::{after, difficulty, winning_lines};
use crate::engine::{Budget, Engine, Score, winning_moves};
use crate::rules::{BySide, Game, Kind};

const OPENING_PLIES: usize = 4;
const LONGEST_GAME: usize = 200;
/// Good play would leave few wins to find, and in Atoms hardly any.
const PLAYERS_NODES: u64 = 300;
const PLAYERS_NOISE: std::ops::RangeInclusive<i32> = 50..=500;
/// Past this score, most moves would win, and the game is left.
const ONE_SIDED: i32 = 900;
/// The search that picks out the positions that are worth proving.
const SCOUTING_NODES: u64 = 600;
/// The other moves must not look like wins even to a search of this size.
const DOUBTING_NODES: u64 = 3000;
/// A side that scores less than this looks lost.
const HOPELESS: Score = Score(-600);
/// With fewer legal moves, the answer is too easy to guess.
const FEWEST_CHOICES: usize = 3;
/// With more ways to win, most moves after the first are right.
const MOST_LINES: usize = 12;

#[derive(clap::Args)]
pub struct MiningArguments {
    game: Kind,
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The longest win, in the winner's moves
    #[arg(long, default_value_t = 3)]
    moves: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Besides each move that is played, look for the win that so many random ones allow
    #[arg(long, default_value_t = 3)]
    slips: usize,
    /// Also take positions in which other moves would win more slowly
    #[arg(long)]
    lenient: bool,
    /// Solve and rate the puzzles of this file again, which keeps their numbers
    #[arg(long)]
    again: Option<PathBuf>,
}

/// Prints lines for `assets/puzzles`.
pub fn run(arguments: &MiningArguments) -> Result<(), Box<dyn Error>> {
    let engine = Engine::new(arguments.game);
    if let Some(file) = &arguments.again {
        for line in std::fs::read_to_string(file)?.lines() {
            let [position, moves, ..] = line.split("; ").collect::<Vec<_>>()[..] else {
                return Err(format!("this is no puzzle: {line}").into());
            };
            let game = arguments.game.start().set_up(position)?;
            let moves = moves.parse()?;
            println!(
                "{}",
                written(&engine, &*game, moves, &winning_lines(&*game, moves))
            );
        }
        return Ok(());
    }
    let mut rng = Rng::with_seed(arguments.seed);
    let mut seen = HashSet::new();
    while seen.len() < arguments.count {
        if let Some(puzzle) = first_puzzle_of_a_game(&engine, arguments, &mut rng)
            && seen.insert(puzzle.clone())
        {
            println!("{puzzle}");
        }
    }
    Ok(())
}

fn written(engine: &Engine, game: &dyn Game, moves_to_win: u32, lines: &[Vec<String>]) -> String {
    let rating = difficulty(engine, game, moves_to_win, &lines[0]);
    let lines = Vec::from_iter(lines.iter().map(|line| line.join(" "))).join(" | ");
    format!(
        "{}; {moves_to_win}; {rating}; {lines}",
        game.position_text()
    )
}

fn first_puzzle_of_a_game(
    engine: &Engine,
    arguments: &MiningArguments,
    rng: &mut Rng,
) -> Option<String> {
    let mut game = opening(arguments.game, OPENING_PLIES, rng);
    let budgets = BySide::from_fn(|_| Budget {
        evaluation_noise: rng.i32(PLAYERS_NOISE),
        seed: rng.u64(..),
        ..Budget::nodes(PLAYERS_NODES)
    });
    while game.plies() < LONGEST_GAME {
        let report = engine.think(&*game, &budgets[game.turn()]);
        let played = report.line.first()?;
        let is_one_sided =
            report.score.0.abs() > ONE_SIDED && report.score.moves_to_end().is_none();
        if is_one_sided && !arguments.lenient {
            return None;
        }
        let slips = rng.choose_multiple(game.moves(), arguments.slips);
        for notation in slips.iter().map(|slip| &slip.notation).chain([played]) {
            if let Some(puzzle) = as_puzzle(engine, &*after(&*game, notation), arguments) {
                return Some(puzzle);
            }
        }
        game = after(&*game, played);
    }
    None
}

fn as_puzzle(engine: &Engine, played: &dyn Game, arguments: &MiningArguments) -> Option<String> {
    // A solver gets the position without its history.
    let game = played.set_up(&played.position_text()).ok()?;
    let scouted = engine.think(&*game, &Budget::nodes(SCOUTING_NODES));
    let moves_to_win = u32::try_from(scouted.score.moves_to_end()?).ok()?;
    let moves = game.moves();
    if moves.len() < FEWEST_CHOICES || !(2..=arguments.moves).contains(&moves_to_win) {
        return None;
    }
    let answer = scouted.line.first()?;
    let mut others = moves.iter().filter(|other| other.notation != *answer);
    if !arguments.lenient && others.any(|other| looks_winning(engine, &*game, &other.notation)) {
        return None;
    }
    let wins_sooner = !winning_moves(&*game, moves_to_win - 1).is_empty();
    if wins_sooner || winning_moves(&*game, moves_to_win) != [answer.clone()] {
        return None;
    }
    let lines = winning_lines(&*game, moves_to_win);
    (lines.len() <= MOST_LINES).then(|| written(engine, &*game, moves_to_win, &lines))
}

fn looks_winning(engine: &Engine, game: &dyn Game, notation: &str) -> bool {
    let next = after(game, notation);
    engine.think(&*next, &Budget::nodes(DOUBTING_NODES)).score < HOPELESS
}
