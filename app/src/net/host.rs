//! The host's end.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_net::Peer;
use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::{Invitation, NetCommand, NetEvent};
use renet::RenetClient;
use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::code::Code;
use super::link::Link;
use super::socket::{Arrival, Socket};
use super::web::WebPort;
use super::wire::{self, CHANNELS, FLUSH, PROBE};
use super::{NetConfig, Tell};

/// More than a room takes, to leave some for dead connections and for saying that it is full.
const MOST_CONNECTIONS: usize = 32;
/// The system picks a port that is free for UDP, which may be in use for TCP.
const OTHER_PORTS_TRIED: usize = 5;
const TALLY: Duration = Duration::from_secs(2);
/// A guest sends about 30 messages a second. One that sends this many between two tallies is dropped.
const MOST_MESSAGES: u32 = 1000;
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// Times are on netcode's clock, which starts with the link.
struct Connection {
    peer: Peer,
    channels: RenetClient,
    /// The address that the guest dialled.
    source: Option<IpAddr>,
    /// The messages since a moment.
    tally: (u32, Duration),
    flush_at: Duration,
    /// None until the guest is known to have the channel for it: only one of this version sends anything unreliable.
    probe_at: Option<Duration>,
}

pub(super) struct HostLink {
    socket: Socket,
    netcode: Box<NetcodeServer>,
    /// By netcode's id, which the guest chooses. The room gets a number that is never used again.
    connections: BTreeMap<u64, Connection>,
    last_peer: u64,
    web: Option<WebPort>,
}

impl HostLink {
    pub fn open(config: &NetConfig, tell: &Tell) -> Result<HostLink, String> {
        let code = config.code.clone().map_or_else(Code::random, Ok)?;
        let netcode = Box::new(NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_CONNECTIONS,
            protocol_id: wire::PROTOCOL_ID,
            public_addresses: vec![wire::TOKEN_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: code.key()? },
        }));
        let cannot = |error: std::io::Error| format!("Cannot host on {}: {error}", config.address);
        let listen = |address: SocketAddr| {
            let socket = Socket::listening(address)?;
            let bound = socket.address()?;
            let open_web = || WebPort::open(bound, code.clone(), config.site.as_deref(), tell.clone());
            Ok((socket, bound, config.serves_web.then(open_web)))
        };
        let mut opened = listen(config.address);
        let takes_any_port = config.may_change_port || config.address.port() == 0;
        for _ in 0..OTHER_PORTS_TRIED {
            if takes_any_port && matches!(opened, Err(_) | Ok((_, _, Some(Err(_))))) {
                opened = listen(SocketAddr::new(config.address.ip(), 0));
            }
        }
        let (socket, bound, web) = opened.map_err(cannot)?;
        let address = powderkeg_web::dialable_address(bound);
        let invitation = Invitation { address: address.to_string(), code: code.to_string() };
        crate::logging::say(format_args!("hosting at {address} with the code {code}"));
        let pages = match &web {
            Some(Ok(_)) => {
                crate::logging::say(format_args!("invite: {}", invitation.link()));
                if config.site.is_some() { WebPages::ControllerAndGame } else { WebPages::Controller }
            }
            Some(Err(error)) => {
                tracing::warn!("phones and browsers cannot join: cannot listen on TCP port {}: {error}", bound.port());
                WebPages::None
            }
            None => WebPages::None,
        };
        tell(NetEvent::Hosting(invitation, pages));
        Ok(HostLink { socket, netcode, connections: BTreeMap::new(), last_peer: 0, web: web.and_then(Result::ok) })
    }

    fn id_of(&self, peer: Peer) -> Option<u64> {
        self.connections.iter().find(|(_, connection)| connection.peer == peer).map(|(&id, _)| id)
    }

    fn send_packets(&mut self, id: u64) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.flush_at = self.netcode.current_time() + FLUSH;
        for packet in connection.channels.get_packets_to_send() {
            if let Ok((address, bytes)) = self.netcode.generate_payload_packet(id, &packet) {
                self.socket.send_to(bytes, address, connection.source);
            }
        }
    }

    /// Sends what is waiting first. Returns whom the room knew the connection as.
    fn disconnect(&mut self, id: u64) -> Option<Peer> {
        self.send_packets(id);
        let connection = self.connections.remove(&id)?;
        if let ServerResult::ClientDisconnected { addr, payload: Some(bytes), .. } = self.netcode.disconnect(id) {
            self.socket.send_to(bytes, addr, connection.source);
        }
        Some(connection.peer)
    }
}

impl Connection {
    /// Passes on the messages that a datagram completes, up to the guest's limit.
    fn read(&mut self, payload: &[u8], now: Duration, tell: &dyn Fn(NetEvent)) {
        self.channels.process_packet(payload);
        if now >= self.tally.1 + TALLY {
            self.tally = (0, now);
        }
        for channel in CHANNELS {
            while let Some(bytes) = self.next_message(wire::channel_id(channel)) {
                if channel == Channel::Unreliable {
                    self.probe_at.get_or_insert(now);
                }
                tell(NetEvent::FromGuest(self.peer, Packet { channel, bytes }));
            }
        }
        while let Some(echo) = self.next_message(PROBE) {
            if let Ok(sent_us) = echo.try_into().map(u64::from_le_bytes) {
                let ms = (now.saturating_sub(Duration::from_micros(sent_us)).as_secs_f32() * 1000.0).round();
                tell(NetEvent::Ping(self.peer, (ms as u32).min(9999)));
            }
        }
    }

    fn next_message(&mut self, channel_id: u8) -> Option<Vec<u8>> {
        let bytes = self.channels.receive_message(channel_id)?;
        self.tally.0 += 1;
        if self.tally.0 > MOST_MESSAGES {
            tracing::warn!(peer = self.peer.0, "dropping a guest that sends too much");
            self.channels.disconnect();
            return None;
        }
        Some(bytes.into())
    }
}

impl Link for HostLink {
    fn arrivals(&self) -> &Receiver<Arrival> {
        &self.socket.arrivals
    }

    fn update(&mut self, elapsed: Duration, tell: &dyn Fn(NetEvent)) {
        self.netcode.update(elapsed);
        let (now, mut ended) = (self.netcode.current_time(), Vec::new());
        for (&id, connection) in &mut self.connections {
            connection.channels.update(elapsed);
            match self.netcode.update_client(id) {
                ServerResult::PacketToSend { addr, payload } => self.socket.send_to(payload, addr, connection.source),
                ServerResult::ClientDisconnected { .. } => connection.channels.disconnect(),
                _ => {}
            }
            if connection.probe_at.is_some_and(|at| now >= at) {
                connection.channels.send_message(PROBE, (now.as_micros() as u64).to_le_bytes().to_vec());
                (connection.probe_at, connection.flush_at) = (Some(now + PROBE_EVERY), now);
            }
            ended.extend(connection.channels.is_disconnected().then_some(id));
        }
        ended.into_iter().filter_map(|id| self.disconnect(id)).for_each(|peer| tell(NetEvent::GuestLost(peer)));
    }

    fn receive(&mut self, arrival: Arrival, tell: &dyn Fn(NetEvent)) {
        let Arrival::Datagram { from, to: source, mut bytes } = arrival else { return };
        let now = self.netcode.current_time();
        match self.netcode.process_packet(from, &mut bytes) {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => self.socket.send_to(payload, addr, source),
            ServerResult::ClientConnected { client_id, addr, payload, .. } => {
                self.socket.send_to(payload, addr, source);
                self.last_peer += 1;
                let mut channels = RenetClient::new(wire::config_for_host());
                channels.set_connected();
                let peer = Peer(self.last_peer);
                let connection = Connection { peer, channels, source, tally: (0, now), flush_at: now, probe_at: None };
                self.connections.insert(client_id, connection);
            }
            ServerResult::Payload { client_id, payload } => {
                if let Some(connection) = self.connections.get_mut(&client_id) {
                    connection.read(payload, now, tell);
                }
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                if let Some(connection) = self.connections.remove(&client_id) {
                    tell(NetEvent::GuestLost(connection.peer));
                }
            }
        }
    }

    fn handle(&mut self, command: NetCommand, _: &dyn Fn(NetEvent)) {
        let web = self.web.as_ref().map(|web| &web.guests);
        match command {
            NetCommand::ToGuest(peer, packet) if let Some(web) = web.filter(|web| web.has(peer)) => {
                web.send(peer, packet)
            }
            NetCommand::Disconnect(peer) if let Some(web) = web.filter(|web| web.has(peer)) => web.disconnect(peer),
            NetCommand::ToGuest(peer, Packet { channel, bytes }) => {
                if let Some(connection) = self.connections.values_mut().find(|connection| connection.peer == peer) {
                    connection.channels.send_message(wire::channel_id(channel), bytes);
                    connection.flush_at = Duration::ZERO;
                }
            }
            NetCommand::Disconnect(peer) => _ = self.id_of(peer).and_then(|id| self.disconnect(id)),
            _ => {}
        }
    }

    fn flush(&mut self) {
        let now = self.netcode.current_time();
        let due = self.connections.iter().filter(|(_, connection)| now >= connection.flush_at).map(|(&id, _)| id);
        due.collect::<Vec<u64>>().into_iter().for_each(|id| self.send_packets(id));
    }

    fn close(&mut self) {
        while let Some(&id) = self.connections.keys().next() {
            self.disconnect(id);
        }
    }
}
