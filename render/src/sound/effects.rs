//! The sound effects, each a few tones.

use super::synth::Tone;
use super::synth::Wave::{Noise, Reed, Saw, Sine, Triangle};

const fn bell(hz: f32, at_ms: u32) -> Tone {
    Tone::new(Triangle, hz, 220, 0.3).after(at_ms)
}

const fn horn(hz: f32, at_ms: u32, length_ms: u32) -> Tone {
    Tone::new(Saw, hz, length_ms, 0.32).held().after(at_ms)
}

const fn thud(hz: f32, length_ms: u32, gain: f32) -> Tone {
    Tone::new(Sine, hz, length_ms, gain).gliding_to(hz / 3.0)
}

const fn hiss(hz: f32, end_hz: f32, length_ms: u32, gain: f32) -> Tone {
    Tone::new(Noise, hz, length_ms, gain).gliding_to(end_hz)
}

macro_rules! effects {
    ($($name:ident: $tones:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Effect { $($name),* }

        impl Effect {
            pub const ALL: &[Effect] = &[$(Effect::$name),*];

            pub fn tones(self) -> &'static [Tone] {
                match self { $(Effect::$name => const { &$tones }),* }
            }
        }
    };
}

effects! {
    Place: [thud(260.0, 110, 0.5), hiss(7000.0, 5000.0, 160, 0.1).after(40)],
    Blast: [hiss(2200.0, 70.0, 750, 1.2), thud(120.0, 420, 0.7)],
    Rubble: [hiss(1500.0, 500.0, 120, 0.4).after(50), hiss(2400.0, 700.0, 160, 0.3).after(140)],
    Sizzle: [hiss(8000.0, 2500.0, 220, 0.25)],
    Boon: [bell(587.3, 0), bell(740.0, 55), bell(880.0, 110), bell(1174.7, 165)],
    Coin: [bell(1568.0, 0), bell(2093.0, 60)],
    Mount: [thud(520.0, 70, 0.4), thud(660.0, 70, 0.4).after(90), bell(784.0, 180), bell(1046.5, 250)],
    Growl: [Tone::new(Reed, 70.0, 450, 0.4).gliding_to(130.0).held(), hiss(250.0, 700.0, 450, 0.3).held()],
    Crash: [thud(150.0, 300, 0.7), hiss(900.0, 120.0, 320, 0.7)],
    Summon: [Tone::new(Sine, 220.0, 420, 0.2).gliding_to(880.0).held(), Tone::new(Sine, 311.1, 420, 0.15).gliding_to(1244.5).held()],
    Hurt: [Tone::new(Reed, 330.0, 150, 0.45).gliding_to(160.0)],
    Slain: [Tone::new(Reed, 700.0, 300, 0.35).gliding_to(110.0), bell(1318.5, 220)],
    Kick: [thud(420.0, 90, 0.6), hiss(900.0, 3000.0, 140, 0.2)],
    Item: [hiss(1500.0, 7000.0, 150, 0.2), bell(1318.5, 40), bell(1975.5, 100)],
    Thrown: [Tone::new(Reed, 900.0, 240, 0.35).gliding_to(380.0), thud(200.0, 120, 0.5).after(200)],
    Bubble: [Tone::new(Sine, 250.0, 130, 0.45).gliding_to(700.0), Tone::new(Sine, 330.0, 180, 0.45).gliding_to(1000.0).after(110)],
    Freed: [Tone::new(Sine, 500.0, 60, 0.5).gliding_to(1600.0), bell(784.0, 70), bell(1174.7, 140)],
    Wall: [thud(130.0, 160, 0.55), hiss(700.0, 200.0, 110, 0.4)],
    Death: [horn(440.0, 0, 120), horn(349.2, 120, 120), horn(293.7, 240, 400).gliding_to(130.0)],
    Count: [Tone::new(Triangle, 440.0, 160, 0.35).held()],
    Go: [horn(440.0, 0, 90), horn(587.3, 90, 380), horn(880.0, 90, 380)],
    Loot: [bell(784.0, 0), bell(1046.5, 80), bell(1318.5, 160), bell(1568.0, 240), bell(2093.0, 320)],
    Cleared: [horn(392.0, 250, 130), horn(523.3, 390, 130), horn(587.3, 530, 130), horn(784.0, 670, 500), horn(392.0, 670, 500)],
    Victory: [
        horn(392.0, 250, 120), horn(392.0, 390, 120), horn(392.0, 530, 120), horn(523.3, 670, 400),
        horn(466.2, 1090, 200), horn(587.3, 1300, 200), horn(784.0, 1510, 900), horn(523.3, 1510, 900),
        horn(261.6, 1510, 900),
    ],
    Defeat: [horn(293.7, 300, 300), horn(261.6, 620, 300), horn(233.1, 940, 300), horn(220.0, 1260, 900), horn(110.0, 1260, 900)],
    Step: [Tone::new(Triangle, 660.0, 60, 0.25)],
    Change: [Tone::new(Saw, 784.0, 70, 0.3), Tone::new(Saw, 1046.5, 90, 0.3).after(45)],
    Page: [Tone::new(Saw, 293.7, 200, 0.3), Tone::new(Saw, 440.0, 200, 0.3).after(35), Tone::new(Saw, 587.3, 240, 0.3).after(70)],
}
