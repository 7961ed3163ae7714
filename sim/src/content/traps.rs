//! The table of traps. Their effects are in `world/traps.rs`.

use powderkeg_words::Phrase;

use super::Entry;
use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Fire,
    Push(Direction),
    /// Sets off only a bomb that is moving its way.
    DirectionalFire(Direction),
}

impl Trap {
    /// One of each kind, pointing right as its sprite does.
    pub const KINDS: [Trap; 3] = [Trap::Fire, Trap::Push(Direction::Right), Trap::DirectionalFire(Direction::Right)];

    pub const fn entry(self) -> Entry {
        // The letters are in the order of `Direction::ALL`.
        let (slug, letter, name, help) = match self {
            Trap::Fire => ("fire", '*', Phrase("trap-fire"), Phrase("trap-help-fire")),
            Trap::Push(way) => {
                ("push", ['>', 'v', '<', '^'][way as usize], Phrase("trap-push"), Phrase("trap-help-push"))
            }
            Trap::DirectionalFire(way) => {
                ("spark", ['r', 'd', 'l', 'u'][way as usize], Phrase("trap-spark"), Phrase("trap-help-spark"))
            }
        };
        Entry { slug, letter, name, help }
    }

    /// Every kind, in every direction that it has.
    pub(super) fn all() -> impl Iterator<Item = Trap> {
        const WAYS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        Trap::KINDS.into_iter().flat_map(|kind| match kind {
            Trap::Fire => vec![kind],
            Trap::Push(_) => WAYS.map(Trap::Push).to_vec(),
            Trap::DirectionalFire(_) => WAYS.map(Trap::DirectionalFire).to_vec(),
        })
    }
}
