//! What a frame shows of a puzzle that a person plays, beyond its match.

use powderkeg_sim::Tile;
use powderkeg_words::{Phrase, Text};
use serde_json::Value;

use super::PuzzleButton;
use crate::ui::Hotkey;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    pub id: String,
    pub title: Text,
    /// How many times Undo can be pressed.
    pub undos: usize,
    /// A line that answers the player's last press.
    pub note: Option<Phrase>,
    /// The tile that a hint points at.
    pub mark: Option<Tile>,
    /// Each button, with what presses it on the device that was used last.
    pub buttons: [(PuzzleButton, Option<Hotkey>); 5],
    pub is_on_a_pad: bool,
    /// Whether time waits for the player.
    pub is_still: bool,
}

impl PuzzleView {
    /// Adds its fields to the match's `puzzle` in the state JSON.
    pub(crate) fn add_to(&self, state: &mut Value) {
        state["id"] = self.id.as_str().into();
        state["undos"] = self.undos.into();
        state["note"] = self.note.map(|note| note.to_string()).into();
        state["still"] = self.is_still.into();
    }
}
