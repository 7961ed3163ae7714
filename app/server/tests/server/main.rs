//! The real program and its database, on loopback.

mod absences;
mod accounts;
mod careers;
mod commands;
mod crashes;
mod daily;
mod earning;
mod fairness;
mod harness;
mod languages;
mod lines;
mod namespace;
mod rooms;
mod running;
mod timeline;
