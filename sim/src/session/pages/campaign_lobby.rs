//! Campaign's lobby: the party, and where it goes.

use serde::{Deserialize, Serialize};

use super::{Action, Page};
use crate::Setup;
use crate::map::Map;
use crate::modes::campaign::{MOST_PLAYERS, campaigns};
use crate::profile::Profile;
use crate::session::menu::{Control, Rows, cycled};
use crate::session::roster::Roster;
use crate::setup::{CampaignRules, CampaignSource, Rules, SeatSetup};
use crate::tuning::Tuning;

/// The chosen campaign, as the lobby shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CampaignView {
    /// None while it is left to chance.
    pub preview: Option<Setup>,
    pub stages: Vec<String>,
    /// The most stages that the first player has cleared.
    pub cleared: u32,
}

#[derive(Clone, Debug)]
pub(in crate::session) struct CampaignLobby {
    pub roster: Roster,
    campaigns: Vec<CampaignSource>,
    /// One past the last campaign is "Random".
    chosen: usize,
}

impl CampaignLobby {
    pub fn new(own: &[CampaignSource]) -> CampaignLobby {
        CampaignLobby {
            roster: Roster::new(MOST_PLAYERS),
            campaigns: campaigns::all().chain(own.iter().cloned()).collect(),
            chosen: 0,
        }
    }

    /// Arranges the lobby as a command line has.
    pub fn preset(&mut self, campaign: &CampaignSource, seats: &[SeatSetup]) {
        self.chosen = self.campaigns.iter().position(|known| known == campaign).unwrap_or(self.campaigns.len());
        self.campaigns.extend((self.chosen == self.campaigns.len()).then(|| campaign.clone()));
        let stages = campaign.stages.iter().filter_map(|stage| Map::parse(&stage.text, &Tuning::current()).ok());
        self.roster.preset(seats, stages.map(|map| map.starts().len()).min().unwrap_or(MOST_PLAYERS));
    }

    pub fn rows(&self) -> Rows {
        let name = self.campaigns.get(self.chosen).map_or("Random", |campaign| &campaign.name);
        let mut rows = self.roster.rows(false);
        rows.push(vec![Control::setting("Campaign", name, Action::ChooseCampaign)]);
        rows.push(vec![
            Control::button("Start", Action::StartCampaign),
            Control::button("Add an ally", Action::AddBot),
            Control::button("Shop", Page::Shop),
            Control::button("Back", Action::Back),
        ]);
        rows
    }

    pub fn choose(&mut self, step: i32) {
        self.chosen = cycled(self.chosen, step, self.campaigns.len() + 1);
    }

    pub fn setup(&self, seed: u64) -> Setup {
        let campaign =
            self.campaigns.get(self.chosen).unwrap_or_else(|| campaigns::at_random(&self.campaigns, seed)).clone();
        Setup::new(seed, Rules::Campaign(CampaignRules { campaign, countdown: true }), self.roster.seats())
    }

    pub fn view(&self, seed: u64, profile: &Profile) -> CampaignView {
        let Some(campaign) = self.campaigns.get(self.chosen) else { return CampaignView::default() };
        let tuning = Tuning::current();
        let name = |text: &str| Map::parse(text, &tuning).ok().and_then(|map| map.keys.name);
        CampaignView {
            preview: Some(self.setup(seed)),
            stages: campaign
                .stages
                .iter()
                .map(|stage| name(&stage.text).unwrap_or_else(|| "Unnamed".to_owned()))
                .collect(),
            cleared: profile.campaigns.get(&campaign.name).map_or(0, |progress| progress.cleared),
        }
    }
}
