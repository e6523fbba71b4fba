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

    /// Takes a thread's games back to its channel, with the messages that wait for the thread.
    pub(super) fn leave_thread(
        &mut self,
        thread: &Place,
        games: Vec<GameRecord>,
    ) -> store::Result<()> {
        let channel = thread.without_thread();
        let with_unsent_turns = self.tx.turns_waiting_for(thread)?;
        self.tx.reroute_queue(thread.innermost(), &channel)?;
        for mut game in games {
            game.move_both_to(&channel);
            game.has_own_thread = false;
            self.tx.save_places(&game)?;
            if with_unsent_turns.contains(&game.id) {
                self.tx.save_game(&game)?;
            } else {
                self.publish(game, News::Resumed)?;
            }
        }
        Ok(())
    }
}
