//! The value of `--agent`.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use powderkeg_sim::setup::LONGEST_NAME;

use crate::outputs::NamedPath;

/// A program and its arguments. It is split as a shell would split it, and nothing in it is expanded.
#[derive(Clone, Debug)]
pub struct CommandLine {
    pub(super) typed: String,
    /// The program and then its arguments, so it is never empty.
    pub(super) words: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<CommandLine, &'static str> {
        match shlex::split(typed) {
            None => Err("a quote is not closed"),
            Some(words) if words.is_empty() => Err("name a program, as in \"python3 bot.py\""),
            Some(words) => Ok(CommandLine { typed: typed.to_owned(), words }),
        }
    }
}

impl CommandLine {
    /// The files that it names, which no output may overwrite.
    pub fn files(&self) -> impl Iterator<Item = NamedPath> {
        self.words.iter().map(PathBuf::from).filter(|path| path.is_file()).map(|path| ("a file of --agent", path))
    }

    /// The name of its seat: `digger` for `python3 bots/digger.py`.
    pub fn name(&self) -> String {
        const SCRIPTS: [&str; 10] = ["py", "js", "mjs", "ts", "rb", "lua", "pl", "sh", "ps1", "jar"];
        let is_script = |path: &&Path| path.extension().is_some_and(|kind| SCRIPTS.iter().any(|it| kind == *it));
        let path = self.words.iter().map(Path::new).find(is_script).unwrap_or(Path::new(&self.words[0]));
        path.file_stem().unwrap_or_default().to_string_lossy().chars().take(LONGEST_NAME).collect()
    }
}
