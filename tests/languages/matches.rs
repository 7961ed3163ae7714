//! What is said during and after matches of each kind.

use powderkeg_session::{Command, Config, Device, Gesture, Platform, Session};
use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::{CampaignRules, CupSource, Rules, SeatSetup, Twist, campaigns};
use powderkeg_sim::{Match, Seat, Setup, Skill};

use crate::desk::Desk;
use crate::menus::walk;
use crate::proofreader::{PLATFORMS, Proofreader};

fn playing(setup: Setup, platform: Platform) -> Desk {
    let mut desk = Desk::new();
    desk.session = Session::new(Config::for_person(platform), desk.stored()).playing(Match::new(setup).unwrap());
    desk
}

/// One round of a person among hard bots.
fn battle(seats: u8) -> Setup {
    (1..seats).fold(Setup::battle(3, seats.into(), 1), |setup, seat| setup.with_bot(Seat(seat), Skill::Hard))
}

fn watch(reader: &mut Proofreader, desk: &mut Desk, frames: u32) {
    for _ in 0..frames / 30 {
        reader.read(&mut desk.session);
        desk.wait(30);
    }
}

/// The person drops bombs where they stand until it is all over.
fn lose(reader: &mut Proofreader, desk: &mut Desk) {
    while !desk.game().is_settled() {
        assert!(desk.game().tick().0 < 60_000, "the match does not end");
        if !desk.game().is_over() && desk.game().world().player(Seat(0)).is_in() {
            desk.send(Command::Player(Device::Keys(0), Gesture::Bomb));
        }
        watch(reader, desk, 30);
        desk.wait(30);
    }
    watch(reader, desk, 420);
}

#[test]
fn a_battle_of_each_goal_and_twist_fits() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        for (index, (_, goal)) in Goal::NAMES.into_iter().enumerate() {
            let mut setup = battle(if index % 2 == 0 { 8 } else { 4 });
            let Rules::Battle(rules) = &mut setup.rules else { unreachable!() };
            rules.goal = Some(goal);
            let mut desk = playing(setup, platform);
            watch(&mut reader, &mut desk, 300);
            lose(&mut reader, &mut desk);
        }
        for twist in Twist::all() {
            let mut setup = battle(4);
            let Rules::Battle(rules) = &mut setup.rules else { unreachable!() };
            rules.twist = Some(twist.clone());
            watch(&mut reader, &mut playing(setup, platform), 90);
        }
    }
    reader.finish(&["play"]);
}

#[test]
fn a_whole_cup_fits() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let mut setup = battle(8);
        setup.deal_cup(&CupSource::all()[0]);
        lose(&mut reader, &mut playing(setup, platform));
    }
    reader.finish(&["play"]);
}

#[test]
fn each_stage_start_and_a_lost_campaign_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        for (campaign, stage) in campaigns::all().flat_map(|it| (0..it.stages.len()).map(move |n| (it.clone(), n))) {
            let rules = CampaignRules { skipped_stages: stage as _, countdown: true, ..CampaignRules::of(campaign) };
            let seats = (0..1 + stage % 4).map(SeatSetup::numbered).collect();
            let mut desk = playing(Setup::new(1, Rules::Campaign(rules), seats), platform);
            for _ in 0..4 {
                reader.read(&mut desk.session);
                desk.wait(80);
            }
            if stage == 0 {
                lose(&mut reader, &mut desk);
            }
        }
        // An ally wins a stage.
        let rules = Rules::Campaign(CampaignRules::of(campaigns::all().next().unwrap()));
        let seats = (0..2).map(SeatSetup::numbered).collect();
        watch(&mut reader, &mut playing(Setup::new(1, rules, seats).with_bot(Seat(1), Skill::Expert), platform), 6000);
    }
    reader.finish(&["play"]);
}

#[test]
fn a_classic_game_and_the_menus_over_a_match_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        lose(&mut reader, &mut playing(Setup::classic(1), platform));
        watch(&mut reader, &mut playing(Setup::classic(1).with_bot(Seat(0), Skill::Expert), platform), 6000);
        for setup in [Setup::classic(1), battle(4)] {
            let knocked_out = || {
                let mut desk = playing(setup.clone(), platform);
                desk.wait(200);
                desk.tap("Space");
                desk.wait(400);
                desk.send(Command::Pause);
                desk
            };
            walk(&mut reader, knocked_out, &["menu", "settings", "battle_lobby"]);
        }
    }
    reader.finish(&["pause", "why"]);
}

#[test]
fn the_lessons_puzzles_and_the_daily_run_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let open = |way: &[&str]| {
            let mut desk = if platform == Platform::Phone { Desk::on_a_phone() } else { Desk::new() };
            desk.choose(way);
            desk
        };
        for way in [&["Learn how"][..], &["More", "Puzzles", "Kick", "1"], &["More", "Daily", "Play"]] {
            let paused = || {
                let mut desk = open(way);
                desk.wait(30);
                desk.send(Command::Pause);
                desk
            };
            walk(&mut reader, paused, &["ready", "menu", "settings", "lessons", "puzzles", "puzzle_set"]);
            let mut desk = open(way);
            for _ in 0..8 {
                watch(&mut reader, &mut desk, 60);
                desk.tap("Space");
                watch(&mut reader, &mut desk, 390);
            }
            if way.contains(&"Daily") {
                lose(&mut reader, &mut desk);
            }
        }
    }
    reader.finish(&["lesson_pause", "puzzle_pause", "daily_result"]);
}
