//! Sessions with stand-ins for the devices, the store and the network.

mod actor;
mod captions;
mod ceremony;
mod earning;
mod feats;
mod lessons;
mod machine;
mod odds;
mod party;
mod room_earnings;
mod room_emotes;
mod rooms;
mod rules;
mod servers;
mod shop;
