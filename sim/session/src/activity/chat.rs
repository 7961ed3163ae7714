//! The latest lines of a room's chat, in words.

use std::collections::VecDeque;

use powderkeg_net::message::{Notice, gold_news};

use crate::ui::capitalised;

const LINES: usize = 5;
const SHOWN_FRAMES: u64 = 12 * 60;

/// The notices, each with the frame in which it came.
#[derive(Debug, Default)]
pub(super) struct ChatLog(VecDeque<(Notice, u64)>);

impl ChatLog {
    pub fn add(&mut self, notice: Notice, now: u64) {
        tracing::info!("chat: {}", words(&notice));
        self.0.retain(|(earlier, _)| !notice.replaces(earlier));
        if self.0.len() == LINES {
            self.0.pop_front();
        }
        self.0.push_back((notice, now));
    }

    pub fn recent(&self, now: u64) -> Vec<String> {
        self.0.iter().filter(|&&(_, at)| now < at + SHOWN_FRAMES).map(|(notice, _)| words(notice)).collect()
    }
}

pub(super) fn words(notice: &Notice) -> String {
    match notice {
        Notice::Joined { name } => format!("{name} has joined"),
        Notice::Rejoined { name } => format!("{name} has joined again"),
        Notice::Left { name } => format!("{name} has left"),
        Notice::Removed { name } => format!("{name} has been removed"),
        Notice::Said { name, text } => format!("{name}: {text}"),
        Notice::NotReady { name } => format!("Waiting for {name} to be ready"),
        Notice::CannotStart { cause } => capitalised(cause),
        Notice::Info { text } => text.clone(),
        Notice::Gold { earned, total } => gold_news(*earned, *total),
        Notice::Abandoned => "Every player has left, so their match is over".to_owned(),
    }
}
