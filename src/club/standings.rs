//! Leaderboards and profiles.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::ratings::aged;
use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::{self, Tx};

const ROWS_A_PAGE: usize = 10;
const RIVALS_SHOWN: usize = 3;
const LONGEST_HISTORY: usize = 200;

/// A player's ratings in one game or several, taken together.
#[derive(Clone, Copy, Default)]
struct Total {
    /// Each rating times its games.
    weighted: f64,
    games: u32,
    is_established: bool,
    record: Record,
    gain: Option<f64>,
}

impl Total {
    fn rating(&self) -> f64 {
        self.weighted / f64::from(self.games)
    }
}

type Ratings = [(PlayerId, Kind, Rating)];

fn totals(ratings: &Ratings, kind: Option<Kind>, now: Timestamp) -> BTreeMap<PlayerId, Total> {
    let mut totals = BTreeMap::<PlayerId, Total>::new();
    let is_established = |rating: &Rating| aged(rating, now).deviation <= PROVISIONAL;
    let wanted = || {
        ratings
            .iter()
            .filter(|(_, game, _)| kind.is_none_or(|kind| kind == *game))
    };
    for (player, _, rating) in wanted() {
        let total = totals.entry(*player).or_default();
        total.is_established |= is_established(rating);
        let Record {
            wins,
            draws,
            losses,
        } = rating.record;
        total.record = Record {
            wins: total.record.wins + wins,
            draws: total.record.draws + draws,
            losses: total.record.losses + losses,
        };
    }
    // Beside an established rating a provisional one has no weight, as those are easily pumped up.
    for (player, _, rating) in wanted() {
        if let Some(total) = totals
            .get_mut(player)
            .filter(|total| total.is_established == is_established(rating))
        {
            total.weighted += rating.value * f64::from(rating.record.games());
            total.games += rating.record.games();
        }
    }
    totals
}

/// Established ratings come before provisional ones.
fn ranked(totals: BTreeMap<PlayerId, Total>) -> Vec<(PlayerId, Total)> {
    let mut rows = Vec::from_iter(totals);
    rows.sort_by(|(_, a), (_, b)| {
        b.is_established
            .cmp(&a.is_established)
            .then(b.rating().total_cmp(&a.rating()))
    });
    rows
}

pub struct Standings<'a> {
    pub tx: &'a Tx<'a>,
    pub view: Viewpoint,
}

impl Standings<'_> {
    fn standing(
        &self,
        index: usize,
        (player, total): (PlayerId, Total),
    ) -> store::Result<Standing> {
        Ok(Standing {
            rank: index + 1,
            player: self.tx.player(player, self.view.community)?,
            rating: total.rating(),
            is_provisional: !total.is_established,
            record: total.record,
            gain: total.gain,
        })
    }

    /// Keeps those who played this month, with the month's record and gain.
    fn this_month(
        &self,
        kind: Option<Kind>,
        all_time: &BTreeMap<PlayerId, Total>,
    ) -> store::Result<BTreeMap<PlayerId, Total>> {
        let first_day = Zone::default()
            .at(self.view.at)
            .first_of_month()
            .and_then(|day| day.start_of_day());
        let mut month = BTreeMap::new();
        for (game, changes) in self.tx.results_since(
            self.view.community,
            first_day.map_or(self.view.at, |day| day.timestamp()),
        )? {
            let Some(changes) = changes.filter(|_| kind.is_none_or(|kind| kind == game.kind))
            else {
                continue;
            };
            for side in Side::BOTH {
                let Some(total) = all_time.get(&game.players[side]) else {
                    continue;
                };
                let total = month.entry(game.players[side]).or_insert(Total {
                    record: Record::default(),
                    ..*total
                });
                total.record.add(game.verdict.points(side));
                *total.gain.get_or_insert(0.0) += changes[side].after - changes[side].before;
            }
        }
        Ok(month)
    }

    pub fn leaderboard(&self, mut page: BoardPage) -> store::Result<Event> {
        let all_time = totals(
            &self.tx.ratings_in(self.view.community)?,
            page.kind,
            self.view.at,
        );
        let all = ranked(if page.is_monthly {
            self.this_month(page.kind, &all_time)?
        } else {
            all_time
        });
        let pages = all.len().div_ceil(ROWS_A_PAGE).max(1) as u32;
        page.number = page.number.clamp(1, pages);
        let is_on_page = |index: &usize| index / ROWS_A_PAGE + 1 == page.number as usize;
        let own = all
            .iter()
            .position(|(player, _)| *player == self.view.asker)
            .filter(|index| !is_on_page(index));
        let rows = (0..all.len())
            .filter(is_on_page)
            .chain(own)
            .map(|index| self.standing(index, all[index]));
        Ok(Event::Leaderboard(Leaderboard {
            page,
            pages,
            rows: rows.collect::<store::Result<_>>()?,
            asker: self.view.asker,
        }))
    }

    pub fn profile(&self, player: Player, wanted: Option<Kind>) -> store::Result<Event> {
        let (ratings, mut standings) = (self.tx.ratings_in(self.view.community)?, Vec::new());
        for kind in Kind::all().filter(|kind| wanted.is_none_or(|wanted| wanted == *kind)) {
            let rows = ranked(totals(&ratings, Some(kind), self.view.at));
            if let Some(index) = rows.iter().position(|(id, _)| *id == player.id) {
                standings.push((kind, self.standing(index, rows[index])?));
            }
        }
        standings.sort_by_key(|(_, standing)| std::cmp::Reverse(standing.record.games()));

        let (mut history, mut streak, mut rivals) =
            (Vec::new(), None, BTreeMap::<PlayerId, Record>::new());
        let results = self.tx.results_of(self.view.community, player.id)?;
        for (game, changes) in results
            .iter()
            .filter(|(game, _)| wanted.is_none_or(|wanted| wanted == game.kind))
        {
            let side = if game.players[Side::White] == player.id {
                Side::White
            } else {
                Side::Black
            };
            let points = game.verdict.points(side);
            rivals.entry(game.players[!side]).or_default().add(points);
            streak = Some((
                points,
                streak
                    .filter(|(last, _)| *last == points)
                    .map_or(1, |(_, length)| length + 1),
            ));
            if let Some(changes) = changes.filter(|_| {
                standings
                    .first()
                    .is_some_and(|(kind, _)| *kind == game.kind)
            }) {
                history.extend(
                    history
                        .is_empty()
                        .then_some((game.at, changes[side].before)),
                );
                history.push((game.at, changes[side].after));
            }
        }
        history.drain(..history.len().saturating_sub(LONGEST_HISTORY));
        // The asker first, then those met most often.
        let mut rivals = Vec::from_iter(rivals);
        rivals.sort_by_key(|(id, record)| {
            std::cmp::Reverse((*id == self.view.asker, record.games()))
        });
        let rivals = rivals
            .into_iter()
            .take(RIVALS_SHOWN)
            .map(|(id, record)| Ok((self.tx.player(id, self.view.community)?, record)));
        Ok(Event::Profile(Profile {
            rivals: rivals.collect::<store::Result<_>>()?,
            player,
            standings,
            history,
            streak,
        }))
    }
}
