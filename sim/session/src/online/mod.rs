//! A network game: the room that this machine hosts or its client in another's, with one interface for both.

mod chat;
mod status;

use powderkeg_net::lobby::{LobbyOp, LobbyView, WebPages};
use powderkeg_net::message::Notice;
use powderkeg_net::{Client, ClientEvent, Corrections, MatchStart, MatchesWon, PersonId, Room, RoomEvent, TickHook};
use powderkeg_sim::{Inputs, Match};

use self::chat::ChatLog;
use crate::controls::InputBuffer;
use crate::frame::OnlineView;
use crate::invitation::Invitation;
use crate::network::{NetCommand, NetError, NetEvent};
use crate::play::Earned;
use crate::seating::Seating;
use crate::server::Secret;

/// For so many frames after a result, a bomb key was still meant for the match.
pub(crate) const LAST_PRESSES: u32 = 60;

#[derive(Debug)]
enum Role {
    Host(Box<Room>),
    Guest(Box<Client>),
}

/// What the session must act on.
#[derive(Debug)]
pub(crate) enum OnlineEvent {
    Send(NetCommand),
    /// The port is open, and there is an invitation to show.
    Hosting,
    Started(MatchStart),
    Earned(Earned),
    ControllerPressed,
    /// A room for one match has seen it out.
    Finished,
    Failed(NetError),
}

#[derive(Debug)]
pub(crate) struct Online {
    role: Role,
    /// A guest has the one that they came by.
    invitation: Option<Invitation>,
    on_server: bool,
    /// What is earned then goes to the account, and not to a profile.
    is_signed_in: bool,
    chat: ChatLog,
    events: Vec<OnlineEvent>,
    frames: u64,
    /// The frames in which the latest match began, and in which it last showed.
    match_frames: Option<(u64, u64)>,
    news: Vec<String>,
    /// Whether the screens were last arranged for the lobby.
    pub shows_lobby: bool,
}

impl Online {
    fn new(role: Role, opening: NetCommand) -> Online {
        let events = vec![OnlineEvent::Send(opening)];
        Online {
            role,
            invitation: None,
            on_server: false,
            is_signed_in: false,
            chat: ChatLog::default(),
            events,
            frames: 0,
            match_frames: None,
            news: Vec::new(),
            shows_lobby: false,
        }
    }

    pub fn host(room: Room) -> Online {
        Online::new(Role::Host(Box::new(room)), NetCommand::Host)
    }

    pub fn join(client: Client, invitation: Invitation, token: Option<Secret>) -> Online {
        let (name, on_server, is_signed_in) =
            (client.config().name.clone(), invitation.server().is_some(), token.is_some());
        let opening = NetCommand::Join { invitation: invitation.clone(), name, token };
        Online {
            invitation: Some(invitation),
            on_server,
            is_signed_in,
            ..Online::new(Role::Guest(Box::new(client)), opening)
        }
    }

    pub fn is_on_server(&self) -> bool {
        self.on_server
    }

    pub fn is_signed_in(&self) -> bool {
        self.is_signed_in
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        if let Role::Host(room) = &mut self.role { Some(room) } else { None }
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn web_pages(&self) -> WebPages {
        self.lobby().map_or(WebPages::None, |lobby| lobby.state.web_pages)
    }

    /// Whether this is a guest who has not been let in yet.
    pub fn is_connecting(&self) -> bool {
        !self.is_host() && !self.in_lobby() && self.game().is_none()
    }

    pub fn in_lobby(&self) -> bool {
        match &self.role {
            Role::Host(room) => room.in_lobby(),
            Role::Guest(client) => client.in_lobby(),
        }
    }

    pub fn in_match(&self) -> bool {
        !self.in_lobby() && self.game().is_some()
    }

    pub fn lobby(&self) -> Option<LobbyView> {
        match &self.role {
            Role::Host(room) => room.lobby(),
            Role::Guest(client) => client.lobby(),
        }
    }

    /// The ticks that count of the match that is on or, in the lobby, of the last one.
    pub fn game(&self) -> Option<&Match> {
        match &self.role {
            Role::Host(room) => room.game(),
            Role::Guest(client) => client.game(),
        }
    }

    /// A guest's match, run ahead.
    pub fn predicted(&self) -> Option<Match> {
        if let Role::Guest(client) = &self.role { client.shown() } else { None }
    }

    pub fn corrections(&self) -> Option<Corrections> {
        if let Role::Guest(client) = &self.role { Some(client.corrections()) } else { None }
    }

    pub fn is_hurried(&self) -> bool {
        match &self.role {
            Role::Host(room) => room.is_hurried(),
            Role::Guest(client) => client.is_hurried(),
        }
    }

    pub fn hurry(&mut self, is_wanted: bool) {
        match &mut self.role {
            Role::Host(room) => room.hurry(is_wanted),
            Role::Guest(client) => client.hurry(is_wanted),
        }
    }

    pub fn won_before(&self) -> MatchesWon {
        match &self.role {
            Role::Host(room) => room.won_before(),
            Role::Guest(client) => client.won_before(),
        }
    }

    pub fn seating(&self) -> Seating {
        Seating::of_slots(match &self.role {
            Role::Host(room) => room.slots(),
            Role::Guest(client) => client.slots(),
        })
    }

    pub fn apply(&mut self, op: LobbyOp) {
        match &mut self.role {
            Role::Host(room) => room.apply(op),
            Role::Guest(client) => client.apply(op),
        }
    }

    pub fn say(&mut self, text: &str) {
        match &mut self.role {
            Role::Host(room) => room.say(text),
            Role::Guest(client) => client.say(text),
        }
    }

    pub fn remove_guest(&mut self, person: PersonId) {
        match &mut self.role {
            Role::Host(room) => room.remove_guest(person),
            Role::Guest(client) => client.remove_guest(person),
        }
    }

    pub fn rename(&mut self, name: String) {
        if let Role::Guest(client) = &mut self.role {
            client.rename(name);
        }
    }

    /// Says goodbye, and pays what is owed. Take the events once more.
    pub fn leave(&mut self) {
        match &mut self.role {
            Role::Host(room) => room.close(),
            Role::Guest(client) => client.leave(),
        }
    }

    pub fn receive(&mut self, event: NetEvent, hook: &mut dyn TickHook) {
        match (event, &mut self.role) {
            (NetEvent::Failed(error), _) => self.events.push(OnlineEvent::Failed(error)),
            (NetEvent::Hosting(invitation, pages), Role::Host(room)) => {
                (self.invitation, room.web_pages) = (Some(invitation), pages);
                self.events.push(OnlineEvent::Hosting);
            }
            (NetEvent::FromGuest(peer, packet), Role::Host(room)) => room.receive(peer, &packet),
            (NetEvent::GuestLost(peer), Role::Host(room)) => room.lost(peer),
            (NetEvent::Ping(peer, ms), Role::Host(room)) => room.set_ping(peer, ms),
            (NetEvent::Connected(identity), Role::Guest(client)) => client.connected(identity),
            (NetEvent::FromHost(packet), Role::Guest(client)) => client.receive(&packet, hook),
            (NetEvent::Disconnected, Role::Guest(client)) => client.disconnected(),
            (NetEvent::PortClosed, Role::Guest(client)) => client.port_closed(),
            // Left over from the network game before this one.
            _ => {}
        }
    }

    /// Lets a frame pass, and says whether the match ticked. With no `controls` this machine's people are in a menu.
    pub fn advance(&mut self, mut controls: Option<&mut InputBuffer>, hook: &mut dyn TickHook) -> bool {
        self.frames += 1;
        if self.in_match() {
            let began = self.match_frames.filter(|&(_, shown)| shown + 1 == self.frames).map(|(began, _)| began);
            self.match_frames = Some((began.unwrap_or(self.frames), self.frames));
        }
        let seating = self.seating();
        let own = |game: &Match| controls.as_deref_mut().map_or_else(Inputs::default, |it| seating.read(game, it));
        match &mut self.role {
            Role::Host(room) => room.advance(own, hook),
            Role::Guest(client) => client.advance(own),
        }
    }

    /// A server's lobby comes back by itself, maybe under a finger that is still bombing.
    pub fn has_just_left_a_result(&self) -> bool {
        self.on_server
            && self.in_lobby()
            && self.match_frames.is_some_and(|(_, at)| self.frames < at + u64::from(LAST_PRESSES))
    }

    pub fn events(&mut self) -> Vec<OnlineEvent> {
        let (chat, events) = (&mut self.chat, &mut self.events);
        match &mut self.role {
            Role::Host(room) => {
                for event in room.events() {
                    events.push(match event {
                        RoomEvent::Send(peer, packet) => OnlineEvent::Send(NetCommand::ToGuest(peer, packet)),
                        RoomEvent::Disconnect(peer) => OnlineEvent::Send(NetCommand::Disconnect(peer)),
                        RoomEvent::Started(start) => OnlineEvent::Started(start),
                        RoomEvent::Earned { name, reward } => OnlineEvent::Earned((name, reward)),
                        RoomEvent::ControllerPressed => OnlineEvent::ControllerPressed,
                        // Only a server vouches for accounts.
                        RoomEvent::AccountEarned(..) => continue,
                        RoomEvent::Finished => OnlineEvent::Finished,
                        RoomEvent::Notice(notice) => {
                            chat.add(notice, self.frames);
                            continue;
                        }
                    });
                }
            }
            Role::Guest(client) => {
                for event in client.events() {
                    events.push(match event {
                        ClientEvent::Send(packet) => OnlineEvent::Send(NetCommand::ToHost(packet)),
                        ClientEvent::Redial => OnlineEvent::Send(NetCommand::Redial),
                        ClientEvent::Started(start) => {
                            self.news.clear();
                            OnlineEvent::Started(start)
                        }
                        ClientEvent::Earned(_) if self.is_signed_in => continue,
                        ClientEvent::Earned(reward) => OnlineEvent::Earned((client.config().name.clone(), reward)),
                        ClientEvent::Failed(error) => {
                            OnlineEvent::Failed(NetError::Client { error, on_server: self.on_server })
                        }
                        ClientEvent::Notice(notice) => {
                            if let Notice::Info { text } = &notice {
                                self.news.drain(..self.news.len().saturating_sub(1));
                                self.news.push(text.clone());
                            }
                            chat.add(notice, self.frames);
                            continue;
                        }
                    });
                }
            }
        }
        std::mem::take(events)
    }

    pub fn view(&self) -> OnlineView {
        let (is_paused, stand_ins, controllers, status) = match &self.role {
            Role::Host(room) => (room.is_paused(), room.stand_ins(), room.controller_seats(), None),
            Role::Guest(client) => (client.is_paused(), client.stand_ins(), Default::default(), self.status(client)),
        };
        let (is_host, in_match, chat) = (self.is_host(), self.in_match(), self.chat.recent(self.frames));
        OnlineView {
            is_host,
            on_server: self.on_server,
            chat,
            status,
            news: self.news.join(". "),
            running: in_match && !is_paused,
            in_match,
            stand_ins,
            controllers,
        }
    }
}
