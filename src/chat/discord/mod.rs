//! Discord: slash commands and buttons in, messages out.

mod answer;
mod api;
mod autocomplete;
mod delivery;
mod events;
mod exchange;
mod gateway;
mod interaction;
mod leftovers;
mod markup;
mod payload;
mod places;
mod registration;
mod responder;
mod serenity_log;
mod shards;
mod slash;

use std::convert::Infallible;
use std::sync::Arc;

use api::Api;
use events::GatewayEvent;
use leftovers::Leftovers;
pub use serenity_log::layer as serenity_log;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use crate::config::{self, Secret};
use crate::model::Platform;
use crate::service::{Fatal, Hub, drain_outbox, run_timers};

/// Tries the token and the gateway, and says in a sentence what it found.
pub async fn check(settings: &config::Discord, token: &Secret) -> Result<String, Fatal> {
    let api = Api::new(settings, token)?;
    gateway::check(&api, settings.gateway_url.as_deref()).await
}

/// Runs until something happens that only the operator can mend.
pub async fn run(settings: config::Discord, token: Secret, hub: Hub) -> Fatal {
    let api = match Api::new(&settings, &token) {
        Ok(api) => Arc::new(api),
        Err(fatal) => return fatal,
    };
    let gateway_url = settings.gateway_url.as_deref();
    let (event_sender, events) = mpsc::unbounded_channel();
    let (connected_sender, connected) = watch::channel(false);
    tokio::select! {
        fatal = gateway::stay_connected(&api, gateway_url, event_sender, connected_sender) => fatal,
        fatal = api.token_refused() => fatal,
        never = handle_events(&api, &hub, events) => match never {},
        never = run_timers(hub.clone(), Platform::Discord, connected) => match never {},
        never = drain_outbox(hub.clone(), Arc::clone(&api)) => match never {},
    }
}

/// Gives each event a task of its own, so that none waits for another.
async fn handle_events(
    api: &Arc<Api>,
    hub: &Hub,
    mut events: mpsc::UnboundedReceiver<GatewayEvent>,
) -> Infallible {
    let mut tasks = JoinSet::new();
    let mut has_registered = false;
    let leftovers = Arc::new(Leftovers::default());
    while let Some(event) = events.recv().await {
        // A finished task keeps its memory until it is joined.
        while tasks.try_join_next().is_some() {}
        let api = Arc::clone(api);
        let hub = hub.clone();
        match event {
            // Every shard and every new session is ready once.
            GatewayEvent::Ready(_) if has_registered => {}
            GatewayEvent::Ready(application) => {
                has_registered = true;
                tasks.spawn(registration::register(api, application));
            }
            GatewayEvent::Interaction(interaction) => {
                let leftovers = Arc::clone(&leftovers);
                tasks.spawn(exchange::answer(api, hub, leftovers, interaction));
            }
            GatewayEvent::Unreadable(interaction) => {
                tasks.spawn(exchange::apologise(api, interaction));
            }
            GatewayEvent::PlaceLost(place, extent) => {
                tasks.spawn(async move { hub.place_lost(place, extent).await });
            }
        }
    }
    std::future::pending().await
}
