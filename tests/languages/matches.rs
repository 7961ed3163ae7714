//! What is said during and after matches of each kind.

use powderkeg_evidence::replay::read_tape;
use powderkeg_replay::Recording;
use powderkeg_session::ui::Action;
use powderkeg_session::{Command, Config, Device, Gesture, Pace, Platform, PuzzleButton, Session};
use powderkeg_sim::content::Goal;
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::puzzle::Move;
use powderkeg_sim::puzzle::sets::SETS;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, CupSource, Rules, SeatSetup, Twist, campaigns};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Bots, Direction, Inputs, Match, Seat, Setup, Skill};

use crate::desk::{Desk, Hand};
use crate::learner::Learner;
use crate::lesson_moves::LESSONS;
use crate::machine::source;
use crate::menus::{desk, walk};
use crate::proofreader::{PLATFORMS, Proofreader};
use crate::screens;

pub fn playing(setup: Setup, platform: Platform) -> Desk {
    let mut desk = Desk::new();
    desk.session = Session::new(Config::for_person(platform), desk.stored()).playing(Match::new(setup).unwrap());
    desk
}

/// One round of a person among hard bots.
pub fn battle(seats: u8) -> Setup {
    (1..seats).fold(Setup::battle(3, seats.into(), 1), |setup, seat| setup.with_bot(Seat(seat), Skill::Hard))
}

/// The review of a knockout by the player's own bomb.
pub fn reviewing(platform: Platform) -> Desk {
    let mut desk = playing(battle(4), platform);
    desk.wait(200);
    desk.tap("Space");
    for _ in 0..900 {
        if !desk.session.frame().offers.why {
            desk.wait(1);
        }
    }
    desk.tap("Backspace");
    desk.wait(200);
    desk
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
    reader.finish(screens::MATCH);
}

#[test]
fn a_whole_cup_fits() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let mut setup = battle(8);
        setup.deal_cup(&CupSource::all()[0]);
        lose(&mut reader, &mut playing(setup, platform));
    }
    reader.finish(screens::MATCH);
}

#[test]
fn each_stage_start_and_a_lost_campaign_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        for (campaign, stage) in campaigns::all().flat_map(|it| (0..it.stages.len()).map(move |n| (it.clone(), n))) {
            let rules = CampaignRules { skipped_stages: stage as _, countdown: true, ..CampaignRules::of(campaign) };
            let seats = (0..1 + stage % 4).map(SeatSetup::numbered).collect();
            let mut desk = playing(Setup::new(1, Rules::Campaign(rules), seats), platform);
            // A bomb's press ends the story.
            reader.read(&mut desk.session);
            desk.wait(30);
            desk.tap("Space");
            for _ in 0..4 {
                reader.read(&mut desk.session);
                desk.wait(80);
            }
            if stage == 0 {
                lose(&mut reader, &mut desk);
            }
        }
    }
    reader.finish(screens::MATCH);
}

/// Each stage's words are put on a map whose exit is one step away.
#[test]
fn the_end_of_each_stage_fits() {
    let mut reader = Proofreader::default();
    for (platform, campaign) in PLATFORMS.into_iter().flat_map(|it| campaigns::all().map(move |all| (it, all))) {
        for (index, stage) in campaign.stages.iter().enumerate() {
            let keys = Map::parse(&stage.text, &Tuning::current()).unwrap().keys;
            let finale = keys.stage.finale.filter(|&it| it).map(|_| "on".to_owned());
            let words =
                [("name", keys.name), ("hint", keys.stage.hint), ("ending", keys.stage.ending), ("finale", finale)];
            let words: String = words.into_iter().filter_map(|(key, it)| Some(format!("{key}: {}\n", it?))).collect();
            let quick = source(&format!("{words}objective: exit\n1x..\n####\n####"));
            let stages = [quick].into_iter().chain(campaign.stages.get(index + 1).cloned()).collect();
            let rules = Rules::Campaign(CampaignRules::of(CampaignSource::new(&campaign.name, stages)));
            let start = || playing(Setup::new(1, rules.clone(), vec![SeatSetup::numbered(0)]), platform);
            let (mut won, mut lost) = (start(), start());
            won.send(Command::Player(Device::Keys(0), Gesture::Hold(Direction::Right)));
            won.wait(120);
            assert!(matches!(won.game().phase(), Phase::StageClear | Phase::Won), "{words}");
            reader.read(&mut won.session);
            if won.game().is_over() {
                won.wait(1800);
                reader.read(&mut won.session);
            }
            while !lost.game().is_over() {
                assert!(lost.game().tick().0 < 20_000, "the stage is not lost");
                lost.tap("Space");
                lost.wait(60);
            }
            lost.wait(60);
            reader.read(&mut lost.session);
        }
    }
    reader.finish(screens::MATCH);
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
        let mut desk = reviewing(platform);
        desk.choose(&["Try it"]);
        watch(&mut reader, &mut desk, 60);
        desk.tap("Down");
        watch(&mut reader, &mut desk, 600);
        let mut desk = reviewing(platform);
        desk.choose(&["Puzzle"]);
        for _ in 0..600 {
            desk.wait(30);
            if desk.words().contains("It is proved") {
                break;
            }
        }
        reader.read(&mut desk.session);
        desk.choose(&["Play it"]);
        reader.read(&mut desk.session);
    }
    reader.finish(screens::OVER_A_MATCH);
}

#[test]
fn the_lessons_puzzles_and_the_daily_run_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let open = |way: &[&str]| desk(platform, way);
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
                desk.choose(&["Copy the link"]);
                let mut rival = open(&["More", "Daily"]);
                rival.clipboard = desk.clipboard;
                rival.choose(&["Paste a link"]);
                watch(&mut reader, &mut rival, 120);
                rival.send(Command::Confirm);
                watch(&mut reader, &mut rival, 300);
                lose(&mut reader, &mut rival);
            }
        }
    }
    reader.finish(screens::SOLO);
}

#[test]
fn each_lessons_steps_and_mistakes_fit() {
    let mut reader = Proofreader::default();
    for hand in [Hand::Pointer, Hand::Keys] {
        for (name, parts) in LESSONS {
            let mut learner = Learner::in_lesson(name, hand);
            for part in parts {
                for (moves, _) in part.wrong {
                    learner.play(moves);
                    learner.wait_until(|lesson| lesson.pace == Pace::Stopped);
                    learner.wait_until(|lesson| lesson.pace == Pace::Playing);
                }
                learner.play(part.right);
            }
            learner.wait_until(|lesson| lesson.pace == Pace::Done);
            learner.seen.iter().for_each(|frame| reader.read_frame(frame));
            learner.desk.wait(120);
            reader.read(&mut learner.desk.session);
        }
    }
    reader.finish(screens::LESSONS);
}

#[test]
fn a_solved_puzzle_of_each_set_fits() {
    let mut reader = Proofreader::default();
    for (platform, set) in PLATFORMS.into_iter().flat_map(|it| SETS.iter().map(move |set| (it, set))) {
        let mut desk = desk(platform, &["More", "Puzzles", &set.name().to_string()]);
        reader.read(&mut desk.session);
        desk.choose(&["1"]);
        desk.pause();
        reader.read(&mut desk.session);
        let Mode::Puzzle(mode) = desk.game().mode().clone() else { panic!("this is no puzzle") };
        for &next in mode.puzzle.solution.iter().chain(&[Move::Wait]) {
            match next {
                _ if desk.game().is_over() => {}
                Move::Wait => desk.send(Command::Click(Action::new(PuzzleButton::Wait), 1)),
                Move::Step(way) => desk.tap(&format!("{way:?}")),
                Move::Bomb => desk.tap("Space"),
                Move::Item => desk.tap("E"),
            }
            desk.wait(1);
            for _ in 0..4000 {
                if desk.session.frame().puzzle.is_none_or(|puzzle| puzzle.is_still) {
                    break;
                }
                desk.wait(1);
            }
        }
        watch(&mut reader, &mut desk, 180);
    }
    reader.finish(screens::PUZZLES);
}

#[test]
fn a_battles_replay_fits() {
    let mut reader = Proofreader::default();
    let mut recording = Recording::new(battle(4).with_bot(Seat(0), Skill::Easy)).unwrap();
    let mut bots = Bots::new(recording.game());
    while !recording.game().is_over() {
        let mut inputs = Inputs::default();
        bots.play(recording.game(), &mut inputs);
        recording.step(&inputs);
    }
    for platform in PLATFORMS {
        let mut desk = desk(platform, &["More", "Replays"]);
        desk.send(Command::Watch(read_tape(recording.text().as_bytes()).unwrap().surveyed().into()));
        for key in ["Space", "PageDown", "PageDown", "Backspace", "Escape", "E"] {
            desk.tap(key);
            watch(&mut reader, &mut desk, 120);
        }
    }
    reader.finish(screens::REPLAY);
}
