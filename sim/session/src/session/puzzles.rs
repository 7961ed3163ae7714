//! Begins a puzzle, gives it the player's presses, and pays for it.

use powderkeg_sim::StateHash;
use powderkeg_words::Phrase;

use super::Session;
use crate::activity::{Activity, PuzzleMatch};
use crate::command::Command;
use crate::device::Device;
use crate::outbox::{Outbox, Record, Resumption};
use crate::profile::Change;
use crate::puzzle::{PuzzleButton, PuzzleSource};
use crate::screens::PuzzleDone;

impl Session {
    /// None for a puzzle with faults, of which the player is told.
    pub(super) fn new_puzzle(&mut self, source: PuzzleSource, by: Device) -> Option<Activity> {
        let made = PuzzleMatch::new(source, &self.data.profiles.chosen(), by, self.config.platform);
        let made = made.inspect_err(|error| self.menus.notify(error.cause().capitalised()));
        made.ok().map(|puzzle| Activity::Puzzle(puzzle.into()))
    }

    pub(super) fn start_puzzle(&mut self, source: PuzzleSource, by: Device, outbox: &mut dyn Outbox) {
        if self.activity.is_online() {
            return self.menus.answer(Phrase("notice-in-room"));
        }
        if let Some(puzzle) = self.new_puzzle(source, by) {
            self.leave_activity(outbox);
            self.activity = puzzle;
            self.menus.close_for_match();
            self.menus.clear_notice();
            self.follow_activity(outbox);
        }
    }

    /// Says whether the command was for a puzzle that is in front.
    pub(super) fn send_to_puzzle(&mut self, command: &Command) -> bool {
        let Activity::Puzzle(puzzle) = &mut self.activity else { return false };
        let wait_letter = self.data.settings.labels.of(PuzzleButton::Wait.key()).to_string();
        self.menus.is_in_play() && puzzle.handle(command, &mut self.devices.controls, &wait_letter)
    }

    pub(super) fn record_undo(&mut self, left: StateHash, outbox: &mut dyn Outbox) {
        if let Some(puzzle) = self.activity.puzzle() {
            outbox.record(Record::Hash(left));
            self.recording.resume(Resumption::Undo, puzzle.tape(), puzzle.game(), outbox);
        }
    }

    pub(super) fn pay_for_puzzle(&mut self, source: &PuzzleSource, outbox: &mut dyn Outbox) {
        if self.menus.parked_editor.is_some() {
            return;
        }
        let before = self.data.profiles.chosen();
        self.credit(before.to_ref(), Change::SolvePuzzle(source.id(), source.gold()), outbox);
        if let Activity::Puzzle(puzzle) = &mut self.activity {
            puzzle.paid = self.data.profiles.chosen().gold.saturating_sub(before.gold);
        }
    }

    /// A puzzle that is solved has nothing left to play, so it always has a screen in front of it.
    pub(super) fn follow_puzzle(&mut self) {
        if !self.menus.is_in_play() || !self.activity.puzzle().is_some_and(PuzzleMatch::is_solved) {
            return;
        }
        if self.menus.return_to_editor() {
            self.menus.notify(Phrase("notice-solved"));
        } else {
            self.menus.stack.open(Box::new(PuzzleDone));
        }
    }
}
