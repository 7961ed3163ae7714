//! Any lines as packets: from a guest to a room, and from a host to a guest, in a lobby and in a match.
#![no_main]
#![allow(dead_code, reason = "it borrows the room's test rig, and needs only a part")]

#[path = "../../../sim/net/tests/room/link.rs"]
mod link;
#[path = "../../../sim/net/tests/room/machine.rs"]
mod machine;
#[path = "../../../sim/net/tests/room/parties.rs"]
mod parties;

use powderkeg_net::AfterMatch;
use powderkeg_net::message::{Channel, Packet};

use crate::link::CLEAR;
use crate::parties::{battle, gather, server};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, lines)) = bytes.split_first() else { return };
    let (is_to_host, is_in_match) = (choice & 1 == 0, choice & 2 == 0);
    let room = server(&battle(2, 15), if is_in_match { 2 } else { 9 }, AfterMatch::Lobby);
    let mut link = gather(room, &[false; 2], CLEAR, 1);
    link.run(5);
    link.guests[0].cut_off = !is_to_host;
    for line in lines.split(|&byte| byte == b'\n').take(20) {
        let channel = if matches!(line, [b'{' | b'"', ..]) { Channel::Reliable } else { Channel::Unreliable };
        let packet = Packet { channel, bytes: line.to_vec() };
        match link.guests[0].peer {
            Some(peer) if is_to_host => link.room.handle_packet(peer, &packet),
            _ => link.receive(0, &packet),
        }
        link.run(2);
    }
});
