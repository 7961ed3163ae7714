//! Lets a WebSocket into a room. Its first message is the room's code, and on a second line a token if it has one.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use powderkeg_net::SignedIn;
use powderkeg_web::Caller;
use powderkeg_web::socket::{self, Closing, Heard};
use tokio::time::{sleep, timeout};

use super::visitor::Visitor;
use super::{ServerState, Shared};
use crate::credentials::TokenHash;
use crate::database::{accounts, wallet};
use crate::refusal::Refusal;
use crate::rooms::RoomCommand;

/// A ban comes from another process, so nothing tells the server of it.
const RECHECK_EVERY: Duration = Duration::from_secs(5);
/// Less than a guest waits before dialling again, so that their dials do not pile up while the disk stalls.
const CHECK_TIMEOUT: Duration = Duration::from_millis(1400);
const NO_SUCH_ROOM: Closing = Closing::for_good("That room has closed, or its link or code is wrong");
const SIGNED_OUT: Closing = Closing::for_good("You are signed out of this server; sign in again");
const CROWDED: Closing = Closing::for_now("The room is full");
const UNSURE: Closing = Closing::for_now("The server cannot check your account now; try again");

pub async fn upgrade(
    State(server): Shared,
    Extension(caller): Extension<Caller>,
    visitor: Visitor,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::bad_request("This route is for the game's WebSocket"))?;
    Ok(socket::limited(upgrade).on_upgrade(async move |mut socket| {
        let place = server.limits.socket(visitor.address);
        let closing = match &place {
            Ok(_) => serve(&server, &visitor, &mut socket).await.unwrap_or_else(|refusal| refusal),
            Err(refusal) => *refusal,
        };
        socket::close(socket, closing).await;
        drop((place, caller));
    }))
}

async fn serve(server: &ServerState, visitor: &Visitor, socket: &mut WebSocket) -> Result<Closing, Closing> {
    let greeting = socket::first_message(socket).await?;
    let (code, token) =
        greeting.split_once('\n').map_or((&*greeting, None), |(code, token)| (code, Some(TokenHash::of(token))));
    let room = server.rooms.find(code).ok_or(NO_SUCH_ROOM)?;
    let _place = room.sockets.try_acquire().map_err(|_| CROWDED)?;
    let account = match (token, visitor.insecurity()) {
        (Some(_), Some(insecurity)) => return Err(Closing::for_good(insecurity)),
        (Some(token), None) => Some(identify(server, token).await?),
        (None, _) => None,
    };
    let (peer, queue) = room.guests.admit();
    if let Some(&farewell) = room.farewell.get() {
        return Err(farewell);
    }
    if let Some(account) = account {
        room.send(RoomCommand::Vouch(peer, account));
    }
    let hear = |heard: Heard| match heard {
        Heard::Packet(packet) => room.send(RoomCommand::Packet(peer, packet)),
        Heard::Ping(ms) => room.send(RoomCommand::Ping(peer, ms)),
    };
    let closing = tokio::select! {
        closing = socket::carry(socket, queue, hear) => closing,
        () = signed_out(server, token) => SIGNED_OUT,
    };
    room.guests.disconnect(peer);
    room.send(RoomCommand::Lost(peer));
    Ok(room.farewell.get().copied().unwrap_or(closing))
}

async fn identify(server: &ServerState, token: TokenHash) -> Result<SignedIn, Closing> {
    let found = server.database.read(move |db| {
        let id = accounts::by_token(db, token)?.id;
        let profile = wallet::profile(db, id)?.ok_or_else(Refusal::signed_out)?;
        Ok(SignedIn { id, name: profile.name, outfit: profile.outfit })
    });
    timeout(CHECK_TIMEOUT, found)
        .await
        .map_err(|_| UNSURE)?
        .map_err(|refusal| if refusal.status == StatusCode::UNAUTHORIZED { SIGNED_OUT } else { UNSURE })
}

/// Returns once the token is known to be good no longer.
async fn signed_out(server: &ServerState, token: Option<TokenHash>) {
    let Some(token) = token else { return std::future::pending().await };
    loop {
        sleep(RECHECK_EVERY).await;
        let checked = server.database.read(move |db| accounts::by_token(db, token).map(drop)).await;
        if checked.is_err_and(|refusal| refusal.status == StatusCode::UNAUTHORIZED) {
            return;
        }
    }
}
