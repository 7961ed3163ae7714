//! The second WebSocket of a guest whose stream stalls. Whatever goes wrong with it only ends it; the client notices, and may
//! ask for another.

use futures_util::{SinkExt, StreamExt};
use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::{NetEvent, Secret};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_tungstenite::tungstenite::Message;

use super::websocket::{dial, message_of};
use crate::net::link::Notify;

/// How many packets may wait to be sent. More are dropped, since the main socket's repeat them.
const BACKLOG: usize = 16;

/// Dropping it hangs up.
pub struct SpareSocket(Sender<Packet>);

impl SpareSocket {
    /// Call it inside the link's runtime.
    pub fn dial(url: &str, greeting: &Secret, notify: &Notify) -> SpareSocket {
        let (sender, outgoing) = mpsc::channel(BACKLOG);
        tokio::spawn(carry(url.to_owned(), greeting.clone(), outgoing, notify.clone()));
        SpareSocket(sender)
    }

    pub fn send(&self, packet: Packet) {
        let _ = self.0.try_send(packet);
    }
}

async fn carry(url: String, greeting: Secret, mut outgoing: Receiver<Packet>, notify: Notify) -> Option<()> {
    let mut socket = dial(&url, &greeting).await.ok()?;
    loop {
        tokio::select! {
            incoming = socket.next() => if let Message::Binary(bytes) = incoming?.ok()? {
                notify(NetEvent::FromHost(Packet { channel: Channel::Unreliable, bytes: bytes.into() }));
            },
            packet = outgoing.recv() => socket.send(message_of(packet?)).await.ok()?,
        }
    }
}
