//! Asks for a new profile's name.

use powderkeg_sim::setup::LONGEST_NAME;

use super::text_field::{Edit, FieldKey, TextField};
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::Layout;

#[derive(Debug)]
pub(super) struct NewProfile(TextField);

impl NewProfile {
    pub fn new() -> NewProfile {
        NewProfile(TextField::new("", LONGEST_NAME))
    }
}

fn effects(edit: Edit) -> Vec<Effect> {
    match edit {
        Edit::Continues(effects) => effects,
        Edit::Done(name) if !name.is_empty() => vec![Effect::Back, Effect::PlayAs(name)],
        Edit::Done(_) | Edit::Cancelled => vec![Effect::Back],
    }
}

impl Screen for NewProfile {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, _: &Context<'_>) {
        self.0.layout(page, "Your name?");
    }

    fn act(&mut self, key: FieldKey, _: Press, _: &Context<'_>) -> Vec<Effect> {
        effects(self.0.press(key))
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        self.0.intercept(command).map(effects)
    }

    fn keyboard(&self) -> Keyboard {
        self.0.keyboard()
    }
}
