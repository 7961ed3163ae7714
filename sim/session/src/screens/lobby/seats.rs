//! A lobby's list of seats, and the sheet of the class that is being looked at.

use powderkeg_net::lobby::{LobbyView, Member, SeatField};
use powderkeg_net::{Owner, PersonId};
use powderkeg_sim::setup::COLOURS;
use powderkeg_sim::tuning::Tuning;

use super::choice::{Choice, SeatChoice};
use crate::device::Device;
use crate::ui::{Font, Item, Layout, Pen, Rect, Widget, capitalised, colour, seat_name};

/// The column that a lobby's controls stand in.
pub(super) const LIST: Rect = Rect::new(6, 20, 244, 0);
const ROW: i32 = 15;
const GAP: i32 = 3;
/// Where the names begin, after the number and the portrait.
const NAMES_X: i32 = LIST.x + 27;

/// One control of a seat's row.
struct Cell {
    choice: SeatChoice,
    label: &'static str,
    text: String,
    width: i32,
}

pub(super) fn list(page: &mut Layout<Choice>, lobby: &LobbyView, with_teams: bool) {
    let device_of = |member: &Member| Owner::slot_of(member.owner, lobby.me).map(Device::in_slot);
    let members = &lobby.state.roster.members;
    for (index, member) in members.iter().enumerate() {
        row(page, index, member, device_of(member), cells(lobby, member, with_teams));
    }
    // The first person at this machine has the main cursor, which they share with every device that has not joined.
    for (device, member) in members.iter().filter_map(|member| Some((device_of(member)?, member))).skip(1) {
        page.give_cursor(device, member.seat.colour, Choice::Seat(member.id, SeatChoice::Field(SeatField::Class)));
    }
}

fn cells(lobby: &LobbyView, member: &Member, with_teams: bool) -> Vec<Cell> {
    let seat = &member.seat;
    let field = |field: SeatField, label: &'static str, text: &str, width: i32| Cell {
        choice: SeatChoice::Field(field),
        label,
        text: capitalised(text),
        width,
    };
    let team = if seat.team == 0 { "Solo".to_owned() } else { format!("Team {}", seat.team) };
    let mut cells = vec![
        field(SeatField::Class, "Class", &seat.class, 38),
        field(SeatField::Colour, "Colour", COLOURS[usize::from(seat.colour)], 38),
    ];
    cells.extend(with_teams.then(|| field(SeatField::Team, "Team", &team, 38)));
    cells.push(Cell { choice: SeatChoice::Remove, label: "Remove", text: "×".to_owned(), width: 12 });
    let first = match seat.bot {
        Some(skill) => field(SeatField::Skill, "Skill", skill.slug(), 34),
        None => {
            let width = LIST.right() - NAMES_X - cells.iter().map(|cell| cell.width + GAP).sum::<i32>();
            Cell { choice: SeatChoice::Profile, label: "Profile", text: who(lobby, member, width - GAP), width }
        }
    };
    cells.insert(0, first);
    cells
}

/// A person's name and, for a guest in a room, how their line is and whether they are ready.
fn who(lobby: &LobbyView, member: &Member, room: i32) -> String {
    let name = member.seat.name.as_deref().unwrap_or(if member.is_vacant() { "Waiting..." } else { "Guest" });
    let status = match member.person().filter(|&person| person != PersonId::HOST) {
        None => String::new(),
        Some(person) => match lobby.state.ping_ms(person) {
            None => " away".to_owned(),
            Some(ping) => format!(" {ping}ms{}", if lobby.state.roster.ready.contains(&person) { " OK" } else { "" }),
        },
    };
    Font::Small.fit_name(name, room - Font::Small.width(&status) - i32::from(!status.is_empty())) + &status
}

fn row(page: &mut Layout<Choice>, index: usize, member: &Member, device: Option<Device>, cells: Vec<Cell>) {
    let (y, seat) = (LIST.y + index as i32 * ROW, &member.seat);
    page.add(Widget::Portrait { index, seat: seat.clone(), at: (LIST.x, y) });
    let left = LIST.right() + GAP - cells.iter().map(|cell| cell.width + GAP).sum::<i32>();
    let places = cells.iter().scan(left, |x, cell| {
        Some((cell, Rect::new(std::mem::replace(x, *x + cell.width + GAP), y, cell.width, ROW - GAP)))
    });
    page.place_row(places.clone().map(|(cell, rect)| {
        let action = Choice::Seat(member.id, cell.choice);
        let item = match cell.choice {
            SeatChoice::Remove => Item::button(cell.label, action).showing(&cell.text),
            _ => Item::setting(cell.label, &cell.text, action),
        };
        (item.blank().owned_by(device), rect)
    }));
    for (cell, rect) in places {
        let (text, at) = (Font::Small.fit(&cell.text, rect.w - GAP), (rect.middle(), rect.y + 2));
        page.add(match cell.choice {
            SeatChoice::Field(SeatField::Colour) => Widget::LiveryText { text, at, colour: seat.colour },
            _ => Widget::Text { text, at, pen: Pen::small(colour::WHITE).centred() },
        });
    }
    if seat.bot.is_some() {
        let name = Font::Small.fit(&seat_name(seat, index), left - GAP - NAMES_X - 1);
        page.text(name, NAMES_X + 1, y + 2, Pen::small(colour::CREAM));
    }
}

/// What the class of the seat under a cursor starts with and can grow to.
pub(super) fn class_sheet(page: &mut Layout<Choice>, lobby: &LobbyView, rect: Rect) {
    let members = &lobby.state.roster.members;
    let member_of =
        |choice: &Choice| members.iter().find(|member| matches!(*choice, Choice::Seat(id, _) if id == member.id));
    let Some(Member { seat, .. }) = page.focused().iter().find_map(member_of).or(members.first()) else { return };
    let tuning = Tuning::current();
    let Some(class) = tuning.class(&seat.class) else { return };
    page.add(Widget::Hero { seat: seat.clone(), foot: (rect.x + 12, rect.y + 38), times: 1 });
    let extras = [class.start.kick.then_some("kick"), class.item.map(|item| item.slug())];
    let title =
        extras.into_iter().flatten().fold(capitalised(&class.slug), |title, extra| format!("{title} + {extra}"));
    page.text(title, rect.x + 4, rect.y + 2, Pen::plain(colour::GOLD));
    let (start, most) = (class.start, class.most);
    let stats =
        [("bomb", start.bombs, most.bombs), ("flame", start.range, most.range), ("boots", start.speed, most.speed)];
    for (row, (name, start, most)) in (0..).zip(stats) {
        let y = rect.y + 14 + row * 10;
        page.add(Widget::Icon { name, at: (rect.x + 25, y) });
        for pip in 0..most {
            let colour = if pip < start { colour::GOLD } else { colour::SLATE };
            page.add(Widget::Fill { rect: Rect::new(rect.x + 37 + i32::from(pip) * 7, y + 2, 6, 5), colour });
        }
    }
}
