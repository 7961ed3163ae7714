//! What both ends agree on: the port, the channels and their limits.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use powderkeg_net::message::Channel;
use powderkeg_session::Invitation;
use renet::{ChannelConfig, ConnectionConfig, SendType};

pub const DEFAULT_PORT: u16 = Invitation::DEFAULT_PORT;
/// The same in every version, as is the number of the reliable channel, so that a guest of another one gets in far
/// enough to be told so.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"powderkg");
/// netcode admits only a token that lists one of the server's own addresses, which a guest behind a port forward or a
/// relay cannot know. So every host claims this one and every token lists it. Nothing is ever sent to it.
pub const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 1);
pub const TIMEOUT_SECONDS: i32 = 6;
/// With nothing new to send, acknowledgements and repeats go out this often.
pub const FLUSH: Duration = Duration::from_millis(50);

const RELIABLE: u8 = 0;
const UNRELIABLE: u8 = 1;
/// The host sends the time on it, and the guest's network thread sends that straight back.
pub const PROBE: u8 = 2;
pub const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];

/// The reliable bytes that may be on their way. The host's have room for the largest campaign's maps.
const BACKLOG_FROM_HOST: usize = 4 << 20;
const BACKLOG_FROM_GUEST: usize = 64 << 10;

pub fn channel_id(channel: Channel) -> u8 {
    match channel {
        Channel::Reliable => RELIABLE,
        Channel::Unreliable => UNRELIABLE,
    }
}

pub fn config_for_guest() -> ConnectionConfig {
    config(BACKLOG_FROM_GUEST, BACKLOG_FROM_HOST)
}

pub fn config_for_host() -> ConnectionConfig {
    config(BACKLOG_FROM_HOST, BACKLOG_FROM_GUEST)
}

/// Both ends use renet's client, which is one end of a connection, so "client" here is whichever end this is.
fn config(outgoing_bytes: usize, incoming_bytes: usize) -> ConnectionConfig {
    let channels = |reliable_bytes: usize| {
        let in_order = SendType::ReliableOrdered { resend_time: Duration::from_millis(200) };
        vec![
            ChannelConfig { channel_id: PROBE, max_memory_usage_bytes: 1 << 10, send_type: SendType::Unreliable },
            ChannelConfig { channel_id: UNRELIABLE, max_memory_usage_bytes: 64 << 10, send_type: SendType::Unreliable },
            ChannelConfig { channel_id: RELIABLE, max_memory_usage_bytes: reliable_bytes, send_type: in_order },
        ]
    };
    ConnectionConfig {
        available_bytes_per_tick: 16 << 10,
        server_channels_config: channels(incoming_bytes),
        client_channels_config: channels(outgoing_bytes),
    }
}
