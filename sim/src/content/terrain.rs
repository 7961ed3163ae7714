//! What a tile is made of, and the table of the party rules' terrain, whose effects are in `world/terrain.rs`.

use powderkeg_words::Phrase;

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
            Terrain::Bush => ("bush", 'y', Phrase("terrain-bush"), Phrase("terrain-help-bush")),
            Terrain::Crate => ("crate", 'q', Phrase("terrain-crate"), Phrase("terrain-help-crate")),
            Terrain::Ice => ("ice", '~', Phrase("terrain-ice"), Phrase("terrain-help-ice")),
            Terrain::Warp => ("warp", '@', Phrase("terrain-warp"), Phrase("terrain-help-warp")),
        };
        Entry { slug, letter, name, help }
    }
}
