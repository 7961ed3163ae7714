//! The first screen: the logo over a game of Classic that waits for its first move, and the way to the other modes.
//!
//! A move starts the game, so no cursor is steered here. Each button has a key and a pad's button of its own instead.

use powderkeg_words::{Phrase, Text, text};

use super::languages::{LanguageButton, Languages};
use super::{friends, runs};
use crate::command::Command;
use crate::device::PadKey;
use crate::lesson::Lesson;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Hotkey, Item, Layout, Pen, Rect, THUMB, WHOLE_PAGE, Widget, colour};

/// It is no wider than the usual arena, so it covers none of the HUD's cards. The painter keeps it off the player.
const CARD: Rect = Rect { y: 58, ..WHOLE_PAGE.centred(238, 156) };
const CARD_FOR_THUMBS: Rect = Rect { y: 50, h: 170, ..CARD };
/// The height of the rows under Play, unless they are for thumbs.
const ROW: i32 = 16;
/// The height of the language's button, which is a tab on the card's top edge.
const TAB: i32 = 13;
/// The room that a hotkey takes on that tab.
const HOTKEY_WIDTH: i32 = 16;
/// What two key hints in a row need besides their words: their caps, and the gaps.
const HINT_MARGINS: i32 = 26;
/// The width of the language's button for thumbs, which is in the card's last row.
const LANGUAGE_FOR_THUMBS: i32 = 54;

/// The key and the pad's button of each choice. Any move starts the game by itself, so Play only names the arrows.
/// Continue and Learn are never offered together, so they share a pad's button.
const HOTKEYS: [(Choice, [Hotkey; 2]); 8] = [
    (Choice::Play, [Hotkey::Key("Arrows"), Hotkey::PadBomb]),
    (Choice::Lobby(LobbyMode::Battle), [Hotkey::Key("Enter"), Hotkey::Pad(PadKey::Start)]),
    (Choice::Lobby(LobbyMode::Campaign), [Hotkey::Key("Key1"), Hotkey::Pad(PadKey::LeftShoulder)]),
    (Choice::Friends, [Hotkey::Key("Key2"), Hotkey::Pad(PadKey::RightShoulder)]),
    (Choice::More, [Hotkey::Key("Tab"), Hotkey::Pad(PadKey::Select)]),
    (Choice::Continue, [Hotkey::Key("C"), Hotkey::PadItem]),
    (Choice::Learn, [Hotkey::Key("Key3"), Hotkey::PadItem]),
    (Choice::Language, [Hotkey::Key("Key4"), Hotkey::Pad(PadKey::StickPress)]),
];

#[derive(Debug)]
pub(crate) struct Welcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Play,
    Learn,
    Lobby(LobbyMode),
    Friends,
    More,
    Continue,
    Language,
}

impl Welcome {
    /// Whether a command is for this screen, and not for the game behind it.
    pub fn takes(command: &Command) -> bool {
        matches!(command, Command::Click(..) | Command::Choose(..))
            || Hotkey::of(command).is_some_and(|(hotkey, _)| Choice::of(hotkey).next().is_some())
    }
}

impl Choice {
    fn of(hotkey: Hotkey) -> impl Iterator<Item = Choice> {
        HOTKEYS.into_iter().filter(move |(_, hotkeys)| hotkeys.contains(&hotkey)).map(|(choice, _)| choice)
    }

    fn is_offered(self, context: &Context<'_>) -> bool {
        match self {
            Choice::Continue => runs::offer(context).is_some(),
            Choice::Learn => {
                let profile = context.data.profiles.chosen();
                !(Lesson::first().is_done_by(&profile) || profile.has_won() || Choice::Continue.is_offered(context))
            }
            _ => true,
        }
    }

    fn button(self, label: impl Into<Text>, page: &Layout<Choice>, context: &Context<'_>) -> Item<Choice> {
        Item::button(label, self).with_hotkeys(self.hotkeys(page, context))
    }

    /// Those of its hotkeys that the player can press.
    fn hotkeys(self, page: &Layout<Choice>, context: &Context<'_>) -> Vec<Hotkey> {
        let is_at_hand = |hotkey: &Hotkey| match *hotkey {
            _ if page.is_for_thumbs() => false,
            Hotkey::Key(key) => context.data.settings.binding(key).is_none(),
            _ => context.has_pad,
        };
        let hotkeys = HOTKEYS.into_iter().filter(|&(choice, _)| choice == self).flat_map(|(_, hotkeys)| hotkeys);
        hotkeys.filter(is_at_hand).collect()
    }
}

impl Screen for Welcome {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "ready"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.over_the_match();
        page.hide_cursor();
        let card = page.or_for_thumbs(CARD, CARD_FOR_THUMBS);
        let top_row = Rect::new(card.x + 6, card.y + 64, card.w - 12, page.or_for_thumbs(26, THUMB));
        page.card(card, colour::BRONZE);
        page.add(Widget::Logo { foot: (card.middle(), card.y + 49) });
        page.text(text!("first-goal"), card.middle(), card.y + 52, Pen::small(colour::CREAM).centred());
        let play = Choice::Play.button(text!("play"), page, context).main();
        if Choice::Learn.is_offered(context) {
            let learn = Choice::Learn.button(text!("first-learn"), page, context);
            page.place_row([play, learn].into_iter().zip(columns(top_row)));
        } else {
            page.row(top_row, vec![play]);
        }
        let mut last_row = other_modes(page, top_row, context);
        last_row.w -= page.or_for_thumbs(0, LANGUAGE_FOR_THUMBS + GAP);
        match runs::offer(context) {
            Some(offer) => {
                let button = Choice::Continue.button(text!("first-continue"), page, context);
                page.row(last_row, vec![button.showing(Font::Plain.fit(&page.say(offer), 160))]);
            }
            None => how_to_move(page, last_row, context),
        }
        language_button(page, last_row, context);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Play => vec![Effect::LeaveFirstScreen],
            Choice::Learn => vec![Effect::StartLesson(Lesson::first(), press.by)],
            Choice::Lobby(mode) => vec![Effect::MainMenu, Effect::OpenLobby(mode, press.by)],
            Choice::Friends => vec![Effect::MainMenu, friends::open(context)],
            Choice::More => vec![Effect::MainMenu],
            Choice::Continue => runs::continue_any(context),
            Choice::Language => vec![Effect::open(Languages)],
        }
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let (hotkey, pad) = Hotkey::of(command)?;
        let by = pad.unwrap_or(context.config.lead_device());
        let choice = Choice::of(hotkey).find(|choice| choice.is_offered(context))?;
        Some(self.press(choice, Press { step: 1, by }, context))
    }
}

/// A row's wide left part and its narrow right one.
fn columns(row: Rect) -> [Rect; 2] {
    let left = Rect { w: 127, ..row };
    [left, Rect { x: left.right() + GAP, w: row.w - left.w - GAP, ..row }]
}

/// Lays out the buttons under Play, and returns the row that is left under them.
fn other_modes(page: &mut Layout<Choice>, top_row: Rect, context: &Context<'_>) -> Rect {
    let gap = page.stride(0);
    let under = |row: Rect| Rect { y: row.bottom() + gap, ..row };
    let [battle, campaign, friends, more] = [
        (text!("mode-battle"), Choice::Lobby(LobbyMode::Battle)),
        (text!("mode-campaign"), Choice::Lobby(LobbyMode::Campaign)),
        (friends::LABEL.into(), Choice::Friends),
        (text!("more"), Choice::More),
    ]
    .map(|(label, choice)| choice.button(label, page, context));
    if page.is_for_thumbs() {
        page.fitted_row(under(top_row), vec![battle, campaign, friends, more]);
        return under(under(top_row));
    }
    let mut row = Rect { h: ROW, ..under(top_row) };
    for pair in [[battle, campaign], [friends, more]] {
        page.place_row(pair.into_iter().zip(columns(row)));
        row = under(row);
    }
    row
}

fn language_button(page: &mut Layout<Choice>, last_row: Rect, context: &Context<'_>) {
    let button = LanguageButton::new(Font::Small, context);
    let hotkeys = Choice::Language.hotkeys(page, context);
    let for_hotkeys = HOTKEY_WIDTH * hotkeys.len() as i32;
    let width = button.width() + for_hotkeys;
    let place = page.or_for_thumbs(
        Rect::new(last_row.right() - width, CARD.y - TAB + 2, width, TAB),
        Rect { x: last_row.right() + GAP, w: LANGUAGE_FOR_THUMBS, ..last_row },
    );
    page.place_row([(LanguageButton::item(Choice::Language, hotkeys), place)]);
    button.draw(page, Rect { w: place.w - for_hotkeys, ..place });
}

fn how_to_move(page: &mut Layout<Choice>, row: Rect, context: &Context<'_>) {
    if page.is_for_thumbs() {
        for (line, text) in (0..).zip([text!("first-thumb-walk"), text!("first-thumb-bomb")]) {
            page.text(text, row.middle(), row.y + 7 + line * 10, Pen::small(colour::WHITE).centred());
        }
    }
    let settings = &context.data.settings;
    let (moves, bomb) = (page.say(settings.move_keys_alone()), settings.bomb_key(0).unwrap_or("Space"));
    let hints = [(&*moves, Phrase("hint-walk")), (bomb, Phrase("hint-bomb-then-run"))];
    let words = [moves.clone(), page.say(settings.label(Some(bomb))), page.say(hints[0].1), page.say(hints[1].1)];
    if words.iter().map(|words| Font::Small.width(words)).sum::<i32>() + HINT_MARGINS <= row.w {
        return page.keys(&hints, row.middle(), row.y + 4);
    }
    for (line, hint) in (0..).zip(hints) {
        page.keys(&[hint], row.middle(), row.y - 1 + 12 * line);
    }
}
