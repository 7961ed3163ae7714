//! The code that lets its holder into a room.

/// Crockford's 32 letters, which leave out those that are misheard or misread.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Writes random bytes as a code like `7KQ2-M9XD-41TB`. Each byte gives five bits, which makes 60.
pub fn spell(random: [u8; 12]) -> String {
    let group = |bytes: &[u8]| bytes.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect::<String>();
    random.chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// The form in which codes are compared: capitals, no spaces or dashes, and digits for the letters that look like them.
pub fn normalised(code: &str) -> String {
    let letters = code.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
    letters.chars().filter(|&letter| !letter.is_whitespace() && letter != '-').collect()
}
