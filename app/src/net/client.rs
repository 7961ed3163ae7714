//! A guest's end.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::time::Duration;

use powderkeg_sim::session::protocol::{Errand, News};
use renet::RenetClient;
use renet_netcode::{ClientAuthentication, ConnectToken, NetcodeClientTransport, NetcodeDisconnectReason as Reason};

use super::wire::{self, FLEETING, RELIABLE};
use super::{Code, DEFAULT_PORT, Link};

/// The host's clock starts when it does, so a token that is made without knowing that must never run out.
const TOKEN_SECONDS: u64 = u32::MAX as u64;
/// A host sends about 30 messages a second; more than this in a second are not passed on.
const MOST_MESSAGES: u32 = 500;

pub(super) struct Client {
    client: RenetClient,
    transport: NetcodeClientTransport,
    host: SocketAddr,
    connected: bool,
    /// The messages of the present second, and how much of it has passed.
    tally: (u32, Duration),
}

impl Client {
    pub fn open(address: &str, code: &str) -> Result<Client, String> {
        let host = resolve(address)?;
        let key = code.parse::<Code>()?.key()?;
        let cannot = |error: &dyn std::fmt::Display| format!("Cannot reach {host}: {error}");
        let id = getrandom::u64().map_err(|error| cannot(&error))?;
        let addresses = vec![host, wire::TOKEN_ADDRESS];
        let mut connect_token = ConnectToken::generate(
            Duration::ZERO,
            wire::PROTOCOL_ID,
            TOKEN_SECONDS,
            id,
            wire::TIMEOUT_SECONDS,
            addresses,
            None,
            &key,
        )
        .map_err(|error| cannot(&error))?;
        // The sealed part of the token keeps both addresses; this is the list that gets dialled.
        connect_token.server_addresses[1] = None;
        let local: IpAddr = match host.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((local, 0)).map_err(|error| cannot(&error))?;
        let transport =
            NetcodeClientTransport::new(Duration::ZERO, ClientAuthentication::Secure { connect_token }, socket)
                .map_err(|error| cannot(&error))?;
        Ok(Client {
            client: RenetClient::new(wire::config()),
            transport,
            host,
            connected: false,
            tally: (0, Duration::ZERO),
        })
    }

    /// A host is silent toward a wrong code, so that it cannot be told from one that is not there.
    fn explain(&self, error: &dyn std::fmt::Display) -> String {
        match self.transport.disconnect_reason() {
            Some(Reason::ConnectionRequestTimedOut | Reason::ConnectionResponseTimedOut) => {
                format!("No answer from {}: a wrong code, or the host is unreachable", self.host)
            }
            Some(Reason::ConnectionDenied) => "The game is full".to_owned(),
            Some(Reason::DisconnectedByServer) => "The host has left, or closed the connection".to_owned(),
            Some(Reason::ConnectionTimedOut) => "The host has left, or the connection is lost".to_owned(),
            _ => format!("Cannot reach {}: {error}", self.host),
        }
    }
}

/// A name or an IP address, with or without a port.
fn resolve(address: &str) -> Result<SocketAddr, String> {
    let found =
        address.to_socket_addrs().or_else(|_| (address.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
    let nowhere = || format!("Cannot find the host {address:?}; write it like 192.168.1.20:{DEFAULT_PORT}");
    found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6)).ok_or_else(nowhere)
}

impl Link for Client {
    fn send(&mut self, errand: Errand) {
        match errand {
            Errand::Ask(message) => self.client.send_message(RELIABLE, wire::reliable(&message)),
            Errand::Steer(steering) => self.client.send_message(FLEETING, wire::fleeting(&steering)),
            _ => {}
        }
    }

    fn receive(&mut self, elapsed: Duration, tell: &dyn Fn(News)) -> Result<(), String> {
        self.client.update(elapsed);
        match self.transport.update(elapsed, &mut self.client) {
            // A network that is down for a moment is an outage like any other, which the timeout judges.
            Ok(()) | Err(renet_netcode::NetcodeTransportError::IO(_)) => {}
            Err(error) => return Err(self.explain(&error)),
        }
        if self.client.is_connected() && !std::mem::replace(&mut self.connected, true) {
            tell(News::Connected);
        }
        self.tally = if self.tally.1.as_secs() > 0 { (0, elapsed) } else { (self.tally.0, self.tally.1 + elapsed) };
        for channel in [RELIABLE, FLEETING] {
            while self.tally.0 < MOST_MESSAGES
                && let Some(bytes) = self.client.receive_message(channel)
            {
                self.tally.0 += 1;
                let news = match channel {
                    RELIABLE => serde_json::from_slice(&bytes).ok().map(News::Told),
                    _ => postcard::from_bytes(&bytes).ok().map(News::Ruled),
                };
                tell(news.ok_or("The host sent a message that makes no sense")?);
            }
        }
        Ok(())
    }

    fn flush(&mut self) {
        if self.connected
            && let Err(error) = self.transport.send_packets(&mut self.client)
        {
            tracing::debug!("cannot send: {error}");
        }
    }

    fn close(&mut self) {
        self.transport.disconnect();
    }
}
