//! The campaigns that come with the game, easiest first.

use super::{CampaignSource, MapSource};

macro_rules! stages {
    ($folder:literal: $($number:literal)*) => {
        &[$(include_str!(concat!("../../campaigns/", $folder, "/", $number, ".map"))),*]
    };
}

const CAMPAIGNS: [(&str, &[&str]); 4] = [
    ("Greenwood", stages!("greenwood": 1 2 3 4 5)),
    ("Ironkeep", stages!("ironkeep": 1 2 3 4 5)),
    ("Emberdeep", stages!("emberdeep": 1 2 3 4 5)),
    ("Frostfell", stages!("frostfell": 1 2 3 4 5)),
];

pub fn all() -> impl Iterator<Item = CampaignSource> {
    CAMPAIGNS.iter().map(|&(name, stages)| {
        let stage =
            |(number, &text): (u32, &&str)| MapSource { origin: format!("{name} {number}"), text: text.to_owned() };
        CampaignSource::new(name, (1..).zip(stages).map(stage).collect())
    })
}

/// The campaign that a seed picks from a list.
pub fn at_random(campaigns: &[CampaignSource], seed: u64) -> &CampaignSource {
    let mut stream = crate::random::Stream::new(seed, 0, crate::random::Purpose::Map);
    &campaigns[stream.below(campaigns.len() as u32) as usize]
}
