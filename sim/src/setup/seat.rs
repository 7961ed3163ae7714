//! Who sits in a seat.

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

use super::assist::{Assist, MOST_ASSIST};
use super::error::SetupError;
use super::limits::LONGEST_NAME;
use crate::names::COLOURS;
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Seat, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatSetup {
    pub team: u8,
    /// The slug of one of the tuning's classes.
    pub class: String,
    /// An index into [`COLOURS`].
    pub colour: u8,
    pub name: Option<String>,
    /// None for a person or a script.
    pub bot: Option<Skill>,
    pub outfit: Outfit,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub assist: Assist,
    /// How many rounds of a cup a bot played in this seat before a latecomer took it. No rule reads this, but they earn
    /// nothing for those rounds.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub missed_rounds: u8,
}

/// Someone who takes a bot's seat between two rounds of a cup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Latecomer {
    pub seat: Seat,
    pub name: Option<String>,
    pub outfit: Outfit,
    pub missed_rounds: u8,
}

impl SeatSetup {
    /// A pawn on a team of its own, for the seat at an index.
    pub fn numbered(index: usize) -> SeatSetup {
        let class = Tuning::current().classes[0].slug.clone();
        SeatSetup {
            team: index as u8 + 1,
            class,
            colour: index as u8,
            name: None,
            bot: None,
            outfit: Outfit::default(),
            assist: Assist::default(),
            missed_rounds: 0,
        }
    }

    pub fn validate(&self, tuning: &Tuning) -> Result<(), SetupError> {
        text::number("a team", &self.team.to_string(), 1..=MAX_SEATS as u32)?;
        text::number("a colour", &self.colour.to_string(), 0..=COLOURS.len() as u32 - 1)?;
        text::number("an assist", &self.assist.level.to_string(), 0..=MOST_ASSIST.into())?;
        if self.name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
            return Err(SetupError::LongName);
        }
        let classes: Vec<&str> = tuning.classes.iter().map(|class| class.slug.as_str()).collect();
        tuning.class(&self.class).map(drop).ok_or_else(|| text::unknown("class", &self.class, &classes).into())
    }
}

/// The slugs of what a player wears. One that this version does not know is kept, and not drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    pub hat: Option<String>,
    pub bomb: Option<String>,
    pub dye: Option<String>,
    /// How they cheer when they have won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pose: Option<String>,
    /// What they do when they taunt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taunt: Option<String>,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Skill {
    /// Slow to react, and bombs only at whoever is already in reach.
    Easy,
    /// Springs a trap when it happens to stand in the right place.
    Normal,
    /// Quick, and walks a few steps to lay two bombs that leave no way out.
    Hard,
    /// Looks further for traps, its opponents' as well as its own.
    Expert,
}

/// Not supported: these serve the game's own crates, and may change.
impl Skill {
    pub const NAMES: [(&str, Skill); 4] =
        [("easy", Skill::Easy), ("normal", Skill::Normal), ("hard", Skill::Hard), ("expert", Skill::Expert)];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn name(self) -> Text {
        Text::member("skill", self.slug())
    }
}
