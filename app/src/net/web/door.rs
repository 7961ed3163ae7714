//! Lets in the browsers that give the join code.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use powderkeg_net::CloseCause;
use powderkeg_session::NetEvent;
use powderkeg_web::socket::{self, CloseStatus, GREETING_TIMEOUT, Incoming};
use powderkeg_web::{Caller, WebGuests, network_of};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::net::code::Code;
use crate::net::link::Notify;

const MOST_GUESTS: u32 = 32;
/// How fast one address may try codes. A try over the rate is delayed, so nobody stays locked out once guessing stops.
const TRY_RATE: Quota = Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(16).unwrap());
const WRONG_CODE: CloseStatus = CloseStatus::for_good(CloseCause::WrongCode);
const FULL: CloseStatus = CloseStatus::for_now(CloseCause::GameFull);

pub(super) struct Door {
    code: Code,
    tries: DefaultKeyedRateLimiter<IpAddr>,
    permits: Semaphore,
    guests: WebGuests,
    notify: Notify,
}

pub(super) async fn upgrade(
    State(door): State<Arc<Door>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::limited(upgrade).on_upgrade(async move |mut socket| {
        let closing = door.serve(&mut socket, caller.address).await;
        socket::close(socket, closing).await;
        drop(caller);
    })
}

impl Door {
    pub fn new(code: Code, guests: WebGuests, notify: Notify) -> Door {
        Door {
            code,
            tries: RateLimiter::keyed(TRY_RATE),
            permits: Semaphore::new(MOST_GUESTS as usize),
            guests,
            notify,
        }
    }

    pub async fn wait_until_empty(&self) {
        let _ = self.permits.acquire_many(MOST_GUESTS).await;
    }

    async fn serve(&self, socket: &mut WebSocket, from: IpAddr) -> CloseStatus {
        if let Err(refusal) = self.check_code(socket, from).await {
            return refusal;
        }
        let Ok(_permit) = self.permits.try_acquire() else { return FULL };
        let (peer, queue) = self.guests.admit();
        let forward = |heard: Incoming| match heard {
            Incoming::Packet(packet) => (self.notify)(NetEvent::FromGuest(peer, packet)),
            Incoming::Ping(ms) => (self.notify)(NetEvent::Ping(peer, ms)),
        };
        let closing = socket::carry(socket, queue, forward).await;
        self.guests.disconnect(peer);
        (self.notify)(NetEvent::GuestLost(peer));
        closing
    }

    async fn check_code(&self, socket: &mut WebSocket, from: IpAddr) -> Result<(), CloseStatus> {
        let given = socket::first_message(socket).await?;
        self.tries.retain_recent();
        timeout(GREETING_TIMEOUT, self.tries.until_key_ready(&network_of(from)))
            .await
            .map_err(|_| CloseStatus::TOO_MANY_TRIES)?;
        if self.code.matches(&given) { Ok(()) } else { Err(WRONG_CODE) }
    }
}
