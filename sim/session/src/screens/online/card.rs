//! The card beside the Online screen's buttons: who the player is on the server, and the server's status.

use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::{Text, text};

use crate::screen::Context;
use crate::server::{Query, ServerSession};
use crate::ui::{ActionValue, Font, Layout, Pen, Rect, Widget, colour, person_name, thumb_row};

const CARD: Rect = Rect::new(200, 22, 178, 182);

/// The place of the first button beside the card.
pub(super) fn first_row<A: ActionValue>(page: &Layout<A>) -> Rect {
    page.or_for_thumbs(Rect::new(8, CARD.y, 184, 23), Rect { w: 274, ..thumb_row(0) })
}

pub(super) fn layout<A: ActionValue>(page: &mut Layout<A>, context: &Context<'_>) {
    let Some(server) = context.server else { return };
    let card = page.at_the_right(CARD);
    page.card(card, colour::SLATE);
    let outfit = context.account().map(|account| account.outfit.clone()).unwrap_or_default();
    page.add(Widget::Hero {
        seat: SeatSetup { outfit, ..SeatSetup::numbered(0) },
        foot: (card.middle(), card.y + 58),
        times: 2,
    });
    let (name, ink) = match context.account() {
        Some(account) => (account.name.clone(), colour::GREEN),
        None if server.token.is_some() => (page.say(text!("online-signed-in")), colour::MUTED),
        None => (page.say(person_name(&context.data.profiles.chosen().name)), colour::WHITE),
    };
    page.text(Font::Plain.fit(&name, card.w - 12), card.middle(), card.y + 63, Pen::plain(ink).centred());
    match context.account() {
        Some(account) => {
            let lines = [
                ("coin", text!("online-gold"), account.gold.into()),
                ("star", text!("online-rating"), account.rating.into()),
                (
                    "trophy",
                    text!("online-battles"),
                    text!("online-won", won = account.battles_won, played = account.battles_played),
                ),
            ];
            for (row, (name, label, value)) in (0..).zip(lines) {
                let y = card.y + 82 + row * 14;
                page.add(Widget::Icon { name, at: (card.x + 12, y) });
                page.text(label, card.x + 26, y, Pen::plain(colour::MUTED));
                page.text(value, card.right() - 12, y, Pen::plain(colour::WHITE).right());
            }
        }
        None if server.token.is_some() => {}
        None if server.address.may_be_sent_secrets() => {
            let text = text!("online-guest");
            paragraph(page, text, card.y + 82, colour::CREAM)
        }
        None => paragraph(page, text!("online-guest-plain"), card.y + 82, colour::CREAM),
    }
    let (text, ink) = status(server);
    page.add(Widget::Fill { rect: Rect::new(card.x + 8, card.y + 130, card.w - 16, 1), colour: colour::SLATE });
    paragraph(page, text, card.y + 138, ink);
}

fn status(server: &ServerSession) -> (Text, u32) {
    let error = server.error(Query::Rooms).or(server.error(Query::Account).filter(|_| server.token.is_some()));
    match (error, server.rooms.as_deref()) {
        (Some(error), _) => (error.into(), colour::RED),
        (None, None) => (text!("online-connecting"), colour::MUTED),
        (None, Some([])) => (text!("online-no-rooms"), colour::MUTED),
        (None, Some(rooms)) => {
            let players = rooms.iter().fold(0, |sum: usize, room| sum.saturating_add(room.listing.players));
            (text!("online-crowd", players = players, rooms = rooms.len()), colour::GREEN)
        }
    }
}

fn paragraph<A: ActionValue>(page: &mut Layout<A>, text: Text, y: i32, ink: u32) {
    let lines = Font::Small.wrap_in(4, &page.say(text), CARD.w - 16);
    page.lines(&lines, (page.at_the_right(CARD).middle(), y), 10, Pen::small(ink).centred());
}
