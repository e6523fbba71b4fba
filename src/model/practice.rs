//! Playing the computer, and learning from it.

use serde::{Deserialize, Serialize};

use super::{GameId, GameRecord, Person, Platform, Player};
use crate::rules::{Kind, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level(u8);

impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}

impl Level {
    pub const HIGHEST: u32 = 8;
    pub const STRONGEST: Level = Level(Level::HIGHEST as u8);

    pub fn new(number: u32) -> Option<Level> {
        (1..=Level::HIGHEST)
            .contains(&number)
            .then_some(Level(number as u8))
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl Person {
    /// No platform has an id in capitals.
    const COMPUTER: &str = "COMPUTER";

    pub fn computer() -> Person {
        Person::new(Person::COMPUTER, "Sixtyfour")
    }

    pub fn is_computer(&self) -> bool {
        self.user == Person::COMPUTER
    }
}

/// A turn that the computer has to play.
#[derive(Clone, Debug)]
pub struct ComputerTurn {
    /// Higher for each new one.
    pub id: i64,
    pub game: GameId,
    pub platform: Platform,
    /// The platform's id for the computer's opponent.
    pub student: String,
}

impl GameRecord {
    pub fn waits_for_computer(&self) -> bool {
        self.is_running() && self.players[self.to_move].person.is_computer()
    }

    /// Whether people are playing it now, so that its positions get no engine help.
    pub fn is_between_people(&self) -> bool {
        self.is_running() && self.level.is_none()
    }

    /// In a game against the computer, the player who is not the computer.
    pub fn student(&self) -> &Player {
        let [white, black] = &self.players.0;
        if white.person.is_computer() {
            black
        } else {
            white
        }
    }

    /// Adds the level to the computer's name.
    pub fn with_level_shown(mut self) -> GameRecord {
        for player in self
            .players
            .0
            .iter_mut()
            .filter(|player| player.person.is_computer())
        {
            let level = self
                .level
                .map(|level| format!(" {}/{}", level.number(), Level::HIGHEST));
            player.person.name =
                format!("{}{}", Person::computer().name, level.unwrap_or_default());
        }
        self
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Lesson,
    Puzzle,
}

/// A lesson or a puzzle. Buttons hold these, so an exercise keeps its number for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub course: Course,
    pub kind: Kind,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// With a square, that piece has been chosen.
    Asking(Option<Square>),
    /// A legal move that is not the answer.
    Missed(String),
    Solved(String),
    Revealed,
    /// Posted for a whole channel.
    Daily,
}

/// The exercise that a player is at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub exercise: Exercise,
    pub is_done: bool,
    pub channel: String,
    pub at: jiff::Timestamp,
}

/// The engine's view of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// White's expected share of the point, before each ply and at the end.
    pub chances: Vec<f64>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    pub ply: usize,
    pub side: Side,
    pub better: String,
}
