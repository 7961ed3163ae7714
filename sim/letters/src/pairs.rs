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
        (base, mark @ (0x300..=0x36f | 0x3099 | 0x309a)) => {
            let at = bases.iter().zip(marks).position(|(&a, &b)| (u32::from(a), u32::from(b)) == (base, mark))?;
            wholes[at].into()
        }
        _ => return None,
    })
}

/// A letter without its last mark, and that mark.
pub fn decompose(letter: char) -> Option<(char, char)> {
    let [wholes, bases, marks] = PAIRS;
    let at = wholes.binary_search(&u16::try_from(letter).ok()?).ok()?;
    char::from_u32(bases[at].into()).zip(char::from_u32(marks[at].into()))
}
