//! The keys that make a map a stage: its objective, its stars, its waves and its words.

use std::sync::Arc;

use powderkeg_words::{Text, text};

use crate::Tile;
use crate::content::{Deed, KindId, Mark, Objective, Prop};
use crate::text;
use crate::tuning::Tuning;

use super::Map;
use super::ON_OR_OFF;

pub(super) const KEYS: [&str; 9] =
    ["objective", "par", "deed", "waves", "wave_time", "hint", "story", "ending", "finale"];
const MOST_WAVES: usize = 50;
const MOST_IN_A_WAVE: usize = 60;
pub const LONGEST_HINT: usize = 80;
pub const LONGEST_STORY: usize = 400;

/// The monsters of one wave, in the order in which they come.
pub type Wave = Vec<KindId>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageKeys {
    pub objective: Option<Objective>,
    pub par_seconds: Option<u32>,
    pub deed: Option<Deed>,
    pub waves: Option<Vec<Wave>>,
    pub(crate) wave_seconds: Option<u32>,
    pub hint: Option<String>,
    pub story: Option<String>,
    pub ending: Option<String>,
    /// Whether a campaign that ends with this stage ends with the festival.
    pub finale: Option<bool>,
}

impl StageKeys {
    /// `value` is `rest` without its comment. Returns whether the key was set already, or None if it is no stage's key.
    pub(super) fn set(&mut self, key: &str, [value, rest]: [&str; 2], tuning: &Tuning) -> Result<Option<bool>, Text> {
        // The author's words may have a semicolon in them, so that starts no comment.
        let words = |longest: usize| match rest.trim().chars().count() {
            length if length > longest => Err(text!("fault-long-words", key = key, length = length, longest = longest)),
            _ => Ok(rest.trim().to_owned()),
        };
        Ok(Some(match key {
            "objective" => self.objective.replace(text::choice(key, value, &Objective::NAMES)?).is_some(),
            "par" => self.par_seconds.replace(text::number(key, value, 1..=3600)?).is_some(),
            "deed" => self.deed.replace(read_deed(value)?).is_some(),
            "waves" => self.waves.replace(read_waves(value, tuning)?).is_some(),
            "wave_time" => self.wave_seconds.replace(text::number(key, value, 1..=600)?).is_some(),
            "hint" => self.hint.replace(words(LONGEST_HINT)?).is_some(),
            "story" => self.story.replace(words(LONGEST_STORY)?).is_some(),
            "ending" => self.ending.replace(words(LONGEST_STORY)?).is_some(),
            "finale" => self.finale.replace(text::choice(text!("what-value", key = key), value, &ON_OR_OFF)?).is_some(),
            _ => return Ok(None),
        }))
    }
}

fn read_deed(value: &str) -> Result<Deed, Text> {
    let (word, number) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
    let make = text::choice("deed", word, &Deed::NAMES)?;
    match (make(0), number.trim()) {
        (Deed::Gold(_) | Deed::Bombs(_) | Deed::Combo(_), number) => {
            Ok(make(text::number(text!("what-number-after", word = text::quoted(word)), number, 1..=999)?))
        }
        (deed, "") => Ok(deed),
        _ => Err(text!("fault-deed-number", deed = text::quoted(word))),
    }
}

/// Reads `3 slime / 2 sentry, 1 boar`.
fn read_waves(value: &str, tuning: &Tuning) -> Result<Vec<Wave>, Text> {
    let read_wave = |groups: &str| {
        let mut wave = Wave::new();
        for group in groups.split(',').map(str::trim) {
            let (count, slug) = group.split_once(char::is_whitespace).unwrap_or(("1", group));
            let kind = tuning.kind_named(slug.trim())?;
            if tuning.kind(kind).size > 1 {
                return Err(text!("fault-large-for-nest", monster = text::quoted(slug)));
            }
            let room = (MOST_IN_A_WAVE - wave.len()) as u32;
            wave.extend(std::iter::repeat_n(kind, text::number(text!("what-wave-count"), count, 1..=room)? as usize));
        }
        Ok(wave)
    };
    match value.split('/').count() {
        ..=MOST_WAVES => value.split('/').map(read_wave).collect(),
        count => Err(text!("fault-waves", count = count, most = MOST_WAVES)),
    }
}

impl Map {
    pub fn objective(&self) -> Objective {
        self.keys.stage.objective.unwrap_or_default()
    }

    pub(crate) fn tiles_of(&self, prop: Prop) -> Arc<[Tile]> {
        self.marks().filter(|&(_, mark)| mark == Mark::Prop(prop)).map(|(tile, _)| tile).collect()
    }

    pub fn has(&self, prop: Prop) -> bool {
        self.marks.contains(&Mark::Prop(prop))
    }

    /// What keeps it from being played as a stage, with the mend.
    pub(crate) fn unfit_as_stage(&self) -> Option<Text> {
        let has_waves = self.keys.stage.waves.is_some();
        Some(match self.objective() {
            _ if has_waves && !self.has(Prop::Nest) => text!("fault-no-nest"),
            Objective::Slay if !self.has_monsters() && !has_waves => {
                text!("fault-empty-stage")
            }
            Objective::Exit if !self.has_exit() => text!("fault-no-exit"),
            Objective::Plates if !self.has(Prop::Plate) => {
                text!("fault-no-plate")
            }
            Objective::Guard if !self.has(Prop::Keg) => {
                text!("fault-no-keg")
            }
            Objective::Guard if !self.has_monsters() && !has_waves => {
                text!("fault-no-threat")
            }
            _ => return None,
        })
    }
}
