//! The network actor: renet over netcode on one UDP port. It opens no socket until the session hosts or joins.

mod client;
mod code;
mod server;
mod wire;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, TryRecvError};
use powderkeg_sim::session::protocol::{Errand, News};

use client::Client;
pub use code::Code;
use server::Server;

pub const DEFAULT_PORT: u16 = 7461;
const PUMP: Duration = Duration::from_millis(2);
/// With nothing new to send, acknowledgements and repeats go out this often.
const FLUSH: Duration = Duration::from_millis(50);

/// Where and under which code this program hosts, if it comes to.
#[derive(Clone, Debug)]
pub struct Venue {
    pub address: SocketAddr,
    /// With none, a random one is made each time.
    pub code: Option<Code>,
}

impl Default for Venue {
    fn default() -> Venue {
        Venue { address: SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), DEFAULT_PORT), code: None }
    }
}

/// One end of a connection. An error is a message for the player, and ends it.
trait Link {
    fn send(&mut self, errand: Errand);
    fn receive(&mut self, elapsed: Duration, tell: &dyn Fn(News)) -> Result<(), String>;
    fn flush(&mut self);
    fn close(&mut self);
}

/// Runs until the sim has gone.
pub fn run(venue: &Venue, errands: &Receiver<Errand>, tell: &dyn Fn(News)) {
    for errand in errands {
        let ended = match errand {
            Errand::Host => Server::open(venue, tell).and_then(|mut server| pump(&mut server, errands, tell)),
            Errand::Join { address, code } => {
                Client::open(&address, &code).and_then(|mut client| pump(&mut client, errands, tell))
            }
            _ => Ok(()),
        };
        if let Err(reason) = ended {
            tracing::warn!("{reason}");
            tell(News::Failed(reason));
        }
    }
}

fn pump(link: &mut dyn Link, errands: &Receiver<Errand>, tell: &dyn Fn(News)) -> Result<(), String> {
    let (mut pumped_at, mut flushed_at) = (Instant::now(), Instant::now());
    loop {
        let now = Instant::now();
        link.receive(now - std::mem::replace(&mut pumped_at, now), tell)?;
        let mut has_news = false;
        loop {
            match errands.try_recv() {
                Ok(Errand::Close) | Err(TryRecvError::Disconnected) => {
                    link.flush();
                    link.close();
                    return Ok(());
                }
                Ok(errand) => link.send(errand),
                Err(TryRecvError::Empty) => break,
            }
            has_news = true;
        }
        if has_news || flushed_at.elapsed() >= FLUSH {
            link.flush();
            flushed_at = now;
        }
        std::thread::sleep(PUMP);
    }
}
