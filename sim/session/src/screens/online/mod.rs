//! The Online screen, and what the screens behind it share.

mod account;
mod address;
mod card;
mod daily_board;
mod entering;
mod form;
mod leaderboard;
mod new_room;
mod past_matches;
mod ranked_row;
mod rooms;

use powderkeg_sim::names;
use powderkeg_words::{Text, text};

use self::account::AccountScreen;
use self::address::AddressPrompt;
pub(crate) use self::daily_board::DailyBoardScreen;
pub(crate) use self::entering::Entering;
use self::leaderboard::Leaderboard;
use self::new_room::NewRoom;
use self::rooms::RoomList;
use crate::command::Command;
use crate::config::Part;
use crate::device::Device;
use crate::invitation::Invitation;
use crate::memory::LastRoom;
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::{Answer, Call, Query};
use crate::ui::{Font, Item, Layout};

/// Opens the Online screen, or first asks which server is meant.
pub(super) fn open(context: &Context<'_>) -> Effect {
    context.server.map_or_else(|| Effect::open(AddressPrompt::new(context)), |_| Effect::open(OnlineMenu::default()))
}

pub(super) fn enter_room(room: Invitation, part: Part, by: Device) -> Vec<Effect> {
    vec![Effect::open(Entering), Effect::Join(room, part, by)]
}

fn last_room<'a>(context: &Context<'a>) -> Option<&'a LastRoom> {
    context.data.memory.last_room_on(&context.server?.address)
}

/// The note beside a heading: the server's name, or that a call is under way.
fn server_status(context: &Context<'_>) -> Text {
    let Some(server) = context.server else { return Text::default() };
    if server.is_busy() { text!("online-asking") } else { Font::Small.fit(&server.address.name(), 220).into() }
}

/// The text in place of a list that is empty, or has not arrived.
fn empty_text(query: Query, has_arrived: bool, if_empty: Text, context: &Context<'_>) -> Text {
    match context.server.and_then(|server| server.error(query)) {
        Some(error) => error.into(),
        None if has_arrived => if_empty,
        None => text!("online-asking"),
    }
}

/// A server names an arena, a cup or a campaign in English. One that comes with the game is translated.
fn arena_name(english: &str) -> Text {
    let kinds = [text!("arena-generated"), text!("arena-shuffled"), text!("rooms-random")];
    let mut lines = kinds.into_iter().chain([names::map, names::cup, names::campaign].map(|name| name(english)));
    lines.find(|line| matches!(line, Text::Line(..)) && *line == english).unwrap_or_else(|| english.into())
}

/// A screen's call for a room. It holds the device that asked, which gets the seat.
#[derive(Debug, Default)]
struct RoomRequest(Option<Device>);

impl RoomRequest {
    fn send(&mut self, call: Call, by: Device) -> Effect {
        self.0 = Some(by);
        Effect::Call(call)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let Command::Answer(answer) = command else { return None };
        // Any answer ends the request, so that a room which another screen asked for is not entered.
        let by = self.0.take()?;
        let Answer::Room(code) = answer else { return None };
        Some(enter_room(Invitation::to_room(&context.server?.address, code.clone()), Part::Play, by))
    }
}

#[derive(Debug, Default)]
pub(crate) struct OnlineMenu(RoomRequest);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    QuickPlay,
    LastRoom,
    Rooms,
    NewRoom,
    Link,
    Leaderboard,
    Account,
    Server,
    MoreWays,
    Back,
}

impl Screen for OnlineMenu {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "online"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("online-title"), server_status(context));
        let is_signed_in = context.server.is_some_and(|server| server.token.is_some());
        let choices = [
            (text!("online-rooms"), Choice::Rooms),
            (text!("online-new-room"), Choice::NewRoom),
            (text!("online-link"), Choice::Link),
            (text!("online-leaderboard"), Choice::Leaderboard),
            (if is_signed_in { text!("online-account") } else { text!("online-sign-in") }, Choice::Account),
        ];
        let mut first = vec![Item::button(text!("online-quick"), Choice::QuickPlay)];
        first.extend(last_room(context).map(|_| Item::button(text!("online-last-room"), Choice::LastRoom)));
        let last = [
            (text!("online-server"), Choice::Server),
            (text!("online-more"), Choice::MoreWays),
            (text!("back"), Choice::Back),
        ];
        let last = last.map(|(label, choice)| Item::button(label, choice)).into();
        let rows = choices.map(|(label, choice)| vec![Item::button(label, choice)]);
        page.fitted_rows(card::first_row(page), [first].into_iter().chain(rows).chain([last]));
        page.menu_keys();
        card::layout(page, context);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        self.0 = RoomRequest::default();
        vec![match choice {
            Choice::QuickPlay => {
                let last_room = last_room(context).filter(|it| !it.has_left).map(|it| it.invitation.code.clone());
                self.0.send(Call::QuickPlay { last_room }, press.by)
            }
            Choice::LastRoom => {
                return last_room(context)
                    .map_or_else(Vec::new, |it| enter_room(it.invitation.clone(), Part::Play, press.by));
            }
            Choice::Rooms => Effect::open(RoomList::default()),
            Choice::NewRoom => Effect::open(NewRoom::default()),
            Choice::Link => Effect::open(AddressPrompt::for_room(context)),
            Choice::Leaderboard => Effect::open(Leaderboard::default()),
            Choice::Account => Effect::open(AccountScreen),
            Choice::Server => Effect::open(AddressPrompt::new(context)),
            Choice::MoreWays => Effect::FriendsMenu,
            Choice::Back => Effect::Back,
        }]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        self.0.intercept(command, context)
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Rooms, Query::Account]
    }
}
