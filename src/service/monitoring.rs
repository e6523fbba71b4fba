//! Logs, and the health and metrics endpoints.

use std::convert::Infallible;
use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Hub;
use crate::model::Platform;
use crate::store;

const MOST_CONNECTIONS: usize = 16;
const LONGEST_REQUEST: u64 = 8 * 1024;
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct PlatformGauges {
    /// 1 while players can reach the bot and its database answers.
    pub up: AtomicUsize,
    pub lanes: AtomicUsize,
    pub requests: AtomicUsize,
    pub request_microseconds: AtomicUsize,
    pub busy: AtomicUsize,
    pub errands_done: AtomicUsize,
    pub errands_delayed: AtomicUsize,
}

#[derive(Default)]
pub struct Gauges {
    platforms: [PlatformGauges; <Platform as strum::EnumCount>::COUNT],
    pub failures: AtomicUsize,
    pub last_backup: AtomicUsize,
    /// 1 from a backup that found the database damaged until one that finds it sound.
    pub damaged: AtomicUsize,
}

impl Gauges {
    pub fn platform(&self, platform: Platform) -> &PlatformGauges {
        &self.platforms[platform as usize]
    }

    /// No platform is up until its next tick has been written.
    pub fn database_failed(&self) {
        self.platforms
            .iter()
            .for_each(|platform| platform.up.store(0, Relaxed));
    }

    /// In Prometheus's text format.
    fn exposition(&self, platforms: &[Platform]) -> String {
        type Field = fn(&PlatformGauges) -> &AtomicUsize;
        let fields: [(&str, Field); 7] = [
            ("up", |gauges| &gauges.up),
            ("channels_waiting", |gauges| &gauges.lanes),
            ("requests_total", |gauges| &gauges.requests),
            ("request_microseconds_total", |gauges| {
                &gauges.request_microseconds
            }),
            ("busy_total", |gauges| &gauges.busy),
            ("errands_done_total", |gauges| &gauges.errands_done),
            ("errands_delayed_total", |gauges| &gauges.errands_delayed),
        ];
        let mut text = String::new();
        let mut add = |name: &str, samples: Vec<(String, &AtomicUsize)>| {
            let _ = writeln!(
                text,
                "# TYPE sixtyfour_{name} {}",
                if name.ends_with("_total") {
                    "counter"
                } else {
                    "gauge"
                }
            );
            samples.iter().for_each(|(labels, value)| {
                _ = writeln!(text, "sixtyfour_{name}{labels} {}", value.load(Relaxed))
            });
        };
        for (name, field) in fields {
            let sample = |&platform: &Platform| {
                (
                    format!("{{platform=\"{}\"}}", <&str>::from(platform)),
                    field(self.platform(platform)),
                )
            };
            add(name, platforms.iter().map(sample).collect());
        }
        add("failures_total", vec![(String::new(), &self.failures)]);
        add("set_aside_total", vec![(String::new(), &store::SET_ASIDE)]);
        add("database_damaged", vec![(String::new(), &self.damaged)]);
        add(
            "last_backup_timestamp_seconds",
            vec![(String::new(), &self.last_backup)],
        );
        text
    }
}

/// The libraries' own logs hold tokens and chat, so only this program's are written. So may a panic's message.
pub fn start_logging(as_json: bool) {
    // A full disk under the log must not take the bot down with it.
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    let lines = if as_json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    let registry = tracing_subscriber::registry()
        .with(lines.with_filter(Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO)));
    #[cfg(feature = "discord")]
    let registry = registry.with(crate::chat::discord::serenity_log());
    registry.init();
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(
            at = panic.location().map(ToString::to_string),
            "the program panicked"
        )
    }));
}

/// Runs until it is dropped.
pub async fn answer_probes(
    listener: Option<TcpListener>,
    hub: Hub,
    platforms: Vec<Platform>,
) -> Infallible {
    let Some(listener) = listener else {
        return std::future::pending().await;
    };
    let mut connections = JoinSet::new();
    loop {
        if connections.len() >= MOST_CONNECTIONS {
            connections.join_next().await;
        }
        match listener.accept().await {
            Ok((stream, _)) => drop(connections.spawn(tokio::time::timeout(
                PATIENCE,
                answer(stream, hub.clone(), platforms.clone()),
            ))),
            Err(_) => tokio::time::sleep(PATIENCE).await,
        }
    }
}

async fn answer(mut stream: TcpStream, hub: Hub, platforms: Vec<Platform>) -> std::io::Result<()> {
    let mut lines = BufReader::new((&mut stream).take(LONGEST_REQUEST)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines
        .next_line()
        .await?
        .is_some_and(|header| !header.is_empty())
    {}
    let down = platforms
        .iter()
        .find(|&&platform| hub.gauges().platform(platform).up.load(Relaxed) == 0);
    let (status, body) = match (request.split([' ', '?']).nth(1), down) {
        (Some("/metrics"), _) => ("200 OK", hub.gauges().exposition(&platforms)),
        (Some("/health"), _) if hub.gauges().damaged.load(Relaxed) > 0 => (
            "503 Service Unavailable",
            "the database is damaged: see the log\n".to_owned(),
        ),
        (Some("/health"), None) => ("200 OK", "ok\n".to_owned()),
        (Some("/health"), Some(platform)) => (
            "503 Service Unavailable",
            format!(
                "{} or the database is down: see the log\n",
                <&str>::from(platform)
            ),
        ),
        _ => ("404 Not Found", "try /health or /metrics\n".to_owned()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; version=0.0.4\r\nContent-Length: {}\r\nConnection: close",
        body.len()
    );
    stream
        .write_all(format!("{head}\r\n\r\n{body}").as_bytes())
        .await
}
