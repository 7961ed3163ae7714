//! What a guest is told of their connection.

use powderkeg_net::{Client, ClientError};

use super::Online;

/// Word that one is watching hides the clock, so it shows for the first of so many frames only.
const WATCHING_SHOWS: (u64, u64) = (5 * 60, 30 * 60);

impl Online {
    pub(super) fn status(&self, client: &Client) -> Option<&'static str> {
        if client.is_reconnecting() {
            Some(if self.on_server {
                "No word from the server; trying again..."
            } else {
                "No word from the host; trying again..."
            })
        } else if client.is_paused() {
            Some("The host has paused")
        } else {
            let words = if client.config().slot.is_some() { "Watching until the next match" } else { "Watching" };
            let (began, (shown, every)) = (self.match_frames.map_or(self.frames, |(began, _)| began), WATCHING_SHOWS);
            (self.in_match() && !self.seating().has_people() && (self.frames - began) % every < shown).then_some(words)
        }
    }
}

pub(super) fn explain(error: ClientError, on_server: bool) -> String {
    match error {
        ClientError::Full if on_server => "The room is full".to_owned(),
        ClientError::Removed if on_server => "The leader has removed you from that room, for ten minutes".to_owned(),
        ClientError::Lost if on_server => "The connection to the server is lost".to_owned(),
        ClientError::OtherVersion(reason) => reason,
        ClientError::Full => "The game is full".to_owned(),
        ClientError::Closed => "The host has left, or closed the connection".to_owned(),
        ClientError::Removed => "The host has removed you; you may join again in a minute".to_owned(),
        ClientError::Lost => "The host has left, or the connection is lost".to_owned(),
        ClientError::Nonsense => "The host sent a message that makes no sense".to_owned(),
        ClientError::BadSetup(cause) => format!("The host's match cannot be played: {cause}"),
        ClientError::Diverged => "This game and the host's keep differing; use the same build".to_owned(),
    }
}
