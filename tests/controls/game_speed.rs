//! The game speed changes how long a match takes, and nothing that happens in it.

use powderkeg_session::{Command, Device, Gesture};
use powderkeg_sim::modes::{COUNTDOWN, Phase};
use powderkeg_sim::{Direction, StateHash};

use super::desk::Desk;

/// The main menu, after the speed has been stepped so many times in Settings.
fn with_speed(steps: i32) -> Desk {
    let mut desk = Desk::new();
    desk.choose(&["More", "Settings"]);
    for _ in 0..steps.abs() {
        desk.send(Command::Click(desk.control("Game speed").action, steps.signum()));
    }
    desk.shot("settings_speed");
    desk.choose(&["Back"]);
    desk
}

fn ticks_in(desk: &mut Desk, frames: u32) -> u32 {
    let before = desk.game().tick().0;
    desk.wait(frames);
    desk.game().tick().0 - before
}

#[test]
fn it_goes_from_half_to_one_and_a_half_and_is_remembered_and_announced() {
    for (steps, percent) in [(-9, 50), (-3, 70), (0, 100), (2, 120), (9, 150)] {
        let mut desk = with_speed(steps).restarted();
        desk.choose(&["More", "Classic"]);
        assert_eq!(desk.notice(), if steps == 0 { String::new() } else { format!("Game speed: {percent}%") });
        assert_eq!(ticks_in(&mut desk, 100), percent);
    }
}

#[test]
fn the_same_presses_make_the_same_match_at_any_speed() {
    let hash_at_tick_600 = |steps: i32| -> StateHash {
        let mut desk = with_speed(steps);
        desk.choose(&["Back"]);
        desk.send(Command::Player(Device::Keys(0), Gesture::Bomb));
        desk.send(Command::Player(Device::Keys(0), Gesture::Hold(Direction::Right)));
        while desk.game().tick().0 < 600 {
            desk.wait(1);
        }
        assert_eq!((desk.game().tick().0, desk.session.counts().bombs_placed), (600, 1));
        desk.session.recorded_hash().unwrap()
    };
    assert_eq!([hash_at_tick_600(-5), hash_at_tick_600(5)], [hash_at_tick_600(0); 2]);
}

#[test]
fn a_press_in_a_frame_with_no_tick_is_not_lost() {
    for frames in [10, 11] {
        let mut desk = with_speed(-5);
        desk.choose(&["Classic"]);
        desk.wait(frames);
        desk.tap("Space");
        desk.wait(1);
        assert_eq!(desk.game().world().bombs.len(), 1);
    }
}

#[test]
fn a_countdown_and_a_hosted_match_keep_the_usual_speed() {
    for (labels, ticks) in [(&["Add a bot", "Start"][..], 30), (&["Add a bot", "Invite phones", "Start"], 60)] {
        let mut desk = with_speed(-5);
        desk.choose(&["Battle"]);
        desk.choose(labels);
        assert_eq!(ticks_in(&mut desk, 100), 100);
        desk.wait(COUNTDOWN.0 - 100);
        assert_eq!((desk.game().phase(), ticks_in(&mut desk, 60)), (Phase::Playing, ticks));
    }
}
