//! The client: a guest's side of a room. It joins, follows the lobby and the match, and dials again when the line is lost.

mod config;
mod followed;
mod lead;
mod prediction;
mod smoothing;
mod spare;

use powderkeg_sim::{Inputs, Match, RULES_VERSION, Seat, Setup};

pub use self::config::{ClientConfig, ClientError, ClientEvent, LinkState};
use self::followed::FollowedMatch;
pub use self::prediction::Corrections;
use self::spare::Spare;
use crate::emote::Emote;
use crate::hook::{MatchStart, TickHook};
use crate::lobby::{LobbyOp, LobbyState, LobbyView, People, Plan};
use crate::message::{
    ConfirmedTicks, HEARTBEAT_EVERY_FRAMES, Join, MatchInfo, Message, PROTOCOL_VERSION, Packet, ToGuest, ToHost,
    read_refusal,
};
use crate::person::{Identity, PersonId, SeatMask, Slot};
use crate::reward::Reward;
use crate::text::{self, LONGEST_CHAT};
use crate::win_tally::MatchesWon;

/// A link counts as poor after this long without a word from the room, or while the guest has to guess this far.
const POOR_SILENCE_FRAMES: u64 = 30;
const POOR_TICKS_AHEAD: u32 = 30;
/// After this long without a word from the room, the player is told.
const QUIET_FRAMES: u64 = 60;
/// After this long the connection is taken for dead, and another is dialled. That also mends a changed address or port.
const REDIAL_FRAMES: u64 = 90;
/// The least time between two dials.
const DIAL_SPACING_FRAMES: u64 = 60;
/// How long a client goes on dialling a host whose port is closed, and one that only does not answer.
const CLOSED_PORT_FRAMES: u64 = 6 * 60;
const GIVE_UP_FRAMES: u64 = 30 * 60;
/// The client gives up on a match that still differs from the host's after this many rebuilds.
const MOST_REBUILDS: u32 = 3;
/// The most chat lines that may wait for a connection.
const MOST_UNSENT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClientState {
    /// Waits for the carrier to connect.
    Dialling,
    /// The connection has ended, and the next dial is not due yet.
    Disconnected,
    Greeting,
    Joining,
    Joined,
    Ended,
}

/// A guest's side of network play.
///
/// Give it what the carrier reports through the `handle_*` methods, and call [`Client::advance`] sixty times a second.
/// After any call, take what it has to send or report from [`Client::poll_events`].
#[derive(Clone, Debug)]
pub struct Client {
    config: ClientConfig,
    state: ClientState,
    /// Who the carrier says that the guest is, once it has connected.
    identity: Option<Identity>,
    spare: Spare,
    me: Option<PersonId>,
    plan: Option<Plan>,
    /// None while a match is on.
    lobby: Option<LobbyState>,
    /// The match that is on or, in the lobby, the last one.
    followed: Option<FollowedMatch>,
    /// Whether that match is rated.
    is_rated: bool,
    people: People,
    corrections: Corrections,
    unsent: Vec<String>,
    events: Vec<ClientEvent>,
    /// The number of the current frame.
    now: u64,
    /// When the room last spoke, or the first connection was made.
    heard_at: Option<u64>,
    /// When the present connection was dialled, or made.
    dialled_at: u64,
}

impl Client {
    /// The carrier makes the first connection unasked, and reports it if that fails.
    pub fn new(config: ClientConfig) -> Client {
        Client {
            config,
            state: ClientState::Dialling,
            identity: None,
            spare: Spare::default(),
            me: None,
            plan: None,
            lobby: None,
            followed: None,
            is_rated: false,
            people: People::default(),
            corrections: Corrections::default(),
            unsent: Vec::new(),
            events: Vec::new(),
            now: 0,
            heard_at: None,
            dialled_at: 0,
        }
    }

    pub fn poll_events(&mut self) -> Vec<ClientEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn config(&self) -> &ClientConfig {
        &self.config
    }

    /// None until the room has let the guest in.
    pub fn person(&self) -> Option<PersonId> {
        self.me
    }

    /// None while a match is on.
    pub fn lobby(&self) -> Option<LobbyView> {
        Some(LobbyView { me: self.me?, plan: self.plan.clone()?, state: self.lobby.clone()? })
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    /// Whether this guest plays in a rated match that is not decided yet.
    pub fn would_concede(&self) -> bool {
        let is_open = |game: &Match| game.earnings(Seat(0)).achievement.is_none();
        self.is_rated && self.current().is_some_and(|it| is_open(&it.game) && it.has_seat())
    }

    /// Whether a reward is for a seat with a name, in the match that is on or was last.
    pub fn is_for_named_seat(&self, reward: &Reward) -> bool {
        let followed = self.followed.as_ref().filter(|followed| followed.id == reward.match_id);
        followed.and_then(|it| it.game.setup().seats.get(reward.seat.index())).is_some_and(|seat| seat.name.is_some())
    }

    pub fn in_lobby(&self) -> bool {
        self.lobby.is_some()
    }

    /// The confirmed ticks of the match that is on or, in the lobby, of the last one.
    pub fn game(&self) -> Option<&Match> {
        self.followed.as_ref().map(|followed| &followed.game)
    }

    /// The match that is on, as it is predicted.
    pub fn shown(&self) -> Option<Match> {
        self.current().map(FollowedMatch::shown)
    }

    /// This guest's device in each seat of the match that is on.
    pub fn slots(&self) -> Vec<Option<Slot>> {
        self.current().map_or_else(Vec::new, |followed| followed.slots.clone())
    }

    pub fn stand_ins(&self) -> SeatMask {
        self.current().map_or_else(SeatMask::default, |followed| followed.stand_ins)
    }

    pub fn is_paused(&self) -> bool {
        self.current().is_some_and(|followed| followed.paused)
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.current().is_some_and(|followed| followed.fast_forwarding)
    }

    /// How many matches each seat had won when the last match began.
    pub fn won_before(&self) -> MatchesWon {
        self.followed.as_ref().map(|followed| followed.won_before).unwrap_or_default()
    }

    /// Whether the guest has been in the room, and is out of touch with it now.
    pub fn is_reconnecting(&self) -> bool {
        self.me.is_some() && (self.state != ClientState::Joined || self.silence() > QUIET_FRAMES)
    }

    /// None unless a match is on.
    pub fn link(&self) -> Option<LinkState> {
        let followed = self.current()?;
        let is_poor = self.silence() > POOR_SILENCE_FRAMES || followed.ticks_ahead() > POOR_TICKS_AHEAD;
        Some(LinkState { ping_ms: followed.ping_ms, is_poor })
    }

    pub fn corrections(&self) -> Corrections {
        self.corrections
    }

    fn current(&self) -> Option<&FollowedMatch> {
        self.followed.as_ref().filter(|_| self.lobby.is_none())
    }

    fn silence(&self) -> u64 {
        self.heard_at.map_or(0, |heard_at| self.now - heard_at)
    }

    fn is_connected(&self) -> bool {
        matches!(self.state, ClientState::Greeting | ClientState::Joining | ClientState::Joined)
    }

    fn send(&mut self, message: &ToHost) {
        self.events.push(ClientEvent::Send(message.encode()));
    }

    /// The carrier has made a connection. Nothing but the greeting is sent until the versions are known to agree.
    pub fn handle_connect(&mut self, identity: Identity) {
        if self.state != ClientState::Ended {
            self.state = ClientState::Greeting;
            self.identity = Some(identity);
            self.spare.expect_no_ticks();
            self.dialled_at = self.now;
            self.heard_at.get_or_insert(self.now);
            self.send(&ToHost::Hello { protocol: PROTOCOL_VERSION, rules: RULES_VERSION });
        }
    }

    /// The carrier has lost its connection, or could not make another.
    pub fn handle_disconnect(&mut self) {
        if self.state != ClientState::Ended {
            self.state = ClientState::Disconnected;
        }
    }

    /// The host's machine has answered that nothing listens on the port.
    pub fn handle_closed_port(&mut self) {
        if self.silence() >= CLOSED_PORT_FRAMES {
            self.fail(ClientError::Lost);
        }
    }

    pub fn handle_packet(&mut self, packet: &Packet, hook: &mut dyn TickHook) {
        if !self.is_connected() {
            return;
        }
        let Some(message) = ToGuest::decode(packet) else { return self.fail(ClientError::Nonsense) };
        self.heard_at = Some(self.now);
        match (message, self.state) {
            (ToGuest::Refused(reason), _) => {
                self.fail(ClientError::OtherVersion(read_refusal(&text::plain(&reason, LONGEST_CHAT))))
            }
            (ToGuest::Full, _) => self.fail(ClientError::Full),
            (ToGuest::Shut, _) => self.fail(ClientError::Shut),
            (ToGuest::Removed, _) => self.fail(ClientError::Removed),
            (ToGuest::Closed, _) => self.fail(ClientError::Closed),
            (ToGuest::Accepted, ClientState::Greeting) => self.ask_to_join(),
            (ToGuest::Welcome(person), ClientState::Joining) => {
                self.state = ClientState::Joined;
                self.me = Some(person);
            }
            (ToGuest::Plan(plan), ClientState::Joined) => match plan.checked() {
                Some(plan) => self.plan = Some(plan),
                None => self.fail(ClientError::Nonsense),
            },
            (ToGuest::Lobby(state), ClientState::Joined) => match state.checked().filter(|_| self.plan.is_some()) {
                Some(state) => self.enter_lobby(state),
                None => self.fail(ClientError::Nonsense),
            },
            (ToGuest::Match(info), ClientState::Joined) => self.follow(*info, hook),
            (ToGuest::People(people), ClientState::Joined) => self.people = people.made_plain(),
            (ToGuest::Notice(notice), ClientState::Joined) => {
                self.events.push(ClientEvent::Notice(notice.made_plain()))
            }
            (ToGuest::Reward(reward), ClientState::Joined) => {
                self.events.extend(reward.checked().map(ClientEvent::Earned))
            }
            (ToGuest::Ticks(ticks), ClientState::Joined) => self.confirm(&ticks, hook),
            _ => {}
        }
    }

    fn ask_to_join(&mut self) {
        let Some(identity) = self.identity else { return };
        self.state = ClientState::Joining;
        let ClientConfig { name, outfit, slot, .. } = self.config.clone();
        let mut join = Join { identity, name, outfit, slot };
        text::make_name_plain(&mut join.name);
        text::make_outfit_plain(&mut join.outfit);
        self.send(&ToHost::Join(join));
    }

    fn enter_lobby(&mut self, state: LobbyState) {
        if self.config.always_ready && self.me.is_some_and(|me| !state.roster.ready.contains(&me)) {
            self.apply(LobbyOp::Ready(true));
        }
        self.lobby = Some(state);
        self.spare.expect_no_ticks();
    }

    /// After a redial, and when a latecomer has taken a seat, the room tells of its match again. The ticks that are already
    /// here still hold.
    fn follow(&mut self, mut info: MatchInfo, hook: &mut dyn TickHook) {
        info.setup.seats.iter_mut().for_each(text::make_seat_plain);
        self.lobby = None;
        if let Some(followed) = self.followed.as_mut().filter(|it| (it.id, it.epoch) == (info.id, info.epoch))
            && followed.seat_latecomers(&info, self.config.autoplay, hook)
        {
            self.events.push(ClientEvent::TookSeat);
        }
        let is_same_match = |it: &FollowedMatch| (it.id, it.epoch, &it.slots) == (info.id, info.epoch, &info.slots);
        if !self.followed.as_ref().is_some_and(is_same_match) {
            self.begin(info, 0);
        }
    }

    fn begin(&mut self, MatchInfo { id, epoch, setup, slots, won_before, is_rated }: MatchInfo, rebuilds: u32) {
        self.is_rated = is_rated;
        match Match::new(setup) {
            Ok(game) => {
                self.events.push(ClientEvent::Started(MatchStart::of(&game, self.game(), false)));
                let followed = FollowedMatch::new(id, epoch, game, &slots, self.config.autoplay);
                let followed = self.followed.insert(followed);
                followed.rebuilds = rebuilds;
                followed.won_before = won_before;
            }
            Err(error) => {
                let mut cause = error.cause();
                text::make_text_plain(&mut cause);
                self.fail(ClientError::BadSetup(cause))
            }
        }
    }

    /// A copy that differs is built again from tick 0: the room sends whatever ticks a guest says that it lacks.
    fn confirm(&mut self, ticks: &ConfirmedTicks, hook: &mut dyn TickHook) {
        let followed = self.followed.as_mut().filter(|it| it.epoch == ticks.epoch && self.lobby.is_none());
        let Some(followed) = followed else { return };
        if ticks.has_spare && !self.spare.is_open() {
            followed.lead_mut().forget_stalls();
        }
        self.spare.handle_ticks(self.now, ticks.has_spare, followed.lead_mut().is_stalling());
        if followed.confirm(ticks, &mut self.corrections, hook) {
            return;
        }
        tracing::warn!(tick = ticks.hash.0, "this match differs from the host's; building it again");
        followed.rebuilds += 1;
        let setup = Setup::clone(followed.game.setup());
        let slots = followed.slots.clone();
        let rebuilds = followed.rebuilds;
        let info = MatchInfo {
            id: followed.id,
            epoch: followed.epoch,
            setup,
            slots,
            won_before: followed.won_before,
            is_rated: self.is_rated,
        };
        if rebuilds > MOST_REBUILDS { self.fail(ClientError::Diverged) } else { self.begin(info, rebuilds) }
    }

    fn send_if_joined(&mut self, message: &ToHost) {
        if self.state == ClientState::Joined {
            self.send(message);
        }
    }

    /// Asks the room to change its lobby.
    pub fn apply(&mut self, op: LobbyOp) {
        self.send_if_joined(&ToHost::Lobby(op));
    }

    /// Asks the room to call this guest something else.
    pub fn rename(&mut self, name: String) {
        self.send_if_joined(&ToHost::Rename(name));
    }

    /// Asks the room to put someone out, which it does for its leader.
    pub fn remove_guest(&mut self, person: PersonId) {
        self.send_if_joined(&ToHost::Remove(person));
    }

    /// Asks the room to turn newcomers away or to let them in, which it does for its leader.
    pub fn set_shut(&mut self, is_shut: bool) {
        self.send_if_joined(&ToHost::Shut(is_shut));
    }

    pub fn set_muted(&mut self, person: PersonId, is_muted: bool) {
        self.send_if_joined(&ToHost::Mute(person, is_muted));
    }

    /// Asks for a round that only bots are left in to be fast-forwarded, or for that to stop.
    pub fn set_fast_forward(&mut self, is_wanted: bool) {
        self.send_if_joined(&ToHost::FastForward(is_wanted));
    }

    /// A line that is written while the room is out of reach is sent when it is back.
    pub fn say(&mut self, text: &str) {
        if self.unsent.len() < MOST_UNSENT {
            self.unsent.push(text::plain(text, LONGEST_CHAT));
        }
        self.send_chat();
    }

    /// Unlike a line, it is dropped while the room is out of reach, since its moment would have passed.
    pub fn emote(&mut self, seat: Seat, emote: Emote) {
        if self.state == ClientState::Joined && !self.is_reconnecting() {
            self.send(&ToHost::Emote(seat, emote));
        }
    }

    fn send_chat(&mut self) {
        if self.state == ClientState::Joined && !self.is_reconnecting() {
            for text in std::mem::take(&mut self.unsent) {
                self.send(&ToHost::Chat(text));
            }
        }
    }

    /// Says goodbye, and pays what the confirmed ticks have earned, since the room's next reward will not arrive.
    pub fn leave(&mut self) {
        if matches!(self.state, ClientState::Joining | ClientState::Joined) {
            self.send(&ToHost::Leave);
        }
        if std::mem::replace(&mut self.state, ClientState::Ended) != ClientState::Ended {
            self.events.extend(self.followed.iter().flat_map(FollowedMatch::rewards).map(ClientEvent::Earned));
        }
    }

    fn fail(&mut self, error: ClientError) {
        if self.state != ClientState::Ended {
            self.leave();
            self.events.push(ClientEvent::Failed(error));
        }
    }

    /// Lets a frame pass, and says whether a match is running. `own` gives the inputs of this guest's seats for each
    /// tick that is predicted.
    pub fn advance(&mut self, own: impl FnMut(&Match) -> Inputs) -> bool {
        self.now += 1;
        self.watch_connection();
        self.send_chat();
        let followed = self.followed.as_mut().filter(|_| self.lobby.is_none() && self.state != ClientState::Ended);
        let is_running = followed.as_ref().is_some_and(|followed| followed.is_running());
        let is_due = self.now.is_multiple_of(HEARTBEAT_EVERY_FRAMES);
        let message = match followed {
            Some(followed) => {
                if is_running {
                    followed.predict(own, &mut self.corrections);
                }
                (followed.take_owed_send() || is_due).then(|| ToHost::Inputs(followed.inputs_to_send()))
            }
            None => is_due.then_some(ToHost::Heartbeat),
        };
        if let Some(message) = message.filter(|_| matches!(self.state, ClientState::Joining | ClientState::Joined)) {
            let event = if self.spare.take_turn() { ClientEvent::SendOnSpare } else { ClientEvent::Send };
            self.events.push(event(message.encode()));
        }
        is_running
    }

    fn watch_connection(&mut self) {
        let since_dial = self.now - self.dialled_at;
        let must_dial = match self.state {
            ClientState::Disconnected => since_dial >= DIAL_SPACING_FRAMES,
            _ => self.is_connected() && self.silence().min(since_dial) >= REDIAL_FRAMES,
        };
        if self.silence() >= GIVE_UP_FRAMES {
            self.fail(ClientError::Lost);
        } else if must_dial {
            self.state = ClientState::Dialling;
            self.dialled_at = self.now;
            self.events.push(ClientEvent::Redial);
        } else if let (ClientState::Joined, Some(identity)) = (self.state, self.identity)
            && self.current().is_some_and(FollowedMatch::has_seat)
            && self.spare.take_dial(self.now)
        {
            self.events.push(ClientEvent::DialSpare(ToHost::Spare(identity).encode()));
        }
    }
}
