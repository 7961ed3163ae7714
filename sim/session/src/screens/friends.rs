//! "Play with friends": every way to do so that works from here, each with a line that says what it is.

use super::join::Join;
use super::online;
use crate::config::{Part, Platform};
use crate::invitation::Invitation;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, WHOLE_PAGE, colour, thumb_row};

/// The label of the buttons that lead here.
pub(super) const LABEL: &str = "Play with friends";
const NO_SERVER: &str = "This site has no server to meet friends on. You can still:";
const BUTTON_WIDTH: i32 = 120;

/// Opens the rooms of the player's server if they have one, and otherwise this page.
pub(super) fn open(context: &Context<'_>) -> Effect {
    if context.server.is_some() { online::open(context) } else { Effect::open(Friends) }
}

#[derive(Debug)]
pub(super) struct Friends;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Here,
    Host(LobbyMode),
    Join,
    JoinAgain(Invitation),
    Online,
    Back,
}

impl Screen for Friends {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "network"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("PLAY WITH FRIENDS", "");
        let mut row = page.or_for_thumbs(Rect::new(8, 22, WHOLE_PAGE.w - 16, 20), thumb_row(0));
        if !context.is_desktop() && context.server.is_none() {
            if page.is_for_thumbs() {
                page.text(NO_SERVER, row.right(), 4, Pen::small(colour::CREAM).right());
            } else {
                page.text(NO_SERVER, row.x, row.y, Pen::plain(colour::GOLD));
                row.y += 15;
            }
        }
        let stride = page.stride(row.h);
        let mut next_row = || {
            let below = Rect { y: row.y + stride, ..row };
            std::mem::replace(&mut row, below)
        };
        for (label, choice, note) in ways(context) {
            explained(page, next_row(), Item::button(label, choice), note);
        }
        let again =
            |host: &Invitation| Item::button(format!("Join {} again", host.address), Choice::JoinAgain(host.clone()));
        for pair in context.data.memory.recent_hosts().collect::<Vec<_>>().chunks(2) {
            let row = next_row();
            page.place_row((0..).zip(pair).map(|(column, host)| (again(host), row.column(column, 2, GAP))));
        }
        let online = match context.server {
            Some(_) => "Meet friends from anywhere, in a room on your server.",
            None => "Meet friends from anywhere, if one of you has a server. You need its address.",
        };
        explained(page, next_row(), Item::button("Online", Choice::Online), online);
        page.row(Rect { w: BUTTON_WIDTH, ..next_row() }, vec![Item::button("Back", Choice::Back)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Here => Effect::OpenLobby(LobbyMode::Battle, press.by),
            Choice::Host(mode) => return vec![Effect::GoToNextStage(mode), Effect::Host(mode, press.by)],
            Choice::Join => Effect::open(Join::new()),
            Choice::JoinAgain(host) => {
                return vec![Effect::open(Join::dialling(&host)), Effect::Join(host, Part::Play, press.by)];
            }
            Choice::Online => online::open(context),
            Choice::Back => Effect::Back,
        }]
    }
}

/// The label, the choice and the note of each way to play that needs no server.
fn ways(context: &Context<'_>) -> Vec<(&'static str, Choice, &'static str)> {
    let here = |note| ("On this screen", Choice::Here, note);
    let mut ways = match context.config.platform {
        Platform::Desktop => vec![
            here("Share the keys, or bring gamepads. A phone can be a gamepad too."),
            (
                "Host a Battle",
                Choice::Host(LobbyMode::Battle),
                "Start a fight. Friends on your Wi-Fi join from their own computers and phones.",
            ),
            ("Host a Campaign", Choice::Host(LobbyMode::Campaign), "The same, but you are one team against monsters."),
        ],
        Platform::Browser => vec![here("Share the keys, or bring gamepads.")],
        Platform::Phone => vec![("Battle the bots", Choice::Here, "Play right now, against the computer.")],
    };
    ways.push(("Join a game", Choice::Join, "A friend has started a game, and sent you its link or its code."));
    ways
}

/// A button at the left of a row, and a note of one or two lines beside it.
fn explained(page: &mut Layout<Choice>, row: Rect, button: Item<Choice>, note: &str) {
    const LINE: i32 = 9;
    page.row(Rect { w: BUTTON_WIDTH, ..row }, vec![button]);
    let lines = Font::Small.wrap(note, row.w - BUTTON_WIDTH - 8);
    let top = row.y + (row.h - LINE * lines.len() as i32) / 2 + 1;
    for (line, text) in (0..).zip(lines) {
        page.text(text, row.x + BUTTON_WIDTH + 8, top + line * LINE, Pen::small(colour::CREAM));
    }
}
