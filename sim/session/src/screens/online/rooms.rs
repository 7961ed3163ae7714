//! The server's public rooms.

use powderkeg_net::Listing;
use powderkeg_words::{Text, text};

use crate::config::Part;
use crate::invitation::Invitation;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::server::{ListedRoom, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour, person_name};

const LEAST_WATCH_WIDTH: i32 = 48;
/// Where the mode and the arena begin in a row.
const PLACE_X: i32 = 120;

#[derive(Debug, Default)]
pub(super) struct RoomList(Pager);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    /// Enters the room with this code.
    Enter(String, Part),
    Turn(Turn),
}

fn title(page: &Layout<Choice>, listing: &Listing) -> Text {
    match &listing.leader {
        _ if listing.quick => text!("online-quick"),
        Some(leader) => text!("rooms-of", name = Font::Plain.fit_name(&page.say(person_name(leader)), 70)),
        None => text!("rooms-open"),
    }
}

fn mode(listing: &Listing) -> Text {
    if listing.mode == "campaign" { text!("mode-campaign") } else { text!("mode-battle") }
}

impl Screen for RoomList {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "rooms"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("rooms-title"), super::server_status(context));
        let server = context.server.filter(|server| server.error(Query::Rooms).is_none());
        let rooms = server.and_then(|server| server.rooms.as_deref());
        let watch_width = (Font::Plain.width(&page.say(text!("watch"))) + 8).max(LEAST_WATCH_WIDTH);
        for (ListedRoom { code, listing }, row) in self.0.rows(page, rooms.unwrap_or_default()) {
            let plate = Rect { w: row.w - watch_width - 3, ..row };
            let y = row.y + (row.h - 10) / 2;
            let play = Item::button(title(page, listing), Choice::Enter(code.clone(), Part::Play)).blank();
            let watch = Item::button(text!("watch"), Choice::Enter(code.clone(), Part::Watch));
            page.place_row([(play, plate), (watch, Rect { x: plate.right() + 3, w: watch_width, ..row })]);
            page.text(
                Font::Plain.fit(&page.say(title(page, listing)), PLACE_X - 6),
                plate.x + 6,
                y,
                Pen::plain(colour::WHITE),
            );
            let (players, seats) = (listing.players.min(99), listing.seats.min(99));
            let (state, ink) = match listing.playing {
                true => (text!("rooms-playing", players = players, seats = seats), colour::CREAM),
                false => (text!("rooms-waiting", players = players, seats = seats), colour::GREEN),
            };
            let state = page.say(state);
            let place = page.say(Text::series([mode(listing), super::arena_name(&listing.arena)]));
            let room = plate.w - PLACE_X - Font::Small.width(&state) - 10;
            page.text(Font::Small.fit(&place, room.min(112)), plate.x + PLACE_X, y + 1, Pen::small(colour::CREAM));
            let ink = page.legible(&Choice::Enter(code.clone(), Part::Play), ink);
            page.text(state, plate.right() - 6, y + 1, Pen::small(ink).right());
        }
        let if_empty = text!("rooms-none");
        let empty_text = super::empty_text(Query::Rooms, rooms.is_some(), if_empty, context);
        self.0.foot(page, rooms.map_or(0, <[_]>::len), empty_text, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match (choice, context.server) {
            (Choice::Enter(code, part), Some(server)) => {
                super::enter_room(Invitation::to_room(&server.address, code), part, press.by)
            }
            (Choice::Enter(..), None) => Vec::new(),
            (Choice::Turn(turn), _) => self.0.press(turn, press),
        }
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Rooms]
    }
}
