//! Signing up, in and out, and ending an account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use powderkeg_words::text;
use serde::Deserialize;
use serde_json::{Value, json};
use tracing::info;

use super::body::Body;
use super::requester::Requester;
use super::{ServerState, SharedState};
use crate::credentials::{Name, Password, TokenHash};
use crate::database::accounts::{self, Login};
use crate::refusal::Refusal;

type JsonResponse = Result<Json<Value>, Refusal>;

#[derive(Deserialize)]
pub struct WantedName {
    name: String,
}

#[derive(Deserialize)]
pub struct Credentials {
    name: String,
    password: Password,
}

#[derive(Deserialize)]
pub struct PasswordChange {
    password: Password,
    new_password: Password,
}

#[derive(Deserialize)]
pub struct Confirmation {
    password: Password,
}

fn signed_in(name: &str, token: &str) -> JsonResponse {
    Ok(Json(json!({ "name": name, "token": token })))
}

/// Tells whether a name could be signed up with, before a password has been thought of.
pub async fn check_name(State(server): SharedState, Body(given): Body<WantedName>) -> JsonResponse {
    let name = Name::new(&given.name)?;
    let shown = name.shown.clone();
    server.database.read(move |db| accounts::ensure_name_is_free(db, &name)).await?;
    Ok(Json(json!({ "name": shown })))
}

pub async fn sign_up(State(server): SharedState, requester: Requester, Body(given): Body<Credentials>) -> JsonResponse {
    let name = Name::new(&given.name)?;
    given.password.check_length()?;
    requester.ensure_secure()?;
    let wanted = name.clone();
    let shown = name.shown.clone();
    server.database.read(move |db| accounts::ensure_name_is_free(db, &wanted)).await?;
    server.limits.count_sign_up(requester.address)?;
    let hash = server.hash_queue.hash(requester.address, given.password).await?;
    let token = server.database.write(move |db| accounts::sign_in(db, accounts::create(db, &name, &hash)?)).await?;
    info!(name = ?shown, from = %requester.address, "signed up");
    signed_in(&shown, &token)
}

pub async fn sign_in(State(server): SharedState, requester: Requester, Body(given): Body<Credentials>) -> JsonResponse {
    // What was typed as the name may be a password, so it is not logged.
    let wrong = || {
        info!(from = %requester.address, "a sign-in has failed");
        Refusal::new(StatusCode::UNAUTHORIZED, text!("refusal-sign-in"))
    };
    let name = Name::new(&given.name).map_err(|_| wrong())?;
    server.limits.count_password(requester.address)?;
    requester.ensure_secure()?;
    let login = server.database.read(move |db| accounts::by_name(db, &name)).await?.ok_or_else(wrong)?;
    server.limits.count_guess(requester.address, &login.password_hash, false)?;
    if !server.hash_queue.verify(requester.address, given.password, login.password_hash.clone()).await? {
        return Err(wrong());
    }
    if login.is_banned {
        return Err(Refusal::new(StatusCode::FORBIDDEN, text!("refusal-banned")));
    }
    let name = login.name.clone();
    let token =
        server.database.write(move |db| login.ensure_unchanged(db).and_then(|()| accounts::sign_in(db, login.id)));
    signed_in(&name, &token.await?)
}

pub async fn sign_out(State(server): SharedState, token: TokenHash) -> JsonResponse {
    server.database.write(move |db| accounts::by_token(db, token).and_then(|_| accounts::sign_out(db, token))).await?;
    Ok(Json(json!({})))
}

pub async fn sign_out_everywhere(State(server): SharedState, token: TokenHash) -> JsonResponse {
    server.database.write(move |db| accounts::sign_out_everywhere(db, accounts::by_token(db, token)?.id)).await?;
    Ok(Json(json!({})))
}

/// Signs the account out everywhere, and answers with a new token.
pub async fn change_password(
    State(server): SharedState,
    requester: Requester,
    token: TokenHash,
    Body(given): Body<PasswordChange>,
) -> JsonResponse {
    given.new_password.check_length()?;
    let login = confirm_password(&server, &requester, token, given.password).await?;
    let name = login.name.clone();
    let hash = server.hash_queue.hash(requester.address, given.new_password).await?;
    let token = server.database.write(move |db| {
        login.ensure_unchanged(db)?;
        accounts::set_password(db, login.id, &hash)?;
        accounts::sign_in(db, login.id)
    });
    signed_in(&name, &token.await?)
}

pub async fn delete(
    State(server): SharedState,
    requester: Requester,
    token: TokenHash,
    Body(given): Body<Confirmation>,
) -> JsonResponse {
    let login = confirm_password(&server, &requester, token, given.password).await?;
    let name = login.name.clone();
    server.database.write(move |db| login.ensure_unchanged(db).and_then(|()| accounts::delete(db, login.id))).await?;
    info!(?name, "an account has been deleted");
    Ok(Json(json!({})))
}

/// Checks the password of a token's account, so that a device left signed in is not enough to take the account over.
async fn confirm_password(
    server: &ServerState,
    requester: &Requester,
    token: TokenHash,
    password: Password,
) -> Result<Login, Refusal> {
    let login = server.database.read(move |db| accounts::by_token(db, token)).await?;
    server.limits.count_password(requester.address)?;
    server.limits.count_guess(requester.address, &login.password_hash, true)?;
    match server.hash_queue.verify(requester.address, password, login.password_hash.clone()).await? {
        true => Ok(login),
        false => Err(Refusal::new(StatusCode::FORBIDDEN, text!("refusal-password"))),
    }
}
