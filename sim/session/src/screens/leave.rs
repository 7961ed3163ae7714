//! The question before a match or a room is left.

use powderkeg_words::Phrase;

use super::chat::Chat;
use super::pause::keys_over_the_match;
use super::people::PeopleScreen;
use crate::command::{CloseReason, Command};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(crate) struct Leave;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Stay,
    MainMenu,
    Quit,
    Chat,
    People,
    GoOffline,
}

impl Screen for Leave {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "leave"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let would_concede = context.activity.guest().is_some_and(|guest| guest.client.would_concede());
        let choices = match context.activity.is_online() {
            false => vec![("Keep playing", Choice::Stay), ("Main menu", Choice::MainMenu), ("Quit", Choice::Quit)],
            true => {
                let leave = match context.activity.is_host() {
                    true => "Stop hosting",
                    false if would_concede => "Leave and lose",
                    false => "Leave the room",
                };
                vec![
                    ("Stay", Choice::Stay),
                    ("Chat", Choice::Chat),
                    ("People", Choice::People),
                    (leave, Choice::GoOffline),
                ]
            }
        };
        let choices = choices.into_iter().filter(|&(_, choice)| choice != Choice::Quit || context.is_desktop());
        let items = choices.map(|(label, choice)| Item::button(label, choice)).collect();
        if context.activity.in_lobby() {
            page.list("LEAVE?", "", items);
        } else {
            let title = if would_concede { "CONCEDE A RATED MATCH?" } else { "LEAVE THE MATCH?" };
            page.match_menu(title, items, &[("Enter", Phrase("hint-choose")), ("Esc", Phrase("hint-back"))]);
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Stay => Effect::Back,
            Choice::MainMenu => Effect::MainMenu,
            Choice::Quit => Effect::Close(CloseReason::Quit),
            Choice::Chat => Effect::open(Chat::in_a_menu(press.by, context.activity.in_lobby())),
            Choice::People => Effect::open(PeopleScreen::default()),
            Choice::GoOffline => Effect::GoOffline,
        }]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        keys_over_the_match(command, context)
    }
}
