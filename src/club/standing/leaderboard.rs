//! A page of a community's leaderboard, for all time or for this month.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::ranking::{Ranking, Total, totals};
use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::{self, ScoredGame, Tx};

const ROWS_A_PAGE: usize = 10;

pub fn leaderboard(
    tx: &Tx,
    viewpoint: Viewpoint,
    mut page: LeaderboardPage,
) -> store::Result<Leaderboard> {
    let ratings = tx.ratings_in(viewpoint.community)?;
    let mut totals = totals(&ratings, page.kind, viewpoint.at);
    if page.is_monthly {
        let games = tx.results_since(viewpoint.community, start_of_month(viewpoint.at))?;
        totals = totals_over(&games, page.kind, &totals);
    }
    let ranking = Ranking::of(totals);

    let pages = ranking.len().div_ceil(ROWS_A_PAGE).max(1) as u32;
    page.number = page.number.clamp(1, pages);
    let first = (page.number as usize - 1) * ROWS_A_PAGE;
    let mut shown = Vec::from_iter(first..ranking.len().min(first + ROWS_A_PAGE));
    if let Some(own) = ranking.index_of(viewpoint.asker)
        && !shown.contains(&own)
    {
        shown.push(own);
    }
    let mut rows = Vec::new();
    for index in shown {
        rows.push(ranking.standing(tx, viewpoint.community, index)?);
    }
    Ok(Leaderboard {
        page,
        pages,
        rows,
        asker: viewpoint.asker,
    })
}

/// In UTC.
fn start_of_month(now: Timestamp) -> Timestamp {
    let first_day = Zone::default().at(now).first_of_month();
    match first_day.and_then(|day| day.start_of_day()) {
        Ok(start) => start.timestamp(),
        Err(_) => now,
    }
}

/// The totals of those who played in these games, with their record and gain in them alone.
fn totals_over(
    games: &[ScoredGame],
    kind: Option<Kind>,
    all_time: &BTreeMap<PlayerId, Total>,
) -> BTreeMap<PlayerId, Total> {
    let mut totals = BTreeMap::new();
    for ScoredGame { result, changes } in games {
        let Some(changes) = changes else { continue };
        if kind.is_some_and(|kind| kind != result.kind) {
            continue;
        }
        for side in Side::BOTH {
            let player = result.players[side];
            let Some(overall) = all_time.get(&player) else {
                continue;
            };
            let total = totals.entry(player).or_insert(overall.without_record());
            total.record.add(result.verdict.points(side));
            *total.gain.get_or_insert(0.0) += changes[side].after - changes[side].before;
        }
    }
    totals
}
