//! The Online screen, and what the screens behind it share.

mod account;
mod address;
mod card;
mod entering;
mod form;
mod leaderboard;
mod new_room;
mod past_matches;
mod rooms;

use self::account::AccountScreen;
use self::address::AddressPrompt;
pub(crate) use self::entering::Entering;
use self::leaderboard::Leaderboard;
use self::new_room::NewRoom;
use self::rooms::RoomList;
use crate::command::Command;
use crate::device::Device;
use crate::invitation::Invitation;
use crate::options::Part;
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::{Answer, Call, Query};
use crate::ui::{Font, Item, Layout};

/// Opens the Online screen, or first asks which server is meant.
pub(super) fn open(context: &Context<'_>) -> Effect {
    if context.visit.is_some() {
        Effect::open(OnlineMenu::default())
    } else {
        Effect::open(AddressPrompt::new(context))
    }
}

pub(super) fn enter(room: Invitation, part: Part, by: Device) -> Vec<Effect> {
    vec![Effect::open(Entering), Effect::Join(room, part, by)]
}

/// For a heading.
fn hint(context: &Context<'_>) -> String {
    let Some(visit) = context.visit else { return String::new() };
    if visit.is_busy() { "Asking the server...".to_owned() } else { Font::Small.fit(&visit.server.name(), 220) }
}

/// What stands in place of a list that is empty, or has not arrived.
fn when_empty<'a>(query: Query, has_arrived: bool, words: &'a str, context: &'a Context<'_>) -> &'a str {
    let trouble = context.visit.and_then(|visit| visit.trouble(query));
    trouble.unwrap_or(if has_arrived { words } else { "Asking the server..." })
}

/// A screen that asks for a room enters it with the device that asked.
#[derive(Debug, Default)]
struct Asker(Option<Device>);

impl Asker {
    fn ask(&mut self, call: Call, by: Device) -> Effect {
        self.0 = Some(by);
        Effect::Call(call)
    }

    fn intercept(&mut self, command: &Command) -> Option<Vec<Effect>> {
        let Command::Answer(answer) = command else { return None };
        // After a refusal, a room that still comes was asked for by another screen.
        let by = self.0.take()?;
        if let Answer::Room(room) = answer { Some(enter(room.clone(), Part::Play, by)) } else { None }
    }
}

#[derive(Debug, Default)]
pub(crate) struct OnlineMenu(Asker);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    QuickPlay,
    Rooms,
    NewRoom,
    Link,
    Leaderboard,
    Account,
    Server,
    Back,
}

impl Screen for OnlineMenu {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "online"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("ONLINE", &hint(context));
        let is_signed_in = context.visit.is_some_and(|visit| visit.token.is_some());
        let choices = [
            ("Quick play", Choice::QuickPlay),
            ("Public rooms", Choice::Rooms),
            ("New room", Choice::NewRoom),
            ("Join by link or code", Choice::Link),
            ("Leaderboard", Choice::Leaderboard),
            (if is_signed_in { "Account and shop" } else { "Sign in or up" }, Choice::Account),
        ];
        let last = vec![Item::button("Other server", Choice::Server), Item::button("Back", Choice::Back)];
        let rows = choices.map(|(label, choice)| vec![Item::button(label, choice)]);
        page.rows(card::first_row(page), rows.into_iter().chain([last]));
        page.menu_keys();
        card::layout(page, context);
    }

    fn act(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        self.0 = Asker::default();
        vec![match choice {
            Choice::QuickPlay => self.0.ask(Call::QuickPlay, press.by),
            Choice::Rooms => Effect::open(RoomList::default()),
            Choice::NewRoom => Effect::open(NewRoom::new()),
            Choice::Link => Effect::open(AddressPrompt::for_room(context)),
            Choice::Leaderboard => Effect::open(Leaderboard::default()),
            Choice::Account => Effect::open(AccountScreen),
            Choice::Server => Effect::open(AddressPrompt::new(context)),
            Choice::Back => Effect::Back,
        }]
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        self.0.intercept(command)
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Rooms, Query::Account]
    }
}
