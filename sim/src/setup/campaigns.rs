//! The campaigns that come with the game, easiest first.

use super::{CampaignIds, CampaignSource, MapSource};

macro_rules! stages {
    ($folder:literal) => { stages!($folder: 1 2 3 4 5 6 7 8) };
    ($folder:literal: $($number:literal)*) => {
        [$(include_str!(concat!("../../campaigns/", $folder, "/", $number, ".map"))),*]
    };
}

/// The ids that profiles keep each stage's progress under. A stage keeps its id when others are put before it.
type StageIds = [u8; 8];

const CAMPAIGNS: [(&str, [&str; 8], StageIds); 6] = [
    ("Greenwood", stages!("greenwood"), [1, 2, 6, 3, 7, 4, 8, 5]),
    ("Ironkeep", stages!("ironkeep"), [1, 2, 6, 3, 7, 4, 8, 5]),
    ("Emberdeep", stages!("emberdeep"), [1, 2, 6, 3, 7, 4, 8, 5]),
    ("Frostfell", stages!("frostfell"), [1, 2, 6, 3, 7, 4, 8, 5]),
    ("Saltcove", stages!("saltcove"), [1, 2, 3, 4, 5, 6, 7, 8]),
    ("Hollowcrown", stages!("hollowcrown"), [1, 2, 3, 4, 5, 6, 7, 8]),
];

pub fn all() -> impl Iterator<Item = CampaignSource> {
    CAMPAIGNS.iter().map(|&(name, stages, ids)| {
        let stage =
            |(number, text): (u32, &str)| MapSource { origin: format!("{name} {number}"), text: text.to_owned() };
        let ids = CampaignIds { campaign: name.to_owned(), stages: ids.map(|id| id.to_string()).into() };
        CampaignSource { name: name.to_owned(), stages: (1..).zip(stages).map(stage).collect(), ids: Some(ids) }
    })
}

/// The campaign that a seed picks from a list.
pub fn at_random(campaigns: &[CampaignSource], seed: u64) -> &CampaignSource {
    let mut stream = crate::random::Stream::new(seed, 0, crate::random::Purpose::Map);
    &campaigns[stream.below(campaigns.len() as u32) as usize]
}
