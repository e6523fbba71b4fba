//! Plays the computer's turns, each as slow work of the person whom it plays.

use std::convert::Infallible;

use tokio::task::JoinSet;

use super::hub::Hub;
use crate::model::{ComputerTurn, GameId, GameRecord};
use crate::store;

/// Starts with the turns that the last run left. Runs until it is dropped.
pub async fn play_computer_turns(hub: Hub) -> Infallible {
    let mut tasks = JoinSet::new();
    let mut turns = hub.subscribe_to_computer_turns().await;
    while let Some(turn) = turns.recv().await {
        // Finished tasks stay in the set until they are joined.
        while tasks.try_join_next().is_some() {}
        tasks.spawn(play(hub.clone(), turn));
    }
    std::future::pending().await
}

/// A game whose turn cannot be played is left until the next start, and holds up no other.
async fn play(hub: Hub, turn: ComputerTurn) {
    let id = turn.game;
    let opponent = (turn.platform, turn.opponent);
    let ticket = hub.pool().slow.join_regardless(opponent);
    // A conditional move or a forced pass can give the computer the turn again.
    while waiting_game(&hub, id).await.is_some() {
        let permit = ticket.worker().await;
        // The game may have ended or changed during the wait.
        let Some(game) = waiting_game(&hub, id).await else {
            return;
        };

        let coach = hub.pool().coach.clone();
        let searched = game.clone();
        let Some(Ok(notation)) = permit.run(move || coach.choose(&searched)).await else {
            let why = "the computer could not choose a move";
            store::set_aside(format_args!("game {id}"), why);
            return;
        };

        let played = hub
            .with_club_retrying(move |club, now| club.computer_moves(&game, &notation, now))
            .await;
        if played.is_err() {
            return;
        }
        hub.computer_moves().send(id).ok();
    }
}

impl Hub {
    /// Waits while the computer is to move in a game, and returns the game as it then stands.
    pub async fn game_after_computer(&self, id: GameId) -> Option<GameRecord> {
        let mut moves = self.computer_moves().subscribe();
        loop {
            let game = self.with_club_retrying(move |club, _| club.game(id));
            let game = game.await.ok()??;
            if !game.waits_for_computer() {
                return Some(game);
            }
            while moves.recv().await.is_ok_and(|moved| moved != id) {}
        }
    }
}

/// The game, if it waits for the computer.
async fn waiting_game(hub: &Hub, id: GameId) -> Option<GameRecord> {
    hub.with_club_retrying(move |club, _| club.game_to_think_about(id))
        .await
        .ok()?
}
