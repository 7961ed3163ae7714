//! Reads a tune from its text.

use std::iter::repeat_n;

use super::instruments::{DRUMS, Instrument};
use super::pitch::{Chord, Key, pitch_named};
use super::{Part, Passage, Stroke, Tune};

#[derive(Default)]
struct Reader<'a> {
    step_ms: u32,
    bar_steps: usize,
    key: Option<Key>,
    /// The last is the one that is being read. What comes before any `section` line is in one with no name.
    sections: Vec<(&'a str, Passage)>,
    played: Vec<Passage>,
}

pub fn read(text: &str) -> Result<Tune, String> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        reader.read_line(line.trim()).map_err(|cause| format!("line {number}: {cause}"))?;
    }
    if reader.step_ms == 0 {
        return Err("a tune needs a pace".into());
    }
    if reader.played.is_empty() {
        reader.played = reader.sections.into_iter().map(|(_, it)| finished(it)).collect::<Result<_, _>>()?;
    }
    if reader.played.is_empty() {
        return Err("a tune needs a part".into());
    }
    Ok(Tune { step_ms: reader.step_ms, passages: reader.played })
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), String> {
        let count = |word: &str| word.parse().ok().filter(|&n: &u16| n > 0).ok_or(format!("{word:?} is no count"));
        match line.split_once(' ') {
            _ if line.is_empty() || line.starts_with('#') => {}
            Some(("pace", steps)) => self.step_ms = 60_000 / u32::from(count(steps)?),
            Some(("bar", steps)) => self.bar_steps = count(steps)?.into(),
            Some(("key", name)) => self.key = Some(Key::named(name).ok_or(format!("{name:?} is no key"))?),
            Some(("section", name)) => self.sections.push((name, Passage::default())),
            Some(("chords", bars)) => bars.split('|').try_for_each(|bar| self.read_chords(bar))?,
            Some(("part", name)) => {
                self.section().parts.push(Part { instrument: Instrument::named(name)?, shift: 0, steps: Vec::new() })
            }
            Some(("play", words)) => self.read_play(words)?,
            _ => line.split('|').try_for_each(|bar| self.read_bar(bar))?,
        }
        Ok(())
    }

    fn section(&mut self) -> &mut Passage {
        if self.sections.is_empty() {
            self.sections.push(Default::default());
        }
        let last = self.sections.len() - 1;
        &mut self.sections[last].1
    }

    fn read_chords(&mut self, bar: &str) -> Result<(), String> {
        let words: Vec<&str> = bar.split_whitespace().collect();
        if words.is_empty() || !self.bar_steps.is_multiple_of(words.len()) {
            return Err(format!("{:?} does not share a bar of {} steps evenly", bar.trim(), self.bar_steps));
        }
        let steps = self.bar_steps / words.len();
        for word in words {
            let chord = Chord::named(word).ok_or_else(|| format!("{word:?} is no chord"))?;
            chord.notes().try_for_each(|note| check_key(self.key, word, note))?;
            self.section().chords.extend(repeat_n(chord, steps));
        }
        Ok(())
    }

    fn read_bar(&mut self, bar: &str) -> Result<(), String> {
        let (bar_steps, key) = (self.bar_steps, self.key);
        let part = self.section().parts.last_mut().ok_or("notes come after a `part` line")?;
        let words: Vec<&str> = bar.split_whitespace().collect();
        if words.len() != bar_steps {
            return Err(format!("{:?} has {} steps, a bar has {bar_steps}", bar.trim(), words.len()));
        }
        for (index, &word) in words.iter().enumerate() {
            let held = 1 + words[index + 1..].iter().take_while(|&&next| next == "-").count();
            let starts = word != "." && (word != "-" || index == 0);
            let stroke = starts.then(|| read_stroke(word, part.instrument, key)).transpose()?;
            part.steps.push(stroke.map(|stroke| (stroke, held.try_into().unwrap_or(u8::MAX))));
        }
        Ok(())
    }

    fn read_play(&mut self, words: &str) -> Result<(), String> {
        let mut passage = Passage::default();
        for word in words.split_whitespace() {
            if let Some((old, new)) = word.split_once('=') {
                hand_over(&mut passage, old, new)?;
            } else if word.starts_with(['+', '-']) {
                passage.shift = semitones(word)?;
            } else {
                let named = self.sections.iter().find(|(name, _)| *name == word);
                let (_, section) = named.ok_or_else(|| format!("no section above is called {word:?}"))?;
                if !section.chords.is_empty() {
                    passage.chords.clone_from(&section.chords);
                }
                passage.parts.extend_from_slice(&section.parts);
            }
        }
        self.played.push(finished(passage)?);
        Ok(())
    }
}

fn read_stroke(word: &str, instrument: &Instrument, key: Option<Key>) -> Result<Stroke, String> {
    let no_note = || format!("{word:?} is no note");
    Ok(match word {
        _ if instrument.voice.is_none() => {
            Stroke::Drum(DRUMS.iter().position(|(name, _)| *name == word).ok_or_else(no_note)? as u8)
        }
        "1" => Stroke::OfChord(0, 0),
        "3" => Stroke::OfChord(1, 0),
        "5" => Stroke::OfChord(2, 0),
        "8" => Stroke::OfChord(0, 12),
        "*" => Stroke::WholeChord,
        _ => {
            let pitch = pitch_named(word).ok_or_else(no_note)?;
            check_key(key, word, pitch)?;
            Stroke::Pitch(pitch as i16)
        }
    })
}

fn check_key(key: Option<Key>, word: &str, pitch: i32) -> Result<(), String> {
    if key.is_some_and(|key| !key.has(pitch)) {
        return Err(format!("{word:?} is outside the key; if it is meant, add its note to the `key` line"));
    }
    Ok(())
}

fn semitones(word: &str) -> Result<i32, String> {
    word.parse::<i8>().map(i32::from).map_err(|_| format!("{word:?} is no number of semitones"))
}

/// Gives one instrument's parts to another. `new` may end in semitones, as in `horn-12`.
fn hand_over(passage: &mut Passage, old: &str, new: &str) -> Result<(), String> {
    let (name, shift) = new.split_at(new.find(['+', '-']).unwrap_or(new.len()));
    let (instrument, shift) = (Instrument::named(name)?, if shift.is_empty() { 0 } else { semitones(shift)? });
    let mut parts = passage.parts.iter_mut().filter(|part| part.instrument.name == old).peekable();
    parts.peek().ok_or_else(|| format!("no {old} plays in the sections before it"))?;
    for part in parts {
        part.instrument = instrument;
        part.shift = shift;
    }
    Ok(())
}

/// Checks that a passage can be played, and works out its length.
fn finished(passage: Passage) -> Result<Passage, String> {
    if passage.parts.is_empty() || passage.parts.iter().any(|part| part.steps.is_empty()) {
        return Err("what is played needs a part, and notes in every part".into());
    }
    let mut strokes = passage.parts.iter().flat_map(|part| part.steps.iter().flatten());
    if passage.chords.is_empty() && strokes.any(|(stroke, _)| stroke.needs_chord()) {
        return Err("1, 3, 5, 8 and * need a `chords` line".into());
    }
    let lengths = passage.parts.iter().map(|part| part.steps.len());
    Ok(Passage { length: lengths.fold(passage.chords.len().max(1), least_common_multiple), ..passage })
}

fn least_common_multiple(one: usize, other: usize) -> usize {
    (1..other).map(|times| times * one).find(|it| it.is_multiple_of(other)).unwrap_or(one * other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::Tone;

    /// The tones of each of the first twelve steps, in bars of two.
    fn played(text: &str) -> Vec<Vec<Tone>> {
        let tune = read(&format!("pace 100\nbar 2\n{text}")).unwrap();
        let mut steps = vec![Vec::new(); 12];
        for (step, tones) in steps.iter_mut().enumerate() {
            tune.play_step(step, |tone, _| tones.push(tone));
        }
        steps
    }

    #[test]
    fn each_part_loops_at_its_own_length() {
        assert_eq!(
            played("part flute\nA4 - | B4 .\npart drums\nO . | x . | t ."),
            played(
                "part flute\nA4 - | B4 . | A4 - | B4 . | A4 - | B4 .\npart drums\nO . | x . | t . | O . | x . | t ."
            )
        );
    }

    #[test]
    fn a_pattern_follows_the_chords_and_a_hold_ends_with_its_chord() {
        assert_eq!(
            played("chords Am | C | G F\npart bass\n1 3 | 5 8 | 1 -"),
            played("part bass\nA2 C3 | G3 C4 | G2 .")
        );
    }

    #[test]
    fn play_lines_order_join_transpose_and_hand_over_sections() {
        let sections = "section a\nchords C\npart flute\nC5 E5\nsection b\npart bass\n1 -\n";
        assert_eq!(
            played(&format!("{sections}play a\nplay a b flute=horn-12 +2")),
            played("section a\npart flute\nC5 E5\nsection b\npart horn\nD4 F#4\npart bass\nD3 -")
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, error) in [
            ("part lute\nA4 - . | C4 -", "line 4: \"C4 -\" has 2 steps, a bar has 3"),
            ("key C major\npart lute\nF#4 - .", "line 5: \"F#4\" is outside the key"),
            ("key C major\nchords D", "line 4: \"D\" is outside the key"),
            ("key C merry", "line 3: \"C merry\" is no key"),
            ("chords C G", "line 3: \"C G\" does not share a bar of 3 steps evenly"),
            ("part drums\nA4 . .", "line 4: \"A4\" is no note"),
            ("part kazoo", "line 3: \"kazoo\" is no instrument"),
            ("play verse", "line 3: no section above is called \"verse\""),
            ("section a\npart bass\n1 . .\nplay a", "line 6: 1, 3, 5, 8 and * need a `chords` line"),
            ("section a\npart bass\nA2 . .\nplay a lute=horn", "line 6: no lute plays"),
            ("", "a tune needs a part"),
        ] {
            let found = read(&format!("pace 100\nbar 3\n{text}")).unwrap_err();
            assert!(found.starts_with(error), "{found}");
        }
    }
}
