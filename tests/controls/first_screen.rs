//! The first screen, and the way from it to playing with friends.

use powderkeg_input::{PadEvent, Target};
use powderkeg_render::{Canvas, draw};
use powderkeg_session::settings::Settings;
use powderkeg_session::ui::{Backdrop, Hotkey, Page, THUMB};
use powderkeg_session::{Command, Config, Edit, Frame, Gesture, Platform, SavedData, Session, Shown};
use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::{Match, Setup};

use super::desk::{Desk, Hand};

const BUTTONS: [(&str, &str); 6] = [
    ("Play", "play"),
    ("Battle", "battle_lobby"),
    ("Learn how", "play"),
    ("Play with friends", "network"),
    ("More", "menu"),
    ("Language", "language"),
];

#[test]
fn each_button_is_reached_by_the_key_and_the_pads_button_that_it_shows_and_drops_no_bomb() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Pointer] {
        for (label, screen) in BUTTONS {
            let mut desk = Desk::new();
            hand.choose(&mut desk, label);
            desk.wait(5);
            assert_eq!((desk.screen(), desk.session.counts().bombs_placed), (screen, 0), "{label} by {hand:?}");
        }
    }
}

#[test]
fn it_has_these_buttons_and_no_others() {
    for desk in [Desk::new(), Desk::on_a_phone()] {
        assert_eq!(desk.page().controls().count(), BUTTONS.len());
    }
}

#[test]
fn no_button_looks_selected_even_after_it_has_been_used() {
    let mut desk = Desk::new();
    let is_lit = |desk: &Desk| desk.page().controls().any(|control| control.lit);
    assert!(!is_lit(&desk));
    ["More", "Back"].into_iter().for_each(|label| Hand::Pointer.choose(&mut desk, label));
    assert_eq!((desk.screen(), is_lit(&desk)), ("ready", false));
}

#[test]
fn a_button_shows_only_what_can_be_pressed() {
    let mut desk = Desk::new();
    let shown = |desk: &Desk| desk.control("Learn how").hotkeys;
    assert_eq!(shown(&desk), [Hotkey::Key("Key1")]);
    desk.pad(0, PadEvent::Plugged);
    assert_eq!(shown(&desk).len(), 2);
    desk.wait(300);
    desk.shot("first_with_a_pad");
    desk.pad(0, PadEvent::Unplugged);
    let old = Settings::default();
    let mut new = old.clone();
    new.keys[4][0] = Some("Key1");
    desk.send(Command::Settings(Box::new(Edit { old, new })));
    assert_eq!(shown(&desk), []);
    assert_eq!(shown(&Desk::on_a_phone()), []);
}

#[test]
fn on_the_first_screen_only_a_bomb_button_that_shows_drops_a_bomb() {
    let area = |desk: &mut Desk| -> i32 {
        let buttons = desk.canvas().hotspots().iter().filter(|(_, target)| matches!(target, Target::Button(_)));
        buttons.map(|(rect, _)| rect.w * rect.h).sum()
    };
    assert_eq!(area(&mut Desk::new()), 0);
    let mut phone = Desk::on_a_phone();
    phone.shot("first");
    assert!((1..=96 * 96).contains(&area(&mut phone)));
    for at in [(950.0, 200.0), (950.0, 440.0), (680.0, 60.0), (480.0, 150.0), (20.0, 300.0)] {
        phone.touch_at(at);
        assert_eq!(phone.screen(), "ready", "{at:?}");
    }
    let button = phone.find(Target::Button(Gesture::Bomb));
    phone.touch_at(button);
    assert_eq!((phone.screen(), phone.session.counts().bombs_placed), ("play", 1));
}

/// The first screen over an open map of the usual size, with the player on one of its tiles.
fn first_screen(platform: Platform, start: (usize, usize)) -> Frame {
    let letter = |tile| {
        if tile == start {
            '1'
        } else if tile == (5, 3) {
            'x'
        } else {
            '.'
        }
    };
    let text = (0..11).map(|y| (0..13).map(|x| letter((x, y))).chain(['\n']).collect::<String>()).collect();
    let mut setup = Setup::classic(1);
    let Rules::Classic { map, .. } = &mut setup.rules else { unreachable!() };
    *map = Some(MapSource { origin: "test".to_owned(), text });
    let session = Session::new(Config::for_person(platform), SavedData::default());
    let mut session = session.on_first_screen(Match::new(setup).unwrap());
    session.open(&mut Vec::new());
    session.frame()
}

/// How many pixels change when the player wears another colour.
fn pixels_of_the_player(frame: &Frame, (width, height): (usize, usize)) -> usize {
    let [one, other] = [0, 1].map(|colour| {
        let mut setup = Setup::clone(frame.game.as_ref().unwrap().setup());
        setup.seats[0].colour = colour;
        let mut canvas = Canvas::new(width, height);
        draw(&Frame { game: Some(Match::new(setup).unwrap()), ..frame.clone() }, &mut canvas);
        canvas.pixels().to_vec()
    });
    one.iter().zip(&other).filter(|(one, other)| one != other).count()
}

#[test]
fn the_card_covers_none_of_the_player() {
    let corners = [(0, 0), (12, 0), (0, 10), (12, 10)];
    let windows = [(384, 224), (640, 360), (1152, 672), (1366, 768), (600, 1000)];
    let phones = [(797, 448), (959, 448), (1100, 448), (768, 576)];
    let cases = (windows.iter().map(|&size| (Platform::Desktop, size, (0, 0))))
        .chain(phones.map(|size| (Platform::Phone, size, (0, 0))))
        .chain(corners.map(|start| (Platform::Phone, (959, 448), start)))
        .chain([(12, 10), (0, 5), (6, 5)].map(|start| (Platform::Desktop, (1152, 672), start)));
    let mut no_card = Page::default();
    no_card.backdrop = Backdrop::Match;
    for (platform, size, start) in cases {
        let frame = first_screen(platform, start);
        let whole = pixels_of_the_player(&Frame { shown: Shown::Ready(no_card.clone().into()), ..frame.clone() }, size);
        assert!(whole > 0 && pixels_of_the_player(&frame, size) == whole, "{platform:?} {size:?} {start:?}");
    }
}

#[test]
fn a_site_with_no_server_says_so_and_offers_what_it_can_do() {
    for (platform, here) in [(Platform::Browser, "On this screen"), (Platform::Phone, "Battle the bots")] {
        let mut desk = Desk::in_browser(platform, (797, 448));
        assert!(platform != Platform::Phone || desk.page().controls().all(|it| it.rect.w.min(it.rect.h) >= THUMB));
        desk.choose(&["Play with friends"]);
        desk.shot("friends_with_no_server");
        assert!(desk.words().contains("This site has no server"), "{}", desk.words());
        let labels: Vec<String> = desk.page().controls().map(|control| control.label.clone()).collect();
        assert_eq!(labels, [here, "Join a game", "Online", "Back"]);
        desk.choose(&[here]);
        assert_eq!(desk.screen(), "battle_lobby");
    }
}
