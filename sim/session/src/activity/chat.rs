//! The latest lines of a room's chat, in words, and the latest emotes.

use std::collections::VecDeque;

use powderkeg_net::message::{Notice, gold_news};

use crate::emotes::ShownEmote;
use crate::ui::capitalised;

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
        tracing::info!("chat: {}", words(&notice));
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

    pub fn recent(&self, now: u64) -> Vec<String> {
        self.lines.iter().filter(|&&(_, at)| now < at + SHOWN_FRAMES).map(|(notice, _)| words(notice)).collect()
    }

    pub fn emotes(&self, now: u64) -> Vec<ShownEmote> {
        self.emotes.iter().copied().filter(|emote| now < emote.since + EMOTE_FRAMES).collect()
    }
}

pub(super) fn words(notice: &Notice) -> String {
    match notice {
        Notice::Joined { name } => format!("{name} has joined"),
        Notice::Rejoined { name } => format!("{name} has joined again"),
        Notice::Left { name } => format!("{name} has left"),
        Notice::TookSeat { name } => format!("{name} takes a bot's seat"),
        Notice::Removed { name } => format!("{name} has been removed"),
        Notice::Said { name, text } => format!("{name}: {text}"),
        Notice::Emoted { seat, emote } => format!("Player {}: {}", seat.index() + 1, emote.words()),
        Notice::NotReady { name } => format!("Waiting for {name} to be ready"),
        Notice::CannotStart { cause } => capitalised(cause),
        Notice::Info { text } => text.clone(),
        Notice::Gold { earned, total } => gold_news(*earned, *total),
        Notice::Feat { .. } => "You have won a feat".to_owned(),
        Notice::Abandoned => "Every player has left, so their match is over".to_owned(),
    }
}
