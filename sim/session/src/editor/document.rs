//! A map that is being edited: its text, its faults and warnings, and its undo history.

use std::collections::VecDeque;
use std::sync::Arc;

use powderkeg_sim::content::Goal;
use powderkeg_sim::map::{Map, Review, Sheet};
use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::world::Ball;

use super::PlayAs;
use super::puzzle::{outdates_proof, set_proof};

/// The most steps that can be undone. Beyond that, the oldest is forgotten.
const MOST_STEPS: usize = 10_000;

/// The editor's map. Modify it with [`Document::change`], or during a drag with [`Document::extend_step`] and
/// [`Document::end_step`]. The sheet, the review and the ball are always rebuilt from the text.
#[derive(Debug)]
pub(crate) struct Document {
    sheet: Arc<Sheet>,
    text: String,
    review: Review,
    ball: Option<Ball>,
    redo_stack: Vec<String>,
    /// What could be redone before the current step, in case that is cancelled.
    redo_stack_before_step: Vec<String>,
    undo_stack: VecDeque<String>,
    /// Whether the next change starts a new undo step. This is false only in the middle of a drag.
    begins_step: bool,
}

fn review(text: &str) -> Review {
    if Puzzle::resembles(text) {
        Review { faults: Puzzle::parse(text).err().unwrap_or_default(), ..Review::default() }
    } else {
        Review::of(text)
    }
}

impl Document {
    pub fn new(sheet: Sheet) -> Document {
        let text = sheet.to_string();
        let mut document = Document {
            review: review(&text),
            ball: None,
            sheet: sheet.into(),
            text,
            redo_stack: Vec::new(),
            redo_stack_before_step: Vec::new(),
            undo_stack: VecDeque::new(),
            begins_step: true,
        };
        document.lay_out_pitch();
        document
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

    pub fn is_puzzle(&self) -> bool {
        self.sheet.key("puzzle").is_some()
    }

    /// None for a map, and for a puzzle with faults.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse(&self.text).ok()
    }

    /// The ball and its nets as a round would begin, if that is the map's goal and the map can be played.
    pub fn ball(&self) -> Option<&Ball> {
        self.ball.as_ref()
    }

    fn lay_out_pitch(&mut self) {
        let is_pitch = self.sheet.key("goal").is_some_and(|goal| goal.eq_ignore_ascii_case(Goal::Ball.slug()));
        self.ball = is_pitch.then(|| PlayAs::Battle.start(self, 1, None).ok()?.world().ball).flatten();
    }

    /// Makes a change as one undo step. Returns whether anything has changed.
    pub fn change(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        self.end_step();
        let has_changed = self.extend_step(change);
        self.end_step();
        has_changed
    }

    /// Makes a change as part of the current undo step, which lasts until [`Document::end_step`]. Returns whether
    /// anything has changed; a change that would make the text too large is dropped.
    pub fn extend_step(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let mut sheet = Sheet::clone(&self.sheet);
        change(&mut sheet);
        if outdates_proof(&self.sheet, &sheet) {
            set_proof(&mut sheet, None);
        }
        let text = sheet.to_string();
        if text == self.text || Map::SIZE_LIMIT.check(text.len()).is_err() {
            return false;
        }
        let before = self.replace_text(text);
        if std::mem::take(&mut self.begins_step) {
            self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MOST_STEPS - 1));
            self.undo_stack.push_back(before);
            self.redo_stack_before_step = std::mem::take(&mut self.redo_stack);
        }
        true
    }

    pub fn end_step(&mut self) {
        self.begins_step = true;
        self.redo_stack_before_step.clear();
    }

    /// Takes back the current step, as if it had never begun.
    pub fn cancel_step(&mut self) {
        if !self.begins_step
            && let Some(text) = self.undo_stack.pop_back()
        {
            self.replace_text(text);
            self.redo_stack = std::mem::take(&mut self.redo_stack_before_step);
        }
        self.end_step();
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        self.end_step();
        let Some(text) = self.undo_stack.pop_back() else { return false };
        let later = self.replace_text(text);
        self.redo_stack.push(later);
        true
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        self.end_step();
        let Some(text) = self.redo_stack.pop() else { return false };
        let earlier = self.replace_text(text);
        self.undo_stack.push_back(earlier);
        true
    }

    /// Replaces the text, and rebuilds all else from it. Returns the old text.
    fn replace_text(&mut self, text: String) -> String {
        self.sheet = Sheet::read(&text).expect("a sheet's text can be read").into();
        self.review = review(&text);
        let before = std::mem::replace(&mut self.text, text);
        self.lay_out_pitch();
        before
    }
}
