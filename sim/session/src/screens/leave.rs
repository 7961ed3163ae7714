//! The question before a match or a room is left.

use powderkeg_words::Phrase;

use super::chat::Chat;
use super::pause::match_menu_command;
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
            false => vec![
                (Phrase("leave-keep-playing"), Choice::Stay),
                (Phrase("leave-main-menu"), Choice::MainMenu),
                (Phrase("leave-quit"), Choice::Quit),
            ],
            true => {
                let leave = match context.activity.is_host() {
                    true => Phrase("leave-hosting"),
                    false if would_concede => Phrase("leave-and-lose"),
                    false => Phrase("leave-room"),
                };
                vec![
                    (Phrase("leave-stay"), Choice::Stay),
                    (Phrase("leave-chat"), Choice::Chat),
                    (Phrase("leave-people"), Choice::People),
                    (leave, Choice::GoOffline),
                ]
            }
        };
        let choices = choices.into_iter().filter(|&(_, choice)| choice != Choice::Quit || context.is_desktop());
        let items = choices.map(|(label, choice)| Item::button(label, choice)).collect();
        if context.activity.in_lobby() {
            page.list(Phrase("leave-title"), "", items);
        } else {
            let title = if would_concede { Phrase("leave-concede") } else { Phrase("leave-match") };
            page.match_menu(title, items);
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
        match_menu_command(command, context)
    }
}
