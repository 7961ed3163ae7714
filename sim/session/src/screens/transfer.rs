//! Exports all of the player's things as one file, and imports such a file.

use std::path::PathBuf;

use powderkeg_words::text;

use super::prompt::{Prompt, PromptInput};
use super::text_field::FieldKey;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::request::{PlatformRequest, TransferRequest};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

const FILES_OFFERED: usize = 2;
const LONGEST_PATH: usize = 1000;

#[derive(Debug, Default)]
pub(super) struct Transfer {
    /// The exports that a desktop has found among its downloads.
    found: Vec<PathBuf>,
    typing: Option<Prompt>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Export,
    Import,
    ImportFound(PathBuf),
    Back,
    Key(FieldKey),
}

impl Transfer {
    pub fn open() -> Vec<Effect> {
        vec![Effect::open(Transfer::default()), Effect::request(TransferRequest::List)]
    }

    fn handle_prompt(&mut self, input: PromptInput<'_>) -> Option<Vec<Effect>> {
        // A file manager copies a path in quotes.
        Prompt::handle(&mut self.typing, input, |path| match path.trim_matches(['"', '\'']) {
            "" => Vec::new(),
            path => vec![Effect::request(TransferRequest::ImportFile(path.into()))],
        })
    }
}

impl Screen for Transfer {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.typing.is_some() { "typing" } else { "transfer" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        if let Some(prompt) = &self.typing {
            return prompt.layout(page, Choice::Key, context);
        }
        let room = 230 - Font::Plain.width(&page.say(text!("transfer-found", file = "")));
        let found = self.found.iter().take(FILES_OFFERED).map(|path| {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            let label = text!("transfer-found", file = Font::Plain.fit(&file, room));
            Item::button(label, Choice::ImportFound(path.clone()))
        });
        let mut items = vec![Item::button(text!("transfer-export"), Choice::Export)];
        items.extend(found);
        items.extend([
            Item::button(text!("transfer-import"), Choice::Import),
            Item::button(text!("back"), Choice::Back),
        ]);
        page.list(text!("transfer-title"), "", items);
        let lines = Font::Plain.wrap(&page.say(text!("transfer-about")), 330);
        page.lines(&lines, (WHOLE_PAGE.middle(), 132), 12, Pen::plain(colour::MUTED).centred());
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Export => Effect::request(TransferRequest::Export),
            Choice::Import if context.is_desktop() => {
                self.typing = Some(Prompt::new(text!("transfer-ask-path"), "", LONGEST_PATH));
                Effect::ResetCursor
            }
            Choice::Import => Effect::request(PlatformRequest::PickImport),
            Choice::ImportFound(path) => Effect::request(TransferRequest::ImportFile(path)),
            Choice::Back => Effect::Back,
            Choice::Key(key) => return self.handle_prompt(PromptInput::Key(key)).unwrap_or_default(),
        }]
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        let Command::Importable(found) = command else { return self.handle_prompt(PromptInput::Command(command)) };
        self.found.clone_from(found);
        Some(Vec::new())
    }

    fn keyboard(&self) -> Keyboard {
        self.typing.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
