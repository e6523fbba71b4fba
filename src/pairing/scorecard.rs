//! What a player of a Swiss did in each round.

use super::results::WIN;
use super::{GameResult, Results, Seed};
use crate::rules::Side;

pub const MOST_ROUNDS: u32 = 15;

/// One round of a scorecard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Paired {
        opponent: Seed,
        side: Side,
        result: Option<GameResult>,
    },
    Bye,
    Absent,
}

impl Entry {
    pub fn half_points(self) -> u32 {
        match self {
            Entry::Paired { side, result, .. } => {
                result.map_or(0, |result| result.half_points(side))
            }
            Entry::Bye => WIN,
            Entry::Absent => 0,
        }
    }

    /// The opponent and the player's own side, if a game was played or is being played. A void
    /// game is as unplayed as a forfeit.
    pub fn played(self) -> Option<(Seed, Side)> {
        match self {
            Entry::Paired {
                opponent,
                side,
                result: None | Some(GameResult::Won(_) | GameResult::Drawn),
            } => Some((opponent, side)),
            _ => None,
        }
    }

    /// The opponent, unless a forfeit kept the two from meeting.
    pub fn met(self) -> Option<Seed> {
        match self {
            Entry::Paired {
                result: Some(GameResult::Forfeited { .. }),
                ..
            } => None,
            Entry::Paired { opponent, .. } => Some(opponent),
            Entry::Bye | Entry::Absent => None,
        }
    }
}

/// Every entrant's scorecard, each with an entry for every round so far.
pub struct Scorecards {
    rounds: u32,
    cards: Vec<Vec<Entry>>,
}

impl Scorecards {
    pub fn new(results: &Results) -> Scorecards {
        let of_games = results.pairings.iter().map(|game| game.round);
        let of_byes = results.byes.iter().map(|bye| bye.round);
        let latest = of_games.chain(of_byes).max().unwrap_or(0);
        let rounds = latest.min(MOST_ROUNDS);
        let blank = vec![Entry::Absent; rounds as usize];
        let mut scorecards = Scorecards {
            rounds,
            cards: vec![blank; results.entrants],
        };
        for game in &results.pairings {
            for side in Side::BOTH {
                let entry = Entry::Paired {
                    opponent: game.players[!side],
                    side,
                    result: game.result,
                };
                scorecards.enter(game.players[side], game.round, entry);
            }
        }
        for bye in &results.byes {
            scorecards.enter(bye.seed, bye.round, Entry::Bye);
        }
        scorecards
    }

    fn enter(&mut self, seed: Seed, round: u32, entry: Entry) {
        if let Some(card) = self.cards.get_mut(seed.0)
            && let Some(index) = round.checked_sub(1)
            && let Some(space) = card.get_mut(index as usize)
        {
            *space = entry;
        }
    }

    /// How many rounds have been paired.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn of(&self, seed: Seed) -> &[Entry] {
        self.cards.get(seed.0).map_or(&[], Vec::as_slice)
    }

    /// In half points.
    pub fn score(&self, seed: Seed) -> u32 {
        self.score_after(seed, self.rounds as usize)
    }

    pub fn score_after(&self, seed: Seed, rounds: usize) -> u32 {
        let entries = self.of(seed).iter().take(rounds);
        entries.map(|entry| entry.half_points()).sum()
    }
}
