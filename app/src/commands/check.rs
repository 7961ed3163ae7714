//! `powderkeg check`.

use std::path::Path;

use powderkeg_evidence::script::Script;
use powderkeg_options::MatchOptions;
use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::map::Review;
use powderkeg_sim::puzzle::{Attempt, Puzzle};
use powderkeg_sim::setup::{CampaignSource, CupSource, MapSource};
use powderkeg_sim::text::{self, Faults, SizeLimit};
use powderkeg_store::campaign;

use crate::args::Check;
use crate::failure::Failure;
use crate::{files, logging, script_files};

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
        Some(CupSource::EXTENSION) => Ok(files::read_cup(path).map(|_| "cup")?),
        Some(Puzzle::EXTENSION) => check_puzzle(&files::read_puzzle(path)?),
        Some("script") => check_script(path, &files::read(path, Script::SIZE_LIMIT)?.text),
        Some(kind) if campaign::EXTENSIONS.contains(&kind) => Ok(check_stages(files::read_campaign(path)?)),
        Some("replay") => Err(Faults::one(1, "this is a replay; check it with \"powderkeg replay --verify\"")
            .in_file(path.display())
            .into()),
        _ => {
            let text = files::read(path, SizeLimit { kind: "map or script", ..Script::SIZE_LIMIT })?.text;
            if Puzzle::resembles(&text) {
                check_puzzle(&MapSource { origin: path.display().to_string(), text })
            } else if CupSource::resembles(&text) {
                Ok(files::read_cup(path).map(|_| "cup")?)
            } else if campaign::resembles(&text) {
                Ok(check_stages(files::parse_campaign(path, &text)?))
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
    let review = Review::of(&source.text);
    review.faults.clone().or(()).map_err(|faults| faults.in_file(&source.origin))?;
    warn(&review, &source);
    Ok("map")
}

/// A puzzle's solution, if it has one, must win it.
fn check_puzzle(source: &MapSource) -> Result<&'static str, Failure> {
    let puzzle = Puzzle::parse(&source.text).map_err(|faults| faults.in_file(&source.origin))?;
    let start = Attempt::of(&puzzle).map_err(Failure::bad_input)?;
    let line_of =
        |key: &str| text::lines(&source.text).find(|(_, it)| it.to_lowercase().starts_with(key)).map_or(1, |it| it.0);
    if !puzzle.solution.is_empty() && !start.is_won_by(&puzzle.solution) {
        let fault = Faults::one(line_of("solution"), "the solution does not win; mend it, or leave it out");
        return Err(fault.in_file(&source.origin).into());
    }
    if start.is_won_by(&[]) {
        logging::say(format_args!("{}:{}: warning: waiting wins this puzzle", source.origin, line_of("task")));
    }
    Ok("puzzle")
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
fn check_script(path: &Path, text: &str) -> Result<&'static str, Failure> {
    let of_options = script_files::start_for(path, text, &MatchOptions::default(), &[]).err().map(|it| it.to_string());
    let of_commands = script_files::parse(path, text, MAX_SEATS).err().map(|it| it.to_string());
    let faults: Vec<String> = of_options.into_iter().chain(of_commands).collect();
    if faults.is_empty() { Ok("script") } else { Err(Failure::bad_input(faults.join("\n"))) }
}
