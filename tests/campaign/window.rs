//! A campaign in a real window. Set `POWDERKEG_SHOTS` to a folder for a picture of each screen.

use crate::desktop::Game;

/// Walking right ends on the fire trap, and the way down from there is where the loot lands.
const STAGE: &str = "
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
fn a_campaign_is_played_through_loot_to_the_shop() {
    let game = Game::open("--mode campaign --seed 1 --bots 0", STAGE, &[]);
    game.shot("1-countdown");
    game.wait_ticks(180);
    game.hold("Right", 60);
    game.shot("2-boss");
    game.tap(&format!("e {}", "space ".repeat(16)));
    game.wait_ticks(60);
    game.shot("3-loot");
    game.hold("Down", 160);
    game.wait_ticks(720);
    game.shot("4-summary");
    game.tap("Return");
    game.shot("5-lobby");
    game.tap("Right Right Return");
    game.shot("6-shop");
    game.tap("Return");
    game.shot("7-purchase");
    let state = game.click_close().state;
    assert_eq!(state["screen"], "shop");
    assert_eq!(state["enemies_remaining"], 0);
    assert!(state["players"][0]["gold"].as_u64().unwrap() >= 35, "{state}");
}
