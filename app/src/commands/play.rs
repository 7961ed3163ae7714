//! `powderkeg play`.

use powderkeg_options::MatchDefaults;
use powderkeg_session::{Config, Session};

use super::session::{Window, in_window};
use crate::args::Play;
use crate::failure::Failure;
use crate::match_files::{self, start_match};
use crate::{home, outputs, written_script};

pub fn run(args: &Play) -> Result<(), Failure> {
    let inputs = match_files::inputs_with(&args.game, &args.agents).into_iter().chain(home::player_files());
    let script = written_script::outputs(args.write_script.as_deref());
    outputs::must_differ(
        outputs::of_run(args.out.as_deref(), &args.tracing).chain(script),
        inputs.chain(args.language.input()),
    )?;
    let window = Window {
        out: args.out.as_deref(),
        tracing: args.tracing.clone(),
        language: args.language.clone(),
        write_script: args.write_script.as_deref(),
        agents: Some(&args.agents),
        ..Window::default()
    };
    in_window(window, |defaults, config, saved| {
        let agents = args.agents.names();
        let game = start_match(&args.game, &MatchDefaults { agents: &agents, ..*defaults })?;
        let session =
            Session::new(Config { varies_seed: args.game.seed.is_none(), agents: agents.len(), ..config }, saved);
        let waits = agents.is_empty() && args.game.opens_on_first_screen(&game);
        Ok(if waits { session.on_first_screen(game) } else { session.playing(game) })
    })
}
