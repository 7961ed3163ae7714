//! The tables that are tuned by play. `data/tuning.toml` holds the current ones, and a replay holds those that it was
//! played with.

mod classic;
mod difficulty;
mod goals;
mod monsters;
mod party;
mod skills;
mod validate;

pub(crate) use classic::{ClassicTuning, LEVELS_A_WORLD, LaterLevels, LevelRow, WorldRow};
pub(crate) use difficulty::{Scaling, scaled};
pub(crate) use goals::{GoalTuning, PotatoTuning, Shot};
pub use monsters::{MonsterKind, Movement};
pub(crate) use party::{PartyTuning, RainTuning};
pub(crate) use skills::{Barrage, Charge, Lay, MonsterSkill, Shape, Skills, Slam, Summon};
pub(crate) use validate::within;

use std::sync::{Arc, LazyLock};

use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::Ticks;
use crate::content::{Item, KindId, Pickup, Stats};
use crate::text::{self, BadWord};

/// How many skills one monster can have in a phase.
pub(crate) const MOST_SKILLS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub(crate) drop_percent: u8,
    pub(crate) kick_speed: u8,
    pub(crate) shield_ticks: Ticks,
    pub(crate) classic: ClassicTuning,
    pub(crate) battle: BattleTuning,
    pub(crate) campaign: CampaignTuning,
    #[serde(default = "PartyTuning::current")]
    pub(crate) party: PartyTuning,
    #[serde(default = "GoalTuning::current")]
    pub goals: GoalTuning,
    pub(crate) skills: Skills,
    pub classes: Vec<Class>,
    pub monsters: Vec<MonsterKind>,
}

/// Pickups and their weights.
pub(crate) type DropTable = Vec<(Pickup, u8)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BattleTuning {
    pub drops: DropTable,
    pub block_percent: u8,
    /// The time from one closing wall to the next.
    pub closing_ticks: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CampaignTuning {
    pub drops: DropTable,
    pub loot: Vec<(Pickup, u8)>,
    #[serde(default)]
    pub easy: Scaling,
    #[serde(default)]
    pub hard: Scaling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub slug: String,
    pub start: Stats,
    /// Pickups raise nothing past this.
    pub most: Stats,
    pub item: Option<Item>,
}

impl Class {
    /// The names of what it starts with, besides bombs, fire and speed.
    pub fn extras(&self) -> impl Iterator<Item = Text> + use<> {
        let slugs = [self.start.kick.then_some("kick"), self.item.map(Item::slug)];
        slugs.into_iter().flatten().map(|slug| Text::member("starts-with", slug))
    }
}

/// Reads TOML that is built into the game. It goes through JSON, which replays need a reader for anyway: a TOML reader for these types
/// would add 4 % to the site.
pub fn read_data<T: serde::de::DeserializeOwned>(text: &str) -> T {
    let table: toml::Table = text.parse().expect("the embedded data is TOML");
    let json = serde_json::to_vec(&table).expect("a table can be written");
    serde_json::from_slice(&json).expect("the embedded data is well formed")
}

impl Tuning {
    pub fn current() -> Arc<Tuning> {
        static CURRENT: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            let mut tuning: Tuning =
                read_data(concat!(include_str!("../../data/tuning.toml"), include_str!("../../data/classic.toml")));
            tuning.monsters.iter_mut().for_each(MonsterKind::fill_in_english);
            Arc::new(tuning)
        });
        Arc::clone(&CURRENT)
    }

    pub fn class(&self, slug: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.slug == slug)
    }

    pub fn kind(&self, id: KindId) -> &MonsterKind {
        &self.monsters[usize::from(id.0)]
    }

    /// What a Battle's blocks can drop, the party's pickups last.
    pub fn battle_drops(&self) -> impl Iterator<Item = Pickup> {
        self.battle.drops.iter().chain(&self.party.party.drops).map(|&(pickup, _)| pickup)
    }

    pub(crate) fn monster_letters(&self) -> impl Iterator<Item = Option<char>> {
        self.monsters.iter().map(|kind| kind.letter)
    }

    pub fn kind_named(&self, slug: &str) -> Result<KindId, BadWord> {
        let table: Vec<(&str, KindId)> =
            (0..).zip(&self.monsters).map(|(row, kind)| (&*kind.slug, KindId(row))).collect();
        text::choice(text!("what-monster"), slug, &table)
    }

    pub(crate) fn find_kind(&self, test: impl Fn(&MonsterKind) -> bool) -> Option<KindId> {
        self.monsters.iter().position(test).map(|row| KindId(row as u8))
    }
}
