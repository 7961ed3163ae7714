//! A map that is being edited: its text, what is wrong with it, and the way back through every change.

use std::collections::VecDeque;
use std::sync::Arc;

use powderkeg_sim::map::{Map, Review, Sheet};

/// The oldest makes way for one more.
const MOST_STEPS: usize = 10_000;

#[derive(Debug)]
pub(crate) struct Document {
    sheet: Arc<Sheet>,
    text: String,
    review: Review,
    undone: Vec<String>,
    done: VecDeque<String>,
    /// Whether the next change is a step of its own, as it is unless a drag goes on.
    begins_step: bool,
}

impl Document {
    pub fn new(sheet: Sheet) -> Document {
        let text = sheet.to_string();
        Document {
            review: Review::of(&text),
            sheet: sheet.into(),
            text,
            undone: Vec::new(),
            done: VecDeque::new(),
            begins_step: true,
        }
    }

    pub fn sheet(&self) -> &Arc<Sheet> {
        &self.sheet
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// A step of its own. Returns whether anything has changed.
    pub fn change(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        self.end_step();
        let has_changed = self.extend_step(change);
        self.end_step();
        has_changed
    }

    /// One undo takes back all of these, up to [`Document::end_step`].
    pub fn extend_step(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = Sheet::clone(&self.sheet);
        change(&mut sheet);
        let text = sheet.to_string();
        if text == self.text || Map::SIZE_LIMIT.check(text.len()).is_err() {
            return false;
        }
        let before = self.show(text);
        if std::mem::take(&mut self.begins_step) {
            self.done.drain(..self.done.len().saturating_sub(MOST_STEPS - 1));
            self.done.push_back(before);
        }
        self.undone.clear();
        true
    }

    pub fn end_step(&mut self) {
        self.begins_step = true;
    }

    /// Returns whether there was a step to take back, as the next does.
    pub fn undo(&mut self) -> bool {
        self.end_step();
        let Some(text) = self.done.pop_back() else { return false };
        let later = self.show(text);
        self.undone.push(later);
        true
    }

    pub fn redo(&mut self) -> bool {
        self.end_step();
        let Some(text) = self.undone.pop() else { return false };
        let earlier = self.show(text);
        self.done.push_back(earlier);
        true
    }

    /// What shows is always read from the text that would be saved. Returns the text before.
    fn show(&mut self, text: String) -> String {
        self.sheet = Sheet::read(&text).expect("a sheet's text can be read").into();
        self.review = Review::of(&text);
        std::mem::replace(&mut self.text, text)
    }
}
