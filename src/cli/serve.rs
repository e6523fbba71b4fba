//! `sixtyfour serve`: starts the platforms in the config, and stops them.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::chat;
use crate::club::Club;
use crate::coach::Coach;
use crate::config::Config;
use crate::model::Platform;
use crate::service::{Fatal, Hub, backups, monitoring, play_computer_turns};
use crate::store::{self, Store};

const BLOCKING_THREADS: usize = 16;
/// How long a stop waits for answers and messages that are under way.
const LAST_WORDS: Duration = Duration::from_secs(4);

pub fn run(config: Config, database: &Path) -> Result<(), Box<dyn Error>> {
    config.check_platforms()?;
    config.backups.folder_of(database).check_not_lost()?;
    let _only_server = store::claim(database)?;
    let club = Club::new(Store::open(database)?, config.limits);
    let hub = Hub::new(
        club,
        Coach::new(config.chess.engine.clone()),
        config.limits,
        database,
    )?;
    monitoring::start_logging(config.monitoring.json_logs);
    if let Err(mistake) = config.matrix.check_inviters() {
        tracing::warn!("{mistake}");
    }
    backups::keep_making(config.backups.clone(), database, &hub);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(run_platforms(config, database, hub));
    runtime.shutdown_timeout(LAST_WORDS);
    Ok(outcome?)
}

/// Tries each platform's credentials once, for `sixtyfour check`.
#[cfg_attr(not(feature = "matrix"), expect(unused_variables))]
pub fn try_platforms(
    config: &Config,
    database: &Path,
) -> std::io::Result<Vec<(&'static str, Result<String, Fatal>)>> {
    Ok(tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(async {
            let mut findings = Vec::new();
            #[cfg(feature = "discord")]
            if let Some(token) = &config.discord.token {
                findings.push((
                    "Discord",
                    chat::discord::check(&config.discord, token).await,
                ));
            }
            #[cfg(feature = "matrix")]
            if config.matrix.homeserver.is_some() {
                let folder = matrix_folder(database);
                findings.push((
                    "Matrix",
                    chat::matrix::check(&config.matrix, &folder, || store::claim(database)).await,
                ));
            }
            findings
        }))
}

/// One platform's failure leaves the others running; the last one's ends the program.
#[cfg_attr(not(feature = "matrix"), expect(unused_variables))]
async fn run_platforms(config: Config, database: &Path, hub: Hub) -> Result<(), Fatal> {
    let stop = stop_signal();
    let listener =
        match config
            .monitoring
            .port
            .map(|port| std::net::SocketAddr::new(config.monitoring.address, port))
        {
            Some(address) => Some(tokio::net::TcpListener::bind(address).await.map_err(
                |error| {
                    Fatal(format!(
                        "The monitoring address {address} cannot be used: {error}."
                    ))
                },
            )?),
            None => None,
        };
    let (mut platforms, mut served) = (JoinSet::new(), Vec::new());
    #[cfg(feature = "discord")]
    if let Some(token) = config.discord.token.clone() {
        served.push(Platform::Discord);
        platforms.spawn(chat::discord::run(config.discord, token, hub.clone()));
    }
    #[cfg(feature = "matrix")]
    if config.matrix.homeserver.is_some() {
        served.push(Platform::Matrix);
        platforms.spawn(chat::matrix::run(
            config.matrix,
            matrix_folder(database),
            hub.clone(),
        ));
    }
    let last_failure = async {
        loop {
            let failure = match platforms.join_next().await {
                Some(Ok(failure)) => failure,
                _ => Fatal("A platform stopped unexpectedly.".to_owned()),
            };
            if platforms.is_empty() {
                return failure;
            }
            tracing::error!("{failure}");
        }
    };
    let stopped = async {
        stop.await;
        let settled = async {
            while !hub.is_idle(&served) {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        tracing::info!(
            all_sent = tokio::time::timeout(LAST_WORDS, settled).await.is_ok(),
            "stopped"
        );
    };
    tokio::select! {
        failure = last_failure => Err(failure),
        never = play_computer_turns(hub.clone()) => match never {},
        never = monitoring::answer_probes(listener, hub.clone(), served.clone()) => match never {},
        () = stopped => Ok(()),
    }
}

#[cfg(feature = "matrix")]
fn matrix_folder(database: &Path) -> std::path::PathBuf {
    database.with_extension("matrix")
}

/// Listens from the moment that it is called.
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
