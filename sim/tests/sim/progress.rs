//! What lasts beyond a stage: upgrades, revival and gold.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, Skill};

use crate::games::first_seat;

fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

fn start(rules: Rules, seats: usize) -> Match {
    Match::new(Setup::new(1, rules, (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

fn campaign(stages: &[&str], seats: usize, countdown: bool) -> Match {
    let campaign = CampaignSource::new("Trial", stages.iter().copied().map(source).collect());
    start(Rules::Campaign(CampaignRules { countdown, ..CampaignRules::of(campaign) }), seats)
}

fn step(game: &mut Match, inputs: Inputs, ticks: u32) {
    (0..ticks).for_each(|_| game.step(&inputs));
}

/// Both players collect a flame and a coin. The second dies; the first clears the stage and is bubbled by it.
fn cleared_with_one_dead() -> Match {
    let mut game = campaign(&["1f$*g...........\n################\n2f$*############", "1.2#e\n#####\n#####"], 2, false);
    let (mut both, mut second) = (Inputs::default(), Inputs::default());
    both[..2].fill(Input::walking(Some(Direction::Right)));
    second[1] = Input::bombing();
    step(&mut game, both, 60);
    step(&mut game, second, 1);
    // Until the sentry has come back into range.
    step(&mut game, Inputs::default(), 610);
    assert!(!game.world().players[1].is_in());
    step(&mut game, first_seat(Input::bombing()), 1);
    game
}

#[test]
fn stage_complete_shows_for_5_seconds_and_the_dead_revive() {
    let mut game = cleared_with_one_dead();
    step(&mut game, Inputs::default(), 299);
    assert_eq!((game.phase(), game.standing().level), (Phase::StageClear, 1));
    step(&mut game, Inputs::default(), 1);
    assert_eq!((game.phase(), game.standing().level), (Phase::Playing, 2));
    assert!(game.world().players.iter().all(|player| player.life == Life::Alive));
}

#[test]
fn survivors_keep_their_upgrades_and_everyone_their_gold() {
    let mut game = cleared_with_one_dead();
    step(&mut game, Inputs::default(), 300);
    let kept: Vec<_> = game.world().players.iter().map(|player| (player.stats.range, player.gold)).collect();
    assert_eq!(kept, [(3, 5), (2, 5)]);
}

#[test]
fn neither_the_clock_nor_a_cooldown_runs_in_the_countdown() {
    let mut game = campaign(&["1#w..\n##...\n##..."], 1, true);
    step(&mut game, Inputs::default(), 180 + 899);
    assert_eq!((game.world().monsters.len(), game.standing().time_left.unwrap().0), (1, 7200 - 899));
    step(&mut game, Inputs::default(), 1);
    assert_eq!(game.world().monsters.len(), 3);
}

#[test]
fn all_gold_is_shared_evenly_among_the_people() {
    let earned = |rules_version: u64| {
        let mut setup = Setup::clone(campaign(&["1$$#e\n2..##\n3&.##"], 3, false).setup());
        setup.seats[2].bot = Some(Skill::Easy);
        setup.rules_version = rules_version;
        let (mut game, mut all) = (Match::new(setup).unwrap(), Inputs::default());
        all[..3].fill(Input::walking(Some(Direction::Right)));
        step(&mut game, all, 40);
        game.world().seats().map(|seat| game.pay(seat).winnings).collect::<Vec<u32>>()
    };
    assert_eq!(earned(3), [18, 17, 0]);
    assert_eq!(earned(2), [10 + 13, 12, 0], "a run that is continued from an older replay pays as it began");
}

#[test]
fn a_bosss_stage_and_a_plus_take_no_upgrade_away() {
    let range_in = |second: &str| {
        let mut game = campaign(&["objective: exit\n1ffx\n####\n####", second], 1, false);
        step(&mut game, first_seat(Input::walking(Some(Direction::Right))), 60 + 300);
        assert_eq!(game.standing().level, 2);
        game.world().players[0].stats.range
    };
    assert_eq!(range_in("range: 3\n1#e.\n##..\n####"), 3);
    assert_eq!(range_in("range: 3\n1#w.\n##..\n####"), 4);
    assert_eq!(range_in("range: 3+\n1#e.\n##..\n####"), 4);
    assert_eq!(range_in("range: 6+\n1#e.\n##..\n####"), 6);
}

#[test]
fn a_story_waits_for_the_bomb_button_and_takes_none_of_the_clock() {
    let told = || campaign(&["story: Once; upon a time\n1#e\n###\n###"], 1, true);
    for (presses, ticks) in [(false, 20 * 60 + 180 - 1), (true, 180)] {
        let mut game = told();
        step(&mut game, if presses { first_seat(Input::bombing()) } else { Inputs::default() }, 1);
        step(&mut game, Inputs::default(), ticks - 1);
        assert_eq!(game.phase(), Phase::Countdown);
        step(&mut game, Inputs::default(), 1);
        assert_eq!((game.phase(), game.standing().time_left.unwrap().0), (Phase::Playing, 7200));
    }
}

#[test]
fn a_lost_stage_is_tried_again_from_that_stage() {
    let mut game = cleared_with_one_dead();
    assert!(game.retry_setup().is_none());
    step(&mut game, Inputs::default(), 300 + 7200);
    let again = Match::new(game.retry_setup().unwrap()).unwrap();
    assert_eq!((again.phase(), again.standing().level), (Phase::Playing, 2));
}
