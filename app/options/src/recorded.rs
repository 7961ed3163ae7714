//! `--setup`: the match that a replay begins with, to be played anew.

use std::path::Path;

use powderkeg_sim::{Match, Skill};

use crate::{Files, MatchDefaults, MatchOptions, OptionsError, lookup};

impl MatchOptions {
    /// People take the first seats, then agents. Each of the others keeps its bot, or gets a normal one.
    pub(crate) fn start_recorded(
        &self,
        path: &Path,
        defaults: &MatchDefaults<'_>,
        files: &dyn Files,
    ) -> Result<Match, OptionsError> {
        if (MatchOptions { setup: None, seed: None, players: None, ..self.clone() }) != MatchOptions::default() {
            return Err(OptionsError::SetupAndOthers);
        }
        let mut setup = lookup::from_file("setup", path, files.setup(path))?;
        let usual = if defaults.bots_only { 0 } else { setup.people().saturating_sub(defaults.agents.len()) };
        let people = self.players.map_or(usual, usize::from);
        if defaults.bots_only && people > 0 {
            return Err(OptionsError::OnlyBotsPlay);
        }
        let players = people + defaults.agents.len();
        if players > setup.seats.len() {
            return Err(OptionsError::TooFewSeatsInSetup { seats: setup.seats.len(), players });
        }
        for (index, seat) in setup.seats.iter_mut().enumerate() {
            seat.bot = (index >= players).then(|| seat.bot.unwrap_or(Skill::Normal));
        }
        setup.reseed(self.seed.unwrap_or(setup.seed));
        Match::new(setup).map_err(OptionsError::Setup)
    }
}
