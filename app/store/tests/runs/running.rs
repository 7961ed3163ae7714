//! A running copy of the game: the real session on the real store, in memory.

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_evidence::replay::{Conclusion, verify};
use powderkeg_net::MatchId;
use powderkeg_session::{Command, Config, Device, Gesture, Outbox, Platform, Record, Request, Session, StoreRequest};
use powderkeg_sim::{Direction, Match, Setup};
use powderkeg_store::{Folders, InMemory, Store};

pub const KEYS: Device = Device::Keys(0);

struct Services {
    store: Store,
    /// Every request since these were last taken.
    requests: Vec<StoreRequest>,
}

impl Outbox for Services {
    fn record(&mut self, record: Record) {
        self.store.handle_record(&record);
    }

    fn request(&mut self, request: Request) {
        if let Request::Store(request) = request {
            self.requests.push(request.clone());
            self.store.handle_request(request);
        }
    }
}

/// Dropping it is a crash.
pub struct Running {
    pub session: Session,
    services: Services,
}

impl Running {
    fn new(storage: &Arc<InMemory>, start: impl FnOnce(Session) -> Session) -> Running {
        Running::with_ids_from(storage, MatchId(getrandom::u64().unwrap()), start)
    }

    pub fn with_ids_from(
        storage: &Arc<InMemory>,
        first_match_id: MatchId,
        start: impl FnOnce(Session) -> Session,
    ) -> Running {
        let (store, saved) = Store::open(storage.clone(), &Folders::default());
        let session = start(Session::new(Config { first_match_id, ..Config::for_person(Platform::Desktop) }, saved));
        let mut it = Running { session, services: Services { store, requests: Vec::new() } };
        it.session.open(&mut it.services);
        it
    }

    pub fn on_first_screen(storage: &Arc<InMemory>) -> Running {
        Running::new(storage, |session| session.on_first_screen(Match::new(Setup::classic(1)).unwrap()))
    }

    pub fn playing(storage: &Arc<InMemory>, setup: Setup) -> Running {
        Running::new(storage, |session| session.playing(Match::new(setup).unwrap()))
    }

    /// Opens the game, continues the only run, and leaves the pause menu.
    #[track_caller]
    pub fn continuing(storage: &Arc<InMemory>) -> Running {
        let mut it = Running::on_first_screen(storage);
        it.choose(&["Continue", "Resume"]);
        it
    }

    pub fn send(&mut self, command: Command) {
        self.session.handle(command, &mut self.services);
        self.take_answers();
    }

    pub fn take_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.services.requests)
    }

    pub fn look_for_changes(&mut self) {
        self.services.store.look_for_changes();
        self.take_answers();
    }

    fn take_answers(&mut self) {
        self.services.store.poll_commands().into_iter().for_each(|answer| self.send(answer));
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.session.advance(&mut self.services);
            self.take_answers();
        }
    }

    pub fn walk(&mut self, way: Direction, frames: u32) {
        self.send(Command::Player(KEYS, Gesture::Hold(way)));
        self.wait(frames);
        self.send(Command::Player(KEYS, Gesture::Release(way)));
    }

    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for &label in labels {
            assert!(self.offers(label), "no {label:?} among {:?}", self.labels());
            self.send(Command::Choose(KEYS, label.to_owned()));
        }
    }

    pub fn labels(&self) -> Vec<String> {
        let shown = self.session.frame().shown;
        shown.page().iter().flat_map(|page| page.controls()).map(|control| control.label.clone()).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        let has_shortcut = self.session.frame().shown.page().is_some_and(|page| page.shortcut(label).is_some());
        has_shortcut || self.labels().iter().any(|own| own == label)
    }

    pub fn screen(&self) -> &'static str {
        self.session.frame().shown.slug()
    }

    pub fn notice(&self) -> String {
        self.session.frame().notice.as_deref().unwrap_or_default().to_owned()
    }

    pub fn game(&self) -> Match {
        self.session.frame().game.expect("there is a match")
    }

    /// Closes it in order, as Esc does in Classic, and returns the match as it was left.
    pub fn close(mut self) -> Match {
        self.send(Command::Close(powderkeg_session::CloseReason::Escape));
        self.session.finish(&mut self.services);
        self.services.record(Record::End(self.session.ending().unwrap().into()));
        self.take_answers();
        self.game()
    }
}

pub fn replay_paths(storage: &InMemory) -> Vec<PathBuf> {
    storage.contents().files.keys().filter(|path| path.extension().is_some_and(|it| it == "replay")).cloned().collect()
}

/// The length of each stored replay, shortest first. Every one must be whole, and verify.
#[track_caller]
pub fn verified_lengths(storage: &InMemory) -> Vec<u32> {
    let verdict = |path| verify(storage.contents().files[&path].0.as_bytes()).unwrap();
    let verdicts: Vec<_> = replay_paths(storage).into_iter().map(verdict).collect();
    assert!(verdicts.iter().all(|verdict| verdict.finding == Conclusion::Verified), "{verdicts:?}");
    let mut lengths: Vec<u32> = verdicts.iter().map(|verdict| verdict.ticks).collect();
    lengths.sort_unstable();
    lengths
}
