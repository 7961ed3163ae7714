//! Any bytes as what a stranger can send first: a datagram, an account's name, and the body that asks for a room.
#![no_main]
#![allow(dead_code, reason = "it borrows files from the two programs, and needs only a part")]

#[path = "../../../app/src/net/datagram.rs"]
mod datagram;
#[path = "../../../app/server/src/credentials/name.rs"]
mod name;
#[path = "../../../app/server/src/rooms/requested.rs"]
mod requested;

/// Stands for the server's, which needs its web framework.
mod refusal {
    #[derive(Debug, PartialEq)]
    pub struct Refusal;

    impl Refusal {
        pub fn bad_request(_: impl Into<powderkeg_words::Text>) -> Refusal {
            Refusal
        }
    }
}

/// The same input must take the same path.
mod credentials {
    pub fn random<const BYTES: usize>() -> [u8; BYTES] {
        [7; BYTES]
    }
}

use std::time::Duration;

use renetcode::{ClientAuthentication, NetcodeClient, NetcodeServer, ServerAuthentication, ServerConfig};

fn take_datagram(bytes: &[u8]) {
    let (server_addr, now) = ("127.0.0.1:1".parse().unwrap(), Duration::ZERO);
    let client = ClientAuthentication::Unsecure { protocol_id: 1, client_id: 1, server_addr, user_data: None };
    NetcodeClient::new(now, client).unwrap().process_packet(&mut bytes.to_vec());
    let server = ServerConfig {
        current_time: now,
        max_clients: 2,
        protocol_id: 1,
        public_addresses: vec![server_addr],
        authentication: ServerAuthentication::Unsecure,
    };
    NetcodeServer::new(server).process_packet(server_addr, &mut bytes.to_vec());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(fields) = serde_json::from_slice(bytes) {
        let _ = requested::read(fields).map(|room| room.listing());
    } else if datagram::is_well_formed(bytes) {
        take_datagram(bytes);
    }
    if let Ok(Ok(name)) = str::from_utf8(bytes).map(name::Name::new) {
        assert_eq!(name::Name::new(&name.shown), Ok(name));
    }
});
