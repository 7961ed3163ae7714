//! The settings.

use powderkeg_words::{Text, text};

use super::controls::ControlsScreen;
use super::languages::{LanguageButton, Languages};
use crate::screen::{Context, Effect, Press, Screen};
use crate::settings::{FASTEST, LARGEST_SCALE, LOUDEST, SLOWEST, Settings};
use crate::ui::{Font, GAP, Item, Layout, Rect, on_or_off};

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
    LargeText,
    Shake,
    Buzzing,
    Speed,
    Controls,
    Language,
    Back,
}

impl Screen for SettingsScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "settings"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let settings = &context.data.settings;
        let switch = |label: Text, is_on: bool, choice: Choice| Item::setting(label, on_or_off(is_on), choice);
        let mut items = vec![
            Item::setting(text!("settings-music"), settings.music_volume, Choice::Music),
            Item::setting(text!("settings-effects"), settings.effects_volume, Choice::Effects),
        ];
        if context.is_desktop() {
            let times = text!("settings-times", times = settings.scale);
            items.push(Item::setting(text!("settings-scale"), times, Choice::Scale));
            items.push(switch(text!("full-screen"), settings.full_screen, Choice::FullScreen));
        }
        items.extend([
            switch(text!("settings-large-text"), settings.large_text, Choice::LargeText),
            switch(text!("settings-colour-blind"), settings.colour_blind, Choice::ColourBlind),
            switch(text!("settings-flashing"), settings.reduced_flashing, Choice::ReducedFlashing),
            switch(text!("settings-shake"), settings.screen_shake, Choice::Shake),
        ]);
        if context.config.can_buzz {
            items.push(switch(text!("settings-buzzing"), settings.buzzing, Choice::Buzzing));
        }
        let percent = text!("settings-percent", percent = settings.game_speed);
        items.push(Item::setting(text!("settings-speed"), percent, Choice::Speed));

        page.heading(text!("settings-title"), page.or_for_thumbs(text!("settings-hint"), Text::default()));
        let mut row = page.first_of_list(items.len() + 2);
        let stride = page.stride(row.h);
        while !items.is_empty() {
            page.row(row, items.drain(..items.len().min(page.or_for_thumbs(1, 2))).collect());
            row.y += stride;
        }
        other_screens(page, row, context);
        page.row(Rect { y: row.y + stride, ..row }, vec![Item::button(text!("back"), Choice::Back)]);
        page.menu_keys();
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
            Choice::LargeText => settings.large_text ^= true,
            Choice::Buzzing => settings.buzzing ^= true,
            Choice::Shake => settings.screen_shake ^= true,
            Choice::Speed => {
                let speed = settings.game_speed.saturating_add_signed(SPEED_STEP * press.step.signum() as i8);
                settings.game_speed = speed.clamp(SLOWEST, FASTEST);
            }
            Choice::Controls => return vec![Effect::open(ControlsScreen::default())],
            Choice::Language => return vec![Effect::open(Languages)],
            Choice::Back => return vec![Effect::Back],
        }
        vec![Effect::ChangeSettings(settings)]
    }
}

/// The row with the buttons that lead to the keys and to the languages. A touch screen has no keys.
fn other_screens(page: &mut Layout<Choice>, row: Rect, context: &Context<'_>) {
    let place = page.or_for_thumbs(row.column(1, 2, GAP), row);
    let controls = (Item::button(text!("settings-controls"), Choice::Controls), row.column(0, 2, GAP));
    let controls = page.or_for_thumbs(Some(controls), None);
    page.place_row(controls.into_iter().chain([(LanguageButton::item(Choice::Language, Vec::new()), place)]));
    LanguageButton::new(Font::Plain, context).draw(page, place);
}
