//! Runs serenity's shards, and stops them when going on would do harm.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, HttpBuilder, RawEventHandler,
};
use serenity::futures::StreamExt;
use serenity::gateway::{ShardManager, ShardManagerOptions};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;

use super::api::{Api, bad_token};
use super::events::GatewayEvent;
use super::serenity_log::{self, CloseReason};
use crate::service::Fatal;

const BETWEEN_STATUS_CHECKS: Duration = Duration::from_millis(500);

/// Why the shards were stopped, where new ones may do better.
pub enum Disconnection {
    /// The bot may have grown past its shards.
    ShardsRefused,
    IdentifiesRunLow,
    SessionEnded,
}

/// The shards to run: where they connect, how many they are, and where their events go.
pub struct Shards<'a> {
    pub url: &'a str,
    pub count: u32,
    pub events: UnboundedSender<GatewayEvent>,
}

impl Shards<'_> {
    /// Runs them until Discord closes one in a way that serenity cannot mend. They stop when this
    /// ends or is dropped.
    pub async fn run(
        self,
        api: &Api,
        connected: &watch::Sender<bool>,
    ) -> Result<Disconnection, Fatal> {
        let runtime = ShardRuntime::new().map_err(cannot_start)?;
        let closed = serenity_log::relay_until_closed();
        let (manager, mut exits) = runtime.within(|| ShardManager::new(self.options(api)));
        manager.initialize().map_err(cannot_start)?;
        tokio::select! {
            never = report_status(&manager, self.count, connected) => match never {},
            reason = closed => after_close(reason),
            exit = exits.next() => Err(after_exit(exit.and_then(Result::err))),
        }
    }

    fn options(&self, api: &Api) -> ShardManagerOptions {
        // serenity takes the token from this, and sends nothing through it.
        let http = HttpBuilder::new(api.authorization()).client(api.client.clone());
        ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![],
            raw_event_handlers: vec![Arc::new(EventForwarder(self.events.clone()))],
            shard_index: 0,
            shard_init: self.count,
            shard_total: self.count,
            ws_url: Arc::new(self.url.to_owned().into()),
            http: Arc::new(http.build()),
            intents: GatewayIntents::GUILDS,
            presence: None,
        }
    }
}

fn cannot_start(error: impl Display) -> Fatal {
    Fatal(format!(
        "The connection to Discord cannot be started: {error}."
    ))
}

fn after_close(reason: CloseReason) -> Result<Disconnection, Fatal> {
    match reason {
        CloseReason::ShardsRefused => Ok(Disconnection::ShardsRefused),
        CloseReason::SessionEnded => Ok(Disconnection::SessionEnded),
        CloseReason::VersionRefused => Err(Fatal(
            "Discord refused this version of its gateway: upgrade the program.".to_owned(),
        )),
    }
}

/// What the operator is told when serenity gives up.
fn after_exit(error: Option<GatewayError>) -> Fatal {
    match error {
        Some(GatewayError::InvalidAuthentication) => bad_token(),
        Some(error) => Fatal(format!("Discord closed the connection for good: {error}.")),
        None => Fatal("The connection to Discord ended.".to_owned()),
    }
}

/// Keeps `connected` up to date. serenity does not tell of every loss of a shard, so this polls.
async fn report_status(
    manager: &ShardManager,
    shards: u32,
    connected: &watch::Sender<bool>,
) -> Infallible {
    loop {
        let is_connected = connected_shards(manager).await == shards as usize;
        let was_connected = connected.send_replace(is_connected);
        if was_connected && !is_connected {
            tracing::warn!(
                "the connection to Discord's gateway was lost; trying again until it works"
            );
        }
        tokio::time::sleep(BETWEEN_STATUS_CHECKS).await;
    }
}

async fn connected_shards(manager: &ShardManager) -> usize {
    let runners = manager.runners.lock().await;
    runners
        .values()
        .filter(|runner| runner.stage == ConnectionStage::Connected)
        .count()
}

/// The shards' own runtime. Ending it is the one sure way to stop all of serenity's tasks.
struct ShardRuntime(Option<Runtime>);

impl ShardRuntime {
    fn new() -> std::io::Result<ShardRuntime> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()?;
        Ok(ShardRuntime(Some(runtime)))
    }

    /// Calls `start` so that the tasks that it spawns run here.
    fn within<T>(&self, start: impl FnOnce() -> T) -> T {
        let _entered = self.0.as_ref().map(Runtime::enter);
        start()
    }
}

impl Drop for ShardRuntime {
    /// A runtime that is simply dropped blocks, which async code may not do.
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

struct EventForwarder(UnboundedSender<GatewayEvent>);

#[serenity::async_trait]
impl RawEventHandler for EventForwarder {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(event) = GatewayEvent::from_serenity(event) {
            self.0.send(event).ok();
        }
    }
}
