//! One browser's WebSocket. Its first message is the join code, and until that is right it is told nothing. After that,
//! a text message is a reliable packet and a binary one an unreliable packet.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use powderkeg_net::Peer;
use powderkeg_net::message::{Channel, LONGEST_FROM_GUEST, Packet};
use powderkeg_session::NetEvent;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::Receiver;
use tokio::time::{interval, timeout};

use super::WebGuests;
use crate::net::{Code, Tell};

const MOST_GUESTS: u32 = 32;
/// For the code to come, and for its turn to be checked.
const CODE_TIMEOUT: Duration = Duration::from_secs(3);
/// Codes from one address, right or wrong. One over the rate waits a moment, and nobody is shut out once guessing stops.
const CODES: Quota = Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(16).unwrap());
/// A guest sends about 30 a second.
const MESSAGES: Quota = Quota::per_second(NonZeroU32::new(200).unwrap()).allow_burst(NonZeroU32::new(500).unwrap());
/// For a message to be taken by the network, and for a browser to say anything at all.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(6);
const PING_EVERY: Duration = Duration::from_secs(1);

/// The status and the words that a socket is closed with. A page tries again after any status but the first.
type Refusal = (u16, &'static str);
const WRONG_CODE: Refusal = (4001, "That is not this game's join code");
const TOO_MANY_TRIES: Refusal = (close_code::AGAIN, "Too many tries; wait a few seconds");
const FULL: Refusal = (close_code::AGAIN, "The game is full");
const TOO_FAST: Refusal = (close_code::POLICY, "Too many messages");
const DONE: Refusal = (close_code::NORMAL, "");

/// Where a connection comes from. It counts against the limits for as long as a copy of this is kept.
#[derive(Clone)]
pub(super) struct Caller(pub Arc<IpAddr>);

pub(super) struct Door {
    code: Code,
    tries: DefaultKeyedRateLimiter<IpAddr>,
    places: Semaphore,
    guests: WebGuests,
    tell: Tell,
}

pub(super) async fn upgrade(
    State(door): State<Arc<Door>>,
    Extension(caller): Extension<Caller>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade =
        upgrade.max_message_size(LONGEST_FROM_GUEST).max_frame_size(LONGEST_FROM_GUEST).read_buffer_size(4096);
    upgrade.on_upgrade(async move |mut socket| {
        let (code, reason) = door.serve(&mut socket, *caller.0).await;
        let _ =
            timeout(CODE_TIMEOUT, socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() })))).await;
        // A socket that is dropped with messages unread is reset, and the browser might never see why.
        let _ = timeout(CODE_TIMEOUT, drain(&mut socket)).await;
        drop(caller);
    })
}

async fn drain(socket: &mut WebSocket) {
    const MOST_MESSAGES: usize = 5000;
    for _ in 0..MOST_MESSAGES {
        let Some(Ok(_)) = socket.recv().await else { return };
    }
}

impl Door {
    pub fn new(code: Code, guests: WebGuests, tell: Tell) -> Door {
        Door { code, tries: RateLimiter::keyed(CODES), places: Semaphore::new(MOST_GUESTS as usize), guests, tell }
    }

    /// Waits until no guest is connected.
    pub async fn emptied(&self) {
        let _ = self.places.acquire_many(MOST_GUESTS).await;
    }

    async fn serve(&self, socket: &mut WebSocket, from: IpAddr) -> Refusal {
        if let Err(refusal) = self.check_code(socket, from).await {
            return refusal;
        }
        let Ok(_place) = self.places.try_acquire() else { return FULL };
        let (peer, queue) = self.guests.admit();
        let ending = self.carry(socket, peer, queue).await;
        self.guests.disconnect(peer);
        (self.tell)(NetEvent::GuestLost(peer));
        ending
    }

    async fn check_code(&self, socket: &mut WebSocket, from: IpAddr) -> Result<(), Refusal> {
        let Ok(Some(Ok(Message::Text(given)))) = timeout(CODE_TIMEOUT, socket.recv()).await else { return Err(DONE) };
        self.tries.retain_recent();
        timeout(CODE_TIMEOUT, self.tries.until_key_ready(&from)).await.map_err(|_| TOO_MANY_TRIES)?;
        if self.code.matches(&given) { Ok(()) } else { Err(WRONG_CODE) }
    }

    async fn carry(&self, socket: &mut WebSocket, peer: Peer, mut queue: Receiver<Packet>) -> Refusal {
        let (allowance, mut pings) = (RateLimiter::direct(MESSAGES), interval(PING_EVERY));
        let (mut pinged_at, mut heard_at): (Option<Instant>, Instant) = (None, Instant::now());
        loop {
            let outgoing = tokio::select! {
                incoming = socket.recv() => {
                    let packet = match incoming {
                        _ if allowance.check().is_err() => return TOO_FAST,
                        Some(Ok(Message::Text(text))) => Packet { channel: Channel::Reliable, bytes: text.as_bytes().into() },
                        Some(Ok(Message::Binary(bytes))) => Packet { channel: Channel::Unreliable, bytes: bytes.into() },
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                            if let Some(at) = pinged_at.take() {
                                (self.tell)(NetEvent::Ping(peer, at.elapsed().as_millis().min(9999) as u32));
                            }
                            continue;
                        }
                        Some(Ok(Message::Close(_)) | Err(_)) | None => return DONE,
                    };
                    heard_at = Instant::now();
                    (self.tell)(NetEvent::FromGuest(peer, packet));
                    continue;
                }
                packet = queue.recv() => match packet {
                    Some(Packet { channel: Channel::Reliable, bytes }) => Message::text(&*String::from_utf8_lossy(&bytes)),
                    Some(Packet { channel: Channel::Unreliable, bytes }) => Message::binary(bytes),
                    None => return DONE,
                },
                _ = pings.tick() => {
                    if heard_at.elapsed() > SILENCE_TIMEOUT {
                        return DONE;
                    }
                    pinged_at.get_or_insert_with(Instant::now);
                    Message::Ping(Default::default())
                }
            };
            if !matches!(timeout(SILENCE_TIMEOUT, socket.send(outgoing)).await, Ok(Ok(()))) {
                return DONE;
            }
        }
    }
}
