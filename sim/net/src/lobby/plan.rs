//! Where the next match is played and by which rules, and what else can be chosen.

use std::sync::Arc;

use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::content::Pickup;
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::battle::arenas;
use powderkeg_sim::modes::campaign::{MOST_PLAYERS, campaigns};
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, LONGEST_NAME, MapSource, Rules};
use powderkeg_sim::tuning::Tuning;
use serde::{Deserialize, Serialize};

use crate::cycle::next_of;

const ROUNDS: [u8; 6] = [1, 2, 3, 4, 5, 7];
const SECONDS: [Option<u16>; 6] = [None, Some(30), Some(60), Some(90), Some(180), Some(300)];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    /// With no arena, each round's is generated. The rules' own `map` is not used.
    Battle { arena: Option<Arc<Arena>>, rules: BattleRules },
    /// With none, the seed picks one.
    Campaign(Option<Arc<Journey>>),
}

/// One thing about a plan that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanField {
    Arena,
    Rounds,
    Time,
    Drop(Pickup),
    Campaign,
}

/// A map that seats two or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub name: String,
    pub starts: usize,
    pub source: MapSource,
}

/// A campaign, with what a lobby shows of its stages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub source: CampaignSource,
    pub stage_names: Vec<Option<String>>,
    /// The fewest that any stage has.
    pub starts: usize,
}

impl Arena {
    fn of(source: MapSource) -> Option<Arc<Arena>> {
        let map = Map::parse(&source.text, &Tuning::current()).ok()?;
        let file = || source.origin.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let name = map.keys.name.clone().unwrap_or_else(file).chars().take(LONGEST_NAME).collect();
        Some(Arc::new(Arena { name, starts: map.starts().len(), source })).filter(|arena| arena.starts >= 2)
    }
}

impl Journey {
    fn of(source: CampaignSource) -> Arc<Journey> {
        let tuning = Tuning::current();
        let maps: Vec<Option<Map>> = source.stages.iter().map(|stage| Map::parse(&stage.text, &tuning).ok()).collect();
        let starts = maps.iter().flatten().map(|map| map.starts().len()).min().unwrap_or(MOST_PLAYERS);
        Arc::new(Journey { source, starts, stage_names: maps.into_iter().map(|map| map?.keys.name).collect() })
    }
}

/// A plan, and the arenas or campaigns that it can be changed to.
#[derive(Clone, Debug)]
pub(super) struct Planner {
    pub plan: Plan,
    arenas: Vec<Option<Arc<Arena>>>,
    journeys: Vec<Option<Arc<Journey>>>,
}

impl Planner {
    /// Offers a generated arena, the game's own, and then the player's.
    pub fn battle(own: &[MapSource]) -> Planner {
        let listed = arenas::all().chain(own.iter().cloned()).filter_map(Arena::of).map(Some);
        Planner {
            plan: Plan::Battle { arena: None, rules: BattleRules { countdown: true, ..BattleRules::default() } },
            arenas: std::iter::once(None).chain(listed).collect(),
            journeys: Vec::new(),
        }
    }

    /// Offers the game's campaigns, the player's, and then a random one.
    pub fn campaign(own: &[CampaignSource]) -> Planner {
        let listed = campaigns::all().chain(own.iter().cloned()).map(Journey::of).map(Some);
        let journeys: Vec<_> = listed.chain([None]).collect();
        Planner { plan: Plan::Campaign(journeys[0].clone()), arenas: Vec::new(), journeys }
    }

    /// Chooses what some rules of its own mode have, and offers that too if it is new.
    pub fn preset(&mut self, rules: &Rules) {
        match rules {
            Rules::Battle(rules) => {
                let arena = rules.map.clone().and_then(Arena::of);
                if !self.arenas.contains(&arena) {
                    self.arenas.push(arena.clone());
                }
                self.plan = Plan::Battle { arena, rules: BattleRules { map: None, ..rules.clone() } };
            }
            Rules::Campaign(rules) => {
                let journey = Some(Journey::of(rules.campaign.clone()));
                if !self.journeys.contains(&journey) {
                    self.journeys.insert(self.journeys.len() - 1, journey.clone());
                }
                self.plan = Plan::Campaign(journey);
            }
            Rules::Classic { .. } => {}
        }
    }

    /// Returns whether the plan has such a field.
    pub fn change(&mut self, field: PlanField, step: i32) -> bool {
        match (&mut self.plan, field) {
            (Plan::Battle { arena, .. }, PlanField::Arena) => *arena = next_of(&self.arenas, arena, step),
            (Plan::Battle { rules, .. }, PlanField::Rounds) => rules.rounds = next_of(&ROUNDS, &rules.rounds, step),
            (Plan::Battle { rules, .. }, PlanField::Time) => rules.seconds = next_of(&SECONDS, &rules.seconds, step),
            (Plan::Battle { rules, .. }, PlanField::Drop(pickup)) if rules.banned.contains(&pickup) => {
                rules.banned.retain(|&other| other != pickup)
            }
            (Plan::Battle { rules, .. }, PlanField::Drop(pickup)) => rules.banned.push(pickup),
            (Plan::Campaign(journey), PlanField::Campaign) => *journey = next_of(&self.journeys, journey, step),
            _ => return false,
        }
        true
    }

    pub fn rules(&self, seed: u64) -> Rules {
        self.plan.rules().unwrap_or_else(|| {
            let all: Vec<CampaignSource> = self.journeys.iter().flatten().map(|it| it.source.clone()).collect();
            Rules::Campaign(CampaignRules { campaign: campaigns::at_random(&all, seed).clone(), countdown: true })
        })
    }
}

impl Plan {
    /// None while the campaign is left to chance.
    pub fn rules(&self) -> Option<Rules> {
        Some(match self {
            Plan::Battle { arena, rules } => {
                Rules::Battle(BattleRules { map: arena.as_ref().map(|arena| arena.source.clone()), ..rules.clone() })
            }
            Plan::Campaign(journey) => {
                Rules::Campaign(CampaignRules { campaign: journey.as_ref()?.source.clone(), countdown: true })
            }
        })
    }

    /// The most seats that the mode allows.
    pub(super) fn most_seats(&self) -> usize {
        if matches!(self, Plan::Battle { .. }) { MAX_SEATS } else { MOST_PLAYERS }
    }

    /// The most players that the chosen maps have starts for.
    pub fn starts(&self) -> usize {
        let starts = match self {
            Plan::Battle { arena, .. } => arena.as_ref().map(|arena| arena.starts),
            Plan::Campaign(journey) => journey.as_ref().map(|journey| journey.starts),
        };
        starts.unwrap_or(MAX_SEATS).min(self.most_seats())
    }
}
