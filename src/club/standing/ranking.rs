//! A community's players in order of rating, in one game or in all.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::glicko::aged;
use crate::model::*;
use crate::rules::Kind;
use crate::store::{self, StoredRating, Tx};

/// A player's ratings in one game or several, taken together.
#[derive(Clone, Copy, Default)]
pub struct Total {
    /// The sum of each rating times its games.
    weighted: f64,
    weight: u32,
    is_established: bool,
    pub record: Record,
    pub gain: Option<f64>,
}

impl Total {
    fn rating(&self) -> f64 {
        self.weighted / f64::from(self.weight)
    }

    pub fn without_record(self) -> Total {
        Total {
            record: Record::default(),
            ..self
        }
    }

    /// Beside an established rating a provisional one has no weight, as those are easily pumped up.
    fn add(&mut self, rating: &Rating, now: Timestamp) {
        self.record.merge(rating.record);
        let is_established = aged(rating, now).deviation <= PROVISIONAL;
        if is_established && !self.is_established {
            self.is_established = true;
            self.weighted = 0.0;
            self.weight = 0;
        }
        if is_established == self.is_established {
            let games = rating.record.games();
            self.weighted += rating.value * f64::from(games);
            self.weight += games;
        }
    }
}

/// With no `kind`, all games are taken together.
pub fn totals(
    ratings: &[StoredRating],
    kind: Option<Kind>,
    now: Timestamp,
) -> BTreeMap<PlayerId, Total> {
    let mut totals = BTreeMap::<PlayerId, Total>::new();
    for stored in ratings {
        if kind.is_none_or(|kind| kind == stored.kind) {
            totals
                .entry(stored.player)
                .or_default()
                .add(&stored.rating, now);
        }
    }
    totals
}

/// The best first. Established ratings come before provisional ones.
pub struct Ranking(Vec<(PlayerId, Total)>);

impl Ranking {
    pub fn of(totals: BTreeMap<PlayerId, Total>) -> Ranking {
        let mut rows = Vec::from_iter(totals);
        rows.sort_by(|(_, one), (_, other)| {
            let by_certainty = other.is_established.cmp(&one.is_established);
            by_certainty.then(other.rating().total_cmp(&one.rating()))
        });
        Ranking(rows)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.0.iter().position(|&(ranked, _)| ranked == player)
    }

    pub fn standing(
        &self,
        tx: &Tx,
        community: CommunityId,
        index: usize,
    ) -> store::Result<Standing> {
        let (player, total) = self.0[index];
        Ok(Standing {
            rank: index + 1,
            player: tx.player(player, community)?,
            rating: total.rating(),
            is_provisional: !total.is_established,
            record: total.record,
            gain: total.gain,
        })
    }
}
