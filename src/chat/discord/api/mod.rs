//! Discord's HTTP API, within its rate limits.
//!
//! serenity builds each request and keeps each bucket, but its own client cannot send them: with
//! the rate limiter on it ignores a proxy, and it keeps a bucket for every interaction for ever.

mod error;
mod rate_limits;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use error::ErrorBody;
pub use error::{ApiError, code};
use rate_limits::RateLimits;
use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::config::{self, Secret};
use crate::service::Fatal;

const TIMEOUT: Duration = Duration::from_secs(20);
const MOST_RATE_LIMITS_IN_A_ROW: usize = 5;
/// The wait after a 429 that names none.
const DEFAULT_RETRY_AFTER: Duration = Duration::from_secs(1);
const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(24);

pub fn bad_token() -> Fatal {
    let advice = "Discord refused the bot token: copy a new one from the Bot page of your \
                  application into DISCORD_TOKEN or `token`.";
    Fatal(advice.to_owned())
}

pub struct Api {
    pub client: reqwest::Client,
    authorization: Secret,
    /// What stands in for `https://discord.com`.
    proxy: Option<String>,
    limits: RateLimits,
    token_refused: Notify,
    last_upload_microseconds: AtomicU64,
}

/// A file, with the JSON that goes beside it.
struct FormData<'a> {
    file: &'a CreateAttachment,
    json: String,
}

impl FormData<'_> {
    fn to_multipart(&self) -> Multipart {
        Multipart {
            upload: MultipartUpload::Attachments(vec![self.file.clone()]),
            fields: vec![],
            payload_json: Some(self.json.clone()),
        }
    }
}

impl Api {
    pub fn new(settings: &config::Discord, token: &Secret) -> Result<Api, Fatal> {
        let authorization = authorization(token)?;
        let builder = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT);
        let client = builder
            .build()
            .map_err(|error| Fatal(format!("No connection to Discord can be made: {error}.")))?;
        Ok(Api {
            client,
            authorization,
            proxy: settings.api_url.as_deref().map(without_api_path),
            limits: RateLimits::new(settings.requests_per_second),
            token_refused: Notify::new(),
            last_upload_microseconds: AtomicU64::new(0),
        })
    }

    pub fn authorization(&self) -> &str {
        self.authorization.expose()
    }

    /// How long Discord took over the last request with a file.
    pub fn last_upload_time(&self) -> Duration {
        Duration::from_micros(self.last_upload_microseconds.load(Relaxed))
    }

    /// Waits until Discord refuses the bot's token, in any request.
    pub async fn token_refused(&self) -> Fatal {
        self.token_refused.notified().await;
        bad_token()
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        query: &[(&'static str, String)],
    ) -> Result<T, ApiError> {
        let query = (!query.is_empty()).then(|| query.to_vec());
        let request = Request::new(route, LightMethod::Get).params(query);
        let response = self.perform(request, None).await?;
        Ok(response.json().await?)
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<Response, ApiError> {
        let request = Request::new(route, LightMethod::Delete);
        self.perform(request, None).await
    }

    pub async fn put(&self, route: Route<'_>, body: &impl Serialize) -> Result<Response, ApiError> {
        self.send(LightMethod::Put, route, body, None).await
    }

    pub async fn post(
        &self,
        route: Route<'_>,
        body: &impl Serialize,
    ) -> Result<Response, ApiError> {
        self.send(LightMethod::Post, route, body, None).await
    }

    pub async fn patch(
        &self,
        route: Route<'_>,
        body: &impl Serialize,
    ) -> Result<Response, ApiError> {
        self.send(LightMethod::Patch, route, body, None).await
    }

    /// Sends a body as JSON, or with a file as a form.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        file: Option<&CreateAttachment>,
    ) -> Result<Response, ApiError> {
        let request = Request::new(route, method);
        let json = to_json(body);
        match file {
            Some(file) => self.perform(request, Some(&FormData { file, json })).await,
            None => self.perform(request.body(Some(json.into())), None).await,
        }
    }

    /// Sends a request when its turn has come, and again after each 429 for as long as is sensible.
    async fn perform(
        &self,
        request: Request<'_>,
        form: Option<&FormData<'_>>,
    ) -> Result<Response, ApiError> {
        let route = request.route_ref();
        let is_as_bot = !belongs_to_interaction(route);
        let bucket = is_as_bot.then(|| self.limits.bucket(route));
        for _ in 0..MOST_RATE_LIMITS_IN_A_ROW {
            if let Some(bucket) = &bucket {
                self.limits.wait_for_turn(bucket, &request).await;
            }
            let response = self.send_once(&request, form).await?;
            let status = response.status();
            if let Some(bucket) = &bucket
                && status != StatusCode::TOO_MANY_REQUESTS
            {
                bucket.update(&request, &response).await;
            }
            if status.is_success() {
                return Ok(response);
            }
            if is_as_bot && status == StatusCode::UNAUTHORIZED {
                self.token_refused.notify_one();
            }
            let pause = self.retry_after(response).await?;
            tokio::time::sleep(pause).await;
        }
        Err(ErrorBody::default().to_error(StatusCode::TOO_MANY_REQUESTS))
    }

    async fn send_once(
        &self,
        request: &Request<'_>,
        form: Option<&FormData<'_>>,
    ) -> Result<Response, ApiError> {
        // The file is copied only now, since a thousand channels may be waiting with a picture
        // each.
        let request = request.clone().multipart(form.map(FormData::to_multipart));
        let began = Instant::now();
        let built = request
            .build(&self.client, self.authorization(), self.proxy.as_deref())
            .map_err(|_| ApiError::Unreachable("the request cannot be built".into()))?;
        let response = built.send().await?;
        if form.is_some() {
            let microseconds = began.elapsed().as_micros() as u64;
            self.last_upload_microseconds.store(microseconds, Relaxed);
        }
        Ok(response)
    }

    /// How long to wait after a 429. Any other refusal is the error.
    async fn retry_after(&self, response: Response) -> Result<Duration, ApiError> {
        let status = response.status();
        let in_header = retry_after_header(&response);
        let body: ErrorBody = response.json().await.unwrap_or_default();
        let error = body.to_error(status);
        if error.counts_towards_ban() {
            self.limits.count_refusal();
        }
        // The limit on old edits can last for minutes, and an edit is never worth the wait.
        if status != StatusCode::TOO_MANY_REQUESTS || body.code == code::TOO_MANY_OLD_EDITS {
            return Err(error);
        }
        let seconds = body.retry_after.or(in_header);
        let pause = seconds.and_then(to_pause).unwrap_or(DEFAULT_RETRY_AFTER);
        if body.global {
            self.limits.pause_all(pause);
        }
        Ok(pause)
    }
}

/// The header's value, from a token that may have been pasted with quotes or its `Bot ` prefix.
fn authorization(token: &Secret) -> Result<Secret, Fatal> {
    let token = token.expose().trim().trim_matches(['"', '\'']);
    let token = token.strip_prefix("Bot ").unwrap_or(token).trim();
    if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        let advice =
            "The Discord token is empty, or holds a space or an odd character: copy it again.";
        return Err(Fatal(advice.to_owned()));
    }
    Ok(Secret::new(format!("Bot {token}")))
}

/// serenity adds `/api/v10` itself.
fn without_api_path(url: &str) -> String {
    let host = url.trim_end_matches("/v10").trim_end_matches("/api");
    host.to_owned()
}

/// An interaction's own routes are outside the bot's limits, and their 401 is about the
/// interaction's token, not the bot's.
fn belongs_to_interaction(route: &Route<'_>) -> bool {
    matches!(
        route,
        Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. }
    )
}

/// In seconds.
fn retry_after_header(response: &Response) -> Option<f64> {
    let value = response.headers().get(RETRY_AFTER)?;
    value.to_str().ok()?.parse().ok()
}

fn to_pause(seconds: f64) -> Option<Duration> {
    let seconds = seconds.min(LONGEST_RETRY_AFTER.as_secs_f64());
    Duration::try_from_secs_f64(seconds).ok()
}

/// serenity follows Discord's docs in numbering attachments and quoting permissions, but Discord's
/// OpenAPI description wants each the other way. Discord takes both.
fn to_json(body: &impl Serialize) -> String {
    let mut body = serde_json::json!(body);
    for path in ["/attachments/0/id", "/data/attachments/0/id"] {
        if let Some(id) = body.pointer_mut(path) {
            *id = id.to_string().into();
        }
    }
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command.get_mut("default_member_permissions") {
            let number = bits.as_str().and_then(|bits| bits.parse::<u64>().ok());
            *bits = number.into();
        }
    }
    body.to_string()
}
