//! Key caps with what the keys do, and the buttons that stand for keys on a touch screen.

use powderkeg_input::{Key, Target};
use powderkeg_session::ui::{HINT_GAP, cap_width, hint_stride};
use powderkeg_words::{Phrase, Text};

use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) const LINE: i32 = 13;

impl Painter<'_> {
    /// Replaces each key's name in a text with that key's label on this keyboard.
    pub(super) fn with_key_labels(&self, keys: &str) -> String {
        keys.split(' ').map(|word| self.say(self.settings.labels.of(word))).collect::<Vec<String>>().join(" ")
    }

    /// A key cap and what the key does, 11 high. A click on either presses the first key that it names.
    pub(super) fn hint(&mut self, (keys, meaning): (&str, &str), (x, y): (i32, i32), gap: i32, pen: Pen) {
        let label = self.with_key_labels(keys);
        let cap = Rect::new(x, y, cap_width(&label), 11);
        self.cap(&label, (x, y), colour::STONE);
        let end = self.text(meaning, cap.right() + gap, y + i32::from(pen.font == Font::Small), pen);
        self.hotspot(Rect { w: end - x, ..cap }.inset(-1), first_key(keys));
    }

    /// A key with its label, [`cap_width`] wide and 11 high.
    pub(super) fn cap(&mut self, label: &str, (x, y): (i32, i32), tone: u32) {
        let cap = Rect::new(x, y, cap_width(label), 11);
        self.rounded(cap, colour::INK);
        self.rounded(Rect { h: 10, ..cap }, tone);
        self.text(label, cap.middle(), y + 1, Pen::small(colour::WHITE).centred());
    }

    /// Draws a touch button that presses a key.
    pub(super) fn key_button(&mut self, (keys, label): (&str, Text), rect: Rect) {
        self.rounded(rect.inset(-1), colour::INK);
        self.rounded(rect, colour::SLATE);
        let y = rect.y + (rect.h - 9) / 2;
        let label = self.say(label);
        let font = if Font::Plain.width(&label) < rect.w { Pen::plain } else { Pen::small };
        self.text_within(&label, rect.w + 2, rect.middle(), y, font(colour::WHITE).centred());
        self.hotspot(rect.inset(-1), first_key(keys));
    }

    /// Keys and what they do, side by side, centred on `middle`.
    pub(super) fn key_row(&mut self, hints: &[(&str, Phrase)], middle: i32, y: i32) {
        let said: Vec<(&str, String)> = hints.iter().map(|&(keys, meaning)| (keys, self.say(meaning))).collect();
        self.said_key_row(&said, middle, y);
    }

    /// Like [`Painter::key_row`], with meanings that are already in the reader's language.
    pub(super) fn said_key_row(&mut self, hints: &[(impl AsRef<str>, String)], middle: i32, y: i32) {
        let mut x = middle - self.key_row_width(hints) / 2;
        for hint @ (keys, meaning) in hints {
            self.hint((keys.as_ref(), meaning), (x, y), 3, Pen::small(colour::MUTED));
            x += self.hint_stride(hint);
        }
    }

    pub(super) fn key_row_width(&self, hints: &[(impl AsRef<str>, String)]) -> i32 {
        hints.iter().map(|hint| self.hint_stride(hint)).sum::<i32>() - HINT_GAP
    }

    fn hint_stride(&self, (keys, meaning): &(impl AsRef<str>, String)) -> i32 {
        hint_stride(&self.with_key_labels(keys.as_ref()), meaning)
    }
}
pub(super) fn first_key(keys: &str) -> Target {
    let key = keys.split(' ').next().and_then(|name| Key::named(if name == "Esc" { "Escape" } else { name }));
    key.map_or(Target::Nothing, Target::Key)
}
