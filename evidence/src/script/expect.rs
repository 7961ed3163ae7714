//! `expect PATH OP VALUE`: one check of the state.

use std::cmp::Ordering;

use powderkeg_sim::text::{self, Fault};
use serde_json::Value;

/// Each operator, with the orderings that satisfy it.
const OPERATORS: [(&str, &[Ordering]); 6] = [
    ("=", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
];

#[derive(Clone, Debug)]
pub struct Expectation {
    line: usize,
    path: String,
    operator: String,
    accepted: &'static [Ordering],
    wanted: Value,
}

impl Expectation {
    pub(super) fn parse(line: usize, words: &str) -> Result<Expectation, String> {
        let (path, rest) = super::split_word(words);
        let (operator, value) = super::split_word(rest);
        let accepted = text::choice("operator", operator, &OPERATORS)?;
        let wanted = read_value(value)?;
        Ok(Expectation { line, path: path.to_lowercase(), operator: operator.to_owned(), accepted, wanted })
    }

    pub fn check(&self, state: &Value) -> Result<(), Fault> {
        let Expectation { line, path, operator, accepted, wanted } = self;
        let fail = |why: String| Fault::new(*line, format!("expect {path} {operator} {wanted}: {why}"));
        let got = path.split('.').try_fold(state.clone(), look_up).map_err(fail)?;
        let ordering = match (&got, wanted) {
            _ if got == *wanted => Some(Ordering::Equal),
            (Value::Number(a), Value::Number(b)) => match (a.as_i128(), b.as_i128()) {
                (Some(a), Some(b)) => Some(a.cmp(&b)),
                _ => a.as_f64().partial_cmp(&b.as_f64()),
            },
            (Value::String(a), Value::String(b)) => Some(a.cmp(b)),
            _ => None,
        };
        match ordering {
            Some(ordering) if accepted.contains(&ordering) => Ok(()),
            None if operator == "!=" => Ok(()),
            _ => Err(fail(format!("got {got}"))),
        }
    }
}

/// Reads JSON or a bare word. All of the state's text is lower case, so letter case in a script means nothing.
fn read_value(typed: &str) -> Result<Value, String> {
    let plain = |letter: char| match letter {
        '“' | '”' | '„' => '"',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    let typed: String = typed.to_lowercase().chars().map(plain).collect();
    let is_end = |rest: &str| rest.is_empty() || (rest.starts_with(' ') && rest.trim_start().starts_with(['#', ';']));
    let mut values = serde_json::Deserializer::from_str(&typed).into_iter::<Value>();
    if let Some(Ok(value)) = values.next()
        && is_end(&typed[values.byte_offset()..])
    {
        return Ok(value);
    }
    let word = super::split_word(&typed).0;
    if word.is_empty() || word.starts_with(['[', '{', '"']) || !is_end(&typed[word.len()..]) {
        let shown = text::quoted(&typed);
        return Err(format!("the value {shown} is neither JSON nor one word; write it like 3, [1,2], \"#\" or alive"));
    }
    Ok(Value::from(word))
}

fn look_up(mut value: Value, key: &str) -> Result<Value, String> {
    let index: Option<usize> = key.parse().ok();
    let found = match (&mut value, index) {
        (Value::Array(items), _) if key == "length" => Some(items.len().into()),
        (Value::String(letters), _) if key == "length" => Some(letters.chars().count().into()),
        (Value::Array(items), Some(index)) => {
            let length = items.len();
            return items.get_mut(index).map(Value::take).ok_or(format!("no item {index} in a list of {length}"));
        }
        (Value::String(letters), Some(index)) => letters.chars().nth(index).map(|letter| letter.to_string().into()),
        (Value::Object(fields), _) => {
            let known: Vec<&str> = fields.keys().map(String::as_str).collect();
            return fields.get(key).cloned().ok_or_else(|| text::unknown("field", key, &known).to_string());
        }
        _ => None,
    };
    found.ok_or_else(|| format!("{value} has no {}", text::quoted(key)))
}
