//! `sixtyfour serve`: starts the platforms in the config, and stops them.

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime;
use tokio::task::JoinSet;

use crate::chat;
use crate::club::Club;
use crate::coach::Coach;
use crate::config::{Config, Monitoring};
use crate::model::Platform;
use crate::service::logging::{self, LogLayer};
use crate::service::{Fatal, Hub, backups, pair_rounds, play_computer_turns, probes};
use crate::store::{self, Store};

const BLOCKING_THREADS: usize = 16;
/// How long a stop waits for answers and messages that are under way.
const GRACE_PERIOD: Duration = Duration::from_secs(4);
const PAUSE_BETWEEN_IDLE_CHECKS: Duration = Duration::from_millis(10);

/// A platform's name, and what came of trying its credentials.
type PlatformFinding = (&'static str, Result<String, Fatal>);

pub fn run(config: Config, database: &Path) -> Result<(), Box<dyn Error>> {
    config.check_platforms()?;
    config.backups.folder_of(database).check_not_lost()?;
    let _only_server = store::claim(database)?;

    let club = Club::new(Store::open(database)?, config.limits);
    let coach = Coach::new(config.chess.engine.clone());
    let platforms = served_platforms(&config);
    let hub = Hub::new(club, coach, config.limits, database, &platforms)?;

    logging::start(&config.monitoring, log_listeners());
    if let Err(mistake) = config.matrix.check_inviters() {
        tracing::warn!("{mistake}");
    }
    backups::start(config.backups.clone(), database, Arc::clone(hub.metrics()));

    let runtime = runtime::Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(serve(config, database, hub));
    runtime.shutdown_timeout(GRACE_PERIOD);
    Ok(outcome?)
}

/// Tries each platform's credentials once, for `sixtyfour check`.
#[cfg_attr(not(feature = "matrix"), expect(unused_variables))]
pub fn try_platforms(config: &Config, database: &Path) -> io::Result<Vec<PlatformFinding>> {
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let mut findings = Vec::new();
    #[cfg(feature = "discord")]
    if let Some(token) = &config.discord.token {
        let check = chat::discord::check(&config.discord, token);
        findings.push(("Discord", runtime.block_on(check)));
    }
    #[cfg(feature = "matrix")]
    if config.matrix.homeserver.is_some() {
        let folder = matrix_folder(database);
        let check = chat::matrix::check(&config.matrix, &folder, || store::claim(database));
        findings.push(("Matrix", runtime.block_on(check)));
    }
    Ok(findings)
}

fn served_platforms(config: &Config) -> Vec<Platform> {
    let mut platforms = Vec::new();
    if cfg!(feature = "discord") && config.discord.token.is_some() {
        platforms.push(Platform::Discord);
    }
    if cfg!(feature = "matrix") && config.matrix.homeserver.is_some() {
        platforms.push(Platform::Matrix);
    }
    platforms
}

fn log_listeners() -> Vec<LogLayer> {
    vec![
        #[cfg(feature = "discord")]
        Box::new(chat::discord::serenity_log()),
    ]
}

/// Runs until the operator stops the program, or its last platform fails.
async fn serve(config: Config, database: &Path, hub: Hub) -> Result<(), Fatal> {
    let stop = stop_signal();
    let listener = listen_for_probes(&config.monitoring).await?;
    hub.draw_turns_early().await;
    let mut adapters = start_adapters(config, database, &hub);
    let stopped = async {
        stop.await;
        finish_work_under_way(&hub).await;
    };
    tokio::select! {
        failure = last_failure(&mut adapters) => Err(failure),
        never = play_computer_turns(hub.clone()) => match never {},
        never = pair_rounds(hub.clone()) => match never {},
        never = probes::serve(listener, Arc::clone(hub.metrics())) => match never {},
        () = stopped => Ok(()),
    }
}

async fn listen_for_probes(settings: &Monitoring) -> Result<Option<TcpListener>, Fatal> {
    let Some(port) = settings.port else {
        return Ok(None);
    };
    let address = SocketAddr::new(settings.address, port);
    match TcpListener::bind(address).await {
        Ok(listener) => Ok(Some(listener)),
        Err(error) => Err(Fatal(format!(
            "The monitoring address {address} cannot be used: {error}."
        ))),
    }
}

#[cfg_attr(not(feature = "matrix"), expect(unused_variables))]
fn start_adapters(config: Config, database: &Path, hub: &Hub) -> JoinSet<Fatal> {
    let mut adapters = JoinSet::new();
    #[cfg(feature = "discord")]
    if let Some(token) = config.discord.token.clone() {
        adapters.spawn(chat::discord::run(config.discord, token, hub.clone()));
    }
    #[cfg(feature = "matrix")]
    if config.matrix.homeserver.is_some() {
        let folder = matrix_folder(database);
        adapters.spawn(chat::matrix::run(config.matrix, folder, hub.clone()));
    }
    adapters
}

/// Waits until every adapter has failed. One's failure is logged, and leaves the others running.
async fn last_failure(adapters: &mut JoinSet<Fatal>) -> Fatal {
    loop {
        let failure = match adapters.join_next().await {
            Some(Ok(failure)) => failure,
            _ => Fatal("A platform stopped unexpectedly.".to_owned()),
        };
        if adapters.is_empty() {
            return failure;
        }
        tracing::error!("{failure}");
    }
}

async fn finish_work_under_way(hub: &Hub) {
    let idle = async {
        while !hub.is_idle() {
            tokio::time::sleep(PAUSE_BETWEEN_IDLE_CHECKS).await;
        }
    };
    let all_sent = tokio::time::timeout(GRACE_PERIOD, idle).await.is_ok();
    tracing::info!(all_sent, "stopped");
}

#[cfg(feature = "matrix")]
fn matrix_folder(database: &Path) -> std::path::PathBuf {
    database.with_extension("matrix")
}

/// Ends at Ctrl-C or SIGTERM. It listens for SIGTERM from the moment that it is called.
fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            tokio::select! {
                _ = terminate.recv() => return,
                _ = tokio::signal::ctrl_c() => return,
            }
        }
        tokio::signal::ctrl_c().await.ok();
    }
}
