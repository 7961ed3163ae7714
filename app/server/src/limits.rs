//! How much one address, and everyone together, may ask of the server. The manual lists these.

use std::net::IpAddr;
use std::time::Duration;

use axum::http::StatusCode;
use powderkeg_web::socket::CloseStatus;
use powderkeg_web::{AddressLimit, Permit, Permits, RateLimit};

use crate::refusal::Refusal;

pub const LONGEST_BODY: usize = 4 << 10;
/// Enough for a map of the largest size, even with the JSON escapes that some programs use.
pub const LONGEST_ROOM_BODY: usize = 256 << 10;
const SOCKETS_PER_ROOM: usize = 10;
/// A small `--max-rooms` still has room for everyone that its rooms can hold.
const FEWEST_SOCKETS: usize = 256;
const SOCKETS_PER_ADDRESS: usize = 128;
const ROOMS_PER_ADDRESS: usize = 32;
/// TCP connections allowed beyond the limit on WebSockets, so that a socket over that limit can be told why it is
/// refused.
const SPARE_CONNECTIONS: usize = 512;
const SPARE_PER_ADDRESS: usize = 96;

/// Every limit on connections, rooms and rates. Each method counts one use, and returns the refusal if it is over a
/// limit.
pub struct Limits {
    pub connections: Permits,
    sockets: Permits,
    rooms: Permits,
    requests: AddressLimit,
    sign_ups: AddressLimit,
    passwords: AddressLimit,
    passwords_by_name: RateLimit<(String, bool)>,
    new_rooms: AddressLimit,
    replays: AddressLimit,
}

impl Limits {
    pub fn new(most_rooms: usize) -> Limits {
        let sockets = (most_rooms * SOCKETS_PER_ROOM).max(FEWEST_SOCKETS);
        Limits {
            connections: Permits::new(sockets + SPARE_CONNECTIONS, SOCKETS_PER_ADDRESS + SPARE_PER_ADDRESS),
            sockets: Permits::new(sockets, SOCKETS_PER_ADDRESS),
            rooms: Permits::new(most_rooms, ROOMS_PER_ADDRESS),
            requests: AddressLimit::new(600, Duration::from_millis(10)),
            sign_ups: AddressLimit::new(30, Duration::from_secs(60)),
            passwords: AddressLimit::new(40, Duration::from_secs(3)),
            passwords_by_name: RateLimit::new(20, Duration::from_secs(15)),
            new_rooms: AddressLimit::new(64, Duration::from_secs(2)),
            replays: AddressLimit::new(50, Duration::from_secs(1)),
        }
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.taken()
    }

    pub fn request(&self, from: IpAddr) -> Result<(), Refusal> {
        self.requests.check(from).map_err(Refusal::too_many("requests"))
    }

    pub fn sign_up(&self, from: IpAddr) -> Result<(), Refusal> {
        self.sign_ups.check(from).map_err(Refusal::too_many("sign-ups from your address"))
    }

    /// Counts an attempt at an account's password, right or wrong. Attempts that come with its token are counted
    /// separately, so that a stranger cannot lock the owner out of changing it.
    pub fn password(&self, from: IpAddr, name_key: &str, has_token: bool) -> Result<(), Refusal> {
        self.passwords.check(from).map_err(Refusal::too_many("sign-ins from your address"))?;
        self.passwords_by_name
            .check(&(name_key.to_owned(), has_token))
            .map_err(Refusal::too_many("tries at that account's password"))
    }

    pub fn replay(&self, from: IpAddr) -> Result<(), Refusal> {
        self.replays.check(from).map_err(Refusal::too_many("replays"))
    }

    /// Takes a permit for a room. A quick-play room is shared, so it has no `holder`, and does not count towards the
    /// rooms of the address that asked.
    pub fn room(&self, from: IpAddr, holder: Option<IpAddr>) -> Result<Permit, Refusal> {
        self.new_rooms.check(from).map_err(Refusal::too_many("new rooms from your address"))?;
        self.rooms.take(holder).ok_or_else(|| match self.rooms.is_full() {
            true => Refusal::busy(format!("The server is full: it has {} rooms open", self.rooms.most)),
            false => {
                let error = format!("Your address has {ROOMS_PER_ADDRESS} rooms open, which is the most; an empty one closes within half an hour");
                Refusal::new(StatusCode::TOO_MANY_REQUESTS, error)
            }
        })
    }

    pub fn socket(&self, from: IpAddr) -> Result<Permit, CloseStatus> {
        self.sockets.take(Some(from)).ok_or(match self.sockets.is_full() {
            true => CloseStatus::for_now("The server is full; try again later"),
            false => CloseStatus::for_now("Too many players from your address"),
        })
    }
}
