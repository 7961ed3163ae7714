//! A map as its author drew it, before any seed is applied.

mod marks;
mod own_letters;
mod parse;
mod review;
mod sheet;
mod stage;

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

pub(crate) use self::parse::{Line, without_comment};
pub use self::review::Review;
pub use self::sheet::Sheet;
pub use self::stage::{LONGEST_HINT, LONGEST_STORY, StageKeys, Wave};
use crate::content::{Curse, Goal, KindId, Mark, Stats};
use crate::sorting::OrderBy;
use crate::{Tile, names};

/// The longest side of a grid, in tiles.
pub const MAX_SIDE: usize = 63;
pub const MIN_SIDE: usize = 3;
const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];
/// The length of a round or stage whose map gives none.
pub(crate) const DEFAULT_SECONDS: u32 = 120;

/// The scenery that a map is drawn in. It never touches the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Meadow,
    Keep,
    Crypt,
    Forge,
    Snow,
    Cove,
}

impl Theme {
    pub const NAMES: [(&str, Theme); 6] = [
        ("meadow", Theme::Meadow),
        ("keep", Theme::Keep),
        ("crypt", Theme::Crypt),
        ("forge", Theme::Forge),
        ("snow", Theme::Snow),
        ("cove", Theme::Cove),
    ];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn name(self) -> Text {
        Text::member("theme", self.slug())
    }
}

/// The `key: value` lines of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub name: Option<String>,
    pub theme: Option<Theme>,
    pub(crate) time_seconds: Option<u32>,
    pub(crate) lives: Option<u8>,
    pub(crate) drop_percent: Option<u8>,
    pub(crate) bombs: Option<StatSetting>,
    pub(crate) range: Option<StatSetting>,
    pub(crate) speed: Option<StatSetting>,
    pub goal: Option<Goal>,
    pub(crate) spoils: Option<bool>,
    pub(crate) revenge: Option<bool>,
    pub(crate) curse: Option<Curse>,
    /// The letters that the map gives to monsters. They win over the usual ones.
    pub letters: Option<Vec<(char, KindId)>>,
    pub stage: StageKeys,
}

/// What a map does to one of a player's stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatSetting {
    Exactly(u8),
    AtLeast(u8),
}

/// The map's words as a player reads them: translated for one of the game's maps, and otherwise as they were written.
impl Keys {
    pub fn name(&self) -> Option<Text> {
        self.name.as_deref().map(names::map)
    }

    pub fn hint(&self) -> Option<Text> {
        self.words(&self.stage.hint, |name| Text::member("tip", name))
    }

    pub fn story(&self) -> Option<Text> {
        self.words(&self.stage.story, |name| Text::member("story", name))
    }

    pub fn ending(&self) -> Option<Text> {
        self.words(&self.stage.ending, |name| Text::member("ending", name))
    }

    fn words(&self, written: &Option<String>, line: fn(&str) -> Text) -> Option<Text> {
        let written = written.as_deref()?;
        Some(self.name.as_deref().map(line).unwrap_or_default().if_written_as(written))
    }
}

impl Keys {
    /// A player's stats, with any starting values that the map sets in their place.
    pub(crate) fn apply(&self, stats: Stats) -> Stats {
        let set = |setting: Option<StatSetting>, own: u8| match setting {
            None => own,
            Some(StatSetting::Exactly(value)) => value,
            Some(StatSetting::AtLeast(least)) => own.max(least),
        };
        Stats {
            speed: set(self.speed, stats.speed),
            bombs: set(self.bombs, stats.bombs),
            range: set(self.range, stats.range),
            ..stats
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub keys: Keys,
    pub width: i32,
    pub height: i32,
    marks: Vec<Mark>,
    /// The line on which the grid begins, for faults that concern the whole grid.
    pub(crate) grid_line: usize,
}

impl Map {
    /// The classic layout: an outer wall, and a pillar wherever x and y are both even.
    pub(crate) fn pillared(width: i32, height: i32) -> Map {
        let mut map = Map { keys: Keys::default(), width, height, marks: Vec::new(), grid_line: 1 };
        map.marks = (map.tiles())
            .map(|tile| if map.is_rim(tile) || (tile.x % 2 == 0 && tile.y % 2 == 0) { Mark::Wall } else { Mark::Floor })
            .collect();
        map
    }

    /// A map that is all wall.
    pub(crate) fn walled(width: i32, height: i32) -> Map {
        Map { keys: Keys::default(), width, height, marks: vec![Mark::Wall; (width * height) as usize], grid_line: 1 }
    }

    pub(crate) fn is_rim(&self, tile: Tile) -> bool {
        tile.x == 0 || tile.y == 0 || tile.x == self.width - 1 || tile.y == self.height - 1
    }

    /// Every tile, row by row.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    pub fn marks(&self) -> impl Iterator<Item = (Tile, Mark)> {
        self.tiles().zip(self.marks.iter().copied())
    }

    /// The mark on a tile; beyond the edge is wall.
    pub fn mark(&self, tile: Tile) -> Mark {
        let inside = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        if inside { self.marks[(tile.y * self.width + tile.x) as usize] } else { Mark::Wall }
    }

    /// The tile must be on the map.
    pub fn set(&mut self, tile: Tile, mark: Mark) {
        self.marks[(tile.y * self.width + tile.x) as usize] = mark;
    }

    /// The starts, in the order of their numbers.
    pub fn starts(&self) -> Vec<Tile> {
        let mut starts: Vec<(u8, Tile)> = (self.marks())
            .filter_map(|(tile, mark)| if let Mark::Start(seat) = mark { Some((seat.0, tile)) } else { None })
            .collect();
        starts.order_by(|&(number, _)| number);
        starts.into_iter().map(|(_, tile)| tile).collect()
    }

    pub fn monsters(&self) -> impl Iterator<Item = (Tile, KindId)> {
        self.marks().filter_map(|(tile, mark)| if let Mark::Monster(kind) = mark { Some((tile, kind)) } else { None })
    }

    pub fn has_monsters(&self) -> bool {
        self.monsters().next().is_some()
    }

    pub fn has_exit(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Exit | Mark::HiddenExit))
    }
}
