//! Listing, making and finding rooms. None of it needs an account.

use axum::Json;
use axum::extract::State;
use powderkeg_net::Listing;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::SharedState;
use super::body::Body;
use super::requester::Requester;
use crate::credentials::TokenHash;
use crate::database::accounts;
use crate::limits::LONGEST_ROOM_BODY;
use crate::refusal::Refusal;
use crate::rooms::{RoomHandle, requested};

#[derive(Serialize)]
pub struct RoomInfo {
    link: String,
    code: String,
    public: bool,
    #[serde(flatten)]
    listing: Listing,
}

/// A browser never sends the part after the `#` in a request, so the code stays out of any proxy's log.
fn describe(room: &RoomHandle, origin: &str) -> RoomInfo {
    let link = format!("{origin}/room#{}", room.code);
    RoomInfo { link, code: room.code.clone(), public: room.kind.is_public(), listing: room.listing() }
}

pub async fn list(State(server): SharedState, requester: Requester) -> Result<Json<Value>, Refusal> {
    let origin = requester.origin()?;
    let rooms = server.rooms.public().into_iter().map(|room| describe(&room, &origin));
    let mut rooms: Vec<RoomInfo> =
        rooms.filter(|room| !room.listing.shut && (!room.listing.quick || room.listing.players > 0)).collect();
    // Rooms in which people are waiting for players come first.
    rooms.sort_by_key(|room| (room.listing.players == 0, room.listing.playing));
    Ok(Json(json!({ "rooms": rooms })))
}

pub async fn create(
    State(server): SharedState,
    requester: Requester,
    Body(fields): Body<Map<String, Value>, LONGEST_ROOM_BODY>,
) -> Result<Json<RoomInfo>, Refusal> {
    let origin = requester.origin()?;
    server.limits.count_new_room(requester.address)?;
    // A large map takes a moment to read, and this thread carries every room's packets.
    let room = tokio::task::spawn_blocking(|| requested::read(fields)).await.map_err(Refusal::internal)?;
    let room = server.rooms.open(room.map_err(|error| Refusal::bad_request(error.to_string()))?, requester.address)?;
    Ok(Json(describe(&room, &origin)))
}

#[derive(Deserialize)]
pub struct QuickPlayRequest {
    /// The code of a room that the player was cut off from.
    last_room: Option<String>,
}

/// Someone who still has a seat is sent back to it. A token that is no good makes a guest, since none is needed here.
pub async fn quick_play(
    State(server): SharedState,
    requester: Requester,
    token: Result<TokenHash, Refusal>,
    Body(request): Body<QuickPlayRequest>,
) -> Result<Json<RoomInfo>, Refusal> {
    let origin = requester.origin()?;
    let account = match token {
        Ok(token) => server.database.read(move |db| Ok(accounts::by_token(db, token)?.id)).await.ok(),
        Err(_) => None,
    };
    if let Some(room) = server.rooms.keeping_seat(account, request.last_room.as_deref()) {
        return Ok(Json(describe(&room, &origin)));
    }
    let open = || {
        server.limits.count_new_room(requester.address)?;
        server.rooms.open(requested::quick_play(), requester.address)
    };
    Ok(Json(describe(&*server.rooms.quick_play(open)?, &origin)))
}
