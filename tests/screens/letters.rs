//! Names in other scripts, and the larger text size, in a match.

use std::sync::Arc;

use powderkeg_render::{Canvas, draw};
use powderkeg_session::ui::colour;
use powderkeg_session::{Frame, OnlineView, Platform, SeatMask};
use powderkeg_sim::Match;
use powderkeg_sim::setup::{CampaignRules, Rules, SeatSetup, Setup, campaigns};

use super::scene::{Scene, at_seats, shot};

const NAMES: [&str; 4] = ["김민준", "Nguyễn Thảo", "王小明", "Ёжик"];
const SCREENS: [((usize, usize), Platform); 2] = [((1152, 672), Platform::Desktop), ((959, 448), Platform::Phone)];

fn battle_of(names: [&str; 4]) -> Scene {
    let row = ".............\n";
    let map = format!("1...........2\n{}3...........4", row.repeat(9));
    let mut setup = Setup::clone(Scene::on(&map, &[1, 2, 3, 4]).game().setup());
    setup.seats.iter_mut().zip(names).for_each(|(seat, name)| seat.name = Some(name.to_owned()));
    Scene::of(Match::new(setup).unwrap()).wait(40)
}

fn framed(game: &Match) -> Frame {
    Frame { own_seats: SeatMask(0b1111), ..at_seats(&[])(game.clone()) }
}

fn chatting(game: &Match, line: &str) -> Frame {
    let online = OnlineView { chat: vec![line.into()], ..OnlineView::default() };
    Frame { online: Some(online), ..framed(game) }
}

fn drawn(frame: &Frame, (size, platform): ((usize, usize), Platform)) -> Canvas {
    let mut canvas = Canvas::new(size.0, size.1);
    draw(&Frame { platform, pointer_in_use: platform == Platform::Phone, ..frame.clone() }, &mut canvas);
    canvas
}

#[test]
fn a_tag_shows_the_smallest_difference_between_two_names() {
    for screen in SCREENS {
        let arena = |names: [&str; 4]| {
            let canvas = drawn(&framed(battle_of(names).game()), screen);
            let place = canvas.arena_place().unwrap();
            let rows = canvas.pixels().chunks(screen.0.0).skip(place.y as usize).take(place.h as usize);
            rows.flat_map(|row| row[place.x as usize..place.right() as usize].to_vec()).collect::<Vec<u32>>()
        };
        for (seat, other) in ["김민중", "Nguyền Thảo", "玉小明", "Ежик"].into_iter().enumerate() {
            let mut names = NAMES;
            names[seat] = other;
            assert!(arena(names) != arena(NAMES), "{other} on {screen:?}");
        }
    }
}

#[test]
fn a_kept_canvas_shows_fine_letters_as_a_new_one_does() {
    let (screen, mut scene) = (SCREENS[0], battle_of(NAMES));
    let mut kept = Canvas::new(screen.0.0, screen.0.1);
    for line in ["김민준: 안녕하세요", "王小明: 你好", "Ada: hello", "Thảo: xin chào", ""] {
        scene = scene.wait(20);
        let frame = Frame { notice: Some(line.into()), ..chatting(scene.game(), line) };
        draw(&frame, &mut kept);
        assert!(kept.pixels() == drawn(&frame, screen).pixels(), "{line}");
    }
}

#[test]
fn notices_chat_and_the_story_grow_with_the_larger_text() {
    let battle = battle_of(NAMES);
    let rules = CampaignRules { countdown: true, ..CampaignRules::of(campaigns::all().next().unwrap()) };
    let story = Scene::of(Match::new(Setup::new(1, Rules::Campaign(rules), vec![SeatSetup::numbered(0)])).unwrap());
    let told = |notice: &str| Frame { notice: Some(notice.into()), ..framed(battle.game()) };
    let cases = [
        ("notice", told("The replay is saved"), told("."), colour::WHITE),
        ("chat", chatting(battle.game(), "Ada: 잘했어 gg"), chatting(battle.game(), "."), colour::WHITE),
        ("story", framed(story.wait(20).game()), framed(battle.game()), colour::CREAM),
    ];
    for (screen, (name, with, without, tone)) in SCREENS.iter().flat_map(|&it| cases.iter().map(move |case| (it, case)))
    {
        let [usual, large] = [false, true].map(|large_text| {
            let [without, with] = [without, with].map(|frame| {
                let mut frame = frame.clone();
                Arc::make_mut(&mut frame.settings).large_text = large_text;
                drawn(&frame, screen)
            });
            shot(&with, &format!("letters-{name}-{large_text}-{}", screen.0.0));
            let is_new_ink = |(with, without): (&u32, &u32)| with == tone && without != tone;
            with.pixels().iter().zip(without.pixels()).filter(|&pair| is_new_ink(pair)).count()
        });
        assert!(usual > 0 && large * 10 > usual * 11, "{name} on {screen:?} has {usual} pixels, and then {large}");
    }
}
