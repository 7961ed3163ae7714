//! What people are called until they type a name. Such a name is stored and sent in English, since profiles are found by
//! it, and each reader sees it in their own language.

use powderkeg_words::{Text, text};

/// The name that the controller's page joins under, if it has not been given one.
pub(crate) const UNNAMED_CONTROLLER: &str = "Phone";

/// The default name of the person with this index at a machine.
pub fn stock_name(index: usize) -> String {
    if index == 0 { "Player".to_owned() } else { format!("Player {}", index + 1) }
}

/// Whether a name is one that the game gives, and not one that somebody has chosen.
pub fn is_stock_name(name: &str) -> bool {
    matches!(person_name(name), Text::Line(..))
}

/// A person's or a profile's name as it is shown.
pub fn person_name(name: &str) -> Text {
    let twin = name.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).filter(|(_, it)| it.parse::<u8>().is_ok());
    let stem = twin.map_or(name, |(stem, _)| stem);
    let number = stem.rsplit(' ').next().and_then(|last| last.parse::<u8>().ok()).unwrap_or(1).max(1);
    let stock = match number {
        _ if stem == UNNAMED_CONTROLLER => text!("name-phone"),
        _ if stem != stock_name(usize::from(number - 1)) => return name.into(),
        1 => text!("name-first-player"),
        _ => text!("name-player", number = number),
    };
    match twin {
        Some((_, count)) => text!("name-twin", name = stock, number = count),
        None => stock,
    }
}
