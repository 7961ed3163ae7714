//! `--puzzle`: a match of one puzzle, from a file or from the game's sets.

use std::path::Path;

use powderkeg_sim::puzzle::PLAYER;
use powderkeg_sim::puzzle::sets::{PuzzleSet, SETS};
use powderkeg_sim::{Match, Setup, Skill};

use crate::{Files, MatchDefaults, MatchOptions, OptionsError, lookup};

impl MatchOptions {
    /// A seed is allowed, so that one can be given to a whole folder of scripts, but no puzzle depends on it.
    pub(crate) fn start_puzzle(
        &self,
        wanted: &Path,
        defaults: &MatchDefaults<'_>,
        files: &dyn Files,
    ) -> Result<Match, OptionsError> {
        let others = MatchOptions { puzzle: None, seed: None, players: None, ..self.clone() };
        let people = self.players.map_or(0, usize::from);
        if others != MatchOptions::default() || people + defaults.agents.len() > 1 {
            return Err(OptionsError::PuzzleAndOthers);
        }
        let mut setup = match set_named_in(wanted).filter(|_| !files.exists(wanted)) {
            Some((set, number)) if (1..=set.puzzles.len()).contains(&number) => set.setup(number - 1),
            Some((set, _)) => {
                let cause = format!("{} has the puzzles 1 to {}", set.slug, set.puzzles.len());
                return Err(OptionsError::BadValue {
                    option: "puzzle".to_owned(),
                    value: wanted.display().to_string(),
                    cause,
                });
            }
            None => Setup::puzzle(lookup::from_file("puzzle", wanted, files.puzzle(wanted))?),
        };
        setup.seed = self.seed.unwrap_or(setup.seed);
        let seat = &mut setup.seats[PLAYER.index()];
        seat.name = defaults.agents.first().cloned();
        if defaults.agents.is_empty() && (defaults.bots_only || self.players == Some(0)) {
            seat.bot = Some(Skill::Expert);
        }
        Match::new(setup).map_err(OptionsError::Setup)
    }
}

/// The set and the number in an id such as `kick/3`.
pub(crate) fn set_named_in(id: &Path) -> Option<(&'static PuzzleSet, usize)> {
    let (slug, number) = id.to_str()?.split_once('/')?;
    SETS.iter().find(|set| set.slug.eq_ignore_ascii_case(slug)).zip(number.parse().ok())
}
