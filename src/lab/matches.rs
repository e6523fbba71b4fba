//! Matches over varied openings, each played with both colours.

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;

use super::players::{Contestant, Player};
use crate::model::Verdict;
use crate::rules::{BySide, Game, Kind, Side};

const OPENING_PLIES: usize = 4;
/// How many standard deviations hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

#[derive(clap::Args)]
pub struct MatchArguments {
    game: Kind,
    /// `random`, `mcts:MS`, `time:MS`, `nodes:N` or `level:N`; then `:FILE` for other weights
    one: Contestant,
    other: Contestant,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// How many games are played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Fail unless the first player scores this many per cent
    #[arg(long, default_value_t = 0.0)]
    at_least: f64,
}

struct MatchGame {
    /// The side of the player who is named first.
    side_of_one: Side,
    winner: Option<Side>,
    plies: usize,
}

impl MatchGame {
    fn points(&self, side: Side) -> f64 {
        Verdict::won_by(self.winner).points(side)
    }
}

/// Plays the match, and prints its row of the tables in `docs/engine.md`.
pub fn run(arguments: &MatchArguments) -> Result<(), Box<dyn Error>> {
    let one = arguments.one.player(arguments.game)?;
    let other = arguments.other.player(arguments.game)?;
    let games = play_all(arguments, [&one, &other]);
    let first_mover = arguments.game.start().turn();
    let mut wins = 0;
    let mut draws = 0;
    let mut losses = 0;
    let mut points = 0.0;
    let mut first_mover_points = 0.0;
    let mut plies = 0;
    for game in &games {
        match game.winner {
            Some(winner) if winner == game.side_of_one => wins += 1,
            Some(_) => losses += 1,
            None => draws += 1,
        }
        points += game.points(game.side_of_one);
        first_mover_points += game.points(first_mover);
        plies += game.plies;
    }
    let count = games.len() as f64;
    println!(
        "| {} | {} | {} | +{wins} ={draws} −{losses} | {} | first mover {} | {:.0} plies |",
        arguments.game.id(),
        arguments.one.name,
        arguments.other.name,
        with_interval(points, count),
        with_interval(first_mover_points, count),
        plies as f64 / count,
    );
    if 100.0 * points / count < arguments.at_least {
        return Err(format!("That is under {}%.", arguments.at_least).into());
    }
    Ok(())
}

/// A game after a few random moves.
pub fn opening(kind: Kind, plies: usize, rng: &mut Rng) -> Box<dyn Game> {
    let mut game = kind.start();
    while let Some(chosen) = rng.choice(game.moves())
        && game.plies() < plies
    {
        game.play(&chosen.notation).expect("the move was listed");
    }
    game
}

fn play_all(arguments: &MatchArguments, players: [&Player; 2]) -> Vec<MatchGame> {
    let next_number = AtomicU64::new(0);
    let work = || {
        let mut games = Vec::new();
        loop {
            let number = next_number.fetch_add(1, Relaxed);
            if number >= arguments.games {
                return games;
            }
            games.push(play(arguments, players, number));
        }
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..arguments.threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no game panics"))
            .collect()
    })
}

fn play(arguments: &MatchArguments, [one, other]: [&Player; 2], number: u64) -> MatchGame {
    let kind = arguments.game;
    let first_mover = kind.start().turn();
    // A player against itself would play an opening alike with both colours.
    let is_self_play = arguments.one.name == arguments.other.name;
    let opening_number = if is_self_play { number } else { number / 2 };
    let side_of_one = if is_self_play || number.is_multiple_of(2) {
        first_mover
    } else {
        !first_mover
    };

    let match_seed = arguments.seed << u32::BITS;
    let mut opening_rng = Rng::with_seed(match_seed + opening_number);
    let mut players_rng = Rng::with_seed(!(match_seed + number));
    let seeds = BySide::from_fn(|_| players_rng.u64(..));
    let mut game = opening(kind, OPENING_PLIES, &mut opening_rng);
    while game.ending().is_none() {
        let mover = if game.turn() == side_of_one {
            one
        } else {
            other
        };
        let chosen = mover.choose(&*game, seeds[game.turn()], &mut players_rng);
        game.play(&chosen.expect("the game is not over"))
            .expect("players choose legal moves");
    }
    MatchGame {
        side_of_one,
        winner: game.ending().and_then(|ending| ending.winner),
        plies: game.plies(),
    }
}

/// A score in per cent, with Wilson's 95% interval. Counting a draw as half a win makes the
/// interval a little wide.
fn with_interval(points: f64, games: f64) -> String {
    let share = points / games;
    let spread = Z_95.powi(2) / games;
    let centre = share + spread / 2.0;
    let margin = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    let low = 100.0 * (centre - margin) / (1.0 + spread);
    let high = 100.0 * (centre + margin) / (1.0 + spread);
    format!("{:.1}% ({:.0}–{high:.0})", 100.0 * share, low.max(0.0))
}
