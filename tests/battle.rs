//! The rules of Battle, and the traps, mounts and items that come with it: each test is a small map and a script.

mod bombs;
mod bubbles;
mod items;
mod kick;
mod lobby;
mod mounts;
mod rounds;
mod sticks;
mod sudden_death;
mod traps;
#[cfg(target_os = "linux")]
mod window;

use crate::harness::{Sandbox, check};

/// Two players against each other.
#[track_caller]
pub fn duel(map: &str, script: &str) -> Sandbox {
    check("--mode battle --players 2", map, script)
}

/// The first two players against the third.
#[track_caller]
pub fn two_on_one(map: &str, script: &str) -> Sandbox {
    check("--mode battle --players 3 --teams 1,1,2", map, script)
}

/// A map whose top row is `row`. Whoever of three players has no start in it is walled in below.
pub fn hall(row: &str) -> String {
    let cells: String =
        ['2', '3'].iter().filter(|&&start| !row.contains(start)).map(|start| format!("{start}#")).collect();
    let cells = cells.trim_end_matches('#');
    let width = row.len();
    format!("drops: 0\n{row}\n{:#<width$}\n{cells:#<width$}", "")
}
