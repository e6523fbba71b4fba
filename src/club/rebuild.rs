//! Working a community's ratings out again from its games, in slices between which moves are taken.
//!
//! A game that ends meanwhile is rated as usual, and rated again when its turn comes. After a stop the work starts over.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{Club, Error, UnitOfWork, ratings};
use crate::model::*;
use crate::rules::{BySide, Kind, Side};
use crate::store::{self, EndOrder, Tx};

/// The games, and the ratings, that one slice deals with: a few milliseconds' work.
const SLICE: usize = 250;

pub struct Rebuild {
    community: CommunityId,
    /// The last game that has been dealt with.
    reached: EndOrder,
    counted: usize,
    /// `None` for a player of whom no game counts.
    ratings: HashMap<(PlayerId, Kind), Option<Rating>>,
    /// The ratings that may differ from the stored ones.
    unsaved: Vec<(PlayerId, Kind)>,
    /// Each pair's games that counted, by time.
    meetings: HashMap<([PlayerId; 2], Kind), Vec<Meeting>>,
    has_caught_up: bool,
}

impl Rebuild {
    fn begin(tx: &Tx, community: CommunityId) -> store::Result<Rebuild> {
        Ok(Rebuild {
            community,
            reached: EndOrder::BEFORE_ALL,
            counted: 0,
            ratings: tx
                .rated_players(community)?
                .into_iter()
                .map(|key| (key, None))
                .collect(),
            unsaved: Vec::new(),
            meetings: HashMap::new(),
            has_caught_up: false,
        })
    }

    /// Does one slice. Returns how many games counted, once all is done.
    fn advance(&mut self, tx: &Tx) -> store::Result<Option<usize>> {
        let games = tx.rated_games_after(self.community, self.reached, SLICE)?;
        for game in &games {
            self.reached = game.order;
            let Some((result, stored)) = game.scored else {
                continue;
            };
            let changes = if game.stands {
                self.rate(&result)
            } else {
                None
            };
            if changes != stored {
                tx.set_rating_changes(result.id, changes)?;
            }
            for key in result.players.0.map(|player| (player, result.kind)) {
                self.ratings.entry(key).or_default();
                if self.has_caught_up {
                    self.unsaved.push(key);
                }
            }
        }
        if games.len() == SLICE {
            return Ok(None);
        }
        if !self.has_caught_up {
            self.has_caught_up = true;
            self.unsaved = self.ratings.keys().copied().collect();
        }
        self.save_some_ratings(tx)?;
        Ok(self.unsaved.is_empty().then_some(self.counted))
    }

    fn rate(&mut self, game: &GameResult) -> Option<BySide<RatingChange>> {
        let mut pair = game.players.0;
        pair.sort();
        let meetings = self.meetings.entry((pair, game.kind)).or_default();
        let forgotten =
            meetings.partition_point(|earlier| earlier.at <= ratings::memory_begins(game));
        if !ratings::counts(game, &meetings[forgotten..]) {
            return None;
        }
        meetings.insert(
            meetings.partition_point(|earlier| earlier.at <= game.at),
            game.as_meeting(),
        );
        self.counted += 1;

        let key = |side: Side| (game.players[side], game.kind);
        let before = BySide::from_fn(|side| self.ratings.get(&key(side)).copied().flatten());
        let (after, changes) = ratings::after_game(game, before);
        self.ratings
            .extend(Side::BOTH.map(|side| (key(side), Some(after[side]))));
        Some(changes)
    }

    fn save_some_ratings(&mut self, tx: &Tx) -> store::Result<()> {
        for (player, kind) in self
            .unsaved
            .split_off(self.unsaved.len().saturating_sub(SLICE))
        {
            match self.ratings[&(player, kind)] {
                Some(rating) => tx.save_rating(self.community, kind, player, &rating)?,
                None => tx.remove_rating(self.community, kind, player)?,
            }
        }
        Ok(())
    }
}

impl UnitOfWork<'_> {
    /// Returns how many games counted, if one slice was enough. Otherwise `tell` hears of that later.
    pub fn rebuild_ratings(
        &self,
        community: CommunityId,
        tell: Option<&Place>,
    ) -> store::Result<Option<usize>> {
        let counted = Rebuild::begin(self.tx, community)?.advance(self.tx)?;
        if counted.is_none() {
            self.tx.order_rebuild(community, tell)?;
        }
        Ok(counted)
    }
}

impl Club {
    /// Does one slice of a rebuild, and returns its news. `None` if no rebuild is under way.
    pub fn continue_rebuild(
        &mut self,
        platform: Platform,
        now: Timestamp,
    ) -> Result<Option<Vec<Notice>>, Error> {
        // Taken out, so that a slice that fails leaves nothing behind that the database has undone.
        let under_way = self.rebuilds.remove(&platform);
        let Some((id, community)) = self.store.read(|tx| tx.next_rebuild(platform))? else {
            return Ok(None);
        };
        let (unfinished, news) = self.at_desk(platform, now, |desk| {
            let slice = desk.attempt(|desk| {
                let mut rebuild = match under_way {
                    Some((begun, rebuild)) if begun == id => rebuild,
                    _ => Rebuild::begin(desk.tx, community)?,
                };
                let Some(games) = rebuild.advance(desk.tx)? else {
                    return Ok(Some(rebuild));
                };
                if let Some(place) = desk.tx.finish_rebuild(community)? {
                    desk.announce(&place, Event::Done(Receipt::Rebuilt { games }));
                }
                Ok(None)
            });
            match slice {
                Err(error) if !store::may_pass(&error) => {
                    store::set_aside(
                        format_args!("the rebuild of community {}", community.0),
                        error,
                    );
                    desk.tx.finish_rebuild(community)?;
                    Ok(None)
                }
                slice => Ok(slice?),
            }
        })?;
        self.rebuilds
            .extend(unfinished.map(|rebuild| (platform, (id, rebuild))));
        Ok(Some(news))
    }
}
