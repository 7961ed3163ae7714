//! The rules of Campaign and its monsters: one test a rule, each a small map and a script.

mod chase;
mod loot;
mod objectives;
mod partners;
mod reach;
mod skills;
mod stages;
mod stars;
#[cfg(target_os = "linux")]
mod window;
mod wounds;

use crate::harness::{Sandbox, check};

/// A warlord that cannot move, within range of a fire trap, and a slime that is walled in.
const LAIR: &str = "
    ##########
    #1h*.w.#e#
    #2###..###
    #.########
    #........#
    ##########";

#[track_caller]
fn alone(map: &str, script: &str) -> Sandbox {
    check("--mode campaign --players 1 --bots 0", &floored(map), script)
}

#[track_caller]
fn together(map: &str, script: &str) -> Sandbox {
    check("--mode campaign --players 2 --bots 0", &floored(map), script)
}

/// Adds two rows of wall, so that a test's map may be a single row.
fn floored(map: &str) -> String {
    let wall = "#".repeat(map.lines().last().unwrap().trim().len());
    format!("{map}\n{wall}\n{wall}")
}

/// Takes 40 ticks to cross a shield onto a fire trap, where each bomb is an explosion at once and harms no player.
const TO_THE_TRAP: &str = "move right 40, item";

/// One explosion a tick, from a fire trap.
fn blasts(count: usize) -> String {
    vec!["bomb, wait 1"; count].join(", ")
}

/// Kills the warlord of [`LAIR`] in tick 55.
fn slay() -> String {
    format!("{TO_THE_TRAP}, {}", blasts(15))
}
