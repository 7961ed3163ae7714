//! Any lines as packets: to a room from a guest or a stranger, and to a guest from a host, in a lobby and in a match.
//! The first byte chooses which.
#![no_main]
#![allow(dead_code, reason = "it borrows the room's test rig, and needs only a part")]

#[path = "../../../sim/net/tests/room/link.rs"]
mod link;
#[path = "../../../sim/net/tests/room/machine.rs"]
mod machine;
#[path = "../../../sim/net/tests/room/parties.rs"]
mod parties;

use std::sync::LazyLock;

use powderkeg_net::AfterMatch;
use powderkeg_net::message::{Channel, Message, Packet, ToGuest, ToHost};
use powderkeg_words::Text;

use crate::link::{CLEAR, Link};
use crate::parties::{battle, cup_in_cells, gather, server};

/// Two guests in a Battle, in its lobby, in a cup and in its lobby. Each input gets a copy of one.
static LINKS: LazyLock<[Link; 4]> = LazyLock::new(|| {
    let (battle, cup) = (battle(2, 15), cup_in_cells(2, 1));
    [(&battle, 2), (&battle, 9), (&cup, 2), (&cup, 9)].map(|(setup, awaited)| {
        let mut link = gather(server(setup, awaited, AfterMatch::Lobby), &[false; 2], CLEAR, 1);
        link.run(5);
        link
    })
});

fn packet(line: &[u8]) -> Packet {
    let channel = if matches!(line, [b'{' | b'"', ..]) { Channel::Reliable } else { Channel::Unreliable };
    Packet { channel, bytes: line.to_vec() }
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    powderkeg_fuzz::mutate(buffer, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, lines)) = bytes.split_first() else { return };
    let (is_to_host, is_from_stranger) = (choice & 1 == 0, choice & 8 != 0);
    let packets: Vec<Packet> = lines.split(|&byte| byte == b'\n').take(20).map(packet).collect();
    let is_message = |it: &Packet| if is_to_host { ToHost::decode(it).is_some() } else { ToGuest::decode(it).is_some() };
    // Whatever is no message has the same effect, so the empty packet stands for all of it from here on.
    if !packets.iter().all(|packet| packet.bytes.is_empty() || is_message(packet)) {
        return;
    }

    let mut link = LINKS[usize::from(choice >> 1) % LINKS.len()].clone();
    link.guests[0].cut_off = !is_to_host;
    let stranger = is_from_stranger.then(|| link.connect(0));
    for packet in &packets {
        match stranger.or(link.guests[0].peer) {
            Some(peer) if is_to_host => link.room.handle_packet(peer, packet),
            _ => link.receive(0, packet),
        }
        link.run(2);
    }
    for notice in &link.guests[0].notices {
        let words = Text::from(notice).to_string();
        assert!(!words.contains(|letter: char| letter.is_control() && letter != '\n'), "{words:?}");
    }
});
