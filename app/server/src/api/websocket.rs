//! Lets a WebSocket into a room. Its first message is the room's code, and on a second line a token if it has one.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use powderkeg_net::{CloseCause, SignedIn};
use powderkeg_web::Caller;
use powderkeg_web::socket::{self, CloseStatus, Incoming};
use tokio::time::{sleep, timeout};

use super::requester::Requester;
use super::{ServerState, SharedState};
use crate::credentials::TokenHash;
use crate::database::{accounts, wallet};
use crate::refusal::Refusal;
use crate::rooms::RoomCommand;

/// How often a connected player's token is checked. Bans are made by another process, so the server has to poll for
/// them.
const RECHECK_EVERY: Duration = Duration::from_secs(5);
/// The time allowed for checking a token. It is shorter than a guest waits before reconnecting, so that connections do
/// not pile up while the disk stalls.
const CHECK_TIMEOUT: Duration = Duration::from_millis(1400);
const NO_SUCH_ROOM: CloseStatus = CloseStatus::for_good(CloseCause::NoSuchRoom);
const SIGNED_OUT: CloseStatus = CloseStatus::for_good(CloseCause::SignedOut);
const ROOM_FULL: CloseStatus = CloseStatus::for_now(CloseCause::RoomFull);
const CANNOT_CHECK_ACCOUNT: CloseStatus = CloseStatus::for_now(CloseCause::Unchecked);

pub async fn upgrade(
    State(server): SharedState,
    Extension(caller): Extension<Caller>,
    requester: Requester,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::bad_request("This route is for the game's WebSocket"))?;
    Ok(socket::limited(upgrade).on_upgrade(async move |mut socket| {
        let permit = server.limits.take_socket(requester.address);
        let closing = match &permit {
            Ok(_) => serve(&server, &requester, &mut socket).await.unwrap_or_else(|refusal| refusal),
            Err(refusal) => *refusal,
        };
        socket::close(socket, closing).await;
        drop((permit, caller));
    }))
}

/// Admits a socket to its room, and carries its packets. Returns the reason to close it with, as an error if it was
/// refused.
async fn serve(
    server: &ServerState,
    requester: &Requester,
    socket: &mut WebSocket,
) -> Result<CloseStatus, CloseStatus> {
    let greeting = socket::first_message(socket).await?;
    let (code, token) =
        greeting.split_once('\n').map_or((&*greeting, None), |(code, token)| (code, Some(TokenHash::of(token))));
    let room = server.rooms.find(code).ok_or(NO_SUCH_ROOM)?;
    let _permit = room.sockets.try_acquire().map_err(|_| ROOM_FULL)?;
    let account = match (token, requester.insecure_reason()) {
        (Some(_), Some(insecure_reason)) => return Err(CloseStatus::for_good(insecure_reason)),
        (Some(token), None) => Some(identify(server, token).await?),
        (None, _) => None,
    };
    let (peer, queue) = room.guests.admit();
    if let Some(&close_status) = room.close_status.get() {
        return Err(close_status);
    }
    if let Some(account) = account {
        room.send(RoomCommand::SignedIn(peer, account));
    }
    let forward = |heard: Incoming| match heard {
        Incoming::Packet(packet) => room.send(RoomCommand::Packet(peer, packet)),
        Incoming::Ping(ms) => room.send(RoomCommand::Ping(peer, ms)),
    };
    let closing = tokio::select! {
        closing = socket::carry(socket, queue, forward) => closing,
        () = until_signed_out(server, token) => SIGNED_OUT,
    };
    room.guests.disconnect(peer);
    room.send(RoomCommand::Lost(peer));
    Ok(room.close_status.get().copied().unwrap_or(closing))
}

async fn identify(server: &ServerState, token: TokenHash) -> Result<SignedIn, CloseStatus> {
    let found = server.database.read(move |db| {
        let id = accounts::by_token(db, token)?.id;
        let profile = wallet::profile(db, id)?.ok_or_else(Refusal::signed_out)?;
        Ok(SignedIn { id, name: profile.name, outfit: profile.outfit })
    });
    timeout(CHECK_TIMEOUT, found)
        .await
        .map_err(|_| CANNOT_CHECK_ACCOUNT)?
        .map_err(|refusal| if refusal.status == StatusCode::UNAUTHORIZED { SIGNED_OUT } else { CANNOT_CHECK_ACCOUNT })
}

/// Returns once the token is found to be invalid. With no token, it never returns.
async fn until_signed_out(server: &ServerState, token: Option<TokenHash>) {
    let Some(token) = token else { return std::future::pending().await };
    loop {
        sleep(RECHECK_EVERY).await;
        let checked = server.database.read(move |db| accounts::by_token(db, token).map(drop)).await;
        if checked.is_err_and(|refusal| refusal.status == StatusCode::UNAUTHORIZED) {
            return;
        }
    }
}
