//! The open screens, and how commands move their cursors and press their controls.

use std::sync::Arc;

use powderkeg_sim::{Direction, Match};

use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::frame::Shown;
use crate::keyboard::Keyboard;
use crate::request::Request;
use crate::review::ReviewView;
use crate::screen::{AnyScreen, Context, Effect, InRoom, Press};
use crate::server::{Answer, Query};
use crate::ui::{Action, Control, Cursors, Page};

#[derive(Debug)]
struct OpenScreen {
    screen: Box<dyn AnyScreen>,
    cursors: Cursors,
    /// As it was last laid out.
    page: Arc<Page>,
}

/// The open screens, with the top one last.
#[derive(Debug, Default)]
pub(crate) struct Stack(Vec<OpenScreen>);

impl Stack {
    pub fn of(screen: impl AnyScreen + 'static) -> Stack {
        let mut stack = Stack::default();
        stack.open(Box::new(screen));
        stack
    }

    pub fn page(&self) -> Option<Arc<Page>> {
        self.0.last().map(|top| Arc::clone(&top.page))
    }

    pub fn slug(&self) -> Option<&'static str> {
        self.0.last().map(|top| top.screen.facts().slug)
    }

    /// The control that a command would press, unless the screen intercepts it.
    pub fn aimed_at(&self, command: &Command) -> Option<&Control> {
        let OpenScreen { cursors, page, .. } = self.0.last()?;
        match *command {
            Command::Click(ref action, _) => page.controls().find(|control| control.action == *action),
            Command::Confirm => cursors.under(None, page),
            Command::Player(device, Gesture::Bomb) => cursors.under(Some(device), page),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A screen that is open already is opened afresh in its place, so that going round a ring of menus piles none up.
    pub fn open(&mut self, screen: Box<dyn AnyScreen>) {
        let is_same = |open: &OpenScreen| open.screen.facts().slug == screen.facts().slug;
        self.0.truncate(self.0.iter().position(is_same).unwrap_or(self.0.len()));
        self.0.push(OpenScreen { screen, cursors: Cursors::default(), page: Arc::default() });
    }

    pub fn back(&mut self) {
        self.0.pop();
        if let Some(top) = self.0.last_mut() {
            top.screen.uncover();
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Replaces the screens when a room moves on or ends. One that stays through that is left on top.
    pub fn rebase(&mut self, base: Vec<Box<dyn AnyScreen>>) {
        self.rebase_keeping(&[InRoom::Stays], base);
    }

    /// Like [`Stack::rebase`], for a room that has gone to its lobby.
    pub fn show_room_lobby(&mut self, lobby: Box<dyn AnyScreen>) {
        self.rebase_keeping(&[InRoom::Stays, InRoom::StaysForLobby], vec![lobby]);
    }

    fn rebase_keeping(&mut self, kinds: &[InRoom], base: Vec<Box<dyn AnyScreen>>) {
        let staying = self.0.pop().filter(|open| kinds.contains(&open.screen.facts().in_room));
        self.clear();
        base.into_iter().for_each(|screen| self.open(screen));
        self.0.extend(staying);
    }

    pub fn reset_cursor(&mut self) {
        if let Some(top) = self.0.last_mut() {
            top.cursors = Cursors::default();
        }
    }

    pub fn keyboard(&self) -> Keyboard {
        self.0.last().map_or(Keyboard::Bound, |top| top.screen.facts().keyboard)
    }

    pub fn pauses_room(&self) -> bool {
        self.0.iter().any(|open| open.screen.facts().in_room == InRoom::Pauses)
    }

    /// What the top screen shows, and the match in it if that is not the session's.
    pub fn shown(&self) -> Option<(Shown, Option<&Match>)> {
        let top = self.0.last()?;
        Some(match top.screen.facts().replay {
            Some((game, timeline)) => (Shown::Replay(timeline), Some(game)),
            None => (Shown::Page(Arc::clone(&top.page)), top.screen.facts().review.map(|(game, _)| game)),
        })
    }

    pub fn review(&self) -> Option<&ReviewView> {
        self.0.last()?.screen.facts().review.map(|(_, view)| view)
    }

    /// Whether a recording is being watched, on top or under other screens.
    pub fn has_replay(&self) -> bool {
        self.0.iter().any(|open| open.screen.facts().replay.is_some())
    }

    pub fn queries(&self, context: &Context<'_>) -> &'static [Query] {
        self.0.last().map_or(&[], |top| top.screen.queries(context))
    }

    pub fn poll_requests(&mut self, is_closing: bool) -> Vec<Request> {
        self.0.last_mut().map(|top| top.screen.poll_requests(is_closing)).unwrap_or_default()
    }

    pub fn takes_shortcuts(&self) -> bool {
        self.0.last().is_some_and(|top| top.screen.facts().takes_shortcuts)
    }

    pub fn is_still(&self) -> bool {
        self.0.last().is_some_and(|top| top.screen.facts().is_still)
    }

    pub fn lists_own_files(&self) -> bool {
        self.0.last().is_some_and(|top| top.screen.facts().lists_own_files)
    }

    pub fn advance(&mut self, context: &Context<'_>) {
        if let Some(top) = self.0.last_mut() {
            top.screen.advance(context);
        }
    }

    /// Call it after anything has changed, and before the next command or frame.
    pub fn lay_out(&mut self, context: &Context<'_>) {
        let Some(OpenScreen { screen, cursors, page }) = self.0.last_mut() else { return };
        let focused = cursors.focused();
        let mut new = screen.layout(&focused, context);
        cursors.place_on(&new);
        // A page may show something about the control in focus.
        if cursors.focused() != focused {
            new = screen.layout(&cursors.focused(), context);
        }
        cursors.mark(&mut new);
        *page = Arc::new(new);
    }

    pub fn handle(&mut self, command: &Command, context: &Context<'_>) -> Vec<Effect> {
        let Some(top) = self.0.last_mut() else { return Vec::new() };
        top.screen.intercept(command, context).or_else(|| top.navigate(command, context)).unwrap_or_default()
    }
}

impl OpenScreen {
    fn navigate(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let (action, step, by) = match *command {
            _ if command.is_back() => {
                return Some(vec![Effect::Back]);
            }
            Command::Menu | Command::Pause if context.activity.is_online() => return Some(vec![Effect::Back]),
            Command::Answer(Answer::Failed(ref error)) => return Some(vec![Effect::Notify(error.into())]),
            Command::SaveReplay => return Some(vec![Effect::SaveReplay]),
            Command::Menu => return Some(vec![Effect::Resume]),
            Command::Hover(ref action) => return self.point(None, action).and(None),
            Command::Click(ref action, step) => (self.point(None, action)?, step, Device::Pointer),
            Command::Choose(device, ref label) => match self.page.labelled(label, device).map(|it| it.action.clone()) {
                Some(action) => (self.point(Some(device), &action)?, 1, device),
                None => (self.page.shortcut(label)?.clone(), 1, device),
            },
            Command::Confirm => (self.cursors.under(None, &self.page)?.action.clone(), 1, context.config.lead_device()),
            Command::Player(Device::Pointer, _) => return None,
            Command::Player(device, Gesture::Bomb) => {
                (self.cursors.under(Some(device), &self.page)?.action.clone(), 1, device)
            }
            Command::Player(device, Gesture::Item) => (self.setting_under(device)?, -1, device),
            Command::Player(device, gesture) => {
                let step = self.steer(device, gesture.direction()?)?;
                (self.setting_under(device)?, step, device)
            }
            _ => return None,
        };
        Some(self.screen.press(&action, Press { step, by }, context))
    }

    /// Moves a cursor to a control. None if the page has no such control, as when a click was meant for the page before.
    fn point(&mut self, device: Option<Device>, action: &Action) -> Option<Action> {
        let control = self.page.controls().find(|control| control.action == *action)?;
        self.cursors.of(device).point_at(control);
        Some(action.clone())
    }

    fn steer(&mut self, device: Device, direction: Direction) -> Option<i32> {
        self.cursors.of(Some(device)).steer(direction, &self.page)
    }

    fn setting_under(&self, device: Device) -> Option<Action> {
        let control = self.cursors.under(Some(device), &self.page)?;
        control.is_setting.then(|| control.action.clone())
    }
}
