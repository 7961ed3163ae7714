//! A bad link between one guest and its host: 120 ms there and back, with jitter, reordering and 5% loss.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const ONE_WAY_MS: u32 = 60;
/// Either way. Packets leave 33 ms apart, so some overtake others.
const JITTER_MS: u32 = 20;
const LOSS_PERCENT: u32 = 5;
/// IPv4's and UDP's.
const HEADER_BYTES: usize = 28;
const IDLE: Duration = Duration::from_millis(50);

/// Bytes are counted as they are sent: with their headers, and before any are lost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub bytes_up: usize,
    pub bytes_down: usize,
    pub lost: usize,
}

pub struct Relay {
    /// What the guest dials.
    pub address: SocketAddr,
    counts: Arc<Mutex<Counts>>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Relay {
    pub fn start(host: SocketAddr, seed: u64) -> Relay {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let mut relay =
            Relay { address: socket.local_addr().unwrap(), counts: Arc::default(), stop: Arc::default(), thread: None };
        let (counts, stop) = (Arc::clone(&relay.counts), Arc::clone(&relay.stop));
        relay.thread = Some(thread::spawn(move || forward(&socket, host, seed, &counts, &stop)));
        relay
    }

    pub fn counts(&self) -> Counts {
        *self.counts.lock().unwrap()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

fn forward(socket: &UdpSocket, host: SocketAddr, seed: u64, counts: &Mutex<Counts>, stop: &AtomicBool) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut under_way: BinaryHeap<Reverse<(Instant, SocketAddr, Vec<u8>)>> = BinaryHeap::new();
    let (mut guest, mut buffer) = (None, [0; 2048]);
    while !stop.load(Ordering::Relaxed) {
        let wait = under_way.peek().map_or(IDLE, |Reverse((due, ..))| due.saturating_duration_since(Instant::now()));
        if wait.is_zero() {
            let Reverse((_, to, bytes)) = under_way.pop().unwrap();
            socket.send_to(&bytes, to).unwrap();
            continue;
        }
        socket.set_read_timeout(Some(wait)).unwrap();
        let Ok((length, from)) = socket.recv_from(&mut buffer) else { continue };
        let mut counts = counts.lock().unwrap();
        let to = if from == host {
            counts.bytes_down += length + HEADER_BYTES;
            guest
        } else {
            counts.bytes_up += length + HEADER_BYTES;
            guest = Some(from);
            Some(host)
        };
        if rng.next_u32() % 100 < LOSS_PERCENT {
            counts.lost += 1;
            continue;
        }
        let delay_ms = ONE_WAY_MS - JITTER_MS + rng.next_u32() % (2 * JITTER_MS + 1);
        let due = Instant::now() + Duration::from_millis(delay_ms.into());
        under_way.extend(to.map(|to| Reverse((due, to, buffer[..length].to_vec()))));
    }
}
