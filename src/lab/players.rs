//! The players of a match, as the command line names them.

use std::str::FromStr;
use std::time::Duration;

use fastrand::Rng;

use super::mcts;
use crate::engine::{Budget, Engine};
use crate::model::Level;
use crate::rules::{Game, Kind};

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    strategy: Strategy,
}

#[derive(Clone)]
enum Strategy {
    Random,
    MonteCarlo(Duration),
    Search(Budget),
    /// A search with other weights than the game's own, given as the text of a weights file.
    TrialWeights(String, Budget),
    Level(Level),
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(name: &str) -> Result<Contestant, String> {
        let fields: Vec<&str> = name.splitn(3, ':').collect();
        let strategy = match fields[..] {
            ["random"] => Strategy::Random,
            ["mcts", time] => Strategy::MonteCarlo(Duration::from_millis(number(time)?)),
            ["time", time] => Strategy::Search(Budget {
                time: Some(Duration::from_millis(number(time)?)),
                ..Budget::default()
            }),
            ["nodes", nodes] => Strategy::Search(Budget::nodes(number(nodes)?)),
            ["nodes", nodes, file] => {
                let weights = std::fs::read_to_string(file).map_err(|error| error.to_string())?;
                let budget = Budget::nodes(number(nodes)?);
                Strategy::TrialWeights(weights, budget)
            }
            ["level", level] => {
                let level = Level::new(number(level)? as u32);
                Strategy::Level(level.ok_or("levels run from 1 to 8")?)
            }
            _ => return Err("no such player".to_owned()),
        };
        Ok(Contestant {
            name: name.to_owned(),
            strategy,
        })
    }
}

fn number(text: &str) -> Result<u64, String> {
    text.parse::<u64>().map_err(|error| error.to_string())
}

impl Contestant {
    /// Refuses trial weights that are not those of this game.
    pub fn check_fits(&self, kind: Kind) -> Result<(), String> {
        if let Strategy::TrialWeights(weights, _) = &self.strategy
            && let Err(why) = Engine::from_weights(kind, weights)
        {
            return Err(format!("{}: {why}", self.name));
        }
        Ok(())
    }

    /// `None` if the game is over.
    pub fn choose(&self, kind: Kind, game: &dyn Game, rng: &mut Rng) -> Option<String> {
        let search = |engine: &Engine, budget: &Budget| {
            let report = engine.think(game, budget);
            report.line.into_iter().next()
        };
        match &self.strategy {
            Strategy::Random => rng.choice(game.moves()).map(|info| info.notation),
            Strategy::MonteCarlo(time) => Some(mcts::choose(game, *time, rng)),
            Strategy::Search(budget) => search(&Engine::new(kind), budget),
            Strategy::TrialWeights(weights, budget) => {
                search(&Engine::from_weights(kind, weights).ok()?, budget)
            }
            Strategy::Level(level) => {
                let mut budget = level.budget(rng.u64(..));
                // Without the time limit, a busy machine gives the same result.
                budget.time = None;
                search(&Engine::new(kind), &budget)
            }
        }
    }
}
