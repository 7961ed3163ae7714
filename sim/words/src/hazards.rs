//! Finds what would crash Fluent's parser or its formatter, so that a translator gets the line's number instead.

/// The parser calls itself for each brace or bracket that is open, with no limit of its own.
const MOST_OPENINGS: usize = 200;
/// The plural rules keep a number's decimals in 64 bits.
const MOST_DECIMALS: usize = 18;

/// The first such line, counted from 1.
pub(crate) fn first_hazard(source: &str) -> Option<usize> {
    let mut openings = 0;
    let is_hazard = |line: &str| {
        if line.starts_with('#') {
            return false;
        }
        if begins_entry(line) {
            openings = 0;
        }
        openings += line.matches(['{', '(']).count();
        openings > MOST_OPENINGS || has_cut_escape(line) || has_long_fraction(line)
    };
    source.split('\n').position(is_hazard).map(|index| index + 1)
}

fn begins_entry(line: &str) -> bool {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    rest.len() < line.len() && rest.trim_start().starts_with('=')
}

/// As in `"\u00é"`. The parser quotes such an escape up to the middle of that letter.
fn has_cut_escape(line: &str) -> bool {
    let Some((_, quoted)) = line.split_once('"') else { return false };
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        let first_wrong = |rest: &str| rest.chars().take(digits).find(|letter| !letter.is_ascii_hexdigit());
        quoted.split(escape).skip(1).filter_map(first_wrong).any(|letter| !letter.is_ascii())
    })
}

fn has_long_fraction(line: &str) -> bool {
    line.split('.').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() > MOST_DECIMALS)
}

#[cfg(test)]
mod tests {
    use crate::{BadLanguage, Language, text};

    #[test]
    fn a_line_that_would_crash_fluent_is_refused_by_its_number() {
        let fraction = format!("{{ 1.{} ->\n [one] a\n *[other] b\n }}", "0".repeat(30));
        for value in [r#"{ "\u00é" }"#, r#"{ "\U0000ж" }"#, &"{".repeat(200_000), &fraction] {
            let read = Language::from_file("en", format!("resume = Weiter\nback = {value}\n"));
            assert_eq!(read, Err(BadLanguage { line: 2 }));
        }
    }

    #[test]
    fn whole_escapes_and_the_games_own_files_are_read() {
        let language = Language::from_file("fr", r#"back = \uà { "\u00A0é" }"#.to_owned()).unwrap();
        assert_eq!(text!("back").say(language), "\\uà \u{a0}é");
        for language in Language::all() {
            assert_eq!(super::first_hazard(language.source().unwrap()), None, "{language:?}");
        }
    }
}
