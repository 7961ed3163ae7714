//! The session's part in editing: opening a map, trying it out, and keeping the lobbies' maps up to date.

use std::sync::Arc;

use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::text::Faults;
use powderkeg_sim::{Match, Seat, Setup};

use super::Session;
use crate::device::Device;
use crate::options::{Options, Platform};
use crate::outbox::{Outbox, Request};
use crate::own_files::{Draft, FileRequest, OwnFiles};
use crate::screens::Editor;
use crate::seating::Seating;

/// How often a screen that lists the player's files looks for those that another program has saved.
const LIST_EVERY_FRAMES: u64 = 2 * 60;

impl Session {
    /// A session that edits one map, and closes when that is left. With no text, the map is a new one.
    pub fn editing(draft: Draft, options: Options) -> Result<Session, Faults> {
        let mut session = Session::new(Match::new(Setup::classic(1)).expect("Classic needs no input"), options);
        session.play.is_placeholder = true;
        session.open_editor(draft, true)?;
        Ok(session)
    }

    pub fn is_editing(&self) -> bool {
        self.stack.takes_shortcuts()
    }

    pub(super) fn open_editor(&mut self, draft: Draft, is_alone: bool) -> Result<(), Faults> {
        let is_for_it = |kept: &&Draft| kept.id == draft.id || (kept.path.is_some() && kept.path == draft.path);
        let kept = self.options.own_files.drafts.iter().find(is_for_it).cloned();
        let id = kept.as_ref().map_or_else(|| self.options.next_match_id.take().0, |kept| kept.id);
        let mut editor = Editor::new(Draft { id, ..draft }, is_alone)?;
        if kept.is_some_and(|kept| editor.recover(&kept)) {
            self.tell("Your unsaved work is back; Undo shows the map without it");
        }
        self.stack.open(Box::new(editor));
        Ok(())
    }

    pub(super) fn try_out(&mut self, game: Match, by: Device, outbox: &mut dyn Outbox) {
        self.ask_for_screen(true, outbox);
        let (parked, device) = (std::mem::take(&mut self.stack), self.options.seat_device(by));
        let seating = Seating(game.setup().seats.iter().map(|seat| seat.bot.is_none().then_some(device)).collect());
        self.begin(game, seating, false, outbox);
        self.parked = Some(parked);
        self.tell(if self.options.platform == Platform::Phone {
            "Pause to edit again"
        } else {
            "Esc goes back to the editor"
        });
    }

    /// Returns whether a map was being tried out.
    pub(super) fn return_to_editor(&mut self) -> bool {
        let Some(parked) = self.parked.take() else { return false };
        (self.stack, self.notice) = (parked, None);
        self.devices.controls.stop_repeats();
        true
    }

    pub(super) fn end_try_out_if_over(&mut self) {
        let game = &self.play.game;
        let result = match (game.mode(), game.phase()) {
            _ if game.is_won_by(Seat(0)) => "You have won",
            (Mode::Battle(_), Phase::MatchOver) => "A bot has won",
            (_, Phase::GameOver) => "You have lost",
            _ => return,
        };
        if self.return_to_editor() {
            self.tell(result);
        }
    }

    pub(super) fn ask_for_screen(&mut self, is_closing: bool, outbox: &mut dyn Outbox) {
        self.stack.take_requests(is_closing).into_iter().for_each(|request| outbox.request(request));
        let is_due = self.options.platform == Platform::Desktop && self.frames.is_multiple_of(LIST_EVERY_FRAMES);
        if is_due && self.online.is_none() && self.stack.lists_own_files() {
            outbox.request(Request::OwnFiles(FileRequest::List));
        }
    }

    pub(super) fn take_own_files(&mut self, files: Arc<OwnFiles>) {
        self.options.set_own_files(files);
        self.lobbies.offer(&self.options);
    }
}
