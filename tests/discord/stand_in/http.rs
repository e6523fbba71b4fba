//! Takes in HTTP requests: reads each one's body, records it and checks its token.

use axum::extract::{self, FromRequest, Multipart, Path, Request};
use axum::response::Response;
use serde_json::Value;

use super::routes::{Upload, error};
use super::{Shared, TOKEN};

pub async fn attachment(shared: extract::State<Shared>, Path(name): Path<String>) -> Vec<u8> {
    shared.lock().unwrap().attachments[&name].clone()
}

pub async fn serve(shared: extract::State<Shared>, request: Request) -> Response {
    let method = request.method().to_string();
    let target = request.uri().to_string().replace("/api/v10", "");
    let is_authorised = header(&request, "authorization") == format!("Bot {TOKEN}");
    let Some((body, file)) = read_body(request).await else {
        return error(400, 0);
    };
    let response = {
        let mut state = shared.lock().unwrap();
        if !state.is_forgetful {
            let record = (method.clone(), target.clone(), body.clone());
            state.requests.push(record);
        }
        if state.is_down {
            Some(error(503, 0))
        } else if is_authorised {
            state.answer(&method, &target, body, file)
        } else {
            Some(error(401, 0))
        }
    };
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

fn header<'a>(request: &'a Request, name: &str) -> &'a str {
    let value = request.headers().get(name);
    value.map_or("", |value| value.to_str().unwrap())
}

/// `None` if the sender died half way.
async fn read_body(request: Request) -> Option<(Value, Upload)> {
    if !header(&request, "content-type").starts_with("multipart/") {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await;
        let body = serde_json::from_slice(&bytes.ok()?).unwrap_or_default();
        return Some((body, None));
    }
    let mut form = Multipart::from_request(request, &()).await.unwrap();
    let mut body = Value::Null;
    let mut file = None;
    while let Some(field) = form.next_field().await.ok()? {
        let name = field.name().unwrap().to_owned();
        let file_name = field.file_name().unwrap_or_default().to_owned();
        let bytes = field.bytes().await.ok()?;
        match name.as_str() {
            "payload_json" => body = serde_json::from_slice(&bytes).unwrap_or_default(),
            "files[0]" => file = Some((file_name, bytes.to_vec())),
            _ => {}
        }
    }
    Some((body, file))
}
