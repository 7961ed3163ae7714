//! What both ends agree on: the port, the channels and their limits.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::Invitation;
use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};

pub const DEFAULT_PORT: u16 = Invitation::DEFAULT_PORT;
/// The same in every version, as is the number of the reliable channel, so that a guest of another one gets in far
/// enough to be told so.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"powderkg");
/// netcode admits only a token that lists one of the server's own addresses, which a guest behind a port forward or a
/// relay cannot know. So every host claims this one and every token lists it. Nothing is ever sent to it.
pub const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 1);
pub const TIMEOUT_SECONDS: i32 = 6;
/// With nothing new to send, acknowledgements and repeats go out this often.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

const RELIABLE: u8 = 0;
const UNRELIABLE: u8 = 1;
/// The channel that measures the ping: the host sends the time, and the guest's network thread echoes it.
const PROBE: u8 = 2;

/// The reliable bytes that may be on their way. The host's have room for the largest campaign's maps.
pub const BACKLOG_FROM_HOST: usize = 4 << 20;
pub const BACKLOG_FROM_GUEST: usize = 64 << 10;

/// One end of a connection's channels. Both ends use renet's client, so "client" there means this end.
pub struct Channels {
    pub renet: RenetClient,
    /// The messages that have been taken in the current period of a rate limit.
    pub taken: u32,
    period_end: Duration,
    flush_at: Duration,
}

impl Channels {
    pub fn new(outgoing_bytes: usize, incoming_bytes: usize) -> Channels {
        let channel =
            |channel_id, bytes, send_type| ChannelConfig { channel_id, max_memory_usage_bytes: bytes, send_type };
        let channels = |reliable_bytes: usize| {
            let in_order = SendType::ReliableOrdered { resend_time: Duration::from_millis(200) };
            vec![
                channel(PROBE, 1 << 10, SendType::Unreliable),
                channel(UNRELIABLE, 64 << 10, SendType::Unreliable),
                channel(RELIABLE, reliable_bytes, in_order),
            ]
        };
        let renet = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: 16 << 10,
            server_channels_config: channels(incoming_bytes),
            client_channels_config: channels(outgoing_bytes),
        });
        Channels { renet, taken: 0, period_end: Duration::ZERO, flush_at: Duration::ZERO }
    }

    pub fn send(&mut self, Packet { channel, bytes }: Packet) {
        self.renet.send_message(if channel == Channel::Reliable { RELIABLE } else { UNRELIABLE }, bytes);
        self.flush_at = Duration::ZERO;
    }

    pub fn send_probe(&mut self, bytes: Vec<u8>) {
        self.renet.send_message(PROBE, bytes);
        self.flush_at = Duration::ZERO;
    }

    /// The next message, of at most `limit` in each `period`. A probe has None for its channel.
    pub fn poll_message(&mut self, now: Duration, limit: u32, period: Duration) -> Option<(Option<Channel>, Vec<u8>)> {
        if now >= self.period_end {
            self.period_end = now + period;
            self.taken = 0;
        }
        let message = [(RELIABLE, Some(Channel::Reliable)), (UNRELIABLE, Some(Channel::Unreliable)), (PROBE, None)]
            .into_iter()
            .take_while(|_| self.taken < limit)
            .find_map(|(id, channel)| Some((channel, self.renet.receive_message(id)?.into())));
        message.inspect(|_| self.taken += 1)
    }

    /// The payloads to send, if there is something new or a flush is due.
    pub fn poll_payloads(&mut self, now: Duration) -> Vec<Vec<u8>> {
        if now < self.flush_at {
            return Vec::new();
        }
        self.flush_at = now + FLUSH_EVERY;
        self.renet.get_packets_to_send()
    }
}
