//! What serenity tells only its log: its warnings, and the close codes that it mishandles.

use std::fmt::Debug;
use std::sync::LazyLock;

use tokio::sync::broadcast::{self, error::RecvError};
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use crate::text::spelling::clip;

/// A layer cannot log, so the warnings go round by here.
static WARNINGS: LazyLock<broadcast::Sender<String>> = LazyLock::new(|| broadcast::Sender::new(64));

#[derive(Clone, Copy)]
pub enum Closure {
    /// 4003, after which serenity hangs, and 4007, after which it resumes. Both need a new session.
    SessionEnded,
    /// 4010 and 4011, after which serenity would reconnect for ever.
    ShardsRefused,
    /// 4012, which serenity does not know.
    VersionRefused,
}

/// serenity's words for each. `tests/discord` closes the gateway with every code, and so notices if they change.
const CLOSURES: [(&str, Closure); 5] = [
    ("Sent no authentication", Closure::SessionEnded),
    ("Sent invalid seq", Closure::SessionEnded),
    ("Sent invalid shard data", Closure::ShardsRefused),
    ("OverloadedShard", Closure::ShardsRefused),
    ("Unknown unclean close 4012", Closure::VersionRefused),
];

fn closure_in(message: &str) -> Option<Closure> {
    CLOSURES
        .iter()
        .find(|(words, _)| message.contains(words))
        .map(|&(_, closure)| closure)
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = without_payload(&format!("{value:?}"));
            // Its other errors end the connection, and are then reported in the bot's own words.
            if *event.metadata().level() == Level::WARN || closure_in(&message).is_some() {
                WARNINGS.send(message).ok();
            }
        });
    }
}

/// A message about a payload that cannot be parsed quotes it, with its tokens and chat.
fn without_payload(message: &str) -> String {
    let quotes_payload =
        message.starts_with("Err deserializing") || message.contains("Unhandled error");
    clip(
        message
            .split_once(": ")
            .filter(|_| quotes_payload)
            .map_or(message, |(start, _)| start),
        300,
    )
}

pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(Targets::new().with_target("serenity", Level::WARN))
}

/// Logs serenity's warnings from the moment that it is called, until one of them tells of a closure.
pub fn relay() -> impl Future<Output = Closure> {
    let mut warnings = WARNINGS.subscribe();
    async move {
        let mut last = String::new();
        loop {
            let warning = match warnings.recv().await {
                Ok(warning) => warning,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return std::future::pending().await,
            };
            match closure_in(&warning) {
                Some(Closure::SessionEnded) => {
                    tracing::warn!("Discord has ended the gateway's session; starting a new one");
                    return Closure::SessionEnded;
                }
                Some(closure) => return closure,
                // It repeats itself every few seconds during an outage.
                None if warning == last => {}
                None => tracing::warn!("the gateway's websocket: {warning}"),
            }
            last = warning;
        }
    }
}
