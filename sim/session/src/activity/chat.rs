//! The latest lines of a room's chat, and the latest emotes.

use std::collections::VecDeque;

use powderkeg_net::message::Notice;
use powderkeg_words::Text;

use crate::emotes::ShownEmote;

const LINES: usize = 5;
const SHOWN_FRAMES: u64 = 12 * 60;
const EMOTE_FRAMES: u64 = 150;

#[derive(Debug, Default)]
pub(super) struct ChatLog {
    /// The notices, each with the frame in which it came.
    lines: VecDeque<(Notice, u64)>,
    /// The last of each seat's emotes.
    emotes: Vec<ShownEmote>,
}

impl ChatLog {
    pub fn add(&mut self, notice: Notice, now: u64) {
        tracing::info!("chat: {}", Text::from(&notice));
        if let Notice::Emoted { seat, emote } = notice {
            self.emotes.retain(|earlier| earlier.seat != seat);
            return self.emotes.push(ShownEmote { seat, emote, since: now });
        }
        self.lines.retain(|(earlier, _)| !notice.replaces(earlier));
        if self.lines.len() == LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((notice, now));
    }

    pub fn recent(&self, now: u64) -> Vec<Text> {
        self.lines.iter().filter(|&&(_, at)| now < at + SHOWN_FRAMES).map(|(notice, _)| notice.into()).collect()
    }

    pub fn emotes(&self, now: u64) -> Vec<ShownEmote> {
        self.emotes.iter().copied().filter(|emote| now < emote.since + EMOTE_FRAMES).collect()
    }
}
