//! What both ends agree on: the channels, their limits, and how messages are written.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use renet::{ChannelConfig, ConnectionConfig, SendType};
use serde::Serialize;

/// The same in every version, so that a guest of another one gets in far enough to be told so.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"powderkg");
/// netcode admits only a token that lists one of the server's own addresses, which a guest behind a port forward or a
/// relay cannot know. So every host claims this one and every token lists it. Nothing is ever sent to it.
pub const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 1);
pub const TIMEOUT_SECONDS: i32 = 6;

/// JSON, in order, sent until it arrives.
pub const RELIABLE: u8 = 0;
/// postcard, sent once.
pub const FLEETING: u8 = 1;

pub const LONGEST_FROM_GUEST: usize = 1200;
/// Room for the largest campaign's maps.
const LONGEST_FROM_HOST: usize = 4 << 20;

pub fn config() -> ConnectionConfig {
    let channels = |reliable_bytes: usize| {
        let in_order = SendType::ReliableOrdered { resend_time: Duration::from_millis(200) };
        vec![
            ChannelConfig { channel_id: FLEETING, max_memory_usage_bytes: 64 << 10, send_type: SendType::Unreliable },
            ChannelConfig { channel_id: RELIABLE, max_memory_usage_bytes: reliable_bytes, send_type: in_order },
        ]
    };
    ConnectionConfig {
        available_bytes_per_tick: 16 << 10,
        server_channels_config: channels(LONGEST_FROM_HOST),
        client_channels_config: channels(64 << 10),
    }
}

pub fn reliable(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("only actions that belong in a lobby are sent")
}

pub fn fleeting(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("plain data can be written")
}
