//! What a session and the carrier of its packets say to each other.

use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::{FINAL_CLOSE, Packet};
use powderkeg_net::{Identity, LONGEST_CHAT, Peer, plain};

use crate::invitation::Invitation;
use crate::server::{HttpRequest, HttpResponse, Secret};

#[derive(Clone, Debug, PartialEq)]
pub enum NetCommand {
    Host,
    /// The name goes into the guest's ticket, so that people who share a data folder are told apart at once.
    Join {
        invitation: Invitation,
        name: String,
        token: Option<Secret>,
    },
    /// Drops the connection to the host, and makes a new one.
    Redial,
    /// Sends what is waiting, and stops hosting or joining.
    Close,
    Disconnect(Peer),
    ToGuest(Peer, Packet),
    ToHost(Packet),
    /// At any time, in a room or not.
    Call(HttpRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    Hosting(Invitation, WebPages),
    FromGuest(Peer, Packet),
    GuestLost(Peer),
    /// A guest's round trip, in milliseconds.
    Ping(Peer, u32),
    Connected(Identity),
    FromHost(Packet),
    /// The connection to the host has ended, or a new one could not be made.
    Disconnected,
    /// The host's machine says that nothing listens on the port.
    PortClosed,
    /// Hosting or joining could not begin, for this reason.
    Failed(String),
    /// The same, where the reason is that the address names no machine.
    UnknownAddress(String),
    /// For the call with this id: the response, or why there is none.
    Answer(u32, Result<HttpResponse, String>),
}

impl NetCommand {
    /// A WebSocket's first message.
    pub fn greeting(Invitation { code, .. }: &Invitation, token: Option<&Secret>) -> Secret {
        Secret(token.map_or_else(|| code.clone(), |Secret(token)| format!("{code}\n{token}")))
    }
}

impl NetEvent {
    /// What the end of a WebSocket means. A guest who has once been heard dials again, unless they are told not to.
    pub fn socket_closed(to: &Invitation, has_heard_room: bool, status: u16, reason: &str) -> NetEvent {
        match (plain(reason, 2 * LONGEST_CHAT), to.server()) {
            _ if has_heard_room && status != FINAL_CLOSE => NetEvent::Disconnected,
            (reason, _) if !reason.is_empty() => NetEvent::Failed(reason),
            (_, Some(server)) => NetEvent::Failed(format!("No answer from {}", server.name())),
            (_, None) => {
                NetEvent::Failed(format!("No answer from {}: nobody hosts there, or not for browsers", to.address))
            }
        }
    }
}
