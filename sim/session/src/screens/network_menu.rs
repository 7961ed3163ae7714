//! Hosting or joining.

use super::join::Join;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(crate) struct NetworkMenu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Host(LobbyMode),
    Join,
    Back,
}

impl Screen for NetworkMenu {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "network"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let items = vec![
            Item::button("Host a Battle", Choice::Host(LobbyMode::Battle)),
            Item::button("Host a Campaign", Choice::Host(LobbyMode::Campaign)),
            Item::button("Join a game", Choice::Join),
            Item::button("Back", Choice::Back),
        ];
        page.list("NETWORK PLAY", "Battle and Campaign with friends elsewhere", items);
    }

    fn act(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Host(mode) => Effect::Host(mode, press.by),
            Choice::Join => Effect::open(Join::new()),
            Choice::Back => Effect::Back,
        }]
    }
}
