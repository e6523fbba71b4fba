//! Discord's HTTP API, within its rate limits.
//!
//! serenity builds each request and keeps each bucket, but its own client cannot send them: with the rate limiter
//! on it ignores a proxy, and it keeps a bucket for every interaction for ever.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use reqwest::StatusCode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::http::{
    LightMethod, Multipart, MultipartUpload, Ratelimit, RatelimitingBucket, Request, Route,
};
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::config::{self, Secret};
use crate::service::Fatal;

const USUAL_LIMIT: u32 = 50;
/// At most 5,000 in ten minutes: half of the 401s, 403s and 429s that get an address banned.
const REFUSALS: Quota =
    Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(2000).unwrap());
const MOST_BUCKETS: usize = 5_000;
const MOST_RATE_LIMITS_IN_A_ROW: usize = 5;

const TOO_MANY_OLD_EDITS: u32 = 30046;
const OPENING_TOO_FAST: u32 = 40003;
const SENDING_DISABLED: u32 = 40004;
const TOO_LARGE: u32 = 40005;
const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
const UPLOADS_LIMITED: u32 = 400001;

pub const BAD_TOKEN: &str = "Discord refused the bot token: copy a new one from the Bot page of your application into DISCORD_TOKEN or `token`.";

/// Holds no address, since an interaction's token is part of its own.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("Discord answered {status} with code {code}{details}")]
    Refused {
        status: u16,
        code: u32,
        details: String,
    },
}

impl Error {
    pub fn may_pass(&self) -> bool {
        match self {
            Error::Refused {
                code: TOO_MANY_OLD_EDITS,
                ..
            } => false,
            Error::Unreachable(_)
            | Error::Refused {
                status: 401 | 408 | 429 | 500..,
                ..
            } => true,
            // A 403 with no code comes from Cloudflare, and not from Discord.
            Error::Refused {
                status: 403,
                code: 0,
                ..
            } => true,
            Error::Refused { code, .. } => {
                [BLOCKED_BY_CLOUDFLARE, OPENING_TOO_FAST, SENDING_DISABLED].contains(code)
            }
        }
    }

    /// Whether the same message may be taken without its file.
    pub fn is_about_file(&self) -> bool {
        matches!(
            self,
            Error::Refused { status: 413, .. }
                | Error::Refused {
                    code: TOO_LARGE | UPLOADS_LIMITED,
                    ..
                }
        )
    }

    pub fn code(&self) -> u32 {
        if let Error::Refused { code, .. } = self {
            *code
        } else {
            0
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Error {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| {
            error.source()
        });
        Error::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
    /// What is wrong with a form, in the shape of that form.
    errors: Value,
}

/// Each field that Discord objects to, with its code for why. Its messages may quote what was sent, so they stay out.
fn describe_form_errors(errors: &Value, path: &str) -> String {
    let describe = |(name, inner): (&String, &Value)| match inner.as_array() {
        Some(own) => own
            .iter()
            .map(|error| format!("; {path}: {}", error["code"].as_str().unwrap_or("?")))
            .collect(),
        None => describe_form_errors(inner, &format!("{path}/{name}")),
    };
    errors
        .as_object()
        .into_iter()
        .flatten()
        .map(describe)
        .collect()
}

pub struct Api {
    pub client: reqwest::Client,
    authorization: Secret,
    proxy: Option<String>,
    buckets: Mutex<HashMap<RatelimitingBucket, Arc<tokio::sync::Mutex<Ratelimit>>>>,
    requests: DefaultDirectRateLimiter,
    refusals: DefaultDirectRateLimiter,
    paused_until: Mutex<Instant>,
    token_refused: Notify,
    last_upload_time: Mutex<Duration>,
}

/// serenity follows Discord's docs in numbering attachments and quoting permissions, but its OpenAPI description wants
/// each the other way. Discord takes both.
fn to_json(body: &impl Serialize) -> String {
    let mut body = serde_json::json!(body);
    for path in ["/attachments/0/id", "/data/attachments/0/id"] {
        if let Some(id) = body.pointer_mut(path) {
            *id = id.to_string().into();
        }
    }
    let commands = body.as_array_mut().into_iter().flatten();
    for bits in commands.filter_map(|command| command.get_mut("default_member_permissions")) {
        *bits = bits
            .as_str()
            .and_then(|bits| bits.parse::<u64>().ok())
            .into();
    }
    body.to_string()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Api {
    pub fn new(settings: &config::Discord, token: &Secret) -> Result<Api, Fatal> {
        let token = token.expose().trim().trim_matches(['"', '\'']);
        let token = token.strip_prefix("Bot ").unwrap_or(token).trim();
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Fatal(
                "The Discord token is empty, or holds a space or an odd character: copy it again."
                    .into(),
            ));
        }
        // The steady rate and a burst together stay within the limit in any second.
        let limit = settings
            .requests_per_second
            .map_or(USUAL_LIMIT, NonZeroU32::get);
        let [burst, steady] = [limit / 5, limit - limit / 5]
            .map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(Duration::from_secs(20))
            .build();
        Ok(Api {
            client: client.map_err(|error| {
                Fatal(format!("No connection to Discord can be made: {error}."))
            })?,
            authorization: Secret::new(format!("Bot {token}")),
            proxy: settings.api_url.as_ref().map(|url| {
                url.trim_end_matches("/v10")
                    .trim_end_matches("/api")
                    .to_owned()
            }),
            buckets: Mutex::default(),
            requests: RateLimiter::direct(Quota::per_second(steady).allow_burst(burst)),
            refusals: RateLimiter::direct(REFUSALS),
            paused_until: Mutex::new(Instant::now()),
            token_refused: Notify::new(),
            last_upload_time: Mutex::default(),
        })
    }

    pub fn authorization(&self) -> &str {
        self.authorization.expose()
    }

    /// How long Discord took over the last request with a file.
    pub fn last_upload_time(&self) -> Duration {
        *lock(&self.last_upload_time)
    }

    pub async fn token_refused(&self) -> Fatal {
        self.token_refused.notified().await;
        Fatal(BAD_TOKEN.to_owned())
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
        query: &[(&'static str, &str)],
    ) -> Result<T, Error> {
        let query: Vec<_> = query
            .iter()
            .map(|&(name, value)| (name, value.to_owned()))
            .collect();
        let request =
            Request::new(route, LightMethod::Get).params((!query.is_empty()).then_some(query));
        Ok(self.perform(request).await?.json().await?)
    }

    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
        file: Option<&CreateAttachment>,
    ) -> Result<reqwest::Response, Error> {
        let (request, json) = (Request::new(route, method), to_json(body));
        let Some(file) = file else {
            return self.perform(request.body(Some(json.into_bytes()))).await;
        };
        let form = || {
            let upload = MultipartUpload::Attachments(vec![file.clone()]);
            Some(Multipart {
                upload,
                fields: vec![],
                payload_json: Some(json.clone()),
            })
        };
        self.perform_with_form(request, form).await
    }

    pub async fn perform(&self, request: Request<'_>) -> Result<reqwest::Response, Error> {
        self.perform_with_form(request, || None).await
    }

    /// The form is made only when its turn has come, since a thousand channels may be waiting with a picture each.
    async fn perform_with_form(
        &self,
        request: Request<'_>,
        form: impl Fn() -> Option<Multipart>,
    ) -> Result<reqwest::Response, Error> {
        // An interaction's own routes are outside the bot's limits, and fail for the interaction's token, not the bot's.
        let bucket = match request.route_ref() {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. } => None,
            route => Some(self.bucket(route.ratelimiting_bucket())),
        };
        for _ in 0..MOST_RATE_LIMITS_IN_A_ROW {
            if let Some(bucket) = &bucket {
                bucket.lock().await.pre_hook(&request, &drop).await;
                self.take_turn().await;
            }
            let (form, began) = (form(), Instant::now());
            let is_upload = form.is_some();
            let built = request.clone().multipart(form).build(
                &self.client,
                self.authorization(),
                self.proxy.as_deref(),
            );
            let response = built
                .map_err(|_| Error::Unreachable("the request cannot be built".into()))?
                .send()
                .await?;
            if is_upload {
                *lock(&self.last_upload_time) = began.elapsed();
            }
            if let Some(bucket) = bucket
                .as_ref()
                .filter(|_| response.status() != StatusCode::TOO_MANY_REQUESTS)
            {
                bucket
                    .lock()
                    .await
                    .post_hook(&response, &request, &drop, false)
                    .await
                    .ok();
            }
            if response.status().is_success() {
                return Ok(response);
            }
            tokio::time::sleep(self.pause_after(response, bucket.is_some()).await?).await;
        }
        Err(Error::Refused {
            status: 429,
            code: 0,
            details: String::new(),
        })
    }

    fn bucket(&self, key: RatelimitingBucket) -> Arc<tokio::sync::Mutex<Ratelimit>> {
        let mut buckets = lock(&self.buckets);
        if buckets.len() > MOST_BUCKETS {
            buckets.retain(|_, bucket| Arc::strong_count(bucket) > 1);
        }
        Arc::clone(buckets.entry(key).or_default())
    }

    async fn take_turn(&self) {
        loop {
            let until = *lock(&self.paused_until);
            tokio::time::sleep_until(until).await;
            self.requests.until_ready().await;
            if *lock(&self.paused_until) == until {
                return;
            }
        }
    }

    fn pause_all(&self, pause: Duration) {
        let mut until = lock(&self.paused_until);
        *until = (*until).max(Instant::now() + pause);
    }

    /// How long to wait after a 429. Any other refusal is the error.
    async fn pause_after(
        &self,
        response: reqwest::Response,
        as_bot: bool,
    ) -> Result<Duration, Error> {
        let status = response.status().as_u16();
        let header = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let complaint: Complaint = response.json().await.unwrap_or_default();
        if matches!(status, 401 | 403 | 429) && self.refusals.check().is_err() {
            self.pause_all(Duration::from_secs(60));
        }
        if status == 401 && as_bot {
            self.token_refused.notify_one();
        }
        // That limit can last for minutes, and an edit is never worth the wait.
        if complaint.code == TOO_MANY_OLD_EDITS || status != 429 {
            let details = describe_form_errors(&complaint.errors, "");
            return Err(Error::Refused {
                status,
                code: complaint.code,
                details,
            });
        }
        let seconds: f64 = complaint.retry_after.or(header).unwrap_or(1.0);
        let pause =
            Duration::try_from_secs_f64(seconds.min(86_400.0)).unwrap_or(Duration::from_secs(1));
        if complaint.global {
            self.pause_all(pause);
        }
        Ok(pause)
    }
}
