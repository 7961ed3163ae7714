//! Changing a plan: the arenas, campaigns and cups on offer, and what each step of a choice does.

use std::sync::Arc;

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::campaign::Campaign;
use powderkeg_sim::setup::{
    BattleRules, CampaignRules, CampaignSource, Difficulty, MapSource, Preset, Rules, Switch, campaigns,
};

use super::arenas::{self, Arena, ArenaChoice};
use super::cups::Cups;
use super::plan::{ListedCampaign, Plan, PlanField, StagePlace};
use crate::cycle::{cycled, next_of, next_twist};

pub(super) const USUAL_PRESET: Preset = Preset::Party;
const ROUNDS: [u8; 6] = [1, 2, 3, 4, 5, 7];
const SECONDS: [Option<u16>; 6] = [None, Some(30), Some(60), Some(90), Some(180), Some(300)];

/// A plan, and the arenas or campaigns that it can be changed to.
#[derive(Clone, Debug)]
pub(super) struct Planner {
    pub plan: Plan,
    /// Whether the odds are evened, once someone has said.
    pub odds_choice: Option<bool>,
    pub cups: Cups,
    arenas: Vec<ArenaChoice>,
    campaigns: Vec<Option<Arc<ListedCampaign>>>,
}

impl Planner {
    pub fn battle(own: &[MapSource]) -> Planner {
        let rules = BattleRules { countdown: true, preset: USUAL_PRESET, ..BattleRules::default() };
        Planner {
            plan: Plan::Battle { arena: ArenaChoice::Generated, rules },
            odds_choice: None,
            cups: Cups::new(),
            arenas: ArenaChoice::all(own),
            campaigns: Vec::new(),
        }
    }

    /// Lists the game's campaigns, the player's, and then a random one.
    pub fn campaign(own: &[CampaignSource]) -> Planner {
        let listed = campaigns::all().chain(own.iter().cloned()).map(ListedCampaign::of).map(Some);
        let campaigns: Vec<_> = listed.chain([None]).collect();
        Planner {
            plan: Plan::Campaign { campaign: campaigns[0].clone(), skipped_stages: 0, difficulty: Difficulty::Normal },
            odds_choice: None,
            cups: Cups::new(),
            arenas: Vec::new(),
            campaigns,
        }
    }

    /// Chooses the arena or campaign of these rules, if they are of the plan's mode, and lists it if it is new.
    pub fn copy_rules(&mut self, rules: &Rules) {
        match rules {
            Rules::Battle(rules) => {
                let arena = rules.map.clone().and_then(Arena::of).map_or(ArenaChoice::Generated, ArenaChoice::One);
                if !self.arenas.contains(&arena) {
                    self.arenas.push(arena.clone());
                }
                self.plan = Plan::Battle { arena, rules: without_maps(rules) };
                if let Some(cup) = rules.cup.as_ref().and_then(|cup| cup.source.as_ref()) {
                    self.cups.add(cup);
                    self.cups.choose(&cup.id);
                    self.change(PlanField::CupOrNot, 1);
                }
            }
            Rules::Campaign(rules) => {
                let campaign = Some(ListedCampaign::of(rules.campaign.clone()));
                if !self.campaigns.contains(&campaign) {
                    self.campaigns.insert(self.campaigns.len() - 1, campaign.clone());
                }
                self.plan =
                    Plan::Campaign { campaign, skipped_stages: rules.skipped_stages, difficulty: rules.difficulty };
            }
            Rules::Classic { .. } | Rules::Daily(_) | Rules::Puzzle { .. } => {}
        }
    }

    /// Unless someone has said otherwise, the odds are evened in any Battle but a standard one.
    pub fn evens_odds(&self) -> bool {
        self.odds_choice.unwrap_or(matches!(&self.plan, Plan::Battle { rules, .. } if rules.preset != Preset::Standard))
    }

    /// Returns whether the plan has such a field.
    pub fn change(&mut self, field: PlanField, step: i32) -> bool {
        let evens_odds = self.evens_odds();
        match (&mut self.plan, field) {
            (Plan::Battle { .. }, PlanField::EvenOdds) => self.odds_choice = Some(!evens_odds),
            (Plan::Battle { arena, .. }, PlanField::CupOrNot) => self.cups.switch(arena),
            (Plan::Battle { arena: ArenaChoice::Cup(cup), .. }, PlanField::Cup) => *cup = self.cups.step(step),
            // A cup has its own of each of these.
            (
                Plan::Battle { arena: ArenaChoice::Cup(_), .. },
                PlanField::Arena | PlanField::Shuffle | PlanField::Rounds | PlanField::Goal | PlanField::Twist,
            ) => return false,
            (Plan::Battle { arena, .. }, PlanField::Arena) => *arena = next_of(&self.arenas, arena, step),
            (Plan::Battle { arena, .. }, PlanField::Shuffle) if arena.is_shuffle() => *arena = ArenaChoice::Generated,
            (Plan::Battle { arena, .. }, PlanField::Shuffle) => *arena = ArenaChoice::shuffle_of(&self.arenas),
            (Plan::Battle { rules, .. }, PlanField::Rounds) => rules.rounds = next_of(&ROUNDS, &rules.rounds, step),
            (Plan::Battle { rules, .. }, PlanField::Time) => rules.seconds = next_of(&SECONDS, &rules.seconds, step),
            (Plan::Battle { rules, .. }, PlanField::Preset) => {
                rules.preset = next_of(&Preset::NAMES.map(|(_, preset)| preset), &rules.preset, step);
                rules.switches.clear();
            }
            (Plan::Battle { arena, rules }, PlanField::Goal) => rules.goal = next_goal(arena, rules, step),
            (Plan::Battle { arena, rules }, PlanField::Twist) => {
                let slug = rules.twist.as_ref().map(|twist| twist.slug.as_str());
                rules.twist = next_twist(slug, rules.goal.or(arena.keys().goal), step).cloned();
            }
            (Plan::Battle { arena, rules }, PlanField::Switch(switch)) => flip(switch, arena, rules),
            (Plan::Battle { rules, .. }, PlanField::Drop(pickup)) if rules.banned.contains(&pickup) => {
                rules.banned.retain(|&other| other != pickup)
            }
            (Plan::Battle { rules, .. }, PlanField::Drop(pickup)) => rules.banned.push(pickup),
            (Plan::Campaign { campaign, skipped_stages, .. }, PlanField::Campaign) => {
                *campaign = next_of(&self.campaigns, campaign, step);
                *skipped_stages = 0;
            }
            (Plan::Campaign { campaign: Some(campaign), skipped_stages, .. }, PlanField::Stage { reached }) => {
                *skipped_stages =
                    cycled(*skipped_stages, step, campaign.source.stages.len().min(usize::from(reached) + 1))
            }
            (Plan::Campaign { difficulty, .. }, PlanField::Difficulty) => {
                *difficulty = next_of(&Difficulty::NAMES.map(|(_, difficulty)| difficulty), difficulty, step)
            }
            _ => return false,
        }
        true
    }

    /// Returns whether the stage is among those listed.
    pub fn go_to(&mut self, place: &StagePlace) -> bool {
        let has_place = |it: &&Arc<ListedCampaign>| {
            it.source.ids().campaign == place.campaign && place.stage < it.source.stages.len()
        };
        let Plan::Campaign { campaign, skipped_stages, .. } = &mut self.plan else { return false };
        // A file from the command line may have the id of a listed campaign, so the chosen one is tried first.
        let found = campaign.iter().chain(self.campaigns.iter().flatten()).find(has_place).cloned();
        if found.is_some() {
            *campaign = found;
            *skipped_stages = place.stage;
        }
        campaign.as_ref().is_some_and(|it| has_place(&it))
    }

    /// The stage to play after a match of the plan's campaign: the one that it was lost or left in, or else the first of
    /// the game's next campaign.
    pub fn place_after(&self, played: &Campaign) -> Option<StagePlace> {
        let campaign = self.plan.place()?.campaign;
        if played.cleared < played.stages.len() {
            return Some(StagePlace { campaign, stage: played.cleared });
        }
        let next = campaigns::all().map(|it| it.ids().campaign).skip_while(|id| *id != campaign).nth(1)?;
        Some(StagePlace { campaign: next, stage: 0 })
    }

    /// Chooses the arena or campaign with an id, or failing that with a name. With neither it chooses the generated or
    /// random one. If several have the name the last wins, so that a new built-in one does not displace the player's own.
    pub fn choose(&mut self, id: Option<&str>, name: Option<&str>) {
        match &mut self.plan {
            Plan::Battle { arena, .. } => {
                let has_id = |it: &&ArenaChoice| it.one().is_some_and(|it| Some(&*it.id()) == id);
                let is_named = |it: &&ArenaChoice| it.one().is_some_and(|it| Some(&*it.name) == name);
                let found = self.arenas.iter().find(has_id).or(self.arenas.iter().rfind(is_named));
                *arena = found.cloned().unwrap_or(ArenaChoice::Generated);
            }
            Plan::Campaign { campaign, .. } => {
                type Listed<'a> = &'a Option<Arc<ListedCampaign>>;
                let has_id = |it: &Listed<'_>| it.as_ref().is_some_and(|it| Some(&*it.source.ids().campaign) == id);
                let is_named = |it: &Listed<'_>| it.as_ref().map(|it| &*it.source.name) == name;
                let found = self.campaigns.iter().rfind(has_id).or(self.campaigns.iter().rfind(is_named));
                campaign.clone_from(found.unwrap_or(&self.campaigns[0]));
            }
        }
    }

    pub fn has_own_map(&self) -> bool {
        match &self.plan {
            Plan::Battle { arena: ArenaChoice::Shuffle(_), .. } => self.arenas.iter().any(ArenaChoice::is_own),
            Plan::Battle { arena, .. } => arena.is_own(),
            Plan::Campaign { .. } => false,
        }
    }

    pub fn rules(&self, seed: u64, seats: usize) -> Rules {
        if let Plan::Battle { arena: ArenaChoice::Shuffle(_), rules } = &self.plan {
            return Rules::Battle(BattleRules { shuffled: arenas::shuffled(&self.arenas, seats), ..rules.clone() });
        }
        self.plan.rules().unwrap_or_else(|| {
            let all: Vec<CampaignSource> = self.campaigns.iter().flatten().map(|it| it.source.clone()).collect();
            Rules::Campaign(CampaignRules {
                difficulty: self.plan.difficulty().unwrap_or_default(),
                campaign: campaigns::at_random(&all, seed).clone(),
                countdown: true,
                skipped_stages: 0,
            })
        })
    }
}

pub(super) fn without_maps(rules: &BattleRules) -> BattleRules {
    BattleRules { map: None, shuffled: Vec::new(), cup: None, ..rules.clone() }
}

/// Returns None for the arena's own goal, so that the goal changes with the arena. A shuffle has None as an option.
fn next_goal(arena: &ArenaChoice, rules: &BattleRules, step: i32) -> Option<Goal> {
    let (goals, keys) = (Goal::NAMES.map(|(_, goal)| goal), arena.keys());
    if arena.is_shuffle() {
        let options: Vec<Option<Goal>> = [None].into_iter().chain(goals.map(Some)).collect();
        return next_of(&options, &rules.goal, step);
    }
    Some(next_of(&goals, &rules.goal_on(&keys), step)).filter(|&goal| goal != keys.goal.unwrap_or_default())
}

/// Toggles a switch. The value is stored only if it differs from what the arena and the preset give.
fn flip(switch: Switch, arena: &ArenaChoice, rules: &mut BattleRules) {
    let keys = arena.keys();
    let wanted = !rules.is_on(switch, &keys);
    rules.switches.remove(&switch);
    if rules.is_on(switch, &keys) != wanted {
        rules.switches.insert(switch, wanted);
    }
}
