//! What clears a stage, and the props that it is built from.

use super::{alone, together};
use crate::harness::Sandbox;

#[test]
fn the_exit_clears_a_stage_whatever_still_lives() {
    alone(
        "objective: exit\n1..x#e",
        "goto 2 0, expect state = playing, goto 3 0, expect state = won, expect enemies_remaining = 1",
    );
    alone("1..x#e", "goto 3 0, wait 5, expect state = playing");
}

#[test]
fn surviving_takes_the_whole_clock_and_the_waves_keep_coming() {
    let map = "objective: survive\ntime: 12\nwaves: slime / 2 skull\nwave_time: 3\n1.#(...";
    let script = "until stage.stirring != null, expect stage.stirring.ticks_left = 60, expect enemies.length = 0, \
        until stage.wave = 3, until enemies.length = 4, expect enemies.1.kind = skull, expect enemies.3.kind = slime, \
        until state != playing, expect state = won, expect tick = 720";
    alone(map, script);
}

#[test]
fn no_monster_comes_out_under_a_player() {
    let map = "objective: survive\nwaves: slime\n1(......";
    alone(map, "goto 1 0, wait 600, expect enemies.length = 0, goto 7 0, until enemies.length = 1 within 100");
}

#[test]
fn plates_must_be_held_at_once_by_players_crates_or_bombs() {
    let two = "objective: plates\n1_..._2";
    together(
        two,
        "goto 1 0, expect stage.plates.0.held = true, goto 0 0, p2 goto 5 0, expect state = playing, goto 1 0, expect state = won",
    );
    alone(two, "goto 1 0, bomb, goto 5 0, expect state = won");
    alone(
        "objective: plates\n_.1q_",
        "hold right, until tiles.0.4 = q, expect state = playing, goto 0 0, expect state = won",
    );
}

#[test]
fn a_burnt_crate_comes_back_and_drops_nothing() {
    let map = "objective: plates\ndrops: 100\n....1q._";
    alone(map, "bomb, goto 0 0, until tiles.0.5 != q, wait 60, expect tiles.0.5 = ., until tiles.0.5 = q within 125");
}

#[test]
fn a_gate_opens_for_good_by_its_nearest_plate() {
    let map = "objective: exit\nx[_1.._[.";
    alone(
        map,
        "goto 6 0, goto 5 0, expect tiles.0.7 = ., expect tiles.0.1 = \"[\", goto 2 0, goto 0 0, expect state = won",
    );
}

#[test]
fn monsters_burst_against_the_keg_and_five_of_them_lose_the_stage() {
    let map = |count: u32| format!("objective: guard\nwaves: {count} sentry\n1#]...(");
    alone(
        &map(4),
        "until stage.keg.hp = 4, expect state = playing, until state != playing, expect state = won, expect stage.keg.hp = 1",
    );
    alone(&map(5), "until state != playing, expect state = game_over, expect players.0.state = alive");
}

#[test]
fn fire_stops_at_the_keg_and_does_it_no_harm() {
    let map = "objective: guard\n....1].#e";
    alone(
        map,
        "bomb, goto 0 0, until explosions.length = 1, expect explosions.0.cells lacks [5,0], expect stage.keg.hp = 5",
    );
}

#[test]
fn a_maps_own_letters_win_over_the_usual_ones() {
    alone(
        "letters: H = hare ,{=boar\n1#h#{",
        "expect enemies.0.kind = hare, expect enemies.1.kind = boar, expect tiles.0 = \".#.#.\"",
    );
}

#[test]
fn check_names_what_an_objective_lacks_and_warns_of_a_goal_out_of_reach() {
    for (keys, row, status, words) in [
        ("objective: exit", "1..e", 2, "the objective is the exit"),
        ("objective: plates", "1..e", 2, "the objective is plates"),
        ("objective: guard", "1..]", 2, "nothing comes for the keg"),
        ("waves: 2 slime", "1..e", 2, "no nest"),
        ("waves: 2 slme", "1..(", 2, "did you mean \"slime\""),
        ("waves: warlord", "1..(", 2, "too large for a nest"),
        ("deed: gold", "1..e", 2, "the number after"),
        ("letters: #=ghost", "1..e", 2, "is taken"),
        ("objective: plates", "1.#_", 0, "the plate at tile 4 cannot be reached"),
        ("objective: exit", "1.[x", 0, "the exit at tile 4 cannot be reached"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.map", &format!("{keys}\n{row}\n..##\n..##"));
        let run = sandbox.run("check a.map");
        assert!(run.status == Some(status) && run.stderr.contains(words), "{keys}: {run:?}");
    }
}
