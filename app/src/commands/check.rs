//! `powderkeg check`.

use std::path::Path;

use powderkeg_evidence::script::Script;
use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::map::Review;
use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::text::{Faults, FileError, SizeLimit};
use powderkeg_store::campaign;

use crate::args::Check;
use crate::failure::Failure;
use crate::{files, logging};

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
fn check(path: &Path) -> Result<&'static str, FileError> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("map") => check_map(files::read_map(path)?),
        Some("script") => check_script(path, &files::read(path, Script::SIZE_LIMIT)?.text),
        Some(kind) if campaign::EXTENSIONS.contains(&kind) => files::read_campaign(path).map(check_stages),
        Some("replay") => {
            Err(Faults::one(1, "this is a replay; check it with \"powderkeg replay --verify\"").in_file(path.display()))
        }
        _ => {
            let text = files::read(path, SizeLimit { kind: "map or script", ..Script::SIZE_LIMIT })?.text;
            if campaign::resembles(&text) {
                files::parse_campaign(path, &text).map(check_stages)
            } else if Script::resembles(&text) {
                check_script(path, &text)
            } else {
                check_map(MapSource { origin: path.display().to_string(), text })
            }
        }
    }
}

/// A map is valid if some mode can play it.
fn check_map(source: MapSource) -> Result<&'static str, FileError> {
    let review = Review::of(&source.text);
    review.faults.clone().or(()).map_err(|faults| faults.in_file(&source.origin))?;
    warn(&review, &source);
    Ok("map")
}

fn check_stages(campaign: CampaignSource) -> &'static str {
    campaign.stages.iter().for_each(|stage| warn(&Review::of(&stage.text), stage));
    "campaign"
}

fn warn(review: &Review, source: &MapSource) {
    for warning in &review.warnings.0 {
        logging::say(format_args!("{}:{}: warning: {}", source.origin, warning.line, warning.message));
    }
}

/// How many seats there are is known only when the script is run, so any seat will do.
fn check_script(path: &Path, text: &str) -> Result<&'static str, FileError> {
    Script::parse(text, MAX_SEATS).map(|_| "script").map_err(|faults| faults.in_file(path.display()))
}
