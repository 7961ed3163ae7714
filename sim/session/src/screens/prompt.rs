//! A text field as one page of a screen, which keeps its own state meanwhile.

use powderkeg_sim::text;
use powderkeg_words::Text;

use super::text_field::{FieldKey, FieldOutcome, TextField};
use crate::command::Command;
use crate::screen::{Context, Effect};
use crate::ui::{ActionValue, Layout};

#[derive(Debug)]
pub(super) struct Prompt {
    pub field: TextField,
    question: Text,
}

/// What a prompt is given: a key on the screen, or any command.
#[derive(Clone, Copy)]
pub(super) enum PromptInput<'a> {
    Key(FieldKey),
    Command(&'a Command),
}

impl Prompt {
    pub fn new(question: impl Into<Text>, text: &str, longest: usize) -> Prompt {
        Prompt { field: TextField::new(text, longest), question: question.into() }
    }

    pub fn layout<A: ActionValue>(&self, page: &mut Layout<A>, wrap: fn(FieldKey) -> A, context: &Context<'_>) {
        self.field.layout_as(page, &self.question, wrap, context);
    }

    /// Handles a command or an on-screen key. The prompt is removed once it is answered or cancelled, and
    /// an answer goes to `answered`, as one line of a file would be read.
    pub fn handle(
        place: &mut Option<Prompt>,
        input: PromptInput<'_>,
        answered: impl FnOnce(String) -> Vec<Effect>,
    ) -> Option<Vec<Effect>> {
        let field = &mut place.as_mut()?.field;
        let edit = match input {
            // The menu key would close every screen, and lose the work of the one that asks.
            PromptInput::Command(Command::Menu) => return Some(Vec::new()),
            PromptInput::Command(command) => field.intercept(command)?,
            PromptInput::Key(key) => field.press(key),
        };
        let mut effects = match edit {
            FieldOutcome::Continues(effects) => return Some(effects),
            FieldOutcome::Done(text) => answered(text::plain(&text).replace('\n', " ").trim().to_owned()),
            FieldOutcome::Cancelled => Vec::new(),
        };
        *place = None;
        effects.push(Effect::ResetCursor);
        Some(effects)
    }
}
