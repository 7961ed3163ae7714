//! The game's own stages: what each must have, and that every star can be won.

use powderkeg_sim::content::Objective;
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::Mode;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup, campaigns};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Setup, Skill, Ticks};

use crate::bout::Bout;

/// How many seeds a search may try. It stops as soon as it has found what it looks for.
const MOST_SEEDS: u64 = 100;

fn stages() -> Vec<MapSource> {
    campaigns::all().flat_map(|campaign| campaign.stages).collect()
}

fn read(stage: &MapSource) -> Map {
    Map::parse(&stage.text, &Tuning::current()).unwrap()
}

/// One stage, as if begun from the world map.
fn begin(stage: &MapSource, seed: u64, bots: usize, skill: Skill) -> Bout {
    let rules = CampaignRules::of(CampaignSource::new("Test", vec![stage.clone()]));
    let seats = (0..bots).map(|index| SeatSetup { bot: Some(skill), ..SeatSetup::numbered(index) });
    Bout::new(Setup::new(seed, Rules::Campaign(rules), seats.collect()))
}

/// Returns the bots' stars, and how long they played.
fn play(stage: &MapSource, seed: u64, bots: usize, skill: Skill) -> (Stars, Ticks) {
    let mut bout = begin(stage, seed, bots, skill);
    while !bout.game.is_over() {
        bout.step();
    }
    let Mode::Campaign(campaign) = bout.game.mode() else { panic!("not a Campaign") };
    (campaign.stars[0], campaign.stage_tally.played)
}

#[test]
fn every_stage_has_its_keys_and_four_starts_together() {
    for (index, stage) in stages().iter().enumerate() {
        let (map, origin) = (read(stage), &stage.origin);
        let (keys, starts) = (&map.keys.stage, map.starts());
        assert!(stage.text.starts_with("; "), "{origin} does not say its idea");
        assert!(map.keys.name.is_some() && map.keys.theme.is_some() && keys.hint.is_some(), "{origin}");
        assert!(keys.objective.is_some() && keys.deed.is_some(), "{origin}");
        let clock = begin(stage, 1, 4, Skill::Normal).game.standing().time_left.unwrap();
        assert!(keys.par_seconds.is_some() && map.par() <= clock, "{origin}");
        assert!(
            index == 0 || stage.text.lines().any(|line| line.starts_with("bombs:") && line.ends_with('+')),
            "{origin}"
        );
        assert!(starts.len() == 4 && starts.iter().all(|start| start.distance(starts[0]) <= 4), "{origin}");
        assert!(map.objective() != Objective::Survive || clock <= Ticks::seconds(75), "{origin}");
    }
}

#[test]
fn every_campaign_has_a_story_a_secret_and_an_ending() {
    for CampaignSource { name, stages, .. } in campaigns::all() {
        let mut rows = stages.iter().flat_map(|stage| stage.text.lines()).filter(|line| line.starts_with('#'));
        assert!(rows.any(|row| row.contains('-')), "{name} has no cracked wall");
        assert!(read(&stages[0]).keys.stage.story.is_some(), "{name}");
        assert!(read(&stages[7]).keys.stage.ending.is_some(), "{name}");
    }
}

#[test]
fn the_stages_vary_in_objective_and_size() {
    let maps: Vec<Map> = stages().iter().map(read).collect();
    let objectives: Vec<Objective> = maps.iter().map(Map::objective).collect();
    assert_eq!(maps.len(), 48);
    assert!(Objective::NAMES.iter().all(|(_, objective)| objectives.contains(objective)));
    assert!(objectives.iter().filter(|&&objective| objective == Objective::Slay).count() <= 22);
    assert!(objectives.windows(3).all(|three| three[0] != three[1] || three[1] != three[2]));
    assert!(maps.iter().filter(|map| map.width >= 25 || map.height >= 21).count() >= 8);
}

#[test]
fn one_hard_bot_clears_every_stage() {
    let is_cleared =
        |stage: &MapSource| (1..=MOST_SEEDS).any(|seed| play(stage, seed, 1, Skill::Hard).0.has(Stars::CLEAR));
    let uncleared: Vec<String> = stages().into_iter().filter(|stage| !is_cleared(stage)).map(|it| it.origin).collect();
    assert!(uncleared.is_empty(), "{uncleared:?}");
}

#[test]
fn every_star_of_every_stage_is_won_by_some_run() {
    let gives_every_star = |stage: &MapSource| {
        let mut won = Stars::default();
        (1..=MOST_SEEDS).any(|seed| {
            won = won.with(play(stage, seed, 2, Skill::Normal).0);
            won.count() == 3
        })
    };
    let lacking: Vec<String> =
        stages().into_iter().filter(|stage| !gives_every_star(stage)).map(|it| it.origin).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn wins_fall_along_a_line_and_one_of_each_takes_45_minutes() {
    let (mut seconds, mut off_the_line) = (0, Vec::new());
    for (index, stage) in stages().iter().enumerate() {
        let runs = (1..=100).map(|seed| play(stage, seed, 2, Skill::Normal));
        let wins: Vec<u32> = runs.filter(|(stars, _)| stars.has(Stars::CLEAR)).map(|(_, played)| played.0).collect();
        // From 95 wins in the first stage to 40 in the last.
        let wanted = 95 - 55 * index / 47;
        if wins.len().abs_diff(wanted) > 25 {
            off_the_line.push(format!("{}: {} wins, not {wanted}", stage.origin, wins.len()));
        }
        seconds += wins.iter().sum::<u32>() / wins.len().max(1) as u32 / Ticks::PER_SECOND;
    }
    assert!(off_the_line.is_empty(), "{off_the_line:#?}");
    assert!(seconds >= 45 * 60, "{seconds} seconds");
}

#[test]
fn only_the_very_last_stage_has_the_finale() {
    let stages: Vec<MapSource> = campaigns::all().flat_map(|campaign| campaign.stages).collect();
    let has_finale =
        |stage: &MapSource| Map::parse(&stage.text, &Tuning::current()).unwrap().keys.stage.finale == Some(true);
    assert_eq!(stages.iter().position(has_finale), Some(stages.len() - 1));
}
