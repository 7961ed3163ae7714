//! Twists, each of which changes a round for everyone. `data/twists.toml` holds the game's own, and a setup carries its
//! twist whole, so that a replay does not depend on that file.

use std::sync::LazyLock;

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

use super::{LONGEST_NAME, is_default};
use crate::Ticks;
use crate::content::{FUSE, Goal, Hand, Item, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Mount, Stats};
use crate::text::{self, BadWord};
use crate::tuning::{read_data, within};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    /// Its name on the command line and in files.
    pub slug: String,
    /// The English of [`Twist::name`], which a replay carries.
    pub name: String,
    /// The goals that it makes dull or impossible.
    #[serde(skip_serializing_if = "is_default")]
    spoils: Vec<Goal>,
    /// Whether the arena is drawn dark, except round players and fire. This never touches the rules.
    #[serde(skip_serializing_if = "is_default")]
    pub is_dark: bool,
    /// Whether all plain floor is ice, also under the blocks.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_icy: bool,
    /// Whether every block is a crate.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_crates: bool,
    /// Whether fire knocks out at once, with no bubble.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fire_kills: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fuse_ticks: Option<Ticks>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) shower: Option<Shower>,
    // Everyone begins with at least the following.
    #[serde(skip_serializing_if = "is_default")]
    speed: u8,
    #[serde(skip_serializing_if = "is_default")]
    bombs: u8,
    #[serde(skip_serializing_if = "is_default")]
    range: u8,
    #[serde(skip_serializing_if = "is_default")]
    kick: bool,
    #[serde(skip_serializing_if = "is_default")]
    pierce: bool,
    #[serde(skip_serializing_if = "is_default")]
    hand: Option<Hand>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) item: Option<Item>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) mount: Option<Mount>,
}

/// Things that keep falling on random tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shower {
    pub falls: Falling,
    pub every_ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Falling {
    Bombs,
    /// What blocks drop.
    Gifts,
    Gold,
}

impl Twist {
    pub fn all() -> &'static [Twist] {
        #[derive(Deserialize)]
        struct File {
            twists: Vec<Twist>,
        }
        static ALL: LazyLock<Vec<Twist>> = LazyLock::new(|| {
            let File { mut twists } = read_data(include_str!("../../data/twists.toml"));
            twists.iter_mut().for_each(|twist| twist.name = twist.name_line().to_string());
            twists
        });
        &ALL
    }

    /// What it does, in five words at most.
    pub fn name(&self) -> Text {
        self.name_line().if_written_as(&self.name)
    }

    fn name_line(&self) -> Text {
        Text::member("twist", &self.slug)
    }

    /// One of the game's twists in a word or two.
    pub fn tag(&self) -> Text {
        Text::member("twist-tag", &self.slug)
    }

    pub fn named(slug: &str) -> Result<&'static Twist, BadWord> {
        let table: Vec<(&str, &Twist)> = Twist::all().iter().map(|twist| (twist.slug.as_str(), twist)).collect();
        text::choice("twist", &slug.trim().replace([' ', '_'], "-"), &table)
    }

    /// Whether a cup may deal it with a goal.
    pub fn suits(&self, goal: Goal) -> bool {
        !self.spoils.contains(&goal)
    }

    /// A player's stats, raised to the twist's.
    pub(crate) fn raise(&self, stats: Stats) -> Stats {
        Stats {
            speed: stats.speed.max(self.speed),
            bombs: stats.bombs.max(self.bombs),
            range: stats.range.max(self.range),
            kick: stats.kick || self.kick,
            pierce: stats.pierce || self.pierce,
            hand: self.hand.or(stats.hand),
        }
    }

    /// A twist comes in with a replay, so it is checked like any other input.
    pub(crate) fn validate(&self) -> Result<(), String> {
        let longest = self.name.chars().count().max(self.slug.chars().count());
        within("the length of a twist's name", longest as u32, 1..=LONGEST_NAME as u32)?;
        within("a twist's speed", self.speed, 0..=MAX_SPEED.into())?;
        within("a twist's bombs", self.bombs, 0..=MAX_BOMBS.into())?;
        within("a twist's range", self.range, 0..=MAX_RANGE.into())?;
        within("a twist's fuse_ticks", self.fuse_ticks.unwrap_or(FUSE).0, 30..=FUSE.0)?;
        self.shower.map_or(Ok(()), |shower| within("a shower's every_ticks", shower.every_ticks.0, 20..=3600))
    }
}
