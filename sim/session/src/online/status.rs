//! What a guest is told of their connection.

use powderkeg_net::Client;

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
