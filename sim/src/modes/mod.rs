//! The modes, and the few hooks by which each one sets up and judges the shared world.

pub mod battle;
pub mod campaign;
pub mod classic;

use serde::{Deserialize, Serialize};

use crate::hash::Hasher;
use crate::profile::Change;
use crate::setup::MapSource;
use crate::world::World;
use crate::{Inputs, Seat, Setup, SetupError, Ticks};
use battle::{Battle, BattleRules};
use campaign::{Campaign, CampaignRules};
use classic::Classic;

pub const COUNTDOWN: Ticks = Ticks::seconds(3);
/// The time of a round or stage whose map gives none.
const DEFAULT_SECONDS: u32 = 120;

/// A mode and its options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case", deny_unknown_fields)]
pub enum Rules {
    /// `map` is level 1; with none, and after it, levels are generated.
    Classic {
        map: Option<MapSource>,
    },
    Battle(BattleRules),
    Campaign(CampaignRules),
}

impl Rules {
    pub fn slug(&self) -> &'static str {
        match self {
            Rules::Classic { .. } => "classic",
            Rules::Battle(_) => "battle",
            Rules::Campaign(_) => "campaign",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Playing,
    Loot,
    StageClear,
    RoundOver,
    MatchOver,
    Won,
    GameOver,
}

impl Phase {
    /// Whether players, monsters and fuses move.
    pub fn is_live(self) -> bool {
        matches!(self, Phase::Playing | Phase::Loot)
    }

    /// Whether nothing more happens unless a player asks for it.
    pub fn is_final(self) -> bool {
        matches!(self, Phase::Won | Phase::GameOver | Phase::MatchOver)
    }

    pub fn slug(self) -> &'static str {
        match self {
            Phase::Countdown => "countdown",
            Phase::Playing => "playing",
            Phase::Loot => "loot",
            Phase::StageClear => "stage_clear",
            Phase::RoundOver => "round_over",
            Phase::MatchOver => "match_over",
            Phase::Won => "won",
            Phase::GameOver => "game_over",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Team(u8),
    Draw,
}

/// How a match stands, in the terms that all modes share.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The level, round or stage, from 1.
    pub level: u32,
    pub score: u32,
    /// None where a player has just the one life.
    pub lives: Option<u8>,
    pub time_left: Option<Ticks>,
    pub winner: Option<Winner>,
    /// When, on the world's clock, the phase began.
    pub phase_since: Ticks,
    /// Whether a confirm input leads on from here.
    pub awaits_confirm: bool,
}

pub(crate) trait Referee {
    fn phase(&self) -> Phase;
    /// Runs at the end of every tick, after all of its deaths. It may replace the world with the next one.
    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs);
    fn standing(&self, world: &World) -> Standing;
    /// What a seat's profile gains if the match ends as it stands.
    fn rewards(&self, world: &World, seat: Seat) -> Vec<Change>;
    fn hash_into(&self, hasher: &mut Hasher);
}

#[derive(Clone, Debug)]
pub enum Mode {
    Classic(Classic),
    Battle(Battle),
    Campaign(Campaign),
}

impl Mode {
    pub(crate) fn begin(setup: &Setup) -> Result<(Mode, World), SetupError> {
        match &setup.rules {
            Rules::Classic { map } => Classic::begin(setup, map.as_ref()).map(|(m, world)| (Mode::Classic(m), world)),
            Rules::Battle(rules) => Battle::begin(setup, rules).map(|(m, world)| (Mode::Battle(m), world)),
            Rules::Campaign(rules) => Campaign::begin(setup, rules).map(|(m, world)| (Mode::Campaign(m), world)),
        }
    }

    pub(crate) fn referee(&self) -> &dyn Referee {
        match self {
            Mode::Classic(classic) => classic,
            Mode::Battle(battle) => battle,
            Mode::Campaign(campaign) => campaign,
        }
    }

    pub(crate) fn referee_mut(&mut self) -> &mut dyn Referee {
        match self {
            Mode::Classic(classic) => classic,
            Mode::Battle(battle) => battle,
            Mode::Campaign(campaign) => campaign,
        }
    }
}
