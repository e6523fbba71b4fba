//! Keeps the bot connected to Discord's gateway, within the day's allowance of identifies.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use serde::Deserialize;
use serenity::all::{GatewayIntents, Shard};
use serenity::http::Route;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::watch;
use tokio::time::Instant;

use super::api::{Api, ApiError, bad_token};
use super::events::GatewayEvent;
use super::shards::{Disconnection, Shards};
use crate::service::{Fatal, back_off};

/// Of the day's 1,000 identifies, these are never used: past the last, Discord resets the token.
const SPARE_IDENTIFIES: u64 = 100;
/// The most identifies that may pass before Discord's count of them is asked for again.
const MOST_IDENTIFIES_UNCHECKED: u64 = 1000;
/// Discord takes one identify in this time.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const CHECK_TIMEOUT: Duration = Duration::from_secs(20);

/// Discord's answer to `GET /gateway/bot`.
#[derive(Deserialize)]
struct GatewayInfo {
    url: String,
    shards: u32,
    session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    remaining: u64,
    /// In milliseconds.
    reset_after: u64,
}

impl SessionStartLimit {
    fn usable(&self) -> u64 {
        self.remaining.saturating_sub(SPARE_IDENTIFIES)
    }

    async fn wait_for_reset(&self) {
        const MILLISECONDS_PER_MINUTE: u64 = 60_000;
        const MARGIN: Duration = Duration::from_secs(1);
        let minutes = self.reset_after.div_ceil(MILLISECONDS_PER_MINUTE);
        tracing::warn!(
            minutes,
            "the day's connections to Discord are nearly used up; waiting for new ones"
        );
        tokio::time::sleep(Duration::from_millis(self.reset_after) + MARGIN).await;
    }
}

/// Connects again after each loss, until going on would do harm.
pub async fn stay_connected(
    api: &Api,
    gateway_url: Option<&str>,
    events: UnboundedSender<GatewayEvent>,
    connected: watch::Sender<bool>,
) -> Fatal {
    let mut refused_shards = None;
    loop {
        let info = insist_on_gateway_info(api).await;
        let shards = info.shards;
        if refused_shards == Some(shards) {
            return Fatal(format!(
                "Discord refused the {shards} shard(s) that it asked for; \
                 check `api_url` and `gateway_url`."
            ));
        }
        if info.session_start_limit.usable() < shards.into() {
            info.session_start_limit.wait_for_reset().await;
            continue;
        }
        let began = Instant::now();
        let url = gateway_url.unwrap_or(&info.url);
        let ended = connect(api, url, &info, events.clone(), &connected).await;
        connected.send_replace(false);
        refused_shards = None;
        match ended {
            Err(fatal) => return fatal,
            Ok(Disconnection::ShardsRefused) => refused_shards = Some(shards),
            Ok(Disconnection::IdentifiesRunLow) => {}
            Ok(Disconnection::SessionEnded) => {
                tokio::time::sleep_until(began + BETWEEN_IDENTIFIES).await;
            }
        }
    }
}

/// Runs the shards until they must all be stopped, and stops them.
async fn connect(
    api: &Api,
    url: &str,
    info: &GatewayInfo,
    events: UnboundedSender<GatewayEvent>,
    connected: &watch::Sender<bool>,
) -> Result<Disconnection, Fatal> {
    let shards = Shards {
        url,
        count: info.shards.max(1),
        events,
    };
    let identifies = info.session_start_limit.usable();
    tokio::select! {
        ended = shards.run(api, connected) => ended,
        () = until_identifies_run_low(api, identifies) => Ok(Disconnection::IdentifiesRunLow),
    }
}

/// Ends when the allowance may be spent.
///
/// serenity starts shards, each of which identifies once, no faster than one in five seconds. So
/// Discord's count is asked for again before that pace could use up what was left.
async fn until_identifies_run_low(api: &Api, mut left: u64) {
    while left > 0 {
        let unchecked = left.min(MOST_IDENTIFIES_UNCHECKED) as u32;
        tokio::time::sleep(BETWEEN_IDENTIFIES * unchecked).await;
        let info = insist_on_gateway_info(api).await;
        left = info.session_start_limit.usable();
    }
}

async fn gateway_info(api: &Api) -> Result<GatewayInfo, ApiError> {
    api.get(Route::GatewayBot, &[]).await
}

/// Asks until Discord answers. A refused token ends the adapter through [`Api::token_refused`].
async fn insist_on_gateway_info(api: &Api) -> GatewayInfo {
    let mut is_first_failure = true;
    let warn_once = |error: &ApiError, _pause: Duration| {
        if is_first_failure && !error.is_unauthorized() {
            tracing::warn!("{error}; trying again until it answers");
        }
        is_first_failure = false;
    };
    let attempt = || gateway_info(api);
    let answered = attempt.retry(back_off()).notify(warn_once).await;
    answered.expect("there is no limit on tries")
}

/// Tries the token, and opens the gateway's websocket without identifying.
pub async fn check(api: &Api, gateway_url: Option<&str>) -> Result<String, Fatal> {
    let info = match gateway_info(api).await {
        Ok(info) => info,
        Err(error) if error.is_unauthorized() => return Err(bad_token()),
        Err(error) => {
            let advice = "check the network, and `api_url` if it is set";
            return Err(Fatal(format!("{error}; {advice}.")));
        }
    };
    let url = Arc::new(gateway_url.unwrap_or(&info.url).to_owned().into());
    // serenity has no public constructor for a shard's number.
    let shard = serde_json::from_value(serde_json::json!([0, 1])).expect("it is shard 0 of 1");
    let opening = Shard::new(
        url,
        api.authorization(),
        shard,
        GatewayIntents::GUILDS,
        None,
    );
    let why = match tokio::time::timeout(CHECK_TIMEOUT, opening).await {
        Ok(Ok(_)) => return Ok("the token works, and the gateway answers".to_owned()),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in time".to_owned(),
    };
    Err(Fatal(format!(
        "The gateway's websocket cannot be opened ({why}): \
         check the firewall, and `gateway_url` if it is set."
    )))
}
