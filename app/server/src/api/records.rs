//! What is on record: an account, the feats, the cups' holders, the leaderboard and replays.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use futures_util::{StreamExt, TryStreamExt, stream};
use powderkeg_net::MatchId;
use powderkeg_profile::account::Account;
use powderkeg_sim::feats::{FEATS, Feat};
use powderkeg_words::text;
use serde_json::{Value, json};

use super::SharedState;
use super::requester::Requester;
use crate::credentials::TokenHash;
use crate::database::{accounts, matches, replays, rivals, wallet};
use crate::refusal::Refusal;

/// A replay is read in parts of this size as it is sent, so a download that stalls holds little memory.
const PART_BYTES: usize = 128 << 10;

pub async fn me(State(server): SharedState, token: TokenHash) -> Result<Json<Account>, Refusal> {
    server.database.read(move |db| wallet::account(db, accounts::by_token(db, token)?.id)).await.map(Json)
}

pub async fn leaderboard(State(server): SharedState) -> Result<Json<Value>, Refusal> {
    Ok(Json(json!({ "players": server.database.read(matches::leaderboard).await? })))
}

/// The feats that an account can win.
pub async fn feats() -> Json<Value> {
    let describe =
        |feat: &Feat| json!({ "feat": feat.slug, "name": feat.name().to_string(), "help": feat.help().to_string() });
    Json(json!({ "feats": Value::from_iter(FEATS.iter().filter(|feat| feat.is_on_servers()).map(describe)) }))
}

pub async fn cups(State(server): SharedState) -> Result<Json<Value>, Refusal> {
    Ok(Json(json!({ "cup_holders": server.database.read(rivals::cup_holders).await? })))
}

/// A replay's name cannot be guessed, so it needs no token, and its path can be passed on.
pub async fn replay(State(server): SharedState, requester: Requester, uri: Uri) -> Result<impl IntoResponse, Refusal> {
    server.limits.count_replay(requester.address)?;
    let gone = || Refusal::new(StatusCode::NOT_FOUND, text!("refusal-no-replay"));
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let id = u64::from_str_radix(name.trim_end_matches(".replay"), 16).map_err(|_| gone())?;
    let read_from = move |offset: usize| {
        let database = server.database.clone();
        async move { database.read(move |db| replays::part(db, MatchId(id), offset, PART_BYTES)).await?.ok_or_else(gone) }
    };
    let (length, first) = read_from(0).await?;
    let rest = stream::iter((first.len()..length).step_by(PART_BYTES)).then(read_from).map_ok(|(_, bytes)| bytes);
    let headers =
        [(header::CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()), (header::CONTENT_LENGTH, length.to_string())];
    Ok((headers, Body::from_stream(stream::iter([Ok(first)]).chain(rest))))
}
