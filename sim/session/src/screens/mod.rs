//! The screens, one to a file.

mod chat;
mod controls;
mod delete_profile;
mod help;
mod invitation;
mod join;
mod leave;
mod lobby;
mod main_menu;
mod name_prompt;
mod network_menu;
mod online;
mod pager;
mod pause;
mod profiles;
mod replays;
mod settings;
mod shop;
mod text_field;
mod viewer;
mod welcome;
mod who_plays;

pub(crate) use chat::Chat;
pub(crate) use invitation::InvitationScreen;
pub(crate) use join::Join;
pub(crate) use leave::Leave;
pub(crate) use lobby::LobbyScreen;
pub(crate) use main_menu::MainMenu;
pub(crate) use network_menu::NetworkMenu;
pub(crate) use online::{Entering, OnlineMenu};
pub(crate) use pause::Pause;
pub(crate) use viewer::Viewer;
pub(crate) use welcome::Welcome;
