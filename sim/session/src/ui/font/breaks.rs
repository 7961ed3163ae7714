//! Where a line may end. Chinese and Japanese have no spaces, and are broken between almost any two letters.

/// Closing punctuation, small kana and the marks that lengthen or repeat a letter.
const NEVER_FIRST: &str = "!%),.:;?]}·»’”…‥—\u{3000}、。々〉》」』】〕〗〜ゝゞ゠・ーヽヾ！％），．：；？］｝～\
    ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u{3099}\u{309a}";
const NEVER_LAST: &str = "([{«‘“〈《「『【〔〖（［｛";
/// The no-break spaces and the word joiner.
const GLUE: [char; 4] = ['\u{a0}', '\u{2007}', '\u{202f}', '\u{2060}'];

pub(super) fn is_hangul(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}' | '\u{ac00}'..='\u{d7a3}')
}

fn is_written_without_spaces(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff01}'..='\u{ff9d}') && !is_hangul(letter)
}

/// Whether a line may end at a byte of a text, though no space is there. A number stays with what it counts.
pub(super) fn is_between_words(text: &str, at: usize) -> bool {
    let (Some(before), Some(after)) = (text[..at].chars().next_back(), text[at..].chars().next()) else { return false };
    (is_written_without_spaces(before) || is_written_without_spaces(after) || before == '\u{200b}')
        && !(NEVER_LAST.contains(before) || NEVER_FIRST.contains(after) || before.is_ascii_digit())
        && !(GLUE.contains(&before) || GLUE.contains(&after))
}

/// The pieces that a line is made of, each after the space, if any, that parts it from the one before.
pub(super) fn words(text: &str) -> Vec<(&'static str, &str)> {
    let is_space = |letter: char| letter.is_whitespace() && letter != '\u{3000}' && !GLUE.contains(&letter);
    let mut words = Vec::new();
    for run in text.split(is_space).filter(|run| !run.is_empty()) {
        let mut start = 0;
        for end in run.char_indices().map(|(at, _)| at).filter(|&at| is_between_words(run, at)).chain([run.len()]) {
            words.push((if start == 0 { " " } else { "" }, &run[start..end]));
            start = end;
        }
    }
    words
}
