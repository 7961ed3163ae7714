//! A made-up language for tests, in which English can still be read.

use std::borrow::Cow;

const ACCENTED: [char; 26] = [
    'á', 'б', 'ç', 'đ', 'é', 'ф', 'ğ', 'ћ', 'í', 'ј', 'ќ', 'ł', 'м', 'ñ', 'ö', 'þ', 'φ', 'ř', 'š', 'ť', 'ü', 'ν', 'ω',
    'ж', 'ý', 'ž',
];

/// Swaps each letter for one that is not in ASCII, and doubles the vowels, which makes a line about a third longer.
pub fn accented(english: &str) -> Cow<'_, str> {
    let mut made_up = String::new();
    for letter in english.chars() {
        let small = letter.to_ascii_lowercase();
        let Some(&swapped) = (small as usize).checked_sub('a' as usize).and_then(|place| ACCENTED.get(place)) else {
            made_up.push(letter);
            continue;
        };
        let capital = swapped.to_uppercase().find(|it| !it.is_ascii()).filter(|_| letter != small);
        let times = if "aeiou".contains(small) { 2 } else { 1 };
        made_up.extend(std::iter::repeat_n(capital.unwrap_or(swapped), times));
    }
    made_up.into()
}
