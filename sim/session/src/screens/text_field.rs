//! A line of text, typed on the keyboard or picked letter by letter from keys on the screen. It keeps its text and owns
//! the keyboard until it is sent or cancelled.

use powderkeg_words::{Phrase, Text, text};

use crate::command::{BACKSPACE, Command};
use crate::device::Device;
use crate::keyboard::Keyboard;
use crate::request::PlatformRequest;
use crate::screen::{Context, Effect};
use crate::ui::{ActionValue, Font, Item, Layout, Pen, Rect, THUMB, WHOLE_PAGE, Widget, colour};

const LETTERS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:!"];
const SHIFTED: [&str; 4] = ["/#@_+=&%*$", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,;?"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FieldKey {
    Letter(char),
    Shift,
    Paste,
    Done,
    Cancel,
}

/// The result of a key press.
pub(crate) enum FieldOutcome {
    Continues(Vec<Effect>),
    /// The text is entered. It is trimmed, unless it is secret.
    Done(String),
    Cancelled,
}

#[derive(Debug)]
pub(super) struct TextField {
    text: String,
    longest: usize,
    /// Whether the text is hidden, and keeps the spaces round it.
    is_secret: bool,
    /// Whether the text is being typed on a real keyboard. The arrows then do nothing, since a typist presses them by habit.
    is_typed: bool,
    /// Whether the cursor was steered to its on-screen key, and not put there by the pointer. Enter then presses that key.
    is_picking: bool,
    /// Whether the on-screen keys show capitals and punctuation.
    is_shifted: bool,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> TextField {
        TextField {
            text: text.to_owned(),
            longest,
            is_secret: false,
            is_typed: false,
            is_picking: false,
            is_shifted: false,
        }
    }

    pub fn secret(longest: usize) -> TextField {
        TextField { is_secret: true, ..TextField::new("", longest) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    pub fn keyboard(&self) -> Keyboard {
        Keyboard::Text { arrows: !self.is_typed }
    }

    /// Lays out the whole page, with the on-screen keys.
    pub fn layout(&self, page: &mut Layout<FieldKey>, question: impl Into<Text>, context: &Context<'_>) {
        self.layout_as(page, question, |key| key, context);
    }

    /// Like [`TextField::layout`], for a screen that has other actions too.
    pub fn layout_as<A: ActionValue>(
        &self,
        page: &mut Layout<A>,
        question: impl Into<Text>,
        wrap: fn(FieldKey) -> A,
        context: &Context<'_>,
    ) {
        let button = |label: Text, key: FieldKey| Item::button(label, wrap(key));
        page.focus_first(wrap(FieldKey::Done));
        if page.is_for_thumbs() {
            // The phone's own keyboard covers the lower half.
            page.heading(question, "");
            page.add(Widget::TextField {
                rect: Rect::new(42, 30, 300, THUMB + 2),
                text: self.text.clone(),
                is_secret: self.is_secret,
            });
            let buttons = vec![button(text!("cancel"), FieldKey::Cancel), button(text!("done"), FieldKey::Done)];
            return page.row(Rect::new(43, 67, 298, THUMB), buttons);
        }
        page.heading(question, text!("field-hint"));
        page.add(Widget::TextField {
            rect: Rect::new(42, 40, 300, 20),
            text: self.text.clone(),
            is_secret: self.is_secret,
        });
        let letters =
            |row: &str| row.chars().map(|letter| button(letter.to_string().into(), FieldKey::Letter(letter))).collect();
        let mut last = vec![
            button(text!("done"), FieldKey::Done),
            button(text!("key-space"), FieldKey::Letter(' ')),
            button(text!("field-delete"), FieldKey::Letter(BACKSPACE)),
            button(text!("field-shift"), FieldKey::Shift),
            button(text!("cancel"), FieldKey::Cancel),
        ];
        // A browser lets a page read the clipboard only through the paste shortcut.
        last.splice(4..4, context.is_desktop().then(|| button(text!("field-paste"), FieldKey::Paste)));
        let rows = if self.is_shifted { SHIFTED } else { LETTERS };
        page.rows(Rect::new(42, 76, 300, 18), rows.into_iter().map(letters).chain([last]));
        let enter = if self.is_picking || page.focused().iter().any(|it| it.equals(&wrap(FieldKey::Done))) {
            Phrase("hint-choose")
        } else {
            Phrase("hint-done")
        };
        let keys = [("Arrows", Phrase("hint-move")), ("Enter", enter), ("Esc", Phrase("hint-cancel"))];
        page.keys(&keys[usize::from(self.is_typed)..], WHOLE_PAGE.middle(), 210);
    }

    /// Shows under the field why its last text was refused.
    pub fn show_fault(page: &mut Layout<FieldKey>, fault: impl Into<Text>) {
        let (fault, y) = (Font::Small.fit(&page.say(fault), WHOLE_PAGE.w - 4), page.or_for_thumbs(64, 103));
        page.text(fault, WHOLE_PAGE.middle(), y, Pen::small(colour::RED).centred());
    }

    /// Shows a line above the field.
    pub fn show_note(page: &mut Layout<FieldKey>, note: impl Into<Text>) {
        let (note, y) = (Font::Small.fit(&page.say(note), WHOLE_PAGE.w - 4), page.or_for_thumbs(26, 19));
        page.text(note, WHOLE_PAGE.middle(), y, Pen::small(colour::MUTED).centred());
    }

    pub fn press(&mut self, key: FieldKey) -> FieldOutcome {
        match key {
            FieldKey::Letter(BACKSPACE) => _ = self.text.pop(),
            FieldKey::Letter(letter) if letter.is_control() || self.text.chars().count() >= self.longest => {}
            FieldKey::Letter(letter) => self.text.push(letter),
            FieldKey::Shift => self.is_shifted ^= true,
            FieldKey::Paste => return FieldOutcome::Continues(vec![Effect::request(PlatformRequest::Paste)]),
            FieldKey::Done => {
                self.is_picking = false;
                return FieldOutcome::Done(if self.is_secret { &self.text } else { self.text.trim() }.to_owned());
            }
            FieldKey::Cancel => {
                self.is_picking = false;
                return FieldOutcome::Cancelled;
            }
        }
        FieldOutcome::Continues(Vec::new())
    }

    fn append(&mut self, text: &str) {
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    fn typed(&mut self) -> FieldOutcome {
        self.is_typed = !self.text.is_empty();
        self.is_picking = false;
        FieldOutcome::Continues(vec![Effect::ResetCursor])
    }

    /// Returns None for a command that the on-screen keys should handle.
    pub fn intercept(&mut self, command: &Command) -> Option<FieldOutcome> {
        match *command {
            // Someone who picks letters may still take one back with the key for it.
            Command::Type(BACKSPACE) if self.is_picking => return Some(self.press(FieldKey::Letter(BACKSPACE))),
            Command::Type(letter) => {
                self.press(FieldKey::Letter(letter));
                return Some(self.typed());
            }
            Command::AskToPaste => return Some(self.press(FieldKey::Paste)),
            Command::Paste(ref text) => {
                self.append(text.trim());
                return Some(self.typed());
            }
            Command::SetText(ref text) => {
                self.text.clear();
                self.append(text);
                return Some(self.typed());
            }
            Command::Confirm if !self.is_picking => return Some(self.press(FieldKey::Done)),
            _ if command.is_back() => {
                return Some(self.press(FieldKey::Cancel));
            }
            Command::Pause => return Some(FieldOutcome::Continues(Vec::new())),
            Command::Hover(_) | Command::Click(..) => self.is_picking = false,
            // A pad has its own button to press a key with, and so leaves Enter to whoever types.
            Command::Player(Device::Keys(_) | Device::Script(_), gesture) => {
                self.is_picking |= gesture.direction().is_some()
            }
            _ => {}
        }
        None
    }
}
