//! Finds where the source names a line.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Use {
    pub id: String,
    /// None in a page's script, whose arguments are not read.
    pub arguments: Option<BTreeSet<String>>,
    pub place: String,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let own = paths.filter(|path| !["target", "tests", "tests.rs", ".venv"].iter().any(|name| path.ends_with(name)));
    own.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The names before each `=` of a macro's call. `call` begins inside its brackets.
fn argument_names(call: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut is_quoted) = (BTreeSet::new(), 0, false);
    for (place, letter) in call.char_indices() {
        match letter {
            '"' if !call[..place].ends_with(['\\', '\'']) || call[..place].ends_with("\"'") => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = call[place + 1..].split_once(" =").map(|(name, _)| name.trim());
                names.extend(
                    name.filter(|it| it.chars().all(|it| it.is_alphanumeric() || it == '_')).map(str::to_owned),
                );
            }
            _ => {}
        }
    }
    names
}

/// Each `text!` and `Phrase` in the game's Rust, and each `say` in its pages.
pub fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for path in ["app", "evidence", "input", "render", "sim"].into_iter().flat_map(|it| files_in(&root().join(it))) {
        let (openings, is_rust): (&[&str], bool) = match path.extension().and_then(|it| it.to_str()) {
            Some("rs") => (&["text!(", "Phrase("], true),
            Some("js" | "html") => (&["say(", "data-say="], false),
            _ => continue,
        };
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: String = code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
        for (start, opening) in openings.iter().flat_map(|&opening| code.match_indices(opening)) {
            let quoted = code[start + opening.len()..].trim_start().strip_prefix('"');
            uses.extend(quoted.and_then(|it| it.split_once('"')).map(|(id, rest)| Use {
                id: id.to_owned(),
                arguments: is_rust.then(|| argument_names(rest)),
                place: path.strip_prefix(root()).unwrap().display().to_string(),
            }));
        }
    }
    uses
}

/// The names that the screens give themselves.
pub fn screens() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in files_in(&root().join("sim/session/src/screens")) {
        for rest in fs::read_to_string(path).unwrap().split("fn slug(").skip(1) {
            let body = rest.split("\n    }").next().unwrap();
            names.extend(body.split('"').skip(1).step_by(2).map(str::to_owned));
        }
    }
    names
}
