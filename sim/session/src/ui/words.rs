//! Words that pages and the HUD share.

use powderkeg_sim::setup::SeatSetup;

pub fn seat_name(seat: &SeatSetup, index: usize) -> String {
    seat.name.clone().unwrap_or_else(|| format!("{} {}", if seat.bot.is_some() { "Bot" } else { "Player" }, index + 1))
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
