//! What the session is doing: nothing, a local match, a lesson, a puzzle, hosting, or visiting a room.

mod chat;
mod daily;
mod event;
mod guest;
mod host;
mod lesson;
mod local;
mod puzzle;

use powderkeg_net::lobby::{LobbyOp, LobbyView, People, WebPages};
use powderkeg_net::{Emote, Lobby, MatchId, MatchRunner, MatchesWon, PersonId, Room, Slot, TickHook};
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Inputs, Match, Seat};

pub(crate) use self::daily::{DailyAttempt, Ghost};
pub(crate) use self::event::ActivityEvent;
pub(crate) use self::guest::Guest;
pub(crate) use self::host::Host;
pub(crate) use self::lesson::LessonMatch;
pub(crate) use self::local::LocalMatch;
pub(crate) use self::puzzle::PuzzleMatch;
use crate::controls::InputBuffer;
use crate::frame::OnlineView;
use crate::invitation::Invitation;
use crate::network::NetEvent;
use crate::seating::Seating;

/// Each method does the same thing for whichever activity this is, or nothing where that has no meaning. After any call,
/// take what has happened from [`Activity::poll_events`].
#[derive(Debug, Default)]
pub(crate) enum Activity {
    /// There is no match, and only screens show.
    #[default]
    Idle,
    Local(Box<LocalMatch>),
    Lesson(Box<LessonMatch>),
    Puzzle(Box<PuzzleMatch>),
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Activity {
    pub fn daily(&self) -> Option<&DailyAttempt> {
        if let Activity::Local(local) = self { local.daily.as_ref() } else { None }
    }

    pub fn is_online(&self) -> bool {
        matches!(self, Activity::Host(_) | Activity::Guest(_))
    }

    pub fn is_host(&self) -> bool {
        matches!(self, Activity::Host(_))
    }

    pub fn guest(&self) -> Option<&Guest> {
        if let Activity::Guest(guest) = self { Some(guest) } else { None }
    }

    pub fn local(&self) -> Option<&LocalMatch> {
        if let Activity::Local(local) = self { Some(local) } else { None }
    }

    /// Whether this is a match that has been taken over, which earns nothing.
    pub fn is_a_try(&self) -> bool {
        self.local().is_some_and(LocalMatch::is_a_try)
    }

    pub fn lesson(&self) -> Option<&LessonMatch> {
        if let Activity::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    pub fn puzzle(&self) -> Option<&PuzzleMatch> {
        if let Activity::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// Whether its match can go back in time, so that a loss is no result.
    pub fn rewinds(&self) -> bool {
        matches!(self, Activity::Lesson(_) | Activity::Puzzle(_))
    }

    /// Whether starting something else would end a local match for good. Classic and a campaign wait under Continue.
    pub fn would_be_lost(&self) -> bool {
        let Activity::Local(local) = self else { return false };
        let game = local.runner.game();
        let is_unfinished = !game.is_over() && matches!(game.setup().rules, Rules::Battle(_) | Rules::Daily(_));
        local.is_a_try() || (is_unfinished && !local.is_try_out)
    }

    pub fn is_on_server(&self) -> bool {
        self.guest().is_some_and(|guest| guest.is_on_server)
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        if let Activity::Host(host) = self { Some(&mut host.room) } else { None }
    }

    /// The runner of the match that is on, unless another machine has it.
    fn runner(&self) -> Option<&MatchRunner> {
        match self {
            Activity::Local(local) => Some(&local.runner),
            Activity::Host(host) => host.room.runner(),
            Activity::Idle | Activity::Lesson(_) | Activity::Puzzle(_) | Activity::Guest(_) => None,
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.runner().map(MatchRunner::id)
    }

    /// The match that is on or, in a room's lobby, the last one. A guest's has only the confirmed ticks.
    pub fn game(&self) -> Option<&Match> {
        match self {
            Activity::Idle => None,
            Activity::Local(local) => Some(local.runner.game()),
            Activity::Lesson(lesson) => Some(lesson.game()),
            Activity::Puzzle(puzzle) => Some(puzzle.game()),
            Activity::Host(host) => host.room.game(),
            Activity::Guest(guest) => guest.client.game(),
        }
    }

    /// The current match, unless it is a lesson's, which is not recorded.
    pub fn recorded_game(&self) -> Option<&Match> {
        self.game().filter(|_| self.lesson().is_none())
    }

    /// The current match as it is drawn. A guest's runs ahead of the confirmed ticks.
    pub fn shown_game(&self) -> Option<Match> {
        self.guest().and_then(|guest| guest.client.shown()).or_else(|| self.game().cloned())
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        match self {
            Activity::Host(host) => host.invitations.get(host.shown_invitation),
            Activity::Guest(guest) => Some(&guest.invitation),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => None,
        }
    }

    /// Whether this is a room that is in its lobby.
    pub fn in_lobby(&self) -> bool {
        match self {
            Activity::Host(host) => host.room.in_lobby(),
            Activity::Guest(guest) => guest.client.in_lobby(),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => false,
        }
    }

    /// A room's lobby, unless a match is on.
    pub fn lobby(&self) -> Option<LobbyView> {
        match self {
            Activity::Host(host) => host.room.lobby(),
            Activity::Guest(guest) => guest.client.lobby(),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => None,
        }
    }

    /// The other people in the room. The list is empty outside a room.
    pub fn people(&self) -> People {
        match self {
            Activity::Host(host) => host.room.people_for(PersonId::HOST),
            Activity::Guest(guest) => guest.client.people().clone(),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => People::default(),
        }
    }

    pub fn web_pages(&self) -> WebPages {
        self.lobby().map_or(WebPages::None, |lobby| lobby.state.web_pages)
    }

    /// The device of each seat that a person at this machine plays.
    pub fn slots(&self) -> Vec<Option<Slot>> {
        match self {
            Activity::Guest(guest) => guest.client.slots(),
            _ => self.runner().map(|runner| runner.slots_of(PersonId::HOST)).unwrap_or_default(),
        }
    }

    pub fn seating(&self) -> Seating {
        match self {
            Activity::Local(local) => local.seating,
            Activity::Lesson(lesson) => lesson.seating(),
            Activity::Puzzle(puzzle) => puzzle.seating(),
            _ => Seating::of_slots(self.slots()),
        }
    }

    pub fn won_before(&self) -> MatchesWon {
        self.guest()
            .map(|guest| guest.client.won_before())
            .or(self.runner().map(MatchRunner::won_before))
            .unwrap_or_default()
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.guest().is_some_and(|guest| guest.client.is_fast_forwarding())
            || self.runner().is_some_and(MatchRunner::is_fast_forwarding)
    }

    pub fn set_fast_forward(&mut self, is_wanted: bool) {
        match self {
            Activity::Idle | Activity::Lesson(_) | Activity::Puzzle(_) => {}
            Activity::Local(local) => local.runner.set_fast_forward(is_wanted),
            Activity::Host(host) => host.room.set_fast_forward(is_wanted),
            Activity::Guest(guest) => guest.client.set_fast_forward(is_wanted),
        }
    }

    pub fn handle_room_action(&mut self, action: RoomAction) {
        match (self, action) {
            (Activity::Host(host), RoomAction::ChangeLobby(op)) => host.room.apply(op),
            (Activity::Host(host), RoomAction::Say(text)) => host.room.say(&text),
            (Activity::Host(host), RoomAction::Emote(seat, emote)) => host.room.emote(seat, emote),
            (Activity::Host(host), RoomAction::Remove(person)) => host.room.remove_guest(person),
            (Activity::Host(host), RoomAction::Shut(is_shut)) => host.room.set_shut(is_shut),
            (Activity::Host(host), RoomAction::Mute(person, is_muted)) => {
                host.room.set_muted(PersonId::HOST, person, is_muted)
            }
            (Activity::Host(host), RoomAction::ReturnToLobby) => host.room.return_to_lobby(),
            (Activity::Host(host), RoomAction::StepAddress(step)) => host.step_address(step),
            (Activity::Guest(guest), RoomAction::ChangeLobby(op)) => guest.client.apply(op),
            (Activity::Guest(guest), RoomAction::Say(text)) => guest.client.say(&text),
            (Activity::Guest(guest), RoomAction::Emote(seat, emote)) => guest.client.emote(seat, emote),
            (Activity::Guest(guest), RoomAction::Remove(person)) => guest.client.remove_guest(person),
            (Activity::Guest(guest), RoomAction::Shut(is_shut)) => guest.client.set_shut(is_shut),
            (Activity::Guest(guest), RoomAction::Mute(person, is_muted)) => guest.client.set_muted(person, is_muted),
            (Activity::Guest(guest), RoomAction::Rename(name)) => guest.client.rename(name),
            (Activity::Host(_), RoomAction::Rename(_))
            | (Activity::Guest(_), RoomAction::ReturnToLobby | RoomAction::StepAddress(_))
            | (Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_), _) => {}
        }
    }

    pub fn handle_network(&mut self, event: NetEvent, hook: &mut dyn TickHook) {
        match self {
            Activity::Host(host) => host.handle_network(event),
            Activity::Guest(guest) => guest.handle_network(event, hook),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => {}
        }
    }

    /// Lets a frame pass, and says whether the match ticked. With no `controls` this machine's people are in a menu: a
    /// local match then waits, and a room's goes on. `local_lobby` keeps the tally of local wins.
    pub fn advance(
        &mut self,
        mut controls: Option<&mut InputBuffer>,
        hook: &mut dyn TickHook,
        local_lobby: &mut Lobby,
    ) -> bool {
        if let Activity::Local(local) = self {
            return controls.is_some_and(|controls| local.advance(controls, hook, local_lobby));
        }
        if let Activity::Lesson(lesson) = self {
            return controls.is_some_and(|controls| lesson.advance(controls));
        }
        if let Activity::Puzzle(puzzle) = self {
            return controls.is_some_and(|controls| puzzle.advance(controls, hook));
        }
        let seating = self.seating();
        let own = |game: &Match| controls.as_deref_mut().map_or_else(Inputs::default, |it| seating.read(game, it));
        match self {
            Activity::Host(host) => host.room.advance(own, hook),
            Activity::Guest(guest) => guest.client.advance(own),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => false,
        }
    }

    /// Reports what is still owed, and says goodbye to any room.
    pub fn leave(&mut self) {
        match self {
            Activity::Idle | Activity::Lesson(_) | Activity::Puzzle(_) => {}
            Activity::Local(local) => local.pay_outstanding(),
            Activity::Host(host) => host.room.close(),
            Activity::Guest(guest) => guest.client.leave(),
        }
    }

    /// `now` is the session's frame number.
    pub fn poll_events(&mut self, now: u64) -> Vec<ActivityEvent> {
        match self {
            Activity::Idle => Vec::new(),
            Activity::Local(local) => local.poll_events(),
            Activity::Lesson(lesson) => lesson.poll_events(),
            Activity::Puzzle(puzzle) => puzzle.poll_events(),
            Activity::Host(host) => host.poll_events(now),
            Activity::Guest(guest) => guest.poll_events(now),
        }
    }

    pub fn online_view(&self, now: u64) -> Option<OnlineView> {
        match self {
            Activity::Host(host) => Some(host.view(now)),
            Activity::Guest(guest) => Some(guest.view(now)),
            Activity::Idle | Activity::Local(_) | Activity::Lesson(_) | Activity::Puzzle(_) => None,
        }
    }
}

/// What a player does in a room, as its host or as a guest.
#[derive(Debug)]
pub(crate) enum RoomAction {
    ChangeLobby(LobbyOp),
    Say(String),
    Emote(Seat, Emote),
    Remove(PersonId),
    /// Whether the room is to turn newcomers away.
    Shut(bool),
    Mute(PersonId, bool),
    /// Changes what the room calls this guest.
    Rename(String),
    ReturnToLobby,
    /// Steps the invitation on through the host's addresses.
    StepAddress(i32),
}
