//! Pitches, chords and keys, as the tune files spell them. A pitch is a MIDI number: 60 is middle C.

const OCTAVE: i32 = 12;
/// Each mode begins on the next note of the major scale.
const MODES: [&str; 6] = ["major", "dorian", "phrygian", "lydian", "mixolydian", "minor"];
const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// What may follow a chord's root, and the semitones from the root to each of its notes.
const CHORD_SHAPES: [(&str, &[i32]); 4] =
    [("", &[0, 4, 7]), ("m", &[0, 3, 7]), ("7", &[0, 4, 7, 10]), ("dim", &[0, 3, 6])];

pub fn hertz(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / OCTAVE as f32).exp2()
}

/// The pitch of a note such as `A4`, `F#5` or `Bb2`.
pub fn pitch_named(word: &str) -> Option<i32> {
    let (above_c, octave) = split_letter(word)?;
    let &[digit @ b'0'..=b'9'] = octave.as_bytes() else { return None };
    Some(above_c + OCTAVE * (i32::from(digit - b'0') + 1))
}

/// The same note, in the octave that begins at `lowest`.
pub fn in_octave_from(lowest: i32, pitch: i32) -> i32 {
    lowest + (pitch - lowest).rem_euclid(OCTAVE)
}

/// The semitones above C of the letter, with its sharp or flat, that begins a word; and the rest of the word.
fn split_letter(word: &str) -> Option<(i32, &str)> {
    let above_c = MAJOR_SCALE["CDEFGAB".find(word.chars().next()?)?];
    Some(match word.as_bytes().get(1) {
        Some(b'#') => (above_c + 1, &word[2..]),
        Some(b'b') => (above_c - 1, &word[2..]),
        _ => (above_c, &word[1..]),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    /// In semitones above C.
    pub root: i32,
    /// The semitones from the root to each note, lowest first.
    pub shape: &'static [i32],
}

impl Chord {
    /// Reads a symbol such as `G`, `F#m` or `Bb7`.
    pub fn named(word: &str) -> Option<Chord> {
        let (root, ending) = split_letter(word)?;
        CHORD_SHAPES.iter().find(|(name, _)| *name == ending).map(|&(_, shape)| Chord { root, shape })
    }

    pub fn notes(self) -> impl Iterator<Item = i32> {
        self.shape.iter().map(move |above| self.root + above)
    }
}

/// Which of the twelve notes a tune may use, from C up.
#[derive(Clone, Copy, Debug)]
pub struct Key([bool; OCTAVE as usize]);

impl Key {
    /// Reads a tonic, a mode and any notes from outside the mode, such as `A minor G#`.
    pub fn named(text: &str) -> Option<Key> {
        let letter = |word| split_letter(word).filter(|(_, rest)| rest.is_empty()).map(|(above_c, _)| above_c);
        let mut words = text.split_whitespace();
        let (tonic, mode) = (letter(words.next()?)?, words.next()?);
        let major_tonic = tonic - MAJOR_SCALE[MODES.iter().position(|&name| name == mode)?];
        let mut key = Key(Default::default());
        for note in MAJOR_SCALE.iter().map(|above| Some(major_tonic + above)).chain(words.map(letter)) {
            key.0[in_octave_from(0, note?) as usize] = true;
        }
        Some(key)
    }

    pub fn has(self, pitch: i32) -> bool {
        self.0[in_octave_from(0, pitch) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_at_concert_pitch() {
        let pitches = ["A4", "C4", "F#5", "Bb2", "H4"].map(|note| pitch_named(note).map(|it| hertz(it).round()));
        assert_eq!(pitches, [Some(440.0), Some(262.0), Some(740.0), Some(117.0), None]);
    }

    #[test]
    fn a_key_has_the_notes_of_its_mode_and_those_that_it_names() {
        let key = Key::named("D dorian Bb").unwrap();
        assert_eq!((0..12).filter(|&note| key.has(note)).collect::<Vec<_>>(), [0, 2, 4, 5, 7, 9, 10, 11]);
    }
}
