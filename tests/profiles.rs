//! What the program does to the profiles in its data folder.

use serde_json::json;

use crate::desktop::Game;
use crate::harness::Sandbox;

const CORRIDOR: &str = "lives: 1\n#########\n#1+...#x#\n#########";

/// Scores for a block and loses a Classic game to the same bomb, with the sandbox's data folder.
fn play_a_game(sandbox: &Sandbox) {
    let home = sandbox.path("home");
    let game = Game::open("--mode classic", CORRIDOR, &[("POWDERKEG_HOME", home.to_str().unwrap())]);
    game.wait_ticks(1);
    game.tap("space");
    game.wait_ticks(180);
    assert_eq!(game.escape().outcome["state"], "game_over");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_file_is_set_aside_and_scores_add_up_over_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("home/profiles.json", "{oops");
    (0..2).for_each(|_| play_a_game(&sandbox));
    assert_eq!(sandbox.read("home/profiles.damaged-1.json"), b"{oops\n");
    let saved = sandbox.json("home/profiles.json");
    assert_eq!(saved["version"], json!(2));
    assert_eq!(saved["profiles"][0]["classic"].as_array().unwrap().len(), 2, "{saved}");
}

#[test]
fn scripts_replays_and_simulate_earn_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("test.script", "bomb\nwait 600");
    sandbox.succeed("evidence --mode battle --players 2 --rounds 1 --script test.script --out out");
    sandbox.succeed("replay out/run.replay --verify");
    sandbox.succeed("simulate --mode battle --rounds 1 --matches 1");
    assert!(!sandbox.path("home").exists());
}
