//! Words that pages and the HUD share.

use powderkeg_sim::Ticks;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::{Phrase, Text, text};

pub use powderkeg_net::person_name;

pub fn seat_name(seat: &SeatSetup, index: usize) -> Text {
    match &seat.name {
        Some(name) => person_name(name),
        None if seat.bot.is_some() => text!("name-bot", number = index + 1),
        None => text!("name-player", number = index + 1),
    }
}

/// Formats a number of ticks as minutes and seconds.
pub fn duration(ticks: u32) -> String {
    let seconds = ticks / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Seconds to the tenth, rounded up, such as "1.4".
pub fn tenths(time: Ticks) -> Text {
    let tenths = time.0.div_ceil(Ticks::PER_SECOND / 10);
    text!("decimal", whole = tenths / 10, tenths = tenths % 10)
}

pub(crate) fn on_or_off(is_on: bool) -> Phrase {
    if is_on { Phrase("on") } else { Phrase("off") }
}
