//! The players of a match, as the command line names them.

use std::error::Error;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use fastrand::Rng;

use super::{mcts, trial};
use crate::engine::{Budget, Engine};
use crate::model::Level;
use crate::rules::{Game, Kind};

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    strategy: Strategy,
    /// A file of other weights than the game's own.
    weights: Option<PathBuf>,
}

#[derive(Clone)]
enum Strategy {
    Random,
    MonteCarlo(Duration),
    Search(Budget),
    Level(Level),
}

/// A contestant that is ready for one game's match.
pub struct Player {
    kind: Kind,
    strategy: Strategy,
    engine: Engine,
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(name: &str) -> Result<Contestant, String> {
        let fields: Vec<&str> = name.splitn(3, ':').collect();
        let strategy = match fields[..] {
            ["random"] => Strategy::Random,
            ["mcts", time] => Strategy::MonteCarlo(Duration::from_millis(number(time)?)),
            ["time", time, ..] => Strategy::Search(Budget {
                time: Some(Duration::from_millis(number(time)?)),
                ..Budget::default()
            }),
            ["nodes", nodes, ..] => Strategy::Search(Budget::nodes(number(nodes)?)),
            ["level", level, ..] => {
                let level = Level::new(number(level)? as u32);
                Strategy::Level(level.ok_or("levels run from 1 to 8")?)
            }
            _ => return Err("no such player".to_owned()),
        };
        Ok(Contestant {
            name: name.to_owned(),
            strategy,
            weights: fields.get(2).map(PathBuf::from),
        })
    }
}

fn number(text: &str) -> Result<u64, String> {
    text.parse::<u64>().map_err(|error| error.to_string())
}

impl Contestant {
    pub fn player(&self, kind: Kind) -> Result<Player, Box<dyn Error>> {
        Ok(Player {
            kind,
            strategy: self.strategy.clone(),
            engine: trial::engine(kind, self.weights.as_deref())?,
        })
    }
}

impl Player {
    /// `None` if the game is over. A game has one `seed` throughout, as it has in chat.
    pub fn choose(&self, game: &dyn Game, seed: u64, rng: &mut Rng) -> Option<String> {
        let search = |budget: &Budget| self.engine.think(game, budget).line.into_iter().next();
        match &self.strategy {
            Strategy::Random => rng.choice(game.moves()).map(|info| info.notation),
            Strategy::MonteCarlo(time) => Some(mcts::choose(game, *time, rng)),
            Strategy::Search(budget) => search(&Budget {
                seed,
                ..budget.clone()
            }),
            // Without the time limit, a busy machine gives the same result.
            Strategy::Level(level) => search(&Budget {
                time: None,
                ..level.budget(self.kind, seed)
            }),
        }
    }
}
