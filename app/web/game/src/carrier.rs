//! Carries a client's packets over the page's WebSocket.

use powderkeg_net::Identity;
use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::{Invitation, NetCommand, NetEvent};

use crate::browser::Page;
use crate::storage::StoredFile;

/// The status that a host closes a socket with when the code is wrong.
const WRONG_CODE: u16 = 4001;

pub struct Carrier {
    /// The secret to keep if none is stored, and this page's own number.
    fresh: ([u8; 32], u64),
    host: Option<(Invitation, Identity)>,
    has_heard_host: bool,
}

impl Carrier {
    pub fn new(fresh_secret: [u8; 32], instance: u64) -> Carrier {
        Carrier { fresh: (fresh_secret, instance), host: None, has_heard_host: false }
    }

    pub fn handle(&mut self, command: NetCommand, page: &Page) {
        match command {
            NetCommand::Join { address, code, name } => {
                let file = Some(StoredFile::named("identity.json"));
                let ticket =
                    powderkeg_store::ticket(file, self.fresh.0, Invitation::essence_of(&code).as_bytes(), &name);
                self.host = Some((Invitation { address, code }, Identity { ticket, instance: self.fresh.1 }));
                self.has_heard_host = false;
                self.handle(NetCommand::Redial, page);
            }
            NetCommand::Redial => {
                self.host.iter().for_each(|(host, _)| page.dial(&host.address_with_port(), &host.code))
            }
            NetCommand::ToHost(Packet { channel: Channel::Reliable, bytes }) => {
                page.send_text(&String::from_utf8_lossy(&bytes))
            }
            NetCommand::ToHost(Packet { channel: Channel::Unreliable, bytes }) => page.send_bytes(&bytes),
            NetCommand::Close => {
                self.host = None;
                page.hang_up();
            }
            // A page cannot listen, so its menus never host.
            NetCommand::Host | NetCommand::Disconnect(_) | NetCommand::ToGuest(..) => {}
        }
    }

    pub fn opened(&self) -> Option<NetEvent> {
        self.host.as_ref().map(|&(_, identity)| NetEvent::Connected(identity))
    }

    pub fn received(&mut self, channel: Channel, bytes: Vec<u8>) -> NetEvent {
        self.has_heard_host = true;
        NetEvent::FromHost(Packet { channel, bytes })
    }

    pub fn closed(&self, status: u16, reason: String) -> Option<NetEvent> {
        let (host, _) = self.host.as_ref()?;
        Some(match reason {
            _ if self.has_heard_host && status != WRONG_CODE => NetEvent::Disconnected,
            reason if reason.is_empty() => {
                NetEvent::Failed(format!("No answer from {}: nobody hosts there, or not for browsers", host.address))
            }
            reason => NetEvent::Failed(reason),
        })
    }
}
