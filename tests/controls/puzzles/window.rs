//! A puzzle in a real window. `.ci/run` runs it.

use super::CORNER;
use crate::desktop::Game;
use crate::harness::Sandbox;

#[test]
#[ignore = "needs Xvfb"]
fn a_puzzle_waits_for_keys_and_a_key_that_is_held_too_long_is_undone() {
    let sandbox = Sandbox::new();
    sandbox.write("corner.puzzle", &CORNER.replace("fuse 70", "fuse 130"));
    let game = Game::launch(sandbox, "play --puzzle corner.puzzle --out out --trace trace.jsonl", &[]);
    // The bomb stops the walk after three tiles, and with it the time.
    game.xdotool("keydown Right");
    game.wait_for("the third step", |game| game.ticks() > 40);
    game.xdotool("sleep 1.5 keyup Right");
    game.xdotool("key z Down x");
    game.wait_for_text("home/profiles.json", "own/");
    let state = game.click_close().state;
    assert_eq!((&state["puzzle"]["undos"], &state["players"][0]["pos"][1]), (&4.into(), &200.into()));
}
