//! Why did I die, and Try it, by each way of working the game.

use powderkeg_evidence::replay::read_tape;
use powderkeg_input::{Key, PadButton, Target};
use powderkeg_replay::Recording;
use powderkeg_session::{Command, Config, Gesture, Platform, ReviewView, SavedData, Session, Shown};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

use super::desk::{Desk, Hand};
use super::low_screens::faults;

const ME: Seat = Seat(0);

/// The first seats are people's, and the others hard bots'.
pub fn battle(people: u8) -> Setup {
    (people..4).fold(Setup::battle(3, 4, 2), |setup, seat| setup.with_bot(Seat(seat), Skill::Hard))
}

/// The first player drops a bomb, and stands on it until they are out.
pub fn knocked_out(mut desk: Desk, platform: Platform, setup: Setup) -> Desk {
    desk.session = Session::new(Config::for_person(platform), SavedData::default()).playing(Match::new(setup).unwrap());
    desk.wait(200);
    desk.tap("Space");
    while desk.game().world().player(ME).is_in() {
        assert!(!desk.session.frame().offers.why);
        desk.wait(1);
    }
    desk
}

#[track_caller]
fn review(desk: &mut Desk) -> ReviewView {
    desk.wait(40);
    desk.session.frame().review.expect("a review is open")
}

#[test]
fn one_press_shows_the_way_out_and_one_more_tries_it_again() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Pointer] {
        let press = |desk: &mut Desk, key: &str, button: PadButton| match hand {
            Hand::Pad => desk.press(0, button),
            _ => hand.press(desk, key),
        };
        let mut desk = knocked_out(Desk::new(), Platform::Desktop, battle(1));
        desk.tap("Space E Space");
        desk.press(0, PadButton::Bomb);
        assert_eq!(desk.screen(), "play", "the buttons of the fight open nothing");
        desk.shot(&format!("why_offered_{hand:?}"));
        press(&mut desk, "Backspace", PadButton::LeftShoulder);
        let view = review(&mut desk);
        desk.shot("why");
        assert!(view.headline.to_string().ends_with("s before the hit, you had this way out"), "{view:?}");
        assert_eq!(view.reason, "Waited too long: hit by your own bomb");
        assert_eq!(desk.game().world().player(ME).life, Life::Alive, "it goes back past the bubble");
        assert!(view.struck.contains(&view.way[0]) && !view.struck.contains(view.way.last().unwrap()));

        let moment = desk.game().tick();
        hand.choose(&mut desk, "Watch");
        desk.wait(60);
        assert_eq!(Some(&desk.game().world().player(ME).tile()), view.way.last());
        hand.choose(&mut desk, "Try it");
        let from = desk.game().tick();
        assert_eq!(desk.screen(), "play");
        assert!((60..120).contains(&(moment - from).0), "it begins as the bomb is dropped");
        assert_eq!(desk.game().world().player(ME).live_bombs, 1);
        desk.shot("try_waiting");
        desk.tap("D");
        desk.wait(50);
        assert!(desk.game().tick() > from);
        press(&mut desk, "R", PadButton::RightShoulder);
        assert_eq!((desk.screen(), desk.game().tick()), ("play", from));
    }
}

#[test]
fn a_review_does_not_halt_the_round_of_someone_who_still_plays() {
    let mut desk = knocked_out(Desk::new(), Platform::Desktop, battle(2));
    assert!(desk.game().world().player(Seat(1)).is_in() && !desk.session.frame().offers.why);
    desk.tap("Backspace");
    assert!(desk.screen() == "play" && desk.notice().starts_with("The others are still playing"));
    desk.tap("P");
    desk.choose(&["Why did I die?"]);
    assert_eq!(review(&mut desk).reason, "Waited too long: hit by their own bomb");
}

#[test]
fn the_screens_of_a_review_fit_a_phone_in_every_mode() {
    let campaign = Setup::campaign(1, 1, "greenwood").unwrap();
    for (name, setup) in [("battle", battle(1)), ("classic", Setup::classic(1)), ("campaign", campaign)] {
        let mut desk = knocked_out(Desk::on_a_phone(), Platform::Phone, setup);
        let mut found = faults(&desk, &format!("why_offered_{name}"));
        desk.wait(200);
        found.extend(faults(&desk, &format!("why_offered_later_{name}")));
        desk.click(Target::Key(Key::named("Backspace").unwrap()));
        assert!(!review(&mut desk).way.is_empty());
        found.extend(faults(&desk, &format!("why_{name}")));
        desk.choose(&["Try it"]);
        found.extend(faults(&desk, &format!("try_{name}")));
        desk.tap("Pause");
        found.extend(faults(&desk, &format!("try_paused_{name}")));
        assert!(found.is_empty(), "{found:#?}");
    }
}

/// The viewer, paused at the start of a round among bots.
fn watching_bots(mut desk: Desk) -> Desk {
    let mut recording = Recording::new(battle(0).with_preset("party").unwrap()).unwrap();
    let mut bots = Bots::new(recording.game());
    while !recording.game().is_over() {
        let mut inputs = Inputs::default();
        bots.play(recording.game(), &mut inputs);
        recording.step(&inputs);
    }
    desk.tap("Tab");
    desk.choose(&["Replays"]);
    desk.send(Command::Watch(read_tape(recording.text().as_bytes()).unwrap().surveyed().into()));
    desk.tap("Space");
    desk
}

#[test]
fn the_viewers_jump_lands_before_the_blast_and_each_knockout_can_be_reviewed_there() {
    let mut desk = watching_bots(Desk::new());
    let Shown::Replay(timeline) = desk.session.frame().shown else { panic!("{} is no viewer", desk.screen()) };
    let mut knockouts = timeline.outline.knockouts.clone();
    assert!(knockouts.iter().any(|it| it.out > it.hit + 120), "someone dies long after their hit");
    knockouts.sort_by_key(|it| it.hit);
    knockouts.dedup_by_key(|it| it.hit);
    for (number, knockout) in knockouts.iter().enumerate() {
        while desk.game().tick().0 + 120 < knockout.hit {
            desk.tap("PageDown");
            desk.wait(5);
        }
        assert_eq!(desk.game().tick().0 + 120, knockout.hit);
        desk.shot("viewer_at_a_knockout");
        desk.click(Target::Key(Key::named("Backspace").unwrap()));
        assert_eq!(review(&mut desk).seat, knockout.seat);
        desk.shot(&format!("why_in_a_replay_{number}"));
        desk.tap("Escape");
    }
}

#[test]
fn a_finger_takes_a_replay_over() {
    let mut desk = watching_bots(Desk::on_a_phone());
    desk.tap("PageDown");
    desk.wait(30);
    let mut found = faults(&desk, "viewer_paused");
    desk.click(Target::Button(Gesture::Item));
    desk.choose(&["Next seat"]);
    found.extend(faults(&desk, "take_over"));
    assert!(found.is_empty(), "{found:#?}");
    desk.choose(&["Take over"]);
    assert!(desk.screen() == "play" && desk.session.frame().own_seats.contains(Seat(1)));
}
