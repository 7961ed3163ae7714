//! A recording in memory, and a place in it.

use std::sync::Arc;

use powderkeg_sim::{Inputs, Match, Setup, StateHash};

use crate::outline::Outline;

/// What happens between two ticks of a recording.
#[derive(Clone, Debug)]
pub enum TapeEntry {
    Inputs(Inputs),
    Hash(StateHash),
    /// The setup has been checked.
    Start(Arc<Setup>),
}

#[derive(Clone, Debug)]
pub struct Tape {
    first: Match,
    /// In order, each with the number of ticks that come before it.
    cuts: Vec<(u32, TapeEntry)>,
    length: u32,
    outline: Arc<Outline>,
}

impl Tape {
    pub fn new(first: Match) -> Tape {
        Tape { first, cuts: Vec::new(), length: 0, outline: Arc::default() }
    }

    /// With its outline, for the viewer. That takes as long as verifying it.
    #[must_use]
    pub fn surveyed(self) -> Tape {
        Tape { outline: Outline::of(&self).into(), ..self }
    }

    /// Empty until it has been surveyed.
    pub fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// Of its first match.
    pub fn setup(&self) -> &Setup {
        self.first.setup()
    }

    pub fn push(&mut self, after_tick: u32, cut: TapeEntry) {
        self.cuts.push((after_tick, cut));
    }

    pub fn extend_to(&mut self, tick: u32) {
        self.length = self.length.max(tick);
    }

    /// In ticks.
    pub fn length(&self) -> u32 {
        self.length
    }
}

#[derive(Clone, Debug)]
pub struct Playhead {
    game: Match,
    tick: u32,
    next_cut: usize,
    held: Inputs,
    /// The first tick so far whose hash was not the recorded one.
    pub(crate) diverged_at: Option<u32>,
}

impl Playhead {
    pub fn new(tape: &Tape) -> Playhead {
        let mut playhead =
            Playhead { game: tape.first.clone(), tick: 0, next_cut: 0, held: Inputs::default(), diverged_at: None };
        playhead.pass_cuts(tape);
        playhead
    }

    pub fn step(&mut self, tape: &Tape) {
        self.game.step(&self.held);
        self.tick += 1;
        self.pass_cuts(tape);
    }

    fn pass_cuts(&mut self, tape: &Tape) {
        while let Some((_, cut)) = tape.cuts.get(self.next_cut).filter(|&&(after, _)| after <= self.tick) {
            match cut {
                TapeEntry::Inputs(inputs) => self.held = *inputs,
                TapeEntry::Hash(hash) if *hash != self.game.hash() => {
                    self.diverged_at = self.diverged_at.or(Some(self.tick))
                }
                TapeEntry::Hash(_) => {}
                TapeEntry::Start(setup) => {
                    self.game = Match::new(Setup::clone(setup)).expect("the reader checked the setup")
                }
            }
            self.next_cut += 1;
        }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn game(&self) -> &Match {
        &self.game
    }
}
