//! Keeps serenity's shards connected, and stops them when going on would do harm.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::*;
use serenity::futures::StreamExt;
use serenity::gateway::{ShardManager, ShardManagerOptions};
use serenity::http::Route;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;
use tokio::time::Instant;

use super::api::{self, Api, BAD_TOKEN};
use super::incoming::Incoming;
use super::serenity_log::{self, Closure};
use crate::service::{BackOff, Fatal};

/// Of the day's 1,000 identifies, these are never used: past the last, Discord resets the token.
const SPARE_IDENTIFIES: u64 = 100;

/// Discord takes one identify in this time.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Advice {
    url: String,
    shards: u32,
    session_start_limit: Allowance,
}

#[derive(Deserialize)]
struct Allowance {
    remaining: u64,
    /// In milliseconds.
    reset_after: u64,
}

pub async fn stay_connected(
    api: &Api,
    gateway_url: Option<&str>,
    incoming: UnboundedSender<Incoming>,
    connected: watch::Sender<bool>,
) -> Fatal {
    let mut refused_shards = None;
    loop {
        let Advice {
            url,
            shards,
            session_start_limit: allowance,
        } = ask_advice(api).await;
        if refused_shards == Some(shards) {
            return Fatal(format!(
                "Discord refused the {shards} shard(s) that it asked for; check `api_url` and `gateway_url`."
            ));
        }
        let identifies = allowance.remaining.saturating_sub(SPARE_IDENTIFIES);
        if identifies < shards.into() {
            let minutes = allowance.reset_after.div_ceil(60_000);
            tracing::warn!(
                minutes,
                "the day's connections to Discord are nearly used up; waiting for new ones"
            );
            tokio::time::sleep(Duration::from_millis(
                allowance.reset_after.saturating_add(1000),
            ))
            .await;
            continue;
        }
        let handler = Arc::new(Forwarder(incoming.clone()));
        let began = Instant::now();
        let stopped = connect(
            api,
            gateway_url.unwrap_or(&url),
            shards.max(1),
            identifies,
            handler,
            &connected,
        )
        .await;
        connected.send_replace(false);
        match stopped {
            Err(fatal) => return fatal,
            Ok(Stopped::ShardsRefused) => refused_shards = Some(shards),
            Ok(Stopped::IdentifiesUsedUp) => refused_shards = None,
            Ok(Stopped::SessionEnded) => {
                refused_shards = None;
                tokio::time::sleep_until(began + BETWEEN_IDENTIFIES).await;
            }
        }
    }
}

/// Tries the token, and opens the gateway's websocket without identifying.
pub async fn check(api: &Api, gateway_url: Option<&str>) -> Result<String, Fatal> {
    let advice: Advice = api
        .get(Route::GatewayBot, &[])
        .await
        .map_err(|error| match error {
            api::Error::Refused { status: 401, .. } => Fatal(BAD_TOKEN.to_owned()),
            error => Fatal(format!(
                "{error}; check the network, and `api_url` if it is set."
            )),
        })?;
    let url = Arc::new(gateway_url.unwrap_or(&advice.url).to_owned().into());
    let info =
        serde_json::from_value(serde_json::json!([0, 1])).expect("that is the first shard of one");
    let opening = Shard::new(url, api.authorization(), info, GatewayIntents::GUILDS, None);
    let why = match tokio::time::timeout(Duration::from_secs(20), opening).await {
        Ok(Ok(_)) => return Ok("the token works, and the gateway answers".to_owned()),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in time".to_owned(),
    };
    Err(Fatal(format!(
        "The gateway's websocket cannot be opened ({why}): check the firewall, and `gateway_url` if it is set."
    )))
}

/// A refused token ends the adapter by another way, so this never gives up.
async fn ask_advice(api: &Api) -> Advice {
    let mut back_off = BackOff::default();
    loop {
        match api.get(Route::GatewayBot, &[]).await {
            Ok(advice) => return advice,
            Err(api::Error::Refused { status: 401, .. }) => {}
            Err(error) if back_off.is_first_failure() => {
                tracing::warn!("{error}; trying again until it answers")
            }
            Err(_) => {}
        }
        back_off.wait().await;
    }
}

enum Stopped {
    /// The bot may have grown past its shards.
    ShardsRefused,
    IdentifiesUsedUp,
    SessionEnded,
}

/// The shards get a runtime of their own, because ending it is the one sure way to stop all of serenity's tasks.
struct Shards(Option<Runtime>);

impl Drop for Shards {
    fn drop(&mut self) {
        self.0
            .take()
            .into_iter()
            .for_each(Runtime::shutdown_background);
    }
}

async fn connect(
    api: &Api,
    url: &str,
    shards: u32,
    identifies: u64,
    handler: Arc<Forwarder>,
    connected: &watch::Sender<bool>,
) -> Result<Stopped, Fatal> {
    let failed = |error: &dyn std::fmt::Display| {
        Fatal(format!(
            "The connection to Discord cannot be started: {error}."
        ))
    };
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build();
    let runtime = runtime.map_err(|error| failed(&error))?;
    let closure = serenity_log::relay();
    let (manager, mut ends) = {
        let _inside = runtime.enter();
        ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![],
            raw_event_handlers: vec![handler],
            shard_index: 0,
            shard_init: shards,
            shard_total: shards,
            ws_url: Arc::new(url.to_owned().into()),
            // Only for its token: nothing is sent through it.
            http: Arc::new(
                HttpBuilder::new(api.authorization())
                    .client(api.client.clone())
                    .build(),
            ),
            intents: GatewayIntents::GUILDS,
            presence: None,
        })
    };
    let _running = Shards(Some(runtime));
    manager.initialize().map_err(|error| failed(&error))?;
    tokio::select! {
        never = watch_shards(&manager, shards, connected) => match never {},
        closure = closure => match closure {
            Closure::ShardsRefused => Ok(Stopped::ShardsRefused),
            Closure::SessionEnded => Ok(Stopped::SessionEnded),
            Closure::VersionRefused => Err(Fatal("Discord refused this version of its gateway: upgrade the program.".into())),
        },
        () = until_identifies_run_low(api, identifies) => Ok(Stopped::IdentifiesUsedUp),
        end = ends.next() => Err(match end {
            Some(Err(GatewayError::InvalidAuthentication)) => Fatal(BAD_TOKEN.to_owned()),
            Some(Err(error)) => Fatal(format!("Discord closed the connection for good: {error}.")),
            _ => Fatal("The connection to Discord ended.".to_owned()),
        }),
    }
}

/// serenity does not tell of every loss of a shard, so its list of them is looked at instead.
async fn watch_shards(
    manager: &ShardManager,
    shards: u32,
    connected: &watch::Sender<bool>,
) -> std::convert::Infallible {
    loop {
        let up = manager
            .runners
            .lock()
            .await
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count();
        let is_connected = up == shards as usize;
        if connected.send_replace(is_connected) && !is_connected {
            tracing::warn!(
                "the connection to Discord's gateway was lost; trying again until it works"
            );
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Ends when the allowance may be spent. serenity starts shards, each of which identifies once, no faster than one
/// in five seconds; so Discord's count is asked for again before that pace could use up what was left.
async fn until_identifies_run_low(api: &Api, mut left: u64) {
    while left > 0 {
        tokio::time::sleep(BETWEEN_IDENTIFIES * left.min(1000) as u32).await;
        left = ask_advice(api)
            .await
            .session_start_limit
            .remaining
            .saturating_sub(SPARE_IDENTIFIES);
    }
}

struct Forwarder(UnboundedSender<Incoming>);

#[serenity::async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(incoming) = Incoming::from_event(event) {
            self.0.send(incoming).ok();
        }
    }
}
