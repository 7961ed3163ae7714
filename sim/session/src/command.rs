//! What the other actors tell the session.

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_net::Emote;
use powderkeg_sim::Tile;
use powderkeg_words::Text;

use crate::device::{Device, Gesture, Joystick, PadKey};
use crate::edit::Edit;
use crate::key_labels::KeyLabels;
use crate::memory::Memory;
use crate::network::NetEvent;
use crate::outline::Outline;
use crate::own_files::{Draft, OwnFiles};
use crate::profile::Profiles;
use crate::replay_entry::ReplayEntry;
use crate::run::{LoadedRun, WaitingRun};
use crate::server::Answer;
use crate::settings::Settings;
use crate::store_notice::{StoreError, StoreNotice};
use crate::tape::Tape;
use crate::ui::Action;

/// What is typed to take the last letter back.
pub const BACKSPACE: char = '\u{8}';

#[derive(Clone, Debug)]
pub enum Command {
    /// A player moves, bombs or uses an item.
    Player(Device, Gesture),
    /// A key by its name, with what it is bound to. The name matters while text is entered or a key is rebound.
    Key(&'static str, Option<Box<Command>>),
    /// Start pauses and Select opens the menu, unless the first screen has another use for them.
    PadKey(Device, PadKey),
    /// In a room's match, shows an emote over the player's figure.
    Emote(Device, Emote),
    ToggleEmoteTray,
    /// What a held key does again by the keyboard's auto-repeat, with the key's name.
    Repeat(&'static str, Box<Command>),
    /// What a click or a finger's tap does, with its place in the page's art pixels.
    Tap((f32, f32), Box<Command>),
    Hover(Action),
    /// A click on a control, and the step by which it changes a setting.
    Click(Action, i32),
    /// A script presses the control with a label.
    Choose(Device, String),
    /// The pointer is in use, and this is the joystick that it holds.
    Joystick(Option<Joystick>),
    /// Jumps to a place in the replay that is being watched, given in thousandths of its length.
    Seek(u32),
    Plugged(Device, bool),
    FocusLost,
    /// What is printed on the keys. It is sent when the window opens and whenever its layout changes.
    Keyboard(KeyLabels),
    /// The window has been given another size by hand.
    Resized(u16, u16),
    ToggleFullScreen,
    /// Shows or hides the graph of where the time goes.
    ToggleTimings,
    Network(NetEvent),
    /// A server's answer, which the session gives to the top screen.
    Answer(Answer),
    Replays(Vec<ReplayEntry>),
    /// What a listed replay holds, or why it cannot be read.
    Described(PathBuf, Result<Arc<Outline>, StoreError>),
    Watch(Arc<Tape>),
    /// The runs that can be continued, newest first, whenever they have changed.
    WaitingRuns(Vec<WaitingRun>),
    RunLoaded(Arc<LoadedRun>),
    /// The percentage of a GIF that is done. None once the export has ended, in whatever way.
    Exported(Option<u8>),
    /// The player's maps, campaigns and unsaved work, whenever they have changed.
    OwnFiles(Arc<OwnFiles>),
    /// A draft is now in its file.
    Saved(Box<Draft>),
    /// Page Up is -1, and Page Down 1.
    Page(i32),
    /// A letter with Ctrl, in upper case if Shift is down too.
    Shortcut(char),
    Stroke(Stroke),
    Pause,
    Restart,
    Confirm,
    Menu,
    Back,
    /// Closes the game or goes back, depending on the screen.
    Escape,
    SaveReplay,
    /// A letter from the keyboard, for when text is being entered.
    Type(char),
    /// The keys for pasting have been pressed.
    AskToPaste,
    /// The clipboard's text.
    Paste(String),
    /// All of a field's text, as a phone's own keyboard has made it.
    SetText(String),
    /// The profiles as they are stored.
    Profiles(Profiles),
    /// A change that another running copy, an import or a text editor has made to the settings.
    Settings(Box<Edit<Settings>>),
    /// A change that has been made to the memory outside this session.
    Memory(Box<Edit<Memory>>),
    /// A browser has loaded a language's lines.
    LanguageLoaded,
    /// The files among the downloads that could be imported, the newest first.
    Importable(Vec<PathBuf>),
    /// A line to show the player for a few seconds.
    Notice(Text),
    StoreNotice(StoreNotice),
    /// A stored file that the player has asked to download.
    Download {
        name: String,
        text: String,
    },
    Close(CloseReason),
}

impl Command {
    /// Whether it leaves a screen, from any device.
    pub(crate) fn is_back(&self) -> bool {
        matches!(self, Command::Escape | Command::Back | Command::Player(Device::Pad(_), Gesture::Item))
    }

    /// Whether it comes from a key or button going down.
    pub fn is_press(&self) -> bool {
        match self {
            Command::Player(_, gesture) => {
                !matches!(gesture, Gesture::Release(_) | Gesture::ReleaseAll | Gesture::Stick(None))
            }
            Command::Key(_, meaning) => meaning.as_deref().is_some_and(Command::is_press),
            Command::Tap(_, command) => command.is_press(),
            Command::Pause
            | Command::Restart
            | Command::PadKey(..)
            | Command::Confirm
            | Command::Menu
            | Command::Back
            | Command::SaveReplay
            | Command::Click(..)
            | Command::Choose(..) => true,
            _ => false,
        }
    }
}

/// What the pointer or a finger does over a map's grid. A cell is counted from the first that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Hover(Tile),
    /// The mouse's second button erases.
    Begin {
        cell: Tile,
        erases: bool,
    },
    Drag(Tile),
    /// A second finger has come down, and the two are round this cell. What the first has drawn is taken back.
    BeginPinch(Tile),
    /// How far apart the two fingers are, as a percentage of how they began, and how many art pixels their middle has
    /// moved since then.
    Pinch {
        percent: i32,
        moved: (i32, i32),
    },
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    ScriptClose,
    ScriptEnd,
    Escape,
    Quit,
    WindowClosed,
    Signal,
    MatchOver,
    /// The last frame's notice gives the cause.
    NetworkFailed,
    /// Another thread failed or panicked.
    ThreadFailed,
    /// A program in a seat died, stalled or answered nonsense.
    AgentFailed,
}

impl CloseReason {
    pub fn slug(self) -> &'static str {
        match self {
            CloseReason::ScriptClose => "script_close",
            CloseReason::ScriptEnd => "script_end",
            CloseReason::Escape => "escape",
            CloseReason::Quit => "quit",
            CloseReason::WindowClosed => "window_closed",
            CloseReason::Signal => "signal",
            CloseReason::MatchOver => "match_over",
            CloseReason::NetworkFailed => "network_failed",
            CloseReason::ThreadFailed => "thread_failed",
            CloseReason::AgentFailed => "agent_failed",
        }
    }
}
