//! `PATH OP VALUE`: what `expect` and `until` want of the state.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use powderkeg_sim::text;
use serde_json::Value;

/// Past this length, a difference is too hard to find by eye.
const LONG_VALUE_BYTES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    /// It holds if the found value compares to the wanted one in any of these ways.
    Compares(&'static [Ordering]),
    Differs,
    Has,
    Lacks,
}

const OPERATORS: [(&str, Operator); 8] = [
    ("=", Operator::Compares(&[Ordering::Equal])),
    ("!=", Operator::Differs),
    ("<", Operator::Compares(&[Ordering::Less])),
    ("<=", Operator::Compares(&[Ordering::Less, Ordering::Equal])),
    (">", Operator::Compares(&[Ordering::Greater])),
    (">=", Operator::Compares(&[Ordering::Greater, Ordering::Equal])),
    ("has", Operator::Has),
    ("lacks", Operator::Lacks),
];

#[derive(Clone, Debug)]
enum Wanted {
    Value(Value),
    /// The same path's value in an earlier shot, by its name in lower case.
    Shot(String),
}

#[derive(Clone, Debug)]
pub struct Expectation {
    path: String,
    sign: String,
    operator: Operator,
    wanted: Wanted,
}

/// The states at the shots that a script refers back to, by their names in lower case.
pub type ShotStates = BTreeMap<String, Value>;

/// How an expectation compares with a state.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub holds: bool,
    /// The operator and the value.
    pub wanted: String,
    /// The path's value, or why it has none.
    pub found: Result<String, String>,
}

impl Expectation {
    /// Also returns the words that follow the value, up to any comment.
    pub(super) fn parse(words: &str) -> Result<(Expectation, String), String> {
        let (path, rest) = super::split_word(words);
        let (sign, value) = super::split_word(rest);
        let operator = text::choice("operator", sign, &OPERATORS)?;
        let (wanted, rest) = read_value(value)?;
        Ok((Expectation { path: path.to_lowercase(), sign: sign.to_lowercase(), operator, wanted }, rest))
    }

    /// The shot that it refers back to, if any.
    pub(super) fn shot(&self) -> Option<&str> {
        if let Wanted::Shot(name) = &self.wanted { Some(name) } else { None }
    }

    pub fn judge(&self, state: &Value, shots: &ShotStates) -> Judgement {
        let sign = &self.sign;
        let (wanted, shown) = match &self.wanted {
            Wanted::Value(value) => (Cow::Borrowed(value), format!("{sign} {value}")),
            Wanted::Shot(name) => match look_up(shots.get(name).unwrap_or(&Value::Null), &self.path) {
                Ok(value) => (value.clone(), format!("{sign} {value}, as in shot {name}")),
                Err(why) => {
                    let found = Err(format!("in shot {name}, {why}"));
                    return Judgement { holds: false, wanted: format!("{sign} @{name}"), found };
                }
            },
        };
        let compared = look_up(state, &self.path).and_then(|found| Ok((self.operator.holds(&found, &wanted)?, found)));
        let holds = matches!(compared, Ok((true, _)));
        let found = compared.map(|(_, found)| {
            let text = found.to_string();
            let needs_pointer = !holds && sign == "=" && text.len() > LONG_VALUE_BYTES;
            match needs_pointer.then(|| first_difference(&found, &wanted)).filter(|path| !path.is_empty()) {
                Some(path) => format!("a difference at {}{path} in {text}", self.path),
                None => text,
            }
        });
        Judgement { holds, wanted: shown, found }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wanted {
            Wanted::Value(value) => write!(f, "{} {} {value}", self.path, self.sign),
            Wanted::Shot(name) => write!(f, "{} {} @{name}", self.path, self.sign),
        }
    }
}

impl Operator {
    fn holds(self, found: &Value, wanted: &Value) -> Result<bool, String> {
        Ok(match self {
            Operator::Compares(accepted) => compare(found, wanted).is_some_and(|it| accepted.contains(&it)),
            Operator::Differs => compare(found, wanted) != Some(Ordering::Equal),
            Operator::Has => has(found, wanted)?,
            Operator::Lacks => !has(found, wanted)?,
        })
    }
}

fn compare(found: &Value, wanted: &Value) -> Option<Ordering> {
    match (found, wanted) {
        _ if found == wanted => Some(Ordering::Equal),
        (Value::Number(a), Value::Number(b)) => match (a.as_i128(), b.as_i128()) {
            (Some(a), Some(b)) => Some(a.cmp(&b)),
            _ => a.as_f64().partial_cmp(&b.as_f64()),
        },
        (Value::String(a), Value::String(b)) => Some(a.cmp(b)),
        _ => None,
    }
}

/// The rest of the path to where two values first differ, with a dot before each step.
fn first_difference(found: &Value, wanted: &Value) -> String {
    let inside = |step: &dyn fmt::Display, a, b| (a != b).then(|| format!(".{step}{}", first_difference(a, b)));
    let path = match (found, wanted) {
        (Value::Array(a), Value::Array(b)) if a.len() != b.len() => Some(".length".to_owned()),
        (Value::Array(a), Value::Array(b)) => a.iter().zip(b).enumerate().find_map(|(at, (a, b))| inside(&at, a, b)),
        (Value::Object(a), Value::Object(_)) => a.iter().find_map(|(field, a)| inside(field, a, &wanted[field])),
        _ => None,
    };
    path.unwrap_or_default()
}

fn has(found: &Value, wanted: &Value) -> Result<bool, String> {
    match (found, wanted) {
        (Value::Array(items), _) => Ok(items.iter().any(|item| compare(item, wanted) == Some(Ordering::Equal))),
        (Value::String(letters), Value::String(part)) => Ok(letters.contains(part)),
        // Digits are letters of a map too.
        (Value::String(letters), _) => Ok(letters.contains(&wanted.to_string())),
        _ => Err(format!("{found} is neither a list nor a string")),
    }
}

/// Reads JSON, a bare word or `@` and a shot's name, and returns the words after it too. All of the state's text is lower
/// case, so letter case in a script means nothing.
fn read_value(typed: &str) -> Result<(Wanted, String), String> {
    let plain = |letter: char| match letter {
        '“' | '”' | '„' => '"',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    let typed: String = typed.to_lowercase().chars().map(plain).collect();
    let words = |text: &str| super::words_before_comment(text).join(" ");
    let mut values = serde_json::Deserializer::from_str(&typed).into_iter::<Value>();
    if let Some(Ok(value)) = values.next()
        && typed[values.byte_offset()..].chars().next().is_none_or(|next| next == ' ')
    {
        return Ok((Wanted::Value(value), words(&typed[values.byte_offset()..])));
    }
    let (word, rest) = super::split_word(&typed);
    // A lone `@` is a warp's letter. A shot's name may have spaces in it.
    if word.len() > 1 && word.starts_with('@') {
        let all = words(&typed);
        let end = all.rfind(" within ").unwrap_or(all.len());
        return Ok((Wanted::Shot(all[1..end].to_owned()), all[end..].trim().to_owned()));
    }
    if word.is_empty() || word.starts_with(['[', '{', '"']) {
        return Err(not_a_value(&typed));
    }
    Ok((Wanted::Value(word.into()), words(rest)))
}

pub(super) fn not_a_value(typed: &str) -> String {
    let shown = text::quoted(typed);
    format!("the value {shown} is neither JSON nor one word; write it like 3, [1,2], \"#\" or alive")
}

fn look_up<'a>(state: &'a Value, path: &str) -> Result<Cow<'a, Value>, String> {
    path.split('.').try_fold(Cow::Borrowed(state), |value, key| match value {
        Cow::Borrowed(value) => part_of(value, key),
        Cow::Owned(value) => part_of(&value, key).map(|part| Cow::Owned(part.into_owned())),
    })
}

fn part_of<'a>(value: &'a Value, key: &str) -> Result<Cow<'a, Value>, String> {
    let index: Option<usize> = key.parse().ok();
    let found = match (value, index) {
        (Value::Array(items), _) if key == "length" => Some(items.len().into()),
        (Value::String(letters), _) if key == "length" => Some(letters.chars().count().into()),
        (Value::Array(items), Some(index)) => {
            let missing = || format!("no item {index} in a list of {}", items.len());
            return items.get(index).map(Cow::Borrowed).ok_or_else(missing);
        }
        (Value::String(letters), Some(index)) => letters.chars().nth(index).map(|letter| letter.to_string().into()),
        (Value::Object(fields), _) => {
            let known = || fields.keys().map(String::as_str).collect::<Vec<&str>>();
            return fields.get(key).map(Cow::Borrowed).ok_or_else(|| text::unknown("field", key, &known()).to_string());
        }
        _ => None,
    };
    found.map(Cow::Owned).ok_or_else(|| format!("{value} has no {}", text::quoted(key)))
}
