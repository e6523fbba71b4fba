//! Which game or challenge a command means.

use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::rules::Side;

impl Session<'_, '_> {
    /// Players reach their own games from anywhere in the community, or in private. Others must be where the game is.
    fn may_see(&self, place: &Place, takes_part: bool) -> bool {
        let here = &self.request.place;
        let in_reach = place.platform == here.platform
            && (place.community == here.community || self.request.place.is_private());
        // On Discord a thread can be more private than its channel, but not less.
        let is_hidden = place.platform == Platform::Discord
            && place.thread.is_some()
            && place.thread != here.thread;
        takes_part && in_reach || place.same_channel(here) && !is_hidden
    }

    pub fn may_see_game(&self, game: &GameRecord) -> bool {
        let takes_part = game.side_of(self.me.id).is_some();
        takes_part && game.hold.is_some() || self.may_see(&game.place, takes_part)
    }

    fn may_see_challenge(&self, challenge: &Challenge) -> bool {
        self.may_see(
            &challenge.place,
            challenge.host.id == self.me.id || challenge.invites(self.me.id),
        )
    }

    pub fn visible_challenge(&self, id: GameId) -> Step<Option<Challenge>> {
        Ok(self
            .tx
            .challenge(id)?
            .filter(|challenge| self.may_see_challenge(challenge)))
    }

    pub fn visible_game(&self, id: GameId) -> Step<Option<GameRecord>> {
        Ok(self.tx.game(id)?.filter(|game| self.may_see_game(game)))
    }

    pub fn challenge_by_id(&self, id: GameId) -> Step<Challenge> {
        match self.visible_challenge(id)? {
            Some(challenge) => Ok(challenge),
            None if self.visible_game(id)?.is_some() => refuse(Refusal::AlreadyStarted { id }),
            None => refuse(Refusal::ChallengeGone { id }),
        }
    }

    pub fn game_by_id(&self, id: GameId) -> Step<GameRecord> {
        match self.visible_game(id)? {
            Some(game) => Ok(game),
            None if self.visible_challenge(id)?.is_some() => refuse(Refusal::NotStarted { id }),
            None => refuse(Refusal::NoSuchGame { id }),
        }
    }

    pub fn challenges_here(&self) -> Step<Vec<Challenge>> {
        let mut challenges = self
            .tx
            .challenges_in(self.community, &self.request.place.channel)?;
        challenges.retain(|challenge| self.may_see_challenge(challenge));
        Ok(challenges)
    }

    /// The player's running games in this thread; failing that, in this channel; in private, anywhere.
    pub fn my_games_here(&self) -> Step<Vec<GameRecord>> {
        let here = &self.request.place;
        let games = self
            .tx
            .running_games_in(self.community, &here.channel, Some(self.me.id))?;
        if games.is_empty() && self.request.place.is_private() {
            return Ok(self.tx.running_games_of(self.me.id)?);
        }
        Ok(prefer(games, |game| {
            here.thread.is_some() && game.place == *here
        }))
    }

    fn games_to_watch(&self) -> Step<Vec<GameRecord>> {
        let mut games =
            self.tx
                .running_games_in(self.community, &self.request.place.channel, None)?;
        games.retain(|game| self.may_see_game(game));
        Ok(prefer(games, |game| game.place == self.request.place))
    }

    fn last_game(&self, of: Option<PlayerId>) -> Step<Option<GameRecord>> {
        let last = self
            .tx
            .last_game_in(self.community, &self.request.place.channel, of)?;
        Ok(last.filter(|game| self.may_see_game(game)))
    }

    pub fn only_game(&self, games: Vec<GameRecord>) -> Step<Option<GameRecord>> {
        only(games, |game| game.listing(self.me.id))
    }

    /// A running game of the player's, with their side in it. Of several, those that `fit` are meant.
    pub fn my_game(
        &self,
        target: Target,
        fits: impl Fn(&GameRecord) -> bool,
    ) -> Step<(GameRecord, Side)> {
        let game = match target.id {
            Some(id) => self.game_by_id(id)?,
            None => match self.only_game(prefer(self.my_games_here()?, fits))? {
                Some(game) => game,
                // None will do, but the nearest one lets the refusal say why.
                None => self
                    .last_game(Some(self.me.id))?
                    .or(self.games_to_watch()?.pop())
                    .ok_or(Refusal::NoGame)?,
            },
        };
        let id = game.id;
        self.desk.subject.set(Some(id));
        match game.side_of(self.me.id) {
            None => refuse(Refusal::NotYourGame { id }),
            Some(_) if !game.is_running() => refuse(Refusal::GameOver { id }),
            Some(_) if target.turn.is_some_and(|turn| turn != game.turn) => {
                refuse(Refusal::Stale { id })
            }
            Some(side) => Ok((game, side)),
        }
    }

    pub fn game_on_my_turn(&self, mut target: Target) -> Step<GameRecord> {
        if target.id.is_none() {
            let games = self.my_games_here()?;
            let first = games.first().map(|game| game.id);
            let waiting = games
                .into_iter()
                .filter(|game| game.waits_for(self.me.id))
                .collect();
            target.id = self.only_game(waiting)?.map(|game| game.id).or(first);
        }
        let (game, side) = self.my_game(target, |_| true)?;
        if side != game.to_move {
            return refuse(Refusal::NotYourTurn {
                id: game.id,
                person: game.players[!side].person.clone(),
            });
        }
        Ok(game)
    }

    /// The player's last game to end here, or else any that can be looked at.
    pub fn game_to_look_back_on(&self, target: Target) -> Step<GameRecord> {
        match self
            .last_game(Some(self.me.id))?
            .filter(|_| target.id.is_none())
        {
            Some(game) => Ok(game),
            None => self.game_to_look_at(target),
        }
    }

    /// The player's running game here, or else someone else's, or else the last that ended.
    pub fn game_to_look_at(&self, target: Target) -> Step<GameRecord> {
        if let Some(id) = target.id {
            return self.game_by_id(id);
        }
        if let Some(game) = self.only_game(prefer(self.my_games_here()?, |game| {
            game.waits_for(self.me.id)
        }))? {
            return Ok(game);
        }
        let watched = self.games_to_watch()?;
        let newer = |mine: &GameRecord| watched.iter().all(|game| game.started_at <= mine.moved_at);
        if let Some(mine) = self.last_game(Some(self.me.id))?.filter(newer) {
            return Ok(mine);
        }
        Ok(self
            .only_game(watched)?
            .or(self.last_game(None)?)
            .ok_or(Refusal::NoGame)?)
    }
}

/// Those that fit, or all if none does.
pub fn prefer<T>(mut items: Vec<T>, fits: impl Fn(&T) -> bool) -> Vec<T> {
    if items.iter().any(&fits) {
        items.retain(fits);
    }
    items
}

/// The one there is. If there are several, the player is asked which.
pub fn only<T>(mut items: Vec<T>, listing: impl Fn(&T) -> Listing) -> Step<Option<T>> {
    if items.len() > 1 {
        return refuse(Refusal::WhichOne {
            choices: items.iter().map(listing).collect(),
        });
    }
    Ok(items.pop())
}
