//! The gateway: hello, identify, heartbeats, numbered events and resuming.

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Shared, State, TOKEN, user};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

// The gateway's opcodes.
const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

#[derive(Clone, Copy)]
pub enum Hangup {
    /// The connection just ends.
    Drop,
    Close(u16),
}

type Outgoing = Result<Value, Hangup>;

pub struct Session {
    events: Vec<Value>,
    socket: Option<UnboundedSender<Outgoing>>,
    /// The close code after which only a new identify will do.
    ended_by: Option<u16>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: Value) {
        let event = json!({"op": DISPATCH, "t": name, "s": self.events.len() + 1, "d": data});
        if let Some(socket) = &self.socket {
            socket.send(Ok(event.clone())).ok();
        }
        self.events.push(event);
    }
}

impl State {
    /// To the shard that holds the server. While it is away, the event waits for a resume.
    pub fn dispatch(&mut self, guild: u64, name: &str, data: Value) {
        let session = self
            .sessions
            .get_mut(&((guild >> 22) % self.shards))
            .expect("the shard has identified");
        session.dispatch(name, data);
        if self.is_forgetful {
            session.events.last_mut().map(Value::take);
        }
    }

    /// To every shard, as it is.
    pub fn send_raw(&self, payload: Value) {
        for socket in self
            .sessions
            .values()
            .filter_map(|session| session.socket.as_ref())
        {
            socket.send(Ok(payload.clone())).ok();
        }
    }

    pub fn hang_up(&mut self, how: Hangup) {
        for session in self.sessions.values_mut() {
            if let Some(socket) = session.socket.take() {
                socket.send(Err(how)).ok();
            }
            if let Hangup::Close(code @ (4003 | 4007 | 4009)) = how {
                session.ended_by = Some(code);
            }
        }
    }

    fn receive(&mut self, payload: &Value, socket: &UnboundedSender<Outgoing>) {
        match payload["op"].as_u64() {
            Some(HEARTBEAT) => {
                socket.send(Ok(json!({"op": HEARTBEAT_ACK}))).ok();
            }
            Some(IDENTIFY) => self.identify(&payload["d"], socket),
            Some(RESUME) => self.resume(&payload["d"], socket),
            _ => {
                let violation = format!("unexpected gateway payload {payload}");
                self.violations.push(violation);
            }
        }
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Outgoing>) {
        let shard = data["session_id"].as_str().and_then(|id| id.parse().ok());
        let Some(session) = shard.and_then(|shard| self.sessions.get_mut(&shard)) else {
            let refusal = json!({"op": INVALID_SESSION, "d": false});
            socket.send(Ok(refusal)).ok();
            return;
        };
        if let Some(code) = session.ended_by {
            socket.send(Err(Hangup::Close(code))).ok();
            return;
        }
        let seen = data["seq"].as_u64().unwrap() as usize;
        for missed in session.events.iter().skip(seen) {
            socket.send(Ok(missed.clone())).ok();
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", json!({}));
        self.resumes += 1;
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Outgoing>) {
        self.identifies.push(data.clone());
        let refusal = match self.refuse_identify {
            _ if data["token"].as_str().unwrap().trim_start_matches("Bot ") != TOKEN => Some(4004),
            _ if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => Some(4014),
            _ if data["shard"][1] != self.shards => Some(4011),
            refusal => refusal,
        };
        if let Some(code) = refusal {
            socket.send(Err(Hangup::Close(code))).ok();
            return;
        }
        let shard = data["shard"][0].as_u64().unwrap();
        let mut session = Session {
            events: vec![],
            socket: Some(socket.clone()),
            ended_by: None,
        };
        let mut bot = user(BOT, "Sixtyfour");
        bot["mfa_enabled"] = json!(false);
        session.dispatch(
            "READY",
            json!({"v": 10, "user": bot, "guilds": [], "session_id": shard.to_string(), "shard": data["shard"],
                   "resume_gateway_url": format!("ws://{}/gateway", self.address),
                   "application": {"id": BOT.to_string(), "flags": 0}}),
        );
        self.sessions.insert(shard, session);
    }
}

pub async fn connect(
    axum::extract::State(state): axum::extract::State<Shared>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if state
        .lock()
        .is_ok_and(|state| state.is_down || state.is_gateway_down)
    {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(move |socket| talk(state, socket))
}

async fn talk(state: Shared, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    sender
        .send(Ok(json!({"op": HELLO, "d": {"heartbeat_interval": 41250}})))
        .ok();
    loop {
        tokio::select! {
            Some(next) = outgoing.recv() => {
                let frame = match next {
                    Ok(payload) => Message::text(payload.to_string()),
                    Err(Hangup::Drop) => return,
                    Err(Hangup::Close(code)) => {
                        Message::Close(Some(CloseFrame { code, reason: "".into() }))
                    }
                };
                socket.send(frame).await.ok();
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    let payload = serde_json::from_str(&text).unwrap();
                    state.lock().unwrap().receive(&payload, &sender);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
