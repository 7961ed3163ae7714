//! `powderkeg race`.

use powderkeg_session::Session;
use powderkeg_sim::daily::Run;
use serde_json::json;

use super::session::{Window, in_window};
use crate::args::Race;
use crate::failure::Failure;

pub fn run(args: &Race) -> Result<(), Failure> {
    let link = args.link.join(" ");
    let run = Run::read(&link).map_err(Failure::bad_input)?;
    if !args.verify {
        let window = Window { language: args.language.clone(), ..Window::default() };
        return in_window(window, |_, config, saved| Ok(Session::new(config, saved).challenged(&link)));
    }
    let outcome = run.play();
    super::print(json!({
        "day": run.day(),
        "score": outcome.score,
        "levels_cleared": outcome.levels_cleared,
        "hash": outcome.hash,
    }))
}
