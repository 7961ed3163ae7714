//! A guest's UDP connection to a host. It dials when it is opened, and again whenever the client asks.

use std::error::Error;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_net::message::Packet;
use powderkeg_net::{ClientError, Identity};
use powderkeg_session::{ConnectError, Invitation, NetCommand, NetError, NetEvent};
use renetcode::{ClientAuthentication, ConnectToken, DisconnectReason, NETCODE_KEY_BYTES, NetcodeClient};

use super::code::Code;
use super::link::Link;
use super::socket::{Arrival, Socket};
use super::wire::{self, BACKLOG_FROM_GUEST, BACKLOG_FROM_HOST, Channels};

/// A guest does not know how long the host has been running, so its token must never expire.
const TOKEN_SECONDS: u64 = u32::MAX as u64;
/// A host sends about 30 messages a second; any beyond this many wait for the next second.
const MOST_MESSAGES: u32 = 500;
const FULL: NetError = NetError::Client { error: ClientError::Full, on_server: false };

pub(super) struct GuestLink {
    host: SocketAddr,
    key: [u8; NETCODE_KEY_BYTES],
    identity: Identity,
    connection: Option<Box<Connection>>,
    has_ever_connected: bool,
}

/// Times are on netcode's clock, which starts with the dial.
struct Connection {
    socket: Socket,
    netcode: NetcodeClient,
    channels: Channels,
}

impl GuestLink {
    pub fn open(room: &Invitation, who: &str, identity_file: Option<&Path>) -> Result<GuestLink, NetError> {
        let host = resolve(room).ok_or_else(|| NetError::UnknownHost(room.address.clone()))?;
        let key = room.code.parse::<Code>()?.key();
        let unreachable = |error: &dyn Error| NetError::Unreachable(host.to_string(), ConnectError::system(error));
        let identity = identity(identity_file, &key, who).map_err(|error| unreachable(&error))?;
        let connection = Some(Connection::dial(host, &key).map_err(|error| unreachable(&*error))?);
        Ok(GuestLink { host, key, identity, connection, has_ever_connected: false })
    }
}

pub(super) fn identity(file: Option<&Path>, room_key: &[u8], who: &str) -> Result<Identity, getrandom::Error> {
    let mut fresh = [0; 32];
    getrandom::fill(&mut fresh)?;
    let ticket = powderkeg_store::ticket(file.map(powderkeg_store::Disk::file), fresh, room_key, who);
    Ok(Identity { ticket, instance: getrandom::u64()? })
}

/// Prefers IPv4, which is what a host listens on by default.
fn resolve(room: &Invitation) -> Option<SocketAddr> {
    room.url("/")?.socket_addrs(|| None).ok()?.into_iter().min_by_key(SocketAddr::is_ipv6)
}

impl Connection {
    fn dial(host: SocketAddr, key: &[u8; NETCODE_KEY_BYTES]) -> Result<Box<Connection>, Box<dyn Error>> {
        let mut connect_token = ConnectToken::generate(
            Duration::ZERO,
            wire::PROTOCOL_ID,
            TOKEN_SECONDS,
            getrandom::u64()?,
            wire::TIMEOUT_SECONDS,
            vec![host, wire::TOKEN_ADDRESS],
            None,
            key,
        )?;
        // The sealed part of the token keeps both addresses; this is the list that gets dialled.
        connect_token.server_addresses[1] = None;
        let any: IpAddr = if host.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
        Ok(Box::new(Connection {
            socket: Socket::connected(any, host)?,
            netcode: NetcodeClient::new(Duration::ZERO, ClientAuthentication::Secure { connect_token })?,
            channels: Channels::new(BACKLOG_FROM_GUEST, BACKLOG_FROM_HOST),
        }))
    }
}

impl Link for GuestLink {
    fn arrivals(&self) -> Option<&Receiver<Arrival>> {
        self.connection.as_ref().map(|connection| &connection.socket.arrivals)
    }

    fn update(&mut self, elapsed: Duration, notify: &dyn Fn(NetEvent)) {
        let Some(connection) = &mut self.connection else { return };
        connection.channels.renet.update(elapsed);
        if let Some((bytes, _)) = connection.netcode.update(elapsed) {
            connection.socket.send(bytes);
        }
        if connection.netcode.is_disconnected() || connection.channels.renet.is_disconnected() {
            notify(match connection.netcode.disconnect_reason() {
                _ if self.has_ever_connected => NetEvent::Disconnected,
                Some(DisconnectReason::ConnectionDenied) => NetEvent::Failed(FULL),
                _ => NetEvent::Failed(NetError::SilentHost(self.host)),
            });
            self.connection = None;
        }
    }

    fn handle_arrival(&mut self, arrival: Arrival, notify: &dyn Fn(NetEvent)) {
        let Some(connection) = &mut self.connection else { return };
        let Arrival::Datagram { mut bytes, .. } = arrival else { return notify(NetEvent::PortClosed) };
        if let Some(payload) = connection.netcode.process_packet(&mut bytes) {
            connection.channels.renet.process_packet(payload);
        }
        if connection.netcode.is_connected() && connection.channels.renet.is_connecting() {
            connection.channels.renet.set_connected();
            self.has_ever_connected = true;
            notify(NetEvent::Connected(self.identity));
        }
        let now = connection.netcode.current_time();
        while let Some((channel, bytes)) = connection.channels.poll_message(now, MOST_MESSAGES, Duration::from_secs(1))
        {
            match channel {
                Some(channel) => notify(NetEvent::FromHost(Packet { channel, bytes })),
                None => connection.channels.send_probe(bytes),
            }
        }
        // The handshake's next step need not wait for a timer.
        self.update(Duration::ZERO, notify);
    }

    fn handle_command(&mut self, command: NetCommand, notify: &dyn Fn(NetEvent)) {
        match (command, &mut self.connection) {
            (NetCommand::ToHost(packet), Some(it)) if it.channels.renet.is_connected() => it.channels.send(packet),
            // The old connection gets no goodbye: the room replaces it when the new one joins, and announces nothing.
            (NetCommand::Redial, _) => {
                let dialled = Connection::dial(self.host, &self.key).inspect_err(|error| {
                    tracing::debug!("cannot dial again: {error}");
                    notify(NetEvent::Disconnected);
                });
                self.connection = dialled.ok();
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        let Some(connection) = self.connection.as_mut().filter(|it| it.netcode.is_connected()) else { return };
        for payload in connection.channels.poll_payloads(connection.netcode.current_time()) {
            if let Ok((_, bytes)) = connection.netcode.generate_payload_packet(&payload) {
                connection.socket.send(bytes);
            }
        }
    }

    fn close(mut self) {
        self.flush();
        let Some(mut connection) = self.connection else { return };
        if let Ok((_, bytes)) = connection.netcode.disconnect() {
            connection.socket.send(bytes);
        }
    }
}
