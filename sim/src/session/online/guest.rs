//! Being a guest. The session's own match holds only confirmed ticks, so only those are recorded, judged and rewarded.

use std::collections::VecDeque;

use super::prediction::{Corrections, Prediction};
use super::protocol::{self, Errand, LONGEST_CHAT, Lobby, News, PROTOCOL_VERSION, Ruling, ToGuest, ToHost};
use super::{Online, Role, SEND_EVERY};
use crate::session::play::Play;
use crate::session::roster::{Member, Roster};
use crate::session::{Action, CloseReason, Content, Cursor, Device, Opening, Options, Outbox, Page, Record, Session};
use crate::tuning::Tuning;
use crate::{Bots, Inputs, MAX_SEATS, Match, RULES_VERSION, Seat, Setup, Skill};

/// A match that still differs from the host's after this many fresh starts never will agree.
const MOST_FRESH_STARTS: u32 = 3;
const MOST_TICKS_A_RULING: usize = 2000;
const SILENT_FRAMES: u64 = 60;

#[derive(Debug)]
pub(in crate::session) struct Guest {
    /// The devices of this machine's people, by slot.
    pub devices: Vec<Device>,
    pub lobby: Option<Lobby>,
    /// The lobby's members, for this machine's cursors.
    pub roster: Roster,
    pub corrections: Corrections,
    pub(super) paused: bool,
    autoplay: bool,
    pilot: Option<Bots>,
    prediction: Option<Prediction>,
    epoch: u32,
    /// Its own latest hashes, by tick.
    hashes: VecDeque<(u32, u64)>,
    fresh_starts: u32,
    heard_at: u64,
}

impl Guest {
    pub fn status(&self, frame: u64) -> Option<&'static str> {
        match &self.prediction {
            None => None,
            Some(_) if frame > self.heard_at + SILENT_FRAMES => Some("No word from the host..."),
            Some(_) if self.paused => Some("The host has paused"),
            Some(prediction) if prediction.own.is_empty() => Some("Watching until the next match"),
            Some(_) => None,
        }
    }

    pub fn shown(&self) -> Option<Match> {
        self.prediction.as_ref().map(Prediction::shown)
    }

    fn device(&self, slot: Option<u8>) -> Option<Device> {
        self.devices.get(usize::from(slot?)).copied()
    }
}

impl Session {
    /// A session that joins a host. With `autoplay`, a bot plays its seat. Call [`Session::open`] to begin.
    pub fn joining(address: String, code: String, autoplay: bool, options: Options) -> Session {
        let mut session = Session::new(Match::new(Setup::classic(1)).expect("Classic needs no input"), options);
        session.opening = Some(Opening::Join { address, code, autoplay });
        session
    }

    /// How the host's word has moved this machine's players so far.
    pub fn corrections(&self) -> Option<Corrections> {
        self.guest().map(|guest| guest.corrections)
    }

    pub(in crate::session) fn start_joining(
        &mut self,
        address: String,
        code: String,
        autoplay: bool,
        by: Device,
        outbox: &mut dyn Outbox,
    ) {
        self.go_online(Role::Guest(Box::new(Guest {
            devices: vec![by],
            lobby: None,
            roster: Roster::new(MAX_SEATS),
            corrections: Corrections::default(),
            paused: false,
            autoplay,
            pilot: None,
            prediction: None,
            epoch: 0,
            hashes: VecDeque::new(),
            fresh_starts: 0,
            heard_at: 0,
        })));
        self.pages = vec![(Page::Connecting, Cursor::default())];
        outbox.network(Errand::Join { address, code });
    }

    pub(super) fn hear_as_guest(&mut self, news: News, outbox: &mut dyn Outbox) {
        match news {
            News::Connected => {
                let profile = self.options.profiles.chosen();
                outbox.network(Errand::Ask(ToHost::Hello { protocol: PROTOCOL_VERSION, rules: RULES_VERSION }));
                outbox.network(Errand::Ask(ToHost::Join { slot: 0, name: Some(profile.name), outfit: profile.outfit }));
                if !self.options.at_a_window {
                    outbox.network(Errand::Ask(ToHost::Act { action: Action::Ready, step: 1 }));
                }
            }
            News::Told(ToGuest::Refused(reason)) => self.fail_online(&protocol::plain(&reason, LONGEST_CHAT), outbox),
            News::Told(ToGuest::Chat(line)) => self.show_chat(protocol::plain(&line, 2 * LONGEST_CHAT)),
            News::Told(ToGuest::Lobby(lobby)) => self.show_lobby(*lobby, outbox),
            News::Told(ToGuest::Start { epoch, setup, slots }) => self.follow(epoch, *setup, &slots, outbox),
            News::Ruled(ruling) => self.obey(&ruling, outbox),
            _ => {}
        }
    }

    /// Seats another person of this machine.
    pub(in crate::session) fn join_as_guest(&mut self, device: Device, outbox: &mut dyn Outbox) {
        let Some(guest) = self.guest_mut() else { return };
        if !guest.devices.contains(&device) && guest.devices.len() < MAX_SEATS {
            guest.devices.push(device);
        }
        if let Some(slot) = guest.devices.iter().position(|&own| own == device) {
            outbox.network(Errand::Ask(ToHost::Join { slot: slot as u8, name: None, outfit: Default::default() }));
        }
    }

    fn show_lobby(&mut self, mut lobby: Lobby, outbox: &mut dyn Outbox) {
        lobby.make_plain();
        let (page, seats, other_rows) = match &lobby.content {
            Content::Battle(seats, _) => (Page::BattleLobby, seats, 4),
            Content::Campaign(seats, _) => (Page::CampaignLobby, seats, 2),
            _ => return self.fail_online("The host sent a lobby that makes no sense", outbox),
        };
        let sound = seats.len() <= MAX_SEATS
            && lobby.rows.len() == seats.len() + other_rows
            && lobby.rows.iter().all(|row| (1..=16).contains(&row.len()))
            && lobby.rows.iter().flatten().all(|control| control.action.belongs_in_a_lobby())
            && seats.iter().all(|seat| seat.validate(&Tuning::current()).is_ok());
        let Some(guest) = self.guest_mut().filter(|_| sound) else {
            return self.fail_online("The host sent a lobby that makes no sense", outbox);
        };
        let member = |(row, (seat, &slot)): (usize, (&crate::setup::SeatSetup, &Option<u8>))| {
            let device = guest.device(slot);
            let before =
                device.and_then(|device| guest.roster.find(device)).map(|index| guest.roster.members[index].cursor);
            Member { device, seat: seat.clone(), cursor: before.unwrap_or(Cursor { row, column: 1 }) }
        };
        guest.roster.members = seats.iter().zip(&lobby.slots).enumerate().map(member).collect();
        (guest.lobby, guest.prediction) = (Some(lobby), None);
        if self.pages.first().is_none_or(|&(open, _)| open != page) {
            self.pages = vec![(page, Cursor::LAST)];
        }
    }

    fn follow(&mut self, epoch: u32, mut setup: Setup, slots: &[Option<u8>], outbox: &mut dyn Outbox) {
        protocol::make_names_plain(&mut setup.seats);
        let is_in_hand = setup == **self.play.game.setup();
        let game = match Match::new(setup) {
            Ok(game) => game,
            Err(error) => {
                return self.fail_online(
                    &format!("The host's match cannot be played: {}", protocol::plain(error.brief(), LONGEST_CHAT)),
                    outbox,
                );
            }
        };
        let name = self.options.profiles.chosen().name;
        let Some(guest) = self.guest_mut() else { return };
        let slot = |seat: Seat| slots.get(seat.index()).copied().flatten();
        let devices: Vec<Option<Device>> = game.world().seats().map(|seat| guest.device(slot(seat))).collect();
        let earner = game.world().seats().find(|&seat| slot(seat) == Some(0));
        if std::mem::replace(&mut guest.epoch, epoch) == epoch && is_in_hand && guest.prediction.is_some() {
            self.play.devices = devices;
        } else {
            guest.fresh_starts = 0;
            self.leave_for(Play::new(game, devices), outbox);
        }
        self.play.earners = earner.map(|seat| (seat, name)).into_iter().collect();
        self.predict_afresh();
    }

    fn predict_afresh(&mut self) {
        let Some(Online { role: Role::Guest(guest), .. }) = &mut self.online else { return };
        let game = &self.play.game;
        let own: Vec<Seat> = game.world().seats().filter(|seat| self.play.devices[seat.index()].is_some()).collect();
        guest.pilot = own.first().filter(|_| guest.autoplay).map(|&seat| Bots::standing_in(game, seat, Skill::Hard));
        guest.prediction = Some(Prediction::new(game, own));
        guest.hashes.clear();
        guest.heard_at = self.frames;
    }

    fn obey(&mut self, ruling: &Ruling, outbox: &mut dyn Outbox) {
        let Some(Online { role: Role::Guest(guest), .. }) = &mut self.online else { return };
        let Some(prediction) = guest.prediction.as_mut().filter(|_| ruling.epoch == guest.epoch) else { return };
        let Some(known) = self.play.game.tick().0.checked_sub(ruling.after) else { return };
        (guest.paused, guest.heard_at) = (ruling.paused, self.frames);
        ruling.slack.into_iter().for_each(|slack| prediction.note_slack(slack));
        let before = self.play.game.tick();
        for inputs in
            protocol::expand(&ruling.runs).take(MOST_TICKS_A_RULING).skip(known as usize).map(protocol::unpack_all)
        {
            self.play.commit(&inputs, &mut self.counts, outbox);
            prediction.confirm(&inputs);
            if protocol::is_hashed(&self.play.game) {
                guest.hashes.truncate(3);
                guest.hashes.push_front((self.play.game.tick().0, self.play.game.hash().0));
            }
        }
        if self.play.game.tick() != before {
            prediction.correct(&self.play.game, &mut guest.corrections);
            guest.pilot.iter_mut().for_each(Bots::look_again);
        }
        if guest.hashes.iter().any(|&(tick, hash)| tick == ruling.hash.0 && hash != ruling.hash.1) {
            tracing::warn!(tick = ruling.hash.0, "this match differs from the host's; building it afresh");
            self.start_afresh(outbox);
        }
    }

    /// The fresh state is built from the setup and the host's inputs, which the host sends again from tick 0. No state
    /// is ever taken from the wire, so none has to be checked, and the recording stays a replay.
    fn start_afresh(&mut self, outbox: &mut dyn Outbox) {
        let Some(guest) = self.guest_mut() else { return };
        guest.fresh_starts += 1;
        if guest.fresh_starts > MOST_FRESH_STARTS {
            // A match that is not the host's earns nothing.
            self.play.earners.clear();
            return self.fail_online("This game and the host's keep differing; use the same build", outbox);
        }
        outbox.record(Record::Leave(self.play.game.hash()));
        self.play.game = Match::new(Setup::clone(self.play.game.setup())).expect("the setup has made a match before");
        outbox.record(Record::Start(std::sync::Arc::clone(self.play.game.setup())));
        self.predict_afresh();
    }

    pub(super) fn advance_as_guest(&mut self, outbox: &mut dyn Outbox) -> bool {
        let Some(Online { role: Role::Guest(guest), .. }) = &mut self.online else { return false };
        let Some(prediction) = &mut guest.prediction else { return false };
        let running = !guest.paused && !self.play.game.is_over();
        for _ in 0..if running { prediction.ticks_due() } else { 0 } {
            let mut inputs = Inputs::default();
            if self.pages.is_empty() {
                self.play.read_devices(prediction.game.world(), &mut self.controls, &mut inputs);
            }
            guest.pilot.iter_mut().for_each(|pilot| pilot.play(&prediction.game, &mut inputs));
            prediction.advance(inputs);
        }
        if !running {
            self.controls.forget_taps(|_| true);
        }
        let settled = self.play.is_settled();
        if self.frames.is_multiple_of(SEND_EVERY) || (settled && !self.options.at_a_window) {
            outbox.network(Errand::Steer(prediction.steering(guest.epoch, self.play.game.tick().0)));
        }
        if settled && !self.options.at_a_window {
            let Corrections { count, total_units, most_units } = guest.corrections;
            tracing::info!(count, total_units, most_units, "corrections of this guest's own position");
            self.close(CloseReason::MatchOver);
        }
        running
    }
}
