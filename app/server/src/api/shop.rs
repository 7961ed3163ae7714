//! Buying and wearing. Both answer with the account as it then is.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use powderkeg_profile::account::Account;
use powderkeg_profile::{WARES, Ware};
use powderkeg_sim::text;
use serde::Deserialize;
use serde_json::{Value, json};

use super::SharedState;
use super::body::Body;
use crate::credentials::TokenHash;
use crate::database::{accounts, wallet};
use crate::refusal::Refusal;

#[derive(Deserialize)]
pub struct Purchase {
    ware: String,
}

#[derive(Deserialize)]
pub struct OutfitChange {
    ware: String,
    worn: bool,
}

fn find(slug: &str) -> Result<&'static Ware, Refusal> {
    let unknown = || text::unknown("ware", slug, &WARES.each_ref().map(|ware| ware.slug));
    Ware::find(slug).ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, unknown()))
}

pub async fn list() -> Json<Value> {
    let for_sale =
        |ware: &Ware| Some(json!({ "ware": ware.slug, "name": ware.name().to_string(), "price": ware.price()? }));
    let prize =
        |ware: &Ware| Some(json!({ "ware": ware.slug, "name": ware.name().to_string(), "feat": ware.feat()?.slug }));
    let wares: Value = WARES.iter().filter_map(for_sale).collect();
    Json(json!({ "wares": wares, "prizes": WARES.iter().filter_map(prize).collect::<Value>() }))
}

pub async fn buy(
    State(server): SharedState,
    token: TokenHash,
    Body(given): Body<Purchase>,
) -> Result<Json<Account>, Refusal> {
    let bought = server.database.write(move |db| {
        let id = accounts::by_token(db, token)?.id;
        wallet::buy(db, id, find(&given.ware)?)?;
        wallet::account(db, id)
    });
    bought.await.map(Json)
}

pub async fn wear(
    State(server): SharedState,
    token: TokenHash,
    Body(given): Body<OutfitChange>,
) -> Result<Json<Account>, Refusal> {
    let dressed = server.database.write(move |db| {
        let id = accounts::by_token(db, token)?.id;
        wallet::wear(db, id, find(&given.ware)?, given.worn)?;
        wallet::account(db, id)
    });
    dressed.await.map(Json)
}
