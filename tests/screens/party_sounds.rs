//! The party rules are heard when they come into play, and only then.

use powderkeg_sim::Direction::{Down, Left, Right};
use powderkeg_sim::Input;

use super::scene::{Scene, at_seats};

/// The first seat's row, over one that it can hide in. The other two seats are out of harm's way.
fn row(keys: &str, tiles: &str) -> Scene {
    Scene::on(&format!("drops: 0\n{keys}\n{tiles:.<8}\n........\n########\n2..#...3"), &[1, 2, 3])
}

fn times(scene: &Scene, effect: &str) -> usize {
    scene.sounds(at_seats(&[0])).iter().filter(|heard| *heard == effect).count()
}

fn bomb_and_hide(scene: Scene) -> Scene {
    scene.bomb(0).walk(0, Left, 20).walk(0, Down, 20).wait(120)
}

#[test]
fn a_blast_drills_only_when_it_goes_through_a_block() {
    let drills = |tiles| times(&bomb_and_hide(row("", tiles).walk(0, Right, 20)), "Drill");
    assert_eq!([drills("1/++"), drills("1.++"), drills("1/.+")], [1, 0, 0]);
}

#[test]
fn a_blast_splashes_only_when_it_paints() {
    let splats = |keys| times(&bomb_and_hide(row(keys, "1").walk(0, Right, 20)), "Splat");
    assert_eq!([splats("goal: paint"), splats("goal: crown")], [1, 0]);
}

#[test]
fn ice_hisses_under_whoever_slides_and_not_under_whoever_walks() {
    assert_eq!(times(&row("", "1~~~~").walk(0, Right, 120), "Skid"), 0);
    let slid = row("", "1~~~~").walk(0, Right, 20).wait(100);
    assert!((3..=5).contains(&times(&slid, "Skid")));
    assert_eq!(times(&slid.clone().wait(100), "Skid"), times(&slid, "Skid"));
}

#[test]
fn a_curse_is_heard_to_begin_and_to_end() {
    let cursed = row("curse: damp", "10").walk(0, Right, 20).wait(500);
    assert_eq!((times(&cursed, "Hex") > 0, times(&cursed, "Cure")), (true, 0));
    assert_eq!(times(&cursed.wait(200), "Cure"), 1);
}

#[test]
fn the_crowns_last_five_seconds_are_counted() {
    let scene = Scene::on("goal: crown\n2###3\n#1..#\n#####", &[1, 2, 3]).walk(0, Right, 20).wait(1850);
    assert_eq!([times(&scene, "Crowned"), times(&scene, "Count")], [1, 5]);
}

#[test]
fn toys_and_ground_are_heard_in_play() {
    let (mut item, took) = (Input::default(), |tiles| row("bombs: 3", tiles).walk(0, Right, 20));
    item.item = true;
    let scenes = [
        ("Click", took("1!").bomb(0).give(0, item, 1)),
        ("Toss", took("1)").bomb(0).bomb(0)),
        ("Land", took("1)").bomb(0).bomb(0).wait(30)),
        ("Line", took("1=").bomb(0).bomb(0)),
        ("Scrape", took("1q")),
        ("Splinter", bomb_and_hide(took("1.q"))),
        ("Crackle", bomb_and_hide(took("1.y"))),
        ("Warp", took("1@...@")),
        ("Spill", row("spoils: on", "1f").walk(0, Right, 20).bomb(0).wait(400)),
        ("Cart", row("revenge: on", "1").bomb(0).wait(500)),
        ("Return", row("goal: paint", "1").bomb(0).wait(560)),
    ];
    for (effect, scene) in scenes {
        assert_eq!(times(&scene, effect), 1, "{effect}");
    }
}
