//! Words that pages and the HUD share.

use powderkeg_sim::Ticks;
use powderkeg_sim::setup::SeatSetup;

pub fn seat_name(seat: &SeatSetup, index: usize) -> String {
    seat.name.clone().unwrap_or_else(|| format!("{} {}", if seat.bot.is_some() { "Bot" } else { "Player" }, index + 1))
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// Formats a number of ticks as minutes and seconds.
pub fn duration(ticks: u32) -> String {
    let seconds = ticks / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Seconds to the tenth, rounded up, such as "1.4".
pub fn tenths(time: Ticks) -> String {
    let tenths = time.0.div_ceil(Ticks::PER_SECOND / 10);
    format!("{}.{}", tenths / 10, tenths % 10)
}
