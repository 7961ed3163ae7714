//! The table of curses. Their effects are in `world/curses.rs`.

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
    const fn row(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Curse::Slow => ("slow", "Slow", "You crawl."),
            Curse::Rush => ("rush", "Rush", "You run too fast to steer."),
            Curse::Reverse => ("reverse", "Reverse", "Left is right, and up is down."),
            Curse::Drop => ("drop", "Drop", "You drop a bomb whenever you can."),
            Curse::Damp => ("damp", "Damp", "You can place no bombs."),
            Curse::Short => ("short", "Short", "Your new bombs go off in one second."),
        }
    }

    pub const fn slug(self) -> &'static str {
        self.row().0
    }

    pub const fn name(self) -> &'static str {
        self.row().1
    }

    pub const fn help(self) -> &'static str {
        self.row().2
    }
}
