//! Sessions with stand-ins for the devices, the store and the network.

mod actor;
mod captions;
mod ceremony;
mod earning;
mod feats;
mod lessons;
mod machine;
mod odds;
mod rooms;
mod rules;
mod servers;
mod shop;
