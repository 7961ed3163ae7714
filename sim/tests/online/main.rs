//! Network play between sessions, over a seeded link on the frame clock.

mod figures;
mod link;
mod lobby;
mod matches;
mod nonsense;
mod parties;
