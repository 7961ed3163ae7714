//! `--daily`: the challenge of a day.

use powderkeg_sim::Match;
use powderkeg_sim::daily::Day;

use crate::{MatchDefaults, MatchOptions, ModeName, OptionsError};

impl MatchOptions {
    /// Its one seat is filled as Classic's is.
    pub(crate) fn start_daily(&self, day: Day, defaults: &MatchDefaults<'_>) -> Result<Match, OptionsError> {
        let others = MatchOptions { daily: None, players: None, bots: None, skill: Vec::new(), ..self.clone() };
        if others != MatchOptions::default() {
            return Err(OptionsError::DailyAndOthers);
        }
        let mut setup = day.setup();
        setup.seats = self.seats(ModeName::Classic, None, defaults)?;
        Match::new(setup).map_err(OptionsError::Setup)
    }
}
