//! Asks which server is meant, or which of its rooms. A room's link does for either, and leads straight into that room.

use super::OnlineMenu;
use crate::command::Command;
use crate::device::Device;
use crate::invitation::Invitation;
use crate::keyboard::Keyboard;
use crate::options::Part;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::text_field::{Edit, FieldKey, TextField};
use crate::server::Server;
use crate::ui::Layout;

#[derive(Debug)]
pub(super) struct AddressPrompt {
    field: TextField,
    fault: &'static str,
    /// The server whose room is asked for.
    room_on: Option<Server>,
}

impl AddressPrompt {
    /// An address that has not answered is there to be mended.
    pub fn new(context: &Context<'_>) -> AddressPrompt {
        let silent = context.visit.filter(|visit| visit.rooms.is_none()).map(|visit| visit.server.origin());
        AddressPrompt {
            field: TextField::new(&silent.unwrap_or_default(), Invitation::LONGEST_LINK),
            fault: "",
            room_on: None,
        }
    }

    pub fn for_room(context: &Context<'_>) -> AddressPrompt {
        AddressPrompt {
            field: TextField::new("", Invitation::LONGEST_LINK),
            fault: "",
            room_on: context.visit.map(|visit| visit.server.clone()),
        }
    }

    fn effects(&mut self, edit: Edit, by: Device) -> Vec<Effect> {
        let text = match edit {
            Edit::Continues(effects) => return effects,
            Edit::Done(text) if !text.is_empty() => text,
            Edit::Done(_) | Edit::Cancelled => return vec![Effect::Back],
        };
        let link = match (Invitation::from_link(&text), &self.room_on) {
            (Err(_), Some(server)) if !Invitation::is_link(&text) => Some(Invitation::to_room(server, text.clone())),
            (Err(fault), Some(_)) => {
                self.fault = fault;
                return Vec::new();
            }
            (link, _) => link.ok(),
        };
        let server = match &link {
            Some(link) => link.server().ok_or("That is a host's link; join it under Network play"),
            None => Server::parse(&text),
        };
        match server {
            Ok(server) => {
                let entry = link.map(|room| super::enter(room, Part::Play, by)).unwrap_or_default();
                [Effect::Back, Effect::Visit(server), Effect::open(OnlineMenu::default())]
                    .into_iter()
                    .chain(entry)
                    .collect()
            }
            Err(fault) => {
                self.fault = fault;
                Vec::new()
            }
        }
    }
}

impl Screen for AddressPrompt {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        let (question, note) = match self.room_on {
            Some(_) => ("Which room?", "Its link, or the join code that its Invite page shows"),
            None => ("Which server?", "Its address, or a room's link. Anyone can run a server for their friends."),
        };
        self.field.layout(page, question, context);
        TextField::show_note(page, note);
        TextField::show_fault(page, self.fault);
    }

    fn act(&mut self, key: FieldKey, press: Press, _: &Context<'_>) -> Vec<Effect> {
        let edit = self.field.press(key);
        self.effects(edit, press.by)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let edit = self.field.intercept(command)?;
        Some(self.effects(edit, context.options.lead_device()))
    }

    fn keyboard(&self) -> Keyboard {
        self.field.keyboard()
    }
}
