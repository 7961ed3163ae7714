//! A chat line being written. It stays open when a match starts, the lobby returns or the room ends, so that
//! its keys never land on another page.

use powderkeg_net::LONGEST_CHAT;
use powderkeg_words::text;

use super::text_field::{FieldKey, FieldOutcome, TextField};
use crate::activity::RoomAction;
use crate::command::Command;
use crate::device::Device;
use crate::keyboard::Keyboard;
use crate::screen::{Context, Effect, InRoom, Press, Screen};
use crate::ui::{ChatPlace, Layout, Widget};

#[derive(Debug)]
pub(crate) struct Chat {
    field: TextField,
    /// Whether it is one line over the match, with no keys on the screen.
    is_compact: bool,
    in_lobby: bool,
    opened_by_keys: bool,
}

impl Chat {
    pub fn over_the_match() -> Chat {
        Chat { is_compact: true, ..Chat::in_a_menu(Device::Keys(0), false) }
    }

    pub fn in_a_menu(by: Device, in_lobby: bool) -> Chat {
        let opened_by_keys = matches!(by, Device::Keys(_));
        Chat { field: TextField::new("", LONGEST_CHAT), is_compact: false, in_lobby, opened_by_keys }
    }
}

fn effects(edit: FieldOutcome) -> Vec<Effect> {
    match edit {
        FieldOutcome::Continues(effects) => effects,
        FieldOutcome::Done(text) if !text.is_empty() => vec![Effect::Back, Effect::InRoom(RoomAction::Say(text))],
        FieldOutcome::Done(_) | FieldOutcome::Cancelled => vec![Effect::Back],
    }
}

impl Screen for Chat {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        if !self.is_compact {
            page.chat(ChatPlace::Hidden);
            return self.field.layout(page, text!("chat-say"), context);
        }
        page.over_the_match();
        page.add(Widget::ChatLine(self.field.text().to_owned()));
    }

    fn press(&mut self, key: FieldKey, _: Press, _: &Context<'_>) -> Vec<Effect> {
        effects(self.field.press(key))
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        if self.is_compact && matches!(command, Command::Player(..)) {
            return Some(Vec::new());
        }
        self.field.intercept(command).map(effects)
    }

    /// A match that starts is shown behind the line, unless its writer needs the keys on the screen.
    fn advance(&mut self, context: &Context<'_>) {
        let in_lobby = context.activity.in_lobby();
        if !context.activity.is_online() {
            self.is_compact = false;
        } else if std::mem::replace(&mut self.in_lobby, in_lobby) != in_lobby {
            self.is_compact = !in_lobby && (self.field.is_typed() || self.opened_by_keys && !self.field.is_picking());
        }
    }

    fn keyboard(&self) -> Keyboard {
        self.field.keyboard()
    }

    fn in_room(&self) -> InRoom {
        InRoom::Stays
    }
}
