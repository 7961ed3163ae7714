//! The screen that shows and rebinds each player's keys.

use powderkeg_net::cycled;
use powderkeg_sim::MAX_SEATS;
use powderkeg_words::{Phrase, text};

use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::keyboard::Keyboard;
use crate::screen::{Context, Effect, Press, Screen};
use crate::settings::{KEY_ACTIONS, RESERVED_KEYS, Settings};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

/// What each of [`KEY_ACTIONS`] is called: as a label, and within a sentence.
const ACTIONS: [(Phrase, Phrase); KEY_ACTIONS.len()] = [
    (Phrase("action-up"), Phrase("action-small-up")),
    (Phrase("action-left"), Phrase("action-small-left")),
    (Phrase("action-down"), Phrase("action-small-down")),
    (Phrase("action-right"), Phrase("action-small-right")),
    (Phrase("action-bomb"), Phrase("action-small-bomb")),
    (Phrase("action-item"), Phrase("action-small-item")),
];

#[derive(Debug, Default)]
pub(super) struct ControlsScreen {
    /// The index of the key set that is shown.
    set: usize,
    /// The action that waits for its new key.
    rebinding: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Player,
    /// Holds an index into [`KEY_ACTIONS`].
    Rebind(usize),
    Defaults,
    Back,
}

impl ControlsScreen {
    /// A key that was in use swaps places with the one that it replaces, so that nothing is left doing two things.
    fn rebind(&mut self, action: usize, key: &'static str, settings: &Settings) -> Vec<Effect> {
        let label = settings.label(Some(key));
        if RESERVED_KEYS.contains(&key) {
            return vec![Effect::Notify(text!("controls-shared", key = label))];
        }
        self.rebinding = None;
        let mut settings = Box::new(settings.clone());
        let clash = settings.binding(key).filter(|&place| place != (self.set, action));
        let replaced = settings.keys[self.set][action].replace(key);
        let notice = clash.map(|(set, other)| {
            settings.keys[set][other] = replaced;
            let (player, name, now) = (set + 1, ACTIONS[other].1, settings.label(replaced));
            Effect::Notify(text!("controls-clash", key = label, player = player, action = name, now = now))
        });
        notice.into_iter().chain([Effect::ChangeSettings(settings)]).collect()
    }
}

impl Screen for ControlsScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.rebinding.is_some() { "rebinding" } else { "controls" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("controls-title"), text!("controls-hint"));
        let mut rows = vec![vec![Item::setting(text!("controls-player"), self.set + 1, Choice::Player)]];
        for (index, (&key, (action, _))) in context.data.settings.keys[self.set].iter().zip(ACTIONS).enumerate() {
            rows.push(vec![Item::button(action, Choice::Rebind(index)).showing(context.data.settings.label(key))]);
        }
        rows.push(vec![
            Item::button(text!("controls-defaults"), Choice::Defaults),
            Item::button(text!("back"), Choice::Back),
        ]);
        page.rows(Rect::new(8, 26, 176, 18), rows);
        page.menu_keys();
        for (title, text, y) in [
            (Phrase("controls-pads"), Phrase("controls-pads-help"), 25),
            (Phrase("controls-pointer"), Phrase("controls-pointer-help"), 111),
        ] {
            let card = Rect::new(194, y, 182, 82);
            page.card(card, colour::SLATE);
            page.text(title, card.x + 7, card.y + 6, Pen::plain(colour::GOLD));
            let lines = Font::Small.wrap(&page.say(text), card.w - 14);
            page.lines(&lines, (card.x + 7, card.y + 21), 11, Pen::small(colour::CREAM));
        }
        if let Some(action) = self.rebinding {
            let title = page.say(text!("controls-ask", action = ACTIONS[action].0));
            let body = page.dialog(&title, (Font::Title.width(&title) + 16).max(240), 14);
            page.keys(&[("Esc", Phrase("hint-cancel"))], body.middle(), body.y);
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Player => self.set = cycled(self.set, press.step, MAX_SEATS),
            Choice::Rebind(action) => self.rebinding = Some(action),
            Choice::Defaults => {
                let settings = Settings { keys: Settings::default().keys, ..Settings::clone(&context.data.settings) };
                return vec![Effect::ChangeSettings(Box::new(settings))];
            }
            Choice::Back => return vec![Effect::Back],
        }
        Vec::new()
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let action = self.rebinding?;
        match *command {
            Command::Key("Escape", _) | Command::Escape | Command::Back => self.rebinding = None,
            Command::Player(Device::Pad(_), Gesture::Item) => self.rebinding = None,
            Command::Key(key, _) => return Some(self.rebind(action, key, &context.data.settings)),
            _ => {}
        }
        Some(Vec::new())
    }

    fn keyboard(&self) -> Keyboard {
        if self.rebinding.is_some() { Keyboard::Raw } else { Keyboard::Bound }
    }
}
