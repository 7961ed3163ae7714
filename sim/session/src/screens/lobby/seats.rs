//! A lobby's list of seats.

use powderkeg_net::lobby::{LobbyView, Member, Plan, SeatField};
use powderkeg_net::{Owner, PersonId};
use powderkeg_sim::setup::MOST_PLAYERS;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{MAX_SEATS, names};
use powderkeg_words::{Phrase, Text, text};

use super::choice::{Choice, SeatChoice};
use crate::device::Device;
use crate::settings::Settings;
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, Widget, colour, seat_name, thumb_row};

/// The column that a lobby's controls stand in.
pub(super) const LIST: Rect = Rect::new(6, 20, 244, 0);
/// A lobby's key hints. Each player uses the keys of their own seat.
pub(super) const KEYS: &[(&str, Phrase)] =
    &[("OwnKeys", Phrase("hint-move")), ("BombKey", Phrase("hint-choose")), ("Esc", Phrase("hint-back"))];
const ROW: i32 = 15;
/// Where the names begin, after the number and the portrait.
const NAMES_X: i32 = LIST.x + 27;

/// Where a seat's device and keys are shown, and how much room they have.
const DEVICE: (i32, i32) = (NAMES_X + 50, 59);

/// What the tally of wins takes from the width of the names.
const TALLY_WIDTH: i32 = 19;

/// One control of a seat's row.
struct Cell {
    choice: SeatChoice,
    label: Phrase,
    value: Text,
    x: i32,
    width: i32,
}

pub(super) fn list(page: &mut Layout<Choice>, lobby: &LobbyView, settings: &Settings) {
    if page.is_for_thumbs() {
        return cards(page, lobby);
    }
    let device_of =
        |member: &Member| Owner::slot_of(member.owner, lobby.me).filter(|_| !member.is_agent()).map(Device::in_slot);
    let members = &lobby.state.roster.members;
    for (index, member) in members.iter().enumerate() {
        let (y, device) = (LIST.y + index as i32 * ROW, device_of(member));
        page.add(Widget::Portrait { index, seat: member.seat.clone(), at: (LIST.x, y) });
        controls(page, lobby, (index, member), device, y);
        tally(page, member, DEVICE.0 - TALLY_WIDTH - 1, y + 1);
        let (text, tone) = match (member.seat.bot, device) {
            (Some(_), _) => (seat_name(&member.seat, index), colour::CREAM),
            (None, _) if member.is_agent() => (text!("seat-agent"), colour::CREAM),
            (None, Some(device)) if lobby.me == PersonId::HOST => (keys_of(device, settings), colour::CREAM),
            (None, device) => connection(lobby, member, device.map(|device| keys_of(device, settings))),
        };
        let x = if member.seat.bot.is_some() { NAMES_X + 1 } else { DEVICE.0 };
        page.small_text_in(text, Rect::new(x, y - 1, DEVICE.1, ROW - 1), Pen::small(tone));
    }
    // The first person at this machine has the main cursor, which they share with every device that has not joined.
    for (device, member) in members.iter().filter_map(|member| Some((device_of(member)?, member))).skip(1) {
        page.give_cursor(device, member.seat.colour, Choice::Seat(member.id, SeatChoice::Field(SeatField::Class)));
    }
    invitations(page, lobby, settings);
}

/// Whether anyone has won a match since they sat down.
pub(super) fn has_tally(lobby: &LobbyView) -> bool {
    lobby.state.roster.members.iter().any(|member| member.matches_won > 0)
}

fn tally(page: &mut Layout<Choice>, member: &Member, x: i32, y: i32) {
    if member.matches_won > 0 {
        page.add(Widget::Icon { name: "star", at: (x, y) });
        page.text(member.matches_won.min(99).to_string(), x + 10, y + 1, Pen::small(colour::GOLD));
    }
}

/// A row of [`LIST`] on a touch screen.
pub(super) const fn list_row_for_thumbs(index: i32) -> Rect {
    Rect { w: 334, ..thumb_row(index) }
}

/// For thumbs: a card for each seat, which opens its own page.
fn cards(page: &mut Layout<Choice>, lobby: &LobbyView) {
    let members: Vec<(usize, &Member)> = lobby.state.roster.members.iter().enumerate().collect();
    let columns = if members.len() > 6 { 3 } else { 2 };
    for (row, members) in (0..).zip(members.chunks(columns as usize)) {
        let place = |column: i32| list_row_for_thumbs(row).column(column, columns, GAP);
        let places = (0..).zip(members).map(|(column, &(index, member))| (index, member, place(column)));
        let button = |index: usize, it: &Member| {
            Item::button(text!("seat-number", number = index + 1), Choice::OpenSeat(it.id)).blank()
        };
        page.place_row(places.clone().map(|(index, member, rect)| (button(index, member), rect)));
        for (index, member @ Member { seat, .. }, rect) in places {
            let (name, (state, tone)) = match seat.bot {
                Some(skill) => (seat_name(seat, index), (skill.name(), colour::CREAM)),
                None if lobby.me == PersonId::HOST => (shown_name(member, index), (Text::default(), colour::CREAM)),
                None if member
                    .person()
                    .is_some_and(|it| lobby.state.roster.ready.contains(&it) && lobby.state.ping_ms(it).is_some()) =>
                {
                    (shown_name(member, index), (text!("seat-ready"), colour::GREEN))
                }
                None => (shown_name(member, index), connection(lobby, member, None)),
            };
            page.add(Widget::Portrait { index, seat: seat.clone(), at: (rect.x + 2, rect.y + 10) });
            let room = rect.w - 42 - if member.matches_won > 0 { TALLY_WIDTH } else { 0 };
            tally(page, member, rect.right() - 12 - TALLY_WIDTH, rect.y + 6);
            page.text(
                Font::Plain.fit_name(&page.say(name), room),
                rect.x + 29,
                rect.y + 6,
                Pen::plain(name_colour(lobby, member)),
            );
            let class = page.say(names::class(&seat.class));
            page.text(&class, rect.x + 29, rect.y + 18, Pen::small(colour::CREAM));
            if seat.assist.level > 0 {
                hearts(page, lobby, seat, (rect.x + 31 + Font::Small.width(&class), rect.y + 18));
            }
            page.text(state, rect.right() - 3, rect.y + 18, Pen::small(tone).right());
            if seat.team > 0 {
                page.add(Widget::Emblem { team: seat.team, at: (rect.right() - 10, rect.y + 7) });
            }
        }
    }
}

/// Anyone can call themselves anything, so a name that a server vouches for stands out.
fn name_colour(lobby: &LobbyView, member: &Member) -> u32 {
    let is_signed_in = member.person().is_some_and(|person| lobby.state.signed_in.contains(&person));
    if is_signed_in && member.seat.name.is_some() { colour::GREEN } else { colour::WHITE }
}

/// The name that the seat will have in the match.
pub(super) fn shown_name(member: &Member, index: usize) -> Text {
    if member.is_vacant() && member.seat.name.is_none() {
        text!("seat-waiting")
    } else {
        seat_name(&member.seat, index)
    }
}

pub(super) fn team_name(seat: &SeatSetup) -> Text {
    if seat.team == 0 { text!("seat-solo") } else { text!("seat-team-number", number = seat.team) }
}

pub(super) fn hearts_name(lobby: &LobbyView, seat: &SeatSetup) -> Text {
    if lobby.state.roster.is_evened(seat) {
        text!("seat-hearts-auto", count = seat.assist.level)
    } else {
        seat.assist.level.into()
    }
}

/// A heart and how many the seat begins with. The number is blue if evening the odds has picked it.
fn hearts(page: &mut Layout<Choice>, lobby: &LobbyView, seat: &SeatSetup, (x, y): (i32, i32)) {
    page.add(Widget::Icon { name: "assist", at: (x, y + 1) });
    let tone = if lobby.state.roster.is_evened(seat) { colour::SKY } else { colour::WHITE };
    page.text(seat.assist.level.to_string(), x + 8, y, Pen::small(tone));
}

/// The empty rows tell each set of keys that has no seat how to take one.
fn invitations(page: &mut Layout<Choice>, lobby: &LobbyView, settings: &Settings) {
    let roster = &lobby.state.roster;
    let is_free =
        |set: &usize| roster.find(Owner { person: lobby.me, slot: Device::Keys(*set as u8).slot() }).is_none();
    let for_keys = (0..settings.keys.len()).filter(is_free).filter_map(|set| {
        let bomb = settings.label(Some(settings.bomb_key(set)?));
        Some(text!("seat-join-keys", bomb = bomb, moves = settings.move_keys(set)))
    });
    let lines = for_keys.chain([text!("seat-join-pad")]);
    let most_rows = if matches!(lobby.plan, Plan::Battle { .. }) { MAX_SEATS } else { MOST_PLAYERS };
    for (row, line) in (roster.members.len()..roster.capacity.min(most_rows)).zip(lines) {
        let (text, y) = (Font::Small.fit(&page.say(line), LIST.right() - NAMES_X), LIST.y + row as i32 * ROW + 2);
        page.text(text, NAMES_X + 1, y, Pen::small(colour::MUTED));
    }
}

/// The keys to move, bomb and use an item with.
fn keys_of(device: Device, settings: &Settings) -> Text {
    match device {
        Device::Keys(set) if let Some(&[.., bomb, item]) = settings.keys.get(usize::from(set)) => {
            text!(
                "seat-keys",
                moves = settings.move_keys(set.into()),
                bomb = settings.label(bomb),
                item = settings.label(item)
            )
        }
        Device::Keys(_) | Device::Pointer => text!("seat-pointer"),
        Device::Pad(number) => text!("seat-pad", number = number + 1),
        Device::Script(number) => text!("seat-script", number = number + 1),
    }
}

/// A guest's connection quality, and whether they are ready. Their other seats show their keys instead.
fn connection(lobby: &LobbyView, member: &Member, keys: Option<Text>) -> (Text, u32) {
    let Some(person) = member.person() else { return (Text::default(), colour::MUTED) };
    let is_ready = lobby.state.roster.ready.contains(&person);
    match (keys, lobby.state.ping_ms(person)) {
        _ if person == PersonId::HOST => (text!("seat-host"), colour::MUTED),
        (Some(keys), _) if member.seat.name.is_none() => (keys, colour::CREAM),
        (_, Some(ping)) if is_ready => (text!("seat-ping-ready", ms = ping), colour::GREEN),
        (_, Some(ping)) => (text!("seat-ping", ms = ping), colour::MUTED),
        (_, None) => (text!("seat-away"), colour::RED),
    }
}

fn controls(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    (index, member): (usize, &Member),
    device: Option<Device>,
    y: i32,
) {
    let (seat, with_teams) = (&member.seat, matches!(lobby.plan, Plan::Battle { .. }));
    let name_width = DEVICE.0 - GAP - NAMES_X - if member.matches_won > 0 { TALLY_WIDTH } else { 0 };
    let cell =
        |choice: SeatChoice, label: Phrase, value: Text, x: i32, width: i32| Cell { choice, label, value, x, width };
    let field = SeatChoice::Field;
    let (name, team) = (shown_name(member, index), team_name(seat));
    let class_x = DEVICE.0 + DEVICE.1 + 1;
    let mut cells = vec![
        match seat.bot {
            Some(skill) => cell(field(SeatField::Skill), Phrase("seat-skill"), skill.name(), class_x - GAP - 38, 38),
            None => cell(SeatChoice::Profile, Phrase("seat-profile"), name, NAMES_X, name_width),
        },
        cell(field(SeatField::Class), Phrase("seat-class"), names::class(&seat.class), class_x, 37),
        cell(field(SeatField::Colour), Phrase("seat-colour"), names::colour(seat.colour), class_x + 39, 11),
    ];
    cells.extend(with_teams.then(|| cell(field(SeatField::Team), Phrase("seat-team"), team, class_x + 52, 24)));
    cells.push(cell(field(SeatField::Assist), Phrase("seat-hearts"), hearts_name(lobby, seat), LIST.right() - 29, 17));
    cells.push(cell(SeatChoice::Remove, Phrase("seat-remove"), "×".into(), LIST.right() - 10, 10));
    let places = cells.iter().map(|cell| (cell, Rect::new(cell.x, y, cell.width, ROW - GAP)));
    page.place_row(places.clone().map(|(cell, rect)| {
        let action = Choice::Seat(member.id, cell.choice);
        let item = match cell.choice {
            SeatChoice::Field(_) => Item::setting(cell.label, &cell.value, action),
            SeatChoice::Profile | SeatChoice::Remove => Item::button(cell.label, action).showing(&cell.value),
        };
        (item.blank().owned_by(device), rect)
    }));
    for (cell, rect) in places {
        let pen =
            Pen::small(if cell.choice == SeatChoice::Profile { name_colour(lobby, member) } else { colour::WHITE })
                .centred();
        match cell.choice {
            SeatChoice::Field(SeatField::Colour) => {
                page.add(Widget::Swatch { rect: rect.inset(2), colour: seat.colour })
            }
            SeatChoice::Field(SeatField::Team) if seat.team > 0 => {
                page.add(Widget::Emblem { team: seat.team, at: (rect.x + 5, rect.y + 3) });
                page.text(seat.team.to_string(), rect.x + 17, rect.y + 2, pen);
            }
            SeatChoice::Field(SeatField::Assist) => hearts(page, lobby, seat, (rect.x + 2, rect.y + 2)),
            _ => page.text(Font::Small.fit_name(&page.say(&cell.value), rect.w - 2), rect.middle(), rect.y + 2, pen),
        }
    }
}
