//! The log, on standard error.

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, Registry};

use crate::config::Monitoring;

/// Something that receives log events. It brings its own filter.
pub type LogLayer = Box<dyn Layer<Registry> + Send + Sync>;

/// Starts the log. With `listeners`, an adapter can follow what its library logs.
///
/// The libraries' logs and a panic's message may hold tokens and chat, so neither is written.
pub fn start(settings: &Monitoring, listeners: Vec<LogLayer>) {
    let mut layers = listeners;
    layers.push(own_lines(settings));
    tracing_subscriber::registry().with(layers).init();

    std::panic::set_hook(Box::new(|panic| {
        let at = panic.location().map(ToString::to_string);
        tracing::error!(at, "the program panicked");
    }));
}

fn own_lines(settings: &Monitoring) -> LogLayer {
    let only_own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        // A full disk under the log must not take the bot down with it.
        .log_internal_errors(false);
    if settings.json_logs {
        let lines = lines.json().flatten_event(true);
        lines.with_filter(only_own).boxed()
    } else {
        lines.with_filter(only_own).boxed()
    }
}
