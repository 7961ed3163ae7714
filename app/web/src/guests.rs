//! The WebSockets that have given the code, each with the queue of what it is yet to be sent.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use powderkeg_net::Peer;
use powderkeg_net::message::{Channel, Packet};
use tokio::sync::mpsc::{self, Receiver, Sender};

/// The numbers below this are the UDP port's.
const FIRST_PEER: u64 = 1 << 32;
/// Some seconds' worth. A guest who falls further behind is dropped, and dials again.
const BACKLOG: usize = 256;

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
        let (mut queues, (sender, receiver)) = (self.queues(), mpsc::channel(BACKLOG));
        queues.admitted += 1;
        let peer = Peer(FIRST_PEER + queues.admitted);
        queues.by_peer.insert(peer, sender);
        (peer, receiver)
    }

    pub fn has(&self, Peer(number): Peer) -> bool {
        number >= FIRST_PEER
    }

    /// Never waits.
    pub fn send(&self, peer: Peer, packet: Packet) {
        let (mut queues, may_be_lost) = (self.queues(), packet.channel == Channel::Unreliable);
        if queues.by_peer.get(&peer).is_some_and(|queue| queue.try_send(packet).is_err()) && !may_be_lost {
            queues.by_peer.remove(&peer);
        }
    }

    /// What is in its queue is sent first.
    pub fn disconnect(&self, peer: Peer) {
        self.queues().by_peer.remove(&peer);
    }

    pub fn disconnect_all(&self) {
        self.queues().by_peer.clear();
    }
}
