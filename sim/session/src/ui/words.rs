//! Words that pages and the HUD share.

use powderkeg_sim::Ticks;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::{Text, text};

use crate::profile::stock_name;

pub fn seat_name(seat: &SeatSetup, index: usize) -> Text {
    match &seat.name {
        Some(name) => person_name(name),
        None if seat.bot.is_some() => text!("name-bot", number = index + 1),
        None => text!("name-player", number = index + 1),
    }
}

/// A person's or a profile's name as it is shown. A stock name, such as "Player 2", is stored and sent in English, since
/// profiles are found by it, and each reader sees it in their own language.
pub fn person_name(name: &str) -> Text {
    let twin = name.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).filter(|(_, it)| it.parse::<u8>().is_ok());
    let stem = twin.map_or(name, |(stem, _)| stem);
    let number = stem.rsplit(' ').next().and_then(|last| last.parse::<u8>().ok()).unwrap_or(1).max(1);
    if stem != stock_name(usize::from(number - 1)) {
        return name.into();
    }
    let stock = if number == 1 { text!("name-first-player") } else { text!("name-player", number = number) };
    match twin {
        Some((_, count)) => text!("name-twin", name = stock, number = count),
        None => stock,
    }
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
pub fn tenths(time: Ticks) -> Text {
    let tenths = time.0.div_ceil(Ticks::PER_SECOND / 10);
    text!("decimal", whole = tenths / 10, tenths = tenths % 10)
}
