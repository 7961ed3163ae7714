//! The real program and its database, on loopback.

mod accounts;
mod commands;
mod crashes;
mod earning;
mod harness;
mod lines;
mod namespace;
mod rooms;
