//! A stage's three stars, and its secret.

use super::alone;

/// Plays an `exit` stage, and checks its stars.
#[track_caller]
fn stars(keys: &str, row: &str, before_leaving: &str, count: u32) {
    alone(
        &format!("objective: exit\n{keys}\n{row}"),
        &format!("{before_leaving}, goto 0 0, expect stage.stars = {count}"),
    );
}

#[test]
fn par_is_a_time_to_beat() {
    stars("par: 2", "x1.", "wait 100", 3);
    stars("par: 2", "x1.", "wait 120", 2);
}

#[test]
fn each_deed_is_done_or_missed() {
    let blast = "goto 6 0, bomb, goto 1 0, until explosions.length = 1";
    for (deed, row, done, missed) in [
        ("secret", "x1.....-", blast, "wait 1"),
        ("gold 10", "x1$$", "goto 3 0", "goto 2 0"),
        ("bombs 1", "x1.....", blast, &*format!("{blast}, wait 40, {blast}")),
        ("unhurt", "x1p", "wait 1", "goto 2 0, bomb, until players.0.mount = null"),
    ] {
        stars(&format!("deed: {deed}"), row, done, 3);
        stars(&format!("deed: {deed}"), row, missed, 2);
    }
}

#[test]
fn deeds_count_the_monsters_that_die() {
    // The fire trap sets the bomb off at once, and the shield keeps the player from it.
    let (row, blast) = ("x1h*.ee", "goto 3 0, item, bomb, wait 1");
    for (deed, if_slain, if_spared) in [("slay_all", 3, 2), ("combo 2", 3, 2), ("combo 3", 2, 2), ("spare_all", 2, 3)] {
        stars(&format!("range: 4\ndeed: {deed}"), row, blast, if_slain);
        stars(&format!("range: 4\ndeed: {deed}"), row, "wait 1", if_spared);
    }
}

#[test]
fn a_cracked_wall_opens_to_a_blast() {
    let script = "expect stage.secret_found = false, bomb, goto 0 0, until stage.secret_found = true, wait 40, goto 6 0, expect players.0.gold > 0";
    alone("objective: survive\n....1-&", script);
}
