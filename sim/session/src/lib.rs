//! Everything around a match that is not its rules: the screens, who plays which seat, pause and restart, profiles and
//! settings. Commands go into a [`Session`], and frames and records come out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

mod activity;
pub mod actor;
pub mod agents;
pub mod captions;
pub mod ceremony;
mod command;
mod config;
mod controls;
mod device;
mod edit;
mod editor;
mod emotes;
mod feat_cards;
mod frame;
mod game_speed;
mod history;
mod in_play;
mod invitation;
mod key_labels;
mod keyboard;
mod knockouts;
mod lesson;
mod lobbies;
mod memory;
mod menus;
mod network;
mod outbox;
mod outline;
mod own_cups;
mod own_files;
mod party;
mod party_progress;
mod player_data;
mod presses;
mod purse;
mod puzzle;
mod recording;
mod replay_entry;
mod request;
mod review;
mod run;
mod screen;
mod screens;
mod seating;
mod server;
mod servers;
mod session;
pub mod settings;
mod stack;
mod store_notice;
mod tape;
mod today;
pub mod ui;
pub mod viewpoint;
mod zone;

pub use command::{BACKSPACE, CloseReason, Command, Stroke};
pub use config::{Config, Part, Platform, Service};
pub use device::{Device, Gesture, Joystick, PadKey};
pub use edit::Edit;
pub use emotes::{EmoteTray, ShownEmote};
pub use feat_cards::FeatCard;
pub use frame::{Clip, DailyView, Frame, OnlineView, Shown, Timeline};
pub use invitation::Invitation;
pub use knockouts::Knockout;
pub use lesson::{ControlHint, LessonView, Pace, lesson_lines};
pub use memory::{Memory, WindowSize};
pub use network::{NetCommand, NetError, NetEvent};
pub use outbox::{Counts, Ending, Outbox, Record, Resumed, Resumption};
pub use outline::{Moment, Outline};
pub use own_cups::{CupEdit, RoundField};
pub use own_files::{
    CampaignEdit, Draft, FileKind, ListedStage, MOST_OWN_PUZZLES, OwnCampaign, OwnCup, OwnFile, OwnFiles, Trashed,
    file_stem_for, free_name, name_in,
};
pub use party::{Earners, Party};
pub use player_data::SavedData;
pub use powderkeg_net::{Emote, SeatMask};
pub use powderkeg_profile as profile;
pub use presses::DOUBLE_PRESS_FRAMES;
pub use purse::Purse;
pub use puzzle::{PuzzleButton, PuzzleView};
pub use replay_entry::ReplayEntry;
pub use request::{FileRequest, PlatformRequest, ReplayRequest, Request, StoreRequest, TransferRequest};
pub use review::{ReviewOffers, ReviewView};
pub use run::{LoadedRun, MOST_WAITING_RUNS, Run, RunSummary, WaitingRun};
pub use server::{
    AddressError, Answer, CallError, ConnectError, HttpRequest, HttpResponse, KnownServer, Secret, Server,
};
pub use session::Session;
pub use store_notice::{Job, StoreError, StoreNotice, Tally};
pub use tape::{Playhead, Tape, TapeEntry};
pub use today::Today;
pub use zone::{Zone, date};
