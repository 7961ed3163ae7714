//! Feats, and all else that a match adds to a player's career. None of it is hashed, and no rule reads it.
//!
//! A feat is a row in [`FEATS`]. A match's logbook counts what each seat does, and tests the rows' needs when something
//! has happened. What a seat has done so far is its [`MatchRecord`].

mod acts;
mod logbook;
mod needs;
mod record;
mod table;

use powderkeg_words::Text;

pub use acts::{STATISTICS, Statistic};
pub(crate) use logbook::Logbook;
pub use needs::Need;
pub use record::{CupResult, HeadToHead, MatchRecord, Total};
pub use table::FEATS;

#[derive(Debug, PartialEq, Eq)]
pub struct Feat {
    /// Identifies it in saved profiles and accounts.
    pub slug: &'static str,
    /// The icon on its medal.
    pub icon: &'static str,
    pub task: Task,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    /// All of these hold in one tick. They are tested in order, so the costly ones go last.
    Play(&'static [Need]),
    /// So many different things of a kind, over any number of matches.
    Collect(Collection, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// The goals with which a round has been won.
    Goals,
    /// The twists with which a round has been won.
    Twists,
    /// The classes with which a round or a stage has been won.
    Classes,
    /// The objectives with which a stage has been cleared.
    Objectives,
    /// The mounts that have been picked up.
    Mounts,
    /// The cups that have been won.
    Cups,
    /// The lessons that are done.
    Lessons,
}

impl Collection {
    /// What the keys of its things begin with, as in `goal.crown`.
    pub fn prefix(self) -> &'static str {
        ["goal.", "twist.", "class.", "objective.", "mount.", "cup.", "lesson."][self as usize]
    }
}

impl Feat {
    pub fn find(slug: &str) -> Option<&'static Feat> {
        FEATS.iter().find(|feat| feat.slug == slug)
    }

    pub fn name(&self) -> Text {
        Text::member("feat", self.slug)
    }

    /// How to win it, in one line.
    pub fn help(&self) -> Text {
        Text::member("feat-help", self.slug)
    }

    /// Whether an account can win it. A server has no Classic and no lessons, and pays only on the game's own maps.
    pub fn is_on_servers(&self) -> bool {
        match self.task {
            Task::Play(needs) => !needs.iter().any(|need| matches!(need, Need::Classic | Need::PlayersMap)),
            Task::Collect(collection, _) => collection != Collection::Lessons,
        }
    }
}
