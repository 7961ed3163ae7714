//! Exports all of the player's things as one file, and imports such a file.

use std::path::PathBuf;

use super::prompt::Prompt;
use super::text_field::FieldKey;
use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::request::{PlatformRequest, TransferRequest};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, WHOLE_PAGE, colour};

const FILES_OFFERED: usize = 2;
const LONGEST_PATH: usize = 1000;
const ABOUT: &str = "One file holds your profiles, settings, maps, campaigns and replays. Keep it as a backup, \
    or import it in another browser or on a computer. An import adds to what is there, and removes nothing.";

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

    fn handle_prompt(&mut self, input: Result<FieldKey, &Command>) -> Option<Vec<Effect>> {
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
        let found = self.found.iter().take(FILES_OFFERED).map(|path| {
            let label = format!("Import {}", path.file_name().unwrap_or_default().display());
            Item::button(Font::Plain.fit(&label, 230), Choice::ImportFound(path.clone()))
        });
        let mut items = vec![Item::button("Export", Choice::Export)];
        items.extend(found);
        items.extend([Item::button("Import a file", Choice::Import), Item::button("Back", Choice::Back)]);
        page.list("EXPORT AND IMPORT", "", items);
        for (line, text) in (0..).zip(Font::Plain.wrap(ABOUT, 330)) {
            page.text(text, WHOLE_PAGE.middle(), 132 + line * 12, Pen::plain(colour::MUTED).centred());
        }
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Export => Effect::request(TransferRequest::Export),
            Choice::Import if context.is_desktop() => {
                self.typing = Some(Prompt::new("The file's path?", "", LONGEST_PATH));
                Effect::ResetCursor
            }
            Choice::Import => Effect::request(PlatformRequest::PickImport),
            Choice::ImportFound(path) => Effect::request(TransferRequest::ImportFile(path)),
            Choice::Back => Effect::Back,
            Choice::Key(key) => return self.handle_prompt(Ok(key)).unwrap_or_default(),
        }]
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        let Command::Importable(found) = command else { return self.handle_prompt(Err(command)) };
        self.found.clone_from(found);
        Some(Vec::new())
    }

    fn keyboard(&self) -> Keyboard {
        self.typing.as_ref().map_or(Keyboard::Bound, |prompt| prompt.field.keyboard())
    }
}
