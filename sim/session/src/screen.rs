//! What a screen is: it owns its state, lays out a page, and answers a choice with effects.

use std::fmt::Debug;

use powderkeg_net::lobby::{LobbyOp, LobbyView};
use powderkeg_net::{Owner, Rematch};
use powderkeg_sim::Match;
use powderkeg_sim::daily::{Day, Run};
use powderkeg_words::{Language, Text};

use crate::activity::{Activity, RoomAction};
use crate::command::{CloseReason, Command};
use crate::config::{Config, Part, Platform};
use crate::device::Device;
use crate::frame::Timeline;
use crate::invitation::Invitation;
use crate::keyboard::Keyboard;
use crate::lesson::Lesson;
use crate::lobbies::LobbyMode;
use crate::own_files::Draft;
use crate::player_data::PlayerData;
use crate::profile::account::Account;
use crate::profile::{Change, ProfileRef, fingerprint};
use crate::puzzle::{PuzzleButton, PuzzleSource};
use crate::request::{ReplayRequest, Request, StoreRequest};
use crate::review::{ReviewView, TakeOver};
use crate::server::{Call, Query, Server, ServerSession};
use crate::settings::Settings;
use crate::ui::{Action, ActionValue, Layout, Page};

pub(crate) trait Screen: Debug + Send + 'static {
    /// What its controls do. No two controls on a page may have the same one.
    type Action: ActionValue + Clone;

    /// Its name in the state JSON.
    fn slug(&self) -> &'static str;

    fn layout(&self, page: &mut Layout<Self::Action>, context: &Context<'_>);

    fn press(&mut self, action: Self::Action, press: Press, context: &Context<'_>) -> Vec<Effect>;

    /// A first look at each command. With None it goes on to move a cursor, choose or go back as usual.
    fn intercept(&mut self, _command: &Command, _context: &Context<'_>) -> Option<Vec<Effect>> {
        None
    }

    /// Called once a frame while it is on top.
    fn advance(&mut self, _context: &Context<'_>) {}

    /// What it asks of the store without a press. It is called once a frame while the screen is on top, and with
    /// `is_closing` when the program may be about to end.
    fn poll_requests(&mut self, _is_closing: bool) -> Vec<Request> {
        Vec::new()
    }

    /// Called when the screen over it has closed.
    fn uncover(&mut self) {}

    /// Whether, with no network game, only a command changes its page. It is then not laid out in every frame.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether the player's maps and campaigns are looked at again now and then, while it is on top.
    fn lists_own_files(&self) -> bool {
        false
    }

    /// Whether Ctrl with a letter is for it, and not for the browser.
    fn takes_shortcuts(&self) -> bool {
        false
    }

    /// What the server is asked, again and again, while it is on top.
    fn queries(&self, _context: &Context<'_>) -> &'static [Query] {
        &[]
    }

    fn keyboard(&self) -> Keyboard {
        Keyboard::Bound
    }

    fn in_room(&self) -> InRoom {
        InRoom::Closes
    }

    /// The recording that is shown in place of a page.
    fn replay(&self) -> Option<(&Match, Timeline)> {
        None
    }

    /// The moment of a match that is shown over its page's controls, and what is said of that.
    fn review(&self) -> Option<(&Match, &ReviewView)> {
        None
    }
}

/// What happens to a screen, and to the match under it, in a network game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InRoom {
    /// The match goes on under it, and it closes when a match starts or the lobby returns.
    Closes,
    /// It stays open through those too.
    Stays,
    /// It stays open when the lobby returns, and closes when a match starts.
    StaysForLobby,
    /// It stops the host's match for everyone.
    Pauses,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    /// Which way to change a setting.
    pub step: i32,
    pub by: Device,
}

/// What a screen may read of the session.
pub(crate) struct Context<'a> {
    pub config: &'a Config,
    pub data: &'a PlayerData,
    pub activity: &'a Activity,
    pub server: Option<&'a ServerSession>,
    /// Whether a game of Classic still waits for its first move.
    pub is_on_first_screen: bool,
    /// Whether the match is the editor's map, being tried out.
    pub is_trying_out: bool,
    /// Whether a gamepad is plugged in.
    pub has_pad: bool,
    pub next_seed: u64,
    /// How many frames have passed since the session began.
    pub frames: u64,
}

impl Context<'_> {
    pub fn language(&self) -> Language {
        self.data.settings.language
    }

    /// An id for a new campaign or cup. The first match's id is random, so nothing else has it on any machine.
    pub fn fresh_id(&self) -> String {
        format!("{:016x}", fingerprint(&format!("{} {}", self.config.first_match_id.0, self.frames)))
    }

    pub fn is_desktop(&self) -> bool {
        self.config.platform == Platform::Desktop
    }

    /// The pad that a command has come from, or else the device that the shared keys count as.
    pub fn device_of(&self, command: &Command) -> Device {
        match *command {
            Command::Player(device, _) | Command::PadKey(device, _) => device,
            _ => self.config.lead_device(),
        }
    }

    /// The account that the player is signed in to, once the server has told of it.
    pub fn account(&self) -> Option<&Account> {
        self.server?.account.as_ref()
    }

    /// The room's lobby, or else this machine's own.
    pub fn lobby(&self, mode: LobbyMode) -> LobbyView {
        self.activity.lobby().unwrap_or_else(|| self.data.lobbies.get(mode).view(self.next_seed))
    }
}

/// What a screen asks the session to do.
#[derive(Debug)]
pub(crate) enum Effect {
    Open(Box<dyn AnyScreen>),
    /// The main menu and the pause menu lead to each other, so the session opens them.
    MainMenu,
    PauseMenu,
    /// "Play with friends" and the Online screen lead to each other too.
    FriendsMenu,
    /// Ends the local match, to make way for something else.
    EndMatch,
    /// Opens a lobby, and seats whoever has pressed with the device.
    OpenLobby(LobbyMode, Device),
    Back,
    /// Closes every screen.
    Resume,
    /// Puts the cursor where it is when the screen opens.
    ResetCursor,
    /// Shows a line that answers the press.
    Notify(Text),
    Close(CloseReason),
    /// Starts a day's challenge, perhaps beside the ghost of a run of that day.
    StartDaily(Day, Option<Run>, Device),
    StartClassic(Device),
    StartLesson(&'static Lesson, Device),
    StartPuzzle(PuzzleSource, Device),
    InPuzzle(PuzzleButton),
    StartEasyBattle(Device),
    /// Shows the first screen, over a new game of Classic.
    FirstScreen,
    /// Starts the game that waits behind the first screen.
    LeaveFirstScreen,
    /// Opens the editor. The session gives the draft its id, unless it has one.
    Edit(Draft),
    /// Plays a map, and then comes back to the screens as they are.
    TryOut(Box<Match>, Device),
    /// Sets the game and the screens aside, and plays a seat against bots from the middle of a match.
    TakeOver(Box<TakeOver>, Device),
    /// Goes back to what was set aside for that.
    StopTrying,
    Rematch(Rematch),
    /// Goes on from a level of Classic that has been cleared.
    NextLevel,
    /// Goes from a result to the shop, for whoever has pressed with the device.
    OpenShop(Device),
    FastForward(bool),
    SkipSlowMotion,
    SaveReplay,
    ChangeLobby(LobbyMode, LobbyOp),
    /// Moves a Campaign's lobby on to the stage that is to be played next, as opening it does.
    GoToNextStage(LobbyMode),
    Host(LobbyMode, Device),
    Join(Invitation, Part, Device),
    /// Makes this the server that the Online screens are about.
    ChooseServer(Server),
    Call(Call),
    InRoom(RoomAction),
    GoOffline,
    ChangeProfile(ProfileRef, Change),
    /// Puts a profile in a seat of this machine.
    SeatProfile(LobbyMode, Owner, ProfileRef),
    ChangeSettings(Box<Settings>),
    /// Chooses the language. With None the game follows the system's.
    ChooseLanguage(Option<Language>),
    Request(Request),
}

impl Effect {
    pub fn open(screen: impl Screen) -> Effect {
        Effect::Open(Box::new(screen))
    }

    pub fn request(request: impl Into<Request>) -> Effect {
        Effect::Request(request.into())
    }

    /// Whether a single press in a menu puts another game in the place of the one that is on.
    pub fn starts_another_game(&self) -> bool {
        matches!(
            self,
            Effect::StartClassic(_)
                | Effect::StartDaily(..)
                | Effect::StartLesson(..)
                | Effect::StartPuzzle(..)
                | Effect::Request(Request::Store(StoreRequest::Replays(ReplayRequest::Continue(_))))
        )
    }
}

/// A [`Screen`] of any type, as the stack holds it. Each method does what the one of its name does there.
pub(crate) trait AnyScreen: Send {
    /// `focused` are the actions under the cursors.
    fn layout(&self, focused: &[Action], context: &Context<'_>) -> Page;
    fn press(&mut self, action: &Action, press: Press, context: &Context<'_>) -> Vec<Effect>;
    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>>;
    fn advance(&mut self, context: &Context<'_>);
    fn queries(&self, context: &Context<'_>) -> &'static [Query];
    fn poll_requests(&mut self, is_closing: bool) -> Vec<Request>;
    fn uncover(&mut self);
    fn facts(&self) -> ScreenFacts<'_>;
}

/// Shows only the slug, since a screen may hold a password.
impl Debug for dyn AnyScreen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.facts().slug)
    }
}

/// The answers of a screen's methods that need no context.
pub(crate) struct ScreenFacts<'a> {
    pub slug: &'static str,
    pub keyboard: Keyboard,
    pub in_room: InRoom,
    pub is_still: bool,
    pub lists_own_files: bool,
    pub takes_shortcuts: bool,
    pub replay: Option<(&'a Match, Timeline)>,
    pub review: Option<(&'a Match, &'a ReviewView)>,
}

impl<S: Screen> AnyScreen for S {
    fn layout(&self, focused: &[Action], context: &Context<'_>) -> Page {
        let focused = focused.iter().filter_map(Action::get).cloned().collect();
        let mut layout =
            Layout::new(self.slug(), focused, context.config.platform == Platform::Phone, context.language());
        Screen::layout(self, &mut layout, context);
        layout.finish()
    }

    fn press(&mut self, action: &Action, press: Press, context: &Context<'_>) -> Vec<Effect> {
        action.get().cloned().map_or_else(Vec::new, |action| Screen::press(self, action, press, context))
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        Screen::intercept(self, command, context)
    }

    fn advance(&mut self, context: &Context<'_>) {
        Screen::advance(self, context);
    }

    fn queries(&self, context: &Context<'_>) -> &'static [Query] {
        Screen::queries(self, context)
    }

    fn poll_requests(&mut self, is_closing: bool) -> Vec<Request> {
        Screen::poll_requests(self, is_closing)
    }

    fn uncover(&mut self) {
        Screen::uncover(self);
    }

    fn facts(&self) -> ScreenFacts<'_> {
        ScreenFacts {
            slug: self.slug(),
            keyboard: self.keyboard(),
            in_room: self.in_room(),
            is_still: self.is_still(),
            lists_own_files: self.lists_own_files(),
            takes_shortcuts: self.takes_shortcuts(),
            replay: self.replay(),
            review: self.review(),
        }
    }
}
