//! The tunes, read from the files in `sounds/`. `docs/sound.md` gives the format.

mod instruments;
mod pitch;
mod reader;
#[cfg(test)]
mod tests;

use self::instruments::{DRUMS, Instrument};
use self::pitch::{Chord, hertz, in_octave_from};
use super::synth::Tone;

/// A whole chord is played within the octave from this G, so that one chord lies close to the next.
const LOWEST_OF_CHORD: i32 = 55;
/// How loud each note of a whole chord is, beside a single note.
const CHORD_SHARE: f32 = 0.5;

macro_rules! tunes {
    ($($name:ident: $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TuneId { $($name),* }

        impl TuneId {
            pub const ALL: &[TuneId] = &[$(TuneId::$name),*];

            fn text(self) -> &'static str {
                match self { $(TuneId::$name => include_str!(concat!("../../../sounds/", $file))),* }
            }
        }
    };
}

tunes! {
    Menu: "menu.tune",
    Story: "story.tune",
    Meadow: "meadow.tune",
    Keep: "keep.tune",
    Forge: "forge.tune",
    Snow: "snow.tune",
    Cove: "cove.tune",
    Crypt: "crypt.tune",
    Battle: "battle.tune",
    Boss: "boss.tune",
    King: "king.tune",
    Hurry: "hurry.tune",
    Ending: "ending.tune",
}

impl TuneId {
    pub fn load(self) -> Tune {
        reader::read(self.text()).unwrap_or_else(|cause| panic!("the built-in {self:?} tune is bad: {cause}"))
    }
}

#[derive(Debug)]
pub struct Tune {
    pub step_ms: u32,
    /// In the order of play.
    passages: Vec<Passage>,
}

/// Parts that play together, each looping at its own length: a `section`, or what a `play` line makes of several.
#[derive(Clone, Debug, Default)]
struct Passage {
    /// After this many steps all the parts end together.
    length: usize,
    /// The chord at each step.
    chords: Vec<Chord>,
    parts: Vec<Part>,
    /// The semitones by which all of it is transposed.
    shift: i32,
}

#[derive(Clone, Debug)]
struct Part {
    instrument: &'static Instrument,
    /// The semitones by which its written notes are transposed.
    shift: i32,
    /// What starts at each step, and for how many steps it is held.
    steps: Vec<Option<(Stroke, u8)>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stroke {
    Pitch(i16),
    /// The note of the chord that has this index, raised by some semitones.
    OfChord(u8, u8),
    WholeChord,
    /// An index into [`DRUMS`].
    Drum(u8),
}

impl Tune {
    /// Gives `start` each tone that starts at a step, with its pan. The tune repeats for ever.
    pub(crate) fn play_step(&self, step: usize, mut start: impl FnMut(Tone, f32)) {
        let mut step = step % self.length();
        for passage in &self.passages {
            if step < passage.length {
                return passage.play_step(step, self.step_ms, &mut start);
            }
            step -= passage.length;
        }
    }

    /// The steps before it repeats.
    fn length(&self) -> usize {
        self.passages.iter().map(|passage| passage.length).sum()
    }
}

impl Passage {
    fn play_step(&self, step: usize, step_ms: u32, start: &mut impl FnMut(Tone, f32)) {
        for part in &self.parts {
            let Some((stroke, held)) = part.steps[step % part.steps.len()] else { continue };
            let Instrument { pan, voice, .. } = *part.instrument;
            if let Stroke::Drum(index) = stroke {
                start(DRUMS[usize::from(index)].1, pan);
            } else if let Some(voice) = voice {
                let length_ms = self.steps_sounded(stroke, step, held) as u32 * step_ms;
                let share = if stroke == Stroke::WholeChord { CHORD_SHARE } else { 1.0 };
                self.each_pitch(part, stroke, step, |pitch| start(voice(hertz(pitch), length_ms).scaled(share), pan));
            }
        }
    }

    /// What is taken from a chord ends with that chord.
    fn steps_sounded(&self, stroke: Stroke, step: usize, held: u8) -> usize {
        let goes_on = |&later: &usize| !stroke.needs_chord() || self.chord_at(later) == self.chord_at(step);
        (step..step + usize::from(held)).take_while(goes_on).count()
    }

    fn each_pitch(&self, part: &Part, stroke: Stroke, step: usize, mut visit: impl FnMut(i32)) {
        match stroke {
            Stroke::Pitch(pitch) => visit(i32::from(pitch) + part.shift + self.shift),
            Stroke::OfChord(index, raised) => {
                let Chord { root, shape } = self.chord_at(step);
                visit(in_octave_from(part.instrument.lowest_root, root) + shape[usize::from(index)] + i32::from(raised))
            }
            Stroke::WholeChord => self.chord_at(step).notes().for_each(|it| visit(in_octave_from(LOWEST_OF_CHORD, it))),
            Stroke::Drum(_) => {}
        }
    }

    fn chord_at(&self, step: usize) -> Chord {
        let chord = self.chords[step % self.chords.len()];
        Chord { root: chord.root + self.shift, ..chord }
    }
}

impl Stroke {
    fn needs_chord(self) -> bool {
        matches!(self, Stroke::OfChord(..) | Stroke::WholeChord)
    }
}
