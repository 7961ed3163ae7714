//! How far a party has got in the campaigns, and where it goes on.

use powderkeg_net::lobby::{LobbyView, StagePlace};
use powderkeg_sim::setup::{CampaignIds, campaigns};

use crate::profile::account::Account;
use crate::profile::{Profile, StageRecord};
use crate::screen::Context;

/// The progress of some players, taken together.
pub(crate) struct PartyProgress(Vec<Profile>);

impl PartyProgress {
    /// Everyone who plays in a lobby at this machine, or the account that they are signed in to there.
    pub fn in_lobby(lobby: &LobbyView, context: &Context<'_>) -> PartyProgress {
        if lobby.state.signed_in.contains(&lobby.me) {
            return PartyProgress(context.account().map(Account::profile).into_iter().collect());
        }
        let seated = context.data.people_in(lobby).into_iter().map(|(_, profile)| profile);
        PartyProgress(seated.chain([context.data.profiles.chosen()]).collect())
    }

    /// Whoever is about to enter a server's room.
    pub fn on_server(context: &Context<'_>) -> PartyProgress {
        PartyProgress(vec![context.account().map_or_else(|| context.data.profiles.chosen(), Account::profile)])
    }

    /// For each stage, the best that any of them has done there. None is a stage that nobody has cleared.
    pub fn records(&self, ids: &CampaignIds) -> Vec<Option<StageRecord>> {
        let progress = self.0.iter().filter_map(|player| player.campaigns.get(&ids.campaign));
        let all: Vec<Vec<Option<StageRecord>>> = progress.map(|progress| progress.records(ids)).collect();
        (0..ids.stages.len()).map(|stage| all.iter().filter_map(|it| it[stage]).reduce(StageRecord::with)).collect()
    }

    /// The stage after the furthest that is cleared, in the first unfinished campaign from `from` on. When all are
    /// finished it is the first stage that has been passed over, if any. Only the game's campaigns lead to each other.
    pub fn next_stage(&self, from: &CampaignIds) -> Option<StagePlace> {
        let mut road: Vec<CampaignIds> = campaigns::all().map(|campaign| campaign.ids()).collect();
        match road.iter().position(|ids| ids.campaign == from.campaign) {
            Some(index) => road.rotate_left(index),
            None => road = vec![from.clone()],
        }
        let first = |pick: fn(&[Option<StageRecord>]) -> Option<usize>| {
            let place = |ids: &CampaignIds| {
                Some(StagePlace { campaign: ids.campaign.clone(), stage: pick(&self.records(ids))? })
            };
            road.iter().find_map(place)
        };
        first(|records| Some(reached(records)).filter(|&stage| stage < records.len()))
            .or_else(|| first(|records| records.iter().position(Option::is_none)))
    }
}

/// How many stages lie up to the furthest that is cleared. Those and the next can be chosen.
pub(crate) fn reached(records: &[Option<StageRecord>]) -> usize {
    records.iter().rposition(Option::is_some).map_or(0, |index| index + 1)
}
