//! Asks which server is meant. A room's link does as well, and leads straight into that room.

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

const LONGEST: usize = 512;

#[derive(Debug)]
pub(super) struct AddressPrompt {
    field: TextField,
    fault: &'static str,
}

impl AddressPrompt {
    /// An address that has not answered is there to be mended.
    pub fn new(context: &Context<'_>) -> AddressPrompt {
        let silent = context.visit.filter(|visit| visit.rooms.is_none()).map(|visit| visit.server.origin());
        AddressPrompt { field: TextField::new(&silent.unwrap_or_default(), LONGEST), fault: "" }
    }

    fn effects(&mut self, edit: Edit, by: Device) -> Vec<Effect> {
        let text = match edit {
            Edit::Continues(effects) => return effects,
            Edit::Done(text) if !text.is_empty() => text,
            Edit::Done(_) | Edit::Cancelled => return vec![Effect::Back],
        };
        let link = Invitation::from_link(&text).ok();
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
        self.field.layout(page, "Which server?", context);
        TextField::show_note(page, "Its address, or a room's link. Anyone can run a server for their friends.");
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
