//! Matches over varied openings, each played with both colours.

use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;

use super::mcts;
use crate::engine::{Budget, Engine};
use crate::model::Level;
use crate::rules::{Game, Kind};

#[derive(clap::Args)]
pub struct Options {
    game: Kind,
    /// `random`, `mcts:MS`, `time:MS`, `nodes:N`, `nodes:N:WEIGHTS_FILE` or `level:N`
    one: Player,
    other: Player,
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

#[derive(Clone)]
struct Player {
    name: String,
    method: Method,
}

#[derive(Clone)]
enum Method {
    Random,
    MonteCarlo(Duration),
    Search(Budget, Option<Engine>),
    Level(Level),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        let number = |text: &str| text.parse::<u64>().map_err(|error| error.to_string());
        let method = match name.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["random"] => Method::Random,
            ["mcts", time] => Method::MonteCarlo(Duration::from_millis(number(time)?)),
            ["time", time] => Method::Search(
                Budget {
                    time: Some(Duration::from_millis(number(time)?)),
                    ..Budget::default()
                },
                None,
            ),
            ["nodes", nodes] => Method::Search(Budget::nodes(number(nodes)?), None),
            ["nodes", nodes, file] => {
                let weights = std::fs::read_to_string(file).map_err(|error| error.to_string())?;
                Method::Search(
                    Budget::nodes(number(nodes)?),
                    Some(Engine::with_weights(&weights)),
                )
            }
            ["level", level] => {
                Method::Level(Level::new(number(level)? as u32).ok_or("levels run from 1 to 8")?)
            }
            _ => return Err("no such player".to_owned()),
        };
        Ok(Player {
            name: name.to_owned(),
            method,
        })
    }
}

impl Player {
    fn choose(&self, kind: Kind, game: &dyn Game, rng: &mut Rng) -> Option<String> {
        let search = |engine: Option<Engine>, budget| {
            engine
                .unwrap_or(Engine::new(kind))
                .think(game, &budget)
                .line
                .into_iter()
                .next()
        };
        match self.method.clone() {
            Method::Random => rng.choice(game.moves()).map(|info| info.notation),
            Method::MonteCarlo(time) => Some(mcts::choose(game, time, rng)),
            Method::Search(budget, engine) => search(engine, budget),
            // Without the time limit, so that a busy machine gives the same result.
            Method::Level(level) => search(
                None,
                Budget {
                    time: None,
                    ..level.budget(rng.u64(..))
                },
            ),
        }
    }
}

/// A few random moves.
pub fn opening(kind: Kind, plies: usize, rng: &mut Rng) -> Box<dyn Game> {
    let mut game = kind.start();
    while let Some(chosen) = rng.choice(game.moves()).filter(|_| game.plies() < plies) {
        game.play(&chosen.notation).expect("the move was listed");
    }
    game
}

struct Played {
    /// For the first player named, and for the side that moved first.
    points: [f64; 2],
    plies: usize,
}

fn play(options: &Options, number: u64) -> Played {
    // A player against itself would play an opening alike with both colours.
    let is_self_play = options.one.name == options.other.name;
    let line = if is_self_play { number } else { number / 2 };
    let mut game = opening(
        options.game,
        4,
        &mut Rng::with_seed((options.seed << 32) + line),
    );
    let (first, mut rng) = (
        options.game.start().turn(),
        Rng::with_seed(!((options.seed << 32) + number)),
    );
    let side = if number.is_multiple_of(2) || is_self_play {
        first
    } else {
        !first
    };
    while game.ending().is_none() {
        let player = if game.turn() == side {
            &options.one
        } else {
            &options.other
        };
        let chosen = player
            .choose(options.game, &*game, &mut rng)
            .expect("the game is not over");
        game.play(&chosen).expect("players choose legal moves");
    }
    let winner = game.ending().and_then(|ending| ending.winner);
    Played {
        points: [side, first].map(|side| winner.map_or(0.5, |winner| f64::from(winner == side))),
        plies: game.plies(),
    }
}

/// Wilson's 95% interval, in per cent. Counting a draw as half a win makes it a little wide.
fn with_interval(points: f64, games: f64) -> String {
    let (share, spread) = (points / games, 1.96f64.powi(2) / games);
    let reach = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    let [low, high] =
        [-reach, reach].map(|reach| 100.0 * (share + spread / 2.0 + reach) / (1.0 + spread));
    format!("{:.1}% ({:.0}–{high:.0})", 100.0 * share, low.max(0.0))
}

pub fn run(options: &Options) -> Result<(), String> {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::from_fn(|| {
            Some(next.fetch_add(1, Relaxed)).filter(|number| *number < options.games)
        });
        numbers
            .map(|number| play(options, number))
            .collect::<Vec<_>>()
    };
    let played: Vec<Played> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..options.threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no game panics"))
            .collect()
    });
    let [wins, draws, losses] = [1.0, 0.5, 0.0].map(|points| {
        played
            .iter()
            .filter(|game| game.points[0] == points)
            .count()
    });
    let games = played.len() as f64;
    let [points, first_mover] =
        [0, 1].map(|whose| played.iter().map(|game| game.points[whose]).sum::<f64>());
    println!(
        "| {} | {} | {} | +{wins} ={draws} −{losses} | {} | first mover {} | {:.0} plies |",
        options.game.id(),
        options.one.name,
        options.other.name,
        with_interval(points, games),
        with_interval(first_mover, games),
        played.iter().map(|game| game.plies as f64).sum::<f64>() / games,
    );
    if 100.0 * points / games < options.at_least {
        Err(format!("That is under {}%.", options.at_least))
    } else {
        Ok(())
    }
}
