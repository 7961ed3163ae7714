//! Guests who are killed, or whose connection changes, get their seats back.

use std::net::{SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Headless, Invitation};
use crate::desktop::{PATIENCE, holds_within};
use crate::harness::Sandbox;

/// A long match with no room for a third.
const DUEL: &str = "--map duel --rounds 9";

#[test]
fn a_guest_who_is_killed_is_known_again_in_a_full_game() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, DUEL);
    let [_ada, bo] = ["Ada", "Bo"].map(|name| Headless::join(&sandbox, name, &invitation, ""));
    host.wait_for_log("Ada has joined");
    host.wait_for_log("Bo has joined");
    assert!(bo.process.signal("KILL"));
    let _back = Headless::join(&sandbox, "Bo", &invitation, "");
    host.wait_for_log("Bo has joined again");
}

#[test]
fn two_copies_with_one_data_folder_and_one_name_are_two_people() {
    let sandbox = Sandbox::new();
    let (host, Invitation { address, code }) = Headless::host(&sandbox, "--players 3");
    let _copies = ["a", "b"].map(|log| Headless::start(&sandbox, log, &format!("join {address} --code {code}")));
    host.wait_for_log("Guest has joined");
    host.wait_for_log("Guest (2) has joined");
}

/// A router between a guest and its host.
struct Router {
    inside: UdpSocket,
    /// It speaks to the host from the second once `has_forgotten` is set.
    outside: [UdpSocket; 2],
    has_forgotten: AtomicBool,
    answers_to_the_second: AtomicUsize,
    stop: AtomicBool,
}

impl Router {
    fn run(&self, host: SocketAddr) {
        let (mut guest, mut buffer) = (None, [0; 2048]);
        while !self.stop.load(Relaxed) {
            let port = usize::from(self.has_forgotten.load(Relaxed));
            while let Ok((length, from)) = self.inside.recv_from(&mut buffer) {
                guest = Some(from);
                self.outside[port].send_to(&buffer[..length], host).unwrap();
            }
            while let Ok(length) = self.outside[port].recv(&mut buffer) {
                self.answers_to_the_second.fetch_add(port, Relaxed);
                self.inside.send_to(&buffer[..length], guest.unwrap()).unwrap();
            }
            thread::sleep(std::time::Duration::from_millis(1));
        }
    }
}

#[test]
fn a_guest_whose_source_port_changes_stays_in_the_game() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, DUEL);
    let [inside, first, second] = [(); 3].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
    [&inside, &first, &second].iter().for_each(|socket| socket.set_nonblocking(true).unwrap());
    let through = Invitation { address: inside.local_addr().unwrap(), code: invitation.code.clone() };
    let (has_forgotten, answers_to_the_second, stop) = Default::default();
    let router = Router { inside, outside: [first, second], has_forgotten, answers_to_the_second, stop };
    let _guests = [Headless::join(&sandbox, "Ada", &invitation, ""), Headless::join(&sandbox, "Bo", &through, "")];
    let is_answered = thread::scope(|scope| {
        scope.spawn(|| router.run(invitation.address));
        router.has_forgotten.store(holds_within(PATIENCE, || host.log().contains("Bo has joined")), Relaxed);
        // More than the host sends before the first connection would have timed out.
        let is_answered = holds_within(PATIENCE, || router.answers_to_the_second.load(Relaxed) > 250);
        router.stop.store(true, Relaxed);
        is_answered
    });
    assert!(is_answered && !host.log().contains("has left") && !host.log().contains("Bo (2)"), "{}", host.log());
}
