//! `powderkeg play`.

use powderkeg_options::MatchDefaults;
use powderkeg_session::Session;

use super::session::at_a_window;
use crate::agents::{AgentProcesses, Pace};
use crate::args::Play;
use crate::failure::Failure;
use crate::home::Home;
use crate::match_files::{self, start_match};
use crate::net::NetConfig;
use crate::outputs;

pub fn run(args: &Play) -> Result<(), Failure> {
    let inputs = match_files::inputs_with(&args.game, &args.agents)
        .into_iter()
        .chain(Home::find().iter().flat_map(Home::files).collect::<Vec<_>>());
    outputs::must_differ(outputs::of_run(args.out.as_deref(), &[], args.trace.as_deref()), inputs)?;
    at_a_window(args.out.as_deref(), args.trace.as_deref(), NetConfig::default(), |defaults, mut options| {
        let agents = args.agents.names();
        let game = start_match(&args.game, &MatchDefaults { agents: &agents, ..*defaults })?;
        options.wait_for_player = agents.is_empty() && args.game.opens_on_first_screen(&game);
        (options.vary_seed, options.agents) = (args.game.seed.is_none(), agents.len());
        let processes = AgentProcesses::start(&args.agents, &game, Pace::NeverWaits)?;
        Ok((Session::new(game, options), Some(processes)))
    })
}
