//! The messages between a session and whatever carries its packets: the network actor, or a page.

use std::net::SocketAddr;

use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::{FINAL_CLOSE, Packet};
use powderkeg_net::{ClientError, CloseCause, Identity, LONGEST_CHAT, Peer, plain};
use powderkeg_words::{Text, text};

use crate::invitation::Invitation;
use crate::server::{ConnectError, HttpRequest, HttpResult, Secret};

#[derive(Clone, Debug, PartialEq)]
pub enum NetCommand {
    Host,
    /// `who` stands for the guest's profile. It goes into their ticket, so that people who share a data folder are told
    /// apart at once.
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
#[error("{}", Text::from(self))]
pub enum NetError {
    /// The port cannot be opened. The text is the operating system's cause.
    CannotHost(SocketAddr, String),
    UnknownHost(String),
    EmptyCode,
    Unreachable(String, ConnectError),
    /// A host ignores a wrong code, so that looks the same as no host at all.
    SilentHost(SocketAddr),
    SilentWebPort(String),
    SilentServer(String),
    /// The other end has closed the WebSocket.
    Closed(CloseCause),
    /// The other end has closed the WebSocket, with a reason that this game does not know.
    Refused(String),
    Client {
        error: ClientError,
        on_server: bool,
    },
}

impl From<&NetError> for Text {
    fn from(error: &NetError) -> Text {
        match error {
            NetError::CannotHost(address, cause) => {
                text!("net-cannot-host", address = address.to_string(), cause = cause)
            }
            NetError::UnknownHost(typed) => {
                text!("net-unknown-host", typed = format!("{typed:?}"), port = Invitation::DEFAULT_PORT)
            }
            NetError::EmptyCode => text!("net-empty-code"),
            NetError::Unreachable(address, cause) => cause.in_reaching(address),
            NetError::SilentHost(address) => text!("net-silent-host", address = address.to_string()),
            NetError::SilentWebPort(address) => text!("net-silent-port", address = address),
            NetError::SilentServer(address) => text!("net-silent-server", address = address),
            NetError::Closed(cause) => cause.phrase().into(),
            NetError::Refused(reason) => reason.into(),
            NetError::Client { error, on_server } => explain(error, *on_server),
        }
    }
}

fn explain(error: &ClientError, on_server: bool) -> Text {
    match error {
        ClientError::Full if on_server => CloseCause::RoomFull.phrase().into(),
        ClientError::Removed if on_server => text!("net-removed-by-leader"),
        ClientError::Lost if on_server => text!("net-server-lost"),
        ClientError::OtherVersion(reason) => reason.clone(),
        ClientError::Full => CloseCause::GameFull.phrase().into(),
        ClientError::Shut => text!("net-shut"),
        ClientError::Closed => text!("net-closed"),
        ClientError::Removed => text!("net-removed"),
        ClientError::Lost => text!("net-host-lost"),
        ClientError::Nonsense => text!("net-nonsense"),
        ClientError::BadSetup(cause) => text!("net-bad-setup", cause = cause),
        ClientError::Diverged => text!("net-diverged"),
    }
}

impl NetCommand {
    /// A WebSocket's first message.
    pub fn greeting(Invitation { code, .. }: &Invitation, token: Option<&Secret>) -> Secret {
        Secret(token.map_or_else(|| code.clone(), |Secret(token)| format!("{code}\n{token}")))
    }
}

impl NetEvent {
    /// The event for a WebSocket that has closed. A guest who has been in the room dials again, unless the status
    /// forbids it.
    pub fn socket_closed(room: &Invitation, has_heard_room: bool, status: u16, reason: &str) -> NetEvent {
        NetEvent::Failed(match (plain(reason, 2 * LONGEST_CHAT), room.server()) {
            _ if has_heard_room && status != FINAL_CLOSE => return NetEvent::Disconnected,
            _ if let Some(cause) = CloseCause::from_reason(reason) => NetError::Closed(cause),
            (reason, _) if !reason.is_empty() => NetError::Refused(reason),
            (_, Some(server)) => NetError::SilentServer(server.name()),
            (_, None) => NetError::SilentWebPort(room.address.clone()),
        })
    }
}
