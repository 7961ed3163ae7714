//! The screens. Each has a file, which it may share with a menu or a question that belongs to it.

mod chat;
mod controls;
mod customer;
mod daily;
mod delete_profile;
mod deleted;
mod editor;
mod end_match;
mod feats;
mod friends;
mod help;
mod invitation;
mod join;
mod languages;
mod leave;
mod lessons;
mod lobby;
mod main_menu;
mod name_prompt;
mod online;
mod own_seat;
mod pager;
mod pause;
mod people;
mod play_alone;
mod profiles;
mod prompt;
mod puzzles;
mod records;
mod replay_file;
mod replays;
mod runs;
mod settings;
mod shop;
mod take_over;
mod text_field;
mod transfer;
mod viewer;
mod welcome;
mod who_plays;
mod why;
mod world_map;

pub(crate) use chat::Chat;
pub(crate) use customer::Customer;
pub(crate) use daily::{Challenge, DailyResult, DailyScreen};
pub(crate) use editor::Editor;
pub(crate) use end_match::EndMatch;
pub(crate) use friends::Friends;
pub(crate) use invitation::InvitationScreen;
pub(crate) use join::Join;
pub(crate) use leave::Leave;
pub(crate) use lessons::{LessonDone, LessonPause};
pub(crate) use lobby::LobbyScreen;
pub(crate) use main_menu::MainMenu;
pub(crate) use online::Entering;
pub(crate) use pause::Pause;
pub(crate) use puzzles::{PuzzleDone, PuzzlePause};
pub(crate) use shop::Shop;
pub(crate) use viewer::Viewer;
pub(crate) use welcome::Welcome;
pub(crate) use why::Why;

/// The main menu and, over it, the screen from which rooms are entered: a server's, or else a host's.
pub(crate) fn menus_under_room(seed: u64, is_on_server: bool) -> Vec<Box<dyn crate::screen::AnyScreen>> {
    let menu = Box::new(MainMenu::new(seed));
    if is_on_server { vec![menu, Box::new(online::OnlineMenu::default())] } else { vec![menu, Box::new(Friends)] }
}
