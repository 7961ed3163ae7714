//! What a session and the carrier of its packets say to each other.

use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::Packet;
use powderkeg_net::{Identity, Peer};

use crate::invitation::Invitation;

#[derive(Clone, Debug, PartialEq)]
pub enum NetCommand {
    Host,
    /// The name goes into the guest's ticket, so that people who share a data folder are told apart at once.
    Join {
        address: String,
        code: String,
        name: String,
    },
    /// Drops the connection to the host, and makes a new one.
    Redial,
    /// Sends what is waiting, and stops hosting or joining.
    Close,
    Disconnect(Peer),
    ToGuest(Peer, Packet),
    ToHost(Packet),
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
}
