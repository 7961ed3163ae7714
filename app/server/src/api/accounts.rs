//! Signing up, in and out, and ending an account.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use tracing::info;

use super::body::Body;
use super::visitor::Visitor;
use super::{ServerState, Shared};
use crate::credentials::{Name, Password, TokenHash};
use crate::database::accounts::{self, Login};
use crate::refusal::Refusal;

type Answer = Result<Json<Value>, Refusal>;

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

fn signed_in(name: &str, token: &str) -> Answer {
    Ok(Json(json!({ "name": name, "token": token })))
}

pub async fn sign_up(State(server): Shared, visitor: Visitor, Body(given): Body<Credentials>) -> Answer {
    let name = Name::new(&given.name)?;
    given.password.check_length()?;
    server.limits.sign_up(visitor.address)?;
    visitor.must_be_secure()?;
    let (wanted, shown) = (name.clone(), name.shown.clone());
    server.database.read(move |db| accounts::must_be_free(db, &wanted)).await?;
    let hash = server.hasher.hash(given.password).await?;
    let token = server.database.write(move |db| accounts::sign_in(db, accounts::create(db, &name, &hash)?)).await?;
    info!(name = ?shown, from = %visitor.address, "signed up");
    signed_in(&shown, &token)
}

pub async fn sign_in(State(server): Shared, visitor: Visitor, Body(given): Body<Credentials>) -> Answer {
    // What was typed as the name may be a password, so it is not logged.
    let wrong = || {
        info!(from = %visitor.address, "a sign-in has failed");
        Refusal::new(StatusCode::UNAUTHORIZED, "Wrong name or password")
    };
    let name = Name::new(&given.name).map_err(|_| wrong())?;
    server.limits.password(visitor.address, &name.key, false)?;
    visitor.must_be_secure()?;
    let login = server.database.read(move |db| accounts::by_name(db, &name)).await?.ok_or_else(wrong)?;
    if !server.hasher.verify(given.password, login.password_hash.clone()).await? {
        return Err(wrong());
    }
    if login.is_banned {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "This account is banned from the server"));
    }
    let name = login.name.clone();
    let token =
        server.database.write(move |db| login.must_still_hold(db).and_then(|()| accounts::sign_in(db, login.id)));
    signed_in(&name, &token.await?)
}

pub async fn sign_out(State(server): Shared, token: TokenHash) -> Answer {
    server.database.write(move |db| accounts::by_token(db, token).and_then(|_| accounts::sign_out(db, token))).await?;
    Ok(Json(json!({})))
}

pub async fn sign_out_everywhere(State(server): Shared, token: TokenHash) -> Answer {
    server.database.write(move |db| accounts::sign_out_everywhere(db, accounts::by_token(db, token)?.id)).await?;
    Ok(Json(json!({})))
}

/// Every token ends, and the answer has a new one.
pub async fn change_password(
    State(server): Shared,
    visitor: Visitor,
    token: TokenHash,
    Body(given): Body<PasswordChange>,
) -> Answer {
    given.new_password.check_length()?;
    let login = confirm(&server, &visitor, token, given.password).await?;
    let (name, hash) = (login.name.clone(), server.hasher.hash(given.new_password).await?);
    let token = server.database.write(move |db| {
        login.must_still_hold(db)?;
        accounts::set_password(db, login.id, &hash)?;
        accounts::sign_in(db, login.id)
    });
    signed_in(&name, &token.await?)
}

pub async fn delete(
    State(server): Shared,
    visitor: Visitor,
    token: TokenHash,
    Body(given): Body<Confirmation>,
) -> Answer {
    let login = confirm(&server, &visitor, token, given.password).await?;
    let name = login.name.clone();
    server.database.write(move |db| login.must_still_hold(db).and_then(|()| accounts::delete(db, login.id))).await?;
    info!(?name, "an account has been deleted");
    Ok(Json(json!({})))
}

/// A device that was left signed in is not enough to take an account away from its owner.
async fn confirm(
    server: &ServerState,
    visitor: &Visitor,
    token: TokenHash,
    password: Password,
) -> Result<Login, Refusal> {
    let login = server.database.read(move |db| accounts::by_token(db, token)).await?;
    server.limits.password(visitor.address, &login.name_key, true)?;
    match server.hasher.verify(password, login.password_hash.clone()).await? {
        true => Ok(login),
        false => Err(Refusal::new(StatusCode::FORBIDDEN, "That is not your password")),
    }
}
