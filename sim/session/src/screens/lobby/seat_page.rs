//! One seat of a lobby on a page of its own, since a row of the list is too small for thumbs.

use powderkeg_net::PersonId;
use powderkeg_net::lobby::{SeatField, SeatId};
use powderkeg_sim::names;
use powderkeg_words::{Phrase, Text, text};

use super::choice::SeatChoice;
use super::class_sheet::class_sheet;
use super::seats;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, Widget, colour};

#[derive(Debug)]
pub(super) struct SeatPage(pub LobbyMode, pub SeatId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Seat(SeatChoice),
    Done,
}

impl Screen for SeatPage {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "seat"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let (lobby, done) = (context.lobby(self.0), Item::button(Phrase("done"), Choice::Done));
        let mut members = lobby.state.roster.members.iter().enumerate();
        let Some((index, member)) = members.find(|(_, member)| member.id == self.1) else {
            return page.list(text!("seat-gone"), "", vec![done]);
        };
        page.heading(text!("seat-title", number = index + 1), "");
        page.focus_first(Choice::Done);
        let (seat, name) = (&member.seat, seats::shown_name(member, index));
        let field = |label: Phrase, value: Text, field: SeatField| {
            vec![Item::setting(label, value, Choice::Seat(SeatChoice::Field(field)))]
        };
        let mut rows: Vec<Vec<Item<Choice>>> = Vec::new();
        rows.extend(seat.bot.map(|skill| field(Phrase("seat-skill"), skill.name(), SeatField::Skill)));
        if member.person() == Some(lobby.me) && !lobby.state.signed_in.contains(&lobby.me) {
            let label = if lobby.me == PersonId::HOST { Phrase("seat-profile") } else { Phrase("seat-name") };
            rows.push(vec![Item::button(label, Choice::Seat(SeatChoice::Profile)).showing(&name)]);
        }
        rows.push(field(Phrase("seat-class"), names::class(&seat.class), SeatField::Class));
        rows.push(field(Phrase("seat-colour"), names::colour(seat.colour), SeatField::Colour));
        rows.extend(
            (self.0 == LobbyMode::Battle).then(|| field(Phrase("seat-team"), seats::team_name(seat), SeatField::Team)),
        );
        rows.push(field(Phrase("seat-hearts"), seats::hearts_name(&lobby, seat), SeatField::Assist));
        let remove =
            (lobby.me == PersonId::HOST || seat.name.is_none() || lobby.leads() && member.person() != Some(lobby.me))
                .then(|| Item::button(Phrase("seat-remove"), Choice::Seat(SeatChoice::Remove)));
        rows.push(remove.into_iter().chain([done]).collect());
        page.rows(seats::list_row_for_thumbs(0), rows);
        page.add(Widget::Hero { seat: seat.clone(), foot: (360, 112), times: 3 });
        class_sheet(page, seat, Rect::new(300, 126, 124, 46));
        let lines = Font::Small.wrap(&page.say(text!("hearts-help-titled", help = text!("hearts-help"))), 120);
        page.lines(&lines, (304, 178), 9, Pen::small(colour::MUTED));
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let Choice::Seat(choice) = choice else { return vec![Effect::Back] };
        let back = (choice == SeatChoice::Remove).then_some(Effect::Back);
        back.into_iter().chain(choice.effect(self.0, self.1, press.step, context)).collect()
    }
}
