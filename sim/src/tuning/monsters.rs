//! A kind of monster: its numbers, its traits and its phases.

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

use super::MonsterSkill;
use crate::Ticks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub slug: String,
    /// The English of [`MonsterKind::name`] and [`MonsterKind::help`], which a replay carries.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub help: String,
    /// Its letter in every map. With none, a map that has it names a letter for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
    pub hp: u8,
    pub speed: u8,
    /// The length of its side in tiles: 1 or 2.
    #[serde(default = "one")]
    pub size: u8,
    #[serde(default)]
    pub boss: bool,
    pub movement: Movement,
    /// Whether a bomb that lies ahead of it does it no harm.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armoured: bool,
    /// Whether it walks through blocks and crates.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passes_blocks: bool,
    /// It runs from a bomb that is within this many tiles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) fears_bombs: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) eats_bombs: Option<Appetite>,
    /// The kind of which it leaves two when fire kills it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) splits: Option<String>,
    /// How long after a hit nothing hurts it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) safe_ticks: Ticks,
    /// The skills of its first phase.
    #[serde(default)]
    pub(crate) skills: Vec<MonsterSkill>,
    /// Its later phases.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phases: Vec<MonsterPhase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Wander,
    PatrolReverse,
    PatrolRotate,
    Chase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Appetite {
    /// It heads for a bomb that is within this many tiles.
    pub smell: u8,
    /// How long it stands still after a meal.
    pub chew_ticks: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterPhase {
    /// The phase begins when no more than this share of the hit points is left.
    pub from_percent: u8,
    /// With none, the monster has its kind's speed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) speed: Option<u8>,
    pub(crate) skills: Vec<MonsterSkill>,
}

impl MonsterKind {
    pub fn name(&self) -> Text {
        self.name_line().if_written_as(&self.name)
    }

    /// One line for How to play, which names the way to beat it.
    pub fn help(&self) -> Text {
        self.help_line().if_written_as(&self.help)
    }

    /// Gives one of the game's own monsters its words, which are in the language files and not in its row.
    pub(super) fn fill_in_english(&mut self) {
        self.name = self.name_line().to_string();
        self.help = self.help_line().to_string();
    }

    fn name_line(&self) -> Text {
        Text::member("monster", &self.slug)
    }

    fn help_line(&self) -> Text {
        Text::member("monster-help", &self.slug)
    }

    pub(crate) fn minds_bombs(&self) -> bool {
        self.fears_bombs.is_some() || self.eats_bombs.is_some()
    }

    /// The slugs of its skills in all of its phases.
    pub fn skill_slugs(&self) -> impl Iterator<Item = &'static str> {
        self.all_skills().map(MonsterSkill::slug)
    }

    /// A kind with phases uses its skills one at a time, in their order. Any other uses each whenever it is due.
    pub(crate) fn takes_turns(&self) -> bool {
        !self.phases.is_empty()
    }

    /// The phase that so many hit points call for, from 0.
    pub(crate) fn phase_at(&self, hp: u8) -> u8 {
        let has_begun =
            |phase: &&MonsterPhase| u32::from(hp) * 100 <= u32::from(self.hp) * u32::from(phase.from_percent);
        self.phases.iter().take_while(has_begun).count() as u8
    }

    pub fn speed_in(&self, phase: u8) -> u8 {
        self.later_phase(phase).and_then(|phase| phase.speed).unwrap_or(self.speed)
    }

    pub(crate) fn skills_in(&self, phase: u8) -> &[MonsterSkill] {
        self.later_phase(phase).map_or(&self.skills, |phase| &phase.skills)
    }

    pub(crate) fn all_skills(&self) -> impl Iterator<Item = &MonsterSkill> {
        self.skills.iter().chain(self.phases.iter().flat_map(|phase| &phase.skills))
    }

    fn later_phase(&self, phase: u8) -> Option<&MonsterPhase> {
        self.phases.get(usize::from(phase.checked_sub(1)?))
    }
}

fn one() -> u8 {
    1
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
