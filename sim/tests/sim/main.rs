//! The sim crate's promises that hold over all seeds and inputs. `PROPTEST_CASES` sets how many are tried.

mod advance;
mod arenas;
mod classes;
mod cups;
mod daily;
mod determinism;
mod games;
mod invariants;
mod levels;
mod party;
mod progress;
mod setups;
mod summons;
mod views;
mod wages;
mod worlds;
