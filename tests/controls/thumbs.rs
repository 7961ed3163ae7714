//! On a phone, thumbs alone can learn the controls, change any setting and get a seat back.

use powderkeg_input::Target;
use powderkeg_session::ui::{Control, THUMB, TouchControl, Widget};
use powderkeg_session::{Command, Config, Device, Gesture, Platform, SavedData, Session};
use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::{Direction, Match, Setup};

use super::desk::Desk;

fn touch(desk: &mut Desk, target: Target) {
    let at = desk.find(target);
    desk.touch_at(at);
    desk.pause();
}

#[test]
fn how_to_play_opens_on_the_stick_and_the_buttons() {
    let pictures = |desk: &Desk| -> Vec<TouchControl> {
        let picture = |it: Widget| if let Widget::TouchControl { control, .. } = it { Some(control) } else { None };
        desk.page().widgets.into_iter().filter_map(picture).collect()
    };
    let mut desk = Desk::on_a_phone();
    desk.choose(&["More", "How to play"]);
    for sheet in ["Basics", "Party", "Goals", "Stages", "Buttons"] {
        desk.choose(&[sheet]);
        desk.shot(&format!("thumbs_help_{sheet}"));
    }
    assert_eq!(pictures(&desk), [TouchControl::Stick, TouchControl::Pause, TouchControl::Item, TouchControl::Bomb]);
    let mut desk = Desk::new();
    desk.choose(&["More", "How to play"]);
    assert_eq!(pictures(&desk), []);
}

#[test]
fn the_item_button_is_blue_only_while_there_is_an_item() {
    let mut setup = Setup::classic(1);
    let map = Some(MapSource { origin: "test".to_owned(), text: "1h#e\n####\n%###".to_owned() });
    setup.rules = Rules::Classic { map, skipped_levels: 0 };
    let mut desk = Desk::on_a_phone();
    desk.session =
        Session::new(Config::for_person(Platform::Phone), SavedData::default()).playing(Match::new(setup).unwrap());
    let is_lit = |desk: &mut Desk| {
        let canvas = desk.canvas();
        let (zone, _) = canvas.hotspots().iter().find(|(_, it)| *it == Target::Button(Gesture::Item)).unwrap();
        let row = &canvas.pixels()[(zone.y + zone.h / 2) as usize * canvas.size().0..];
        let across = &row[zone.x as usize..zone.right() as usize];
        assert!(across.iter().any(|pixel| *pixel != across[0]), "there is no button");
        across.iter().any(|pixel| pixel & 255 > (pixel >> 16) + 50)
    };
    assert!(!is_lit(&mut desk));
    desk.send(Command::Player(Device::Keys(0), Gesture::Hold(Direction::Right)));
    desk.wait(40);
    desk.shot("thumbs_item");
    assert!(is_lit(&mut desk));
    touch(&mut desk, Target::Button(Gesture::Item));
    assert!(!is_lit(&mut desk));
    touch(&mut desk, Target::Button(Gesture::Item));
    assert_eq!(desk.session.counts().bombs_placed, 0);
}

#[test]
fn every_setting_has_room_for_a_thumb_to_step_it_each_way() {
    let ways: [&[&str]; 10] = [
        &["Battle"],
        &["Battle", "Seat 1"],
        &["Battle", "Rules"],
        &["Battle", "Cups"],
        &["Campaign"],
        &["More", "Settings"],
        &["More", "Profiles"],
        &["More", "Editor", "New map", "Begin"],
        &["More", "Editor", "New map", "Begin", "Brush"],
        &["More", "Editor", "New map", "Begin", "Menu", "Name and settings"],
    ];
    for way in ways {
        let mut desk = Desk::on_a_phone();
        desk.choose(way);
        desk.shot(&format!("thumbs_{}", way.join("_").replace(' ', "-")));
        let settings: Vec<Control> = desk.page().controls().filter(|it| it.is_setting).cloned().collect();
        for Control { label, action, .. } in settings {
            let hotspots = desk.canvas().hotspots().to_vec();
            let place = |step: i32| hotspots.iter().find(|(_, it)| *it == Target::Control(action.clone(), step));
            let (back, whole) = (place(-1).expect(&label).0, place(1).expect(&label).0);
            assert!(back.w.min(back.h).min(whole.right() - back.right()) >= 2 * THUMB, "{label} in {way:?}");
        }
    }
}

#[test]
fn a_setting_that_shares_its_row_goes_back_and_forth() {
    let mut desk = Desk::on_a_phone();
    desk.choose(&["Battle"]);
    for (step, wins) in [(-1, "2"), (-1, "1"), (1, "2")] {
        let action = desk.control("Wins").action;
        touch(&mut desk, Target::Control(action, step));
        assert_eq!(desk.control("Wins").value.as_deref(), Some(wins));
    }
}

#[test]
fn a_seat_that_was_removed_can_be_taken_again() {
    for (lobby, add) in [("Battle", "Add a bot"), ("Campaign", "Add an ally")] {
        let mut desk = Desk::on_a_phone();
        let is_offered = |desk: &Desk| desk.page().controls().any(|control| control.label == "Take a seat");
        desk.choose(&[lobby, add]);
        assert!(!is_offered(&desk));
        desk.choose(&["Seat 1", "Remove"]);
        desk.pause();
        desk.shot(&format!("thumbs_no_seat_{lobby}"));
        let action = desk.control("Take a seat").action;
        touch(&mut desk, Target::Control(action, 1));
        assert!(!is_offered(&desk));
        desk.choose(&["Start"]);
        assert!(desk.session.seat_of(Device::Pointer).is_some(), "{lobby}");
    }
}

#[test]
fn the_arrows_leave_room_for_all_of_each_goals_help() {
    let mut desk = Desk::on_a_phone();
    desk.choose(&["Battle", "Rules"]);
    let mut words = String::new();
    for _ in 0..=Goal::NAMES.len() {
        desk.choose(&["Goal"]);
        words += &desk.words().replace(" | ", " ");
    }
    for (_, goal) in Goal::NAMES {
        assert!(words.contains(&goal.help().to_string()), "{goal:?}");
    }
}
