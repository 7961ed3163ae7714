//! The host's UDP connections to its guests, and the web port beside them.

use std::collections::BTreeMap;
use std::error::Error;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_net::Peer;
use powderkeg_net::lobby::WebPages;
use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::{Invitation, NetCommand, NetError, NetEvent};
use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::code::Code;
use super::link::{Link, NetConfig, Notify};
use super::socket::{Arrival, Socket};
use super::web::WebPort;
use super::wire::{self, BACKLOG_FROM_GUEST, BACKLOG_FROM_HOST, Channels};

/// More than a room takes, to leave some for dead connections and for saying that it is full.
const MOST_CONNECTIONS: usize = 32;
/// The system picks a port that is free for UDP, which may be in use for TCP.
const OTHER_PORTS_TRIED: usize = 5;
const COUNT_PERIOD: Duration = Duration::from_secs(2);
/// A guest sends about 30 messages a second. One that sends more than this in one `COUNT_PERIOD` is dropped.
const MOST_MESSAGES: u32 = 1000;
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// Times are on netcode's clock, which starts with the link.
struct Connection {
    peer: Peer,
    channels: Channels,
    /// The address that the guest dialled.
    source: Option<IpAddr>,
    /// When to measure the ping next. None until an unreliable message shows that the guest has our channels.
    probe_at: Option<Duration>,
}

pub(super) struct HostLink {
    socket: Socket,
    netcode: Box<NetcodeServer>,
    /// Keyed by netcode's client id, which the guest chooses. The room is given another number, which is never used
    /// again.
    connections: BTreeMap<u64, Connection>,
    last_peer: u64,
    web: Option<WebPort>,
}

impl HostLink {
    pub fn open(config: &NetConfig, notify: &Notify) -> Result<HostLink, NetError> {
        let cannot_host = |error: &dyn Error| NetError::CannotHost(config.address, error.to_string());
        let code = config.code.clone().map_or_else(Code::random, Ok).map_err(|error| cannot_host(&error))?;
        let netcode = Box::new(NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_CONNECTIONS,
            protocol_id: wire::PROTOCOL_ID,
            public_addresses: vec![wire::TOKEN_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: code.key() },
        }));
        let listen = |address: SocketAddr| {
            let socket = Socket::listening(address)?;
            let bound = socket.address()?;
            let open_web = || WebPort::open(bound, code.clone(), config.site.as_deref(), notify.clone());
            Ok((socket, bound, config.serves_web.then(open_web)))
        };
        let mut opened = listen(config.address);
        let takes_any_port = config.may_change_port || config.address.port() == 0;
        for _ in 0..OTHER_PORTS_TRIED {
            if takes_any_port && matches!(opened, Err(_) | Ok((_, _, Some(Err(_))))) {
                opened = listen(SocketAddr::new(config.address.ip(), 0));
            }
        }
        let (socket, bound, web) = opened.map_err(|error: std::io::Error| cannot_host(&error))?;
        let invite = |address: SocketAddr| Invitation { address: address.to_string(), code: code.to_string() };
        let invitations: Vec<Invitation> = powderkeg_web::dialable_addresses(bound).into_iter().map(invite).collect();
        crate::logging::say(format_args!("hosting at {} with the code {code}", invitations[0].address));
        for other in &invitations[1..] {
            crate::logging::say(format_args!("also at {}", other.address));
        }
        let pages = match &web {
            Some(Ok(_)) => {
                crate::logging::say(format_args!("invite: {}", invitations[0].link()));
                if config.site.is_some() { WebPages::ControllerAndGame } else { WebPages::Controller }
            }
            Some(Err(error)) => {
                tracing::warn!("phones and browsers cannot join: cannot listen on TCP port {}: {error}", bound.port());
                WebPages::None
            }
            None => WebPages::None,
        };
        notify(NetEvent::Hosting(invitations, pages));
        Ok(HostLink { socket, netcode, connections: BTreeMap::new(), last_peer: 0, web: web.and_then(Result::ok) })
    }

    fn find(&mut self, peer: Peer) -> Option<(&u64, &mut Connection)> {
        self.connections.iter_mut().find(|(_, connection)| connection.peer == peer)
    }

    /// Sends what is waiting first. Returns the connection's peer.
    fn disconnect(&mut self, id: u64) -> Option<Peer> {
        self.flush();
        let connection = self.connections.remove(&id)?;
        if let ServerResult::ClientDisconnected { addr, payload: Some(bytes), .. } = self.netcode.disconnect(id) {
            self.socket.send_to(bytes, addr, connection.source);
        }
        Some(connection.peer)
    }
}

impl Connection {
    /// Passes on the messages that a datagram completes, up to the guest's limit.
    fn handle_payload(&mut self, payload: &[u8], now: Duration, notify: &dyn Fn(NetEvent)) {
        self.channels.renet.process_packet(payload);
        while let Some((channel, bytes)) = self.channels.poll_message(now, u32::MAX, COUNT_PERIOD) {
            if self.channels.taken > MOST_MESSAGES {
                tracing::warn!(peer = self.peer.0, "dropping a guest that sends too much");
                return self.channels.renet.disconnect();
            } else if let Some(channel) = channel {
                self.probe_at = self.probe_at.or((channel == Channel::Unreliable).then_some(now));
                notify(NetEvent::FromGuest(self.peer, Packet { channel, bytes }));
            } else if let Ok(sent_us) = bytes.try_into().map(u64::from_le_bytes) {
                let ms = (now.saturating_sub(Duration::from_micros(sent_us)).as_secs_f32() * 1000.0).round();
                notify(NetEvent::Ping(self.peer, (ms as u32).min(9999)));
            }
        }
    }
}

impl Link for HostLink {
    fn arrivals(&self) -> Option<&Receiver<Arrival>> {
        Some(&self.socket.arrivals)
    }

    fn update(&mut self, elapsed: Duration, notify: &dyn Fn(NetEvent)) {
        self.netcode.update(elapsed);
        let now = self.netcode.current_time();
        let mut ended = Vec::new();
        for (&id, connection) in &mut self.connections {
            connection.channels.renet.update(elapsed);
            match self.netcode.update_client(id) {
                ServerResult::PacketToSend { addr, payload } => self.socket.send_to(payload, addr, connection.source),
                ServerResult::ClientDisconnected { .. } => connection.channels.renet.disconnect(),
                _ => {}
            }
            if connection.probe_at.is_some_and(|at| now >= at) {
                connection.channels.send_probe((now.as_micros() as u64).to_le_bytes().to_vec());
                connection.probe_at = Some(now + PROBE_EVERY);
            }
            ended.extend(connection.channels.renet.is_disconnected().then_some(id));
        }
        ended.into_iter().filter_map(|id| self.disconnect(id)).for_each(|peer| notify(NetEvent::GuestLost(peer)));
    }

    fn handle_arrival(&mut self, arrival: Arrival, notify: &dyn Fn(NetEvent)) {
        let Arrival::Datagram { from, to: source, mut bytes } = arrival else { return };
        let now = self.netcode.current_time();
        match self.netcode.process_packet(from, &mut bytes) {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => self.socket.send_to(payload, addr, source),
            ServerResult::ClientConnected { client_id, addr, payload, .. } => {
                self.socket.send_to(payload, addr, source);
                self.last_peer += 1;
                let mut channels = Channels::new(BACKLOG_FROM_HOST, BACKLOG_FROM_GUEST);
                channels.renet.set_connected();
                let peer = Peer(self.last_peer);
                self.connections.insert(client_id, Connection { peer, channels, source, probe_at: None });
            }
            ServerResult::Payload { client_id, payload } => {
                if let Some(connection) = self.connections.get_mut(&client_id) {
                    connection.handle_payload(payload, now, notify);
                }
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                if let Some(connection) = self.connections.remove(&client_id) {
                    notify(NetEvent::GuestLost(connection.peer));
                }
            }
        }
    }

    fn handle_command(&mut self, command: NetCommand, _: &dyn Fn(NetEvent)) {
        let web = self.web.as_ref().map(|web| &web.guests);
        match command {
            NetCommand::ToGuest(peer, packet) if let Some(web) = web.filter(|web| web.is_web_peer(peer)) => {
                web.send(peer, packet)
            }
            NetCommand::Disconnect(peer) if let Some(web) = web.filter(|web| web.is_web_peer(peer)) => {
                web.disconnect(peer)
            }
            NetCommand::ToGuest(peer, packet) if let Some((_, guest)) = self.find(peer) => guest.channels.send(packet),
            NetCommand::Disconnect(peer) if let Some((&id, _)) = self.find(peer) => _ = self.disconnect(id),
            _ => {}
        }
    }

    fn flush(&mut self) {
        for (&id, connection) in &mut self.connections {
            for payload in connection.channels.poll_payloads(self.netcode.current_time()) {
                if let Ok((address, bytes)) = self.netcode.generate_payload_packet(id, &payload) {
                    self.socket.send_to(bytes, address, connection.source);
                }
            }
        }
    }

    fn close(mut self) {
        while let Some(&id) = self.connections.keys().next() {
            self.disconnect(id);
        }
    }
}
