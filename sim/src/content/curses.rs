//! The table of curses. Their effects are in `world/curses.rs`.

use powderkeg_words::Phrase;

/// The order is part of the state hash and decides which curse a seed picks, so a new curse goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curse {
    Slow,
    Rush,
    Reverse,
    Drop,
    Damp,
    Short,
}

impl Curse {
    pub const ALL: [Curse; 6] = [Curse::Slow, Curse::Rush, Curse::Reverse, Curse::Drop, Curse::Damp, Curse::Short];

    /// Its slug, its name and its line in How to play.
    const fn row(self) -> (&'static str, Phrase, Phrase) {
        match self {
            Curse::Slow => ("slow", Phrase("curse-slow"), Phrase("curse-help-slow")),
            Curse::Rush => ("rush", Phrase("curse-rush"), Phrase("curse-help-rush")),
            Curse::Reverse => ("reverse", Phrase("curse-reverse"), Phrase("curse-help-reverse")),
            Curse::Drop => ("drop", Phrase("curse-drop"), Phrase("curse-help-drop")),
            Curse::Damp => ("damp", Phrase("curse-damp"), Phrase("curse-help-damp")),
            Curse::Short => ("short", Phrase("curse-short"), Phrase("curse-help-short")),
        }
    }

    pub const fn slug(self) -> &'static str {
        self.row().0
    }

    pub const fn name(self) -> Phrase {
        self.row().1
    }

    pub const fn help(self) -> Phrase {
        self.row().2
    }
}
