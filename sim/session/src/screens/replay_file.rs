//! What can be done with a replay besides watching it.

use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_words::text;

use super::prompt::{Prompt, PromptInput};
use super::runs;
use super::text_field::FieldKey;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::replay_entry::ReplayEntry;
use crate::request::ReplayRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout};

#[derive(Debug)]
pub(super) struct ReplayFile {
    entry: ReplayEntry,
    renaming: Option<Prompt>,
    /// Delete has been pressed once.
    is_deleting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Continue,
    Rename,
    Download,
    Delete,
    Back,
    Key(FieldKey),
}

impl ReplayFile {
    pub fn new(entry: ReplayEntry) -> ReplayFile {
        ReplayFile { entry, renaming: None, is_deleting: false }
    }

    fn handle_prompt(&mut self, input: PromptInput<'_>) -> Option<Vec<Effect>> {
        Prompt::handle(&mut self.renaming, input, |name| match name.is_empty() {
            true => Vec::new(),
            false => vec![Effect::Back, Effect::request(ReplayRequest::Rename(self.entry.path.clone(), name))],
        })
    }
}

impl Screen for ReplayFile {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.renaming.is_some() { "typing" } else { "replay_file" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        if let Some(prompt) = &self.renaming {
            return prompt.layout(page, Choice::Key, context);
        }
        let mut items =
            vec![Item::button(if self.entry.saved { text!("rename") } else { text!("replays-keep") }, Choice::Rename)];
        if runs::waiting(context).any(|waiting| waiting.replay == self.entry.path) {
            items.insert(0, Item::button(text!("replays-continue"), Choice::Continue));
        }
        items.extend((!context.is_desktop()).then(|| Item::button(text!("editor-download"), Choice::Download)));
        items
            .push(Item::button(if self.is_deleting { text!("replays-sure") } else { text!("delete") }, Choice::Delete));
        items.push(Item::button(text!("back"), Choice::Back));
        page.list(
            text!("replays-one-title"),
            Font::Small.fit(&page.say(self.entry.title(context.config.zone)), 280),
            items,
        );
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        let (path, is_sure) =
            (self.entry.path.clone(), std::mem::replace(&mut self.is_deleting, choice == Choice::Delete));
        match choice {
            Choice::Continue => vec![runs::continue_from(&path)],
            Choice::Rename => {
                self.renaming = Some(Prompt::new(text!("replays-ask-name"), "", LONGEST_NAME));
                vec![Effect::ResetCursor]
            }
            Choice::Download => vec![Effect::request(ReplayRequest::Download(path))],
            Choice::Delete if is_sure => vec![Effect::Back, Effect::request(ReplayRequest::Delete(path))],
            Choice::Delete => Vec::new(),
            Choice::Back => vec![Effect::Back],
            Choice::Key(key) => self.handle_prompt(PromptInput::Key(key)).unwrap_or_default(),
        }
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        self.handle_prompt(PromptInput::Command(command))
    }

    fn keyboard(&self) -> Keyboard {
        self.renaming.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
