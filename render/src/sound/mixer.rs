//! Adds the tune and the effects together, a frame of two samples at a time.

use powderkeg_session::settings::LOUDEST;

use super::effects::Sfx;
use super::synth::Voice;
use super::tune::{Tune, TuneId};

const MOST_EFFECT_VOICES: usize = 48;
/// An effect does not start again within this time, so that a chain of twenty bombs is not twenty times as loud.
const REPEAT_SECONDS: f32 = 0.045;
/// A knockout silences the tune, which takes this long to swell back.
const HUSH_SECONDS: f32 = 0.9;
/// The limiter leaves samples below the knee alone, and bends the rest towards the ceiling.
pub(super) const KNEE: f32 = 0.5;
const CEILING: f32 = 0.9;

/// The state of the sound that lasts from frame to frame: the tune and the volumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundState {
    pub tune: TuneId,
    pub is_tune_paused: bool,
    pub music_volume: u8,
    pub effects_volume: u8,
}

impl SoundState {
    pub fn is_muted(self) -> bool {
        self.music_volume == 0 && self.effects_volume == 0
    }
}

/// One sound effect to start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundCue {
    pub effect: Sfx,
    /// From -1 for left to 1 for right.
    pub pan: f32,
}

/// The sound of one of the game's frames.
#[derive(Clone, Debug)]
pub struct FrameSound {
    pub state: SoundState,
    pub cues: Vec<SoundCue>,
}

/// Synthesises the samples. A host passes each frame's sound to [`Mixer::apply`], and calls [`Mixer::next_frame`] for
/// each pair of samples that its device wants.
pub struct Mixer {
    rate: f32,
    state: SoundState,
    /// Every tune, indexed by [`TuneId`]. They are parsed up front, since a device's callback has no time to parse one.
    tunes: Vec<Tune>,
    step: usize,
    samples_to_step: u32,
    music: Vec<Voice>,
    effects: Vec<Voice>,
    now: u64,
    /// The share of its volume that the tune has, which is 1 except after a knockout.
    tune_share: f32,
    /// For each effect, the sample from which it may start again.
    free_at: [u64; Sfx::ALL.len()],
}

impl Mixer {
    pub fn new(rate: u32, first: FrameSound) -> Mixer {
        let mut mixer = Mixer {
            rate: rate as f32,
            state: first.state,
            tunes: TuneId::ALL.iter().map(|id| id.load()).collect(),
            step: 0,
            samples_to_step: 0,
            music: Vec::with_capacity(32),
            effects: Vec::with_capacity(MOST_EFFECT_VOICES),
            now: 0,
            tune_share: 1.0,
            free_at: [0; _],
        };
        mixer.apply(first);
        mixer
    }

    pub fn apply(&mut self, FrameSound { state, cues }: FrameSound) {
        if state.tune != self.state.tune {
            self.step = 0;
        }
        self.state = state;
        cues.into_iter().for_each(|cue| self.start(cue));
    }

    fn start(&mut self, SoundCue { effect, pan }: SoundCue) {
        let free_at = &mut self.free_at[effect as usize];
        if self.now < *free_at {
            return;
        }
        *free_at = self.now + (REPEAT_SECONDS * self.rate) as u64;
        if effect == Sfx::Death {
            self.tune_share = 0.0;
        }
        // The oldest voices have faded most, so they make room.
        self.effects.drain(..(self.effects.len() + effect.tones().len()).saturating_sub(MOST_EFFECT_VOICES));
        self.effects.extend(effect.tones().iter().map(|&tone| Voice::new(tone, pan, self.rate)));
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        self.now += 1;
        if !self.state.is_tune_paused && self.state.music_volume > 0 {
            self.advance_tune();
        }
        if self.tune_share < 1.0 {
            self.tune_share = (self.tune_share + (HUSH_SECONDS * self.rate).recip()).min(1.0);
        }
        let music = sum(&mut self.music, self.state.music_volume).map(|sample| sample * self.tune_share);
        let effects = sum(&mut self.effects, self.state.effects_volume);
        [limited(music[0] + effects[0]), limited(music[1] + effects[1])]
    }

    fn advance_tune(&mut self) {
        if self.samples_to_step == 0 {
            let tune = &self.tunes[self.state.tune as usize];
            tune.play_step(self.step, |tone, pan| self.music.push(Voice::new(tone, pan, self.rate)));
            self.samples_to_step = (tune.step_ms as f32 * self.rate / 1000.0) as u32;
            self.step += 1;
        }
        self.samples_to_step = self.samples_to_step.saturating_sub(1);
    }
}

fn sum(voices: &mut Vec<Voice>, volume: u8) -> [f32; 2] {
    let mut frame = [0.0; 2];
    let mut all_have_more = true;
    for voice in voices.iter_mut() {
        all_have_more &= voice.add_to(&mut frame);
    }
    if !all_have_more {
        voices.retain(Voice::has_more);
    }
    // Squared, so that the steps of the setting sound about even.
    let share = f32::from(volume) / f32::from(LOUDEST);
    [frame[0] * share * share, frame[1] * share * share]
}

fn limited(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    let room = CEILING - KNEE;
    if over <= 0.0 { sample } else { (KNEE + room * over / (over + room)).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 22_050;
    const FULL: SoundState =
        SoundState { tune: TuneId::Battle, is_tune_paused: false, music_volume: LOUDEST, effects_volume: LOUDEST };
    const TUNE_PAUSED: SoundState = SoundState { is_tune_paused: true, ..FULL };

    fn mixer(state: SoundState, effects: &[Sfx]) -> Mixer {
        Mixer::new(
            RATE,
            FrameSound { state, cues: effects.iter().map(|&effect| SoundCue { effect, pan: 0.0 }).collect() },
        )
    }

    fn peak(mixer: &mut Mixer, seconds: u32) -> f32 {
        let samples = (0..seconds * RATE).flat_map(|_| mixer.next_frame());
        samples.inspect(|sample| assert!(sample.is_finite())).map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn every_effect_is_heard_and_ends() {
        for &effect in Sfx::ALL {
            let mut mixer = mixer(TUNE_PAUSED, &[effect]);
            assert!(peak(&mut mixer, 3) > 0.1, "{effect:?}");
            assert!(mixer.effects.is_empty(), "{effect:?}");
        }
    }

    #[test]
    fn everything_at_once_is_limited() {
        // The last to start keep their voices, and the blast is near the top of the table.
        let effects: Vec<Sfx> = Sfx::ALL.iter().rev().copied().collect();
        assert!((0.8..CEILING).contains(&peak(&mut mixer(FULL, &effects), 1)));
    }

    #[test]
    fn a_chain_of_bombs_is_as_loud_as_one() {
        assert_eq!(
            peak(&mut mixer(TUNE_PAUSED, &[Sfx::Blast; 20]), 1),
            peak(&mut mixer(TUNE_PAUSED, &[Sfx::Blast]), 1)
        );
    }

    #[test]
    fn a_knockout_hushes_the_tune_for_a_moment() {
        let only_music = SoundState { effects_volume: 0, ..FULL };
        let [mut usual, mut hushed] = [&[][..], &[Sfx::Death]].map(|effects| mixer(only_music, effects));
        let fifth = |mixer: &mut Mixer| (0..RATE / 5).map(|_| mixer.next_frame()[0].abs()).sum::<f32>();
        let shares: Vec<f32> = (0..6).map(|_| fifth(&mut hushed) / fifth(&mut usual)).collect();
        assert!(shares[0] < 0.25 && shares[5] == 1.0, "{shares:?}");
    }

    #[test]
    fn each_volume_silences_its_own_sounds() {
        assert_eq!(peak(&mut mixer(SoundState { music_volume: 0, ..FULL }, &[]), 1), 0.0);
        assert_eq!(peak(&mut mixer(SoundState { effects_volume: 0, ..TUNE_PAUSED }, &[Sfx::Blast]), 1), 0.0);
    }
}
