//! The rules of Classic: one test a rule, each a small map and a script.

mod bombs;
mod levels;
mod lives;
mod monsters;
mod moving;
mod pickups;
mod tick_order;
