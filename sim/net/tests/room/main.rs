//! A room and its clients, over a seeded link on the frame clock.

mod absences;
mod chaos;
mod controllers;
mod cups;
mod emotes;
mod figures;
mod forfeits;
mod fuzz_seeds;
mod identity;
mod leading;
mod life;
mod link;
mod lobby;
mod machine;
mod matches;
mod nonsense;
mod parties;
mod party_rules;
mod rewards;
mod serving;
mod spares;
mod tallies;
mod truth;
