//! All that has happened in a tournament: its entrants, its games and their results.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Tournament, TournamentFormat};
use crate::model::{GameId, Player, PlayerId};
use crate::pairing::{Bye, Pairing, Rank, Results, Seed, knockout, round_robin, swiss};

/// Names a section: the games that are announced together and share a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SectionId(pub i64);

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentSheet {
    pub tournament: Tournament,
    /// By seed, or until the start in the order in which they joined.
    pub entrants: Vec<Entrant>,
    /// In the order in which they were paired.
    pub games: Vec<TournamentGame>,
    pub byes: Vec<Bye>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: Player,
    /// At the start.
    pub rating: u32,
    pub withdrawal: Option<Withdrawal>,
    pub has_won: bool,
}

/// How an entrant came to be out of a running tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Withdrawal {
    /// They did not make their first move in a game.
    NoShow,
    Left,
    /// An organiser removed them, or a moderator barred them.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentGame {
    /// It has its number from the moment that it is paired.
    pub id: GameId,
    pub section: SectionId,
    pub is_started: bool,
    pub pairing: Pairing,
}

impl TournamentGame {
    pub fn is_decided(&self) -> bool {
        self.pairing.result.is_some()
    }
}

impl TournamentSheet {
    pub fn entrant(&self, seed: Seed) -> &Entrant {
        &self.entrants[seed.0]
    }

    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        let mut entrants = self.entrants.iter();
        entrants
            .position(|entrant| entrant.player.id == player)
            .map(Seed)
    }

    pub fn results(&self) -> Results {
        let seeds = (0..self.entrants.len()).map(Seed);
        Results {
            entrants: self.entrants.len(),
            pairings: self.games.iter().map(|game| game.pairing).collect(),
            byes: self.byes.clone(),
            withdrawn: seeds
                .filter(|&seed| self.entrant(seed).withdrawal.is_some())
                .collect(),
        }
    }

    /// One table for each group, the best first. Only a round robin has more than one.
    pub fn standings(&self) -> Vec<Vec<Rank>> {
        let results = self.results();
        match self.tournament.format {
            TournamentFormat::RoundRobin => round_robin::standings(&results),
            TournamentFormat::Swiss => vec![swiss::standings(&results)],
            TournamentFormat::Knockout => vec![knockout::standings(&results)],
        }
    }

    /// Who has won, if it ends as it stands.
    pub fn winners(&self) -> Vec<Seed> {
        if self.tournament.format == TournamentFormat::Knockout {
            return Vec::from_iter(knockout::champion(&self.results()));
        }
        let groups = self.standings().into_iter();
        groups.flat_map(|ranks| self.best_of(ranks)).collect()
    }

    /// Nobody wins who has withdrawn, or who has no points.
    fn best_of(&self, mut ranks: Vec<Rank>) -> Vec<Seed> {
        ranks.retain(|rank| rank.points > 0.0 && self.entrant(rank.seed).withdrawal.is_none());
        let best = ranks.first().map(|rank| rank.place);
        ranks.retain(|rank| Some(rank.place) == best);
        ranks.iter().map(|rank| rank.seed).collect()
    }
}

/// Names a round robin's group, or a section of a round, by its index.
pub fn section_letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('+')
}
