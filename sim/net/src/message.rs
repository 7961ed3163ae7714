//! What a room and its clients say to each other, and the bytes that carry it.

mod notice;

use powderkeg_sim::setup::Outfit;
use powderkeg_sim::{Seat, Setup};
use powderkeg_words::{Text, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::notice::{Notice, gold_news};
use crate::controller::{ControllerView, Press};
use crate::emote::Emote;
use crate::lobby::{LobbyOp, LobbyState, People, Plan};
use crate::packing::Packed;
use crate::person::{Identity, PersonId, SeatMask, Slot};
use crate::reward::{MatchId, Reward};
use crate::win_tally::MatchesWon;

/// Goes up with any change to these messages. Host and guest must also agree on the rules' version.
pub const PROTOCOL_VERSION: u64 = 5;
pub const LONGEST_FROM_GUEST: usize = 1200;
pub const SERVER_PORT: u16 = 7462;
/// A guest whose WebSocket is closed with this status shows its [`CloseCause`](crate::CloseCause), and does not dial again.
pub const FINAL_CLOSE: u16 = 4001;

/// Confirmed ticks go out on every second frame, which halves the traffic.
pub(crate) const SEND_EVERY_FRAMES: u64 = 2;
/// A guest sends at this pace while its inputs do not change. Each message is a chance for a stream to stall.
pub(crate) const HEARTBEAT_EVERY_FRAMES: u64 = 4;
/// The most ticks in one [`ConfirmedTicks`].
pub(crate) const MOST_TICKS_PER_MESSAGE: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// JSON. It must arrive, in order, or the connection must end.
    Reliable,
    /// postcard. It may be lost or overtaken.
    Unreliable,
}

/// One message, as a socket carries it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    pub channel: Channel,
    pub bytes: Vec<u8>,
}

pub trait Message: Serialize + DeserializeOwned {
    /// The message that is sent many times a second. An unreliable packet holds one, or none as a heartbeat.
    type Frequent: Serialize + DeserializeOwned;

    /// The content of the unreliable packet, or None if this message is reliable.
    fn as_unreliable(&self) -> Option<Option<&Self::Frequent>>;
    fn from_unreliable(content: Option<Self::Frequent>) -> Self;

    fn encode(&self) -> Packet {
        let (channel, bytes) = match self.as_unreliable() {
            None => (Channel::Reliable, serde_json::to_vec(self).ok()),
            Some(content) => (Channel::Unreliable, postcard::to_allocvec(&content).ok()),
        };
        Packet { channel, bytes: bytes.expect("plain data can be written") }
    }

    /// None for bytes that are no message of their channel.
    fn decode(packet: &Packet) -> Option<Self> {
        match packet.channel {
            Channel::Reliable => serde_json::from_slice(&packet.bytes).ok(),
            Channel::Unreliable => postcard::from_bytes(&packet.bytes).ok().map(Self::from_unreliable),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    /// The first message. Its form never changes, so that any two versions can find out that they differ.
    Hello {
        protocol: u64,
        rules: u64,
    },
    /// The answer to [`ToGuest::Accepted`].
    Join(Join),
    Lobby(LobbyOp),
    Chat(String),
    /// For one of the sender's own seats in the match that is on.
    Emote(Seat, Emote),
    /// The guest goes on purpose, so their place in the lobby need not be kept.
    Leave,
    #[serde(skip)]
    Inputs(ClientInputs),
    /// Shows that the guest is there while it has no inputs to send.
    #[serde(skip)]
    Heartbeat,
    /// A controller's first message. Its page comes from the host, so the versions always agree.
    JoinAsController {
        identity: Identity,
        name: String,
    },
    /// From a controller.
    Press(Press),
    Rename(String),
    /// Whether a round that only bots are left in is to be fast-forwarded.
    FastForward(bool),
    /// Removes someone from the room. Only the leader of a room with no person at the host may send it.
    Remove(PersonId),
    /// Whether the room is to turn newcomers away. Only its leader may send it.
    Shut(bool),
    /// Whether someone's chat and emotes are to be kept from the sender.
    Mute(PersonId, bool),
    /// The first message on a second connection of a guest who has joined. Inputs and ticks then take turns on the two.
    Spare(Identity),
}

impl Message for ToHost {
    type Frequent = ClientInputs;

    fn as_unreliable(&self) -> Option<Option<&ClientInputs>> {
        match self {
            ToHost::Inputs(content) => Some(Some(content)),
            ToHost::Heartbeat => Some(None),
            _ => None,
        }
    }

    fn from_unreliable(content: Option<ClientInputs>) -> ToHost {
        content.map_or(ToHost::Heartbeat, ToHost::Inputs)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Join {
    pub identity: Identity,
    pub name: String,
    pub outfit: Outfit,
    /// The device of a newcomer's first seat, or None to watch.
    pub slot: Option<Slot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// The answer to a [`ToHost::Hello`] of another version. Its form never changes either, and it is the one message in
    /// English, because any version must be able to show it.
    Refused(String),
    Accepted,
    /// The answer to [`ToHost::Join`], unless that is [`ToGuest::Full`].
    Welcome(PersonId),
    Full,
    /// Sent apart from the rest of the lobby, because it holds the maps.
    Plan(Plan),
    /// The lobby's state. It also means that no match is on.
    Lobby(LobbyState),
    Match(Box<MatchInfo>),
    Notice(Notice),
    Reward(Reward),
    /// The room is gone for good.
    Closed,
    #[serde(skip)]
    Ticks(ConfirmedTicks),
    #[serde(skip)]
    Heartbeat,
    /// The host has removed the guest from the room.
    Removed,
    /// What a controller gets in place of the lobby, the match and its ticks.
    Controller(ControllerView),
    /// What a controller gets in place of a notice. Its page has no logic for those, and only says the line.
    Line {
        text: Text,
        /// Whose chat it is, so that they can be muted.
        writer: Option<String>,
    },
    People(People),
    /// The answer to [`ToHost::Join`] from a newcomer to a room that its leader has shut.
    Shut,
}

impl ToGuest {
    /// What a controller gets in place of a notice. None if the notice matters only at a screen.
    pub(crate) fn line_for_controller(notice: &Notice) -> Option<ToGuest> {
        let writer = match notice {
            Notice::Said { name, .. } => Some(name.clone()),
            Notice::NotReady { .. } | Notice::CannotStart { .. } | Notice::Info { .. } | Notice::Gold { .. } => None,
            _ => return None,
        };
        Some(ToGuest::Line { text: notice.into(), writer })
    }
}

impl Message for ToGuest {
    type Frequent = ConfirmedTicks;

    fn as_unreliable(&self) -> Option<Option<&ConfirmedTicks>> {
        match self {
            ToGuest::Ticks(content) => Some(Some(content)),
            ToGuest::Heartbeat => Some(None),
            _ => None,
        }
    }

    fn from_unreliable(content: Option<ConfirmedTicks>) -> ToGuest {
        content.map_or(ToGuest::Heartbeat, ToGuest::Ticks)
    }
}

/// The match that is on, as one guest is told of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchInfo {
    pub id: MatchId,
    /// The match's number in this room. The frequent messages carry it in place of the longer id.
    pub epoch: u32,
    pub setup: Setup,
    /// For each seat, the guest's device that plays it, if any.
    pub slots: Vec<Option<Slot>>,
    /// How many matches each seat had won when this one began.
    pub won_before: MatchesWon,
    /// If so, a player who leaves concedes it.
    pub is_rated: bool,
}

/// What [`ToGuest::Refused`] holds, in English. Each version is that of the protocol and the rules, such as "5.3".
pub(crate) fn other_version(host: &str, guest: &str) -> Text {
    text!("net-other-version", host = host, guest = guest)
}

/// Finds the two versions in a [`ToGuest::Refused`], so that it can be said in any language.
pub(crate) fn read_refusal(english: &str) -> Text {
    let mut versions = english.split([' ', ',']).filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
    other_version(versions.next().unwrap_or_default(), versions.next().unwrap_or_default()).if_written_as(english)
}

/// A guest's inputs. Each such message repeats all that the host has not confirmed, so a lost one costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClientInputs {
    pub epoch: u32,
    /// How many ticks the guest has. Its inputs are for the ticks after those.
    pub confirmed: u32,
    /// How many ticks the guest has run ahead of its own clock so far.
    pub shift: i32,
    pub seats: Vec<SeatInputs>,
}

/// A seat with its packed inputs, as runs of one value.
pub type SeatInputs = (Seat, Vec<(u8, u8)>);

/// The ticks that the host has played and a guest does not have yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConfirmedTicks {
    pub epoch: u32,
    /// How many ticks come before these.
    pub after: u32,
    /// Every seat's packed input, as runs of one value.
    pub runs: Vec<(u8, Packed)>,
    /// What other guests have already sent for the ticks after these, where that is more than walking on.
    pub early: Vec<SeatInputs>,
    /// A recent tick, and the state's hash after it.
    pub hash: (u32, u64),
    /// How many ticks early the latest of the guest's new inputs came, less the `shift` that it was sent with.
    pub slack: Option<i32>,
    pub ping_ms: u32,
    /// Whether the room hears the guest's spare connection.
    pub has_spare: bool,
    pub paused: bool,
    pub fast_forwarding: bool,
    /// The people's seats that a bot plays now.
    pub stand_ins: SeatMask,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_refusal_of_another_version_is_english_on_the_wire_and_a_line_again_at_the_guest() {
        let english = "Another version: the host has 4.2, you have 5.3";
        assert_eq!(read_refusal(english), other_version("4.2", "5.3"));
        assert_eq!(read_refusal("Version 9 only"), Text::from("Version 9 only"));
    }
}
