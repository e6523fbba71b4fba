//! Discord: slash commands and buttons in, messages out.

mod answering;
mod api;
mod autocomplete;
mod courier;
mod gateway;
mod incoming;
mod inquiry;
mod markup;
mod payload;
mod reading;
mod registration;
mod serenity_log;

use std::sync::Arc;

use api::Api;
use incoming::Incoming;
pub use serenity_log::layer as serenity_log;
use tokio::task::JoinSet;

use crate::config::{self, Secret};
use crate::model::Platform;
use crate::service::{Fatal, Hub, drain_outbox, keep_time};

pub async fn check(settings: &config::Discord, token: &Secret) -> Result<String, Fatal> {
    gateway::check(&Api::new(settings, token)?, settings.gateway_url.as_deref()).await
}

/// Runs until something happens that only the operator can mend.
pub async fn run(settings: config::Discord, token: Secret, hub: Hub) -> Fatal {
    let api = match Api::new(&settings, &token) {
        Ok(api) => Arc::new(api),
        Err(fatal) => return fatal,
    };
    let (incoming, mut events) = tokio::sync::mpsc::unbounded_channel();
    let (connection, connected) = tokio::sync::watch::channel(false);
    let handle_events = async {
        let mut tasks = JoinSet::new();
        let mut announced = false;
        while let Some(event) = events.recv().await {
            while tasks.try_join_next().is_some() {}
            match event {
                Incoming::Ready(application) if !std::mem::replace(&mut announced, true) => {
                    tasks.spawn(registration::announce(Arc::clone(&api), application));
                }
                Incoming::Ready(_) => {}
                Incoming::Lost(place, extent) => {
                    let hub = hub.clone();
                    tasks.spawn(async move { hub.place_lost(place, extent).await });
                }
                Incoming::Unreadable(interaction) => {
                    tasks.spawn(answering::apologise(Arc::clone(&api), interaction));
                }
                Incoming::Interaction(interaction) => {
                    tasks.spawn(answering::answer(
                        Arc::clone(&api),
                        hub.clone(),
                        *interaction,
                    ));
                }
            }
        }
        std::future::pending().await
    };
    tokio::select! {
        fatal = gateway::stay_connected(&api, settings.gateway_url.as_deref(), incoming, connection) => fatal,
        never = keep_time(hub.clone(), Platform::Discord, connected) => match never {},
        fatal = api.token_refused() => fatal,
        never = drain_outbox(hub.clone(), Arc::clone(&api)) => match never {},
        fatal = handle_events => fatal,
    }
}
