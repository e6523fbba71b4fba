//! The gateway: hello, identify, heartbeats, numbered events and resuming.

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Shared, State, TOKEN, user};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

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
        let event = json!({"op": 0, "t": name, "s": self.events.len() + 1, "d": data});
        self.socket
            .as_ref()
            .map(|socket| socket.send(Ok(event.clone())));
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
            session.socket.take().map(|socket| socket.send(Err(how)));
            if let Hangup::Close(code @ (4003 | 4007 | 4009)) = how {
                session.ended_by = Some(code);
            }
        }
    }

    fn receive(&mut self, payload: &Value, socket: &UnboundedSender<Outgoing>) {
        let (data, send) = (&payload["d"], |outgoing| drop(socket.send(outgoing)));
        match payload["op"].as_u64() {
            Some(1) => send(Ok(json!({"op": 11}))),
            Some(2) => self.identify(data, socket),
            Some(6) => match data["session_id"]
                .as_str()
                .and_then(|id| self.sessions.get_mut(&id.parse().ok()?))
            {
                Some(Session {
                    ended_by: Some(code),
                    ..
                }) => send(Err(Hangup::Close(*code))),
                Some(session) => {
                    session
                        .events
                        .iter()
                        .skip(data["seq"].as_u64().unwrap() as usize)
                        .for_each(|missed| send(Ok(missed.clone())));
                    session.socket = Some(socket.clone());
                    session.dispatch("RESUMED", json!({}));
                    self.resumes += 1;
                }
                _ => send(Ok(json!({"op": 9, "d": false}))),
            },
            _ => self
                .violations
                .push(format!("unexpected gateway payload {payload}")),
        }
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
            return drop(socket.send(Err(Hangup::Close(code))));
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
        return axum::response::IntoResponse::into_response(
            axum::http::StatusCode::SERVICE_UNAVAILABLE,
        );
    }
    upgrade.on_upgrade(move |socket| talk(state, socket))
}

async fn talk(state: Shared, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    sender
        .send(Ok(json!({"op": 10, "d": {"heartbeat_interval": 41250}})))
        .ok();
    loop {
        tokio::select! {
            Some(next) = outgoing.recv() => match next {
                Ok(payload) => drop(socket.send(Message::text(payload.to_string())).await),
                Err(Hangup::Drop) => return,
                Err(Hangup::Close(code)) => drop(socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await),
            },
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => state.lock().unwrap().receive(&serde_json::from_str(&text).unwrap(), &sender),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
