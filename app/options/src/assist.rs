//! `--assist`: each seat's hearts, or `auto`.

use powderkeg_sim::setup::{Assist, MOST_ASSIST};
use powderkeg_sim::{Setup, text};

use crate::OptionsError;
use crate::seats::one_each;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AssistOption {
    Auto,
    Levels(Vec<u8>),
}

impl AssistOption {
    pub fn parse(words: &str) -> Result<AssistOption, String> {
        if words.trim().eq_ignore_ascii_case("auto") {
            return Ok(AssistOption::Auto);
        }
        let level =
            |word: &str| text::number("an assist", word.trim(), 0..=MOST_ASSIST.into()).map(|level| level as u8);
        let levels = words.split(',').map(level).collect::<Result<_, _>>();
        levels.map(AssistOption::Levels).map_err(|error| format!("{error}; or give \"auto\" alone"))
    }

    pub fn apply(&self, setup: &mut Setup) -> Result<(), OptionsError> {
        match self {
            AssistOption::Auto => setup.evens_odds = true,
            AssistOption::Levels(levels) => {
                let levels = one_each("assist", levels, setup.seats.len())?;
                setup.seats.iter_mut().zip(levels).for_each(|(seat, &level)| seat.assist = Assist::chosen(level));
            }
        }
        setup.pick_assists();
        Ok(())
    }
}
