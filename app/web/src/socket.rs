//! One guest's WebSocket. Its first message has the join code, and until that is right it is told nothing. After that,
//! a text message is a reliable packet and a binary one an unreliable packet.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use governor::{Quota, RateLimiter};
use powderkeg_net::CloseCause;
use powderkeg_net::message::{Channel, FINAL_CLOSE, LONGEST_FROM_GUEST, Packet};
use tokio::sync::mpsc::Receiver;
use tokio::time::{interval, timeout};

/// The time allowed for the first message to arrive, and for the closing one to be sent.
pub const GREETING_TIMEOUT: Duration = Duration::from_secs(3);
/// The limit on a guest's messages. A normal guest sends about 30 a second.
const MESSAGES: Quota = Quota::per_second(NonZeroU32::new(200).unwrap()).allow_burst(NonZeroU32::new(500).unwrap());
/// The time allowed for sending one message, and the longest that a guest may send nothing.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(6);
const PING_EVERY: Duration = Duration::from_secs(1);

/// The status code and the cause that a socket is closed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CloseStatus(u16, Option<CloseCause>);

impl CloseStatus {
    pub const DONE: CloseStatus = CloseStatus(close_code::NORMAL, None);
    pub const TOO_MANY_TRIES: CloseStatus = CloseStatus::for_now(CloseCause::ManyTries);
    const TOO_FAST: CloseStatus = CloseStatus(close_code::POLICY, Some(CloseCause::TooFast));
    const UNREADABLE: CloseStatus = CloseStatus(close_code::POLICY, Some(CloseCause::Unreadable));

    /// A cause after which the guest does not reconnect.
    pub const fn for_good(cause: CloseCause) -> CloseStatus {
        CloseStatus(FINAL_CLOSE, Some(cause))
    }

    /// A cause after which the guest may try again.
    pub const fn for_now(cause: CloseCause) -> CloseStatus {
        CloseStatus(close_code::AGAIN, Some(cause))
    }
}

/// What [`carry`] reports from a guest.
pub enum Incoming {
    Packet(Packet),
    /// The round trip, in milliseconds.
    Ping(u32),
}

/// Applies the size limits for a guest's messages.
pub fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.max_message_size(LONGEST_FROM_GUEST).max_frame_size(LONGEST_FROM_GUEST).read_buffer_size(4096)
}

pub async fn first_message(socket: &mut WebSocket) -> Result<Utf8Bytes, CloseStatus> {
    match timeout(GREETING_TIMEOUT, socket.recv()).await {
        Ok(Some(Ok(Message::Text(text)))) => Ok(text),
        Ok(Some(Err(_))) => Err(CloseStatus::UNREADABLE),
        _ => Err(CloseStatus::DONE),
    }
}

/// Carries packets both ways, until the queue ends or the guest goes.
pub async fn carry(socket: &mut WebSocket, mut queue: Receiver<Packet>, on_incoming: impl Fn(Incoming)) -> CloseStatus {
    let allowance = RateLimiter::direct(MESSAGES);
    let mut pings = interval(PING_EVERY);
    let mut pinged_at: Option<Instant> = None;
    let mut heard_at = Instant::now();
    loop {
        let outgoing = tokio::select! {
            incoming = socket.recv() => {
                let packet = match incoming {
                    _ if allowance.check().is_err() => return CloseStatus::TOO_FAST,
                    Some(Ok(Message::Text(text))) => Packet { channel: Channel::Reliable, bytes: text.as_bytes().into() },
                    Some(Ok(Message::Binary(bytes))) => Packet { channel: Channel::Unreliable, bytes: bytes[..].into() },
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                        if let Some(at) = pinged_at.take() {
                            on_incoming(Incoming::Ping(at.elapsed().as_millis().min(9999) as u32));
                        }
                        continue;
                    }
                    Some(Err(_)) => return CloseStatus::UNREADABLE,
                    Some(Ok(Message::Close(_))) | None => return CloseStatus::DONE,
                };
                heard_at = Instant::now();
                on_incoming(Incoming::Packet(packet));
                continue;
            }
            packet = queue.recv() => match packet {
                Some(Packet { channel: Channel::Reliable, bytes }) => Message::text(&*String::from_utf8_lossy(&bytes)),
                Some(Packet { channel: Channel::Unreliable, bytes }) => Message::binary(bytes),
                None => return CloseStatus::DONE,
            },
            _ = pings.tick() => {
                if heard_at.elapsed() > SILENCE_TIMEOUT {
                    return CloseStatus::DONE;
                }
                pinged_at.get_or_insert_with(Instant::now);
                Message::Ping(Default::default())
            }
        };
        if !matches!(timeout(SILENCE_TIMEOUT, socket.send(outgoing)).await, Ok(Ok(()))) {
            return CloseStatus::DONE;
        }
    }
}

pub async fn close(mut socket: WebSocket, CloseStatus(code, cause): CloseStatus) {
    let reason = cause.map_or("", |cause| cause.phrase().0);
    let frame = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
    let _ = timeout(GREETING_TIMEOUT, socket.send(frame)).await;
    // A socket that is dropped with messages unread is reset, and the guest might never see why.
    let _ = timeout(GREETING_TIMEOUT, drain(&mut socket)).await;
}

async fn drain(socket: &mut WebSocket) {
    const MOST_MESSAGES: usize = 5000;
    for _ in 0..MOST_MESSAGES {
        let Some(Ok(_)) = socket.recv().await else { return };
    }
}
