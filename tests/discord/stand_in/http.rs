//! The HTTP API, as far as the bot uses it.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Path, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{DIRECT_CHANNELS, Fault, Message, Shared, State, TOKEN, limits};

type Upload = Option<(String, Vec<u8>)>;

fn error(status: u16, code: u32) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({"code": code, "message": "refused"})),
    )
        .into_response()
}

fn ok(body: Value) -> Response {
    Json(body).into_response()
}

/// `None` if the sender died half way.
async fn read_body(request: Request) -> Option<(Value, Upload)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX)
            .await
            .ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), None));
    }
    let (mut form, mut body, mut file) = (
        Multipart::from_request(request, &()).await.unwrap(),
        Value::Null,
        None,
    );
    while let Some(field) = form.next_field().await.ok()? {
        let (name, file_name) = (
            field.name().unwrap().to_owned(),
            field.file_name().unwrap_or_default().to_owned(),
        );
        match (name.as_str(), field.bytes().await.ok()?) {
            ("payload_json", bytes) => body = serde_json::from_slice(&bytes).unwrap_or_default(),
            ("files[0]", bytes) => file = Some((file_name, bytes.to_vec())),
            _ => {}
        }
    }
    Some((body, file))
}

pub async fn attachment(
    axum::extract::State(shared): axum::extract::State<Shared>,
    Path(name): Path<String>,
) -> Vec<u8> {
    shared.lock().unwrap().attachments[&name].clone()
}

pub async fn serve(
    axum::extract::State(shared): axum::extract::State<Shared>,
    request: Request,
) -> Response {
    let method = request.method().to_string();
    let target = request.uri().to_string().replace("/api/v10", "");
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == *format!("Bot {TOKEN}"));
    let Some((body, file)) = read_body(request).await else {
        return error(400, 0);
    };
    let response = {
        let mut state = shared.lock().unwrap();
        if !state.is_forgetful {
            state
                .requests
                .push((method.clone(), target.clone(), body.clone()));
        }
        if state.is_down {
            Some(error(503, 0))
        } else if authorised {
            state.with_faults(&method, &target, body, file)
        } else {
            Some(error(401, 0))
        }
    };
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

impl State {
    fn with_faults(
        &mut self,
        method: &str,
        target: &str,
        body: Value,
        file: Upload,
    ) -> Option<Response> {
        let request = format!("{method} {target}");
        let exempt = target.starts_with("/interactions") || target.starts_with("/webhooks");
        let too_soon = |(closed, until): &(String, Instant)| {
            Instant::now() < *until && (*closed == request || closed.is_empty() && !exempt)
        };
        if self.closed_until.iter().any(too_soon) {
            self.violations
                .push(format!("{request} came before retry_after had passed"));
        }
        let strikes = |fault: &Fault| file.is_some() || !matches!(fault, Fault::RefuseFile(..));
        let fault = self.faults.iter_mut().find(|(start, fault, times)| {
            *times > 0 && request.starts_with(start) && strikes(fault)
        });
        let fault = fault.map(|(_, fault, times)| (*times -= 1, *fault).1);
        match fault {
            Some(Fault::Refuse(status, code) | Fault::RefuseFile(status, code)) => {
                return Some(error(status, code));
            }
            Some(Fault::BadForm) => {
                let why = json!({"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "token-quoted"}]});
                let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": {"3": {"description": why}}});
                return Some((StatusCode::BAD_REQUEST, Json(body)).into_response());
            }
            Some(Fault::OldEdits) => {
                let body = json!({"code": 30046, "message": "Try again later", "retry_after": 900, "global": false});
                return Some((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response());
            }
            Some(Fault::RateLimit { seconds, global }) => {
                let closed = if global { String::new() } else { request };
                self.closed_until
                    .push((closed, Instant::now() + Duration::from_secs_f64(seconds)));
                let body = Json(
                    json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global}),
                );
                return Some(
                    (
                        StatusCode::TOO_MANY_REQUESTS,
                        [("retry-after", seconds.ceil().to_string())],
                        body,
                    )
                        .into_response(),
                );
            }
            _ => {}
        }
        let response = self
            .route(method, target, body, file)
            .unwrap_or_else(|violation| {
                self.violations.push(format!("{request}: {violation}"));
                error(400, 50035)
            });
        match fault {
            Some(Fault::LoseAnswer) => Some(error(502, 0)),
            Some(Fault::Hang) => None,
            _ => Some(response),
        }
    }

    fn route(
        &mut self,
        method: &str,
        target: &str,
        body: Value,
        file: Upload,
    ) -> Result<Response, String> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let number = |text: &str| {
            text.trim_start_matches("token-")
                .parse::<u64>()
                .map_err(|error| error.to_string())
        };
        Ok(
            match (method, &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
                ("GET", ["gateway", "bot"]) => {
                    let limit = json!({"total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1});
                    ok(
                        json!({"url": format!("ws://{}/gateway", self.address), "shards": self.shards, "session_start_limit": limit}),
                    )
                }
                ("PUT", ["applications", _, "commands"]) => {
                    limits::commands(&body)?;
                    self.commands = body;
                    ok(json!([]))
                }
                (_, ["interactions" | "webhooks", _, token, ..])
                    if file.as_ref().map_or(0, |(_, bytes)| bytes.len())
                        > self.interactions[&number(token)?].largest_file =>
                {
                    error(413, 40005)
                }
                ("POST", ["interactions", id, _, "callback"]) => {
                    self.callback(number(id)?, &body, file)?
                }
                ("PATCH", ["webhooks", _, token, "messages", "@original"])
                | ("POST", ["webhooks", _, token]) => {
                    let mut message = self.new_message(0, body, file)?;
                    let interaction = self
                        .interactions
                        .get_mut(&number(token)?)
                        .ok_or("unknown webhook")?;
                    let deferred = interaction
                        .source
                        .as_ref()
                        .filter(|_| interaction.callback.is_some())
                        .ok_or("not deferred")?;
                    if method == "PATCH" {
                        message.body["flags"] = deferred.body["flags"].clone();
                    }
                    ok(interaction.answer.insert(message).as_json())
                }
                (_, ["channels", thread, ..]) if self.closed_threads.contains(&number(thread)?) => {
                    error(403, 50001)
                }
                ("GET", ["channels", thread, "thread-members", user]) => {
                    ok(json!({"id": thread, "user_id": user}))
                }
                ("POST", ["channels", channel, "messages"]) => {
                    ok(self.post(number(channel)?, body, file)?)
                }
                ("GET", ["channels", channel, "messages"]) => {
                    let after = query
                        .split('&')
                        .find_map(|pair| pair.strip_prefix("after="))
                        .map_or(Ok(0), number)?;
                    let found = self.messages.iter().rev().filter(|message| {
                        message.channel.to_string() == *channel && message.id > after
                    });
                    ok(found.map(Message::as_json).collect())
                }
                ("PATCH" | "DELETE", ["channels", channel, "messages", id]) => {
                    let wanted = (number(channel)?, number(id)?);
                    let message = self.messages.iter_mut().rfind(|message| {
                        (message.channel, message.id) == wanted && !message.deleted
                    });
                    let Some(message) = message else {
                        return Ok(error(404, 10008));
                    };
                    message.deleted = method == "DELETE";
                    message.body.as_object_mut().unwrap().extend(
                        body.as_object()
                            .cloned()
                            .unwrap_or_default()
                            .into_iter()
                            .filter(|(name, _)| name != "allowed_mentions"),
                    );
                    ok(message.as_json())
                }
                ("POST", ["channels", _, "messages", id, "threads"]) => {
                    limits::thread(&body)?;
                    ok(json!({"id": id, "type": 11}))
                }
                ("POST", ["users", "@me", "channels"]) => {
                    let user = number(body["recipient_id"].as_str().ok_or("no recipient")?)?;
                    ok(json!({"id": (DIRECT_CHANNELS + user).to_string(), "type": 1}))
                }
                ("PATCH", ["channels", channel]) => ok(json!({"id": channel, "type": 11})),
                _ => return Err("no such route".to_owned()),
            },
        )
    }

    fn new_message(&mut self, channel: u64, body: Value, file: Upload) -> Result<Message, String> {
        limits::message(&body, file.as_ref())?;
        Ok(Message {
            id: self.new_id(),
            channel,
            body,
            file: file.map(|(_, bytes)| if self.is_forgetful { vec![] } else { bytes }),
            deleted: false,
            arrived: Some(Instant::now()),
        })
    }

    fn post(&mut self, channel: u64, body: Value, file: Upload) -> Result<Value, String> {
        let message = self.new_message(channel, body, file)?;
        if let Some(nonce) = message.body["nonce"]
            .as_str()
            .filter(|_| message.body["enforce_nonce"] == true)
        {
            let first = *self.nonces.entry(nonce.to_owned()).or_insert(message.id);
            if let Ok(earlier) = self
                .messages
                .binary_search_by_key(&first, |earlier| earlier.id)
            {
                return Ok(self.messages[earlier].as_json());
            }
        }
        self.messages.push(message.clone());
        Ok(message.as_json())
    }

    fn callback(&mut self, id: u64, body: &Value, file: Upload) -> Result<Response, String> {
        let (kind, data) = (body["type"].as_u64().unwrap_or(0), body["data"].clone());
        let message = match kind {
            4 | 7 => self.new_message(0, data, file)?,
            8 => limits::autocomplete(&data).map(|()| Message {
                body: data,
                ..Message::default()
            })?,
            _ => Message {
                body: data,
                id: self.new_id(),
                ..Message::default()
            },
        };
        let interaction = self
            .interactions
            .get_mut(&id)
            .ok_or("unknown interaction")?;
        if interaction.callback.is_some() {
            return if interaction.repeated {
                Ok(error(400, 40060))
            } else {
                Err("answered twice".to_owned())
            };
        }
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return Err("answered after three seconds".to_owned());
        }
        match (interaction.kind, kind, &interaction.source) {
            (2 | 3, 4, _) | (4, 8, _) => interaction.answer = Some(message),
            (2 | 3, 5, _) => interaction.source = Some(message),
            (3, 6, _) => {}
            (3, 7, Some(source)) => {
                let answer = interaction.answer.insert(message);
                (answer.id, answer.body["flags"]) = (source.id, source.body["flags"].clone());
            }
            _ => return Err(format!("callback type {kind} does not fit the interaction")),
        }
        interaction.callback = Some(kind);
        Ok(StatusCode::NO_CONTENT.into_response())
    }
}
