//! Entering a line of text: from the keyboard, or letter by letter from rows of buttons.

use super::Action;
use crate::session::menu::{Control, Rows};
use crate::session::{Outbox, Session};
use crate::setup::LONGEST_NAME;

const KEYS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:!"];

/// What is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    ProfileName,
}

impl Prompt {
    pub fn question(self) -> &'static str {
        match self {
            Prompt::ProfileName => "Your name?",
        }
    }

    fn longest(self) -> usize {
        match self {
            Prompt::ProfileName => LONGEST_NAME,
        }
    }
}

/// What is typed to take the last letter back.
pub const BACKSPACE: char = '\u{8}';

pub(super) fn rows() -> Rows {
    let letters = |row: &str| row.chars().map(|letter| Control::button(letter, Action::Type(letter))).collect();
    let last = vec![
        Control::button("Done", Action::Submit),
        Control::button("Space", Action::Type(' ')),
        Control::button("Delete", Action::Type(BACKSPACE)),
        Control::button("Cancel", Action::Back),
    ];
    KEYS.into_iter().map(letters).chain([last]).collect()
}

impl Session {
    fn prompt(&self) -> Option<Prompt> {
        if let super::Page::Typing(prompt) = self.pages.last()?.0 { Some(prompt) } else { None }
    }

    pub(in crate::session) fn type_letter(&mut self, letter: char) {
        let Some(prompt) = self.prompt() else { return };
        if letter == BACKSPACE {
            self.typed.pop();
        } else if !letter.is_control() && self.typed.chars().count() < prompt.longest() {
            self.typed.push(letter);
        }
    }

    pub(super) fn submit(&mut self, outbox: &mut dyn Outbox) {
        let (Some(prompt), text) = (self.prompt(), self.typed.trim().to_owned()) else { return };
        self.pages.pop();
        match prompt {
            _ if text.is_empty() => {}
            Prompt::ProfileName => self.play_as(&text, outbox),
        }
    }
}
