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

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, never, select};
use powderkeg_session::{NetCommand, NetError, NetEvent};
use powderkeg_timing::track;
pub use powderkeg_web::find_site;

pub use self::code::Code;
use self::guest::GuestLink;
use self::host::HostLink;
use self::link::Link;
pub use self::link::{NetConfig, Notify};
use self::server::{HttpClient, ServerLink};
pub use self::wire::DEFAULT_PORT;

/// With nothing arriving and nothing to send, timers are checked this often.
const IDLE_TIMEOUT: Duration = Duration::from_millis(25);

/// Runs until the sim has gone.
pub fn run(config: &NetConfig, commands: &Receiver<NetCommand>, notify: &Notify) {
    let http = HttpClient::new(notify.clone());
    let identity_file = config.identity_file.as_deref();
    for command in commands {
        match command {
            NetCommand::Host => carry(HostLink::open(config, notify), commands, &http, notify),
            NetCommand::Join { invitation, who, token } if invitation.server().is_some() => {
                let link = ServerLink::open(&invitation, &who, token.as_ref(), identity_file, notify);
                carry(link, commands, &http, notify)
            }
            NetCommand::Join { invitation, who, .. } => {
                carry(GuestLink::open(&invitation, &who, identity_file), commands, &http, notify)
            }
            NetCommand::Call(request) => http.send(request),
            // The rest were meant for a link that has closed.
            _ => {}
        }
    }
}

/// Runs until the session closes the link. It wakes for every packet, so that it adds nothing to the ping.
fn carry(link: Result<impl Link, NetError>, commands: &Receiver<NetCommand>, http: &HttpClient, notify: &Notify) {
    let notify = &**notify;
    let Ok(mut link) = link.map_err(|error| notify(NetEvent::Failed(error))) else { return };
    let no_arrivals = never();
    let mut updated_at = Instant::now();
    loop {
        let (command, arrival) = select! {
            recv(commands) -> command => (Some(command.unwrap_or(NetCommand::Close)), None),
            recv(link.arrivals().unwrap_or(&no_arrivals)) -> arrival => (None, arrival.ok()),
            default(IDLE_TIMEOUT) => (None, None),
        };
        let now = Instant::now();
        link.update(now - std::mem::replace(&mut updated_at, now), notify);
        if let Some(arrival) = arrival {
            track::span("receive", || link.handle_arrival(arrival, notify));
        }
        for command in command.into_iter().chain(commands.try_iter()) {
            match command {
                NetCommand::Close => return link.close(),
                NetCommand::Call(request) => http.send(request),
                command => track::span("send", || link.handle_command(command, notify)),
            }
        }
        track::span("flush", || link.flush());
    }
}
