//! Sends each command to whatever is showing: a screen or the match.

use powderkeg_sim::Ticks;

use super::Session;
use crate::command::{CloseReason, Command};
use crate::device::{Device, Gesture};
use crate::keyboard;
use crate::lobbies::LobbyMode;
use crate::memory::WindowSize;
use crate::online::{LAST_PRESSES, Online};
use crate::outbox::Outbox;
use crate::screen::Effect;
use crate::screens::{Chat, Leave, Welcome};
use crate::settings::Settings;

impl Session {
    pub(super) fn dispatch(&mut self, command: Command, outbox: &mut dyn Outbox) {
        let is_for_welcome = self.options.wait_for_player && Welcome::takes(&command);
        if let Command::Player(device, gesture) = command {
            // A press in a menu is not for the match; one made just before the menu opened still is.
            self.devices.controls.apply(device, gesture, self.stack.is_empty() && !is_for_welcome);
            self.devices.pointer_in_use = device == Device::Pointer;
        }
        match command {
            Command::Key(key, meaning) => self.press_key(key, meaning.map(|meaning| *meaning), outbox),
            Command::Type(_) if std::mem::take(&mut self.devices.skip_letter) => {}
            Command::Close(reason) => self.close(reason),
            Command::Profiles(profiles) => {
                self.lobbies.refresh_outfits(&profiles);
                self.options.profiles = profiles;
            }
            Command::OwnFiles(files) => self.take_own_files(files),
            Command::Saved(_) if let Some(mut parked) = self.parked.take() => {
                parked.handle(&command, &self.screens().2);
                self.parked = Some(parked);
            }
            Command::Network(event) => self.receive(event, outbox),
            Command::Keyboard(labels) => self.options.settings = self.options.settings.on_keyboard(labels).into(),
            Command::Resized(width, height) => {
                let size = WindowSize { width, height, scale: self.options.settings.scale };
                self.remember(outbox, |memory| memory.window = Some(size));
            }
            Command::ToggleFullScreen => {
                let mut settings = Box::new(Settings::clone(&self.options.settings));
                settings.full_screen ^= true;
                self.perform([Effect::ChangeSettings(settings)], outbox);
            }
            Command::Notice(text) => self.tell(&text),
            Command::Joystick(joystick) => (self.devices.pointer_in_use, self.devices.joystick) = (true, joystick),
            Command::Plugged(device, plugged) => self.note_pad(device, plugged, outbox),
            Command::Player(Device::Keys(_) | Device::Pad(_), Gesture::Bomb)
                if self.online.as_ref().is_some_and(Online::has_just_left_a_result) => {}
            command if !self.stack.is_empty() => self.send_to_screen(&command, outbox),
            command if is_for_welcome => {
                let (_, welcome, context) = self.screens();
                let effects = welcome.handle(&command, &context);
                self.perform(effects, outbox);
            }
            command => {
                self.press_while_watching(&command);
                if matches!(command, Command::Player(..)) && command.is_press() {
                    self.options.wait_for_player = false;
                }
                let effects = self.effects_in_play(&command);
                self.perform(effects, outbox);
            }
        }
    }

    fn press_key(&mut self, key: &'static str, meaning: Option<Command>, outbox: &mut dyn Outbox) {
        let keyboard = self.stack.keyboard();
        self.devices.skip_letter = false;
        for command in keyboard.commands(key, meaning) {
            match command {
                Command::Key(..) => self.send_to_screen(&command, outbox),
                command => self.dispatch(command, outbox),
            }
        }
        if !keyboard.is_text() && self.stack.keyboard().is_text() {
            self.devices.skip_letter = !keyboard::is_enter(key);
            self.devices.controls.stop_repeats();
        }
    }

    pub(super) fn send_to_screen(&mut self, command: &Command, outbox: &mut dyn Outbox) {
        let (stack, _, context) = self.screens();
        let effects = stack.handle(command, &context);
        if effects.iter().any(|effect| matches!(effect, Effect::Back | Effect::Resume)) {
            self.notice.take_if(|notice| notice.is_answer);
        }
        self.perform(effects, outbox);
    }

    fn effects_in_play(&mut self, command: &Command) -> Vec<Effect> {
        let first_person = self.play.seating.0.iter().flatten().next().copied();
        let (game, lead) = (self.game(), first_person.unwrap_or(self.options.lead_device()));
        let (is_over, lobby) = (game.is_over(), LobbyMode::of_rules(&game.setup().rules));
        let result_is_read = is_over && game.world().now >= game.standing().phase_since + Ticks(LAST_PRESSES);
        // Pause and restart are the host's alone.
        let leads = self.online.as_ref().is_none_or(Online::is_host);
        let effect = match command {
            Command::SaveReplay => Effect::SaveReplay,
            Command::Escape if self.parked.is_some() => Effect::PauseMenu,
            // Not for a script, whose presses after the end have always meant nothing. It has the pause menu for this.
            Command::Player(Device::Keys(_) | Device::Pad(_), Gesture::Bomb)
                if result_is_read && leads && game.retry_setup().is_some() =>
            {
                Effect::RetryStage
            }
            Command::Player(Device::Pad(_), Gesture::Bomb | Gesture::Item) if result_is_read && leads => {
                return self.effects_in_play(&Command::Confirm);
            }
            Command::FocusLost if self.is_interruptible() => Effect::PauseMenu,
            Command::Restart if is_over && leads => Effect::Restart,
            Command::Pause | Command::Menu if !leads => Effect::open(Leave),
            Command::Menu if self.online.is_none() => Effect::MainMenu,
            Command::Pause | Command::Menu => Effect::PauseMenu,
            // A match that was arranged with others is not left by one slip of a finger.
            Command::Escape if lobby.is_some() || self.online.is_some() => Effect::open(Leave),
            Command::Escape => Effect::Close(CloseReason::Escape),
            Command::Confirm if self.online.is_some() => {
                if is_over && leads {
                    Effect::ReturnToLobby
                } else {
                    Effect::open(Chat::over_the_match())
                }
            }
            Command::Confirm if game.standing().awaits_confirm => {
                self.play.confirm_pending = true;
                return Vec::new();
            }
            Command::Confirm if is_over => match lobby {
                Some(mode) => return vec![Effect::MainMenu, Effect::OpenLobby(mode, lead)],
                None => Effect::Restart,
            },
            _ => return Vec::new(),
        };
        vec![effect]
    }

    /// An unplugged pad keeps its seat, and the match waits for it.
    fn note_pad(&mut self, pad: Device, plugged: bool, outbox: &mut dyn Outbox) {
        self.devices.controls.apply(pad, Gesture::ReleaseAll, false);
        let seating = self.online.as_ref().map_or_else(|| self.play.seating.clone(), Online::seating);
        match (seating.seat_of(pad), plugged) {
            (Some(seat), false) => {
                self.perform(self.is_interruptible().then_some(Effect::PauseMenu), outbox);
                self.tell(&format!("Player {}'s gamepad is unplugged; plug it in to go on", seat.0 + 1));
            }
            (Some(seat), true) => self.tell(&format!("A gamepad is ready for player {}", seat.0 + 1)),
            (None, true) => self.tell("A gamepad is ready; join a lobby with its bomb button"),
            (None, false) => {}
        }
    }

    /// Whether someone is in the middle of a match that can wait for them.
    fn is_interruptible(&self) -> bool {
        let is_played = self.play.seating.has_people() && !self.play.game.is_over() && !self.options.wait_for_player;
        is_played && self.online.is_none() && self.stack.is_empty()
    }
}
