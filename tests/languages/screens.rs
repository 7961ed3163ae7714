//! The screens that each walk must reach, which together are all that the game has.

use crate::{report, source};

pub const MENUS: &str = "bad_link battle_lobby campaign_editor campaign_lobby cup_editor cup_round daily
    delete_profile deleted drops editor editor_leave editor_menu erase feats help language lessons lit_bomb
    map_keys map_size maps menu network new_map own_puzzles play_alone profiles puzzle_editor puzzle_set puzzles ready
    records replay replay_file replays rules settings shop transfer typing who_plays world_map";
pub const ONLY_FOR_THUMBS: &str = "editor_tools";
pub const ONLY_FOR_KEYS: &str = "controls rebinding";
pub const WAITING_GAMES: &str = "continue";
pub const SERVER: &str = "account connecting daily_board leaderboard new_room online past_matches rooms";
pub const ROOM: &str = "battle_lobby invitation leave people play seat";
pub const MATCH: &str = "play";
pub const OVER_A_MATCH: &str = "end_match knockout_puzzle pause why";
pub const SOLO: &str = "challenge daily_result lesson_pause puzzle_pause";
pub const REPLAY: &str = "replay take_over why";
pub const LESSONS: &str = "lesson_done play";
pub const PUZZLES: &str = "play puzzle_done";

#[test]
fn every_screen_has_a_walk_that_must_reach_it() {
    let walked = [
        MENUS,
        ONLY_FOR_THUMBS,
        ONLY_FOR_KEYS,
        WAITING_GAMES,
        SERVER,
        ROOM,
        MATCH,
        OVER_A_MATCH,
        SOLO,
        REPLAY,
        LESSONS,
        PUZZLES,
    ]
    .join(" ");
    let screens = source::screens();
    assert!(screens.contains("map_keys") && screens.contains("challenge"), "the scan finds only {screens:?}");
    let missed = screens.iter().filter(|screen| !walked.split_whitespace().any(|it| it == *screen));
    report(missed.map(|screen| format!("no walk must reach {screen}")));
}
