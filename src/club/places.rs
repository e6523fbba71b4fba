//! Where a game is played: its own thread, a place that is lost, and taking it up in another.

use jiff::Timestamp;

use super::delivery::close_posts;
use super::session::{Session, Step};
use super::{Club, Error, UnitOfWork};
use crate::model::*;
use crate::store;
use crate::text::spelling::clip;

/// How much is lost with a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Exactly,
    WithItsThreads,
    WholeCommunity,
}

impl Club {
    /// The bot can no longer post in this place.
    pub fn place_lost(
        &mut self,
        place: &Place,
        extent: Extent,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.at_desk(place.platform, now, |desk| Ok(desk.lose(place, extent)?))
            .map(drop)
    }
}

impl UnitOfWork<'_> {
    /// Gives a new game a thread under its challenge, if the community wants that.
    pub fn open_thread(&self, game: &mut GameRecord) -> store::Result<()> {
        if game.place.thread.is_some() || !self.tx.house_rules(&game.place)?.threads {
            return Ok(());
        }
        let Some(message) = self.tx.challenge_post(game.id)? else {
            return Ok(());
        };
        (game.place.thread, game.has_own_thread) = (Some(message), true);
        let [white, black] = game
            .players
            .0
            .each_ref()
            .map(|player| clip(&player.person.name, 18));
        let name = format!("{} #{} · {white} – {black}", game.kind.id(), game.id);
        self.tx.enqueue(
            &OutboxJob::OpenThread {
                place: game.place.clone(),
                name,
            },
            self.now,
        )
    }

    /// Closes the challenges there and holds the games. A game whose own thread is lost goes back to its channel.
    pub fn lose(&mut self, lost: &Place, extent: Extent) -> store::Result<()> {
        let is_lost = |place: &Place| match extent {
            Extent::Exactly => place == lost,
            Extent::WithItsThreads => place.same_channel(lost),
            Extent::WholeCommunity => true,
        };
        if let Some(community) = self.tx.find_community(lost.platform, &lost.community)? {
            for challenge in self
                .tx
                .challenges_throughout(community)?
                .iter()
                .filter(|challenge| is_lost(&challenge.place))
            {
                self.tx.remove_challenge(challenge.id)?;
                close_posts(self.tx, self.platform, challenge.id)?;
            }
            for game in self.tx.running_games_throughout(community)? {
                match (
                    is_lost(&game.place) && game.hold != Some(Hold::Lost),
                    game.has_own_thread && extent == Extent::Exactly,
                ) {
                    (true, true) => self.leave_thread(game)?,
                    (true, false) => self.strand(game)?,
                    (false, _) => {}
                }
            }
            let mut house = self.tx.house_rules(lost)?;
            house
                .channels
                .retain(|channel| extent != Extent::WithItsThreads || *channel != lost.channel);
            house.puzzle.take_if(|(place, _)| is_lost(place));
            self.tx.save_house_rules(community, &house)?;
        }
        for id in self.tx.turns_in(lost.platform, lost.innermost())? {
            if let Some(ended) = self.tx.readable_game(id)?.filter(|game| !game.is_running()) {
                self.whisper_board(&ended);
            }
        }
        self.tx.clear_lane(lost.platform, lost.innermost())
    }

    fn leave_thread(&mut self, mut game: GameRecord) -> store::Result<()> {
        let thread = game.place.thread.take().unwrap_or_default();
        game.has_own_thread = false;
        self.tx.move_game(&game)?;
        if self.tx.reroute_lane(&thread, &game.place)? > 0 {
            self.tx.save_game(&game)
        } else {
            self.publish(game, News::Resumed).map(drop)
        }
    }

    fn strand(&mut self, mut game: GameRecord) -> store::Result<()> {
        self.hold_as_lost(&mut game)?;
        game.players
            .0
            .iter()
            .for_each(|player| self.whisper(player, Event::Stranded(game.clone()), None));
        Ok(())
    }

    /// Stops the clock. A turn that was never shown starts afresh.
    pub fn hold_as_lost(&self, game: &mut GameRecord) -> store::Result<()> {
        game.hold = Some(Hold::Lost);
        let unseen = if self.has_unsent_turn(game)? {
            game.pace.allowance()
        } else {
            Default::default()
        };
        self.give_time(game, unseen)
    }

    /// Shows the board again where the game now is, and lets its clock run unless it waits for a player.
    pub fn resume(&mut self, mut game: GameRecord, hold: Option<Hold>) -> store::Result<GameId> {
        game.hold = hold;
        self.rewind(&mut game)?;
        self.publish(game, News::Resumed)
    }
}

impl Session<'_, '_> {
    /// A command shows that its sender, and the bot, can be reached in the place where it was given.
    pub fn resume_games_here(&mut self) -> store::Result<()> {
        let here = &self.request.place;
        let can_post = self.request.missing_permissions.is_empty() && self.request.key.is_some()
            || self.desk.platform == Platform::Console;
        for mut game in self
            .tx
            .held_games_of(self.me.id)?
            .into_iter()
            .filter(|game| can_post && game.place == *here)
        {
            match game.hold {
                Some(Hold::Lost) => drop(self.desk.resume(game, None)?),
                Some(Hold::Awaits(side)) if game.players[side].id == self.me.id => {
                    game.hold = None;
                    self.desk.rewind(&mut game)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Brings a held game of the player's here: the one named, or the only lost one if they have none here.
    pub fn take_up(&mut self, target: Target) -> Step<Option<GameId>> {
        let here = &self.request.place;
        let mut held = self.tx.held_games_of(self.me.id)?;
        held.retain(|game| match target.id {
            _ if game.hold == Some(Hold::Unseen) => false,
            Some(id) => game.id == id && game.place != *here && target.turn.is_none(),
            None => game.hold == Some(Hold::Lost) && game.community == self.community,
        });
        let is_meant = held.len() == 1
            && !self.request.place.is_private()
            && (target.id.is_some() || self.my_games_here()?.is_empty());
        let Some(mut game) = held.pop().filter(|_| is_meant) else {
            return Ok(None);
        };
        let Some(side) = game.side_of(self.me.id) else {
            return Ok(None);
        };
        self.check_place()?;
        if game.community != self.community {
            // Ratings belong to the community in which the game was agreed.
            (game.community, game.rated) = (self.community, false);
            game.players[!side] = self.player(&game.players[!side].person)?;
        }
        (game.place, game.has_own_thread) = (here.clone(), false);
        self.tx.move_game(&game)?;
        // Or a player could win on time in a channel that the other cannot see.
        let hold = game.level.is_none().then_some(Hold::Awaits(!side));
        Ok(Some(self.desk.resume(game, hold)?))
    }
}
