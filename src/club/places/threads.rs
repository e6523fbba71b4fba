//! A game's own thread.

use crate::club::UnitOfWork;
use crate::model::*;
use crate::rules::Side;
use crate::store;
use crate::text::spelling::clip;

const LONGEST_NAME_IN_TITLE: usize = 18;

impl UnitOfWork<'_> {
    /// Gives a new game a thread under its challenge, if the community wants that.
    pub fn open_thread(&self, game: &mut GameRecord) -> store::Result<()> {
        let channel = game.place_of(Side::White);
        if !game.has_one_place()
            || channel.thread.is_some()
            || !self.tx.community_settings(channel)?.threads
        {
            return Ok(());
        }
        let Some(message) = self.tx.challenge_post(game.id)? else {
            return Ok(());
        };
        let place = channel.clone().in_thread(Some(message));
        game.move_both_to(&place);
        game.has_own_thread = true;
        let [white, black] =
            Side::BOTH.map(|side| clip(&game.person(side).name, LONGEST_NAME_IN_TITLE));
        let name = format!("{} #{} · {white} – {black}", game.kind.id(), game.id);
        self.tx
            .enqueue(&OutboxJob::OpenThread { place, name }, self.now)
    }

    /// Takes a game back to its channel, with the messages that wait for its thread.
    pub(super) fn leave_thread(&mut self, mut game: GameRecord) -> store::Result<()> {
        let thread = game.place_of(Side::White).clone();
        let channel = thread.without_thread();
        game.move_both_to(&channel);
        game.has_own_thread = false;
        self.tx.save_places(&game)?;
        let rerouted = self.tx.reroute_queue(thread.innermost(), &channel)?;
        if rerouted > 0 {
            self.tx.save_game(&game)?;
        } else {
            self.publish(game, News::Resumed)?;
        }
        Ok(())
    }
}
