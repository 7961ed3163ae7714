//! Hosting or joining.

use super::join::Join;
use crate::config::Part;
use crate::invitation::Invitation;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(crate) struct NetworkMenu;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Host(LobbyMode),
    Join,
    JoinAgain(Invitation),
    Back,
}

impl Screen for NetworkMenu {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "network"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let hosting = [("Host a Battle", LobbyMode::Battle), ("Host a Campaign", LobbyMode::Campaign)];
        let hosting = hosting.into_iter().filter(|_| context.is_desktop());
        let mut items: Vec<Item<Choice>> =
            hosting.map(|(label, mode)| Item::button(label, Choice::Host(mode))).collect();
        items.push(Item::button("Join a game", Choice::Join));
        items.extend(
            context
                .data
                .memory
                .recent_hosts()
                .map(|host| Item::button(format!("Join {} again", host.address), Choice::JoinAgain(host.clone()))),
        );
        items.push(Item::button("Back", Choice::Back));
        let hint =
            if context.is_desktop() { "One of you hosts, with no server" } else { "A friend hosts on their computer" };
        page.list("NETWORK PLAY", hint, items);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Host(mode) => return vec![Effect::GoToNextStage(mode), Effect::Host(mode, press.by)],
            Choice::Join => Effect::open(Join::new()),
            Choice::JoinAgain(host) => {
                return vec![Effect::open(Join::dialling(&host)), Effect::Join(host, Part::Play, press.by)];
            }
            Choice::Back => Effect::Back,
        }]
    }
}
