//! Joining a game: a link, or an address and a code, and the wait. Both texts stay until the guest is in or gives up.

use powderkeg_words::{Text, text};

use super::online;
use super::text_field::{FieldKey, FieldOutcome, TextField};
use crate::command::Command;
use crate::config::Part;
use crate::device::{Device, Gesture};
use crate::invitation::Invitation;
use crate::keyboard::Keyboard;
use crate::network::{NetError, NetEvent};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

#[derive(Debug)]
pub(crate) struct Join {
    address: TextField,
    code: TextField,
    step: Step,
    /// Why the last attempt failed.
    failure: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Address,
    Code,
    Connecting,
}

impl Join {
    pub fn new() -> Join {
        Join { step: Step::Address, ..Join::dialling(&Invitation::default()) }
    }

    pub fn dialling(Invitation { address, code }: &Invitation) -> Join {
        let [address, code] = [address, code].map(|text| TextField::new(text, Invitation::LONGEST_LINK));
        Join { address, code, step: Step::Connecting, failure: Text::default() }
    }

    fn field(&mut self) -> &mut TextField {
        if self.step == Step::Address { &mut self.address } else { &mut self.code }
    }

    fn show_error(&mut self, error: &NetError) {
        self.failure = error.into();
        if matches!(error, NetError::UnknownHost(_)) {
            self.step = Step::Address;
        }
    }

    fn go_to(&mut self, step: Step, effect: Option<Effect>) -> Vec<Effect> {
        self.step = step;
        self.failure = Text::default();
        effect.into_iter().chain([Effect::ResetCursor]).collect()
    }

    fn dial(&mut self, code: String, by: Device) -> Vec<Effect> {
        let invitation = Invitation { address: self.address.text().trim().to_owned(), code };
        if invitation.url("/").is_none() {
            self.show_error(&NetError::UnknownHost(invitation.address));
            return Vec::new();
        }
        self.go_to(Step::Connecting, Some(Effect::Join(invitation, Part::Play, by)))
    }

    fn handle_edit(&mut self, edit: FieldOutcome, by: Device) -> Vec<Effect> {
        match (self.step, edit) {
            (_, FieldOutcome::Continues(effects)) => effects,
            (_, FieldOutcome::Done(text)) if text.is_empty() => Vec::new(),
            (_, FieldOutcome::Done(text)) if Invitation::is_link(&text) => match Invitation::from_link(&text) {
                Ok(invitation) if invitation.server().is_some() => online::enter_room(invitation, Part::Play, by),
                Ok(invitation) => {
                    *self = Join::dialling(&invitation);
                    self.dial(invitation.code, by)
                }
                Err(error) if self.step == Step::Address => {
                    self.failure = Text::from(&error);
                    Vec::new()
                }
                // A code that the host has chosen may have a slash in it.
                Err(_) => self.dial(text, by),
            },
            (Step::Address, FieldOutcome::Cancelled) => vec![Effect::Back],
            (Step::Address, FieldOutcome::Done(_)) => self.go_to(Step::Code, None),
            (Step::Code, FieldOutcome::Cancelled) => self.go_to(Step::Address, None),
            (Step::Code, FieldOutcome::Done(code)) => self.dial(code, by),
            (Step::Connecting, _) => self.go_to(Step::Code, Some(Effect::GoOffline)),
        }
    }
}

impl Screen for Join {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        if self.step == Step::Connecting { "connecting" } else { "typing" }
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        TextField::show_fault(page, &self.failure);
        match self.step {
            Step::Address => self.address.layout(page, text!("join-address"), context),
            Step::Code => {
                self.code.layout(page, text!("join-code"), context);
                let address = Font::Small.fit(self.address.text(), 200);
                let line = page
                    .or_for_thumbs(text!("join-for", address = &address), text!("join-for-touch", address = &address));
                TextField::show_note(page, line);
            }
            // Its button has the same action as the field's Done, so that after a failure the cursor is ready for
            // another try.
            Step::Connecting => {
                let cancel = Item::button(text!("cancel"), FieldKey::Done).irreversible();
                page.list(text!("join-connecting"), text!("join-wait"), vec![cancel]);
                let line = Font::Plain.fit(&page.say(text!("join-calling", address = self.address.text())), 360);
                page.text(line, WHOLE_PAGE.middle(), 100, Pen::plain(colour::MUTED).centred());
            }
        }
    }

    fn press(&mut self, key: FieldKey, press: Press, _: &Context<'_>) -> Vec<Effect> {
        let edit = if self.step == Step::Connecting { FieldOutcome::Cancelled } else { self.field().press(key) };
        self.handle_edit(edit, press.by)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let edit = match command {
            Command::Network(NetEvent::Failed(error)) => {
                self.show_error(error);
                return Some(Vec::new());
            }
            _ if self.step != Step::Connecting => self.field().intercept(command)?,
            Command::Escape | Command::Back | Command::Menu | Command::Pause => FieldOutcome::Cancelled,
            Command::Player(Device::Pad(_), Gesture::Item) => FieldOutcome::Cancelled,
            _ => return None,
        };
        Some(self.handle_edit(edit, context.config.lead_device()))
    }

    fn advance(&mut self, context: &Context<'_>) {
        if self.step == Step::Connecting && !context.activity.is_online() {
            self.step = Step::Code;
        }
    }

    fn keyboard(&self) -> Keyboard {
        match self.step {
            Step::Address => self.address.keyboard(),
            Step::Code => self.code.keyboard(),
            Step::Connecting => Keyboard::Bound,
        }
    }
}
