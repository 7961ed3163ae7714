//! The latest lines of a room's chat, in words.

use std::collections::VecDeque;

use powderkeg_net::message::{Notice, is_gold_news};

use crate::ui::capitalised;

const LINES: usize = 5;
const SHOWN_FRAMES: u64 = 12 * 60;

/// The lines, each with the frame in which it came.
#[derive(Debug, Default)]
pub(super) struct ChatLog(VecDeque<(String, u64)>);

impl ChatLog {
    pub fn add(&mut self, notice: Notice, now: u64) {
        // The gold is a running total, so only the latest is shown.
        if matches!(&notice, Notice::Info { text } if is_gold_news(text)) {
            self.0.retain(|(earlier, _)| !is_gold_news(earlier));
        }
        let line = match notice {
            Notice::Joined { name } => format!("{name} has joined"),
            Notice::Rejoined { name } => format!("{name} has joined again"),
            Notice::Left { name } => format!("{name} has left"),
            Notice::Removed { name } => format!("{name} has been removed"),
            Notice::Said { name, text } => format!("{name}: {text}"),
            Notice::NotReady { name } => format!("Waiting for {name} to be ready"),
            Notice::CannotStart { cause } => capitalised(&cause),
            Notice::Info { text } => text,
            Notice::Abandoned => "Every player has left, so their match is over".to_owned(),
        };
        tracing::info!("chat: {line}");
        if self.0.len() == LINES {
            self.0.pop_front();
        }
        self.0.push_back((line, now));
    }

    pub fn recent(&self, now: u64) -> Vec<String> {
        self.0.iter().filter(|&&(_, at)| now < at + SHOWN_FRAMES).map(|(line, _)| line.clone()).collect()
    }
}
