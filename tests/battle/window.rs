//! Battle in a real window, played with real key events. `.ci/run` runs these.

use crate::desktop::Game;

#[test]
#[ignore = "needs Xvfb"]
fn two_people_play_from_the_menu_to_the_podium() {
    let game = Game::open("", "1.x\n...\n...", &[]);
    game.tap("Tab Down Down Return slash");
    // Up to Wins, two steps back from 3 to 1, and down to Start.
    game.tap("w e e s Return");
    game.wait_ticks(181);
    game.tap("slash");
    game.wait_ticks(120 + 240 + 180);
    let state = game.click_close().state;
    assert_eq!((&state["mode"], &state["winner"]), (&"battle".into(), &1.into()));
    assert_eq!(state["state"], "match_over");
}
