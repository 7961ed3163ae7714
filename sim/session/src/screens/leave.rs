//! The question before a match or a room is left.

use super::chat::Chat;
use super::pause::keys_over_the_match;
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
    GoOffline,
}

impl Screen for Leave {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "leave"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let choices = match context.activity.is_online() {
            false => [("Keep playing", Choice::Stay), ("Main menu", Choice::MainMenu), ("Quit", Choice::Quit)],
            true => {
                let leave = if context.activity.is_host() { "Stop hosting" } else { "Leave the room" };
                [("Stay", Choice::Stay), ("Chat", Choice::Chat), (leave, Choice::GoOffline)]
            }
        };
        let choices = choices.into_iter().filter(|&(_, choice)| choice != Choice::Quit || context.is_desktop());
        let items = choices.map(|(label, choice)| Item::button(label, choice)).collect();
        if context.activity.in_lobby() {
            page.list("LEAVE?", "", items);
        } else {
            page.match_menu("LEAVE THE MATCH?", items, &[("Enter", "choose"), ("Esc", "back")]);
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Stay => Effect::Back,
            Choice::MainMenu => Effect::MainMenu,
            Choice::Quit => Effect::Close(CloseReason::Quit),
            Choice::Chat => Effect::open(Chat::in_a_menu(press.by, context.activity.in_lobby())),
            Choice::GoOffline => Effect::GoOffline,
        }]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        keys_over_the_match(command, context)
    }
}
