//! The sound of each pickup, by which a player knows what they took without looking.

use powderkeg_sim::content::Pickup;

use super::effects::Sfx;

pub(super) fn pickup_effect(pickup: Pickup) -> Sfx {
    match pickup {
        Pickup::Bomb => Sfx::MoreBombs,
        Pickup::Flame => Sfx::Flame,
        Pickup::Boots => Sfx::Boots,
        Pickup::Kick => Sfx::Boing,
        Pickup::Pig => Sfx::Oink,
        Pickup::Turtle => Sfx::Plod,
        Pickup::Spider => Sfx::Scuttle,
        Pickup::Kelp => Sfx::Slurp,
        Pickup::Needle => Sfx::Ping,
        Pickup::Shield => Sfx::Ward,
        Pickup::Coin => Sfx::Coin,
        Pickup::Sack => Sfx::Sack,
        Pickup::Detonator => Sfx::Beeps,
        Pickup::Pierce => Sfx::Blade,
        Pickup::Glove => Sfx::Clap,
        Pickup::Line => Sfx::Ladder,
        Pickup::Curse => Sfx::Hex,
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::super::synth::Voice;
    use super::*;

    const RATE: usize = 16_000;
    const SLICE: usize = RATE / 10;
    const SLICES: usize = 8;

    /// How strong each octave from 100 Hz is in each tenth of a second, as a vector of length 1.
    fn spectrogram(effect: Sfx) -> Vec<f32> {
        let mut voices: Vec<Voice> = effect.tones().iter().map(|&tone| Voice::new(tone, 0.0, RATE as f32)).collect();
        let mut next_sample = || {
            let mut frame = [0.0; 2];
            voices.retain_mut(|voice| voice.add_to(&mut frame));
            frame[0]
        };
        let samples: Vec<f32> = (0..SLICES * SLICE).map(|_| next_sample()).collect();
        // Goertzel's filter.
        let power_at = |slice: &[f32], hz: usize| {
            let gain = 2.0 * (TAU * hz as f32 / RATE as f32).cos();
            let (last, before) = slice.iter().fold((0.0, 0.0), |(last, before), it| (it + gain * last - before, last));
            last * last + before * before - gain * last * before
        };
        let octave = |slice: &[f32], low: usize| {
            let powers =
                slice.chunks(SLICE / 5).flat_map(|part| (low..2 * low).step_by(50).map(|hz| power_at(part, hz)));
            powers.sum::<f32>().max(0.0).sqrt()
        };
        let levels: Vec<f32> =
            samples.chunks(SLICE).flat_map(|slice| (0..6).map(move |number| octave(slice, 100 << number))).collect();
        let length = levels.iter().map(|level| level * level).sum::<f32>().sqrt();
        levels.iter().map(|level| level / length).collect()
    }

    #[test]
    fn any_two_pickups_differ_in_pitch_or_rhythm() {
        let sounds: Vec<Vec<f32>> = Pickup::ALL.iter().map(|&pickup| spectrogram(pickup_effect(pickup))).collect();
        for (one, sound) in sounds.iter().enumerate() {
            for (other, earlier) in sounds[..one].iter().enumerate() {
                let likeness: f32 = sound.iter().zip(earlier).map(|(a, b)| a * b).sum();
                assert!(likeness < 0.85, "{:?} and {:?}: {likeness}", Pickup::ALL[one], Pickup::ALL[other]);
            }
        }
    }
}
