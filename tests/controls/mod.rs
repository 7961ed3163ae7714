//! Keys, pads and the pointer: stand-in events go through the real translators into a session.

mod careers;
mod ceremony;
mod clips;
mod daily;
mod desk;
mod editor;
mod first_screen;
mod game_speed;
mod how_to_play;
mod keeping;
mod language;
mod large_text;
mod learner;
mod lesson_moves;
mod lessons;
mod low_screens;
mod pads;
mod party;
mod play_alone;
mod pointer;
mod presses;
mod puzzles;
mod rebinding;
mod results;
mod reviews;
mod thumbs;
mod tour;
#[cfg(target_os = "linux")]
mod typing;
mod window;
mod world_map;
