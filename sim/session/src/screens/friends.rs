//! "Play with friends": every way to do so that works from here, each with a line that says what it is.

use powderkeg_words::{Phrase, text};

use super::join::Join;
use super::online;
use crate::config::{Part, Platform};
use crate::invitation::Invitation;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, WHOLE_PAGE, colour, thumb_row};

/// The label of the buttons that lead here.
pub(super) const LABEL: Phrase = Phrase("menu-friends");
const NO_SERVER: Phrase = Phrase("friends-no-server");
const BUTTON_WIDTH: i32 = 120;

/// Opens the rooms of the player's server if they have one, and otherwise this page.
pub(super) fn open(context: &Context<'_>) -> Effect {
    if context.server.is_some() { online::open(context) } else { Effect::open(Friends) }
}

#[derive(Debug)]
pub(crate) struct Friends;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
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
        page.heading(text!("friends-title"), "");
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
        let again = |host: &Invitation| {
            Item::button(text!("friends-again", address = &host.address), Choice::JoinAgain(host.clone()))
        };
        for pair in context.data.memory.recent_hosts().collect::<Vec<_>>().chunks(2) {
            let row = next_row();
            page.place_row((0..).zip(pair).map(|(column, host)| (again(host), row.column(column, 2, GAP))));
        }
        let online = match context.server {
            Some(_) => Phrase("friends-own-server"),
            None => Phrase("friends-any-server"),
        };
        explained(page, next_row(), Item::button(Phrase("friends-online"), Choice::Online), online);
        page.row(Rect { w: BUTTON_WIDTH, ..next_row() }, vec![Item::button(text!("back"), Choice::Back)]);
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
fn ways(context: &Context<'_>) -> Vec<(Phrase, Choice, Phrase)> {
    let here = |note| (Phrase("friends-here"), Choice::Here, note);
    let mut ways = match context.config.platform {
        Platform::Desktop => vec![
            here(Phrase("friends-here-desktop")),
            (Phrase("friends-battle"), Choice::Host(LobbyMode::Battle), Phrase("friends-battle-note")),
            (Phrase("friends-campaign"), Choice::Host(LobbyMode::Campaign), Phrase("friends-campaign-note")),
        ],
        Platform::Browser => vec![here(Phrase("friends-here-browser"))],
        Platform::Phone => vec![(Phrase("friends-bots"), Choice::Here, Phrase("friends-bots-note"))],
    };
    ways.push((Phrase("friends-join"), Choice::Join, Phrase("friends-join-note")));
    ways
}

/// A button at the left of a row, and a note of one or two lines beside it.
fn explained(page: &mut Layout<Choice>, row: Rect, button: Item<Choice>, note: Phrase) {
    const LINE: i32 = 9;
    page.row(Rect { w: BUTTON_WIDTH, ..row }, vec![button]);
    let lines = Font::Small.wrap(&page.say(note), row.w - BUTTON_WIDTH - 8);
    let top = row.y + (row.h - LINE * lines.len() as i32) / 2 + 1;
    page.lines(&lines, (row.x + BUTTON_WIDTH + 8, top), LINE, Pen::small(colour::CREAM));
}
