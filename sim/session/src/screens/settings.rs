//! The settings.

use super::controls::ControlsScreen;
use crate::screen::{Context, Effect, Press, Screen};
use crate::settings::{FASTEST, LARGEST_SCALE, LOUDEST, SLOWEST, Settings};
use crate::ui::{Item, Layout};

/// What one press adds to the game speed, in percent.
const SPEED_STEP: i8 = 10;

#[derive(Debug)]
pub(super) struct SettingsScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Music,
    Effects,
    Scale,
    FullScreen,
    ColourBlind,
    ReducedFlashing,
    Shake,
    Speed,
    Controls,
    Back,
}

impl Screen for SettingsScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "settings"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let settings = &context.data.settings;
        let switch =
            |label: &str, on: bool, choice: Choice| Item::setting(label, if on { "On" } else { "Off" }, choice);
        let mut items = vec![
            Item::setting("Music", settings.music_volume, Choice::Music),
            Item::setting("Sound effects", settings.effects_volume, Choice::Effects),
        ];
        if context.is_desktop() {
            items.push(Item::setting("Window scale", format!("{}×", settings.scale), Choice::Scale));
            items.push(switch("Full screen", settings.full_screen, Choice::FullScreen));
        }
        items.extend([
            switch("Colour-blind help", settings.colour_blind, Choice::ColourBlind),
            switch("Less flashing", settings.reduced_flashing, Choice::ReducedFlashing),
            switch("Screen shake", settings.screen_shake, Choice::Shake),
            Item::setting("Game speed", format!("{}%", settings.game_speed), Choice::Speed),
        ]);
        items.extend((!page.is_for_thumbs()).then(|| Item::button("Controls", Choice::Controls)));
        items.push(Item::button("Back", Choice::Back));
        page.list("SETTINGS", page.or_for_thumbs("Left and right change a value", ""), items);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let mut settings = Box::new(Settings::clone(&context.data.settings));
        let within = |value: u8, least: u8, most: u8| value.saturating_add_signed(press.step as i8).clamp(least, most);
        match choice {
            Choice::Music => settings.music_volume = within(settings.music_volume, 0, LOUDEST),
            Choice::Effects => settings.effects_volume = within(settings.effects_volume, 0, LOUDEST),
            Choice::Scale => settings.scale = within(settings.scale, 1, LARGEST_SCALE),
            Choice::FullScreen => settings.full_screen ^= true,
            Choice::ColourBlind => settings.colour_blind ^= true,
            Choice::ReducedFlashing => settings.reduced_flashing ^= true,
            Choice::Shake => settings.screen_shake ^= true,
            Choice::Speed => {
                let speed = settings.game_speed.saturating_add_signed(SPEED_STEP * press.step.signum() as i8);
                settings.game_speed = speed.clamp(SLOWEST, FASTEST);
            }
            Choice::Controls => return vec![Effect::open(ControlsScreen::default())],
            Choice::Back => return vec![Effect::Back],
        }
        vec![Effect::ChangeSettings(settings)]
    }
}
