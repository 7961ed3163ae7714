//! The letters that maps are drawn in, and that the state shows tiles in.

use std::sync::LazyLock;

use powderkeg_words::{Text, text};

use super::{Ground, Pickup, Prop, Terrain, Trap};
use crate::Seat;

/// The index of a monster kind in the tuning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KindId(pub(crate) u8);

/// What one letter of a map's grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Floor,
    Wall,
    Block,
    /// A soft block three times in four, by seed.
    MaybeBlock,
    Exit,
    HiddenExit,
    Start(Seat),
    Monster(KindId),
    Pickup(Pickup),
    Trap(Trap),
    Terrain(Terrain),
    Prop(Prop),
}

/// The letter of every mark except the starts, which are digits, and the monsters, whose letters are in the tuning.
static LETTERS: LazyLock<Vec<(char, Mark)>> = LazyLock::new(|| {
    let ground = [
        ('.', Mark::Floor),
        ('#', Mark::Wall),
        ('+', Mark::Block),
        ('?', Mark::MaybeBlock),
        ('x', Mark::Exit),
        ('%', Mark::HiddenExit),
    ];
    let pickups = Pickup::ALL.iter().map(|&pickup| (pickup.entry().letter, Mark::Pickup(pickup)));
    let traps = Trap::all().map(|trap| (trap.entry().letter, Mark::Trap(trap)));
    let terrain = Terrain::ALL.map(|terrain| (terrain.entry().letter, Mark::Terrain(terrain)));
    let props = Prop::ALL.map(|prop| (prop.entry().letter, Mark::Prop(prop)));
    ground.into_iter().chain(pickups).chain(traps).chain(terrain).chain(props).collect()
});

impl Mark {
    /// `monsters` are the letters of the tuning's monsters, in order. Some have none.
    pub(crate) fn read(letter: char, mut monsters: impl Iterator<Item = Option<char>>) -> Option<Mark> {
        let letter = letter.to_ascii_lowercase();
        if let '1'..='8' = letter {
            return Some(Mark::Start(Seat(letter as u8 - b'1')));
        }
        let fixed = LETTERS.iter().find(|&&(known, _)| known == letter).map(|&(_, mark)| mark);
        fixed.or_else(|| monsters.position(|known| known == Some(letter)).map(|row| Mark::Monster(KindId(row as u8))))
    }

    /// Every mark but the starts and the monsters.
    pub(crate) fn fixed() -> impl Iterator<Item = Mark> {
        LETTERS.iter().map(|&(_, mark)| mark)
    }

    /// Whether the tile may be solid when the map begins.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Mark::Wall | Mark::Block | Mark::MaybeBlock | Mark::HiddenExit | Mark::Terrain(Terrain::Crate))
            || matches!(self, Mark::Prop(prop) if prop.ground() != Ground::Floor)
    }

    /// The letter in the state's tiles, where a start or a monster shows as the floor under it.
    pub(crate) fn ground_letter(self) -> char {
        LETTERS.iter().find(|&&(_, known)| known == self).map_or('.', |&(letter, _)| letter)
    }

    /// Says that a letter is unknown, and names the known one that it most looks like.
    pub(crate) fn unknown(letter: char, column: usize, monsters: impl Iterator<Item = Option<char>>) -> Text {
        let nearest = match letter {
            '9' => text!("fault-letter-start"),
            '|' | '█' | '■' | '♯' | '＃' => text!("fault-letter-wall"),
            '…' => text!("fault-letter-dots"),
            '×' => text!("fault-letter-exit"),
            _ => text!("fault-letter-floor"),
        };
        let known: String = LETTERS.iter().map(|&(known, _)| known).chain(monsters.flatten()).collect();
        text!("fault-letter", letter = format!("{letter:?}"), column = column, advice = nearest, known = known)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_has_a_letter_of_its_own() {
        for &(letter, mark) in LETTERS.iter() {
            assert_eq!(Mark::read(letter, std::iter::empty()), Some(mark), "{letter:?} is taken or upper case");
        }
    }
}
