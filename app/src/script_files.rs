//! Reads the scripts that `--script` names, each with the match that it is for.

use std::path::{Path, PathBuf};

use powderkeg_evidence::script::{self, Script};
use powderkeg_options::{MatchDefaults, MatchOptions, OptionsError};
use powderkeg_sim::text::{Faults, FileError};
use powderkeg_sim::{MAX_SEATS, Match};

use crate::failure::Failure;
use crate::files;
use crate::match_files::NamedFiles;

const MOST_SCRIPTS: usize = 1000;

pub struct LoadedScript {
    /// The built-in demonstration has no file, so its path is only a label for messages.
    pub path: PathBuf,
    /// The comment that it begins with.
    pub about: String,
    pub script: Script,
    pub options: MatchOptions,
    pub game: Match,
}

impl LoadedScript {
    pub fn demonstration(options: &MatchOptions, agents: &[String]) -> Result<LoadedScript, Failure> {
        let (game, path) = (start(options, agents)?, PathBuf::from("the demonstration"));
        let seats = game.setup().people() - agents.len();
        let script = Script::parse(&script::demonstration(&game, seats > 0), seats)
            .map_err(|faults| Failure::failed(faults.in_file(path.display())))?;
        Ok(LoadedScript { path, about: String::new(), script, options: options.clone(), game })
    }

    /// `given` are the command line's options. The script's faults are told with the match's, so that one run finds all.
    pub fn read(path: &Path, given: &MatchOptions, agents: &[String]) -> Result<LoadedScript, Failure> {
        let text = files::read(path, Script::SIZE_LIMIT).map(|decoded| decoded.text);
        let started = start_for(path, text.as_deref().unwrap_or_default(), given, agents);
        let seats = started.as_ref().map_or(MAX_SEATS, |(_, game)| game.setup().people() - agents.len());
        let parsed = text.and_then(|text| Ok((parse(path, &text, seats)?, opening_comment(&text))));
        match (started, parsed) {
            (Ok((options, game)), Ok((script, about))) => {
                Ok(LoadedScript { path: path.to_owned(), about, script, options, game })
            }
            (Err(one), Err(other)) => Err(Failure::bad_input(format!("{one}\n{other}"))),
            (Err(failure), _) => Err(failure),
            (_, Err(error)) => Err(error.into()),
        }
    }

    /// The `.script` files in a folder, in the order of their names.
    pub fn read_folder(folder: &Path, given: &MatchOptions, agents: &[String]) -> Result<Vec<LoadedScript>, Failure> {
        let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = listed.map_err(|error| FileError::unreadable(folder.display(), &error))?;
        paths.retain(|path| is_script(path));
        paths.sort();
        if !(1..=MOST_SCRIPTS).contains(&paths.len()) {
            let (folder, count) = (folder.display(), paths.len());
            return Err(Failure::bad_input(format!(
                "{folder}: it has {count} .script files; give 1 to {MOST_SCRIPTS}"
            )));
        }
        let (mut scripts, mut faults) = (Vec::new(), Vec::new());
        for path in paths {
            match LoadedScript::read(&path, given, agents) {
                Ok(script) => scripts.push(script),
                Err(failure) => faults.push(failure.to_string()),
            }
        }
        faults.dedup();
        if faults.is_empty() { Ok(scripts) } else { Err(Failure::bad_input(faults.join("\n"))) }
    }
}

/// Hidden files are left out, since editors and macOS keep files of their own under such names.
fn is_script(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && !path.is_dir() && path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("script"))
}

pub fn parse(path: &Path, text: &str, seats: usize) -> Result<Script, FileError> {
    Script::parse(text, seats).map_err(|faults| faults.in_file(path.display()))
}

/// Starts the match that the script's `options` line and the `given` options make together.
pub fn start_for(
    path: &Path,
    text: &str,
    given: &MatchOptions,
    agents: &[String],
) -> Result<(MatchOptions, Match), Failure> {
    let Some((line, words)) = Script::options(text) else { return Ok((given.clone(), start(given, agents)?)) };
    let at_line = |message: String| Failure::from(Faults::one(line, message).in_file(path.display()));
    let folder = path.parent().unwrap_or(path);
    let own = MatchOptions::from_words(&words.map_err(at_line)?, folder, &NamedFiles);
    let options = given.or(own.map_err(|error| at_line(error.to_string()))?);
    let game = start(&options, agents).map_err(|error| at_line(error.to_string()))?;
    Ok((options, game))
}

fn start(options: &MatchOptions, agents: &[String]) -> Result<Match, OptionsError> {
    options.start(&MatchDefaults { agents, ..MatchDefaults::REPEATABLE }, &NamedFiles)
}

fn opening_comment(text: &str) -> String {
    let comments = text.lines().map_while(|line| line.trim().strip_prefix(['#', ';']));
    comments.map(str::trim).collect::<Vec<&str>>().join(" ")
}
