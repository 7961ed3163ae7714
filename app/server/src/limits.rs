//! How much one address, and everyone together, may ask of the server. The manual lists these.

use std::net::IpAddr;
use std::time::Duration;

use powderkeg_net::CloseCause;
use powderkeg_web::socket::CloseStatus;
use powderkeg_web::{AddressLimit, Permit, Permits, RateLimit, network_of};
use powderkeg_words::text;

use crate::args::{LimitOptions, Rate};
use crate::refusal::Refusal;

pub const LONGEST_BODY: usize = 4 << 10;
/// Enough for a map of the largest size, even with the JSON escapes that some programs use.
pub const LONGEST_ROOM_BODY: usize = 256 << 10;
/// Eight players, each with a spare, and two watchers.
const SOCKETS_PER_ROOM: usize = 18;
/// A small `--max-rooms` still has room for everyone that its rooms can hold.
const FEWEST_SOCKETS: usize = 256;
/// How many addresses' worth of TCP connections are allowed beyond the limit on WebSockets, for loading the game.
const SPARE_ADDRESSES: usize = 2;
/// While an account's password is being guessed at from several addresses, each of them has only these tries.
const GUESSES_UNDER_ATTACK: Rate = Rate { burst: 3, period: Duration::from_secs(300) };

/// Every limit on connections and rates. Each method counts one use, and returns the refusal if it is over a limit.
pub struct Limits {
    pub connections: Permits,
    sockets: Permits,
    requests: AddressLimit,
    sign_ups: AddressLimit,
    passwords: AddressLimit,
    /// These three count tries by the password's hash, so a new password starts afresh.
    guesses: RateLimit<(String, IpAddr, bool)>,
    guesses_by_all: RateLimit<String>,
    guesses_under_attack: RateLimit<(String, IpAddr)>,
    new_rooms: AddressLimit,
    replays: AddressLimit,
    daily_runs: AddressLimit,
}

impl Limits {
    pub fn new(options: &LimitOptions) -> Limits {
        let usual_sockets = (usize::from(options.max_rooms) * SOCKETS_PER_ROOM).max(FEWEST_SOCKETS);
        let sockets = options.max_sockets.map_or(usual_sockets, usize::from);
        let connections_each = usize::from(options.connections_per_address);
        let by_address = |Rate { burst, period }| AddressLimit::new(burst, period);
        let guess_rate = options.guess_rate;
        Limits {
            connections: Permits::new(sockets + SPARE_ADDRESSES * connections_each, connections_each).with_reserve(),
            sockets: Permits::new(sockets, options.sockets_per_address.into()).with_reserve(),
            requests: by_address(options.request_rate),
            sign_ups: by_address(options.sign_up_rate),
            passwords: by_address(options.password_rate),
            guesses: RateLimit::new(guess_rate.burst, guess_rate.period),
            guesses_by_all: RateLimit::new(2 * guess_rate.burst, guess_rate.period / 2),
            guesses_under_attack: RateLimit::new(GUESSES_UNDER_ATTACK.burst, GUESSES_UNDER_ATTACK.period),
            new_rooms: by_address(options.room_rate),
            replays: by_address(options.replay_rate),
            daily_runs: by_address(options.run_rate),
        }
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.taken()
    }

    pub fn count_request(&self, from: IpAddr) -> Result<(), Refusal> {
        self.requests.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-requests", seconds = seconds)))
    }

    pub fn count_sign_up(&self, from: IpAddr) -> Result<(), Refusal> {
        self.sign_ups.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-sign-ups", seconds = seconds)))
    }

    pub fn count_password(&self, from: IpAddr) -> Result<(), Refusal> {
        self.passwords.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-sign-ins", seconds = seconds)))
    }

    /// Counts a try at an account's password, right or wrong. Each address has tries of its own, and so has a device that
    /// is signed in, so no stranger can use up the owner's.
    pub fn count_guess(&self, from: IpAddr, password_hash: &str, has_token: bool) -> Result<(), Refusal> {
        let (hash, network) = (password_hash.to_owned(), network_of(from));
        let allowed = self.guesses.check(&(hash.clone(), network, has_token)).and_then(|()| match has_token {
            true => Ok(()),
            false => self.guesses_by_all.check(&hash).or_else(|_| self.guesses_under_attack.check(&(hash, network))),
        });
        allowed.map_err(Refusal::too_many(|seconds| text!("refusal-guesses", seconds = seconds)))
    }

    pub fn count_replay(&self, from: IpAddr) -> Result<(), Refusal> {
        self.replays.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-replays", seconds = seconds)))
    }

    pub fn count_daily_run(&self, from: IpAddr) -> Result<(), Refusal> {
        self.daily_runs.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-runs", seconds = seconds)))
    }

    pub fn count_new_room(&self, from: IpAddr) -> Result<(), Refusal> {
        self.new_rooms.check(from).map_err(Refusal::too_many(|seconds| text!("refusal-new-rooms", seconds = seconds)))
    }

    pub fn take_socket(&self, from: IpAddr) -> Result<Permit, CloseStatus> {
        self.sockets.take(Some(from)).ok_or(match self.sockets.is_full() {
            true => CloseStatus::for_now(CloseCause::ServerFull),
            false => CloseStatus::for_now(CloseCause::AddressFull),
        })
    }
}
