//! Carries a client's packets over the page's WebSocket, and its calls to a server.

use std::sync::Arc;

use powderkeg_net::message::{Channel, Packet};
use powderkeg_net::{Identity, code};
use powderkeg_session::{HttpRequest, Invitation, NetCommand, NetEvent, Secret};
use powderkeg_store::{Folders, StoredFile};

use crate::browser::Page;
use crate::storage::LocalStorage;

pub struct Carrier {
    /// The secret to store if there is none yet.
    fresh_secret: [u8; 32],
    /// Tells this page from another that has the same secret.
    instance: u64,
    room: Option<Dialled>,
    has_heard_room: bool,
}

struct Dialled {
    invitation: Invitation,
    greeting: Secret,
    identity: Identity,
}

impl Carrier {
    pub fn new(fresh_secret: [u8; 32], instance: u64) -> Carrier {
        Carrier { fresh_secret, instance, room: None, has_heard_room: false }
    }

    pub fn handle(&mut self, command: NetCommand, page: &Page) {
        match command {
            NetCommand::Join { invitation, who, token } => {
                let file = Some(StoredFile { storage: Arc::new(LocalStorage), path: Folders::default().identity() });
                let key = code::normalised(&invitation.code);
                let ticket = powderkeg_store::ticket(file, self.fresh_secret, key.as_bytes(), &who);
                page.remember_room(&invitation.link());
                let greeting = NetCommand::greeting(&invitation, token.as_ref());
                self.room =
                    Some(Dialled { invitation, greeting, identity: Identity { ticket, instance: self.instance } });
                self.has_heard_room = false;
                self.handle(NetCommand::Redial, page);
            }
            NetCommand::Redial => {
                if let Some(room) = &self.room
                    && let Some(url) = room.invitation.socket_url()
                {
                    page.dial(&url, &room.greeting.0);
                }
            }
            NetCommand::ToHost(Packet { channel: Channel::Reliable, bytes }) => {
                page.send_text(&String::from_utf8_lossy(&bytes))
            }
            NetCommand::ToHost(Packet { channel: Channel::Unreliable, bytes }) => page.send_bytes(&bytes),
            NetCommand::DialSpare(first) => page.dial_spare(&String::from_utf8_lossy(&first.bytes)),
            NetCommand::ToHostOnSpare(packet) => page.send_on_spare(&packet.bytes),
            NetCommand::Close => {
                if self.room.take().is_some() {
                    page.forget_room();
                }
                page.hang_up();
            }
            NetCommand::Call(HttpRequest { id, server, method, path, token, json }) => {
                page.call(id, method, server.url(&path).as_str(), token.map(|it| it.0), json.map(|it| it.0))
            }
            // A page cannot listen, so its menus never host.
            NetCommand::Host | NetCommand::Disconnect(_) | NetCommand::ToGuest(..) => {}
        }
    }

    pub fn opened(&self) -> Option<NetEvent> {
        self.room.as_ref().map(|room| NetEvent::Connected(room.identity))
    }

    pub fn received(&mut self, channel: Channel, bytes: Vec<u8>) -> NetEvent {
        self.has_heard_room = true;
        NetEvent::FromHost(Packet { channel, bytes })
    }

    pub fn closed(&self, status: u16, reason: &str) -> Option<NetEvent> {
        self.room.as_ref().map(|room| NetEvent::socket_closed(&room.invitation, self.has_heard_room, status, reason))
    }
}
