//! The first screen: the logo over a game of Classic that waits for its first move, and the way to the other modes.
//!
//! A move starts the game, so no cursor is steered here. Each button has a key and a pad's button of its own instead.

use powderkeg_words::Phrase;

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

/// The key and the pad's button of each choice. Any move starts the game by itself, so Play only names the arrows.
/// Continue and Learn are never offered together, so they share a pad's button.
const HOTKEYS: [(Choice, [Hotkey; 2]); 7] = [
    (Choice::Play, [Hotkey::Key("Arrows"), Hotkey::PadBomb]),
    (Choice::Lobby(LobbyMode::Battle), [Hotkey::Key("Enter"), Hotkey::Pad(PadKey::Start)]),
    (Choice::Lobby(LobbyMode::Campaign), [Hotkey::Key("Key1"), Hotkey::Pad(PadKey::LeftShoulder)]),
    (Choice::Friends, [Hotkey::Key("Key2"), Hotkey::Pad(PadKey::RightShoulder)]),
    (Choice::More, [Hotkey::Key("Tab"), Hotkey::Pad(PadKey::Select)]),
    (Choice::Continue, [Hotkey::Key("C"), Hotkey::PadItem]),
    (Choice::Learn, [Hotkey::Key("Key3"), Hotkey::PadItem]),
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

    /// Its button, which shows those of its hotkeys that the player can press.
    fn button(self, label: &str, page: &Layout<Choice>, context: &Context<'_>) -> Item<Choice> {
        let is_at_hand = |hotkey: &Hotkey| match *hotkey {
            _ if page.is_for_thumbs() => false,
            Hotkey::Key(key) => context.data.settings.binding(key).is_none(),
            _ => context.has_pad,
        };
        let hotkeys = HOTKEYS.into_iter().filter(|&(choice, _)| choice == self).flat_map(|(_, hotkeys)| hotkeys);
        Item::button(label, self).with_hotkeys(hotkeys.filter(is_at_hand).collect())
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
        let goal = "Blast every monster, then find the way out";
        page.text(goal, card.middle(), card.y + 52, Pen::small(colour::CREAM).centred());
        let play = Choice::Play.button("Play", page, context).main();
        if Choice::Learn.is_offered(context) {
            let learn = Choice::Learn.button("Learn how", page, context);
            page.place_row([play, learn].into_iter().zip(columns(top_row)));
        } else {
            page.row(top_row, vec![play]);
        }
        let last_row = other_modes(page, top_row, context);
        match runs::offer(context) {
            Some(offer) => {
                let button = Choice::Continue.button("Continue", page, context);
                page.row(last_row, vec![button.showing(Font::Plain.fit(&offer, 160))]);
            }
            None => how_to_move(page, last_row, context),
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Play => vec![Effect::LeaveFirstScreen],
            Choice::Learn => vec![Effect::StartLesson(Lesson::first(), press.by)],
            Choice::Lobby(mode) => vec![Effect::MainMenu, Effect::OpenLobby(mode, press.by)],
            Choice::Friends => vec![Effect::MainMenu, friends::open(context)],
            Choice::More => vec![Effect::MainMenu],
            Choice::Continue => runs::continue_any(context),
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
        ("Battle", Choice::Lobby(LobbyMode::Battle)),
        ("Campaign", Choice::Lobby(LobbyMode::Campaign)),
        (friends::LABEL, Choice::Friends),
        ("More", Choice::More),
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

fn how_to_move(page: &mut Layout<Choice>, row: Rect, context: &Context<'_>) {
    if page.is_for_thumbs() {
        for (line, text) in (0..).zip(["Slide your left thumb to walk.", "Tap BOMB, then run away from it!"]) {
            page.text(text, row.middle(), row.y + 7 + line * 10, Pen::small(colour::WHITE).centred());
        }
    }
    let settings = &context.data.settings;
    let (moves, bomb) = (page.say(settings.move_keys_alone()), settings.bomb_key(0).unwrap_or("Space"));
    page.keys(&[(&moves, Phrase("hint-walk")), (bomb, Phrase("hint-bomb-then-run"))], row.middle(), row.y + 4);
}
