//! Why a WebSocket has been closed. The closing frame's reason is the id of the cause's line.

use powderkeg_words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCause {
    NoSuchRoom,
    /// The room has been empty for too long.
    Expired,
    WrongCode,
    GameFull,
    RoomFull,
    ServerFull,
    AddressFull,
    ManyTries,
    TooFast,
    Unreadable,
    SignedOut,
    /// The account could not be looked up in time.
    Unchecked,
    NeedsTls,
    UnknownProxy,
    Shutdown,
    /// The room has made way for someone else's.
    Evicted,
    Fault,
    /// This cause and the next are found by the browser's page, when it cannot even open a connection.
    MixedContent,
    NoAddress,
}

/// In the order of the causes.
const LINES: [(CloseCause, Phrase); CloseCause::NoAddress as usize + 1] = [
    (CloseCause::NoSuchRoom, Phrase("close-no-such-room")),
    (CloseCause::Expired, Phrase("close-expired")),
    (CloseCause::WrongCode, Phrase("close-wrong-code")),
    (CloseCause::GameFull, Phrase("close-game-full")),
    (CloseCause::RoomFull, Phrase("close-room-full")),
    (CloseCause::ServerFull, Phrase("close-server-full")),
    (CloseCause::AddressFull, Phrase("close-address-full")),
    (CloseCause::ManyTries, Phrase("close-many-tries")),
    (CloseCause::TooFast, Phrase("close-too-fast")),
    (CloseCause::Unreadable, Phrase("close-unreadable")),
    (CloseCause::SignedOut, Phrase("close-signed-out")),
    (CloseCause::Unchecked, Phrase("close-unchecked")),
    (CloseCause::NeedsTls, Phrase("close-needs-tls")),
    (CloseCause::UnknownProxy, Phrase("close-unknown-proxy")),
    (CloseCause::Shutdown, Phrase("close-shutdown")),
    (CloseCause::Evicted, Phrase("close-evicted")),
    (CloseCause::Fault, Phrase("close-fault")),
    (CloseCause::MixedContent, Phrase("close-mixed-content")),
    (CloseCause::NoAddress, Phrase("close-no-address")),
];

impl CloseCause {
    pub const fn phrase(self) -> Phrase {
        LINES[self as usize].1
    }

    /// None for the reason of another version, or of a proxy.
    pub fn from_reason(reason: &str) -> Option<CloseCause> {
        LINES.iter().find(|(_, Phrase(id))| *id == reason).map(|&(cause, _)| cause)
    }

    /// Whether the server has no such room, so that there is no way back to offer.
    pub fn is_room_gone(self) -> bool {
        matches!(self, CloseCause::NoSuchRoom | CloseCause::Expired)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_is_read_back_from_its_reason() {
        for (cause, _) in LINES {
            assert_eq!(CloseCause::from_reason(cause.phrase().0), Some(cause));
        }
    }
}
