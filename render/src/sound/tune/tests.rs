//! What can be checked of the built-in tunes without an ear: first their notes, then their samples.

use std::f32::consts::{PI, TAU};
use std::ops::RangeInclusive;

use powderkeg_session::settings::LOUDEST;

use super::pitch::Key;
use super::*;
use crate::sound::mixer::KNEE;
use crate::sound::{FrameSound, Mixer, SoundState};

/// Low, for speed, but more than twice the highest note.
const RATE: usize = 8000;
/// From E2 to G6.
const RANGE: RangeInclusive<i32> = 40..=91;
const MIDDLE_C: i32 = 60;

/// What follows a word such as `key` in a tune's file.
fn header(id: TuneId, name: &str) -> &'static str {
    id.text().lines().find_map(|line| line.strip_prefix(name)).expect(name).trim()
}

/// The written note that a part strikes or holds at a step.
fn melody_at(passage: &Passage, part: &Part, step: usize) -> Option<i32> {
    let struck = |then: usize| part.steps[then % part.steps.len()].map(|(stroke, held)| (then, stroke, held));
    let (then, Stroke::Pitch(pitch), held) = (0..=step).rev().find_map(struck)? else { return None };
    (step < then + usize::from(held)).then(|| i32::from(pitch) + part.shift + passage.shift)
}

fn has_stroke(part: &Part, fits: impl Fn(Stroke) -> bool) -> bool {
    part.steps.iter().flatten().any(|&(stroke, _)| fits(stroke))
}

#[test]
fn every_tune_lasts_75_seconds_and_plays_no_passage_the_same_way_three_times() {
    for &id in TuneId::ALL {
        let tune = id.load();
        assert!(tune.length() as u32 * tune.step_ms >= 75_000, "{id:?}");
        let plays: Vec<&str> = id.text().lines().filter(|line| line.starts_with("play ")).collect();
        assert!(plays.iter().all(|play| plays.iter().filter(|&other| other == play).count() < 3), "{id:?}");
        assert!((1..plays.len()).all(|turn| plays != [&plays[turn..], &plays[..turn]].concat()), "{id:?}");
    }
}

#[test]
fn every_passage_has_a_lead_harmony_bass_and_drums_that_end_with_its_chords() {
    for &id in TuneId::ALL {
        let mut leads = Vec::new();
        for Passage { length, chords, parts, .. } in id.load().passages {
            assert_eq!(length, chords.len(), "{id:?}");
            let (bass, others): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.instrument.name == "bass");
            assert_eq!(bass.len(), 1, "{id:?}");
            assert!(others.iter().any(|part| has_stroke(part, Stroke::needs_chord)), "{id:?}");
            assert!(others.iter().any(|part| part.instrument.name == "drums"), "{id:?}");
            assert!(has_stroke(&parts[0], |stroke| matches!(stroke, Stroke::Pitch(_))), "{id:?}");
            leads.push(parts[0].instrument.name);
        }
        leads.sort_unstable();
        leads.dedup();
        assert!(leads.len() >= 3, "{id:?} is led by {leads:?}");
    }
}

/// Where a bar or a chord begins, a melody is on a note of the chord. In mid-bar it is not a semitone above one.
#[test]
fn melodies_are_in_range_and_agree_with_the_chords_on_strong_beats() {
    let mut faults = Vec::new();
    for &id in TuneId::ALL {
        let bar: usize = header(id, "bar").parse().unwrap();
        for (passage, number) in id.load().passages.iter().zip(1..) {
            for (part, step) in passage.parts.iter().flat_map(|part| (0..passage.length).map(move |it| (part, it))) {
                let Some(pitch) = melody_at(passage, part, step) else { continue };
                let chord = passage.chord_at(step);
                let is_in_chord = |pitch: i32| chord.notes().any(|note| (pitch - note) % 12 == 0);
                let is_strongest = step % bar == 0 || chord != passage.chord_at(step - 1);
                let grates = step % bar == bar.div_ceil(2) && is_in_chord(pitch - 1);
                if !RANGE.contains(&pitch) || (!is_in_chord(pitch) && (is_strongest || grates)) {
                    faults.push(format!("{id:?}, play {number}, {}, bar {}", part.instrument.name, step / bar + 1));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The power at a pitch, by Goertzel's algorithm.
fn power_at(pitch: i32, samples: &[f32]) -> f32 {
    let turn = 2.0 * (TAU * hertz(pitch) / RATE as f32).cos();
    let (last, before) = samples.iter().fold((0.0, 0.0), |(last, before), it| (it + turn * last - before, last));
    last * last + before * before - turn * last * before
}

/// The share of the power that is at each pitch from C1 to B7, in half a second out of every two.
fn spectrum(frames: &[[f32; 2]]) -> Vec<(i32, f32)> {
    const WINDOW: usize = RATE / 2;
    let mut powers: Vec<(i32, f32)> = (24..108).map(|pitch| (pitch, 0.0)).collect();
    for window in frames.chunks_exact(WINDOW).step_by(4) {
        let taper = |index: usize| (PI * index as f32 / WINDOW as f32).sin();
        let mono: Vec<f32> = window.iter().enumerate().map(|(index, it)| (it[0] + it[1]) * taper(index)).collect();
        powers.iter_mut().for_each(|(pitch, power)| *power += power_at(*pitch, &mono));
    }
    let total: f32 = powers.iter().map(|(_, power)| power).sum();
    powers.into_iter().map(|(pitch, power)| (pitch, power / total)).collect()
}

#[test]
fn the_samples_of_every_passage_are_in_key_in_range_level_and_unclipped() {
    for &id in TuneId::ALL {
        let (tune, key) = (id.load(), Key::named(header(id, "key")).unwrap());
        let state = SoundState { tune: id, is_tune_paused: false, music_volume: LOUDEST, effects_volume: 0 };
        let mut mixer = Mixer::new(RATE as u32, FrameSound { state, cues: Vec::new() });
        // The first passage comes again, to show that the tune goes round.
        for passage in tune.passages.iter().chain(&tune.passages[..1]) {
            let count = passage.length * tune.step_ms as usize * RATE / 1000;
            let frames: Vec<[f32; 2]> = (0..count).map(|_| mixer.next_frame()).collect();
            let samples = frames.as_flattened();
            let level = (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt();
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            let limited = samples.iter().filter(|it| it.abs() > KNEE).count() as f32 / samples.len() as f32;
            let spectrum = spectrum(&frames);
            let share =
                |fits: &dyn Fn(i32) -> bool| spectrum.iter().filter(|it| fits(it.0)).map(|it| it.1).sum::<f32>();
            let in_key = share(&|pitch| key.has(pitch - passage.shift));
            let in_range = share(&|pitch| RANGE.contains(&pitch));
            let low = share(&|pitch| pitch < MIDDLE_C);
            assert!((0.1..0.2).contains(&level) && peak < 0.8 && limited < 0.01, "{id:?}: {level} {peak} {limited}");
            assert!(in_key > 0.9 && in_range > 0.9 && (0.15..0.8).contains(&low), "{id:?}: {in_key} {in_range} {low}");
        }
    }
}
