//! Asks which server is meant, or which of its rooms. A room's link does for either, and leads straight into that room.

use powderkeg_words::{Text, text};

use super::OnlineMenu;
use crate::command::Command;
use crate::config::Part;
use crate::device::Device;
use crate::invitation::Invitation;
use crate::keyboard::Keyboard;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::text_field::{FieldKey, FieldOutcome, TextField};
use crate::server::{AddressError, Server};
use crate::ui::Layout;

#[derive(Debug)]
pub(super) struct AddressPrompt {
    field: TextField,
    error: Option<AddressError>,
    /// If set, the prompt asks for a room on this server.
    room_on: Option<Server>,
}

impl AddressPrompt {
    /// If the current server has not answered, the field starts with its address, to be corrected.
    pub fn new(context: &Context<'_>) -> AddressPrompt {
        let unanswered = context.server.filter(|server| server.rooms.is_none()).map(|server| server.address.origin());
        let field = TextField::new(&unanswered.unwrap_or_default(), Invitation::LONGEST_LINK);
        AddressPrompt { field, error: None, room_on: None }
    }

    pub fn for_room(context: &Context<'_>) -> AddressPrompt {
        let room_on = context.server.map(|server| server.address.clone());
        AddressPrompt { field: TextField::new("", Invitation::LONGEST_LINK), error: None, room_on }
    }

    fn handle_edit(&mut self, edit: FieldOutcome, by: Device) -> Vec<Effect> {
        let text = match edit {
            FieldOutcome::Continues(effects) => return effects,
            FieldOutcome::Done(text) if !text.is_empty() => text,
            FieldOutcome::Done(_) | FieldOutcome::Cancelled => return vec![Effect::Back],
        };
        let Ok((server, room)) = self.destination(&text).inspect_err(|&error| self.error = Some(error)) else {
            return Vec::new();
        };
        let mut effects = vec![Effect::Back, Effect::ChooseServer(server), Effect::open(OnlineMenu::default())];
        effects.extend(room.into_iter().flat_map(|room| super::enter_room(room, Part::Play, by)));
        effects
    }

    /// The server that a text names, and the room on it if it names one.
    fn destination(&self, text: &str) -> Result<(Server, Option<Invitation>), AddressError> {
        let room = match (Invitation::from_link(text), &self.room_on) {
            (Err(_), None) => return Ok((Server::parse(text)?, None)),
            (Err(_), Some(server)) if !Invitation::is_link(text) => Invitation::to_room(server, text.to_owned()),
            (room, _) => room?,
        };
        Ok((room.server().ok_or(AddressError::LinkToHost)?, Some(room)))
    }
}

impl Screen for AddressPrompt {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        let (question, note) = match self.room_on {
            Some(_) => (text!("online-which-room"), text!("online-room-note")),
            None => (text!("online-which-server"), text!("online-server-note")),
        };
        self.field.layout(page, question, context);
        TextField::show_note(page, note);
        TextField::show_fault(page, self.error.as_ref().map(Text::from).unwrap_or_default());
    }

    fn press(&mut self, key: FieldKey, press: Press, _: &Context<'_>) -> Vec<Effect> {
        let edit = self.field.press(key);
        self.handle_edit(edit, press.by)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let edit = self.field.intercept(command)?;
        Some(self.handle_edit(edit, context.config.lead_device()))
    }

    fn keyboard(&self) -> Keyboard {
        self.field.keyboard()
    }
}
