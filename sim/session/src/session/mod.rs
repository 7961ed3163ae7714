//! The session: it routes each command to a screen or to the match, and carries out what they ask for.

mod activities;
mod activity_events;
mod captioning;
mod careers;
mod daily;
mod effects;
mod emoting;
mod framing;
mod lessons;
mod opening;
mod people;
mod purses;
mod puzzles;
mod routing;
mod tries;

use std::sync::Arc;

use powderkeg_net::MatchId;
use powderkeg_sim::{Match, Seat, StateHash};
use powderkeg_words::Language;

use self::tries::SetAside;
use crate::activity::{Activity, LocalMatch};
use crate::captions::Captions;
use crate::command::{CloseReason, Command};
use crate::config::{Config, Platform};
use crate::controls::Devices;
use crate::device::{Device, Gesture};
use crate::emotes::EmoteTray;
use crate::feat_cards::FeatCards;
use crate::game_speed::{self, TickBudget};
use crate::lobbies::LobbyMode;
use crate::menus::Menus;
use crate::outbox::{Counts, Ending, Outbox};
use crate::party::Earners;
use crate::player_data::{PlayerData, SavedData};
use crate::presses::{PressGuard, ViewChanger};
use crate::recording::Recording;
use crate::request::FileRequest;
use crate::screen::{Context, Effect};
use crate::servers::Servers;
use crate::settings::USUAL_SPEED;

/// How often a screen that lists the player's files looks for those that another program has saved.
const LIST_EVERY_FRAMES: u64 = 2 * 60;

/// All that one running game knows.
///
/// Make one with [`Session::new`], give it something to do with one of the methods that return `Self`, and call
/// [`Session::open`]. From then on pass every command to [`Session::handle`], call [`Session::advance`] sixty times a
/// second, and draw [`Session::frame`]. Once there is an [`Session::ending`], call [`Session::finish`]. Whatever the
/// session has to say goes to the [`Outbox`] that each call is given.
#[derive(Debug)]
pub struct Session {
    config: Config,
    data: PlayerData,
    menus: Menus,
    activity: Activity,
    /// The local match that waits while a room is opened or joined. It is left for good when a match starts there.
    waiting_match: Option<Box<LocalMatch>>,
    /// The game and the screens that come back when the current try ends.
    set_aside: Option<SetAside>,
    /// The profile that each seat earns for in a room's match.
    room_earners: Earners,
    captions: Captions,
    feat_cards: FeatCards,
    servers: Servers,
    devices: Devices,
    presses: PressGuard,
    tick_budget: TickBudget,
    recording: Recording,
    /// The seed of the latest match.
    seed: u64,
    next_match_id: MatchId,
    frames: u64,
    frames_since_end: u32,
    shows_timings: bool,
    emote_tray: Option<EmoteTray>,
    closed: Option<CloseReason>,
}

impl Session {
    pub fn new(config: Config, saved: SavedData) -> Session {
        Session {
            servers: Servers::new(&config, &saved.memory),
            data: PlayerData::new(saved, &config),
            menus: Menus::default(),
            activity: Activity::Idle,
            waiting_match: None,
            set_aside: None,
            room_earners: Earners::default(),
            captions: Captions::default(),
            feat_cards: FeatCards::default(),
            devices: Devices::default(),
            presses: PressGuard::default(),
            tick_budget: TickBudget::default(),
            recording: Recording::default(),
            seed: config.seed,
            next_match_id: config.first_match_id,
            frames: 0,
            frames_since_end: 0,
            shows_timings: false,
            emote_tray: None,
            closed: None,
            config,
        }
    }

    /// Announces the first match, or begins to host or join.
    pub fn open(&mut self, outbox: &mut dyn Outbox) {
        self.catch_up(outbox);
        self.follow_view(ViewChanger::Game);
    }

    pub fn handle(&mut self, command: Command, outbox: &mut dyn Outbox) {
        self.recording.counts.presses += u64::from(command.is_press());
        let cause = ViewChanger::of(&command);
        if let Some(command) = self.presses.admit(command, &self.menus.stack, self.frames) {
            self.route(command, outbox);
            self.catch_up(outbox);
        }
        self.follow_view(cause);
    }

    /// Lets a sixtieth of a second pass, and says whether the match ticked in it.
    pub fn advance(&mut self, outbox: &mut dyn Outbox) -> bool {
        self.frames += 1;
        let is_over = self.activity.game().is_some_and(Match::is_over);
        self.frames_since_end = if is_over { self.frames_since_end.saturating_add(1) } else { 0 };
        self.menus.age_notice();
        self.advance_emote_tray();
        if self.has_room_for_feats() {
            self.feat_cards.advance();
        }
        let is_paced = self.menus.is_in_play() && game_speed::is_in_force(&self.activity, &self.config);
        let mut has_ticked = false;
        for _ in 0..self.tick_budget.ticks(if is_paced { self.data.settings.game_speed } else { USUAL_SPEED }) {
            has_ticked |= self.advance_activity(outbox);
        }
        let was_still = !self.activity.is_online() && self.menus.stack.is_still();
        self.follow_activity(outbox);
        self.follow_account(outbox);
        self.advance_captions(outbox);
        self.follow_view(ViewChanger::Game);
        let has_repeated = !self.menus.stack.is_empty() && self.advance_screen(outbox);
        if has_repeated || !was_still {
            self.catch_up(outbox);
        }
        has_ticked
    }

    /// Gives the activity one turn, and says whether its match ticked.
    fn advance_activity(&mut self, outbox: &mut dyn Outbox) -> bool {
        let controls = self.menus.is_in_play().then_some(&mut self.devices.controls);
        let lobby = self.data.lobbies.get_mut(LobbyMode::Battle);
        let has_ticked = self.activity.advance(controls, &mut self.recording.hook(outbox), lobby);
        if !has_ticked && (self.activity.is_online() || self.menus.is_in_play()) {
            self.devices.controls.forget_all_taps();
        }
        if !has_ticked && !self.activity.is_online() {
            self.recording.checkpoint(self.activity.recorded_game(), outbox);
        }
        has_ticked
    }

    /// A direction that is held as the screen changes does not repeat on the next one.
    fn follow_view(&mut self, cause: ViewChanger) {
        if self.presses.follow(&self.menus.stack, cause, self.devices.controls.is_any_held(), self.frames) {
            self.devices.controls.stop_repeats();
        }
    }

    /// Gives the top screen its frame, and says whether a held direction has repeated in it.
    fn advance_screen(&mut self, outbox: &mut dyn Outbox) -> bool {
        let repeat = self.devices.controls.repeat();
        if let Some((device, direction)) = repeat {
            self.with_menus(Menus::lay_out);
            self.send_to_screen(&Command::Player(device, Gesture::Hold(direction)), outbox);
        }
        let queries = self.with_menus(|menus, context| {
            menus.stack.advance(context);
            menus.stack.queries(context)
        });
        self.servers.refresh(queries, self.frames, outbox);
        self.menus.stack.poll_requests(false).into_iter().for_each(|request| outbox.request(request));
        let is_due = self.config.platform == Platform::Desktop && self.frames.is_multiple_of(LIST_EVERY_FRAMES);
        if is_due && !self.activity.is_online() && self.menus.stack.lists_own_files() {
            outbox.request(FileRequest::List.into());
        }
        repeat.is_some()
    }

    /// Brings the activity and the screens up to date with each other.
    fn catch_up(&mut self, outbox: &mut dyn Outbox) {
        if matches!(self.activity, Activity::Idle) && self.menus.stack.is_empty() && self.closed.is_none() {
            self.perform([Effect::FirstScreen], outbox);
        }
        self.follow_profiles(outbox);
        self.follow_activity(outbox);
        if !self.menus.is_in_play() {
            self.with_menus(Menus::lay_out);
        }
    }

    /// Calls `work` with the menus, and with what their screens may read of the session.
    fn with_menus<T>(&mut self, work: impl FnOnce(&mut Menus, &Context<'_>) -> T) -> T {
        let context = Context {
            config: &self.config,
            data: &self.data,
            activity: &self.activity,
            server: self.servers.current(),
            is_on_first_screen: self.menus.first_screen.is_some(),
            is_trying_out: self.menus.parked_editor.is_some(),
            has_pad: !self.devices.pads.is_empty(),
            next_seed: self.next_seed(),
            frames: self.frames,
        };
        work(&mut self.menus, &context)
    }

    fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(self.config.varies_seed.into())
    }

    /// The match that is being recorded, or that waits to go on.
    fn recorded_game(&self) -> Option<&Match> {
        self.activity.recorded_game().or(self.waiting_match.as_ref().map(|local| local.runner.game()))
    }

    /// The state that the recording has reached. A guest's frames run ahead of it.
    pub fn recorded_hash(&self) -> Option<StateHash> {
        self.recorded_game().map(Match::hash).or(self.recording.left_at())
    }

    /// The language to be read. A browser loads it if it must, and then sends [`Command::LanguageLoaded`].
    pub fn wanted_language(&self) -> Language {
        self.data.wanted_language()
    }

    /// The notice that shows, as a script reads it.
    pub fn notice_in_english(&self) -> Option<Arc<str>> {
        self.menus.notice(Language::ENGLISH)
    }

    pub fn is_online(&self) -> bool {
        self.activity.is_online()
    }

    pub fn is_editing(&self) -> bool {
        self.menus.stack.takes_shortcuts()
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.menus.stack.keyboard().is_text()
    }

    pub fn counts(&self) -> Counts {
        self.recording.counts
    }

    /// The match, while presses go to it and not to a menu.
    pub fn game_in_play(&self) -> Option<&Match> {
        self.activity.game().filter(|_| self.menus.is_in_play())
    }

    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        self.activity.seating().seat_of(device)
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    /// How the session ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.closed.map(|reason| Ending {
            reason,
            frame: self.frame(),
            hash: self.recorded_hash(),
            counts: self.counts(),
        })
    }

    /// Saves all that would be lost if the program ended now, as a hidden page may with no further word. A room is not
    /// left, so that a reload keeps its seat.
    pub fn checkpoint(&mut self, outbox: &mut dyn Outbox) {
        self.save_unfinished(outbox);
        self.recording.checkpoint(self.activity.recorded_game(), outbox);
    }

    /// Saves and pays what is left, and leaves any room.
    pub fn finish(&mut self, outbox: &mut dyn Outbox) {
        self.save_unfinished(outbox);
        if self.activity.is_online() {
            self.leave_activity(outbox);
        }
    }

    fn save_unfinished(&mut self, outbox: &mut dyn Outbox) {
        self.menus.stack.poll_requests(true).into_iter().for_each(|request| outbox.request(request));
        self.pay_local_match(outbox);
    }
}
