//! Sends each command to the part that it is for: the player's data, the activity, a screen or the match.

use powderkeg_words::{Phrase, text};

use super::Session;
use crate::activity::Activity;
use crate::command::Command;
use crate::device::{Device, Gesture, PadKey};
use crate::in_play;
use crate::memory::WindowSize;
use crate::network::NetEvent;
use crate::outbox::Outbox;
use crate::request::PlatformRequest;
use crate::run;
use crate::screen::Effect;
use crate::screens::Welcome;
use crate::server::Answer;
use crate::settings::Settings;

impl Session {
    pub(super) fn route(&mut self, command: Command, outbox: &mut dyn Outbox) {
        let is_for_first_screen = self.menus.is_on_first_screen() && Welcome::takes(&command);
        if let Command::Player(device, gesture) = command {
            // A press in a menu is not for the match; one made just before the menu opened still is.
            self.devices.controls.apply(device, gesture, self.menus.stack.is_empty() && !is_for_first_screen);
            self.devices.pointer_in_use = device == Device::Pointer;
            if command.is_press() {
                self.devices.note_use(device);
                if let Activity::Lesson(lesson) = &mut self.activity {
                    lesson.device = device;
                }
            }
        }
        if self.send_to_puzzle(&command) {
            return;
        }
        match command {
            command if is_for_first_screen => {
                let effects = self.with_menus(|menus, context| {
                    menus.first_screen.as_mut().map(|first_screen| first_screen.handle(&command, context))
                });
                self.perform(effects.unwrap_or_default(), outbox);
            }
            Command::PadKey(_, PadKey::Start) => self.route(Command::Pause, outbox),
            Command::PadKey(_, PadKey::Select) => self.route(Command::Menu, outbox),
            // A thumb presses its stick in by accident, so only the first screen and a puzzle heed that.
            Command::PadKey(_, PadKey::StickPress) => {}
            Command::PadKey(pad, PadKey::LeftShoulder) if self.activity.is_online() => self.step_emote_tray(pad, -1),
            Command::PadKey(pad, PadKey::RightShoulder) if self.activity.is_online() => self.step_emote_tray(pad, 1),
            Command::Emote(device, emote) => self.emote(device, emote),
            Command::ToggleEmoteTray => self.toggle_emote_tray(),
            Command::Key(key, meaning) => self.route_key(key, meaning.map(|meaning| *meaning), outbox),
            Command::Close(reason) => _ = self.closed.get_or_insert(reason),
            Command::Notice(text) => self.menus.notify(text),
            Command::StoreNotice(notice) => self.menus.notify(&notice),
            Command::Profiles(profiles) => self.data.handle_profiles(profiles),
            Command::Settings(edit) => self.data.handle_settings(&edit),
            Command::LanguageLoaded => self.data.follow_language(),
            Command::Memory(edit) => {
                self.servers.handle_memory(&edit);
                self.data.handle_memory(&edit);
            }
            Command::OwnFiles(files) => self.data.handle_own_files(files),
            Command::WaitingRuns(runs) => {
                if let Some(gone) = run::pushed_out(&self.data.runs, &runs) {
                    self.menus.notify(text!("runs-pushed-out", run = gone.title()));
                }
                self.data.runs = runs;
            }
            Command::RunLoaded(loaded) => self.continue_run(loaded, outbox),
            Command::Download { name, text } => outbox.request(PlatformRequest::Download { name, text }.into()),
            Command::Saved(_) if self.menus.parked_editor.is_some() => {
                self.with_menus(|menus, context| menus.parked_editor.as_mut().map(|it| it.handle(&command, context)));
            }
            Command::Network(NetEvent::Answer(id, response)) => {
                match self.servers.handle_response(id, response, &mut self.data, outbox) {
                    Some(Answer::Failed(error)) if self.menus.stack.is_empty() => self.menus.notify(&error),
                    Some(answer) => self.send_to_screen(&Command::Answer(answer), outbox),
                    None => {}
                }
            }
            Command::Network(event) => self.activity.handle_network(event, &mut self.recording.hook(outbox)),
            Command::Keyboard(labels) => self.data.settings = self.data.settings.on_keyboard(labels).into(),
            Command::Resized(width, height) => {
                let size = WindowSize { width, height, scale: self.data.settings.scale };
                self.data.remember(outbox, |memory| memory.window = Some(size));
            }
            Command::ToggleFullScreen => {
                let settings = Settings::clone(&self.data.settings);
                self.data.change_settings(Settings { full_screen: !settings.full_screen, ..settings }, outbox);
            }
            Command::ToggleTimings => self.shows_timings = !self.shows_timings,
            Command::Joystick(joystick) => {
                self.devices.pointer_in_use = true;
                self.devices.joystick = joystick;
            }
            Command::Plugged(pad, is_plugged) => self.handle_pad_plug(pad, is_plugged, outbox),
            command if !self.menus.stack.is_empty() => self.send_to_screen(&command, outbox),
            command => {
                if matches!(command, Command::Player(..)) && command.is_press() {
                    self.menus.first_screen = None;
                }
                let effects = self.with_menus(|_, context| in_play::effects(&command, context));
                self.perform(effects, outbox);
            }
        }
    }

    fn route_key(&mut self, key: &'static str, meaning: Option<Command>, outbox: &mut dyn Outbox) {
        for command in self.menus.stack.keyboard().commands(key, meaning) {
            match command {
                Command::Key(..) => self.send_to_screen(&command, outbox),
                command => self.route(command, outbox),
            }
        }
    }

    pub(super) fn send_to_screen(&mut self, command: &Command, outbox: &mut dyn Outbox) {
        let effects = self.with_menus(|menus, context| menus.stack.handle(command, context));
        if !self.presses.allows(&effects) {
            return;
        }
        if effects.iter().any(|effect| matches!(effect, Effect::Back | Effect::Resume)) {
            self.menus.clear_answer();
        }
        self.perform(effects, outbox);
    }

    /// An unplugged pad keeps its seat, and the match waits for it.
    fn handle_pad_plug(&mut self, pad: Device, is_plugged: bool, outbox: &mut dyn Outbox) {
        self.devices.controls.apply(pad, Gesture::ReleaseAll, false);
        if let Device::Pad(number) = pad {
            _ = if is_plugged { self.devices.pads.insert(number) } else { self.devices.pads.remove(&number) };
        }
        match (self.activity.seating().seat_of(pad), is_plugged) {
            (Some(seat), false) => {
                let can_wait = self.with_menus(|menus, context| menus.stack.is_empty() && in_play::can_wait(context));
                self.perform(can_wait.then_some(Effect::PauseMenu), outbox);
                self.menus.notify(text!("notice-unplugged", number = seat.0 + 1));
            }
            (Some(seat), true) => self.menus.notify(text!("notice-pad-for", number = seat.0 + 1)),
            (None, true) => self.menus.notify(Phrase("notice-pad")),
            (None, false) => {}
        }
    }
}
