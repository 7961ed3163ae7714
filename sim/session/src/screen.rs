//! What a screen is: it owns its state, lays out a page, and answers a choice with effects.

use std::fmt::Debug;

use powderkeg_net::PersonId;
use powderkeg_net::lobby::{LobbyOp, LobbyView};
use powderkeg_sim::Match;

use crate::command::{CloseReason, Command};
use crate::device::Device;
use crate::frame::Timeline;
use crate::invitation::Invitation;
use crate::keyboard::Keyboard;
use crate::lobbies::{Lobbies, LobbyMode};
use crate::online::Online;
use crate::options::{Options, Part, Platform};
use crate::outbox::Request;
use crate::own_files::Draft;
use crate::profile::Change;
use crate::profile::account::Account;
use crate::server::{Call, Query, Server, ServerSession};
use crate::settings::Settings;
use crate::ui::{Action, ActionValue, Layout, Page};

pub(crate) trait Screen: Debug + Send + 'static {
    /// What its controls do. No two controls on a page may have the same one.
    type Action: ActionValue + Clone;

    /// Its name in the state JSON.
    fn slug(&self) -> &'static str;

    fn layout(&self, page: &mut Layout<Self::Action>, context: &Context<'_>);

    fn act(&mut self, action: Self::Action, press: Press, context: &Context<'_>) -> Vec<Effect>;

    /// A first look at each command. With None it goes on to move a cursor, choose or go back as usual.
    fn intercept(&mut self, _command: &Command, _context: &Context<'_>) -> Option<Vec<Effect>> {
        None
    }

    /// Called once a frame while it is on top.
    fn advance(&mut self, _context: &Context<'_>) {}

    /// What it asks of the store unprompted: once a frame while it is on top, and once more as the game closes.
    fn requests(&mut self, _is_closing: bool) -> Vec<Request> {
        Vec::new()
    }

    /// Called when the screen over it has closed.
    fn uncovered(&mut self) {}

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
}

/// How a screen gets on with a network game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InRoom {
    /// The match goes on under it, and it closes when a match starts or the lobby returns.
    Closes,
    /// It stays open through those too.
    Stays,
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
    pub options: &'a Options,
    pub game: &'a Match,
    pub online: Option<&'a Online>,
    pub lobbies: &'a Lobbies,
    pub server: Option<&'a ServerSession>,
    /// Since the session began.
    pub frames: u64,
}

impl Context<'_> {
    pub fn next_seed(&self) -> u64 {
        self.game.setup().seed.wrapping_add(self.options.vary_seed.into())
    }

    pub fn is_desktop(&self) -> bool {
        self.options.platform == Platform::Desktop
    }

    /// The account that the player is signed in to, once the server has told of it.
    pub fn account(&self) -> Option<&Account> {
        self.server?.account.as_ref()
    }

    /// The room's lobby, or else this machine's own.
    pub fn lobby(&self, mode: LobbyMode) -> LobbyView {
        self.online.and_then(Online::lobby).unwrap_or_else(|| self.lobbies.get(mode).view(self.next_seed()))
    }
}

/// What a screen asks the session to do.
#[derive(Debug)]
pub(crate) enum Effect {
    Open(Box<dyn AnyScreen>),
    /// The main menu and the pause menu lead to each other, so the session opens them.
    MainMenu,
    PauseMenu,
    /// With the device that opens it.
    OpenLobby(LobbyMode, Device),
    Back,
    /// Closes every screen.
    Resume,
    /// Puts the cursor where it is when the screen opens.
    ResetCursor,
    Tell(String),
    Close(CloseReason),
    StartClassic(Device),
    /// Opens the editor. The session gives the draft its id, unless it has one.
    Edit(Draft),
    /// Plays a map, and then comes back to the screens as they are.
    TryOut(Box<Match>, Device),
    Restart,
    /// Plays a lost campaign again from the stage that it was lost in.
    RetryStage,
    SaveReplay,
    ChangeLobby(LobbyMode, LobbyOp),
    Host(LobbyMode, Device),
    Join(Invitation, Part, Device),
    /// Makes this the server that the Online screens are about.
    ChooseServer(Server),
    Call(Call),
    RemoveGuest(PersonId),
    ReturnToLobby,
    GoOffline,
    Say(String),
    /// What a guest is called in the room.
    RenameInRoom(String),
    PlayAs(String),
    ChangeProfile(String, Change),
    ChangeSettings(Box<Settings>),
    Request(Request),
}

impl Effect {
    pub fn open(screen: impl Screen) -> Effect {
        Effect::Open(Box::new(screen))
    }
}

/// A [`Screen`] of any type, as the stack holds it.
pub(crate) trait AnyScreen: Send {
    /// `focused` are the actions under the cursors.
    fn page(&self, focused: &[Action], context: &Context<'_>) -> Page;
    fn press(&mut self, action: &Action, press: Press, context: &Context<'_>) -> Vec<Effect>;
    fn offer(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>>;
    fn pass_frame(&mut self, context: &Context<'_>);
    fn wanted(&self, context: &Context<'_>) -> &'static [Query];
    fn take_requests(&mut self, is_closing: bool) -> Vec<Request>;
    fn uncover(&mut self);
    fn traits(&self) -> Traits<'_>;
}

/// Only by its slug, since a screen may hold a password.
impl Debug for dyn AnyScreen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.traits().slug)
    }
}

/// The answers of a screen's methods that need no context.
pub(crate) struct Traits<'a> {
    pub slug: &'static str,
    pub keyboard: Keyboard,
    pub in_room: InRoom,
    pub is_still: bool,
    pub lists_own_files: bool,
    pub takes_shortcuts: bool,
    pub replay: Option<(&'a Match, Timeline)>,
}

impl<S: Screen> AnyScreen for S {
    fn page(&self, focused: &[Action], context: &Context<'_>) -> Page {
        let focused = focused.iter().filter_map(Action::get).cloned().collect();
        let mut layout = Layout::new(self.slug(), focused, context.options.platform == Platform::Phone);
        self.layout(&mut layout, context);
        layout.finish()
    }

    fn press(&mut self, action: &Action, press: Press, context: &Context<'_>) -> Vec<Effect> {
        action.get().cloned().map_or_else(Vec::new, |action| self.act(action, press, context))
    }

    fn offer(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        self.intercept(command, context)
    }

    fn pass_frame(&mut self, context: &Context<'_>) {
        self.advance(context);
    }

    fn wanted(&self, context: &Context<'_>) -> &'static [Query] {
        self.queries(context)
    }

    fn take_requests(&mut self, is_closing: bool) -> Vec<Request> {
        self.requests(is_closing)
    }

    fn uncover(&mut self) {
        self.uncovered();
    }

    fn traits(&self) -> Traits<'_> {
        Traits {
            slug: self.slug(),
            keyboard: self.keyboard(),
            in_room: self.in_room(),
            is_still: self.is_still(),
            lists_own_files: self.lists_own_files(),
            takes_shortcuts: self.takes_shortcuts(),
            replay: self.replay(),
        }
    }
}
