//! One room's thread: it gives the room its packets and its frames, and passes on what comes out.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;
use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::Notice;
use powderkeg_net::{AccountId, CloseCause, FRAME, MOST_CATCH_UP, Room, RoomEvent, TickHook};
use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, MAX_SEATS, Match, Seat};
use powderkeg_timing::{Part, Stopwatch, track};
use powderkeg_web::socket::CloseStatus;
use powderkeg_words::text;
use tracing::info;

use super::earning::MatchAccounts;
use super::pacing::Pacer;
use super::recording::MatchRecorder;
use super::requested::new_match_id;
use super::{RoomCommand, RoomDirectory, RoomHandle, SHUTDOWN};
use crate::database::matches::Circumstances;
use crate::database::replays::replay_path;
use crate::database::{PendingWrite, WriteResult};

const LIST_EVERY_FRAMES: u64 = 6;
/// How long an empty room stays open. A private one's link may be waiting in someone's chat.
const EMPTY_PUBLIC: Duration = Duration::from_secs(2 * 60);
const EMPTY_PRIVATE: Duration = Duration::from_secs(30 * 60);
const EXPIRED: CloseStatus = CloseStatus::for_good(CloseCause::Expired);

pub(super) struct RoomThread<'a> {
    room: Room,
    handle: &'a Arc<RoomHandle>,
    rooms: &'a RoomDirectory,
    /// None once the match has ended or been stopped.
    recording: Option<MatchRecorder>,
    /// Whom the match pays. It lasts until its last reward has been passed on.
    match_accounts: MatchAccounts,
    /// Whether the server is about to stop, so that no other match may begin.
    is_draining: bool,
    frames: u64,
    /// It runs only for a timeline.
    stopwatch: Option<Stopwatch>,
}

/// Records a room's ticks, while there is a recording.
struct RoomHook<'a> {
    recording: Option<&'a mut MatchRecorder>,
    stopwatch: Option<&'a mut Stopwatch>,
}

impl TickHook for RoomHook<'_> {
    fn before(&mut self, inputs: &Inputs) {
        self.recording.iter_mut().for_each(|recording| recording.before(inputs));
    }

    fn after(&mut self, game: &Match) {
        self.recording.iter_mut().for_each(|recording| recording.after(game));
    }

    fn hand_over(&mut self, latecomer: &Latecomer) {
        self.recording.iter_mut().for_each(|recording| recording.hand_over(latecomer));
    }

    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        self.stopwatch.as_deref_mut()
    }
}

impl<'a> RoomThread<'a> {
    pub fn new(mut room: Room, handle: &'a Arc<RoomHandle>, rooms: &'a RoomDirectory) -> RoomThread<'a> {
        room.web_pages = if rooms.terms.has_site { WebPages::ControllerAndGame } else { WebPages::Controller };
        rooms.timeline.join(&format!("room {}", handle.number));
        let stopwatch = track::is_on().then(|| Stopwatch::new(Part::Session));
        RoomThread {
            room,
            handle,
            rooms,
            recording: None,
            match_accounts: MatchAccounts::default(),
            is_draining: false,
            frames: 0,
            stopwatch,
        }
    }

    pub fn run(mut self, commands: &Receiver<RoomCommand>) {
        let _span = tracing::info_span!("room", n = self.handle.number).entered();
        info!(kind = ?self.handle.kind, "opened");
        let mut due = Instant::now();
        let mut pacer = Pacer::default();
        let metrics = &self.rooms.metrics;
        while self.handle.close_status.get().is_none() {
            if self.room.is_deserted() {
                self.sleep_until_called(commands);
                due = Instant::now();
            }
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let turn = pacer.wait_for_turn(&self.rooms.turns, self.handle.maker);
            let began = Instant::now();
            self.run_frame(commands);
            let work = began.elapsed();
            let lateness = if turn.is_some() { &metrics.costly_tick_lateness } else { &metrics.tick_lateness };
            lateness.observe((began - due).as_secs_f64());
            metrics.tick_work.observe(work.as_secs_f64());
            pacer.count_frame(work);
            due = (due + FRAME).max(began.checked_sub(MOST_CATCH_UP).unwrap_or(began));
        }
        self.room.pay_outstanding();
        self.pass_on_events();
        info!("closed");
    }

    fn run_frame(&mut self, commands: &Receiver<RoomCommand>) {
        self.stopwatch.iter_mut().for_each(Stopwatch::start);
        let waiting = commands.len();
        track::count("commands", waiting);
        track::span("commands", || commands.try_iter().take(waiting).for_each(|command| self.handle_command(command)));
        let has_ticked = self.advance();
        if let Some(stopwatch) = &mut self.stopwatch {
            let tick = self.room.game().map_or(0, |game| game.tick().0.into());
            stopwatch.stop(if has_ticked { "tick" } else { "idle" }, tick);
        }
    }

    fn sleep_until_called(&mut self, commands: &Receiver<RoomCommand>) {
        self.handle.publish(&self.room);
        match commands.recv_timeout(if self.handle.kind.is_public() { EMPTY_PUBLIC } else { EMPTY_PRIVATE }) {
            Ok(command) => self.handle_command(command),
            Err(_) => _ = self.handle.close_status.set(EXPIRED),
        }
    }

    fn handle_command(&mut self, command: RoomCommand) {
        match command {
            RoomCommand::SignedIn(peer, account) => self.room.vouch_for(peer, account),
            RoomCommand::Packet(peer, packet) => self.room.handle_packet(peer, &packet),
            RoomCommand::Ping(peer, ms) => self.room.handle_ping(peer, ms),
            RoomCommand::Lost(peer) => self.room.handle_disconnect(peer),
            RoomCommand::Notify(account, notice) => self.room.inform(account, notice),
            RoomCommand::Drain(seconds) => {
                self.is_draining = true;
                let text = text!("notice-restart", seconds = seconds);
                if !self.room.in_lobby() && seconds > 0 {
                    self.room.inform(None, Notice::Info { text });
                }
            }
            RoomCommand::Close(status) => _ = self.handle.close_status.set(status),
            #[cfg(test)]
            RoomCommand::Panic => panic!("as the test asks"),
        }
        self.pass_on_events();
    }

    /// Returns whether the match ticked.
    fn advance(&mut self) -> bool {
        self.frames += 1;
        if self.is_draining && self.room.in_lobby() {
            _ = self.handle.close_status.set(SHUTDOWN);
            return false;
        }
        let mut hook = RoomHook { recording: self.recording.as_mut(), stopwatch: self.stopwatch.as_mut() };
        let has_ticked = self.room.advance(|_| Inputs::default(), &mut hook);
        // Before the last ticks are sent, so that whoever sees the end and asks for the match finds it.
        self.follow_match();
        self.pass_on_events();
        if self.recording.is_none() {
            self.match_accounts = MatchAccounts::default();
        }
        if self.frames.is_multiple_of(LIST_EVERY_FRAMES) {
            self.handle.publish(&self.room);
            self.note_forfeits();
        }
        has_ticked
    }

    fn note_forfeits(&self) {
        let stays = |seat: Seat| self.room.outcome(seat).is_some_and(|outcome| !outcome.has_forfeited);
        let seats = Seat::first(MAX_SEATS).zip(self.room.accounts());
        self.match_accounts
            .note_forfeits(&seats.filter(|&(seat, _)| stays(seat)).filter_map(|(_, account)| account).collect());
    }

    fn follow_match(&mut self) {
        let Some((recording, game)) = self.recording.take().zip(self.room.game()) else { return };
        if game.is_settled() || self.room.is_decided_by_forfeit() {
            let mut finished = recording.finish(game, &self.room);
            for seat in finished
                .seats
                .iter_mut()
                .filter(|it| it.account.is_some_and(|it| !self.match_accounts.counted.contains(&it)))
            {
                seat.gold = 0;
            }
            let circumstances = Circumstances {
                maker: self.rooms.maker_number(self.handle),
                unrated: self.match_accounts.elsewhere.clone(),
            };
            info!(ticks = game.tick().0, hash = %game.hash(), rated = finished.is_rated, replay = %replay_path(finished.id), "a match has ended");
            self.rooms.metrics.matches.inc();
            self.save(PendingWrite::Match(Box::new(finished), circumstances), None);
        } else if self.room.in_lobby() {
            info!("a match has been abandoned");
        } else if recording.is_too_long(game) {
            self.room.return_to_lobby();
            let text = text!("notice-too-long");
            self.room.inform(None, Notice::Info { text });
        } else {
            self.recording = Some(recording);
        }
    }

    fn pass_on_events(&mut self) {
        for event in self.room.poll_events() {
            match event {
                RoomEvent::Send(peer, packet) => self.handle.guests.send(peer, packet),
                RoomEvent::Disconnect(peer) => self.handle.guests.disconnect(peer),
                RoomEvent::Started(start) => {
                    info!(seats = start.setup.seats.len(), "a match has begun");
                    self.recording = MatchRecorder::of(&self.room);
                    self.match_accounts = self.rooms.accounts_in_play.begin_match(self.handle.number);
                    self.enter(self.room.accounts().into_iter().flatten().collect());
                    // Whoever knows a match's id can fetch its replay.
                    self.room.set_next_match_id(new_match_id());
                }
                RoomEvent::HandedOver(seat) => {
                    let account = self.room.accounts().get(seat.index()).copied().flatten();
                    self.recording.iter_mut().for_each(|recording| recording.set_account(seat, account));
                    self.enter(account.into_iter().collect());
                }
                RoomEvent::AccountEarned(account, _) if !self.match_accounts.pays(account) => {}
                RoomEvent::AccountEarned(account, reward) => {
                    self.save(PendingWrite::Reward(account, reward, self.room.last_accounts()), Some(account))
                }
                // Nobody sits at a server, and it logs no chat.
                RoomEvent::Notice(_)
                | RoomEvent::Earned(_)
                | RoomEvent::ControllerEarned { .. }
                | RoomEvent::ControllerPressed
                | RoomEvent::Finished => {}
            }
        }
    }

    /// Decides which of the accounts that have just entered the match it pays, and tells the others why it does not.
    fn enter(&mut self, accounts: BTreeSet<AccountId>) {
        let map_pays =
            self.rooms.terms.pays_on_uploads || self.room.game().is_some_and(|it| it.setup().is_on_the_games_maps());
        // A match on a map that does not pay is not rated either, so it holds no account.
        if map_pays {
            self.match_accounts.enter(&accounts);
        }
        let why = match map_pays {
            true => text!("notice-other-match"),
            false => text!("notice-unpaid-map"),
        };
        for account in accounts.into_iter().filter(|&account| !self.match_accounts.pays(account)) {
            self.room.inform(Some(account), Notice::Info { text: why.clone() });
        }
    }

    /// A player is told of their gold only once it is on the disk. They are told the match's total so far.
    fn save(&self, entry: PendingWrite, earner: Option<AccountId>) {
        let handle = Arc::downgrade(self.handle);
        let earned = if let PendingWrite::Reward(_, reward, _) = &entry { reward.earnings.gold } else { 0 };
        self.rooms.database.save(entry, move |saving| {
            let (account, notice) = match saving {
                WriteResult::Paid { gold, total } => (earner, Notice::Gold { earned: earned.max(gold), total }),
                WriteResult::Feat(feat) => (earner, Notice::Feat { slug: feat.slug.to_owned() }),
                WriteResult::Rated { account, rating, change } => (
                    Some(account),
                    Notice::Info { text: text!("notice-rating", rating = rating, change = format!("{change:+}")) },
                ),
                WriteResult::Delayed if earner.is_some() => (earner, Notice::Info { text: text!("notice-not-saved") }),
                WriteResult::Delayed => return,
            };
            if let Some(room) = handle.upgrade() {
                room.send(RoomCommand::Notify(account, notice));
            }
        });
    }
}
