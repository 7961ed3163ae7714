//! The settings file as a TOML document, which keeps its comments, order and spacing.

use powderkeg_sim::text::{self, Faults};
use powderkeg_words::text;
use toml_edit::{Document, Item, Table, TableLike, Value};

/// A value or a `[heading]`, with the names of the tables that it is in and then its own.
pub struct Entry<'a> {
    pub path: Vec<&'a str>,
    pub item: &'a Item,
    /// Where its name is in the text, in bytes.
    pub offset: usize,
}

/// TOML refuses a whole document for one error, so each line that it refuses is reported and left out.
pub fn parse(source: &str, faults: &mut Faults) -> Document<String> {
    let is_toml = |text: &str| Document::parse(text).is_ok();
    let is_heading = |line: &str| line.trim_start().starts_with('[');
    let mut lines: Vec<&str> = source.split('\n').collect();
    loop {
        let text = lines.join("\n");
        let offset = match Document::parse(text.clone()) {
            Ok(document) => return document,
            Err(error) => error.span().map_or(text.len(), |span| span.start),
        };
        let reported = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        // An unclosed bracket is reported on a later line than its own.
        let bad = lines[..reported].iter().position(|line| !is_toml(line)).unwrap_or(reported);
        let (line, quoted) = (lines[bad], text::quoted(lines[bad].trim()));
        let message = if !is_toml(line) {
            match is_heading(line) {
                true => text!("toml-bad-heading", quoted = quoted),
                false => text!("toml-bad-line", quoted = quoted),
            }
        } else if let Some(first) = lines[..bad].iter().rposition(|other| !is_toml(&format!("{other}\n{line}"))) {
            text!("toml-twice-at", quoted = quoted, line = first + 1)
        } else {
            text!("toml-twice", quoted = quoted)
        };
        faults.add(bad + 1, message);
        // Nobody can tell whose keys are under a bad heading, so they go with it.
        let under = lines[bad + 1..].iter().take_while(|next| is_heading(line) && !is_heading(next)).count();
        if faults.is_full() {
            lines.truncate(bad);
        } else {
            lines[bad..=bad + under].fill("");
        }
    }
}

/// Every value, however its name is written. A heading that `is_known` refuses is listed in place of what is under it.
pub fn entries<'a>(table: &'a dyn TableLike, under: &[&'a str], is_known: fn(&[&str]) -> bool) -> Vec<Entry<'a>> {
    let expand = |(name, item): (&'a str, &'a Item)| {
        let path = [under, &[name]].concat();
        let is_heading = item.as_table().is_some_and(|table| !table.is_implicit() && !table.is_dotted());
        match item.as_table_like() {
            Some(inner) if is_known(&path) || !(is_heading || inner.is_empty()) => entries(inner, &path, is_known),
            _ => {
                let offset = table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
                vec![Entry { path, item, offset }]
            }
        }
    };
    table.iter().flat_map(expand).collect()
}

/// Adds the tables that are missing. A value that is replaced keeps the spaces and the comment around it.
pub fn set(table: &mut dyn TableLike, path: &[&str], mut value: Value) {
    match path {
        [] => {}
        [name] if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        [name] => _ = table.insert(name, Item::Value(value)),
        [name, rest @ ..] => {
            if !table.contains_key(name) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                table.insert(name, Item::Table(inner));
            }
            if let Some(inner) = table.get_mut(name).and_then(Item::as_table_like_mut) {
                set(inner, rest, value);
            }
        }
    }
}
