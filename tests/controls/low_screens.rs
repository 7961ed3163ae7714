//! What a phone's browser leaves of its screen is enough for every page, match and result.

use std::collections::{HashSet, VecDeque};

use powderkeg_input::Target;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::ui::{Face, Font, Page, Rect, THUMB_PAGE, Widget};
use powderkeg_session::{Config, Frame, Gesture, Platform, SavedData, Session, Shown, Timeline};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::CupSource;
use powderkeg_sim::{Match, Seat, Setup, Skill};

use super::desk::{Desk, PHONES, picture_on};

const LOWEST: (usize, usize) = PHONES[2];
const LEAST_CSS_PIXELS: i32 = 44;

fn drawn(frame: &Frame, (width, height): (usize, usize)) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    draw(frame, &mut canvas);
    canvas
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.overlap(inner) == Some(inner)
}

/// Whatever can be pressed on a phone and is too small, out of view or under something else.
fn faults_of_controls(frame: &Frame, phone: (usize, usize)) -> Vec<String> {
    let (width, height) = picture_on(phone);
    let (canvas, screen) = (drawn(frame, (width, height)), Rect::new(0, 0, width as i32, height as i32));
    let all = canvas.hotspots();
    let dimmed = all.iter().rposition(|(rect, target)| *target == Target::Nothing && holds(*rect, screen));
    let shown = &all[dimmed.map_or(0, |index| index + 1)..];
    // A thumb's band lies under the buttons, and a setting's left arrow inside the setting.
    let is_apart = |target: &Target| {
        !matches!(target, Target::JoystickBand | Target::Button(Gesture::Bomb) | Target::Control(_, -1))
    };
    let mut faults = Vec::new();
    for (index, (rect, target)) in shown.iter().enumerate() {
        let in_view = rect.overlap(screen).map_or(0, |part| part.w.min(part.h));
        if in_view * (phone.1 as i32) < LEAST_CSS_PIXELS * screen.h || !holds(screen.inset(-2), *rect) {
            faults.push(format!("{target:?} at {rect:?} is too small or out of view"));
        }
        let covers = |(other, it): &&(Rect, Target)| is_apart(target) && is_apart(it) && other.overlap(*rect).is_some();
        faults.extend(shown[..index].iter().filter(covers).map(|(_, it)| format!("{target:?} covers {it:?}")));
    }
    faults
}

/// Texts that leave the page or cross a control's edge, and labels that are too long for their buttons.
fn faults_of_words(page: &Page) -> Vec<String> {
    let is_cut = |widget: &&Widget| match widget {
        Widget::Text { text, at: (x, y), pen } if !text.is_empty() => {
            let width = pen.font.width(text);
            let rect = Rect::new(x - width * pen.halves_left / 2, y + 1, width, 7);
            !holds(THUMB_PAGE, rect) || page.controls().any(|it| it.rect.overlap(rect).is_some_and(|part| part != rect))
        }
        Widget::Control(it) if it.face == Face::Labelled && !it.is_setting => {
            Font::Plain.width(&it.label) > it.rect.w - 2
        }
        _ => false,
    };
    page.widgets.iter().filter(is_cut).map(|widget| format!("{widget:?} is cut")).collect()
}

pub fn faults(desk: &Desk, name: &str) -> Vec<String> {
    desk.shot(&format!("low_{}", name.replace(' ', "-")));
    let frame = desk.session.frame();
    let words = frame.shown.page().map(faults_of_words).unwrap_or_default();
    let controls = [PHONES[0], LOWEST].into_iter().flat_map(|phone| faults_of_controls(&frame, phone));
    controls.chain(words).map(|fault| format!("{name}: {fault}")).collect()
}

fn after(way: &[impl AsRef<str>]) -> Desk {
    let mut desk = Desk::on_a_phone();
    way.iter().for_each(|label| desk.choose(&[label.as_ref()]));
    desk
}

/// It presses each button of each screen that it finds, so a new screen is checked without being named here.
#[test]
fn every_screen_that_buttons_lead_to_fits() {
    let (mut ways, mut seen) = (VecDeque::from([Vec::<String>::new()]), HashSet::new());
    let mut found = Vec::new();
    while let Some(way) = ways.pop_front() {
        let desk = after(&way);
        if seen.insert(desk.screen()) {
            found.extend(faults(&desk, desk.screen()));
            let frame = desk.session.frame();
            let buttons = frame.shown.page().into_iter().flat_map(Page::controls).filter(|it| !it.is_setting);
            ways.extend(buttons.map(|button| [&way[..], std::slice::from_ref(&button.label)].concat()));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
    for deepest in [
        "drops",
        "who_plays",
        "world_map",
        "shop",
        "map_keys",
        "cup_round",
        "puzzle_editor",
        "puzzle_set",
        "replay",
        "play",
    ] {
        assert!(seen.contains(deepest), "{deepest} is not among {seen:?}");
    }
}

#[test]
fn the_fullest_pages_fit() {
    let help = ["More", "How to play", "Basics", "Party", "Goals", "Stages"];
    let ways = [
        [&["Battle"][..], &["Add a bot"; 7]].concat(),
        [&["Campaign"][..], &["Add an ally"; 3]].concat(),
        vec!["Battle", "Cups"],
        vec!["More", "Profiles", "Shop", "Top hat"],
        vec!["More", "Editor", "New map", "Begin", "Brush", "More"],
        vec!["More", "Puzzles", "Your own", "New puzzle"],
        vec!["More", "Puzzles", "Your own", "New puzzle", "Menu", "Task and bombs", "Task"],
    ];
    let ways = ways.into_iter().chain((3..=help.len()).map(|length| help[..length].to_vec()));
    let found: Vec<String> = ways.flat_map(|way| faults(&after(&way), way[way.len() - 1])).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_match_is_as_high_as_the_screen_under_its_bar_and_its_pause_menu_fits() {
    let battle = [&["Battle"][..], &["Add a bot"; 3], &["Start"]].concat();
    for way in [&["Play"][..], &battle, &["Campaign", "Start"], &["Learn how"], &["More", "Puzzles", "Kick", "1"]] {
        let mut desk = after(way);
        desk.wait(200);
        desk.touch_at((20.0, 400.0));
        let mut found = faults(&desk, &format!("match_{}", way[0]));
        for size in PHONES.map(picture_on).into_iter().filter(|_| matches!(way[0], "Play" | "Battle")) {
            assert_eq!(drawn(&desk.session.frame(), size).arena_place().unwrap().h, 448 - 32, "{way:?} in {size:?}");
        }
        desk.tap("Pause");
        found.extend(faults(&desk, &format!("pause_{}", way[0])));
        assert!(found.is_empty(), "{found:#?}");
    }
}

/// Whether a replay's controls look just as they do over a match that is being played, and no dialog reaches them.
fn are_controls_clear(game: &Match, playing: &Match, platform: Platform, size: (usize, usize)) -> bool {
    let [over, usual] = [game, playing].map(|game| {
        let shown = Shown::Replay(Timeline { length: 600, speed_quarters: 4, ..Timeline::default() });
        drawn(&Frame { shown, platform, ..Frame::of(game.clone(), 0) }, size)
    });
    let (track, _) = usual.hotspots().iter().find(|(_, it)| matches!(it, Target::Timeline(_))).unwrap();
    // With a mouse, the track can be pressed from a little above the bar.
    let top = (track.y + if platform == Platform::Phone { 0 } else { track.h / 2 }) as usize;
    let rim = powderkeg_session::ui::colour::BRONZE;
    let reaches = over.pixels()[track.y as usize * size.0 - size.0..top * size.0].contains(&rim);
    over.pixels()[top * size.0..] == usual.pixels()[top * size.0..] && !reaches
}

#[test]
fn the_results_of_a_cup_for_eight_fit_and_leave_a_replays_controls_clear() {
    let mut setup = (0..8).fold(Setup::battle(1, 8, 1), |setup, seat| setup.with_bot(Seat(seat), Skill::Easy));
    setup.deal_cup(&CupSource::all()[0]);
    let mut desk = Desk::on_a_phone();
    desk.session =
        Session::new(Config::for_person(Platform::Phone), SavedData::default()).playing(Match::new(setup).unwrap());
    desk.wait(400);
    let playing = desk.game();
    assert_eq!(playing.phase(), Phase::Playing);
    let mut standings = 0;
    while !desk.game().is_settled() {
        desk.wait(120);
        let game = desk.game();
        standings += usize::from(game.phase() == Phase::Standings);
        if game.is_settled() || game.phase() == Phase::Standings && standings < 5 {
            assert_eq!(faults(&desk, &format!("cup_{standings}")), [""; 0]);
            for (platform, size) in [(Platform::Phone, picture_on(LOWEST)), (Platform::Desktop, (1152, 672))] {
                assert!(are_controls_clear(&game, &playing, platform, size), "{platform:?}, {:?}", game.phase());
            }
        }
    }
}
