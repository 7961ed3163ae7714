//! The fuzzer starts from these packets. One that a change has made nonsense would lead it nowhere, and nobody would notice.

use powderkeg_net::message::{Channel, Message, Packet, ToGuest, ToHost};

#[test]
fn every_line_of_the_fuzzers_seeds_is_a_message() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fuzz/seeds/network")).unwrap() {
        let path = file.unwrap().path();
        let seed = std::fs::read(&path).unwrap();
        // The first byte chooses where the lines go.
        for (number, line) in (1..).zip(seed[1..].split(|&byte| byte == b'\n')).filter(|(_, line)| !line.is_empty()) {
            let mut packets = [Channel::Reliable, Channel::Unreliable]
                .map(|channel| Packet { channel, bytes: line.to_vec() })
                .into_iter();
            let is_message = packets.any(|it| ToHost::decode(&it).is_some() || ToGuest::decode(&it).is_some());
            assert!(is_message, "{}:{number}", path.display());
        }
    }
}
