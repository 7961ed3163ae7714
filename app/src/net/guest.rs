//! A guest's end. It dials when it is opened, and again whenever the client asks.

use std::error::Error;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::time::Duration;

use crossbeam_channel::{Receiver, never};
use powderkeg_net::Identity;
use powderkeg_net::message::Packet;
use powderkeg_session::{NetCommand, NetEvent};
use renet::RenetClient;
use renetcode::{ClientAuthentication, ConnectToken, DisconnectReason, NETCODE_KEY_BYTES, NetcodeClient};

use super::code::Code;
use super::link::Link;
use super::socket::{Arrival, Socket};
use super::wire::{self, CHANNELS, DEFAULT_PORT, FLUSH, PROBE};

/// The host's clock starts when it does, so a token that is made without knowing that must never run out.
const TOKEN_SECONDS: u64 = u32::MAX as u64;
/// A host sends about 30 messages a second; more than this in a second wait.
const MOST_MESSAGES: u32 = 500;

pub(super) struct GuestLink {
    host: SocketAddr,
    key: [u8; NETCODE_KEY_BYTES],
    identity: Identity,
    connection: Option<Box<Connection>>,
    has_ever_connected: bool,
    /// Stands in for the socket's arrivals between two connections.
    silence: Receiver<Arrival>,
}

/// Times are on netcode's clock, which starts with the dial.
struct Connection {
    socket: Socket,
    netcode: NetcodeClient,
    channels: RenetClient,
    /// The messages since a moment.
    tally: (u32, Duration),
    flush_at: Duration,
}

impl GuestLink {
    pub fn open(address: &str, code: &str, name: &str, identity_file: Option<&Path>) -> Result<GuestLink, NetEvent> {
        let host = resolve(address).map_err(NetEvent::UnknownAddress)?;
        let key = code.parse::<Code>().and_then(|code| code.key()).map_err(NetEvent::Failed)?;
        let cannot = |error: &dyn std::fmt::Display| NetEvent::Failed(format!("Cannot reach {host}: {error}"));
        let identity = identity(identity_file, &key, name).map_err(|error| cannot(&error))?;
        let connection = Some(Connection::dial(host, &key).map_err(|error| cannot(&error))?);
        Ok(GuestLink { host, key, identity, connection, has_ever_connected: false, silence: never() })
    }

    /// A host is silent toward a wrong code, so that it cannot be told from one that is not there.
    fn ending(&self, reason: Option<DisconnectReason>) -> NetEvent {
        match reason {
            _ if self.has_ever_connected => NetEvent::Disconnected,
            Some(DisconnectReason::ConnectionDenied) => NetEvent::Failed("The game is full".to_owned()),
            _ => NetEvent::Failed(format!("No answer from {}: a wrong code, or the host is unreachable", self.host)),
        }
    }
}

pub(super) fn identity(file: Option<&Path>, room_key: &[u8], name: &str) -> Result<Identity, getrandom::Error> {
    let mut fresh = [0; 32];
    getrandom::fill(&mut fresh)?;
    let ticket = powderkeg_store::ticket(file.map(Path::to_owned), fresh, room_key, name);
    Ok(Identity { ticket, instance: getrandom::u64()? })
}

/// A name or an IP address, with or without a port.
fn resolve(address: &str) -> Result<SocketAddr, String> {
    let found =
        address.to_socket_addrs().or_else(|_| (address.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
    let nowhere = || format!("Cannot find the host {address:?}; write it like 192.168.1.20:{DEFAULT_PORT}");
    found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6)).ok_or_else(nowhere)
}

impl Connection {
    fn dial(host: SocketAddr, key: &[u8; NETCODE_KEY_BYTES]) -> Result<Box<Connection>, Box<dyn Error>> {
        let (id, addresses) = (getrandom::u64()?, vec![host, wire::TOKEN_ADDRESS]);
        let mut connect_token = ConnectToken::generate(
            Duration::ZERO,
            wire::PROTOCOL_ID,
            TOKEN_SECONDS,
            id,
            wire::TIMEOUT_SECONDS,
            addresses,
            None,
            key,
        )?;
        // The sealed part of the token keeps both addresses; this is the list that gets dialled.
        connect_token.server_addresses[1] = None;
        let any: IpAddr = if host.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
        Ok(Box::new(Connection {
            socket: Socket::connected(any, host)?,
            netcode: NetcodeClient::new(Duration::ZERO, ClientAuthentication::Secure { connect_token })?,
            channels: RenetClient::new(wire::config_for_guest()),
            tally: (0, Duration::ZERO),
            flush_at: Duration::ZERO,
        }))
    }

    fn read(&mut self, tell: &dyn Fn(NetEvent)) {
        let now = self.netcode.current_time();
        if now >= self.tally.1 + Duration::from_secs(1) {
            self.tally = (0, now);
        }
        for channel in CHANNELS {
            while let Some(bytes) = self.next_message(wire::channel_id(channel)) {
                tell(NetEvent::FromHost(Packet { channel, bytes }));
            }
        }
        while let Some(probe) = self.next_message(PROBE) {
            self.send(PROBE, probe);
        }
    }

    fn next_message(&mut self, channel_id: u8) -> Option<Vec<u8>> {
        let bytes = (self.tally.0 < MOST_MESSAGES).then(|| self.channels.receive_message(channel_id))??;
        self.tally.0 += 1;
        Some(bytes.into())
    }

    fn send(&mut self, channel_id: u8, bytes: Vec<u8>) {
        self.channels.send_message(channel_id, bytes);
        self.flush_at = Duration::ZERO;
    }

    fn flush(&mut self) {
        let now = self.netcode.current_time();
        if self.netcode.is_connected() && now >= self.flush_at {
            self.flush_at = now + FLUSH;
            for packet in self.channels.get_packets_to_send() {
                if let Ok((_, bytes)) = self.netcode.generate_payload_packet(&packet) {
                    self.socket.send(bytes);
                }
            }
        }
    }
}

impl Link for GuestLink {
    fn arrivals(&self) -> &Receiver<Arrival> {
        self.connection.as_ref().map_or(&self.silence, |connection| &connection.socket.arrivals)
    }

    fn update(&mut self, elapsed: Duration, tell: &dyn Fn(NetEvent)) {
        let Some(connection) = &mut self.connection else { return };
        connection.channels.update(elapsed);
        if let Some((bytes, _)) = connection.netcode.update(elapsed) {
            connection.socket.send(bytes);
        }
        if let Some(ended) = self.connection.take_if(|it| it.netcode.is_disconnected() || it.channels.is_disconnected())
        {
            tell(self.ending(ended.netcode.disconnect_reason()));
        }
    }

    fn receive(&mut self, arrival: Arrival, tell: &dyn Fn(NetEvent)) {
        let Some(connection) = &mut self.connection else { return };
        let Arrival::Datagram { mut bytes, .. } = arrival else { return tell(NetEvent::PortClosed) };
        if let Some(payload) = connection.netcode.process_packet(&mut bytes) {
            connection.channels.process_packet(payload);
        }
        if connection.netcode.is_connected() && connection.channels.is_connecting() {
            connection.channels.set_connected();
            self.has_ever_connected = true;
            tell(NetEvent::Connected(self.identity));
        }
        connection.read(tell);
        // The handshake's next step need not wait for a timer.
        self.update(Duration::ZERO, tell);
    }

    fn handle(&mut self, command: NetCommand, tell: &dyn Fn(NetEvent)) {
        match (command, &mut self.connection) {
            (NetCommand::ToHost(Packet { channel, bytes }), Some(connection)) if connection.channels.is_connected() => {
                connection.send(wire::channel_id(channel), bytes)
            }
            // The old connection gets no goodbye: the room replaces it when the new one joins, and announces nothing.
            (NetCommand::Redial, _) => {
                self.connection = None;
                match Connection::dial(self.host, &self.key) {
                    Ok(connection) => self.connection = Some(connection),
                    Err(error) => {
                        tracing::debug!("cannot dial again: {error}");
                        tell(NetEvent::Disconnected);
                    }
                }
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.flush();
        }
    }

    fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            connection.flush();
            if let Ok((_, bytes)) = connection.netcode.disconnect() {
                connection.socket.send(bytes);
            }
        }
    }
}
