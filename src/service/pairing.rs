//! Pairs Swiss rounds, each as slow work of its tournament's channel.

use std::convert::Infallible;
use std::time::Duration;

use super::hub::Hub;
use crate::club::UnpairedRound;
use crate::store;

const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// A fault that does not pass would otherwise fill the log.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_mins(1);

/// Starts with the rounds that the last run left. Runs until it is dropped.
pub async fn pair_rounds(hub: Hub) -> Infallible {
    loop {
        let on_console = false;
        let waiting = hub.with_club_retrying(move |club, _| club.unpaired_rounds(on_console));
        let waiting = waiting.await;
        let mut has_failed = waiting.is_err();
        for unpaired in waiting.unwrap_or_default() {
            has_failed |= pair(&hub, unpaired).await.is_none();
        }
        let pause = if has_failed {
            PAUSE_AFTER_FAILURE
        } else {
            USUAL_PAUSE
        };
        tokio::time::sleep(pause).await;
    }
}

/// `None` if that failed.
async fn pair(hub: &Hub, unpaired: UnpairedRound) -> Option<()> {
    let place = &unpaired.tournament.place;
    let ticket = hub
        .pool()
        .slow
        .join_regardless((place.platform, place.channel.clone()));
    let to_pair = unpaired.clone();
    let Some(round) = ticket.run(move || to_pair.pair()).await else {
        let id = unpaired.tournament.id;
        store::set_aside(
            format_args!("tournament {id}"),
            "its round could not be paired",
        );
        return None;
    };
    let begun =
        hub.with_club_retrying(move |club, now| club.round_paired(&unpaired, round.as_ref(), now));
    begun.await.ok().map(drop)
}
