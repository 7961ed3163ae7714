//! The instruments that play the tunes.

use crate::sound::synth::Tone;
use crate::sound::synth::Wave::{Chime, Noise, Organ, Reed, Saw, Sine, Square, Triangle};

#[derive(Debug)]
pub struct Instrument {
    pub name: &'static str,
    /// From -1 for left to 1 for right.
    pub pan: f32,
    /// The lowest pitch at which it plays a chord's root.
    pub lowest_root: i32,
    /// The tone of a note, from its hertz and its written length in milliseconds. The drums have none.
    pub voice: Option<fn(f32, u32) -> Tone>,
}

const E2: i32 = 40;
const C3: i32 = 48;

const fn pitched(name: &'static str, pan: f32, voice: fn(f32, u32) -> Tone) -> Instrument {
    Instrument { name, pan, lowest_root: C3, voice: Some(voice) }
}

pub static INSTRUMENTS: [Instrument; 11] = [
    pitched("flute", 0.15, |hz, ms| Tone::new(Triangle, hz, ms, 0.24).held().swelling(15).wavering()),
    pitched("shawm", 0.15, |hz, ms| Tone::new(Reed, hz, ms, 0.15).held()),
    pitched("pipe", 0.3, |hz, ms| Tone::new(Square, hz, ms, 0.13).held().swelling(10)),
    pitched("horn", -0.15, |hz, ms| Tone::new(Saw, hz, ms, 0.22).held().swelling(20)),
    pitched("fiddle", -0.25, |hz, ms| Tone::new(Reed, hz, ms + 30, 0.15).held().swelling(40).wavering()),
    pitched("organ", 0.2, |hz, ms| Tone::new(Organ, hz, ms, 0.2).held()),
    // A bell and a plucked string ring on under the next note.
    pitched("bell", 0.3, |hz, ms| Tone::new(Chime, hz, ms + 500, 0.3)),
    pitched("lute", -0.4, |hz, ms| Tone::new(Saw, hz, ms + 250, 0.15)),
    pitched("strings", -0.35, |hz, ms| Tone::new(Saw, hz, ms + 40, 0.13).held().swelling(120).wavering()),
    Instrument { lowest_root: E2, ..pitched("bass", 0.0, |hz, ms| Tone::new(Triangle, hz, ms, 0.23).held()) },
    Instrument { name: "drums", pan: 0.0, lowest_root: 0, voice: None },
];

/// The big drum, the small drum, the tabor, the tambourine, the wood block, the anvil and the cymbal.
pub static DRUMS: [(&str, Tone); 7] = [
    ("O", Tone::new(Sine, 140.0, 170, 0.28).gliding_to(50.0)),
    ("o", Tone::new(Sine, 220.0, 150, 0.2).gliding_to(110.0)),
    ("x", Tone::new(Noise, 2600.0, 110, 0.22).gliding_to(1200.0)),
    ("t", Tone::new(Noise, 9000.0, 60, 0.08)),
    ("w", Tone::new(Sine, 1100.0, 45, 0.18).gliding_to(850.0)),
    ("a", Tone::new(Chime, 1568.0, 140, 0.14)),
    ("c", Tone::new(Noise, 7000.0, 800, 0.08).gliding_to(3500.0)),
];

impl Instrument {
    pub fn named(name: &str) -> Result<&'static Instrument, String> {
        INSTRUMENTS.iter().find(|it| it.name == name).ok_or_else(|| {
            let names: Vec<&str> = INSTRUMENTS.iter().map(|it| it.name).collect();
            format!("{name:?} is no instrument; use one of {}", names.join(", "))
        })
    }
}
