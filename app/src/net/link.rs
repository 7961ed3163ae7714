//! What each kind of connection is given, and what the network actor asks of it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_session::{NetCommand, NetEvent};

use super::code::Code;
use super::socket::Arrival;
use super::wire::DEFAULT_PORT;

#[derive(Clone, Debug)]
pub struct NetConfig {
    /// The address to listen on when hosting.
    pub address: SocketAddr,
    /// Whether to listen on any free port if that one is taken.
    pub may_change_port: bool,
    pub serves_web: bool,
    /// The folder of the browser game.
    pub site: Option<PathBuf>,
    /// The join code to host with. If None, each room gets a random one.
    pub code: Option<Code>,
    /// The file with the secret that identifies this player to hosts.
    pub identity_file: Option<PathBuf>,
}

impl Default for NetConfig {
    fn default() -> NetConfig {
        let address = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);
        let site = powderkeg_web::find_site(None).unwrap_or_default();
        NetConfig { address, may_change_port: true, serves_web: true, site, code: None, identity_file: None }
    }
}

/// Sends an event to the session, from any thread.
pub type Notify = Arc<dyn Fn(NetEvent) + Send + Sync>;

/// The host's end of a room's connections, or a guest's. Each time that the actor wakes, it calls `update`, the two
/// `handle_*` and `flush`, in that order.
pub trait Link {
    /// What its UDP socket receives, if it has one.
    fn arrivals(&self) -> Option<&Receiver<Arrival>> {
        None
    }
    fn update(&mut self, _elapsed: Duration, _notify: &dyn Fn(NetEvent)) {}
    fn handle_arrival(&mut self, _arrival: Arrival, _notify: &dyn Fn(NetEvent)) {}
    fn handle_command(&mut self, command: NetCommand, notify: &dyn Fn(NetEvent));
    /// Sends what is new, and what is due to be sent again.
    fn flush(&mut self) {}
    fn close(self);
}
