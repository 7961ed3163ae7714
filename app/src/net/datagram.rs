//! Which datagrams may be handed to netcode.

use renetcode::NETCODE_MAX_PACKET_BYTES;

/// renetcode reads a datagram's sequence number and seal before it has checked who sent it, and panics on one that is
/// too short for them or whose number is at the very end of the range.
pub fn is_well_formed(bytes: &[u8]) -> bool {
    const SEAL_BYTES: usize = 16;
    let Some((&prefix, rest)) = bytes.split_first() else { return false };
    let sequence_bytes = usize::from(prefix >> 4);
    let is_at_the_end = sequence_bytes == 8 && rest.get(7) == Some(&u8::MAX);
    bytes.len() <= NETCODE_MAX_PACKET_BYTES
        && sequence_bytes <= 8
        && rest.len() >= sequence_bytes + SEAL_BYTES
        && !is_at_the_end
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use renetcode::{ClientAuthentication, NetcodeClient};

    use super::*;

    #[test]
    fn nothing_that_is_passed_on_makes_netcode_panic() {
        let server_addr = "127.0.0.1:1".parse().unwrap();
        let authentication =
            ClientAuthentication::Unsecure { protocol_id: 1, client_id: 1, server_addr, user_data: None };
        let mut netcode = NetcodeClient::new(Duration::ZERO, authentication).unwrap();
        let datagrams =
            (0..=u8::MAX).flat_map(|prefix| (0..40).map(move |length| [vec![prefix], vec![u8::MAX; length]].concat()));
        let passed = datagrams
            .filter(|bytes| is_well_formed(bytes))
            .map(|mut bytes| netcode.process_packet(&mut bytes).is_some());
        assert_eq!(passed.collect::<std::collections::BTreeSet<bool>>(), [false].into());
    }
}
