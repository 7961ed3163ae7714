//! What hosts and guests say to each other, and what a session and its network actor do.

use serde::{Deserialize, Serialize};

use crate::session::menu::Rows;
use crate::session::{Action, Content};
use crate::setup::{LONGEST_NAME, Outfit, SeatSetup};
use crate::{Direction, Input, Inputs, MAX_SEATS, Match, Seat, Setup, Ticks};

/// Goes up with any change to these messages. Host and guest must also agree on the rules' version.
pub const PROTOCOL_VERSION: u64 = 1;
pub const LONGEST_CHAT: usize = 80;
const LONGEST_LABEL: usize = 200;

/// A connection, as the host's network actor numbers it.
pub type Peer = u64;

/// Sent reliably, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    /// Its form never changes, so that any two versions can tell each other apart.
    Hello {
        protocol: u64,
        rules: u64,
    },
    /// Seats one more person of the guest's machine, who is its `slot` from then on.
    Join {
        slot: u8,
        name: Option<String>,
        outfit: Outfit,
    },
    Act {
        action: Action,
        step: i32,
    },
    Chat(String),
}

/// Sent reliably, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// Its form never changes either.
    Refused(String),
    Lobby(Box<Lobby>),
    /// A match has begun, or this guest's seats in it have changed. `slots` says which of its people has each seat.
    Start {
        epoch: u32,
        setup: Box<Setup>,
        slots: Vec<Option<u8>>,
    },
    Chat(String),
}

/// The host's lobby as one guest sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub rows: Rows,
    pub content: Content,
    pub slots: Vec<Option<u8>>,
}

impl Lobby {
    pub(super) fn make_plain(&mut self) {
        let mut texts: Vec<&mut String> = Vec::new();
        for control in self.rows.iter_mut().flatten() {
            texts.extend(control.value.iter_mut().chain([&mut control.label]));
        }
        match &mut self.content {
            Content::Battle(seats, arena) => {
                make_names_plain(seats);
                texts.push(&mut arena.idea);
            }
            Content::Campaign(seats, campaign) => {
                make_names_plain(seats);
                texts.extend(&mut campaign.stages);
            }
            _ => {}
        }
        texts.into_iter().for_each(|text| *text = plain(text, LONGEST_LABEL));
    }
}

/// A guest's inputs. Each such message repeats all that the host has not confirmed, so a lost one costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    /// Counts the host's matches.
    pub epoch: u32,
    /// How many ticks the guest has. Its inputs are for the ticks after those.
    pub confirmed: u32,
    /// How many ticks the guest has run ahead of its own clock so far.
    pub shift: i32,
    /// Each seat with its packed inputs, as runs of one value.
    pub seats: Vec<(Seat, Vec<(u8, u8)>)>,
}

/// The host's word on the ticks that a guest does not have yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub epoch: u32,
    /// How many ticks come before these.
    pub after: u32,
    /// Every seat's packed input, as runs of one value.
    pub runs: Vec<(u8, Packed)>,
    /// A recent tick, and the state's hash after it.
    pub hash: (u32, u64),
    /// How many ticks early the guest's newest inputs came, less the `shift` that they were sent with.
    pub slack: Option<i32>,
    pub paused: bool,
}

/// What a session asks of its network actor.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Host,
    Join { address: String, code: String },
    Close,
    Drop(Peer),
    Tell(Peer, ToGuest),
    Rule(Peer, Ruling),
    Ask(ToHost),
    Steer(Steering),
}

/// What a network actor tells its session.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Hosting(Invitation),
    Connected,
    /// Hosting or the connection has ended, for this reason.
    Failed(String),
    Left(Peer),
    Ping(Peer, u32),
    Asked(Peer, ToHost),
    Steered(Peer, Steering),
    Told(ToGuest),
    Ruled(Ruling),
}

/// What a host reads out to their friends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: String,
    pub code: String,
}

pub type Packed = [u8; MAX_SEATS];

pub(super) fn pack(input: Input) -> u8 {
    input.direction.map_or(0, |way| way as u8 + 1) | u8::from(input.bomb) << 3 | u8::from(input.item) << 4
}

/// Every byte is some input.
pub(super) fn unpack(byte: u8) -> Input {
    let direction = usize::from(byte & 7).checked_sub(1).and_then(|way| Direction::ALL.get(way)).copied();
    Input { bomb: byte & 8 != 0, item: byte & 16 != 0, ..Input::walking(direction) }
}

pub(super) fn unpack_all(packed: Packed) -> Inputs {
    packed.map(unpack)
}

/// At most `most` runs of equal values, from the start.
pub(super) fn runs<T: Copy + PartialEq>(values: impl Iterator<Item = T>, most: usize) -> Vec<(u8, T)> {
    let mut runs: Vec<(u8, T)> = Vec::new();
    for value in values {
        let full = runs.len() == most;
        match runs.last_mut() {
            Some((count, last)) if *last == value && *count < u8::MAX => *count += 1,
            _ if full => break,
            _ => runs.push((1, value)),
        }
    }
    runs
}

pub(super) fn expand<T: Copy>(runs: &[(u8, T)]) -> impl Iterator<Item = T> {
    runs.iter().flat_map(|&(count, value)| std::iter::repeat_n(value, count.into()))
}

/// Whether host and guest compare this state: one a second is, and any that holds a result.
pub(super) fn is_hashed(game: &Match) -> bool {
    game.tick().0.is_multiple_of(Ticks::PER_SECOND) || game.is_over()
}

pub(super) fn make_names_plain(seats: &mut [SeatSetup]) {
    seats.iter_mut().filter_map(|seat| seat.name.as_mut()).for_each(|name| *name = plain(name, LONGEST_NAME));
}

/// Text from the wire, cut to length and rid of all that could steer a terminal or reorder a line.
pub(super) fn plain(text: &str, longest: usize) -> String {
    let is_markup = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !is_markup(letter)).take(longest).collect::<String>().trim().to_owned()
}
