//! What a tile is made of, and the table of the party rules' terrain, whose effects are in `world/terrain.rs`.

use super::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wall,
    Block,
    /// A block that can be pushed.
    Crate,
}

impl Ground {
    /// Whether fire breaks it.
    pub fn is_soft(self) -> bool {
        matches!(self, Ground::Block | Ground::Crate)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Bush,
    Crate,
    Ice,
    Warp,
}

impl Terrain {
    pub const ALL: [Terrain; 4] = [Terrain::Bush, Terrain::Crate, Terrain::Ice, Terrain::Warp];

    pub const fn entry(self) -> Entry {
        let (slug, letter, name, help) = match self {
            Terrain::Bush => ("bush", 'y', "Bush", "Hides you and your bombs, until fire burns it away."),
            Terrain::Crate => ("crate", 'q', "Crate", "A block that moves if you keep walking against it."),
            Terrain::Ice => ("ice", '~', "Ice", "You slide on when you let go."),
            Terrain::Warp => ("warp", '@', "Warp", "Step in, and come out of the next one."),
        };
        Entry { slug, letter, name, help }
    }
}
