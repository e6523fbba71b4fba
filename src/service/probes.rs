//! The HTTP server for `/health` and `/metrics`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::metrics::Metrics;

const MOST_CONNECTIONS: usize = 16;
const LONGEST_CONNECTION: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Answers probes until it is dropped. Without a listener it only waits.
pub async fn serve(listener: Option<TcpListener>, metrics: Arc<Metrics>) -> Infallible {
    let Some(mut listener) = listener else {
        return std::future::pending().await;
    };
    let routes = Router::new()
        .route("/health", any(health))
        .route("/metrics", any(metrics_page))
        .fallback(not_found)
        .with_state(metrics);
    // `axum::serve` would limit neither the number of connections nor how long each lasts.
    let mut connections = JoinSet::new();
    loop {
        if connections.len() >= MOST_CONNECTIONS {
            connections.join_next().await;
        }
        let (socket, _) = Listener::accept(&mut listener).await;
        let connection = http1::Builder::new()
            .keep_alive(false)
            .half_close(true)
            .serve_connection(
                TokioIo::new(socket),
                TowerToHyperService::new(routes.clone()),
            );
        connections.spawn(tokio::time::timeout(LONGEST_CONNECTION, connection));
    }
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

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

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
        // As `nc -N` does.
        socket.shutdown().await.unwrap();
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
