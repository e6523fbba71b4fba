//! What a platform without buttons needs: bookmarks, and the meaning of replies and reactions.

use jiff::Timestamp;

use super::{Club, Error};
use crate::model::*;
use crate::rules::Illegal;

impl Club {
    pub fn bookmark(
        &mut self,
        platform: Platform,
        channel: &str,
    ) -> Result<Option<Bookmark>, Error> {
        Ok(self.store.read(|tx| tx.bookmark(platform, channel))?)
    }

    pub fn set_bookmark(
        &mut self,
        platform: Platform,
        channel: &str,
        bookmark: &Bookmark,
    ) -> Result<(), Error> {
        // If this is lost, the events are read again, and those that were requests are known by their keys.
        let stored = self
            .store
            .transact_lightly(|tx| tx.set_bookmark(platform, channel, bookmark));
        self.note_failure(stored.map_err(Error::from))
    }

    pub fn post(&mut self, platform: Platform, message: &str) -> Result<Option<Post>, Error> {
        Ok(self.store.read(|tx| tx.post(platform, message))?)
    }

    /// The move that a reply to one of the bot's messages holds, if that is a board and the reply is just a move.
    pub fn move_in_reply(
        &mut self,
        platform: Platform,
        message: &str,
        typed: &str,
    ) -> Result<Option<Command>, Error> {
        let Some(post) = self
            .post(platform, message)?
            .filter(|post| post.role == Role::Board)
        else {
            return Ok(None);
        };
        let Some(game) = self.store.read(|tx| tx.game(post.game))? else {
            return Ok(None);
        };
        let is_move = !matches!(
            game.kind.start().read(typed),
            Err(Illegal::Unreadable { .. })
        );
        let target = Target {
            id: Some(post.game),
            turn: Some(post.turn),
        };
        Ok(is_move.then(|| Command::Move {
            target,
            typed: typed.to_owned(),
        }))
    }

    /// Says something in a room, of the bot's own accord.
    pub fn say(&mut self, place: &Place, event: Event, now: Timestamp) -> Result<(), Error> {
        let said = self.at_desk(place.platform, now, |desk| {
            desk.announce(place, event);
            Ok(())
        });
        said.map(drop)
    }

    /// A room has been replaced by one that the bot cannot join. Its games wait, and their players are told why.
    pub fn await_invitation(
        &mut self,
        old: &Place,
        new: &Place,
        now: Timestamp,
    ) -> Result<(), Error> {
        let held = self.at_desk(old.platform, now, |desk| {
            let Some(community) = desk.tx.find_community(old.platform, &old.community)? else {
                return Ok(());
            };
            let mut players = Vec::new();
            for mut game in desk.tx.running_games_throughout(community)? {
                if game.hold != Some(Hold::Lost) {
                    desk.hold_as_lost(&mut game)?;
                    players.extend(game.players.0);
                }
            }
            players.sort_by_key(|player| player.id);
            players.dedup_by_key(|player| player.id);
            players.iter().for_each(|player| {
                desk.whisper(player, Event::AwaitsInvitation(new.clone()), None)
            });
            Ok(())
        });
        held.map(drop)
    }

    /// The bot has joined a room, which may replace one that it knew. It takes effect once for each key.
    pub fn arrive(
        &mut self,
        here: &Place,
        before: Option<&Place>,
        key: &str,
        now: Timestamp,
    ) -> Result<(), Error> {
        let arrived = self.at_desk(here.platform, now, |desk| {
            let tx = desk.tx;
            if !tx.claim_request(here.platform, key, now)? {
                return Ok(());
            }
            let known = before
                .map(|old| tx.find_community(old.platform, &old.community))
                .transpose()?
                .flatten();
            match known.zip(before) {
                Some((community, before)) => tx.move_community(community, before, here)?,
                None if before.is_none() => desk.announce(here, Event::Greeting),
                None => {}
            }
            let Some(community) = tx.find_community(here.platform, &here.community)? else {
                return Ok(());
            };
            for game in tx.running_games_throughout(community)? {
                if known.is_some() || game.hold == Some(Hold::Lost) {
                    desk.resume(game, None)?;
                }
            }
            Ok(())
        });
        arrived.map(drop)
    }
}
