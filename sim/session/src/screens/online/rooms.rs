//! The server's public rooms.

use powderkeg_net::Listing;

use crate::invitation::Invitation;
use crate::options::Part;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::server::{ListedRoom, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, capitalised, colour};

const WATCH_WIDTH: i32 = 48;

#[derive(Debug, Default)]
pub(super) struct RoomList(Pager);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    /// By its code.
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
        page.heading("PUBLIC ROOMS", &super::hint(context));
        let rooms = context
            .visit
            .filter(|visit| visit.trouble(Query::Rooms).is_none())
            .and_then(|visit| visit.rooms.as_deref());
        for (ListedRoom { code, listing }, row) in self.0.rows(page, rooms.unwrap_or_default()) {
            let (plate, y) = (Rect { w: row.w - WATCH_WIDTH - 3, ..row }, row.y + (row.h - 10) / 2);
            page.place_row([
                (Item::button(title(listing), Choice::Enter(code.clone(), Part::Play)).blank(), plate),
                (
                    Item::button("Watch", Choice::Enter(code.clone(), Part::Watch)),
                    Rect { x: plate.right() + 3, w: WATCH_WIDTH, ..row },
                ),
            ]);
            page.text(title(listing), plate.x + 6, y, Pen::plain(colour::WHITE));
            let place = Font::Small.fit(&format!("{}, {}", capitalised(&listing.mode), listing.arena), 112);
            page.text(place, plate.x + 120, y + 1, Pen::small(colour::CREAM));
            let (state, tone) = if listing.playing { ("playing", colour::CREAM) } else { ("waiting", colour::GREEN) };
            let tone = page.legible(&Choice::Enter(code.clone(), Part::Play), tone);
            let seats = format!("{} of {}, {state}", listing.players.min(99), listing.seats.min(99));
            page.text(seats, plate.right() - 6, y + 1, Pen::small(tone).right());
        }
        let when_empty = super::when_empty(
            Query::Rooms,
            rooms.is_some(),
            "No public room is open. Try Quick play, or make one.",
            context,
        );
        self.0.foot(page, rooms.map_or(0, <[_]>::len), when_empty, Choice::Turn);
    }

    fn act(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match (choice, context.visit) {
            (Choice::Enter(code, part), Some(visit)) => {
                super::enter(Invitation::to_room(&visit.server, code), part, press.by)
            }
            (Choice::Enter(..), None) => Vec::new(),
            (Choice::Turn(turn), _) => self.0.act(turn, press),
        }
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Rooms]
    }
}
