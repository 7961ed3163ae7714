//! The server's public rooms.

use powderkeg_net::Listing;

use crate::config::Part;
use crate::invitation::Invitation;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::server::{ListedRoom, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, capitalised, colour};

const WATCH_WIDTH: i32 = 48;

#[derive(Debug, Default)]
pub(super) struct RoomList(Pager);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    /// Enters the room with this code.
    Enter(String, Part),
    Turn(Turn),
}

fn title(listing: &Listing) -> String {
    match &listing.leader {
        _ if listing.quick => "Quick play".to_owned(),
        Some(leader) => format!("{}'s room", Font::Plain.fit_name(leader, 70)),
        None => "Open room".to_owned(),
    }
}

impl Screen for RoomList {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "rooms"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("PUBLIC ROOMS", &super::server_status(context));
        let server = context.server.filter(|server| server.error(Query::Rooms).is_none());
        let rooms = server.and_then(|server| server.rooms.as_deref());
        for (ListedRoom { code, listing }, row) in self.0.rows(page, rooms.unwrap_or_default()) {
            let plate = Rect { w: row.w - WATCH_WIDTH - 3, ..row };
            let y = row.y + (row.h - 10) / 2;
            let play = Item::button(title(listing), Choice::Enter(code.clone(), Part::Play)).blank();
            let watch = Item::button("Watch", Choice::Enter(code.clone(), Part::Watch));
            page.place_row([(play, plate), (watch, Rect { x: plate.right() + 3, w: WATCH_WIDTH, ..row })]);
            page.text(title(listing), plate.x + 6, y, Pen::plain(colour::WHITE));
            let place = Font::Small.fit(&format!("{}, {}", capitalised(&listing.mode), listing.arena), 112);
            page.text(place, plate.x + 120, y + 1, Pen::small(colour::CREAM));
            let (state, ink) = if listing.playing { ("playing", colour::CREAM) } else { ("waiting", colour::GREEN) };
            let ink = page.legible(&Choice::Enter(code.clone(), Part::Play), ink);
            let seats = format!("{} of {}, {state}", listing.players.min(99), listing.seats.min(99));
            page.text(seats, plate.right() - 6, y + 1, Pen::small(ink).right());
        }
        let if_empty = "No public room is open. Try Quick play, or make one.";
        let empty_text = super::empty_text(Query::Rooms, rooms.is_some(), if_empty, context);
        self.0.foot(page, rooms.map_or(0, <[_]>::len), &empty_text, Choice::Turn);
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
