//! The code that lets its holder into a room.

/// Crockford's 32 letters, which leave out those that are misheard or misread.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Spells random bytes as a code. Each gives five bits: 60 in all.
pub fn spell(random: [u8; 12]) -> String {
    let group = |bytes: &[u8]| bytes.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect::<String>();
    random.chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// A code without letter case, spaces, dashes, or the difference between letters that look alike.
pub fn normalised(code: &str) -> String {
    let letters = code.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
    letters.chars().filter(|&letter| !letter.is_whitespace() && letter != '-').collect()
}
