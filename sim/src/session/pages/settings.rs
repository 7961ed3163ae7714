//! The settings and controls pages.

use std::sync::Arc;

use super::{Action, Page};
use crate::MAX_SEATS;
use crate::session::menu::{Control, Rows, column, cycled};
use crate::session::{Outbox, Request, Session};
use crate::settings::{KEY_ACTIONS, LARGEST_SCALE, LOUDEST, RESERVED_KEYS, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Scale,
    FullScreen,
    ColourBlind,
    ReducedFlashing,
    Shake,
    /// Which set of keys the controls page shows.
    KeySet,
    DefaultKeys,
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Action {
        Action::Set(setting)
    }
}

impl Session {
    pub(super) fn settings_rows(&self) -> Rows {
        let settings = &self.options.settings;
        let switch =
            |label: &str, on: bool, setting: Setting| Control::setting(label, if on { "On" } else { "Off" }, setting);
        column([
            Control::setting("Music", settings.music_volume, Setting::Music),
            Control::setting("Sound effects", settings.effects_volume, Setting::Effects),
            Control::setting("Window scale", format!("{}×", settings.scale), Setting::Scale),
            switch("Full screen", settings.full_screen, Setting::FullScreen),
            switch("Colour-blind palette", settings.colour_blind, Setting::ColourBlind),
            switch("Reduced flashing", settings.reduced_flashing, Setting::ReducedFlashing),
            switch("Screen shake", settings.screen_shake, Setting::Shake),
            Control::button("Controls", Page::Controls),
            Control::button("Back", Action::Back),
        ])
    }

    pub(super) fn controls_rows(&self) -> Rows {
        let keys = self.options.settings.keys[self.key_set].iter().zip(KEY_ACTIONS).enumerate();
        let mut rows = column([Control::setting("Keys of player", self.key_set + 1, Setting::KeySet)]);
        rows.extend(column(keys.map(|(index, (key, (action, _)))| {
            Control::button(format!("{action}: {}", key.unwrap_or("none")), Page::Rebinding(index))
        })));
        rows.push(vec![Control::button("Defaults", Setting::DefaultKeys), Control::button("Back", Action::Back)]);
        rows
    }

    pub(super) fn set(&mut self, setting: Setting, step: i32, outbox: &mut dyn Outbox) {
        let mut settings = Settings::clone(&self.options.settings);
        let within = |value: u8, least: u8, most: u8| value.saturating_add_signed(step as i8).clamp(least, most);
        match setting {
            Setting::Music => settings.music_volume = within(settings.music_volume, 0, LOUDEST),
            Setting::Effects => settings.effects_volume = within(settings.effects_volume, 0, LOUDEST),
            Setting::Scale => settings.scale = within(settings.scale, 1, LARGEST_SCALE),
            Setting::FullScreen => settings.full_screen ^= true,
            Setting::ColourBlind => settings.colour_blind ^= true,
            Setting::ReducedFlashing => settings.reduced_flashing ^= true,
            Setting::Shake => settings.screen_shake ^= true,
            Setting::KeySet => self.key_set = cycled(self.key_set, step, MAX_SEATS),
            Setting::DefaultKeys => settings.keys = Settings::default().keys,
        }
        self.adopt(settings, outbox);
    }

    /// A key that was in use swaps places with the one that it replaces, so that nothing is left doing two things.
    pub(in crate::session) fn rebind(&mut self, action: usize, key: &'static str, outbox: &mut dyn Outbox) {
        if key != "Escape" && RESERVED_KEYS.contains(&key) {
            return self.tell(&format!("{key} is shared by all players; press another key"));
        }
        self.pages.pop();
        if key == "Escape" {
            return;
        }
        let mut settings = Settings::clone(&self.options.settings);
        let clash = settings.binding(key).filter(|&place| place != (self.key_set, action));
        let replaced = settings.keys[self.key_set][action].replace(key);
        if let Some((set, other)) = clash {
            settings.keys[set][other] = replaced;
            let (player, name, now) = (set + 1, KEY_ACTIONS[other].0, replaced.unwrap_or("unset"));
            self.tell(&format!("Clash: {key} was player {player}'s {name}, which is now {now}"));
        }
        self.adopt(settings, outbox);
    }

    fn adopt(&mut self, settings: Settings, outbox: &mut dyn Outbox) {
        if settings != *self.options.settings {
            self.options.settings = Arc::new(settings);
            outbox.request(Request::Settings(Arc::clone(&self.options.settings)));
        }
    }
}
