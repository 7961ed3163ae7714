//! Where a puzzle comes from, which decides its id, its pay and the puzzle after it.

use std::borrow::Cow;

use powderkeg_sim::Setup;
use powderkeg_sim::daily::Day;
use powderkeg_sim::puzzle::sets::SETS;
use powderkeg_sim::setup::MapSource;
use powderkeg_words::{Text, text};

use crate::own_files::{OwnFiles, name_in};
use crate::profile::{Profile, fingerprint};
use crate::zone::date;

/// What a puzzle of the first set pays. Each later set pays one more.
const FIRST_SET_GOLD: u32 = 3;
const DAY_GOLD: u32 = 10;
/// How far apart two days' puzzles are among the game's. It is prime, so that no puzzle repeats until all have been used.
const DAY_STRIDE: usize = 61;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleSource {
    /// One of the game's, by its set's index and its own.
    Shipped(usize, usize),
    OfDay(Day),
    /// A player's own puzzle, by its file's text.
    Own(String),
}

impl PuzzleSource {
    pub fn of_set(set: usize) -> impl Iterator<Item = PuzzleSource> {
        (0..SETS[set].puzzles.len()).map(move |index| PuzzleSource::Shipped(set, index))
    }

    pub fn all_shipped() -> impl Iterator<Item = PuzzleSource> {
        (0..SETS.len()).flat_map(PuzzleSource::of_set)
    }

    pub fn of_text(text: &str) -> PuzzleSource {
        PuzzleSource::all_shipped().find(|it| it.text() == text).unwrap_or_else(|| PuzzleSource::Own(text.to_owned()))
    }

    fn text(&self) -> Cow<'_, str> {
        match *self {
            PuzzleSource::Shipped(set, index) => SETS[set].puzzles[index].into(),
            PuzzleSource::Own(ref text) => text.into(),
            PuzzleSource::OfDay(day) => {
                let place = day.number() as usize * DAY_STRIDE % PuzzleSource::all_shipped().count();
                SETS.iter().flat_map(|set| set.puzzles).nth(place).copied().unwrap_or_default().into()
            }
        }
    }

    pub fn setup(&self) -> Setup {
        Setup::puzzle(MapSource { origin: "the puzzle".to_owned(), text: self.text().into_owned() })
    }

    /// What a profile keeps it under. An own puzzle keeps its id when its file is renamed or imported.
    pub fn id(&self) -> String {
        match self {
            PuzzleSource::Shipped(set, index) => SETS[*set].id(*index),
            PuzzleSource::OfDay(day) => format!("day/{day}"),
            PuzzleSource::Own(text) => format!("own/{:016x}", fingerprint(text)),
        }
    }

    pub fn title(&self) -> Text {
        match self {
            PuzzleSource::Shipped(set, index) => SETS[*set].title(*index),
            PuzzleSource::OfDay(day) => text!("puzzle-of-day", day = date(*day)),
            PuzzleSource::Own(text) => name_in(text).map_or(text!("puzzle-yours"), Text::from),
        }
    }

    /// An own puzzle pays nothing, since anyone can make easy ones without end.
    pub fn gold(&self) -> u32 {
        match self {
            PuzzleSource::Shipped(set, _) => FIRST_SET_GOLD + *set as u32,
            PuzzleSource::OfDay(_) => DAY_GOLD,
            PuzzleSource::Own(_) => 0,
        }
    }

    pub fn is_solved_by(&self, profile: &Profile) -> bool {
        profile.has_solved(&self.id())
    }

    /// The one after it in its list, or else the first there that is not solved. The day's leads to the game's sets.
    pub fn next(&self, profile: &Profile, files: &OwnFiles) -> Option<PuzzleSource> {
        let list: Vec<PuzzleSource> = if let PuzzleSource::Own(_) = self {
            let sound = files.puzzles.iter().filter(|file| file.faults.is_none());
            sound.map(|file| PuzzleSource::Own(file.content.clone())).collect()
        } else {
            PuzzleSource::all_shipped().collect()
        };
        let after = list.iter().skip_while(|&it| it != self).find(|&it| it != self);
        after.or_else(|| list.iter().find(|&it| it != self && !it.is_solved_by(profile))).cloned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_day_has_a_puzzle_again_until_each_has_had_its_day() {
        let count = PuzzleSource::all_shipped().count();
        let days = (0..count as i32).map(|later| PuzzleSource::OfDay(Day::FIRST.plus(20_000 + later)));
        let texts: BTreeSet<String> = days.map(|day| day.text().into_owned()).collect();
        assert_eq!(texts.len(), count);
    }
}
