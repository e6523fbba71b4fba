//! The faults that a test can make the HTTP API have.

use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::State;
use super::routes::{Upload, error};

#[derive(Clone, Copy)]
pub enum Fault {
    /// An HTTP status and Discord's own code.
    Refuse(u16, u32),
    /// Only a request with a file is refused.
    RefuseFile(u16, u32),
    /// A 50035, which names the field.
    BadForm,
    /// The limit on edits of old messages, which lasts for long.
    OldEdits,
    RateLimit {
        seconds: f64,
        global: bool,
    },
    /// The request takes effect, but the answer is a 502.
    LoseAnswer,
    /// The request takes effect, and no answer ever comes.
    Hang,
}

/// A fault that waits for requests whose `METHOD path` starts with `request`.
pub struct Injected {
    pub request: String,
    pub fault: Fault,
    pub times_left: usize,
}

/// A time before which the bot has been told not to ask.
pub struct RateLimit {
    /// `None` is every request but an interaction's own.
    request: Option<String>,
    until: Instant,
}

impl State {
    /// Answers a request, with the first fault that waits for it. `None` is no answer at all.
    pub(super) fn answer(
        &mut self,
        method: &str,
        target: &str,
        body: Value,
        file: Upload,
    ) -> Option<Response> {
        let request = format!("{method} {target}");
        if self.is_rate_limited(&request, target) {
            let violation = format!("{request} came before retry_after had passed");
            self.violations.push(violation);
        }
        let fault = self.take_fault(&request, &file);
        if let Some(refusal) = fault.and_then(|fault| self.refusal(fault, &request)) {
            return Some(refusal);
        }
        let response = match self.route(method, target, body, file) {
            Ok(response) => response,
            Err(violation) => {
                self.violations.push(format!("{request}: {violation}"));
                error(400, 50035)
            }
        };
        match fault {
            Some(Fault::LoseAnswer) => Some(error(502, 0)),
            Some(Fault::Hang) => None,
            _ => Some(response),
        }
    }

    fn is_rate_limited(&self, request: &str, target: &str) -> bool {
        let is_exempt = target.starts_with("/interactions") || target.starts_with("/webhooks");
        let applies = |limit: &RateLimit| match &limit.request {
            Some(limited) => limited == request,
            None => !is_exempt,
        };
        let mut limits = self.rate_limits.iter();
        limits.any(|limit| Instant::now() < limit.until && applies(limit))
    }

    fn take_fault(&mut self, request: &str, file: &Upload) -> Option<Fault> {
        let injected = self.faults.iter_mut().find(|injected| {
            let is_spared = file.is_none() && matches!(injected.fault, Fault::RefuseFile(..));
            injected.times_left > 0 && request.starts_with(&injected.request) && !is_spared
        })?;
        injected.times_left -= 1;
        Some(injected.fault)
    }

    /// `None` for a fault that lets the request take effect.
    fn refusal(&mut self, fault: Fault, request: &str) -> Option<Response> {
        let response = match fault {
            Fault::Refuse(status, code) | Fault::RefuseFile(status, code) => error(status, code),
            Fault::BadForm => {
                let why = json!({"code": "BASE_TYPE_BAD_LENGTH", "message": "token-quoted"});
                let errors = json!({"3": {"description": {"_errors": [why]}}});
                let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": errors});
                (StatusCode::BAD_REQUEST, Json(body)).into_response()
            }
            Fault::OldEdits => {
                let body = json!({
                    "code": 30046, "message": "Try again later", "retry_after": 900, "global": false,
                });
                (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response()
            }
            Fault::RateLimit { seconds, global } => {
                self.rate_limits.push(RateLimit {
                    request: (!global).then(|| request.to_owned()),
                    until: Instant::now() + Duration::from_secs_f64(seconds),
                });
                let headers = [("retry-after", seconds.ceil().to_string())];
                let message = "You are being rate limited.";
                let body = json!({"message": message, "retry_after": seconds, "global": global});
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
            Fault::LoseAnswer | Fault::Hang => return None,
        };
        Some(response)
    }
}
