//! The first screen: the logo over a game of Classic that waits for its first move, and the way to everything else.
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

/// It is no wider than the usual arena, and the painter keeps it off the player.
const CARD: Rect = Rect { y: 58, ..WHOLE_PAGE.centred(238, 148) };
const CARD_FOR_THUMBS: Rect = Rect { y: 54, h: 162, ..CARD };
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
const HOTKEYS: [(Choice, [Hotkey; 2]); 7] = [
    (Choice::Play, [Hotkey::Key("Arrows"), Hotkey::PadBomb]),
    (Choice::Lobby(LobbyMode::Battle), [Hotkey::Key("Enter"), Hotkey::Pad(PadKey::Start)]),
    (Choice::Friends, [Hotkey::Key("Key2"), Hotkey::Pad(PadKey::RightShoulder)]),
    (Choice::More, [Hotkey::Key("Tab"), Hotkey::Pad(PadKey::Select)]),
    (Choice::Continue, [Hotkey::Key("C"), Hotkey::PadItem]),
    (Choice::Learn, [Hotkey::Key("Key1"), Hotkey::PadItem]),
    (Choice::Language, [Hotkey::Key("Key3"), Hotkey::Pad(PadKey::StickPress)]),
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
        page.card(card, colour::BRONZE);
        page.add(Widget::Logo { foot: (card.middle(), card.y + 49) });
        let top_row = Rect::new(card.x + 6, card.y + 56, card.w - 12, page.or_for_thumbs(26, THUMB));
        let mut last_row = buttons(page, top_row, context);
        page.shortcut(text!("mode-campaign"), Choice::Lobby(LobbyMode::Campaign));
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

/// Lays out Play and the buttons round it, and returns the row that is left under them.
fn buttons(page: &mut Layout<Choice>, top_row: Rect, context: &Context<'_>) -> Rect {
    let gap = page.stride(0);
    let under = |row: Rect| Rect { y: row.bottom() + gap, ..row };
    let [play, learn, battle, friends, more] = [
        (text!("play"), Choice::Play),
        (text!("first-learn"), Choice::Learn),
        (text!("mode-battle"), Choice::Lobby(LobbyMode::Battle)),
        (friends::LABEL.into(), Choice::Friends),
        (text!("more"), Choice::More),
    ]
    .map(|(label, choice)| choice.button(label, page, context));
    let learn = Choice::Learn.is_offered(context).then_some(learn);
    if page.is_for_thumbs() {
        pair(page, top_row, play.main(), learn);
        page.fitted_row(under(top_row), vec![battle, friends, more]);
        return under(under(top_row));
    }
    let row = Rect { h: ROW, ..under(top_row) };
    pair(page, top_row, play.main(), None);
    pair(page, row, battle, learn);
    pair(page, under(row), friends, Some(more));
    under(under(row))
}

/// A wide button with a narrow one at its right. Alone, it has the whole row.
fn pair(page: &mut Layout<Choice>, row: Rect, wide: Item<Choice>, narrow: Option<Item<Choice>>) {
    let left = if narrow.is_some() { Rect { w: 127, ..row } } else { row };
    let right = Rect { x: left.right() + GAP, w: row.w - left.w - GAP, ..row };
    page.place_row([(wide, left)].into_iter().chain(narrow.map(|narrow| (narrow, right))));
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
