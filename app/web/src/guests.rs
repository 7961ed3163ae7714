//! The WebSockets that have given the right join code, each with its queue of outgoing packets.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use powderkeg_net::Peer;
use powderkeg_net::message::{Channel, Packet};
use tokio::sync::mpsc::{self, Receiver, Sender};

/// Peer numbers below this belong to UDP connections.
const FIRST_PEER: u64 = 1 << 32;
/// How many packets may wait for one guest: a few seconds' worth. A guest who falls further behind is dropped, and
/// reconnects.
const BACKLOG: usize = 256;

/// Connects a room's thread to its WebSockets; clones share the same queues. A socket's task calls
/// [`admit`](Self::admit) and sends what arrives on the receiver. The room calls [`send`](Self::send) and
/// [`disconnect`](Self::disconnect).
#[derive(Clone, Debug, Default)]
pub struct WebGuests(Arc<Mutex<Queues>>);

#[derive(Debug, Default)]
struct Queues {
    by_peer: BTreeMap<Peer, Sender<Packet>>,
    admitted: u64,
}

impl WebGuests {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(&self) -> (Peer, Receiver<Packet>) {
        let mut queues = self.queues();
        let (sender, receiver) = mpsc::channel(BACKLOG);
        queues.admitted += 1;
        let peer = Peer(FIRST_PEER + queues.admitted);
        queues.by_peer.insert(peer, sender);
        (peer, receiver)
    }

    /// Whether a peer's number is that of a WebSocket, connected or not.
    pub fn is_web_peer(&self, Peer(number): Peer) -> bool {
        number >= FIRST_PEER
    }

    /// Queues a packet without blocking. If the queue is full, an unreliable packet is dropped, and a reliable one
    /// disconnects the guest.
    pub fn send(&self, peer: Peer, packet: Packet) {
        let mut queues = self.queues();
        let may_be_lost = packet.channel == Channel::Unreliable;
        if queues.by_peer.get(&peer).is_some_and(|queue| queue.try_send(packet).is_err()) && !may_be_lost {
            queues.by_peer.remove(&peer);
        }
    }

    /// Closes a guest's socket, once its queued packets have been sent.
    pub fn disconnect(&self, peer: Peer) {
        self.queues().by_peer.remove(&peer);
    }

    pub fn disconnect_all(&self) {
        self.queues().by_peer.clear();
    }
}
