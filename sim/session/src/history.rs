//! What a match on this machine remembers of itself: all of its inputs, and a few copies from which its latest knockouts
//! can be played again.

use std::collections::VecDeque;

use powderkeg_net::{Chained, TickHook};
use powderkeg_sim::{Inputs, Match, Ticks};

use crate::knockouts::{Knockout, KnockoutLog, MOST_NEEDED_PAST};
use crate::tape::{Playhead, Tape, TapeEntry};

const COPY_EVERY: Ticks = Ticks::seconds(2);
const MOST_COPIES: usize = (MOST_NEEDED_PAST.0 / COPY_EVERY.0) as usize + 2;

#[derive(Clone, Debug)]
pub(crate) struct MatchHistory {
    /// The match from its first tick, so that the tape's ticks are the match's.
    tape: Tape,
    held: Option<Inputs>,
    copies: VecDeque<Match>,
    log: KnockoutLog,
    /// Each seat's last knockout, the newest first, with a copy from before it.
    knockouts: Vec<(Knockout, Match)>,
}

/// A knockout, and a place in its recording that is no later than where its review begins.
#[derive(Clone, Debug)]
pub(crate) struct KnockoutCase {
    pub knockout: Knockout,
    pub playhead: Playhead,
}

impl MatchHistory {
    /// `tape` holds one match, and leads to `game`.
    pub fn new(tape: Tape, game: &Match) -> MatchHistory {
        MatchHistory {
            tape,
            held: None,
            copies: [game.clone()].into(),
            log: KnockoutLog::default(),
            knockouts: Vec::new(),
        }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// Each seat's last knockout, the newest first.
    pub fn knockouts(&self) -> impl Iterator<Item = Knockout> {
        self.knockouts.iter().map(|&(knockout, _)| knockout)
    }

    /// Each seat's last knockout, with what is needed to review it.
    pub fn cases(&self) -> impl Iterator<Item = KnockoutCase> {
        let case = |(knockout, copy): &(Knockout, Match)| KnockoutCase {
            knockout: *knockout,
            playhead: Playhead::at(&self.tape, copy.tick().0, copy.clone()),
        };
        self.knockouts.iter().map(case)
    }

    /// A hook that keeps each tick here, and passes it on.
    pub fn hook<'a>(&'a mut self, next: &'a mut dyn TickHook) -> impl TickHook + 'a {
        Chained { first: self, next }
    }
}

impl TickHook for MatchHistory {
    fn before(&mut self, inputs: &Inputs) {
        if self.held.replace(*inputs) != Some(*inputs) {
            self.tape.push(self.tape.length(), TapeEntry::Inputs(*inputs));
        }
    }

    fn after(&mut self, game: &Match) {
        let tick = game.tick().0;
        self.tape.extend_to(tick);
        if tick.is_multiple_of(Ticks::PER_SECOND) {
            self.tape.push(tick, TapeEntry::Hash(game.hash()));
        }
        for knockout in self.log.note(game, tick) {
            // A match that was continued or taken over has no copy from before that.
            let copy = self.copies.iter().rfind(|copy| copy.tick().0 <= knockout.from).unwrap_or(&self.copies[0]);
            let from = knockout.from.max(copy.tick().0);
            self.knockouts.retain(|(earlier, _)| earlier.seat != knockout.seat);
            if from < knockout.hit {
                self.knockouts.insert(0, (Knockout { from, ..knockout }, copy.clone()));
            }
        }
        if tick.is_multiple_of(COPY_EVERY.0) {
            if self.copies.len() == MOST_COPIES {
                self.copies.pop_front();
            }
            self.copies.push_back(game.clone());
        }
    }
}
