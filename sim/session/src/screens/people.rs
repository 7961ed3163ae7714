//! Who else is in a room. Anyone can mute anyone, and whoever leads can remove people and shut the room.

use powderkeg_net::PersonId;
use powderkeg_words::text;

use super::pager::{Pager, Turn};
use crate::activity::RoomAction;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, colour, person_name};

const LEAST_BUTTON_WIDTH: i32 = 64;

#[derive(Debug, Default)]
pub(super) struct PeopleScreen(Pager);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Mute(PersonId),
    Remove(PersonId),
    Shut,
    Turn(Turn),
}

impl Screen for PeopleScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "people"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let people = context.activity.people();
        page.heading(text!("people-title"), if people.is_shut { text!("notice-shut") } else { text!("people-hint") });
        let labels = [text!("people-remove"), text!("people-mute"), text!("people-unmute")];
        let button_width =
            labels.map(|label| Font::Plain.width(&page.say(label)) + 8).into_iter().fold(LEAST_BUTTON_WIDTH, i32::max);
        let watching = page.say(text!("guest-watching"));
        let beside_name = (Font::Small.width(&watching) + 18).max(64);
        for (other, row) in self.0.rows(page, &people.others) {
            let mut buttons = Vec::from_iter(
                other.can_be_removed.then(|| Item::button(text!("people-remove"), Choice::Remove(other.id))),
            );
            buttons.push(Item::button(
                if other.is_muted { text!("people-unmute") } else { text!("people-mute") },
                Choice::Mute(other.id),
            ));
            let width = buttons.len() as i32 * (button_width + GAP) - GAP;
            let (card, y) = (Rect { w: row.w - width - GAP, ..row }, row.y + (row.h - 10) / 2);
            let tone = if other.is_signed_in { colour::GREEN } else { colour::WHITE };
            page.card(card, colour::SLATE);
            page.text(
                Font::Plain.fit(&page.say(person_name(&other.name)), card.w - beside_name),
                card.x + 6,
                y,
                Pen::plain(tone),
            );
            if other.is_watching {
                page.text(&watching, card.right() - 6, y + 1, Pen::small(colour::MUTED).right());
            }
            page.row(Rect { x: row.right() - width, w: width, ..row }, buttons);
        }
        let shut = Item::button(if people.is_shut { text!("people-open") } else { text!("people-shut") }, Choice::Shut);
        let more = people.leads.then_some(shut).into_iter().collect();
        self.0.foot_with(page, (people.others.len(), text!("people-none")), more, Choice::Turn);
        page.focus_first(Choice::Turn(Turn::Back));
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let people = context.activity.people();
        vec![Effect::InRoom(match choice {
            Choice::Mute(id) => RoomAction::Mute(id, !people.others.iter().any(|it| it.id == id && it.is_muted)),
            Choice::Remove(id) => RoomAction::Remove(id),
            Choice::Shut => RoomAction::Shut(!people.is_shut),
            Choice::Turn(turn) => return self.0.press(turn, press),
        })]
    }
}
