//! The HTTP server for `/health` and `/metrics`.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::serve::Listener;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::metrics::Metrics;

const MOST_CONNECTIONS: usize = 16;
const LONGEST_CONNECTION: Duration = Duration::from_secs(5);
/// In bytes.
const PIPE_SIZE: usize = 8 * 1024;
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Answers probes until it is dropped. Without a listener it only waits.
pub async fn serve(listener: Option<TcpListener>, metrics: Arc<Metrics>) -> Infallible {
    if let Some(listener) = listener {
        let routes = Router::new()
            .route("/health", any(health))
            .route("/metrics", any(metrics_page))
            .fallback(not_found)
            .layer(map_response(close_connection))
            .with_state(metrics);
        let listener = LimitedListener {
            listener,
            connections: JoinSet::new(),
        };
        // It never ends: axum waits out a failure to accept.
        axum::serve(listener, routes).await.ok();
    }
    std::future::pending().await
}

async fn health(State(metrics): State<Arc<Metrics>>) -> Response {
    let fault = if metrics.is_database_damaged() {
        "the database is damaged".to_owned()
    } else if let Some(platform) = metrics.first_platform_down() {
        format!("{} or the database is down", <&str>::from(platform))
    } else {
        return "ok\n".into_response();
    };
    let body = format!("{fault}: see the log\n");
    (StatusCode::SERVICE_UNAVAILABLE, body).into_response()
}

async fn metrics_page(State(metrics): State<Arc<Metrics>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], metrics.to_text())
}

async fn not_found() -> impl IntoResponse {
    (StatusCode::NOT_FOUND, "try /health or /metrics\n")
}

/// A connection that was kept alive would hold one of the few places.
async fn close_connection(response: Response) -> impl IntoResponse {
    ([(CONNECTION, "close")], response)
}

/// Limits the number of connections and how long each lasts, which axum does not.
///
/// Axum gets one end of a pipe, so that the socket stays with a task that can be timed out.
struct LimitedListener {
    listener: TcpListener,
    connections: JoinSet<()>,
}

impl Listener for LimitedListener {
    type Io = DuplexStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (DuplexStream, SocketAddr) {
        if self.connections.len() >= MOST_CONNECTIONS {
            self.connections.join_next().await;
        }
        let (mut socket, peer) = Listener::accept(&mut self.listener).await;
        let (mut own_end, axums_end) = tokio::io::duplex(PIPE_SIZE);
        self.connections.spawn(async move {
            let relay = tokio::io::copy_bidirectional(&mut socket, &mut own_end);
            tokio::time::timeout(LONGEST_CONNECTION, relay).await.ok();
        });
        (axums_end, peer)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::Instant;

    use super::*;
    use crate::model::Platform;

    async fn start(metrics: &Arc<Metrics>) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(Some(listener), Arc::clone(metrics)));
        address
    }

    /// The status code and the body.
    async fn get(address: SocketAddr, path: &str) -> String {
        let mut socket = TcpStream::connect(address).await.unwrap();
        let request = format!("GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n");
        socket.write_all(request.as_bytes()).await.unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).await.unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        assert!(head.contains("connection: close"), "{head}");
        format!("{} {body}", head.split(' ').nth(1).unwrap())
    }

    #[tokio::test]
    async fn health_says_what_is_wrong() {
        let metrics = Arc::new(Metrics::new(&[Platform::Matrix]));
        let address = start(&metrics).await;
        assert_eq!(
            get(address, "/health").await,
            "503 matrix or the database is down: see the log\n"
        );
        metrics.set_up(Platform::Matrix, true);
        assert_eq!(get(address, "/health?verbose").await, "200 ok\n");
        metrics.set_database_damaged(true);
        assert_eq!(
            get(address, "/health").await,
            "503 the database is damaged: see the log\n"
        );
        assert_eq!(get(address, "/").await, "404 try /health or /metrics\n");
    }

    #[tokio::test]
    async fn silent_connections_are_few_and_are_cut_off() {
        let address = start(&Arc::default()).await;
        let began = Instant::now();
        let mut silent = Vec::new();
        for _ in 0..MOST_CONNECTIONS {
            silent.push(TcpStream::connect(address).await.unwrap());
        }
        let answer = tokio::time::timeout(LONGEST_CONNECTION * 10, get(address, "/health"));
        assert_eq!(answer.await.unwrap(), "200 ok\n");
        assert!(began.elapsed() >= LONGEST_CONNECTION);
    }
}
