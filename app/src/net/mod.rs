//! The network actor: it carries a room's and a client's packets with renet over netcode, on one UDP port, and a
//! host's over WebSockets too. It also makes the session's calls to a server, and carries the packets of a room there. It
//! opens no socket until the session asks.

mod code;
mod datagram;
mod guest;
mod host;
mod link;
mod server;
mod socket;
mod web;
mod wire;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, select};
use powderkeg_session::{NetCommand, NetEvent};
pub use powderkeg_web::find_site;

pub use self::code::Code;
use self::guest::GuestLink;
use self::host::HostLink;
use self::link::Link;
use self::server::ServerLink;
use self::socket::Arrival;
pub use self::wire::DEFAULT_PORT;

/// With nothing arriving and nothing to send, timers are looked at this often.
const IDLE: Duration = Duration::from_millis(25);

/// Tells the session, from any thread.
pub type Tell = Arc<dyn Fn(NetEvent) + Send + Sync>;

#[derive(Clone, Debug)]
pub struct NetConfig {
    /// Where this program hosts, if it comes to.
    pub address: SocketAddr,
    /// Whether another port will do when that one is taken, as it will for someone who has named none.
    pub may_change_port: bool,
    pub serves_web: bool,
    /// The folder of the browser game.
    pub site: Option<PathBuf>,
    /// The code that it hosts under. With none, a random one is made each time.
    pub code: Option<Code>,
    /// Where a guest keeps the secret by which it is known again.
    pub identity_file: Option<PathBuf>,
}

impl Default for NetConfig {
    fn default() -> NetConfig {
        let address = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT);
        let site = find_site(None).unwrap_or_default();
        NetConfig { address, may_change_port: true, serves_web: true, site, code: None, identity_file: None }
    }
}

/// Runs until the sim has gone.
pub fn run(config: &NetConfig, commands: &Receiver<NetCommand>, tell: &Tell) {
    let identity_file = config.identity_file.as_deref();
    for command in commands {
        let opened = match command {
            NetCommand::Host => {
                HostLink::open(config, tell).map(|mut link| pump(&mut link, commands, tell)).map_err(NetEvent::Failed)
            }
            NetCommand::Join { invitation, name, token } => match invitation.server() {
                Some(server) => ServerLink::open((server, invitation), (&name, token.as_ref()), identity_file, tell)
                    .map(|mut link| pump(&mut link, commands, tell)),
                None => GuestLink::open(&invitation.address, &invitation.code, &name, identity_file)
                    .map(|mut link| pump(&mut link, commands, tell)),
            },
            NetCommand::Call(request) => {
                server::call(request, tell);
                Ok(())
            }
            _ => Ok(()),
        };
        opened.unwrap_or_else(&**tell);
    }
}

/// Wakes as soon as there is anything to carry, so that it adds nothing to the ping.
fn pump(link: &mut dyn Link, commands: &Receiver<NetCommand>, shared_tell: &Tell) {
    let tell: &dyn Fn(NetEvent) = &**shared_tell;
    let mut updated_at = Instant::now();
    loop {
        let (mut command, mut arrival): (Option<NetCommand>, Option<Arrival>) = (None, None);
        select! {
            recv(commands) -> next => command = Some(next.unwrap_or(NetCommand::Close)),
            recv(link.arrivals()) -> next => arrival = next.ok(),
            default(IDLE) => {}
        }
        let now = Instant::now();
        link.update(now - std::mem::replace(&mut updated_at, now), tell);
        if let Some(arrival) = arrival {
            link.receive(arrival, tell);
        }
        for command in command.into_iter().chain(commands.try_iter()) {
            match command {
                NetCommand::Close => return link.close(),
                NetCommand::Call(request) => server::call(request, shared_tell),
                command => link.handle(command, tell),
            }
        }
        link.flush();
    }
}
