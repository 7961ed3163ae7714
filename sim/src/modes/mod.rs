//! The modes, and the few hooks by which each one sets up and judges the shared world.

pub mod battle;
pub mod campaign;
pub mod classic;
pub mod daily;
mod entrants;
pub mod puzzle;

use serde::{Deserialize, Serialize};

use crate::content::{Goal, Objective};
use crate::hash::Hasher;
use crate::setup::{Difficulty, Rules, is_default};
use crate::tuning::DropTable;
use crate::world::{BootsEffect, Comeback, FUSE, FireEffect, Fixture, Laws, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};
use battle::Battle;
use campaign::Campaign;
use classic::Classic;
use daily::Daily;
use puzzle::PuzzleMatch;

pub const COUNTDOWN: Ticks = Ticks::seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Playing,
    Loot,
    StageClear,
    RoundOver,
    /// Between the rounds of a cup, and after its last: the points are counted, and the next round is picked.
    Standings,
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
            Phase::Standings => "standings",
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
    /// None in modes where a player has only one life.
    pub lives: Option<u8>,
    pub time_left: Option<Ticks>,
    pub winner: Option<Winner>,
    /// When, on the world's clock, the phase began.
    pub phase_since: Ticks,
    /// Whether a confirm input leads on from here.
    pub awaits_confirm: bool,
}

/// All that a seat has earned in a match so far. It never shrinks as the match goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earnings {
    pub gold: u32,
    pub achievement: Option<Achievement>,
}

/// What a match adds to a player's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    Classic {
        score: u32,
        level: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        is_assisted: bool,
    },
    Campaign {
        name: String,
        skipped: u32,
        cleared: u32,
        stages: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ids: Option<std::sync::Arc<crate::setup::CampaignIds>>,
        /// The stars of each stage that has been cleared, from the first that was played.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        stars: Vec<campaign::Stars>,
        #[serde(default)]
        difficulty: Difficulty,
    },
    /// This is given only once the match is decided.
    Battle {
        won: bool,
        /// How far the result moves the player's [`Strength`](crate::setup::Strength).
        #[serde(default, skip_serializing_if = "is_default")]
        strength_step: i8,
    },
}

/// The laws of the modes in which several play and can rescue each other. Each mode changes what it needs to.
fn usual_laws(setup: &Setup, drops: DropTable) -> Laws {
    Laws {
        rules_version: setup.rules_version,
        fire: FireEffect::Bubble,
        fuse: FUSE,
        floor: Fixture::None,
        dying: Ticks(0),
        boots: BootsEffect::Lasting,
        drops,
        drop_percent: setup.tuning.drop_percent,
        goal: Goal::Last,
        objective: Objective::Slay,
        spoils: false,
        comeback: Comeback::Never,
    }
}

pub(crate) trait Referee {
    fn phase(&self) -> Phase;
    /// Runs at the end of every tick, after all of its deaths. It may replace the world with the next one.
    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs);
    fn standing(&self, world: &World) -> Standing;
    /// Its gold is the winnings alone, to which the match adds [a wage](crate::wages).
    fn earnings(&self, world: &World, seat: Seat) -> Earnings;
    fn hash_into(&self, hasher: &mut Hasher);
}

#[derive(Clone, Debug)]
// A plain tag is quicker to read than one that is packed into a variant.
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "a box would cost every copy of a Battle an allocation")]
pub enum Mode {
    Classic(Classic),
    Daily(Daily),
    Battle(Battle),
    Campaign(Campaign),
    Puzzle(PuzzleMatch),
}

impl Mode {
    pub(crate) fn begin(setup: &Setup) -> Result<(Mode, World), SetupError> {
        match &setup.rules {
            Rules::Classic { map, skipped_levels } => {
                Classic::begin(setup, map.as_ref(), *skipped_levels).map(|(m, world)| (Mode::Classic(m), world))
            }
            Rules::Daily(rules) => Daily::begin(setup, rules).map(|(m, world)| (Mode::Daily(m), world)),
            Rules::Battle(rules) => Battle::begin(setup, rules).map(|(m, world)| (Mode::Battle(m), world)),
            Rules::Campaign(rules) => Campaign::begin(setup, rules).map(|(m, world)| (Mode::Campaign(m), world)),
            Rules::Puzzle { puzzle } => PuzzleMatch::begin(setup, puzzle).map(|(m, world)| (Mode::Puzzle(m), world)),
        }
    }

    pub(crate) fn referee(&self) -> &dyn Referee {
        match self {
            Mode::Classic(classic) => classic,
            Mode::Daily(daily) => daily,
            Mode::Battle(battle) => battle,
            Mode::Campaign(campaign) => campaign,
            Mode::Puzzle(puzzling) => puzzling,
        }
    }

    /// The rounds of Battle that a seat has won.
    pub(crate) fn wins(&self, seat: Seat) -> u8 {
        if let Mode::Battle(battle) = self { battle.tallies[seat.index()].wins } else { 0 }
    }

    /// Clears the counts behind a Battle's awards, which would give away what was done inside bushes.
    pub(crate) fn forget_award_counts(&mut self) {
        if let Mode::Battle(battle) = self {
            battle.tallies = battle.tallies.map(|tally| battle::BattleTally {
                wins: tally.wins,
                goals: tally.goals,
                ..Default::default()
            });
        }
    }

    // These two run in every tick, so they do not go through `dyn`.
    pub(crate) fn phase(&self) -> Phase {
        match self {
            Mode::Classic(classic) => classic.phase(),
            Mode::Daily(daily) => daily.phase(),
            Mode::Battle(battle) => battle.phase(),
            Mode::Campaign(campaign) => campaign.phase(),
            Mode::Puzzle(puzzling) => puzzling.phase(),
        }
    }

    #[inline]
    pub(crate) fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs) {
        match self {
            Mode::Classic(classic) => classic.judge(world, setup, inputs),
            Mode::Daily(daily) => daily.judge(world, setup, inputs),
            Mode::Battle(battle) => battle.judge(world, setup, inputs),
            Mode::Campaign(campaign) => campaign.judge(world, setup, inputs),
            Mode::Puzzle(puzzling) => puzzling.judge(world, setup, inputs),
        }
    }
}
