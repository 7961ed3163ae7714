//! Changes to an input that keep its form, so that it gets past its parser. LibFuzzer's own seldom do.

use libfuzzer_sys::fuzzer_mutate;

/// Small numbers, and the ends of the integer types.
const NUMBERS: &str = "0 1 2 3 8 9 -1 255 65535 2147483647 -2147483648 4294967295 9223372036854775807 -9223372036854775808 18446744073709551615";
/// How many bytes one change may add to a quoted text.
const MOST_GROWTH: usize = 64;

/// For `fuzz_mutator!`. One change in four replaces a number, one stays inside a quoted value, and the rest are libFuzzer's.
/// The input is the first `size` bytes of `buffer`, and the new size is returned.
pub fn mutate(buffer: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let (input, luck) = (&buffer[..size], seed as usize / 4);
    let changed = match seed % 4 {
        0 => with_other_number(input, luck),
        1 => with_other_text(input, luck),
        _ => None,
    };
    let Some(changed) = changed.filter(|it| it.len() <= most) else { return fuzzer_mutate(buffer, size, most) };
    buffer[..changed.len()].copy_from_slice(&changed);
    changed.len()
}

fn one_of<T>(items: impl Iterator<Item = T>, luck: usize) -> Option<T> {
    let mut items: Vec<T> = items.collect();
    Some(items.swap_remove(luck.checked_rem(items.len())?))
}

fn with_other_number(input: &[u8], luck: usize) -> Option<Vec<u8>> {
    let mut parts: Vec<&[u8]> = input.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).collect();
    // The first part has the bytes that choose what the input is.
    let chosen = one_of((1..parts.len()).filter(|&index| parts[index][0].is_ascii_digit()), luck >> 8)?;
    parts[chosen] = one_of(NUMBERS.split(' '), luck)?.as_bytes();
    Some(parts.concat())
}

fn with_other_text(input: &[u8], luck: usize) -> Option<Vec<u8>> {
    let mut parts: Vec<&[u8]> = input.split(|&byte| byte == b'"').collect();
    let is_value = |&index: &usize| parts.get(index + 1).is_some_and(|after| !after.starts_with(b":"));
    let chosen = one_of((1..parts.len()).step_by(2).filter(is_value), luck)?;
    let (size, mut text) = (parts[chosen].len(), parts[chosen].to_vec());
    text.resize(size + MOST_GROWTH, 0);
    let size = fuzzer_mutate(&mut text, size, size + MOST_GROWTH);
    let text = String::from_utf8_lossy(&text[..size]).replace(|letter| letter < ' ' || letter == '"', "");
    parts[chosen] = text.as_bytes();
    Some(parts.join(&b'"'))
}
