//! The messages between a session and whatever carries its packets: the network actor, or a page.

use std::net::SocketAddr;

use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::{FINAL_CLOSE, Packet};
use powderkeg_net::{ClientError, Identity, LONGEST_CHAT, Peer, plain};

use crate::invitation::Invitation;
use crate::server::{ConnectError, HttpRequest, HttpResult, Secret};

#[derive(Clone, Debug, PartialEq)]
pub enum NetCommand {
    Host,
    /// `who` stands for the guest's profile. It goes into their ticket, so that people who share a data folder are told apart at once.
    Join {
        invitation: Invitation,
        who: String,
        token: Option<Secret>,
    },
    /// Drops the connection to the host, and makes a new one.
    Redial,
    /// Sends what is waiting, and stops hosting or joining.
    Close,
    Disconnect(Peer),
    ToGuest(Peer, Packet),
    ToHost(Packet),
    /// Opens a second WebSocket to the room, and sends this on it first. See [`powderkeg_net::ClientEvent::DialSpare`].
    DialSpare(Packet),
    ToHostOnSpare(Packet),
    /// Sends a request to a server, whether or not the player is in a room.
    Call(HttpRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    /// The port is open. There is an invitation for each of this machine's addresses, with the best first.
    Hosting(Vec<Invitation>, WebPages),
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
    /// Hosting or joining could not begin, or has ended for good.
    Failed(NetError),
    /// For the call with this id: the response, or why there is none.
    Answer(u32, HttpResult),
}

/// Why hosting or joining has failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NetError {
    #[error("Cannot host on {0}: {1}")]
    CannotHost(SocketAddr, ConnectError),
    #[error("Cannot find the host {0:?}; write it like 192.168.1.20:{port}", port = Invitation::DEFAULT_PORT)]
    UnknownHost(String),
    #[error("A join code needs at least one letter or digit")]
    EmptyCode,
    #[error("Cannot reach {0}: {1}")]
    Unreachable(String, ConnectError),
    /// A host ignores a wrong code, so that looks the same as no host at all.
    #[error("No answer from {0}: a wrong code, or the host is unreachable")]
    SilentHost(SocketAddr),
    #[error("No answer from {0}: nobody hosts there, or not for browsers")]
    SilentWebPort(String),
    #[error("No answer from {0}")]
    SilentServer(String),
    /// The reason that the other end gave as it closed the WebSocket.
    #[error("{0}")]
    Refused(String),
    #[error("{}", explain(error, *on_server))]
    Client { error: ClientError, on_server: bool },
}

fn explain(error: &ClientError, on_server: bool) -> String {
    match error {
        ClientError::Full if on_server => "The room is full".to_owned(),
        ClientError::Removed if on_server => "The leader has removed you from that room, for ten minutes".to_owned(),
        ClientError::Lost if on_server => "The connection to the server is lost".to_owned(),
        ClientError::OtherVersion(reason) => reason.clone(),
        ClientError::Full => "The game is full".to_owned(),
        ClientError::Shut => "That room is shut to newcomers".to_owned(),
        ClientError::Closed => "The host has left, or closed the connection".to_owned(),
        ClientError::Removed => "The host has removed you; you may join again in a minute".to_owned(),
        ClientError::Lost => "The host has left, or the connection is lost".to_owned(),
        ClientError::Nonsense => "The host sent a message that makes no sense".to_owned(),
        ClientError::BadSetup(cause) => format!("The host's match cannot be played: {cause}"),
        ClientError::Diverged => "This game and the host's keep differing; use the same build".to_owned(),
    }
}

impl NetCommand {
    /// A WebSocket's first message.
    pub fn greeting(Invitation { code, .. }: &Invitation, token: Option<&Secret>) -> Secret {
        Secret(token.map_or_else(|| code.clone(), |Secret(token)| format!("{code}\n{token}")))
    }
}

impl NetEvent {
    /// The event for a WebSocket that has closed. A guest who has been in the room dials again, unless the status forbids it.
    pub fn socket_closed(room: &Invitation, has_heard_room: bool, status: u16, reason: &str) -> NetEvent {
        NetEvent::Failed(match (plain(reason, 2 * LONGEST_CHAT), room.server()) {
            _ if has_heard_room && status != FINAL_CLOSE => return NetEvent::Disconnected,
            (reason, _) if !reason.is_empty() => NetError::Refused(reason),
            (_, Some(server)) => NetError::SilentServer(server.name()),
            (_, None) => NetError::SilentWebPort(room.address.clone()),
        })
    }
}
