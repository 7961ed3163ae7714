//! The session: a match on this machine or in a room, the screens that are open over it, and the players' devices.

mod commands;
mod editing;
mod effects;
mod profiles;
mod rooms;
mod servers;
mod starting;
mod watching;

use std::sync::Arc;

use powderkeg_net::{Lobby, SeatMask};
use powderkeg_sim::{Match, Setup, StateHash};

use crate::ceremony::{Ceremony, Highlights};
use crate::command::{CloseReason, Command};
use crate::controls::InputBuffer;
use crate::device::{Device, Gesture, Joystick};
use crate::frame::{Frame, Shown};
use crate::invitation::Invitation;
use crate::lobbies::{Lobbies, LobbyMode};
use crate::online::Online;
use crate::options::{Options, Part, Platform, Service};
use crate::outbox::{Counts, Ending, Outbox, Record, TickRecorder};
use crate::play::Play;
use crate::screen::Context;
use crate::screens::{Entering, Join, Viewer, Welcome};
use crate::seating::Seating;
use crate::server::ServerSession;
use crate::settings::Settings;
use crate::stack::Stack;
use crate::tape::Tape;

/// How long a notice shows: long enough to read, at 15 letters a second.
const LEAST_NOTICE_FRAMES: u64 = 240;
const NOTICE_FRAMES_PER_LETTER: u64 = 4;
const MOST_NOTICE_FRAMES: u64 = 720;

#[derive(Debug)]
pub struct Session {
    options: Options,
    /// It waits while a screen is open, and while the session is online.
    play: Play,
    online: Option<Online>,
    server: Option<ServerSession>,
    lobbies: Lobbies,
    stack: Stack,
    /// The editor's screens, while its map is being tried out.
    parked: Option<Stack>,
    /// Shown while the first match waits for its player. It is apart from the stack, so that a move starts the match.
    welcome: Stack,
    devices: Devices,
    notice: Option<Notice>,
    frames: u64,
    counts: Counts,
    highlights: Highlights,
    closed: Option<CloseReason>,
}

#[derive(Debug)]
struct Notice {
    text: Arc<str>,
    /// The frame that it goes away in.
    until: u64,
    /// Whether it is a screen's answer to a press, which is stale once that screen is left.
    is_answer: bool,
}

/// What the session remembers of the keys, the pads and the pointer.
#[derive(Debug, Default)]
struct Devices {
    controls: InputBuffer,
    pointer_in_use: bool,
    joystick: Option<Joystick>,
    /// The last key opened a text field, so its letter is not for that field.
    skip_letter: bool,
}

impl Session {
    pub fn new(mut game: Match, mut options: Options) -> Session {
        let mut people = game.setup().seats.iter().map(|seat| seat.bot.is_none()).collect::<Vec<bool>>();
        people.iter_mut().rev().filter(|it| **it).take(options.agents).for_each(|it| *it = false);
        if options.at_a_window && people[0] {
            let (mut setup, profile) = (Setup::clone(game.setup()), options.profiles.chosen());
            (setup.seats[0].name, setup.seats[0].outfit) = (Some(profile.name), profile.outfit);
            game = Match::new(setup).unwrap_or(game);
        }
        let device = |(index, is_person): (u8, bool)| is_person.then(|| Device::for_seat(index, options.at_a_window));
        let seating = Seating((0..).zip(people).map(device).collect());
        let lobbies = Lobbies::new(&options, &game.setup().rules);
        let mut play = Play::new(options.next_match_id.take(), game, seating);
        play.has_agents = options.agents > 0;
        Session {
            play,
            online: None,
            server: servers::first_server(&options),
            lobbies,
            stack: Stack::default(),
            parked: None,
            welcome: Stack::of(Welcome),
            devices: Devices::default(),
            notice: None,
            frames: 0,
            counts: Counts::default(),
            highlights: Highlights::default(),
            closed: None,
            options,
        }
    }

    /// A session that shows one recording, and closes when it is left.
    pub fn watching(tape: Tape, settings: Arc<Settings>) -> Session {
        let viewer = Viewer::alone(Arc::new(tape));
        let mut session = Session::new(viewer.game().clone(), Options { settings, ..Options::default() });
        session.stack.open(Box::new(viewer));
        session
    }

    /// A session that hosts matches like `template`.
    pub fn hosting(template: Match, service: Option<Service>, options: Options) -> Session {
        let lobby = Lobby::like(template.setup(), &options.maps, &options.campaigns);
        let mut session = Session::new(template, options);
        session.play.is_placeholder = true;
        session.host(lobby, service, session.options.lead_device());
        session
    }

    /// A session that joins a host, or a room on a server.
    pub fn joining(invitation: Invitation, part: Part, options: Options) -> Session {
        let mut session = Session::new(Match::new(Setup::classic(1)).expect("Classic needs no input"), options);
        session.play.is_placeholder = true;
        if invitation.server().is_some() {
            session.open_online_menu();
            session.stack.open(Box::new(Entering));
        } else {
            session.open_network_menu();
            session.stack.open(Box::new(Join::dialling(&invitation)));
        }
        session.join(invitation, part, session.options.lead_device());
        session
    }

    /// Announces the first match, or begins to host or join. Call it once, before anything else.
    pub fn open(&mut self, outbox: &mut dyn Outbox) {
        if !self.play.is_placeholder {
            outbox.record(Record::Start(Arc::clone(self.play.game.setup())));
        }
        self.catch_up(outbox);
    }

    pub fn handle(&mut self, command: Command, outbox: &mut dyn Outbox) {
        self.counts.presses += u64::from(command.is_press());
        self.dispatch(command, outbox);
        self.catch_up(outbox);
    }

    /// Lets a sixtieth of a second pass, and says whether the match ticked in it.
    pub fn advance(&mut self, outbox: &mut dyn Outbox) -> bool {
        self.frames += 1;
        self.notice.take_if(|notice| notice.until <= self.frames);
        let mut is_still = self.online.is_none() && self.stack.is_still();
        let ticked = self.advance_match(outbox);
        self.end_try_out_if_over();
        self.follow_room(outbox);
        if !self.stack.is_empty() {
            if let Some((device, direction)) = self.devices.controls.repeat() {
                is_still = false;
                self.lay_out();
                self.send_to_screen(&Command::Player(device, Gesture::Hold(direction)), outbox);
            }
            let (stack, _, context) = self.screens();
            stack.advance(&context);
            self.send_queries(outbox);
            self.ask_for_screen(false, outbox);
        }
        if !is_still {
            self.catch_up(outbox);
        }
        ticked
    }

    fn advance_match(&mut self, outbox: &mut dyn Outbox) -> bool {
        let (controls, in_play) = (&mut self.devices.controls, self.stack.is_empty());
        let mut recorder = TickRecorder { counts: &mut self.counts, highlights: &mut self.highlights, outbox };
        if let Some(online) = &mut self.online {
            let ticked = online.advance(in_play.then_some(controls), &mut recorder);
            if !ticked {
                self.devices.controls.forget_taps(|_| true);
            }
            return ticked;
        }
        let earned = (in_play && !self.options.wait_for_player).then(|| self.play.advance(controls, &mut recorder));
        self.play.evening.count(&self.play.game, self.lobbies.get_mut(LobbyMode::Battle));
        earned.flatten().map(|earned| self.pay(earned, outbox)).is_some()
    }

    /// Brings the room and the screens up to date with each other.
    fn catch_up(&mut self, outbox: &mut dyn Outbox) {
        self.follow_room(outbox);
        self.lay_out();
    }

    fn lay_out(&mut self) {
        let (stack, welcome, context) = self.screens();
        if stack.is_empty() && context.options.wait_for_player {
            welcome.lay_out(&context)
        } else {
            stack.lay_out(&context)
        }
    }

    /// The stack, the welcome, and what both may read.
    fn screens(&mut self) -> (&mut Stack, &mut Stack, Context<'_>) {
        let online = self.online.as_ref();
        let game = online.and_then(Online::game).unwrap_or(&self.play.game);
        let context = Context {
            options: &self.options,
            game,
            online,
            lobbies: &self.lobbies,
            server: self.server.as_ref(),
            frames: self.frames,
        };
        (&mut self.stack, &mut self.welcome, context)
    }

    /// The match that was last recorded.
    fn game(&self) -> &Match {
        self.online.as_ref().and_then(Online::game).unwrap_or(&self.play.game)
    }

    fn tell(&mut self, text: &str) {
        self.show_notice(text, false);
    }

    fn show_notice(&mut self, text: &str, is_answer: bool) {
        let frames = text.chars().count() as u64 * NOTICE_FRAMES_PER_LETTER;
        let until = self.frames + frames.clamp(LEAST_NOTICE_FRAMES, MOST_NOTICE_FRAMES);
        self.notice = Some(Notice { text: text.into(), until, is_answer });
    }

    fn close(&mut self, reason: CloseReason) {
        self.closed.get_or_insert(reason);
    }

    pub fn frame(&self) -> Frame {
        let in_play = self.welcome.page().filter(|_| self.options.wait_for_player).map_or(Shown::Play, Shown::Ready);
        let seating = self.online.as_ref().map(Online::seating);
        let seating = seating.as_ref().unwrap_or(&self.play.seating);
        let (shown, replayed) = self.stack.shown().unwrap_or((in_play, None));
        let predicted = self.online.as_ref().and_then(Online::predicted);
        let game = predicted.unwrap_or_else(|| replayed.unwrap_or(self.game()).clone());
        Frame {
            number: self.frames,
            ceremony: if replayed.is_some() { Ceremony::default() } else { self.ceremony(&game) },
            game,
            shown,
            own_seats: SeatMask::of(|seat| replayed.is_none() && seating.device(seat).is_some()),
            notice: self.notice.as_ref().map(|notice| Arc::clone(&notice.text)),
            settings: Arc::clone(&self.options.settings),
            platform: self.options.platform,
            pointer_in_use: self.devices.pointer_in_use || self.options.platform == Platform::Phone,
            joystick: self.devices.joystick,
            online: self.online.as_ref().map(Online::view),
        }
    }

    /// The state that the recording has reached. A guest's frames run ahead of it.
    pub fn recorded_hash(&self) -> StateHash {
        self.game().hash()
    }

    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.stack.keyboard().is_text()
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// How the session ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.closed.map(|reason| Ending {
            reason,
            frame: self.frame(),
            hash: self.recorded_hash(),
            counts: self.counts,
        })
    }

    /// Pays what is still owed, and leaves any room. Call it last, after [`Session::ending`]; or, with no room, at any time.
    pub fn finish(&mut self, outbox: &mut dyn Outbox) {
        self.ask_for_screen(true, outbox);
        self.pay_outstanding(outbox);
        self.leave_room(outbox);
    }
}
