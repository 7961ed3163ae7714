//! Cleans the names and chat that come over the network.

use powderkeg_sim::setup::{LONGEST_NAME, Outfit, SeatSetup};
use powderkeg_words::Text;

pub const LONGEST_CHAT: usize = 80;
/// The most lines, names and numbers that a [`Text`] from another machine may be made of.
const MOST_PARTS: usize = 12;

/// Joins letters with their accents, cuts the text to length, and removes whatever could control a terminal or reorder a
/// line.
pub fn plain(text: &str, longest: usize) -> String {
    let is_markup = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let text = powderkeg_letters::composed(text.chars().filter(|&letter| !is_markup(letter)));
    text.chars().take(longest).collect::<String>().trim().to_owned()
}

/// Does the same to all that a text holds. One that has too many parts becomes empty.
pub fn make_text_plain(text: &mut Text) {
    let mut unseen = vec![&mut *text];
    for _ in 0..=MOST_PARTS {
        match unseen.pop() {
            None => return,
            Some(Text::Number(_)) => {}
            Some(Text::Capitalised(inner)) => unseen.push(inner),
            Some(Text::Verbatim(words)) => *words = plain(words, LONGEST_CHAT),
            Some(Text::Line(id, arguments)) => {
                *id = plain(id, LONGEST_CHAT).into();
                unseen.extend(arguments.iter_mut().map(|(_, value)| value));
            }
        }
    }
    *text = Text::default();
}

pub(crate) fn make_name_plain(name: &mut String) {
    *name = plain(name, LONGEST_NAME);
}

pub(crate) fn make_outfit_plain(outfit: &mut Outfit) {
    let Outfit { hat, bomb, dye, pose, taunt } = outfit;
    for slug in [hat, bomb, dye, pose, taunt].into_iter().flatten() {
        make_name_plain(slug);
    }
}

pub(crate) fn make_seat_plain(seat: &mut SeatSetup) {
    if let Some(name) = &mut seat.name {
        make_name_plain(name);
    }
    make_outfit_plain(&mut seat.outfit);
}

/// Whether a reader could take one name for the other.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.split_whitespace().collect::<String>().to_lowercase();
    letters(one) == letters(other)
}

/// The name that is wanted, or else the first of "Name (2)", "Name (3)" and so on that is free.
pub(crate) fn unique_name(wanted: &str, taken: &[&str]) -> String {
    let wanted = Some(plain(wanted, LONGEST_NAME)).filter(|name| !name.is_empty()).unwrap_or("?".to_owned());
    let numbered = (2..).map(|number: u32| {
        let suffix = format!(" ({number})");
        plain(&wanted, LONGEST_NAME - suffix.len()) + &suffix
    });
    let mut names = std::iter::once(wanted.clone()).chain(numbered);
    names.find(|name| !taken.iter().any(|other| same_name(name, other))).expect("the numbers outlast the names")
}

#[cfg(test)]
mod tests {
    use powderkeg_words::text;

    use super::*;

    #[test]
    fn a_text_from_the_wire_is_cleaned_and_has_a_limit() {
        let cleaned = |mut text: Text| {
            make_text_plain(&mut text);
            text.to_string()
        };
        assert_eq!(cleaned(text!("notice-left", name = "A\u{202e}da { $name }\n")), "Ada { $name } has left");
        let nested = |parts| (1..parts).fold(Text::from("Ada"), |name, _| text!("notice-left", name = name));
        assert!(cleaned(nested(MOST_PARTS)).starts_with("Ada has left"));
        assert_eq!(cleaned(nested(MOST_PARTS + 1)), "");
    }

    #[test]
    fn a_name_in_any_script_is_kept_and_is_the_same_name_in_parts() {
        for name in ["김민준", "Nguyễn Thảo", "やまだ・タロー", "王小明", "Ёжик", "Σοφία", &"밥".repeat(LONGEST_NAME)]
        {
            assert_eq!(unique_name(name, &[]), name);
        }
        assert_eq!(unique_name("Tha\u{309}o", &["Thảo"]), "Thảo (2)");
        assert_eq!(plain(&"e\u{302}\u{323}".repeat(LONGEST_NAME), LONGEST_NAME), "ệ".repeat(LONGEST_NAME));
    }

    #[test]
    fn a_taken_name_gets_a_number_that_fits() {
        assert_eq!(unique_name("Ada", &["Bo"]), "Ada");
        assert_eq!(unique_name("ADA", &["ada", "Ada (2)"]), "ADA (3)");
        let long = "é".repeat(LONGEST_NAME);
        assert_eq!(unique_name(&long, &[&long]), format!("{} (2)", "é".repeat(LONGEST_NAME - 4)));
    }
}
