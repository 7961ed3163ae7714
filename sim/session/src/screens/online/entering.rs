//! The wait to be let into a room on a server.

use powderkeg_words::text;

use crate::command::Command;
use crate::network::NetEvent;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(crate) struct Entering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cancel;

impl Screen for Entering {
    type Action = Cancel;

    fn slug(&self) -> &'static str {
        "connecting"
    }

    fn layout(&self, page: &mut Layout<Cancel>, context: &Context<'_>) {
        page.list(text!("join-connecting"), super::server_status(context), vec![Item::button(text!("cancel"), Cancel)]);
    }

    fn press(&mut self, _: Cancel, _: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![Effect::GoOffline, Effect::Back]
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Network(NetEvent::Failed(_)) => Some(vec![Effect::Back]),
            Command::Menu | Command::Pause => Some(vec![Effect::GoOffline, Effect::Back]),
            _ => command.is_back().then(|| vec![Effect::GoOffline, Effect::Back]),
        }
    }
}
