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
fn gold_that_a_bot_collects_is_shared_among_the_people() {
    let mut setup = Setup::clone(campaign(&["1$.#e\n2..##\n3&.##"], 3, false).setup());
    setup.seats[2].bot = Some(Skill::Easy);
    let (mut game, mut all) = (Match::new(setup).unwrap(), Inputs::default());
    all[..3].fill(Input::walking(Some(Direction::Right)));
    step(&mut game, all, 20);
    let earned: Vec<u32> = game.world().seats().map(|seat| game.earnings(seat).gold).collect();
    assert_eq!(earned, [5 + 13, 12, 0]);
}

#[test]
fn a_lost_stage_is_tried_again_from_that_stage() {
    let mut game = cleared_with_one_dead();
    assert!(game.retry_setup().is_none());
    step(&mut game, Inputs::default(), 300 + 7200);
    let again = Match::new(game.retry_setup().unwrap()).unwrap();
    assert_eq!((again.phase(), again.standing().level), (Phase::Playing, 2));
}
