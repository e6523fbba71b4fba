//! One player's standings, history, streak and rivals in a community.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;

use super::ranking::{Ranking, totals};
use crate::club::requests::{Session, Step};
use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::{self, Tx};

const RIVALS_SHOWN: usize = 3;
const LONGEST_HISTORY: usize = 200;

/// A game that counted, as one of its players sees it.
struct OwnResult {
    kind: Kind,
    at: Timestamp,
    opponent: PlayerId,
    points: f64,
    change: RatingChange,
}

impl Session<'_, '_> {
    /// Someone else's profile has their score against the asker, unless another is named.
    pub fn profile(
        &self,
        person: Option<Person>,
        kind: Option<Kind>,
        versus: Option<Person>,
        scope: Scope,
    ) -> Step<Event> {
        let named_or_me = |person: Option<Person>| match person {
            Some(person) => self.player(&person),
            None => Ok(self.me.clone()),
        };
        let player = named_or_me(person)?;
        let other = named_or_me(versus)?;
        let (viewpoint, scope) = self.ratings_viewpoint(scope)?;
        let context = ProfileContext {
            scope,
            versus: (other.id != player.id).then_some(other),
            place: Some(self.here().clone()),
        };
        Ok(Event::Report(Report::Profile(
            viewpoint, player, kind, context,
        )))
    }
}

/// With no `wanted` game, it covers them all.
pub fn profile(
    tx: &Tx,
    viewpoint: Viewpoint,
    player: &Player,
    wanted: Option<Kind>,
    context: ProfileContext,
) -> store::Result<Profile> {
    let is_wanted = |kind: Kind| wanted.is_none_or(|wanted| wanted == kind);
    let kinds = Kind::all().filter(|&kind| is_wanted(kind));
    let standings = standings(tx, viewpoint, player.id, kinds)?;
    let mut results = results(tx, viewpoint.community, player.id)?;
    results.retain(|result| is_wanted(result.kind));
    let history = match standings.first() {
        Some(&(most_played, _)) => history(&results, most_played),
        None => Vec::new(),
    };
    let score = match context.versus {
        Some(other) => {
            let record = tx.score_between(viewpoint.community, [player.id, other.id], wanted)?;
            Some((other, record))
        }
        None => None,
    };
    let mut titles = tx.tournaments_won_by(viewpoint.community, player.id)?;
    titles.retain(|tournament| is_wanted(tournament.kind));
    // A tournament's own name is for those who can read its channel.
    let here = context.place.as_ref();
    for title in &mut titles {
        let is_seen = here.is_some_and(|here| title.place.is_seen_from(here));
        if !is_seen {
            title.name = None;
        }
    }
    let mut puzzles = tx.puzzle_standings(player.id)?;
    puzzles.retain(|&(kind, _)| is_wanted(kind));
    Ok(Profile {
        player: player.clone(),
        scope: context.scope,
        standings,
        history,
        streak: streak(&results),
        rivals: rivals(tx, viewpoint, &results)?,
        score,
        titles,
        puzzles,
    })
}

/// The most played game comes first.
fn standings(
    tx: &Tx,
    viewpoint: Viewpoint,
    player: PlayerId,
    kinds: impl Iterator<Item = Kind>,
) -> store::Result<Vec<(Kind, Standing)>> {
    let ratings = tx.ratings_in(viewpoint.community)?;
    let mut standings = Vec::new();
    for kind in kinds {
        let ranking = Ranking::of(totals(&ratings, Some(kind), viewpoint.at));
        if let Some(index) = ranking.index_of(player) {
            standings.push((kind, ranking.standing(tx, viewpoint.community, index)?));
        }
    }
    standings.sort_by_key(|(_, standing)| Reverse(standing.record.games()));
    Ok(standings)
}

fn results(tx: &Tx, community: CommunityId, player: PlayerId) -> store::Result<Vec<OwnResult>> {
    let mut own = Vec::new();
    for game in tx.results_of(community, player)? {
        // The standings hold only the games that counted, and all totals must agree with them.
        let Some(changes) = game.changes else {
            continue;
        };
        let result = game.result;
        let side = if result.players[Side::White] == player {
            Side::White
        } else {
            Side::Black
        };
        own.push(OwnResult {
            kind: result.kind,
            at: result.at,
            opponent: result.players[!side],
            points: result.verdict.points(side),
            change: changes[side],
        });
    }
    Ok(own)
}

/// The rating in one game: before its first result, and after each.
fn history(results: &[OwnResult], kind: Kind) -> Vec<(Timestamp, f64)> {
    let mut history = Vec::new();
    for result in results.iter().filter(|result| result.kind == kind) {
        let change = result.change;
        if history.is_empty() {
            history.push((result.at, change.before));
        }
        history.push((result.at, change.after));
    }
    history.split_off(history.len().saturating_sub(LONGEST_HISTORY))
}

fn streak(results: &[OwnResult]) -> Option<(f64, usize)> {
    let points = results.last()?.points;
    let alike = results
        .iter()
        .rev()
        .take_while(|result| result.points == points);
    Some((points, alike.count()))
}

/// The asker comes first, and then those who were met most often.
fn rivals(
    tx: &Tx,
    viewpoint: Viewpoint,
    results: &[OwnResult],
) -> store::Result<Vec<(Player, Record)>> {
    let mut records = BTreeMap::<PlayerId, Record>::new();
    for result in results {
        records
            .entry(result.opponent)
            .or_default()
            .add(result.points);
    }
    let mut records = Vec::from_iter(records);
    records.sort_by_key(|&(rival, record)| Reverse((rival == viewpoint.asker, record.games())));
    let mut rivals = Vec::new();
    for (rival, record) in records.into_iter().take(RIVALS_SHOWN) {
        rivals.push((tx.player(rival, viewpoint.community)?, record));
    }
    Ok(rivals)
}
