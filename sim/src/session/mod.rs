//! Everything round a match that is not its rules: the screens, who plays which seat, pause and restart.

mod backdrop;
mod command;
mod controls;
mod dispatch;
mod frame;
mod menu;
mod navigation;
mod online;
mod pages;
mod play;
mod record;
mod roster;
mod tape;
mod viewer;

use std::sync::Arc;

pub use command::{CloseReason, Command, Device, Gesture};
pub use frame::{Frame, Joystick, Screen};
pub use menu::{Control, Cursor};
pub use online::{Corrections, OnlineView, Service, protocol};
pub use pages::{
    Action, ArenaView, BACKSPACE, BattleAction, CampaignView, Content, Page, Prompt, ReplayEntry, Setting, Topic, View,
};
pub use record::{Counts, Ending, Outbox, Record, Request};
pub use roster::SeatAction;
pub use tape::{Cut, Playhead, Tape};
pub use viewer::Timeline;

use crate::profile::Profiles;
use crate::settings::Settings;
use crate::setup::{CampaignSource, MapSource, Rules, SeatSetup};
use crate::{Match, Setup};
use backdrop::Backdrop;
use controls::Controls;
use online::{Guest, Online};
use pages::{BattleLobby, CampaignLobby, ReplayList};
use play::Play;
use viewer::Viewer;

const NOTICE_FRAMES: u64 = 240;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Hold the first match until a player moves or bombs.
    pub wait_for_player: bool,
    /// Give each new match a new seed. Without it, every match has the first one's.
    pub vary_seed: bool,
    /// The first match's people are at this machine's devices. Otherwise they are a script's `p1`, `p2` and so on.
    pub at_a_window: bool,
    /// The player's own maps, listed after the game's.
    pub maps: Vec<MapSource>,
    pub campaigns: Vec<CampaignSource>,
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
}

/// What a session does first, if not play the match that it was made with.
#[derive(Debug)]
enum Opening {
    Host(Page, Option<Service>),
    Join { address: String, code: String, autoplay: bool },
}

#[derive(Debug)]
pub struct Session {
    options: Options,
    play: Play,
    /// The open menus, innermost last. The match is paused while there are any.
    pages: Vec<(Page, Cursor)>,
    battle: BattleLobby,
    campaign: CampaignLobby,
    /// The text being entered.
    typed: String,
    /// The address that was entered before the code.
    dialled: String,
    opening: Option<Opening>,
    online: Option<Online>,
    /// The set of keys that the controls page shows.
    key_set: usize,
    replays: ReplayList,
    backdrop: Option<Backdrop>,
    pointer_in_use: bool,
    joystick: Option<Joystick>,
    viewer: Option<Viewer>,
    controls: Controls,
    /// With the frame that it goes away in.
    notice: Option<(Arc<str>, u64)>,
    frames: u64,
    counts: Counts,
    closed: Option<CloseReason>,
}

impl Session {
    pub fn new(mut game: Match, options: Options) -> Session {
        if options.at_a_window && game.setup().seats[0].bot.is_none() {
            let (mut setup, profile) = (Setup::clone(game.setup()), options.profiles.chosen());
            (setup.seats[0].name, setup.seats[0].outfit) = (Some(profile.name), profile.outfit);
            game = Match::new(setup).unwrap_or(game);
        }
        let device =
            |(index, seat): (u8, &SeatSetup)| seat.bot.is_none().then(|| Device::for_seat(index, options.at_a_window));
        let devices = (0..).zip(&game.setup().seats).map(device).collect();
        Session {
            play: Play::new(game, devices),
            pages: Vec::new(),
            battle: BattleLobby::new(&options.maps),
            campaign: CampaignLobby::new(&options.campaigns),
            typed: String::new(),
            dialled: String::new(),
            opening: None,
            online: None,
            key_set: 0,
            replays: ReplayList::default(),
            backdrop: None,
            pointer_in_use: false,
            joystick: None,
            options,
            viewer: None,
            controls: Controls::default(),
            notice: None,
            frames: 0,
            counts: Counts::default(),
            closed: None,
        }
    }

    /// A session that shows one recording, and closes when it is left.
    pub fn watching(tape: Tape) -> Session {
        let viewer = Viewer::new(Arc::new(tape));
        let session = Session::new(viewer.game().clone(), Options::default());
        Session { viewer: Some(viewer), ..session }
    }

    #[must_use]
    pub fn with_settings(mut self, settings: Arc<Settings>) -> Session {
        self.options.settings = settings;
        self
    }

    /// Announces the first match. Call it once, before anything else.
    pub fn open(&mut self, outbox: &mut dyn Outbox) {
        let by = self.lead_device();
        let Some(opening) = self.opening.take() else {
            return outbox.record(Record::Start(Arc::clone(self.play.game.setup())));
        };
        (self.play.recorded, self.play.networked) = (false, true);
        match opening {
            Opening::Host(lobby, service) => self.start_hosting(lobby, service, by, outbox),
            Opening::Join { address, code, autoplay } => self.start_joining(address, code, autoplay, by, outbox),
        }
    }

    /// Where matches of the present mode are arranged, if they need arranging.
    fn lobby_page(&self) -> Option<Page> {
        match self.play.game.setup().rules {
            Rules::Classic { .. } => None,
            Rules::Battle(_) => Some(Page::BattleLobby),
            Rules::Campaign(_) => Some(Page::CampaignLobby),
        }
    }

    /// A match that was arranged with others is not left by one slip of a finger.
    fn escape(&mut self) {
        if self.lobby_page().is_none() && self.online.is_none() {
            self.close(CloseReason::Escape);
        } else if self.pages.pop().is_none() {
            self.open_page(Page::Leave, self.lead_device());
        }
    }

    /// The device that Enter and the other shared keys count as.
    fn lead_device(&self) -> Device {
        Device::for_seat(0, self.options.at_a_window)
    }

    fn next_seed(&self) -> u64 {
        self.play.game.setup().seed.wrapping_add(self.options.vary_seed.into())
    }

    fn restart(&mut self, outbox: &mut dyn Outbox) {
        let seats = self.dressed(self.play.game.setup().seats.clone(), &self.play.devices);
        let setup = Setup { seed: self.next_seed(), seats, ..Setup::clone(self.play.game.setup()) };
        let game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        outbox.record(Record::Hash(self.play.game.hash()));
        self.enter(Play::new(game, self.play.devices.clone()), outbox);
    }

    /// Starts a match from a menu, or says why it cannot.
    fn begin(&mut self, mut setup: Setup, devices: Vec<Option<Device>>, outbox: &mut dyn Outbox) {
        setup.seats = self.dressed(setup.seats, &devices);
        match Match::new(setup) {
            Ok(game) => self.leave_for(Play::new(game, devices), outbox),
            Err(error) if self.host().is_some() => self.announce(error.brief().to_owned(), outbox),
            Err(error) => self.tell(error.brief()),
        }
    }

    fn leave_for(&mut self, play: Play, outbox: &mut dyn Outbox) {
        if self.play.recorded {
            outbox.record(Record::Leave(self.play.game.hash()));
        }
        self.enter(play, outbox);
    }

    /// Puts this machine's people in what their profiles wear.
    fn dressed(&self, mut seats: Vec<SeatSetup>, devices: &[Option<Device>]) -> Vec<SeatSetup> {
        for (seat, _) in seats.iter_mut().zip(devices).filter(|(_, device)| device.is_some_and(Device::is_local)) {
            if let Some(profile) = seat.name.as_deref().and_then(|name| self.options.profiles.get(name)) {
                seat.outfit = profile.outfit.clone();
            }
        }
        seats
    }

    fn enter(&mut self, play: Play, outbox: &mut dyn Outbox) {
        self.pay_out(outbox);
        self.play = play;
        self.play.networked = self.online.is_some();
        self.host_new_match();
        self.pages.clear();
        self.options.wait_for_player = false;
        self.controls.forget_taps(|_| true);
        self.open(outbox);
    }

    fn tell(&mut self, text: &str) {
        self.notice = Some((text.into(), self.frames + NOTICE_FRAMES));
    }

    fn close(&mut self, reason: CloseReason) {
        self.closed.get_or_insert(reason);
    }

    /// Lets a sixtieth of a second pass, and says whether the match ticked in it.
    pub fn advance(&mut self, outbox: &mut dyn Outbox) -> bool {
        self.frames += 1;
        self.notice.take_if(|&mut (_, until)| until <= self.frames);
        let in_play = self.viewer.is_none() && self.pages.is_empty();
        let ticked = match self.online {
            Some(_) => self.advance_online(outbox),
            None => {
                in_play && !self.options.wait_for_player && self.play.tick(&mut self.controls, &mut self.counts, outbox)
            }
        };
        if self.play.game.is_over() && !self.play.game.standing().awaits_confirm {
            self.pay_out(outbox);
        }
        if !in_play {
            self.advance_screens(outbox);
        }
        ticked
    }

    fn advance_screens(&mut self, outbox: &mut dyn Outbox) {
        match (self.controls.repeat(), &mut self.viewer) {
            (Some((_, direction)), Some(viewer)) => viewer.steer(direction),
            (Some((device, direction)), None)
                if !matches!(self.pages.last(), Some((Page::Typing(Prompt::QuickChat) | Page::Rebinding(_), _))) =>
            {
                self.steer(device, direction, outbox)
            }
            _ => {}
        }
        self.viewer.iter_mut().for_each(Viewer::advance);
        if self.is_on_main_menu() {
            let seed = self.play.game.setup().seed;
            self.backdrop.get_or_insert_with(|| Backdrop::new(seed)).advance();
        }
    }

    fn is_on_main_menu(&self) -> bool {
        matches!(self.pages.last(), Some((Page::Main, _)))
    }

    pub fn frame(&self) -> Frame {
        let screen = match (&self.viewer, self.view()) {
            (Some(viewer), _) => Screen::Replay(viewer.timeline()),
            (None, Some(view)) => Screen::Menu(Box::new(view)),
            (None, None) if self.options.wait_for_player => Screen::Ready,
            (None, None) => Screen::Play,
        };
        let predicted = self.guest().and_then(Guest::shown);
        let game = predicted.unwrap_or_else(|| self.viewer.as_ref().map_or(&self.play.game, Viewer::game).clone());
        Frame {
            number: self.frames,
            game,
            screen,
            notice: self.notice.as_ref().map(|(text, _)| Arc::clone(text)),
            settings: Arc::clone(&self.options.settings),
            backdrop: self
                .backdrop
                .as_ref()
                .filter(|_| self.is_on_main_menu())
                .map(|backdrop| Box::new(backdrop.game.clone())),
            pointer_in_use: self.pointer_in_use,
            joystick: self.joystick,
            online: self.online_view(),
        }
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// How the session ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.closed.map(|reason| Ending {
            reason,
            frame: self.frame(),
            hash: self.play.game.hash(),
            counts: self.counts,
        })
    }
}
