//! An account's name.

use caseless::Caseless;
use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_words::text;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub shown: String,
    /// The key for uniqueness. It is the same for all names that differ only by case or by Unicode form.
    pub key: String,
}

impl Name {
    pub fn new(given: &str) -> Result<Name, Refusal> {
        let shown = given.nfkc().collect::<String>().split_whitespace().collect::<Vec<&str>>().join(" ");
        if !shown.chars().any(char::is_alphanumeric) || shown.chars().count() > LONGEST_NAME {
            return Err(Refusal::bad_request(text!("refusal-name-length", most = LONGEST_NAME)));
        }
        if let Some(letter) = shown.chars().find(|&letter| !is_allowed(letter)) {
            let code = format!("U+{:04X}", u32::from(letter));
            return Err(Refusal::bad_request(text!("refusal-name-letter", code = code)));
        }
        Ok(Name { key: caseless(&shown), shown })
    }
}

/// Unicode's compatibility caseless match.
fn caseless(text: &str) -> String {
    text.chars().nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect()
}

/// Names that look alike, by their spacing or by another script's letters, have one of these in common. There are two
/// because some letters look alike only as capitals, and some only as small letters.
pub fn likenesses(name: &str) -> [String; 2] {
    let skeleton =
        |text: &str| unicode_security::skeleton(text).filter(|letter| !letter.is_whitespace()).collect::<String>();
    [caseless(&skeleton(name)), caseless(&skeleton(&caseless(name)))]
}

/// Invisible characters are refused, so that two different names cannot look the same.
fn is_allowed(letter: char) -> bool {
    let is_invisible = matches!(
        letter,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..
    );
    !is_invisible
        && (letter.is_alphanumeric() || is_combining_mark(letter) || matches!(letter, ' '..='~' | '’' | '·' | '・'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_by_case_form_or_spacing_are_one() {
        let key = |name: &str| Name::new(name).unwrap().key;
        for (one, other) in
            [("José", "JOSE\u{301}"), ("Straße", "STRASSE"), ("Ada Bo", " ａｄａ\u{a0} bo\n"), ("ΟΔΟΣ", "οδος")]
        {
            assert_eq!(key(one), key(other), "{one}");
        }
        assert_ne!(key("José"), key("Jose"));
    }

    #[test]
    fn a_name_that_is_empty_too_long_or_partly_invisible_is_refused() {
        for name in
            ["", " ", "--", &"a".repeat(41), "Ada\u{200b}", "A\u{202e}da", "Ada\u{3164}", "Ada\u{fe0f}", "A\0da"]
        {
            assert!(Name::new(name).is_err(), "{name:?}");
        }
        for name in
            ["火薬樽", "김민준", "Nguyễn Thảo", "约翰·史密斯", "ジョン・スミス", "कमला", "O'Neil <3", &"é".repeat(40)]
        {
            assert_eq!(Name::new(name).unwrap().shown, name);
        }
    }
}
