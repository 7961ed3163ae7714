//! The table of the things that a stage's objective is built from.

use powderkeg_words::Phrase;

use super::{Entry, Ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Plate,
    Gate,
    Nest,
    Keg,
    /// A block that looks like a wall.
    Crack,
}

impl Prop {
    pub const ALL: [Prop; 5] = [Prop::Plate, Prop::Gate, Prop::Nest, Prop::Keg, Prop::Crack];

    pub const fn entry(self) -> Entry {
        let (slug, letter, name, help) = match self {
            Prop::Plate => ("plate", '_', Phrase("prop-plate"), Phrase("prop-help-plate")),
            Prop::Gate => ("gate", '[', Phrase("prop-gate"), Phrase("prop-help-gate")),
            Prop::Nest => ("nest", '(', Phrase("prop-nest"), Phrase("prop-help-nest")),
            Prop::Keg => ("keg", ']', Phrase("prop-keg"), Phrase("prop-help-keg")),
            Prop::Crack => ("crack", '-', Phrase("prop-crack"), Phrase("prop-help-crack")),
        };
        Entry { slug, letter, name, help }
    }

    /// What its tile is made of when a stage begins.
    pub(crate) fn ground(self) -> Ground {
        match self {
            Prop::Plate | Prop::Nest => Ground::Floor,
            Prop::Gate | Prop::Keg => Ground::Wall,
            Prop::Crack => Ground::Block,
        }
    }
}
