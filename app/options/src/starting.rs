//! Starts the match that the options describe, and refuses options that do not go together.

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, Preset, Rules};
use powderkeg_sim::{Match, Setup};

use crate::{Files, MatchDefaults, MatchOptions, ModeName, OptionsError, lookup};

impl MatchOptions {
    pub fn start(&self, defaults: &MatchDefaults<'_>, files: &dyn Files) -> Result<Match, OptionsError> {
        if let Some(wanted) = &self.puzzle {
            return self.start_puzzle(wanted, defaults, files);
        }
        if let Some(path) = &self.setup {
            return self.start_recorded(path, defaults, files);
        }
        if let Some(day) = self.daily {
            return self.start_daily(day, defaults);
        }
        let map = self.map.as_deref().map(|wanted| lookup::map(wanted, defaults.own_maps, files)).transpose();
        let is_arena = matches!(&map, Ok(Some(source)) if Map::is_only_an_arena(&source.text));
        let map_is_generated = self.map.is_none();
        let is_stage = matches!(&map, Ok(Some(source)) if Map::is_only_a_stage(&source.text));
        let mode = self.mode.unwrap_or(if self.names_a_campaign() || is_stage {
            ModeName::Campaign
        } else if self.preset.is_some()
            || self.goal.is_some()
            || self.twist.is_some()
            || self.cup.is_some()
            || is_arena
            || (map_is_generated && !defaults.agents.is_empty())
        {
            ModeName::Battle
        } else {
            ModeName::Classic
        });
        self.refuse_what_does_not_apply(mode)?;
        let map = map?;
        let seats = self.seats(mode, map.as_ref(), defaults)?;
        let rules = match mode {
            ModeName::Classic => Rules::Classic { map, skipped_levels: self.level.map_or(0, |level| level - 1) },
            ModeName::Campaign => {
                let campaign = match map {
                    Some(stage) => CampaignSource::new("Your stage", vec![stage]),
                    None => lookup::campaign(
                        self.campaign.as_deref(),
                        self.seed.unwrap_or(defaults.seed),
                        defaults.own_campaigns,
                        files,
                    )?,
                };
                let skipped_stages = self.stage.map_or(0, |stage| usize::from(stage) - 1);
                Rules::Campaign(CampaignRules {
                    campaign,
                    countdown: defaults.countdown,
                    skipped_stages,
                    difficulty: self.difficulty.unwrap_or_default(),
                })
            }
            ModeName::Battle => {
                let usual = BattleRules::default();
                Rules::Battle(BattleRules {
                    map,
                    rounds: self.rounds.unwrap_or(usual.rounds),
                    countdown: defaults.countdown,
                    preset: self.preset.unwrap_or(if self.cup.is_some() { Preset::Party } else { usual.preset }),
                    goal: self.goal,
                    twist: self.twist.cloned(),
                    ..usual
                })
            }
        };
        let mut setup = Setup::new(self.seed.unwrap_or(defaults.seed), rules, seats);
        if let Some(wanted) = &self.cup {
            setup.deal_cup(&lookup::cup(wanted, defaults.own_cups, files)?);
        }
        self.assist.iter().try_for_each(|assist| assist.apply(&mut setup))?;
        Match::new(setup).map_err(OptionsError::Setup)
    }

    fn refuse_what_does_not_apply(&self, mode: ModeName) -> Result<(), OptionsError> {
        if self.map.is_some() && self.campaign.is_some() {
            return Err(OptionsError::MapAndCampaign);
        }
        let of_the_cup = [
            ("map", self.map.is_some()),
            ("goal", self.goal.is_some()),
            ("twist", self.twist.is_some()),
            ("rounds", self.rounds.is_some()),
        ];
        if let Some((option, _)) = of_the_cup.into_iter().find(|&(_, is_given)| is_given && self.cup.is_some()) {
            return Err(OptionsError::SetByCup(option));
        }
        let misplaced = [
            ("cup", self.cup.is_some() && mode != ModeName::Battle, "battle"),
            ("teams", !self.teams.is_empty() && mode != ModeName::Battle, "battle"),
            ("rounds", self.rounds.is_some() && mode != ModeName::Battle, "battle"),
            ("preset", self.preset.is_some() && mode != ModeName::Battle, "battle"),
            ("goal", self.goal.is_some() && mode != ModeName::Battle, "battle"),
            ("twist", self.twist.is_some() && mode != ModeName::Battle, "battle"),
            ("classes", !self.classes.is_empty() && mode == ModeName::Classic, "battle or campaign"),
            ("level", self.level.is_some() && mode != ModeName::Classic, "classic"),
            ("difficulty", self.difficulty.is_some() && mode != ModeName::Campaign, "campaign"),
            ("stage", self.stage.is_some() && mode != ModeName::Campaign, "campaign"),
            ("campaign", self.campaign.is_some() && mode != ModeName::Campaign, "campaign"),
        ];
        match misplaced.into_iter().find(|&(_, is_misplaced, _)| is_misplaced) {
            Some((option, _, modes)) => Err(OptionsError::OtherMode { option, modes }),
            None => Ok(()),
        }
    }
}
