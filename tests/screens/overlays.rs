//! No banner, tip, notice or caption covers a player, a tag or the HUD, on a desktop or on a phone.

use std::sync::Arc;

use powderkeg_render::{Canvas, draw};
use powderkeg_session::captions::{Caption, Subject};
use powderkeg_session::profile::HighScore;
use powderkeg_session::ui::{Backdrop, Page};
use powderkeg_session::{Frame, LessonView, Pace, Platform, SeatMask, Shown};
use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::content::{Goal, Pickup};
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::setup::{BattleRules, CampaignRules, MapSource, Preset, Rules, SeatSetup, Twist, arenas, campaigns};
use powderkeg_sim::{Match, Seat, Setup};

use super::scene::{Scene, at_seats, shot};

/// The colour of the window behind the HUD.
const NIGHT: u32 = 0x201d33;

/// A desktop's window, and the pictures that a browser draws for phones of 734×343, 756×308 and 802×293.
const SCREENS: [((usize, usize), Platform); 4] = [
    ((1152, 672), Platform::Desktop),
    ((959, 448), Platform::Phone),
    ((1100, 448), Platform::Phone),
    ((1226, 448), Platform::Phone),
];

fn drawn(frame: &Frame, size: (usize, usize)) -> Canvas {
    let mut canvas = Canvas::new(size.0, size.1);
    draw(frame, &mut canvas);
    canvas
}

/// The frame with nothing over its match, as an empty page hides it all.
fn bare(frame: &Frame) -> Frame {
    let mut page = Page::default();
    page.backdrop = Backdrop::Match;
    Frame { shown: Shown::Ready(Arc::new(page)), notice: None, caption: None, ..frame.clone() }
}

/// Checks the moment that `play` leads to. The players' pixels and their tags' are found by playing it again in other
/// colours. The HUD's are all those outside the arena that are not the window's background.
#[track_caller]
pub(super) fn assert_covers_nothing(
    name: &str,
    setup: &Setup,
    play: impl Fn(Scene) -> Scene,
    framed: impl Fn(Match) -> Frame,
) {
    let mut recoloured = setup.clone();
    recoloured.seats.iter_mut().for_each(|seat| seat.colour = (seat.colour + 1) % 8);
    let games = [setup.clone(), recoloured].map(|setup| play(Scene::of(Match::new(setup).unwrap())).game().clone());
    // The larger text is tried on the desktop and on the narrowest phone.
    let cases = SCREENS.iter().map(|it| (*it, false)).chain(SCREENS[..2].iter().map(|it| (*it, true)));
    for ((size, platform), large_text) in cases {
        let (pointer_in_use, name) =
            (platform == Platform::Phone, format!("{name}{}", if large_text { "-large" } else { "" }));
        let [frame, other] = games.clone().map(&framed).map(|mut frame| {
            Arc::make_mut(&mut frame.settings).large_text = large_text;
            Frame { platform, pointer_in_use, ..frame }
        });
        let [shown, under, other] = [&frame, &bare(&frame), &bare(&other)].map(|frame| drawn(frame, size));
        shot(&shown, &format!("{name}-{}", size.0));
        let arena = under.arena_place().unwrap();
        let mut overlaid = 0;
        for (index, _) in shown.pixels().iter().zip(under.pixels()).enumerate().filter(|(_, (a, b))| a != b) {
            let (x, y) = ((index % size.0) as i32, (index / size.0) as i32);
            let is_in_arena = (arena.x..arena.right()).contains(&x) && (arena.y..arena.bottom()).contains(&y);
            // Under a page, the middle of Classic's bar says "Ready".
            let is_classic = matches!(frame.game.as_ref().unwrap().mode(), Mode::Classic(_));
            if is_classic && y < arena.y && (x - arena.middle()).abs() < size.0 as i32 / 6 {
                continue;
            }
            let pixel = under.pixels()[index];
            assert!(pixel == other.pixels()[index], "{name} at {size:?} covers a player or a tag at {x}, {y}");
            assert!(is_in_arena || pixel == NIGHT, "{name} at {size:?} covers the HUD at {x}, {y}");
            overlaid += 1;
        }
        assert!(overlaid > 1000, "{name} at {size:?} shows nothing");
    }
}

fn seats(count: usize) -> Vec<SeatSetup> {
    (0..count).map(SeatSetup::numbered).collect()
}

fn at_every_seat(game: Match) -> Frame {
    Frame { own_seats: SeatMask(u8::MAX), ..at_seats(&[])(game) }
}

fn setup_on(map: &str) -> Setup {
    Setup::clone(Scene::on(map, &[1, 2]).game().setup())
}

fn detonator_caption(game: &Match) -> Option<Caption> {
    let entry = Pickup::Detonator.entry();
    Some(Caption {
        seat: Seat(0),
        last_seen: game.world().players[0].start.centre(),
        subject: Subject::Pickup(Pickup::Detonator),
        name: entry.name.into(),
        help: entry.help.into(),
        button: Some("Press E".into()),
    })
}

#[test]
fn the_countdown_with_its_cards_and_go_in_every_arena() {
    for (index, map) in arenas::all().map(Some).chain([None]).enumerate() {
        let goal = Some(Goal::NAMES[index % Goal::NAMES.len()].1);
        let shuffled = map.into_iter().collect();
        let twist = Twist::all().iter().cycle().nth(index).cloned();
        let rules =
            BattleRules { shuffled, goal, twist, preset: Preset::Party, countdown: true, ..BattleRules::default() };
        let setups = [8, 4, 2].map(|count| Setup::new(1, Rules::Battle(rules.clone()), seats(count)));
        let setup = setups.into_iter().find(|setup| Match::new(setup.clone()).is_ok()).unwrap();
        assert_covers_nothing(&format!("countdown-{index}"), &setup, |it| it.wait(60), at_every_seat);
    }
    let mut middle = setup_on(".......\n.......\n..1.2..\n.......\n.......");
    let Rules::Battle(rules) = &mut middle.rules else { unreachable!() };
    rules.countdown = true;
    assert_covers_nothing("three", &middle, |it| it.wait(30), at_every_seat);
    assert_covers_nothing("go", &middle, |it| it.wait(190), at_every_seat);
}

#[test]
fn the_goal_of_a_round_with_no_countdown_a_goals_banner_and_overtime() {
    let setup = setup_on(
        "goal: ball\ntime: 10\n......2....\n...........\n...........\n...1.......\n...........\n...........\n...........",
    );
    assert_covers_nothing("named", &setup, |it| it.wait(60), at_every_seat);
    assert_covers_nothing("goal", &setup, |it| it.wait(120).walk(0, Right, 130), at_every_seat);
    assert_covers_nothing("overtime", &setup, |it| it.wait(630), at_every_seat);
}

#[test]
fn the_card_of_every_stage() {
    for campaign in campaigns::all() {
        for skipped_stages in 0..campaign.stages.len() {
            let rules = CampaignRules { skipped_stages, countdown: true, ..CampaignRules::of(campaign.clone()) };
            let setup = Setup::new(1, Rules::Campaign(rules), seats(1 + skipped_stages % 4));
            let name = format!("stage-{}-{skipped_stages}", campaign.name);
            assert_covers_nothing(&name, &setup, |it| it.wait(70).bomb(0).wait(40), at_every_seat);
        }
    }
}

#[test]
fn classics_tip_makes_way_for_a_player_in_the_bottom_row() {
    let mut setup = Setup::classic(1);
    setup.rules = Rules::Classic { map: None, skipped_levels: 2 };
    assert_covers_nothing("new", &setup, |it| it.wait(60), at_every_seat);

    let text = format!("e#%..........\n#{}......1......", "............\n.".repeat(8) + "............\n");
    let map = Some(MapSource { origin: "test".to_owned(), text });
    setup.rules = Rules::Classic { map, skipped_levels: 0 };
    let newcomer =
        |game| Frame { best_score: Some(HighScore { is_assisted: false, score: 0, level: 0 }), ..at_every_seat(game) };
    assert_covers_nothing("tip", &setup, |it| it.wait(60), newcomer);
}

const HALL: &str = "......1......\n.............\n.............\n.............\n.............\n\
    ......3......\n.............\n.............\n.............\n.............\n2...........4";

#[test]
fn a_notice_and_a_caption_together_wherever_the_player_walks() {
    let setup = Setup::clone(Scene::on(HALL, &[1, 2, 3, 4]).game().setup());
    let told = |game: Match| {
        let notice = Some("Player 2's gamepad is unplugged; plug it in to go on".into());
        Frame { notice, caption: detonator_caption(&game), ..at_seats(&[0])(game) }
    };
    for (way, ticks) in [(Up, 1), (Left, 120), (Right, 120), (Down, 60), (Down, 140), (Down, 200)] {
        assert_covers_nothing(&format!("caption-{way:?}-{ticks}"), &setup, |it| it.walk(0, way, ticks), told);
    }
}

#[test]
fn a_lessons_mistake_and_its_rewind_wherever_the_learner_walks() {
    let setup = setup_on("....1....\n.........\n.........\n.........\n2........");
    let lesson = LessonView {
        id: "test",
        name: "Test".into(),
        steps_done: 1,
        steps: 3,
        say: "Run from your bomb!".into(),
        mistake: Some("Ouch! Run from your bomb, and hide round a corner.".into()),
        pace: Pace::Rewinding,
        prompts: Vec::new(),
        is_on_a_pad: false,
        mark: None,
        refuge: None,
    };
    let taught = |game| Frame { lesson: Some(lesson.clone()), ..at_seats(&[0])(game) };
    for ticks in [1, 40, 120] {
        assert_covers_nothing(&format!("lesson-{ticks}"), &setup, |it| it.walk(0, Down, ticks), taught);
    }
}

#[test]
fn the_advice_to_a_carts_rider() {
    let setup = Setup::clone(Scene::on(&format!("revenge: on\n{HALL}"), &[1, 2, 3, 4]).game().setup());
    let play = |scene: Scene| {
        let out = scene.bomb(0).wait(120);
        let riding = (0..).scan(out, |scene, _| Some(std::mem::replace(scene, scene.clone().wait(30))));
        riding.take(30).find(|it| it.game().world().players[0].cart.is_some()).unwrap().wait(100)
    };
    assert_covers_nothing("cart", &setup, play, at_seats(&[0]));
}

#[test]
fn news_leaves_the_clock_alone_in_the_narrowest_window() {
    let mut scene = Scene::on(HALL, &[1, 2, 3, 4]).bomb(0);
    while scene.game().world().players[0].is_in() {
        scene = scene.wait(10);
    }
    let calm = Scene::on(HALL, &[1, 2, 3, 4]).wait(scene.game().tick().0);
    assert_eq!(scene.game().phase(), Phase::Playing);
    let [frame, calm] = [scene, calm].map(|scene| at_seats(&[1])(scene.game().clone()));
    let [news, calm, bare] = [&frame, &calm, &bare(&frame)].map(|frame| drawn(frame, (500, 900)));
    shot(&news, "narrow-news");
    let bar = ..500 * 32;
    assert!(news.pixels()[bar] == calm.pixels()[bar]);
    assert!(news.pixels() != bare.pixels(), "the news is not shown");
}

#[test]
fn name_tags_cover_no_player_and_no_other_tag() {
    let scene = Scene::on(".......\n.......\n..12...\n..34...\n.......\n.......", &[1, 2, 3, 4]).wait(60);
    let tagged = |seats: u8| {
        let canvas = drawn(&Frame { own_seats: SeatMask(seats), ..at_every_seat(scene.game().clone()) }, (1152, 672));
        shot(&canvas, &format!("tags-{seats}"));
        canvas
    };
    let (none, all) = (tagged(0), tagged(0b1111));
    for (seat, tones) in powderkeg_render::LIVERIES.iter().enumerate().take(4) {
        let own = |canvas: &Canvas| canvas.pixels().iter().filter(|pixel| tones.contains(pixel)).count();
        assert!(own(&all) > own(&none) + 500, "seat {seat} has no tag");
        let is_kept = |(before, after): (&u32, &u32)| !tones.contains(before) || before == after;
        assert!(none.pixels().iter().zip(all.pixels()).all(is_kept), "a tag covers seat {seat}");
    }
    // A tag that is laid out later changes nothing of the earlier ones.
    let two = tagged(0b11);
    let mut pixels = none.pixels().iter().zip(two.pixels()).zip(all.pixels());
    assert!(pixels.all(|((none, two), all)| none == two || two == all));
}

#[test]
fn no_overlay_moves_for_what_a_bush_hides() {
    let hidden =
        Scene::on(&HALL.replacen("......1......\n.............", "......1yyy...\n.......yyy...", 1), &[1, 2, 3, 4])
            .wait(120)
            .walk(0, Right, 20);
    // The rustles have died down by the end.
    let (moved, still) = (hidden.clone().walk(0, Down, 20).bomb(0).walk(0, Right, 40).wait(50), hidden.wait(111));
    let shared = |game: Match| Frame {
        notice: Some("A gamepad is ready".into()),
        caption: detonator_caption(&game),
        ..at_seats(&[0, 1])(game)
    };
    assert!(moved.pictures(1, shared) == still.pictures(1, shared));
    assert!(moved.pictures(1, shared) != moved.pictures(1, at_seats(&[0, 1])));
}
