//! One HTTP request.

use std::error::Error;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1;
use hyper::{Request, header};
use hyper_util::rt::TokioIo;
use powderkeg_session::{HttpRequest, HttpResponse, NetEvent, Secret};
use tokio::time::timeout;

use crate::net::Tell;

const TIMEOUT: Duration = Duration::from_secs(30);
/// Twice the longest replay that a server keeps.
const LONGEST_ANSWER: usize = 16 << 20;

/// Returns at once, and answers from another thread.
pub fn call(request: HttpRequest, tell: &Tell) {
    let (id, server, answer) = (request.id, request.server.clone(), Tell::clone(tell));
    let started = super::spawn("call", async move {
        let response = timeout(TIMEOUT, fetch(&request)).await.unwrap_or_else(|_| Err("it does not answer".into()));
        answer(NetEvent::Answer(id, response.map_err(|cause| super::unreachable(&request.server, cause))));
    });
    if let Err(cause) = started {
        tell(NetEvent::Answer(id, Err(super::unreachable(&server, cause))));
    }
}

async fn fetch(
    HttpRequest { server, method, path, token, json, .. }: &HttpRequest,
) -> Result<HttpResponse, Box<dyn Error + Send + Sync>> {
    let (mut sender, connection) = http1::handshake(TokioIo::new(super::connect(server).await?)).await?;
    tokio::spawn(connection);
    let mut request = Request::builder().method(*method).uri(path).header(header::HOST, server.name());
    if let Some(Secret(token)) = token {
        request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    if json.is_some() {
        request = request.header(header::CONTENT_TYPE, "application/json");
    }
    let response = sender.send_request(request.body(Full::<Bytes>::from(json.clone().unwrap_or_default().0))?).await?;
    let status = response.status().as_u16();
    let bytes = Limited::new(response.into_body(), LONGEST_ANSWER).collect().await?.to_bytes();
    Ok(HttpResponse { status, body: Secret(String::from_utf8_lossy(&bytes).into_owned()) })
}
