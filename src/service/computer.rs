//! Plays the computer's turns, each as slow work of the person whom it plays.

use std::convert::Infallible;

use tokio::task::JoinSet;

use super::Hub;
use crate::model::ComputerTurn;
use crate::store;

/// Starts with the turns that the last run left. Runs until it is dropped.
pub async fn play_computer_turns(hub: Hub) -> Infallible {
    let mut turns = JoinSet::new();
    let mut thoughts = hub.thoughts().await;
    while let Some(thought) = thoughts.recv().await {
        while turns.try_join_next().is_some() {}
        turns.spawn(play(hub.clone(), thought));
    }
    std::future::pending().await
}

/// A game whose turn cannot be played is left until the next start, and holds up no other.
async fn play(
    hub: Hub,
    ComputerTurn {
        game: id,
        platform,
        student,
        ..
    }: ComputerTurn,
) {
    let ticket = hub.pool().slow.join_regardless((platform, student));
    // A conditional move or a forced pass can give the computer the turn again.
    while let Ok(Some(game)) = hub
        .insist(move |club, _| club.game_to_think_about(id))
        .await
    {
        let worker = ticket.worker().await;
        // The game may have ended or changed during the wait.
        let Ok(Some(game)) = hub
            .insist(move |club, _| club.game_to_think_about(game.id))
            .await
        else {
            return;
        };
        let (coach, seen) = (hub.pool().coach.clone(), game.clone());
        let Some(Ok(notation)) = worker.run(move || coach.choose(&seen)).await else {
            return store::set_aside(
                format_args!("game {id}"),
                "the computer could not choose a move",
            );
        };
        if hub
            .insist(move |club, now| club.computer_moves(&game, &notation, now))
            .await
            .is_err()
        {
            return;
        }
    }
}
