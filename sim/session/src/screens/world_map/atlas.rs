//! The campaigns as lands: which stages each land has, and where it and its stops lie.

use std::ops::Range;

use powderkeg_net::PersonId;
use powderkeg_net::lobby::{LobbyView, Plan, StagePlace};
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{CampaignIds, CampaignSource, campaigns};
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Text, text};

use crate::own_files::OwnFiles;
use crate::ui::Rect;

pub(super) const SEA: Rect = Rect::new(0, 16, 384, 132);
const LANDS_IN_A_ROW: usize = 3;
const LANDS_ON_A_SHEET: usize = 2 * LANDS_IN_A_ROW;
const LAND: (i32, i32) = (SEA.w / LANDS_IN_A_ROW as i32, SEA.h / 2);

const STOPS_IN_A_LAND: usize = 8;

/// Where the stops are in a land whose road runs to the right.
type Road = [(i32, i32); STOPS_IN_A_LAND];
const WINDING: Road = [(16, 47), (19, 25), (40, 23), (37, 47), (58, 49), (61, 25), (80, 43), (106, 50)];
const ZIGZAG: Road = [(16, 46), (22, 23), (37, 48), (45, 25), (66, 24), (59, 47), (80, 49), (106, 50)];
const FROM_ABOVE: Road = [(22, 22), (17, 46), (38, 49), (43, 25), (65, 24), (60, 47), (81, 47), (106, 50)];
const ROADS: [Road; LANDS_ON_A_SHEET] = [WINDING, ZIGZAG, WINDING, FROM_ABOVE, WINDING, ZIGZAG];

#[derive(Debug)]
pub(super) struct Campaign {
    pub name: Text,
    pub ids: CampaignIds,
    pub maps: Vec<Map>,
    pub is_built_in: bool,
}

/// Up to eight stages of one campaign. A longer campaign takes several lands.
#[derive(Debug)]
pub(super) struct Land {
    pub campaign: usize,
    pub stages: Range<usize>,
}

/// A stage, by its campaign's index in the atlas and its own in the campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stop {
    pub campaign: usize,
    pub stage: usize,
}

#[derive(Debug)]
pub(super) struct Atlas {
    pub campaigns: Vec<Campaign>,
    /// The lands that are shown together. The game's come first, on a sheet of their own.
    pub sheets: Vec<Vec<Land>>,
}

impl Atlas {
    /// The campaigns that a lobby can be set to. A guest knows only the chosen one of those that the host has made.
    pub fn of(lobby: &LobbyView, files: &OwnFiles) -> Atlas {
        let mut own = if lobby.me == PersonId::HOST { files.playable_campaigns() } else { Vec::new() };
        if let Plan::Campaign { campaign: Some(chosen), .. } = &lobby.plan
            && campaigns::all().chain(own.clone()).all(|it| it.ids().campaign != chosen.source.ids().campaign)
        {
            own.push(chosen.source.clone());
        }
        let sources = campaigns::all().map(|it| (it, true)).chain(own.into_iter().map(|it| (it, false)));
        let campaigns: Vec<Campaign> =
            sources.filter_map(|(it, is_built_in)| Campaign::read(it, is_built_in)).collect();
        let mut sheets: Vec<Vec<Land>> = Vec::new();
        for (index, campaign) in campaigns.iter().enumerate() {
            for first in (0..campaign.maps.len()).step_by(STOPS_IN_A_LAND) {
                let land = Land { campaign: index, stages: first..campaign.maps.len().min(first + STOPS_IN_A_LAND) };
                let has_room = |sheet: &&mut Vec<Land>| {
                    sheet.len() < LANDS_ON_A_SHEET && campaigns[sheet[0].campaign].is_built_in == campaign.is_built_in
                };
                match sheets.last_mut().filter(has_room) {
                    Some(sheet) => sheet.push(land),
                    None => sheets.push(vec![land]),
                }
            }
        }
        Atlas { campaigns, sheets }
    }

    pub fn find(&self, place: &StagePlace) -> Option<Stop> {
        let has_it = |it: &Campaign| it.ids.campaign == place.campaign && place.stage < it.maps.len();
        Some(Stop { campaign: self.campaigns.iter().position(has_it)?, stage: place.stage })
    }

    pub fn place_of(&self, stop: Stop) -> StagePlace {
        StagePlace { campaign: self.campaigns[stop.campaign].ids.campaign.clone(), stage: stop.stage }
    }

    /// The index of the sheet that has a stop.
    pub fn sheet_of(&self, stop: Stop) -> usize {
        let has_it = |sheet: &Vec<Land>| sheet.iter().flat_map(Land::stops).any(|other| other == stop);
        self.sheets.iter().position(has_it).unwrap_or(0)
    }
}

impl Campaign {
    pub fn stage_name(&self, stage: usize) -> Text {
        self.maps[stage].keys.name().unwrap_or(text!("stage-unnamed"))
    }

    /// None if a stage is faulty, as one from a host may be.
    fn read(source: CampaignSource, is_built_in: bool) -> Option<Campaign> {
        let tuning = Tuning::current();
        let maps: Vec<Map> =
            source.stages.iter().map(|it| Map::parse(&it.text, &tuning).ok()).collect::<Option<_>>()?;
        let ids = source.ids();
        (ids.stages.len() == maps.len()).then_some(Campaign { name: source.name(), ids, maps, is_built_in })
    }
}

impl Land {
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = Stop> {
        self.stages.clone().map(|stage| Stop { campaign: self.campaign, stage })
    }

    /// Where a stage is, if this land has that index on its sheet. The last one is always at the road's end.
    pub fn point_of(&self, index: usize, stage: usize) -> (i32, i32) {
        let (road, rect) = (&ROADS[index], land_rect(index));
        let (x, y) = road[if stage + 1 == self.stages.end { road.len() - 1 } else { stage - self.stages.start }];
        (if runs_left(index) { rect.right() - x } else { rect.x + x }, rect.y + y)
    }
}

/// The road goes right along the upper row of lands, and comes back along the lower.
pub(super) fn runs_left(index: usize) -> bool {
    index >= LANDS_IN_A_ROW
}

/// Where the land with this index on its sheet is.
pub(super) fn land_rect(index: usize) -> Rect {
    let (column, row) = if runs_left(index) { (LANDS_ON_A_SHEET - 1 - index, 1) } else { (index, 0) };
    Rect::new(SEA.x + column as i32 * LAND.0, SEA.y + row * LAND.1, LAND.0, LAND.1)
}
