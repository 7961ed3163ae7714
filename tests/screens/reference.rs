//! Pictures that the painter must match. After a change that is meant, run with `POWDERKEG_BLESS=1` and look at them.

use std::fs;
use std::io::Cursor;
use std::sync::Arc;

use powderkeg_options::{MatchDefaults, MatchOptions, NoFiles};
use powderkeg_render::{Canvas, draw};
use powderkeg_session::settings::Settings;
use powderkeg_session::{Command, Config, Frame, Session};
use powderkeg_sim::setup::{BattleRules, Rules, SeatSetup};
use powderkeg_sim::{Match, Setup};

use super::scene::{Scene, png_of};
use crate::harness::{Sandbox, check};

fn pixels(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[track_caller]
fn matches(name: &str, args: &str, map: &str, script: &str) {
    is_like(name, &check(args, map, &format!("{script}, shot picture")).read("out/picture.png"));
}

#[track_caller]
pub fn is_like(name: &str, shot: &[u8]) {
    let path = format!("{}/../tests/screens/reference/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("POWDERKEG_BLESS").is_some() {
        fs::write(&path, shot).unwrap();
    }
    assert!(pixels(shot) == pixels(&fs::read(&path).unwrap()), "the picture is no longer like {path}");
}

#[test]
fn teams_a_bomb_under_a_player_and_players_on_one_tile() {
    let map = "theme: forge\n1.2..+.\n.#.#+#.\n3.+..f4\n.#.#.#+\n+++.b..";
    let script = "wait 200, p3 bomb, p2 move left 40, p4 move up 10";
    matches("teams", "--mode battle --players 4 --teams 1,2,1,2 --size 640x360", map, script);
}

#[test]
fn a_portrait_window() {
    matches("portrait", "--mode campaign --players 2 --size 400x660", "", "bomb, move right 20, wait 105");
}

#[test]
fn the_scoreboard_of_a_round_of_paint_ranks_by_tiles() {
    let script = "p3 bomb, p3 move left 20, p3 move up 20, wait 630";
    matches(
        "scoreboard",
        "--mode battle --players 3 --goal paint --size 640x360",
        "time: 10\n1.2...\n......\n.....3",
        script,
    );
}

/// The party's toys in play, on the party's ground.
fn party_matches(name: &str, theme: &str, args: &str) {
    let map = format!("theme: {theme}\n{}", include_str!("party.map"));
    matches(name, &format!("--mode battle --players 6 --size 640x360 {args}"), &map, include_str!("party.script"));
}

#[test]
fn the_party_rules_in_each_theme_and_with_each_goal() {
    party_matches("party", "meadow", "");
    party_matches("party-teams", "forge", "--teams 1,2,1,2,3,3");
    party_matches("crown", "keep", "--goal crown");
    party_matches("paint", "crypt", "--goal paint");
}

#[test]
fn a_barrage_on_its_way_up_and_the_rings_where_it_will_fall() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "den.map",
        "theme: crypt\n..........\n..........\n......j...\n..........\n###.......\n..#.......\n1.#.......",
    );
    sandbox.write("den.toml", "name = \"Den\"\nmaps = [\"den.map\"]");
    sandbox.write("den.script", "wait 357\nshot picture");
    sandbox.succeed("evidence --mode campaign --campaign den.toml --size 640x360 --script den.script --out out");
    is_like("barrage", &sandbox.read("out/picture.png"));
}

#[test]
fn the_party_sheet_of_how_to_play() {
    matches("help", "--size 384x224", "", "menu, choose How to play, choose Party, choose Glove");
}

#[test]
fn a_lobby() {
    matches("lobby", "--size 384x224", "", "menu, choose Battle, p2 bomb, choose Add a bot");
}

/// Draws a match every `stride` frames, now and then paused. A host that copies only the damage must have the picture of a
/// new canvas.
fn is_kept_up_to_date(options: &str, (width, height): (usize, usize), steps: usize, stride: usize) {
    let pairs = options.split(' ').filter_map(|it| it.split_once('=')).map(|(name, value)| (name.into(), value.into()));
    let options = MatchOptions::from_pairs(&pairs.collect::<Vec<_>>()).unwrap();
    let game = options.start(&MatchDefaults { countdown: true, ..MatchDefaults::REPEATABLE }, &NoFiles).unwrap();
    let mut session = Session::new(Config::default(), Default::default()).playing(game);
    let (mut kept, mut rgba) = (Canvas::new(width, height), Vec::new());
    for step in 0..steps {
        if step % 20 >= 18 {
            session.handle(Command::Pause, &mut Vec::new());
        }
        for _ in 0..stride {
            session.advance(&mut Vec::new());
        }
        let mut new = Canvas::new(width, height);
        draw(&session.frame(), &mut new);
        draw(&session.frame(), &mut kept);
        kept.update_rgba(&mut rgba);
        let expected = new.pixels().iter().map(|pixel| pixel.swap_bytes() >> 8 | 0xff00_0000);
        assert!(expected.eq(rgba.iter().copied()), "step {step} at {width}x{height}");
    }
}

#[test]
fn a_canvas_that_is_kept_has_the_same_picture_as_a_new_one_and_tells_what_changed() {
    for size in [(641, 363), (300, 500), (200, 120)] {
        is_kept_up_to_date("mode=battle players=0 bots=4 skill=hard", size, 90, 7);
    }
}

#[test]
fn a_canvas_that_is_kept_shows_a_party_to_its_podium_and_a_boss() {
    is_kept_up_to_date("preset=party players=0 bots=8 skill=easy rounds=1", (701, 321), 200, 41);
    is_kept_up_to_date("campaign=greenwood stage=8 players=1 bots=1", (959, 448), 60, 13);
}

#[test]
fn a_countdown_over_a_still_arena_leaves_most_of_the_screen_alone() {
    let rules = Rules::Battle(BattleRules { countdown: true, ..BattleRules::default() });
    let game = Match::new(Setup::new(1, rules, (0..2).map(SeatSetup::numbered).collect())).unwrap();
    let mut session = Session::new(Config::default(), Default::default()).playing(game);
    let mut canvas = Canvas::new(959, 448);
    for frames in [100, 1] {
        for _ in 0..frames {
            session.advance(&mut Vec::new());
        }
        draw(&session.frame(), &mut canvas);
    }
    assert_eq!(session.frame().state()["state"], "countdown");
    assert!((1..959 * 448 / 3).contains(&canvas.damage().iter().map(|rect| rect.w * rect.h).sum()));
}

#[test]
fn a_pitch_in_the_snow_with_uneven_sides_and_the_colour_blind_setting() {
    let map = "goal: ball\ntheme: snow\n#..+...+..#\n...........\n..1.....2..\n...........\n..3........\n...........\n#..+...+..#";
    let scene = Scene::on(map, &[1, 2, 3]).wait(130);
    let settings = Arc::new(Settings { colour_blind: true, ..Settings::default() });
    let mut canvas = Canvas::new(640, 360);
    draw(&Frame { settings, ..Frame::of(scene.game().clone(), 0) }, &mut canvas);
    is_like("pitch", &png_of(&canvas));
}
