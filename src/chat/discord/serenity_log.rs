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

/// In characters.
const LONGEST_WARNING: usize = 300;

/// A layer cannot log, so serenity's warnings go through this channel to a task that can.
static WARNINGS: LazyLock<broadcast::Sender<String>> = LazyLock::new(|| broadcast::Sender::new(64));

/// Why Discord closed the gateway, for the close codes that serenity mishandles.
#[derive(Clone, Copy)]
pub enum CloseReason {
    /// 4003, after which serenity hangs, and 4007, after which it resumes. Both need a new session.
    SessionEnded,
    /// 4010 and 4011, after which serenity would reconnect for ever.
    ShardsRefused,
    /// 4012, which serenity does not know.
    VersionRefused,
}

/// What serenity logs for each close code. `tests/discord` closes the gateway with every code, and
/// so notices if the words change.
const CLOSE_MESSAGES: [(&str, CloseReason); 5] = [
    ("Sent no authentication", CloseReason::SessionEnded),
    ("Sent invalid seq", CloseReason::SessionEnded),
    ("Sent invalid shard data", CloseReason::ShardsRefused),
    ("OverloadedShard", CloseReason::ShardsRefused),
    ("Unknown unclean close 4012", CloseReason::VersionRefused),
];

fn close_reason(message: &str) -> Option<CloseReason> {
    CLOSE_MESSAGES
        .iter()
        .find(|(words, _)| message.contains(words))
        .map(|&(_, reason)| reason)
}

struct WarningCollector;

impl<S: Subscriber> Layer<S> for WarningCollector {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let message = without_payload(&format!("{value:?}"));
            // Its other errors end the connection, and are then reported in the bot's own words.
            if *event.metadata().level() == Level::WARN || close_reason(&message).is_some() {
                WARNINGS.send(message).ok();
            }
        });
    }
}

/// Cuts off the payload that a message may quote, since that holds tokens and chat.
fn without_payload(message: &str) -> String {
    let quotes_payload =
        message.starts_with("Err deserializing") || message.contains("Unhandled error");
    let safe_part = match message.split_once(": ") {
        Some((start, _payload)) if quotes_payload => start,
        _ => message,
    };
    clip(safe_part, LONGEST_WARNING)
}

/// The log layer that collects serenity's warnings for [`relay_until_closed`].
pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    WarningCollector.with_filter(Targets::new().with_target("serenity", Level::WARN))
}

/// Logs serenity's warnings until one tells that Discord has closed the gateway.
///
/// It listens from the moment that it is called, and not only once it is awaited.
pub fn relay_until_closed() -> impl Future<Output = CloseReason> {
    let mut warnings = WARNINGS.subscribe();
    async move {
        let mut last = String::new();
        loop {
            let warning = match warnings.recv().await {
                Ok(warning) => warning,
                Err(RecvError::Lagged(_)) => continue,
                Err(RecvError::Closed) => return std::future::pending().await,
            };
            match close_reason(&warning) {
                Some(CloseReason::SessionEnded) => {
                    tracing::warn!("Discord has ended the gateway's session; starting a new one");
                    return CloseReason::SessionEnded;
                }
                Some(reason) => return reason,
                // serenity repeats itself every few seconds during an outage.
                None if warning == last => {}
                None => tracing::warn!("the gateway's websocket: {warning}"),
            }
            last = warning;
        }
    }
}
