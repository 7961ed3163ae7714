//! The bots, judged by what happens in the world and not by what they think.

mod audit;
mod bout;
mod care;
mod classic;
mod daily;
mod fairness;
mod goals;
mod lone;
mod monsters;
mod objectives;
mod odds;
mod party;
mod reviews;
mod sparring;
mod stages;
mod strength;
mod traps;
mod wages;
