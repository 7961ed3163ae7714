//! Letters that are two others joined. Text may come either way, and must look the same.

/// Three columns: whole letters in order, each one without its last mark, and that mark.
static PAIRS: [&[u16]; 3] = include!(concat!(env!("OUT_DIR"), "/pairs.rs"));

const SYLLABLES: u32 = 0xac00;
const VOWELS: u32 = 21;
/// The consonants that can end a Hangul syllable, counting none as one.
const ENDINGS: u32 = 28;

/// The letter that is `base` with a mark, or a Hangul syllable with its next part.
pub fn compose(base: char, next: char) -> Option<char> {
    let [wholes, bases, marks] = PAIRS;
    char::from_u32(match (u32::from(base), u32::from(next)) {
        (first @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            SYLLABLES + ((first - 0x1100) * VOWELS + vowel - 0x1161) * ENDINGS
        }
        (open @ SYLLABLES..=0xd7a3, last @ 0x11a8..=0x11c2) if (open - SYLLABLES).is_multiple_of(ENDINGS) => {
            open + last - 0x11a7
        }
        (code, mark @ (0x300..=0x36f | 0x3099 | 0x309a)) => {
            match bases.iter().zip(marks).position(|(&a, &b)| (u32::from(a), u32::from(b)) == (code, mark)) {
                Some(at) => wholes[at].into(),
                None => return compose_under(base, next),
            }
        }
        _ => return None,
    })
}

/// Unicode joins a horn or a dot below before an accent above, but a Vietnamese keyboard may send it afterward.
fn compose_under(base: char, next: char) -> Option<char> {
    let is_under = |mark: char| matches!(mark, '\u{31b}' | '\u{323}');
    let (bare, accent) = decompose(base).filter(|&(_, accent)| is_under(next) && accent < '\u{31b}')?;
    compose(compose(bare, next)?, accent)
}

/// The letters as a text, with each whole letter in place of its parts. It then counts and compares as one.
pub fn composed(letters: impl IntoIterator<Item = char>) -> String {
    let mut text = String::new();
    for letter in letters {
        let whole = text.chars().next_back().and_then(|last| compose(last, letter));
        if whole.is_some() {
            text.pop();
        }
        text.push(whole.unwrap_or(letter));
    }
    text
}

/// A letter without its last mark, and that mark.
pub fn decompose(letter: char) -> Option<(char, char)> {
    let [wholes, bases, marks] = PAIRS;
    let at = wholes.binary_search(&u16::try_from(letter).ok()?).ok()?;
    char::from_u32(bases[at].into()).zip(char::from_u32(marks[at].into()))
}
