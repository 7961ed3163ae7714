//! `powderkeg check`.

use std::path::Path;

use powderkeg_evidence::script::Script;
use powderkeg_sim::setup::{BattleRules, MapSource, Rules};
use powderkeg_sim::text::{Faults, SizeLimit};
use powderkeg_sim::{MAX_SEATS, Match, Setup};

use crate::args::Check;
use crate::failure::Failure;
use crate::{campaign_file, files};

pub fn run(args: &Check) -> Result<(), Failure> {
    let mut faults: Vec<String> = Vec::new();
    for path in &args.files {
        match check(path) {
            Ok(kind) => super::print(format_args!("{}: a valid {kind}", path.display()))?,
            Err(failure) => faults.push(failure.to_string()),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::bad_input(faults.join("\n"))) }
}

/// Returns what kind of file it is.
fn check(path: &Path) -> Result<&'static str, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("map") => check_map(files::read_map(path)?),
        Some("script") => check_script(path, &files::read_text(path, Script::SIZE_LIMIT)?),
        Some(kind) if campaign_file::EXTENSIONS.contains(&kind) => campaign_file::read(path).map(|_| "campaign"),
        Some("replay") => {
            Err(files::faulty(path)(Faults::one(1, "this is a replay; check it with \"powderkeg replay --verify\"")))
        }
        _ => {
            let text = files::read_text(path, SizeLimit { kind: "map or script", ..Script::SIZE_LIMIT })?;
            if campaign_file::resembles(&text) {
                campaign_file::parse(path, &text).map(|_| "campaign")
            } else if Script::resembles(&text) {
                check_script(path, &text)
            } else {
                check_map(MapSource { origin: path.display().to_string(), text })
            }
        }
    }
}

/// A map is valid if some mode can play it.
fn check_map(source: MapSource) -> Result<&'static str, Failure> {
    let mut battle = Setup::battle(1, 2, 1);
    battle.rules = Rules::Battle(BattleRules { map: Some(source.clone()), ..BattleRules::default() });
    let mut classic = Setup::classic(1);
    classic.rules = Rules::Classic { map: Some(source) };
    Match::new(battle).or_else(|_| Match::new(classic)).map(|_| "map").map_err(Failure::bad_input)
}

/// How many seats there are is known only when the script is run, so any seat will do.
fn check_script(path: &Path, text: &str) -> Result<&'static str, Failure> {
    Script::parse(text, MAX_SEATS).map(|_| "script").map_err(files::faulty(path))
}
