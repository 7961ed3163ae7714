//! What a campaign shows: its props, its story and card, its results and its ending.

use powderkeg_input::{Key, Target};
use powderkeg_render::{Canvas, draw};
use powderkeg_session::{Frame, Gesture, Platform};
use powderkeg_sim::setup::{CampaignRules, CampaignSource, Difficulty, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Direction, Input, Match, Setup};

use super::reference::is_like;
use super::scene::{Scene, at_seats, png_of};
use crate::harness::Sandbox;

const TOLD: &str = "name: The Mill Pond\ntheme: cove\nobjective: exit\ndeed: gold 10\n\
    hint: The way out is on the far bank.\nstory: The tracks of the keg lead down to the water, and there they stop.\n\
    1..+...+...\n.#.#.#.#.#.\n..+...+....\n.#.#.#.#.#.\n....+....+.\n.#.#.#.#.#.\n2..+...+..x";
const LAST: &str = "objective: exit\nending: The keg is home again.\n1x..\n....\n2...";

fn stage(map: &str, countdown: bool, difficulty: Difficulty) -> Scene {
    let stages = vec![MapSource { origin: "test".to_owned(), text: map.to_owned() }];
    let source = CampaignSource { name: "Trial".to_owned(), stages, ids: None };
    let rules = Rules::Campaign(CampaignRules { countdown, difficulty, ..CampaignRules::of(source) });
    Scene::of(Match::new(Setup::new(1, rules, (0..2).map(SeatSetup::numbered).collect())).unwrap())
}

fn frame(scene: &Scene) -> Frame {
    at_seats(&[0, 1])(scene.game().clone())
}

fn drawn(frame: &Frame) -> Canvas {
    let mut canvas = Canvas::new(768, 448);
    draw(frame, &mut canvas);
    canvas
}

#[track_caller]
fn matches(name: &str, frame: &Frame) {
    is_like(name, &png_of(&drawn(frame)));
}

#[test]
fn the_story_gives_way_to_the_stages_card_and_a_full_countdown() {
    let told = stage(TOLD, true, Difficulty::Normal).wait(400);
    matches("story", &frame(&told));
    matches("stage-card", &frame(&told.bomb(0).wait(30)));
}

#[test]
fn a_tap_on_the_story_is_the_bomb_button() {
    let told = frame(&stage(TOLD, true, Difficulty::Normal).wait(60));
    let canvas = drawn(&Frame { platform: Platform::Phone, pointer_in_use: true, ..told });
    assert_eq!(canvas.pointer((384.0, 224.0), true, false).target, Target::Button(Gesture::Bomb));
}

#[test]
fn plates_gates_a_nest_a_crack_a_grave_and_a_carts_harmless_fire() {
    let map = "theme: snow\nobjective: guard\nwaves: 1 slime / 1 slime\nwave_time: 600\n\
        1_.[..._#(#\n.#-#.#..###\n.......[...\n.#.#.#.#.].\n..._.......\n.#.#.#.#.#.\n2..........";
    let fallen = stage(map, false, Difficulty::Easy).bomb(1).walk(0, Direction::Right, 20).wait(480);
    let mut thrown = fallen.give(1, Input::bombing(), 1);
    for _ in 0..600 {
        if thrown.game().world().explosions.is_empty() {
            thrown = thrown.wait(1);
        }
    }
    matches("props", &frame(&thrown.wait(8)));
}

#[test]
fn a_long_stage_follows_the_living_and_points_at_what_is_out_of_view() {
    let row = |left: &str, right: &str| format!("{left}{}{right}\n", ".".repeat(44));
    let rows = [row("1.", "._"), row(".#", "#."), row("..", ".."), row(".#", "#."), row("..", "2."), row(".#", "#_")];
    let scene = stage(&format!("theme: keep\nobjective: plates\n{}", rows.concat()), false, Difficulty::Normal);
    matches("arrows", &frame(&scene.bomb(1).wait(600)));
}

#[test]
fn a_victory_has_its_stars_and_its_ending() {
    matches("victory", &frame(&stage(LAST, false, Difficulty::Normal).walk(0, Direction::Right, 20).wait(120)));
}

#[test]
fn the_finale_goes_on_after_the_match_has_stopped() {
    let sandbox = Sandbox::new();
    sandbox.write("last.toml", &format!("maps = ['''finale: on\n{LAST}''']"));
    sandbox.write("last.script", "move right 20\nwait 900\nshot picture");
    sandbox.succeed("evidence --mode campaign --campaign last.toml --size 768x448 --script last.script --out out");
    is_like("finale", &sandbox.read("out/picture.png"));
}

#[test]
fn the_finale_offers_the_keys_of_a_result() {
    let won = stage(&format!("finale: on\n{LAST}"), false, Difficulty::Normal).walk(0, Direction::Right, 20).wait(90);
    let canvas = drawn(&Frame { platform: Platform::Phone, pointer_in_use: true, ..frame(&won) });
    for key in ["R", "Enter", "F5"].map(|name| Target::Key(Key::named(name).unwrap())) {
        let (place, _) = canvas.hotspots().iter().find(|(_, target)| *target == key).unwrap();
        assert_eq!(canvas.pointer((place.middle() as f32, place.y as f32), true, false).target, key);
    }
}
