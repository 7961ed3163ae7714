//! The routes for monitoring: `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use powderkeg_net::CloseCause;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::SharedState;
use crate::refusal::Refusal;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn healthz(State(server): SharedState) -> Result<Json<Value>, Refusal> {
    if server.rooms.is_closing() {
        return Err(Refusal::busy(CloseCause::Shutdown.phrase()));
    }
    let too_slow = |_| Some("The server's disk does not answer".to_owned());
    match timeout(DATABASE_TIMEOUT, server.database.trouble()).await.unwrap_or_else(too_slow) {
        Some(trouble) => Err(Refusal::busy(trouble)),
        None => Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") }))),
    }
}

pub async fn metrics(State(server): SharedState) -> impl IntoResponse {
    server.metrics.rooms.set(server.rooms.count() as i64);
    server.metrics.sockets.set(server.limits.open_sockets() as i64);
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], server.metrics.text())
}
