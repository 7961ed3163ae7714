//! The rooms that are open. Each has a thread of its own, so that none waits for another, and a panic ends only one.

mod earning;
mod pacing;
mod recording;
pub mod requested;
mod runner;

use powderkeg_timing::Timeline;
use powderkeg_words::text;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use crossbeam_channel::{Sender, unbounded};
use powderkeg_net::lobby::RoomKind;
use powderkeg_net::message::Notice;
use powderkeg_net::message::Packet;
use powderkeg_net::{AccountId, CloseCause, Listing, Peer, QUICK_PLAY_SEATS, Room, SignedIn, code};
use powderkeg_web::socket::CloseStatus;
use powderkeg_web::{WebGuests, network_of};
use tokio::sync::Semaphore;

use self::earning::AccountsInPlay;
use self::runner::RoomThread;
use crate::credentials::random;
use crate::database::Database;
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::turns::Turns;

/// The most sockets in a room. That is twice the people that it holds, since someone who reconnects briefly has two.
const MOST_SOCKETS: usize = 48;
/// Packets are dropped while a room has this many commands waiting.
const MOST_UNREAD: usize = 4096;
/// A player who has been sent to a quick-play room counts as seated there for this long, while they connect.
const ON_THE_WAY: Duration = Duration::from_secs(2);
/// As many rooms as a family or a club may well have in use.
const FEW_ROOMS: usize = 4;
pub const SHUTDOWN: CloseStatus = CloseStatus::for_good(CloseCause::Shutdown);
const EVICTED: CloseStatus = CloseStatus::for_good(CloseCause::Evicted);
const PANICKED: CloseStatus = CloseStatus::for_good(CloseCause::Fault);

/// A message to a room's thread.
pub enum RoomCommand {
    /// The peer has proved that it is signed in to this account.
    SignedIn(Peer, SignedIn),
    Packet(Peer, Packet),
    Ping(Peer, u32),
    Lost(Peer),
    /// A line for one account's chat, or for everyone's.
    Notify(Option<AccountId>, Notice),
    /// The server stops within so many seconds. The room closes as soon as no match is on.
    Drain(u32),
    Close(CloseStatus),
    #[cfg(test)]
    Panic,
}

/// How other threads reach a room: they send it commands, and read the listing that it publishes.
pub struct RoomHandle {
    pub code: String,
    pub kind: RoomKind,
    pub guests: WebGuests,
    pub sockets: Semaphore,
    /// Why the room has closed. Setting it ends the room's thread.
    pub close_status: OnceLock<CloseStatus>,
    /// Identifies the room in the log, where its secret code must not appear.
    number: u64,
    /// The address that asked for it.
    maker: IpAddr,
    inbox: Sender<RoomCommand>,
    listing: Mutex<Listing>,
    quick_play: Mutex<QuickPlay>,
    /// A copy of [`Room::seat_holders`] that other threads can read.
    seat_holders: Mutex<Vec<Option<AccountId>>>,
}

#[derive(Default)]
struct QuickPlay {
    /// How many players are waiting, as the room last published. None if it is not taking players for quick play.
    waiting: Option<usize>,
    /// How many players there will be once the latest one sent here arrives, and when that one was sent.
    expected: Option<(usize, Instant)>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl RoomHandle {
    /// Sends a command to the room's thread, without blocking.
    pub fn send(&self, command: RoomCommand) {
        if !matches!(command, RoomCommand::Packet(..)) || self.inbox.len() < MOST_UNREAD {
            let _ = self.inbox.send(command);
        }
    }

    pub fn listing(&self) -> Listing {
        lock(&self.listing).clone()
    }

    /// How many players are seated or on their way, or None if quick play should not send another here.
    fn players_for_quick_play(&self) -> Option<usize> {
        let QuickPlay { waiting, expected } = *lock(&self.quick_play);
        let expected = expected.filter(|(_, at)| at.elapsed() < ON_THE_WAY).map_or(0, |(players, _)| players);
        Some(waiting?.max(expected)).filter(|&players| players < QUICK_PLAY_SEATS)
    }

    fn publish(&self, room: &Room) {
        *lock(&self.listing) = room.listing();
        lock(&self.quick_play).waiting = room.waiting_for_quick_play();
        *lock(&self.seat_holders) = room.seat_holders();
    }
}

/// The directory of open rooms; clones share it. [`RoomDirectory::open`] starts a room's thread, and the room removes itself
/// when that ends.
#[derive(Clone)]
pub struct RoomDirectory {
    directory: Arc<Mutex<Directory>>,
    database: Database,
    metrics: Arc<Metrics>,
    terms: RoomTerms,
    timeline: Timeline,
    accounts_in_play: AccountsInPlay,
    /// Costly rooms take turns on at most half of the machine's cores.
    turns: Arc<Turns>,
    /// Makes the number that stands for a maker in the database. It is drawn anew at each start.
    maker_hash: RandomState,
}

/// What the operator has chosen for all rooms.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoomTerms {
    /// Whether the server has the browser game.
    pub has_site: bool,
    pub pays_on_uploads: bool,
    pub most: usize,
    /// The most that one address may have made, besides quick play's.
    pub most_for_one: usize,
}

#[derive(Default)]
struct Directory {
    /// The open rooms, by their normalised codes.
    open: HashMap<String, Arc<RoomHandle>>,
    opened: u64,
    is_closing: bool,
}

impl Directory {
    /// Makes sure that an address may open another room. On a full server, whoever has the most rooms gives one up: the
    /// one with the fewest people. One that is in use goes only if they have several more than this address.
    fn make_room(&mut self, maker: IpAddr, kind: RoomKind, terms: RoomTerms) -> Result<(), Refusal> {
        let is_own = |room: &&Arc<RoomHandle>| room.maker == maker && room.kind != RoomKind::QuickPlay;
        if kind != RoomKind::QuickPlay && self.open.values().filter(is_own).count() >= terms.most_for_one {
            let error = text!("refusal-own-rooms", count = terms.most_for_one);
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, error));
        }
        if self.open.len() < terms.most {
            return Ok(());
        }
        let mut counts: HashMap<IpAddr, usize> = HashMap::new();
        self.open.values().for_each(|room| *counts.entry(room.maker).or_default() += 1);
        let own = counts.get(&maker).copied().unwrap_or(0);
        let people = |room: &RoomHandle| (MOST_SOCKETS - room.sockets.available_permits()).max(room.listing().players);
        let can_go =
            |room: &&Arc<RoomHandle>| counts[&room.maker] > own + if people(room) == 0 { 0 } else { FEW_ROOMS };
        let order =
            |room: &&Arc<RoomHandle>| (people(room) > 0, Reverse(counts[&room.maker]), people(room), room.number);
        let Some(room) = self.open.values().filter(can_go).min_by_key(order).cloned() else {
            return Err(Refusal::busy(text!("refusal-full", count = terms.most)));
        };
        self.open.remove(&code::normalised(&room.code));
        room.send(RoomCommand::Close(EVICTED));
        Ok(())
    }
}

impl RoomDirectory {
    pub fn new(database: Database, metrics: Arc<Metrics>, terms: RoomTerms, timeline: Timeline) -> RoomDirectory {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        RoomDirectory {
            directory: Arc::default(),
            timeline,
            database,
            metrics,
            terms,
            accounts_in_play: AccountsInPlay::default(),
            turns: Turns::new((cores / 2).max(1)).into(),
            maker_hash: RandomState::new(),
        }
    }

    pub fn open(&self, room: Room, from: IpAddr) -> Result<Arc<RoomHandle>, Refusal> {
        let mut directory = lock(&self.directory);
        let (inbox, commands) = unbounded();
        if directory.is_closing {
            return Err(Refusal::busy(CloseCause::Shutdown.phrase()));
        }
        let maker = network_of(from);
        directory.make_room(maker, room.kind(), self.terms)?;
        directory.opened += 1;
        let handle = Arc::new(RoomHandle {
            code: code::spell(random()),
            kind: room.kind(),
            guests: WebGuests::default(),
            sockets: Semaphore::new(MOST_SOCKETS),
            close_status: OnceLock::new(),
            number: directory.opened,
            maker,
            inbox,
            listing: Mutex::new(room.listing()),
            quick_play: Mutex::new(QuickPlay { waiting: room.waiting_for_quick_play(), expected: None }),
            seat_holders: Mutex::default(),
        });
        directory.open.insert(code::normalised(&handle.code), Arc::clone(&handle));
        drop(directory);
        let entry = DirectoryEntry { rooms: self.clone(), handle: Arc::clone(&handle) };
        let thread = std::thread::Builder::new().name(format!("room {}", handle.number));
        let started = thread.spawn(move || RoomThread::new(room, &entry.handle, &entry.rooms).run(&commands));
        started.map_err(|_| Refusal::busy(text!("refusal-no-space")))?;
        Ok(handle)
    }

    pub fn find(&self, code: &str) -> Option<Arc<RoomHandle>> {
        lock(&self.directory).open.get(&code::normalised(code)).cloned()
    }

    pub fn count(&self) -> usize {
        lock(&self.directory).open.len()
    }

    /// The public rooms, oldest first.
    pub fn public(&self) -> Vec<Arc<RoomHandle>> {
        let mut rooms: Vec<_> = lock(&self.directory).open.values().filter(|it| it.kind.is_public()).cloned().collect();
        rooms.sort_by_key(|room| room.number);
        rooms
    }

    /// The public room that keeps a seat for this account or, for a guest, their last room if it keeps one for a guest.
    pub fn keeping_seat(&self, account: Option<AccountId>, last_code: Option<&str>) -> Option<Arc<RoomHandle>> {
        let rooms = if account.is_some() { self.public() } else { Vec::from_iter(self.find(last_code?)) };
        rooms.into_iter().rfind(|room| room.kind.is_public() && lock(&room.seat_holders).contains(&account))
    }

    /// The fullest quick-play room that is waiting for people, or else one that `open` makes.
    pub fn quick_play(
        &self,
        open: impl FnOnce() -> Result<Arc<RoomHandle>, Refusal>,
    ) -> Result<Arc<RoomHandle>, Refusal> {
        let waiting = self.public().into_iter().filter_map(|room| Some((room.players_for_quick_play()?, room)));
        let (players, room) = waiting.max_by_key(|it| it.0).map_or_else(|| open().map(|room| (0, room)), Ok)?;
        lock(&room.quick_play).expected = Some((players + 1, Instant::now()));
        Ok(room)
    }

    fn maker_number(&self, room: &RoomHandle) -> i64 {
        self.maker_hash.hash_one(room.maker).cast_signed()
    }

    pub fn is_closing(&self) -> bool {
        lock(&self.directory).is_closing
    }

    /// Opens no more rooms, and has each close once its match is over.
    pub fn drain(&self, seconds: u32) {
        let mut directory = lock(&self.directory);
        directory.is_closing = true;
        directory.open.values().for_each(|room| room.send(RoomCommand::Drain(seconds)));
    }

    pub fn close_all(&self) {
        lock(&self.directory).open.values().for_each(|room| room.send(RoomCommand::Close(SHUTDOWN)));
    }
}

/// Takes a room off the list and lets its guests go, however its thread ends.
struct DirectoryEntry {
    rooms: RoomDirectory,
    handle: Arc<RoomHandle>,
}

impl Drop for DirectoryEntry {
    fn drop(&mut self) {
        if std::thread::panicking() {
            tracing::error!(room = self.handle.number, "a panic has closed the room");
            self.rooms.metrics.room_panics.inc();
        }
        self.handle.close_status.get_or_init(|| PANICKED);
        lock(&self.rooms.directory).open.remove(&code::normalised(&self.handle.code));
        self.handle.guests.disconnect_all();
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_net::message::{Message, PROTOCOL_VERSION, ToGuest, ToHost};
    use powderkeg_sim::RULES_VERSION;
    use tempfile::TempDir;

    use super::*;
    use crate::database::Retention;

    #[test]
    fn a_panic_closes_its_own_room_with_a_reason_and_no_other() {
        let (folder, metrics) = (TempDir::new().unwrap(), Arc::new(Metrics::new()));
        let retention = Retention { days: 1, bytes: 1 << 20 };
        let (database, _) =
            Database::start(&folder.path().join("db"), retention, Default::default(), &Timeline::default()).unwrap();
        let rooms = RoomDirectory::new(
            database,
            Arc::clone(&metrics),
            RoomTerms { most: 2, ..RoomTerms::default() },
            Timeline::default(),
        );
        let [doomed, other] = [(); 2].map(|()| rooms.open(requested::quick_play(), [127, 0, 0, 1].into()).unwrap());
        let (_, mut queue) = doomed.guests.admit();

        doomed.send(RoomCommand::Panic);
        assert_eq!(queue.blocking_recv(), None);
        assert_eq!(doomed.close_status.get(), Some(&PANICKED));
        assert!(rooms.find(&doomed.code).is_none());
        assert_eq!(metrics.room_panics.get(), 1);

        let (peer, mut queue) = other.guests.admit();
        other.send(RoomCommand::Packet(
            peer,
            ToHost::Hello { protocol: PROTOCOL_VERSION, rules: RULES_VERSION }.encode(),
        ));
        assert_eq!(ToGuest::decode(&queue.blocking_recv().unwrap()), Some(ToGuest::Accepted));
    }
}
