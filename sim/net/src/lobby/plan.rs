//! Where the next match is played and by which rules.

use std::sync::Arc;

use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::content::Pickup;
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{
    BattleRules, CampaignRules, CampaignSource, CupSource, Difficulty, MapSource, Rules, Switch,
};
use powderkeg_sim::setup::{MOST_PLAYERS, MOST_STAGES};
use powderkeg_sim::tuning::Tuning;
use serde::{Deserialize, Serialize};

use super::arenas::ArenaChoice;
use crate::text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a lobby has only one, and it is mostly the large one")]
pub enum Plan {
    /// The rules' own `map`, `shuffled` and `cup` are not used.
    Battle { arena: ArenaChoice, rules: BattleRules },
    /// With no campaign, the seed picks one.
    Campaign { campaign: Option<Arc<ListedCampaign>>, skipped_stages: usize, difficulty: Difficulty },
}

/// One thing about a plan that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanField {
    Arena,
    /// Switches between a shuffle of all arenas and a generated one.
    Shuffle,
    /// Switches between a cup and a plain Battle.
    CupOrNot,
    /// Which cup, while one is on.
    Cup,
    Rounds,
    Time,
    /// Chooses a preset, and resets the switches to it.
    Preset,
    Goal,
    Twist,
    Switch(Switch),
    Drop(Pickup),
    Campaign,
    /// Chooses the starting stage, among those that the party has reached.
    Stage {
        reached: u8,
    },
    Difficulty,
    EvenOdds,
}

/// One stage of one campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StagePlace {
    /// The campaign's id.
    pub campaign: String,
    /// The stage's index.
    pub stage: usize,
}

/// A campaign, with what a lobby shows of its stages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedCampaign {
    pub source: CampaignSource,
    pub stage_names: Vec<Option<String>>,
    /// The fewest starts that any stage has.
    pub starts: usize,
}

impl ListedCampaign {
    pub(super) fn of(source: CampaignSource) -> Arc<ListedCampaign> {
        let tuning = Tuning::current();
        let maps: Vec<Option<Map>> = source.stages.iter().map(|stage| Map::parse(&stage.text, &tuning).ok()).collect();
        let starts = maps.iter().flatten().map(|map| map.starts().len()).min().unwrap_or(MOST_PLAYERS);
        Arc::new(ListedCampaign { source, starts, stage_names: maps.into_iter().map(|map| map?.keys.name).collect() })
    }
}

impl Plan {
    /// Checks the size of a plan from the wire, and makes its names plain. Its maps are checked as any others are, when a
    /// match or a preview is made from them.
    pub(crate) fn checked(mut self) -> Option<Plan> {
        let fits = |map: &MapSource| Map::SIZE_LIMIT.check(map.text.len()).is_ok();
        let is_sound = match &mut self {
            Plan::Battle { arena, rules } => {
                rules.twist.iter_mut().for_each(|twist| text::make_name_plain(&mut twist.name));
                arena.check()
                    && rules.banned.len() <= Pickup::ALL.len()
                    && rules.shuffled.is_empty()
                    && rules.cup.is_none()
            }
            Plan::Campaign { campaign: None, .. } => true,
            Plan::Campaign { campaign: Some(campaign), .. } => {
                let ListedCampaign { source, stage_names, .. } = Arc::make_mut(campaign);
                stage_names.iter_mut().flatten().chain([&mut source.name]).for_each(text::make_name_plain);
                source.stages.len().max(stage_names.len()) <= MOST_STAGES
                    && source.stages.iter().all(fits)
                    && source.ids().are_within_limits()
            }
        };
        is_sound.then_some(self)
    }

    /// None while the campaign is left to chance. A shuffle and a cup have no maps yet.
    pub fn rules(&self) -> Option<Rules> {
        Some(match self {
            Plan::Battle { arena, rules } => {
                Rules::Battle(BattleRules { map: arena.one().map(|arena| arena.source.clone()), ..rules.clone() })
            }
            &Plan::Campaign { ref campaign, skipped_stages, difficulty } => Rules::Campaign(CampaignRules {
                difficulty,
                campaign: campaign.as_ref()?.source.clone(),
                countdown: true,
                skipped_stages,
            }),
        })
    }

    pub fn cup(&self) -> Option<&Arc<CupSource>> {
        if let Plan::Battle { arena, .. } = self { arena.cup() } else { None }
    }

    /// The stage that a campaign begins at, unless it is left to chance.
    pub fn place(&self) -> Option<StagePlace> {
        let Plan::Campaign { campaign: Some(campaign), skipped_stages, .. } = self else { return None };
        Some(StagePlace { campaign: campaign.source.ids().campaign, stage: *skipped_stages })
    }

    /// None for a Battle.
    pub fn difficulty(&self) -> Option<Difficulty> {
        if let Plan::Campaign { difficulty, .. } = *self { Some(difficulty) } else { None }
    }

    /// The most seats that the mode allows.
    pub(super) fn most_seats(&self) -> usize {
        if matches!(self, Plan::Battle { .. }) { MAX_SEATS } else { MOST_PLAYERS }
    }

    /// The most players that the chosen maps have starts for.
    pub fn starts(&self) -> usize {
        let starts = match self {
            Plan::Battle { arena, .. } => Some(arena.starts()),
            Plan::Campaign { campaign, .. } => campaign.as_ref().map(|campaign| campaign.starts),
        };
        starts.unwrap_or(MAX_SEATS).min(self.most_seats())
    }
}
