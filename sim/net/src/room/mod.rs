//! The room: a lobby, its guests, and one match after another. A window, a headless host and a server drive the same one.

mod absence;
mod authority;
mod chat;
mod conceding;
mod config;
mod connection;
mod connections;
mod controllers;
mod guests;
mod hosted;
mod latecomers;
mod leading;
mod naming;
mod paying;
mod receiving;
mod seating;
mod sending;
mod serving;
mod spares;
mod starting;

use std::collections::BTreeSet;

use powderkeg_sim::{Inputs, Match};

pub use self::absence::{ABSENCE_FRAMES, GRACE_FRAMES, NEEDED_SEAT_FRAMES};
pub use self::config::{AfterMatch, RoomConfig, RoomEvent};
pub use self::connection::Peer;
use self::connections::Connections;
use self::guests::Guests;
use self::hosted::HostedMatch;
pub use self::latecomers::seat_for_latecomer;
pub use self::serving::Listing;
pub use self::starting::QUICK_PLAY_SEATS;
use crate::hook::{MatchStart, TickHook};
use crate::lobby::{Denied, Lobby, LobbyOp, LobbyView, Member, WebPages};
use crate::message::{Notice, ToGuest};
use crate::person::{PersonId, SeatMask};
use crate::runner::{MatchRunner, Rematch};

const LOBBY_EVERY_FRAMES: u64 = 4;
const PEOPLE_EVERY_FRAMES: u64 = 15;
/// A match does not start by itself this soon after its rules have changed.
const NEW_RULES_FRAMES: u64 = 5 * 60;
/// How long a room that nobody sits at shows a result.
const RESULT_FRAMES: u64 = 5 * 60;

/// The host's side of network play.
///
/// Give it what the carrier receives through the `handle_*` methods, and call [`Room::advance`] sixty times a second.
/// After any call, take what it has to send or report from [`Room::poll_events`].
#[derive(Clone, Debug)]
pub struct Room {
    config: RoomConfig,
    lobby: Lobby,
    /// The match that is on or, in the lobby, the last one.
    hosted: Option<HostedMatch>,
    in_lobby: bool,
    guests: Guests,
    connections: Connections,
    /// The number of the current frame.
    now: u64,
    /// Until this frame the room does not go on by itself: from the lobby to a match, or from a result.
    wait_until: u64,
    /// In quick play, the frame in which bots fill up for those who are waiting.
    bots_due: Option<u64>,
    /// The person who made the room, if it is private.
    maker: Option<PersonId>,
    is_shut: bool,
    /// The frame since which the others have been ready and waiting for the leader of a public room.
    held_up_since: Option<u64>,
    /// Each listener with a writer whom they have muted.
    mutes: BTreeSet<(PersonId, PersonId)>,
    /// What the carrier serves, which guests need to know to invite others.
    pub web_pages: WebPages,
}

impl Room {
    pub fn new(lobby: Lobby, config: RoomConfig) -> Room {
        Room {
            config,
            lobby,
            hosted: None,
            in_lobby: true,
            guests: Guests::default(),
            connections: Connections::default(),
            now: 0,
            wait_until: 0,
            bots_due: None,
            maker: None,
            is_shut: false,
            held_up_since: None,
            mutes: BTreeSet::new(),
            web_pages: WebPages::None,
        }
    }

    pub fn poll_events(&mut self) -> Vec<RoomEvent> {
        std::mem::take(&mut self.connections.events)
    }

    /// None while a match is on.
    pub fn lobby(&self) -> Option<LobbyView> {
        self.in_lobby.then(|| LobbyView {
            me: PersonId::HOST,
            plan: self.lobby.plan().clone(),
            state: self.lobby_state(),
        })
    }

    pub fn in_lobby(&self) -> bool {
        self.in_lobby
    }

    /// The match that is on or, in the lobby, the last one.
    pub fn game(&self) -> Option<&Match> {
        self.hosted.as_ref().map(HostedMatch::game)
    }

    /// The runner of the match that is on.
    pub fn runner(&self) -> Option<&MatchRunner> {
        self.current().map(|hosted| &hosted.runner)
    }

    pub fn stand_ins(&self) -> SeatMask {
        self.current().map_or_else(SeatMask::default, HostedMatch::stand_ins)
    }

    pub fn is_paused(&self) -> bool {
        self.current().is_some_and(|hosted| hosted.paused)
    }

    fn current(&self) -> Option<&HostedMatch> {
        self.hosted.as_ref().filter(|_| !self.in_lobby)
    }

    /// Changes the lobby as the host.
    pub fn apply(&mut self, op: LobbyOp) {
        self.apply_for(PersonId::HOST, op);
    }

    fn apply_for(&mut self, person: PersonId, op: LobbyOp) {
        let result = match op {
            _ if !self.in_lobby || !self.config.kind.allows(&op) => Err(Denied::NotAllowed),
            LobbyOp::Start => self.start(person, true),
            LobbyOp::Sit(slot) => self.seat(person, slot),
            LobbyOp::ChangePlan(..) | LobbyOp::GoTo(_) | LobbyOp::PlayCup => {
                self.lobby.apply(person, op).inspect(|()| {
                    self.wait_until = self.wait_until.max(self.now + NEW_RULES_FRAMES);
                })
            }
            op => self.lobby.apply(person, op),
        };
        self.explain(result);
    }

    /// Everyone is told why a match does not start. Any other refusal shows in the lobby staying as it is.
    fn explain(&mut self, result: Result<(), Denied>) {
        match result {
            Err(Denied::NotReady(late)) => self.connections.announce(Notice::NotReady { name: self.name_of(late) }),
            Err(Denied::BadSetup(error)) => self.connections.announce(Notice::CannotStart { cause: error.cause() }),
            _ => {}
        }
    }

    fn name_of(&self, person: PersonId) -> String {
        let guest = self.guests.by_id.get(&person).map(|guest| &guest.name);
        guest.or(self.config.host_name.as_ref()).cloned().unwrap_or_default()
    }

    /// Nobody who is away is started into a match. A leader's start waits a little for them, in case they are reloading.
    fn start(&mut self, by: PersonId, waits: bool) -> Result<(), Denied> {
        // A phone that is locked cannot say that it is ready, and a bot stands in until it is back.
        for person in self.guests.by_arrival(|guest| self.is_phone_at_host(guest) && guest.peer.is_none()) {
            self.lobby.apply(person, LobbyOp::Ready(true))?;
        }
        let seated = self.lobby.roster().members.iter().filter_map(Member::person);
        let absent: Vec<PersonId> = seated.filter(|&person| self.sits_out(person)).collect();
        let may_start = by == PersonId::HOST || self.leads(by);
        if let Some(&late) = absent.iter().find(|&&person| waits && may_start && self.is_expected_back(person)) {
            return Err(Denied::NotReady(late));
        }
        let RoomConfig { seed, next_match_id, .. } = &mut self.config;
        let runner = MatchRunner::start_without(&absent, &mut self.lobby, by, *seed, next_match_id)?;
        self.begin(runner, false);
        Ok(())
    }

    /// Plays the match that is on again, with the same people in the same seats.
    pub fn rematch(&mut self, from: Rematch) {
        let RoomConfig { seed, next_match_id, .. } = &mut self.config;
        let last = self.hosted.as_ref().filter(|_| !self.in_lobby);
        if let Some((runner, is_restart)) =
            last.and_then(|last| last.runner.rematch(from, next_match_id, |setup| setup.reseed(*seed)))
        {
            self.pay_outstanding();
            self.begin(runner, is_restart);
        }
    }

    fn begin(&mut self, runner: MatchRunner, is_restart: bool) {
        self.connections.events.push(RoomEvent::Started(MatchStart::of(runner.game(), self.game(), is_restart)));
        let epoch = self.hosted.as_ref().map_or(1, |last| last.epoch.wrapping_add(1));
        self.hosted = Some(HostedMatch::new(epoch, runner, self.unrated().is_none()));
        self.config.seed = self.config.seed.wrapping_add(self.config.vary_seed.into());
        self.in_lobby = false;
        self.send_changes();
    }

    pub fn set_paused(&mut self, paused: bool) {
        if let Some(hosted) = &mut self.hosted {
            hosted.paused = paused;
        }
    }

    /// Fast-forwards a round that only bots are left in, or stops that, as the host.
    pub fn set_fast_forward(&mut self, is_wanted: bool) {
        self.fast_forward_for(PersonId::HOST, is_wanted);
    }

    /// A request from a guest who only watches is ignored.
    fn fast_forward_for(&mut self, person: PersonId, is_wanted: bool) {
        let may_decide = |it: &&mut HostedMatch| person == PersonId::HOST || it.first_seat_of(person).is_some();
        if let Some(hosted) = self.hosted.as_mut().filter(may_decide) {
            hosted.runner.set_fast_forward(is_wanted);
        }
    }

    pub fn return_to_lobby(&mut self) {
        self.pay_outstanding();
        if let Some(hosted) = self.hosted.as_ref().filter(|_| !self.in_lobby) {
            self.lobby.go_on_after(hosted.game());
        }
        self.in_lobby = true;
        self.dismiss_quick_play_bots();
        self.update_seats();
        self.send_changes();
    }

    /// Pays what is still owed, and tells the guests that the room is gone.
    pub fn close(&mut self) {
        self.pay_outstanding();
        self.send_controller_views();
        self.connections.broadcast(&ToGuest::Closed);
    }

    /// Lets a frame pass, and says whether the match ticked in it. `own` gives the inputs of the host's seats for each tick.
    pub fn advance(&mut self, own: impl FnMut(&Match) -> Inputs, hook: &mut dyn TickHook) -> bool {
        self.now += 1;
        for peer in self.connections.next_frame(self.now) {
            self.disconnect(peer, false);
        }
        self.admit_joiners();
        self.seat_latecomers(hook);
        self.note_forfeits();
        let has_ticked = self.run_match(own, hook);
        self.end_if_forfeited();
        self.replace_idle_leader();
        if self.now.is_multiple_of(LOBBY_EVERY_FRAMES) {
            self.update_seats();
            self.send_changes();
        }
        if self.now.is_multiple_of(PEOPLE_EVERY_FRAMES) {
            self.send_people();
        }
        self.connections.send_heartbeats(self.now, self.in_lobby);
        self.send_ticks();
        if self.in_lobby {
            self.start_if_due()
        } else {
            self.end_if_due()
        }
        has_ticked
    }

    fn run_match(&mut self, own: impl FnMut(&Match) -> Inputs, hook: &mut dyn TickHook) -> bool {
        let Some(hosted) = self.hosted.as_mut().filter(|hosted| !self.in_lobby && hosted.is_running()) else {
            self.guests.forget_presses();
            return false;
        };
        let rewards = hosted.run_frame(own, (&mut self.guests, self.now), hook, &mut self.lobby);
        self.pay(rewards);
        self.wait_until = self.now + RESULT_FRAMES;
        true
    }
}
