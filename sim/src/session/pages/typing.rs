//! Entering a line of text: from the keyboard, or letter by letter from rows of buttons.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::session::menu::{Control, Rows};
use crate::session::protocol::LONGEST_CHAT;
use crate::session::{Device, Outbox, Session};
use crate::setup::LONGEST_NAME;

const KEYS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:!"];

/// What is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prompt {
    ProfileName,
    Address,
    Code,
    Chat,
    /// Chat from the keyboard alone, in one line over the running match.
    QuickChat,
}

impl Prompt {
    pub fn question(self) -> &'static str {
        match self {
            Prompt::ProfileName => "Your name?",
            Prompt::Address => "The host's address?",
            Prompt::Code => "The join code?",
            Prompt::Chat | Prompt::QuickChat => "Say",
        }
    }

    fn longest(self) -> usize {
        match self {
            Prompt::ProfileName => LONGEST_NAME,
            Prompt::Address => 260,
            Prompt::Code | Prompt::Chat | Prompt::QuickChat => LONGEST_CHAT,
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

    pub(super) fn submit(&mut self, by: Device, outbox: &mut dyn Outbox) {
        let (Some(prompt), text) = (self.prompt(), self.typed.trim().to_owned()) else { return };
        self.pages.pop();
        match prompt {
            _ if text.is_empty() => {}
            Prompt::ProfileName => self.play_as(&text, outbox),
            Prompt::Address => {
                self.dialled = text;
                self.open_page(super::Page::Typing(Prompt::Code), by);
            }
            Prompt::Code => self.start_joining(self.dialled.clone(), text, false, by, outbox),
            Prompt::Chat | Prompt::QuickChat => self.say(&text, outbox),
        }
    }
}
