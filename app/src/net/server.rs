//! The host's end.

use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

use powderkeg_sim::session::protocol::{Errand, Invitation, News, Peer};
use renet::{RenetServer, ServerEvent};
use renet_netcode::{NetcodeServerTransport, ServerAuthentication, ServerConfig};

use super::wire::{self, FLEETING, RELIABLE};
use super::{Code, Link, Venue};

/// Eight players, and room to tell more that the game is full.
const MOST_CONNECTIONS: usize = 16;
const TALLY: Duration = Duration::from_secs(2);
/// A guest sends about 30 messages a second. One that sends this many between two tallies is dropped.
const MOST_MESSAGES: u32 = 1000;

pub(super) struct Server {
    server: RenetServer,
    transport: NetcodeServerTransport,
    /// Since the last tally.
    messages: BTreeMap<Peer, u32>,
    since_tally: Duration,
}

impl Server {
    pub fn open(venue: &Venue, tell: &dyn Fn(News)) -> Result<Server, String> {
        let code = venue.code.clone().map_or_else(Code::random, Ok)?;
        let config = ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_CONNECTIONS,
            protocol_id: wire::PROTOCOL_ID,
            public_addresses: vec![wire::TOKEN_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: code.key()? },
        };
        let cannot = |error: std::io::Error| format!("Cannot host on {}: {error}", venue.address);
        let socket = UdpSocket::bind(venue.address).map_err(cannot)?;
        let address = dialable(socket.local_addr().map_err(cannot)?).to_string();
        let transport = NetcodeServerTransport::new(config, socket).map_err(cannot)?;
        eprintln!("hosting at {address} with the code {code}");
        tell(News::Hosting(Invitation { address, code: code.to_string() }));
        Ok(Server {
            server: RenetServer::new(wire::config()),
            transport,
            messages: BTreeMap::new(),
            since_tally: Duration::ZERO,
        })
    }

    /// None if the guest has sent too much, or something that is no message.
    fn read(&mut self, peer: Peer, tell: &dyn Fn(News)) -> Option<()> {
        for channel in [RELIABLE, FLEETING] {
            while let Some(bytes) = self.server.receive_message(peer, channel) {
                let count = self.messages.entry(peer).or_default();
                *count += 1;
                if *count > MOST_MESSAGES || bytes.len() > wire::LONGEST_FROM_GUEST {
                    return None;
                }
                tell(match channel {
                    RELIABLE => News::Asked(peer, serde_json::from_slice(&bytes).ok()?),
                    _ => News::Steered(peer, postcard::from_bytes(&bytes).ok()?),
                });
            }
        }
        Some(())
    }
}

/// An address that others can dial: for a socket bound to all of them, this machine's first on a network.
fn dialable(bound: SocketAddr) -> SocketAddr {
    let interfaces =
        if bound.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let own = interfaces.iter().filter(|own| own.ip().is_ipv4() == bound.is_ipv4()).min_by_key(|own| own.is_loopback());
    own.map_or(bound, |own| SocketAddr::new(own.ip(), bound.port()))
}

impl Link for Server {
    fn send(&mut self, errand: Errand) {
        match errand {
            Errand::Tell(peer, message) if self.server.is_connected(peer) => {
                self.server.send_message(peer, RELIABLE, wire::reliable(&message))
            }
            Errand::Rule(peer, ruling) if self.server.is_connected(peer) => {
                self.server.send_message(peer, FLEETING, wire::fleeting(&ruling))
            }
            Errand::Drop(peer) => self.server.disconnect(peer),
            _ => {}
        }
    }

    fn receive(&mut self, elapsed: Duration, tell: &dyn Fn(News)) -> Result<(), String> {
        self.server.update(elapsed);
        self.transport.update(elapsed, &mut self.server).map_err(|error| format!("The network has failed: {error}"))?;
        while let Some(event) = self.server.get_event() {
            if let ServerEvent::ClientDisconnected { client_id, .. } = event {
                tell(News::Left(client_id));
            }
        }
        for peer in self.server.clients_id() {
            if self.read(peer, tell).is_none() {
                tracing::warn!(peer, "dropping a guest that sends too much, or nonsense");
                self.server.disconnect(peer);
            }
        }
        self.since_tally += elapsed;
        if self.since_tally >= TALLY {
            (self.since_tally, self.messages) = (Duration::ZERO, BTreeMap::new());
            self.server
                .clients_id_iter()
                .for_each(|peer| tell(News::Ping(peer, (self.server.rtt(peer) * 1000.0) as u32)));
        }
        Ok(())
    }

    fn flush(&mut self) {
        self.transport.send_packets(&mut self.server);
    }

    fn close(&mut self) {
        self.transport.disconnect_all(&mut self.server);
    }
}
