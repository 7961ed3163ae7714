//! A campaign in a real window. Set `POWDERKEG_SHOTS` to a folder for a picture of each screen.

use crate::desktop::Game;
use crate::harness::Sandbox;

/// In both stages, walking right ends on a fire trap within range of the monster.
const GATE: &str = "
    name: The Gate
    drops: 0
    ########
    #1h&*+g#
    ########";

/// The way down from the trap is where the loot lands.
const DEN: &str = "
    name: The Den
    drops: 0
    ###########
    #1h*+w.#e.#
    ###.#..####
    ###.#######
    ###.......#
    ###.......#
    ###.......#
    ###.#######
    ###.#######
    ###########";

#[test]
#[ignore = "needs Xvfb"]
fn a_campaign_is_played_from_the_lobby_through_loot_to_the_shop() {
    let sandbox = Sandbox::new();
    sandbox.write("home/campaigns/trial.toml", &format!("name = 'Trial'\nmaps = ['''{GATE}''', '''{DEN}''']"));
    let game = Game::open_in(sandbox, "--seed 1", GATE, &[]);
    // Left of the first campaign is Random, and then the player's own.
    game.tap("Tab Down Down Down Return Up Left Left Down");
    game.shot("1-lobby");
    game.tap("Return");
    game.wait_ticks(180);
    game.hold("Right", 80);
    game.tap("e space space");
    game.wait_ticks(60);
    game.shot("2-stage-complete");
    game.wait_for_text("home/profiles.json", "\"cleared\": 1");
    game.wait_ticks(240 + 180);
    game.hold("Right", 60);
    game.shot("3-boss");
    game.tap(&format!("e {}", "space ".repeat(16)));
    game.wait_ticks(60);
    game.shot("4-loot");
    game.hold("Down", 160);
    game.wait_for_text("home/profiles.json", "\"cleared\": 2");
    game.wait_ticks(60);
    game.shot("5-summary");
    game.tap("Return");
    game.shot("6-lobby");
    game.tap("Right Right Right Return Return");
    // Another key comes between, so that this is no double press.
    game.tap("Right Left Return");
    game.wait_for_text("home/profiles.json", "feather");
    game.shot("7-shop");
    let state = game.click_close().state;
    assert_eq!(state["screen"], "shop");
    assert_eq!(state["level"], 2);
    assert_eq!(state["enemies_remaining"], 0);
}
