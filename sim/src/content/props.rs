//! The table of the things that a stage's objective is built from.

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
            Prop::Plate => ("plate", '_', "Plate", "A player, a crate or a bomb holds it down."),
            Prop::Gate => ("gate", '[', "Gate", "It opens for good when the nearest plate is pressed."),
            Prop::Nest => ("nest", '(', "Nest", "Monsters come out of it. It shakes first."),
            Prop::Keg => ("keg", ']', "Keg", "Monsters want to break it. Keep them away."),
            Prop::Crack => ("crack", '-', "Cracked wall", "A blast opens it. What could be behind it?"),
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
