//! What has happened in a tournament so far.

use std::collections::BTreeSet;

use crate::rules::{BySide, Side};

/// What a win or a bye is worth. Scores are counted in halves, so that they stay whole.
pub(super) const WIN: u32 = 2;
pub(super) const DRAW: u32 = 1;

/// An entrant's starting rank. 0 is the highest rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    Won(Side),
    Drawn,
    /// The game was not played. With no winner, both lose.
    Forfeited {
        winner: Option<Side>,
    },
    /// Annulled by a moderator. Neither player scores, but they count as having met.
    Void,
}

impl GameResult {
    pub fn half_points(self, side: Side) -> u32 {
        match self {
            GameResult::Won(winner) if winner == side => WIN,
            GameResult::Forfeited { winner } if winner == Some(side) => WIN,
            GameResult::Drawn => DRAW,
            _ => 0,
        }
    }
}

/// One game of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    /// From 1.
    pub round: u32,
    pub players: BySide<Seed>,
    /// `None` while the game is being played.
    pub result: Option<GameResult>,
}

impl Pairing {
    pub(super) fn side_of(&self, seed: Seed) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.players[side] == seed)
    }

    /// What the game has earned a player so far.
    pub(super) fn half_points(&self, seed: Seed) -> u32 {
        match (self.result, self.side_of(seed)) {
            (Some(result), Some(side)) => result.half_points(side),
            _ => 0,
        }
    }
}

/// The pairing-allocated bye of a Swiss round, which is worth a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bye {
    pub round: u32,
    pub seed: Seed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub entrants: usize,
    /// In order of creation.
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
    pub withdrawn: BTreeSet<Seed>,
}

impl Results {
    pub(super) fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        (0..self.entrants).map(Seed)
    }

    /// A player's games in order, each with the side that they had.
    pub(super) fn games_of(&self, seed: Seed) -> impl Iterator<Item = (&Pairing, Side)> {
        let games = self.pairings.iter();
        games.filter_map(move |game| Some((game, game.side_of(seed)?)))
    }

    /// What a player has scored in games, which leaves out byes.
    pub(super) fn game_points(&self, seed: Seed) -> f64 {
        let games = self.pairings.iter();
        points(games.map(|game| game.half_points(seed)).sum())
    }
}

pub(super) fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}

/// A Swiss round that is yet to be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The top board comes first.
    pub pairs: Vec<BySide<Seed>>,
    pub bye: Option<Seed>,
}
