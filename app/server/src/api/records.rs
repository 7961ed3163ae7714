//! What is on record: an account, the leaderboard and replays.

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use powderkeg_net::MatchId;
use powderkeg_profile::account::Account;
use serde_json::{Value, json};

use super::SharedState;
use super::requester::Requester;
use crate::credentials::TokenHash;
use crate::database::{accounts, matches, wallet};
use crate::refusal::Refusal;

pub async fn me(State(server): SharedState, token: TokenHash) -> Result<Json<Account>, Refusal> {
    server.database.read(move |db| wallet::account(db, accounts::by_token(db, token)?.id)).await.map(Json)
}

pub async fn leaderboard(State(server): SharedState) -> Result<Json<Value>, Refusal> {
    Ok(Json(json!({ "players": server.database.read(matches::leaderboard).await? })))
}

/// A replay's name cannot be guessed, so it needs no token, and its path can be passed on.
pub async fn replay(State(server): SharedState, requester: Requester, uri: Uri) -> Result<impl IntoResponse, Refusal> {
    server.limits.replay(requester.address)?;
    let gone = || Refusal::new(StatusCode::NOT_FOUND, "The server has no such replay, or keeps it no longer");
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let id = u64::from_str_radix(name.trim_end_matches(".replay"), 16).map_err(|_| gone())?;
    let text = server.database.read(move |db| matches::replay(db, MatchId(id))).await?.ok_or_else(gone)?;
    Ok(([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], text))
}
