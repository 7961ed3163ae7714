//! Mends the slips in TOML that a person has typed, before a strict parser reads it.

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

/// Mends what word processors and Windows paths do to TOML, and takes `;` for a comment. Every line keeps its number.
pub(crate) fn mend_toml(source: &str) -> String {
    let (mut mended, mut rest) = (String::new(), source);
    while let Some(letter) = rest.chars().next() {
        if letter == '#' || letter == ';' {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(quotes) = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|own| own.contains(&letter)) {
            rest = copy_string(rest, quotes, &mut mended);
        } else {
            mended.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    mended
}

/// Copies the string that `source` starts with, between straight quotes, and returns what follows it.
fn copy_string<'a>(source: &'a str, quotes: &[char], mended: &mut String) -> &'a str {
    let after_quotes = |text: &'a str, count: usize| (0..count).try_fold(text, |text, _| text.strip_prefix(quotes));
    let count = if after_quotes(source, 3).is_some() { 3 } else { 1 };
    let inside = after_quotes(source, count).unwrap_or_default();
    let (fence, has_escapes) = (quotes[0].to_string().repeat(count), quotes == DOUBLE_QUOTES);
    // Curly quotes inside straight ones belong to the text, unless no straight one closes it.
    let is_straight = source.starts_with(quotes[0])
        && inside.chars().find(|&letter| letter == quotes[0] || letter == '\n') == Some(quotes[0]);
    let mut is_escaped = false;
    for (index, letter) in inside.char_indices() {
        let (content, rest) = inside.split_at(index);
        if letter == '\n' && count == 1 {
            mended.extend([&fence, content]);
            return rest;
        }
        if let Some(after) = after_quotes(rest, count).filter(|_| !is_escaped && (!is_straight || letter == quotes[0]))
        {
            let is_path = count == 1 && [".map", ".txt"].iter().any(|end| content.to_lowercase().ends_with(end));
            let content = if is_path { content.replace("\\\\", "/").replace('\\', "/") } else { content.to_owned() };
            mended.extend([fence.as_str(), &content, &fence]);
            return after;
        }
        is_escaped = has_escapes && letter == '\\' && !is_escaped;
    }
    mended.extend([&fence, inside]);
    ""
}
