//! A recording in memory, and a place in it.

use std::ops::Range;
use std::sync::Arc;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, Match, Setup, StateHash};

use crate::knockouts::KnockoutLog;
use crate::outline::{Moment, Outline};

/// More moments than this would not show on a timeline.
const MOST_MOMENTS: usize = 2000;

/// What happens between two ticks of a recording.
#[derive(Clone, Debug)]
pub enum TapeEntry {
    Inputs(Inputs),
    Hash(StateHash),
    Latecomer(Box<Latecomer>),
    /// Another match begins. Its setup is known to be valid.
    Start(Arc<Setup>),
}

#[derive(Clone, Debug)]
pub struct Tape {
    first: Match,
    entries: Vec<(u32, TapeEntry)>,
    length: u32,
    outline: Arc<Outline>,
}

impl Tape {
    pub fn new(first: Match) -> Tape {
        Tape { first, entries: Vec::new(), length: 0, outline: Arc::default() }
    }

    /// Adds the outline that the viewer shows. That takes as long as verifying the recording.
    #[must_use]
    pub fn surveyed(self) -> Tape {
        Tape { outline: Outline::of(&self).into(), ..self }
    }

    /// The outline, which is empty until [`Tape::surveyed`] adds it.
    pub fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// The first match's setup.
    pub fn setup(&self) -> &Setup {
        self.first.setup()
    }

    pub fn push(&mut self, after_tick: u32, entry: TapeEntry) {
        self.entries.push((after_tick, entry));
    }

    pub fn extend_to(&mut self, tick: u32) {
        self.length = self.length.max(tick);
    }

    /// The entries in order, each with the number of ticks that come before it.
    pub fn entries(&self) -> &[(u32, TapeEntry)] {
        &self.entries
    }

    /// The length in ticks.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The entries that come before the tick after this one.
    fn entries_up_to(&self, tick: u32) -> &[(u32, TapeEntry)] {
        &self.entries[..self.entries.partition_point(|&(after, _)| after <= tick)]
    }

    /// What the seats press in the tick after this one.
    pub(crate) fn inputs_after(&self, tick: u32) -> Inputs {
        let inputs_of =
            |(_, entry): &(u32, TapeEntry)| if let TapeEntry::Inputs(it) = entry { Some(*it) } else { None };
        self.entries_up_to(tick).iter().rev().find_map(inputs_of).unwrap_or_default()
    }

    /// What the seats press in each tick of a range.
    pub(crate) fn inputs(&self, ticks: Range<u32>) -> Vec<Inputs> {
        ticks.map(|tick| self.inputs_after(tick)).collect()
    }

    /// A tape of only the match that is on at a tick, from its start up to that tick.
    pub(crate) fn match_up_to(&self, tick: u32) -> Tape {
        let entries = self.entries_up_to(tick);
        let last_start = entries.iter().enumerate().rev().find_map(|(index, (after, entry))| match entry {
            TapeEntry::Start(setup) => Some((index + 1, *after, begin(setup))),
            _ => None,
        });
        let (skipped, start, first) = last_start.unwrap_or_else(|| (0, 0, self.first.clone()));
        let mut tape = Tape { length: tick - start, ..Tape::new(first) };
        tape.push(0, TapeEntry::Inputs(self.inputs_after(start)));
        tape.entries.extend(entries[skipped..].iter().map(|(after, entry)| (after - start, entry.clone())));
        tape
    }
}

fn begin(setup: &Setup) -> Match {
    Match::new(setup.clone()).expect("the reader checked the setup")
}

#[derive(Clone, Debug)]
pub struct Playhead {
    game: Match,
    tick: u32,
    next_entry: usize,
    held: Inputs,
    /// The first tick so far whose hash was not the recorded one.
    pub(crate) diverged_at: Option<u32>,
}

impl Playhead {
    pub fn new(tape: &Tape) -> Playhead {
        let mut playhead =
            Playhead { game: tape.first.clone(), tick: 0, next_entry: 0, held: Inputs::default(), diverged_at: None };
        playhead.apply_entries(tape);
        playhead
    }

    /// A playhead in the middle of a tape. `game` must be the tape's match at `tick`.
    pub(crate) fn at(tape: &Tape, tick: u32, game: Match) -> Playhead {
        let next_entry = tape.entries_up_to(tick).len();
        Playhead { game, tick, next_entry, held: tape.inputs_after(tick), diverged_at: None }
    }

    pub fn step(&mut self, tape: &Tape) {
        self.game.step(&self.held);
        self.tick += 1;
        self.apply_entries(tape);
    }

    fn apply_entries(&mut self, tape: &Tape) {
        while let Some((_, entry)) = tape.entries.get(self.next_entry).filter(|&&(after, _)| after <= self.tick) {
            match entry {
                TapeEntry::Inputs(inputs) => self.held = *inputs,
                TapeEntry::Hash(hash) if *hash != self.game.hash() => {
                    self.diverged_at = self.diverged_at.or(Some(self.tick))
                }
                TapeEntry::Hash(_) => {}
                TapeEntry::Latecomer(latecomer) => self.game.hand_over(latecomer),
                TapeEntry::Start(setup) => self.game = begin(setup),
            }
            self.next_entry += 1;
        }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// What the seats press in the next tick.
    pub fn inputs(&self) -> &Inputs {
        &self.held
    }

    pub fn game(&self) -> &Match {
        &self.game
    }
}

impl Outline {
    /// Outlines a tape by playing all of it.
    pub fn of(tape: &Tape) -> Outline {
        let mut playhead = Playhead::new(tape);
        let (mut moments, mut knockouts, mut log) = (Vec::new(), Vec::new(), KnockoutLog::default());
        while playhead.tick() < tape.length() {
            let world_before = playhead.game().world_number();
            playhead.step(tape);
            let game = playhead.game();
            let new = log.note(game, playhead.tick());
            let dots = new.iter().map(|it| Moment::Knockout(game.setup().seats[it.seat.index()].colour));
            let round = (game.world_number() != world_before || game.tick().0 == 0).then_some(Moment::Round);
            let room = MOST_MOMENTS - moments.len();
            moments.extend(dots.chain(round).map(|moment| (playhead.tick(), moment)).take(room));
            knockouts.extend(new);
        }
        Outline::new(playhead.game(), tape.length(), moments, knockouts)
    }
}
