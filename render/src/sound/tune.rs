//! The tunes, read from the files in `sounds/`. `docs/sound.md` gives the format.

use super::synth::{Tone, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuneId {
    Menu,
    Classic,
    Battle,
    Campaign,
}

impl TuneId {
    pub const ALL: [TuneId; 4] = [TuneId::Menu, TuneId::Classic, TuneId::Battle, TuneId::Campaign];

    pub fn load(self) -> Tune {
        let text = match self {
            TuneId::Menu => include_str!("../../sounds/menu.tune"),
            TuneId::Classic => include_str!("../../sounds/classic.tune"),
            TuneId::Battle => include_str!("../../sounds/battle.tune"),
            TuneId::Campaign => include_str!("../../sounds/campaign.tune"),
        };
        Tune::parse(text).unwrap_or_else(|cause| panic!("the built-in {self:?} tune is bad: {cause}"))
    }
}

#[derive(Debug, Default)]
pub struct Tune {
    pub step_ms: u32,
    bar_steps: usize,
    parts: Vec<TunePart>,
}

#[derive(Debug)]
struct TunePart {
    instrument: Instrument,
    /// The tone that starts at each step.
    steps: Vec<Option<Tone>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Instrument {
    Flute,
    Shawm,
    Lute,
    Bass,
    Drums,
}

impl Tune {
    /// The tones that start at a step, each with its pan. Every part repeats for ever.
    pub fn tones_at(&self, step: usize) -> impl Iterator<Item = (Tone, f32)> {
        self.parts.iter().filter_map(move |part| Some((part.steps[step % part.steps.len()]?, part.instrument.pan())))
    }

    fn parse(text: &str) -> Result<Tune, String> {
        let mut tune = Tune::default();
        for (line, number) in text.lines().zip(1..) {
            tune.read(line.trim()).map_err(|cause| format!("line {number}: {cause}"))?;
        }
        if tune.step_ms == 0 || tune.parts.iter().any(|part| part.steps.is_empty()) {
            return Err("a tune needs a pace, and notes in every part".into());
        }
        Ok(tune)
    }

    fn read(&mut self, line: &str) -> Result<(), String> {
        let count = |word: &str| word.parse().ok().filter(|&n: &u32| n > 0).ok_or(format!("{word:?} is no count"));
        match line.split_once(' ') {
            _ if line.is_empty() || line.starts_with('#') => {}
            Some(("pace", steps)) => self.step_ms = 60_000 / count(steps)?,
            Some(("bar", steps)) => self.bar_steps = count(steps)? as usize,
            Some(("part", name)) => {
                self.parts.push(TunePart { instrument: Instrument::named(name)?, steps: Vec::new() })
            }
            _ => line.split('|').try_for_each(|bar| self.read_bar(bar))?,
        }
        Ok(())
    }

    fn read_bar(&mut self, bar: &str) -> Result<(), String> {
        let part = self.parts.last_mut().ok_or("notes come after a `part` line")?;
        let words: Vec<&str> = bar.split_whitespace().collect();
        if words.len() != self.bar_steps {
            return Err(format!("{:?} has {} steps, a bar has {}", bar.trim(), words.len(), self.bar_steps));
        }
        for (index, &word) in words.iter().enumerate() {
            let steps = 1 + words[index + 1..].iter().take_while(|&&next| next == "-").count() as u32;
            let tone = || part.instrument.tone(word, steps * self.step_ms).ok_or(format!("{word:?} is no note"));
            let starts = word != "." && (word != "-" || index == 0);
            let step = starts.then(tone).transpose()?;
            part.steps.push(step);
        }
        Ok(())
    }
}

impl Instrument {
    fn named(name: &str) -> Result<Instrument, String> {
        match name {
            "flute" => Ok(Instrument::Flute),
            "shawm" => Ok(Instrument::Shawm),
            "lute" => Ok(Instrument::Lute),
            "bass" => Ok(Instrument::Bass),
            "drums" => Ok(Instrument::Drums),
            _ => Err(format!("{name:?} is no instrument; use flute, shawm, lute, bass or drums")),
        }
    }

    fn tone(self, word: &str, length_ms: u32) -> Option<Tone> {
        Some(match (self, word) {
            (Instrument::Flute, _) => Tone::new(Wave::Triangle, hertz(word)?, length_ms, 0.26).held(),
            (Instrument::Shawm, _) => Tone::new(Wave::Reed, hertz(word)?, length_ms, 0.16).held(),
            // A string rings on under the next note.
            (Instrument::Lute, _) => Tone::new(Wave::Saw, hertz(word)?, length_ms + 300, 0.18),
            (Instrument::Bass, _) => Tone::new(Wave::Triangle, hertz(word)?, length_ms, 0.26).held(),
            (Instrument::Drums, "O") => Tone::new(Wave::Sine, 140.0, 170, 0.38).gliding_to(50.0),
            (Instrument::Drums, "x") => Tone::new(Wave::Noise, 2600.0, 110, 0.28).gliding_to(1200.0),
            (Instrument::Drums, "t") => Tone::new(Wave::Noise, 9000.0, 60, 0.1),
            (Instrument::Drums, _) => return None,
        })
    }

    fn pan(self) -> f32 {
        match self {
            Instrument::Flute | Instrument::Shawm => 0.15,
            Instrument::Lute => -0.4,
            Instrument::Bass | Instrument::Drums => 0.0,
        }
    }
}

/// The pitch of a note such as `A4`, `F#5` or `Bb2`.
fn hertz(note: &str) -> Option<f32> {
    let (letter, shift, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'A')?))?;
    let above_a4 = above_c + shift - 9 + 12 * (char::from(octave).to_digit(10)? as i32 - 4);
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_has_sixteen_bars_with_bass_and_drums_that_loop_with_the_melody() {
        for tune in TuneId::ALL {
            let Tune { bar_steps, parts, .. } = tune.load();
            let melody = parts[0].steps.len();
            assert!(melody >= 16 * bar_steps, "{tune:?}");
            assert!(parts.iter().all(|part| melody % part.steps.len() == 0), "{tune:?}");
            for needed in [Instrument::Bass, Instrument::Drums] {
                assert!(parts.iter().any(|part| part.instrument == needed), "{tune:?}");
            }
        }
    }

    #[test]
    fn notes_are_at_concert_pitch() {
        let pitches = ["A4", "C4", "F#5", "Bb2", "H4"].map(|note| hertz(note).map(f32::round));
        assert_eq!(pitches, [Some(440.0), Some(262.0), Some(740.0), Some(117.0), None]);
    }

    #[test]
    fn a_short_bar_is_named() {
        let error = Tune::parse("pace 100\nbar 3\npart lute\nA4 - . | C4 -").unwrap_err();
        assert_eq!(error, "line 4: \"C4 -\" has 2 steps, a bar has 3");
    }
}
