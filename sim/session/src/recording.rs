//! Makes records of the matches that a session plays.

use std::sync::Arc;

use powderkeg_net::{AgentSeats, MatchStart, TickHook};
use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Inputs, Match, StateHash, Ticks};
use powderkeg_timing::Stopwatch;

use crate::ceremony::Highlights;
use crate::outbox::{Counts, Outbox, Record, Resumed, Resumption};
use crate::run::{LoadedRun, Run};
use crate::tape::Tape;

/// Turns the session's matches into records, and notes what happens in them, wherever they are stepped.
#[derive(Debug, Default)]
pub(crate) struct Recording {
    pub counts: Counts,
    pub highlights: Highlights,
    /// The last state of a match that has been left, until the next one begins.
    left_at: Option<StateHash>,
    has_ticked_since_checkpoint: bool,
    /// What was last recorded of the match as a run.
    run: Option<Run>,
}

impl Recording {
    pub fn hook<'a>(&'a mut self, outbox: &'a mut dyn Outbox) -> impl TickHook + 'a {
        RecordingHook { recording: self, outbox }
    }

    pub fn note_left(&mut self, game: Option<&Match>) {
        self.left_at = game.map(Match::hash).or(self.left_at);
    }

    pub fn left_at(&self) -> Option<StateHash> {
        self.left_at
    }

    pub fn start(&mut self, start: MatchStart, outbox: &mut dyn Outbox) {
        // A run is continued from the end of its replay, so a restart must not go on in that.
        let is_worth_keeping = self.run.take().is_some_and(|run| run.summary.has_progress);
        if let Some(hash) = start.previous.or(self.left_at.take()) {
            outbox.record(if start.is_restart && !is_worth_keeping { Record::Hash(hash) } else { Record::Leave(hash) });
        }
        outbox.record(Record::Start(start.setup));
        self.has_ticked_since_checkpoint = false;
    }

    pub fn continue_run(&mut self, loaded: Arc<LoadedRun>, outbox: &mut dyn Outbox) {
        if let Some(hash) = self.left_at.take() {
            outbox.record(Record::Leave(hash));
        }
        self.run = Some(loaded.run.clone());
        self.highlights = Highlights::default();
        self.has_ticked_since_checkpoint = false;
        outbox.record(Record::Continue(loaded));
    }

    /// Ends the current replay with a hash and a checkpoint. Call it before [`Recording::resume`].
    pub fn stop(&mut self, game: Option<&Match>, outbox: &mut dyn Outbox) {
        game.iter().for_each(|game| outbox.record(Record::Hash(game.hash())));
        self.checkpoint(game, outbox);
    }

    pub fn resume(&mut self, why: Resumption, tape: &Tape, game: &Match, outbox: &mut dyn Outbox) {
        if let Some(hash) = self.left_at.take() {
            outbox.record(Record::Leave(hash));
        }
        self.run = None;
        self.highlights = Highlights::default();
        outbox.record(Record::Resume(Resumed { why, tape: tape.clone(), hash: game.hash() }.into()));
    }

    pub fn note_run(&mut self, run: Option<Run>, outbox: &mut dyn Outbox) {
        if run != self.run {
            self.run.clone_from(&run);
            outbox.record(Record::Run(run.map(Box::new)));
        }
    }

    /// Call it when play stops. It records nothing unless there has been a tick since the last call.
    pub fn checkpoint(&mut self, game: Option<&Match>, outbox: &mut dyn Outbox) {
        if let Some(game) = game.filter(|_| std::mem::take(&mut self.has_ticked_since_checkpoint)) {
            outbox.record(Record::Checkpoint(game.hash()));
        }
    }
}

struct RecordingHook<'a> {
    recording: &'a mut Recording,
    outbox: &'a mut dyn Outbox,
}

impl TickHook for RecordingHook<'_> {
    fn ask_agents(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs) {
        self.outbox.ask_agents(game, seats, inputs);
    }

    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        self.outbox.stopwatch()
    }

    fn before(&mut self, inputs: &Inputs) {
        self.outbox.record(Record::Tick(*inputs));
    }

    fn hand_over(&mut self, latecomer: &Latecomer) {
        self.outbox.record(Record::Latecomer(Box::new(latecomer.clone())));
    }

    fn after(&mut self, game: &Match) {
        let Recording { counts, highlights, has_ticked_since_checkpoint, .. } = self.recording;
        *has_ticked_since_checkpoint = true;
        highlights.record_tick(game);
        counts.ticks += 1;
        counts.bombs_placed +=
            game.world().last_events().filter(|e| matches!(e, Event::BombPlaced { .. })).count() as u64;
        if counts.ticks.is_multiple_of(Ticks::PER_SECOND.into()) {
            self.outbox.record(Record::Hash(game.hash()));
        }
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::Setup;

    use super::*;

    #[test]
    fn a_match_that_has_not_ticked_has_no_checkpoint() {
        let game = Match::new(Setup::classic(1)).unwrap();
        let (mut recording, mut records) = (Recording::default(), Vec::new());
        recording.hook(&mut records).after(&game);
        recording.start(MatchStart::of(&game, None, false), &mut records);
        recording.checkpoint(Some(&game), &mut records);
        assert!(matches!(records[..], [Record::Start(_)]));
    }
}
