//! An assist's hearts and harmless bombs, in every mode: each test is a small map and a script.

use crate::battle::hall;
use crate::harness::check;

/// The second player's bomb reaches the first.
const BOMB_AND_HIDE: &str = "p2 bomb, p2 move right 70, wait 55";

#[test]
fn a_heart_takes_a_hit_and_the_next_one_traps() {
    check(
        "--mode battle --players 2 --assist 1,0",
        &hall("1.."),
        "expect players.0.hearts = 1, expect players.1.hearts = 0, bomb, wait 125
         expect players.0.state = alive, expect players.0.hearts = 0
         wait 70, bomb, wait 125, expect players.0.state = trapped",
    );
}

#[test]
fn a_mount_goes_before_a_heart() {
    check(
        "--mode battle --players 2 --assist 1",
        &hall("1p."),
        "move right 25, expect players.0.mount != null, bomb, wait 125
         expect players.0.mount = null, expect players.0.hearts = 1",
    );
}

#[test]
fn from_two_hearts_only_the_bombs_of_others_hurt() {
    check(
        "--mode battle --players 2 --assist 2,0",
        &hall("12....."),
        &format!("{BOMB_AND_HIDE}, expect players.0.hearts = 1, wait 70, bomb, wait 160, expect players.0.hearts = 1"),
    );
}

#[test]
fn a_lost_heart_grows_back_only_at_the_highest_levels_and_never_beyond_the_level() {
    for (level, hearts) in [(3, 2), (4, 4), (5, 5)] {
        check(
            &format!("--mode battle --players 2 --assist {level},0"),
            &hall("12....."),
            &format!(
                "{BOMB_AND_HIDE}, expect players.0.hearts = {}, wait 3600, expect players.0.hearts = {hearts}",
                level - 1
            ),
        );
    }
}

#[test]
fn a_monster_takes_a_heart_and_then_leaves_the_player_safe_for_a_second() {
    for mode in ["classic", "campaign --players 1"] {
        check(
            &format!("--mode {mode} --assist 2"),
            "1.e\n###\n###",
            "hold right, until players.0.hearts = 1, wait 59, expect players.0.hearts = 1
             until players.0.hearts = 0, expect players.0.state = alive, until players.0.state != alive",
        );
    }
}

#[test]
fn a_closing_wall_crushes_whatever_the_hearts() {
    check(
        "--mode battle --players 2 --assist 5",
        "time: 10\n1#.\n###\n.#2",
        "wait 615, expect players.0.alive = false, expect players.0.hearts = 5",
    );
}

#[test]
fn auto_helps_the_weaker_bots() {
    check(
        "--mode battle --players 0 --bots 3 --skill easy,normal,hard --assist auto",
        "1#2#3\n#####\n#####",
        "expect players.0.hearts = 5, expect players.1.hearts = 2, expect players.2.hearts = 0",
    );
}

#[test]
fn with_auto_a_seat_that_is_two_rounds_behind_gets_another_heart() {
    let lose = |round: u32| format!("bomb, until level = {round}");
    for (assist, hearts) in [("auto", 1), ("0", 0)] {
        check(
            &format!("--mode battle --players 2 --assist {assist}"),
            "1#2\n###\n###",
            &format!(
                "{}, expect players.0.hearts = 0, {}, expect players.0.hearts = {hearts}, expect players.1.hearts = 0",
                lose(2),
                lose(3)
            ),
        );
    }
}
