//! The first screen: the logo over a game of Classic that waits for its first move, and the way to the other modes.

use super::network_menu::NetworkMenu;
use super::{online, runs};
use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, WHOLE_PAGE, Widget, colour};

#[derive(Debug)]
pub(crate) struct Welcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Lobby(LobbyMode),
    Online,
    Network,
    More,
    Continue,
}

impl Welcome {
    /// Whether a command is for this screen, and not for the game behind it. A pad's bottom button counts as Enter.
    pub fn takes(command: &Command) -> bool {
        use Command::{Choose, Click, Confirm, Continue, Hover, Player};
        matches!(
            command,
            Hover(_) | Click(..) | Choose(..) | Confirm | Continue | Player(Device::Pad(_), Gesture::Bomb)
        )
    }
}

impl Screen for Welcome {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "ready"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let (card, settings) = (Rect { y: 56, ..WHOLE_PAGE.centred(248, 142) }, &context.data.settings);
        page.over_the_match();
        let offer = runs::offer(context);
        let button_height = page.or_for_thumbs(15, THUMB);
        page.card(card, colour::BRONZE);
        page.add(Widget::Logo { foot: (card.middle(), card.y + 49) });
        page.text("Move or bomb to start Classic", card.middle(), card.y + 53, Pen::plain(colour::GREEN).centred());
        // A taller card would cover the hero, so Continue takes the room of two lines that only a newcomer needs.
        let controls_y = card.y + if offer.is_some() { 66 } else { 77 };
        if offer.is_none() {
            let goal = "Blast every enemy, then find the exit";
            page.text(goal, card.middle(), card.y + 65, Pen::small(colour::CREAM).centred());
            page.text("Or play with friends and bots", card.middle(), card.y + 96, Pen::small(colour::MUTED).centred());
        }
        let mut moves = vec!["Arrows".to_owned(), settings.move_keys(0)];
        moves.dedup();
        let (moves, bomb) = (moves.join(" / "), settings.bomb_key(0).unwrap_or("Space"));
        page.keys(&[(&moves, "move"), (bomb, "bomb")], card.middle(), controls_y);
        if page.is_for_thumbs() {
            let how = "Drag on the left to move, tap BOMB on the right";
            page.text(how, card.middle(), controls_y + 1, Pen::small(colour::WHITE).centred());
        }
        let choices = [
            ("Battle", Choice::Lobby(LobbyMode::Battle)),
            ("Campaign", Choice::Lobby(LobbyMode::Campaign)),
            ("Online", Choice::Online),
            ("Network", Choice::Network),
            ("More", Choice::More),
        ];
        let items = choices.map(|(label, choice)| Item::button(label, choice)).into();
        let row = Rect::new(card.x + 8, card.y + 107, card.w - 16, button_height);
        page.fitted_row(row, items);
        let mut keys = vec![("Enter", "choose"), ("Tab", "menu")];
        if let Some(offer) = offer {
            let button = Item::button("Continue", Choice::Continue).showing(Font::Plain.fit(&offer, 160));
            page.row(Rect { y: row.y - row.h - 3, ..row }, vec![button]);
            keys.extend(settings.binding("C").is_none().then_some(("C", "continue")));
        }
        page.keys(&keys, card.middle(), card.y + 126);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Lobby(mode) => vec![Effect::MainMenu, Effect::OpenLobby(mode, press.by)],
            Choice::Online => vec![Effect::MainMenu, online::open(context)],
            Choice::Network => vec![Effect::MainMenu, Effect::open(NetworkMenu)],
            Choice::More => vec![Effect::MainMenu],
            Choice::Continue => runs::continue_any(context),
        }
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        matches!(command, Command::Continue).then(|| runs::continue_any(context))
    }
}
