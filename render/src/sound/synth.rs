//! One tone, and the voice that turns it into samples.

use std::f32::consts::TAU;

const ATTACK_MS: u32 = 4;
const RELEASE_SECONDS: f32 = 0.03;
/// How fast a vibrato is, and how far it bends the pitch each way.
const VIBRATO_HZ: f32 = 5.5;
const VIBRATO_DEPTH: f32 = 0.006;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// A narrow pulse, nasal like a reed.
    Reed,
    /// Hollow, like a stopped pipe.
    Square,
    /// A note with the two octaves above it.
    Organ,
    /// A note with a high overtone that soon fades.
    Chime,
    /// Noise, with what is above the tone's pitch filtered out.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    wave: Wave,
    hz: f32,
    end_hz: f32,
    delay_ms: u32,
    length_ms: u32,
    gain: f32,
    /// The share of the gain that is left at the end.
    sustain: f32,
    attack_ms: u32,
    vibrato: f32,
}

impl Tone {
    /// A tone that is struck, and dies away.
    pub const fn new(wave: Wave, hz: f32, length_ms: u32, gain: f32) -> Tone {
        Tone { wave, hz, end_hz: hz, delay_ms: 0, length_ms, gain, sustain: 0.04, attack_ms: ATTACK_MS, vibrato: 0.0 }
    }

    pub(crate) const fn gliding_to(self, end_hz: f32) -> Tone {
        Tone { end_hz, ..self }
    }

    pub const fn after(self, delay_ms: u32) -> Tone {
        Tone { delay_ms, ..self }
    }

    /// Makes the tone hold most of its volume to its end, like a blown or bowed note.
    pub const fn held(self) -> Tone {
        Tone { sustain: 0.6, ..self }
    }

    /// Makes the tone take this long to reach its volume.
    pub(crate) const fn swelling(self, attack_ms: u32) -> Tone {
        Tone { attack_ms, ..self }
    }

    /// Gives the tone a vibrato.
    pub(crate) const fn wavering(self) -> Tone {
        Tone { vibrato: VIBRATO_DEPTH, ..self }
    }

    pub const fn scaled(self, share: f32) -> Tone {
        Tone { gain: self.gain * share, ..self }
    }
}

/// A tone that is being played.
pub struct Voice {
    wave: Wave,
    /// The delay, the age and the length are in samples.
    delay: u32,
    age: u32,
    length: u32,
    /// The phase is in cycles, and the pitch in cycles per sample.
    phase: f32,
    pitch: f32,
    level: f32,
    /// What the pitch and the level are multiplied by at each sample.
    glide: f32,
    decay: f32,
    vibrato: f32,
    vibrato_phase: f32,
    vibrato_pitch: f32,
    attack_slope: f32,
    release_slope: f32,
    noise: u32,
    filter: [f32; 2],
    channel_gains: [f32; 2],
}

impl Voice {
    /// `pan` runs from -1, left, to 1.
    pub fn new(tone: Tone, pan: f32, rate: f32) -> Voice {
        let samples = |ms: u32| (ms as f32 * rate / 1000.0).round();
        let length = samples(tone.length_ms).max(1.0);
        Voice {
            wave: tone.wave,
            delay: samples(tone.delay_ms) as u32,
            age: 0,
            length: length as u32,
            phase: 0.0,
            pitch: tone.hz / rate,
            level: tone.gain,
            glide: (tone.end_hz / tone.hz).powf(length.recip()),
            decay: tone.sustain.powf(length.recip()),
            vibrato: tone.vibrato,
            vibrato_phase: 0.25,
            vibrato_pitch: VIBRATO_HZ / rate,
            attack_slope: samples(tone.attack_ms).recip(),
            release_slope: (RELEASE_SECONDS * rate).recip(),
            noise: (tone.hz + pan).to_bits() | 1,
            filter: [0.0; 2],
            channel_gains: [(1.0 - pan).min(1.0), (1.0 + pan).min(1.0)],
        }
    }

    /// Adds the next sample to a stereo frame. Returns whether the tone has more.
    #[inline]
    pub fn add_to(&mut self, frame: &mut [f32; 2]) -> bool {
        if self.delay > 0 {
            self.delay -= 1;
            return true;
        }
        // The ramps at both ends keep a tone from clicking.
        let ramp = lesser(self.age as f32 * self.attack_slope, (self.length - self.age) as f32 * self.release_slope);
        let sample = self.oscillate() * self.level * lesser(ramp, 1.0);
        frame[0] += sample * self.channel_gains[0];
        frame[1] += sample * self.channel_gains[1];
        self.phase = wrapped(self.phase + self.pitch * (1.0 + self.vibrato * triangle(self.vibrato_phase)));
        self.vibrato_phase = wrapped(self.vibrato_phase + self.vibrato_pitch);
        self.pitch *= self.glide;
        self.level *= self.decay;
        self.age += 1;
        self.has_more()
    }

    pub fn has_more(&self) -> bool {
        self.age < self.length
    }

    fn oscillate(&mut self) -> f32 {
        match self.wave {
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Triangle => triangle(self.phase),
            Wave::Square => self.low_pass(self.saw(self.phase) - self.saw(wrapped(self.phase + 0.5)), 5.0),
            Wave::Organ => 0.8 * triangle(self.phase) + 0.6 * self.overtone(2.0) - 0.4 * self.overtone(4.0),
            // The level falls as the tone dies away, so the overtone falls twice as fast.
            Wave::Chime => triangle(self.phase) - 1.5 * self.level * self.overtone(4.0),
            Wave::Saw => self.low_pass(self.saw(self.phase), 5.0),
            Wave::Reed => self.low_pass(self.saw(self.phase) - self.saw(wrapped(self.phase + 0.3)), 6.0),
            Wave::Noise => {
                self.noise ^= self.noise << 13;
                self.noise ^= self.noise >> 17;
                self.noise ^= self.noise << 5;
                let white = self.noise as i32 as f32 / i32::MAX as f32;
                // A narrower filter passes less power, which this makes up for.
                self.low_pass(white, 1.0) / lesser(self.pitch * TAU, 1.0).sqrt()
            }
        }
    }

    fn overtone(&self, harmonic: f32) -> f32 {
        let cycles = self.phase * harmonic;
        // A cast is cheaper than `fract`, which is a call on the oldest x86-64 processors.
        triangle(cycles - cycles as i32 as f32)
    }

    /// A saw whose edge is rounded over two samples, since a sharp one aliases.
    fn saw(&self, phase: f32) -> f32 {
        let after_edge = 1.0 - lesser(phase / self.pitch, 1.0);
        let before_edge = 1.0 - lesser((1.0 - phase) / self.pitch, 1.0);
        2.0 * phase - 1.0 + after_edge * after_edge - before_edge * before_edge
    }

    /// A two-pole low-pass filter that opens as far as a harmonic of the pitch.
    fn low_pass(&mut self, sample: f32, harmonic: f32) -> f32 {
        let opening = lesser(self.pitch * harmonic * TAU, 0.9);
        self.filter[0] += (sample - self.filter[0]) * opening;
        self.filter[1] += (self.filter[0] - self.filter[1]) * opening;
        self.filter[1]
    }
}

/// Like `f32::min`, which in WebAssembly is a call.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
}

fn wrapped(phase: f32) -> f32 {
    if phase < 1.0 { phase } else { phase.fract() }
}
