//! The letters that a sheet's `letters` key gives to monsters, and how drawing adds to them.

use super::parse::read_letters;
use super::{Mark, Sheet};
use crate::content::KindId;
use crate::tuning::Tuning;

const KEY: &str = "letters";
/// The letters that a monster may be given, after those of its own name.
const SPARE: &str = "abcdefghijklmnopqrstuvwxyz{}9";

impl Sheet {
    /// None if the key is faulty.
    fn own_letters(&self) -> Option<Vec<(char, KindId)>> {
        self.key(KEY).map_or(Some(Vec::new()), |value| read_letters(value, &Tuning::current()).ok())
    }

    /// What a letter stands for in this map.
    pub fn mark_of(&self, letter: char) -> Option<Mark> {
        let own = self.own_letters().into_iter().flatten().find(|&(own, _)| own == letter.to_ascii_lowercase());
        own.map(|(_, kind)| Mark::Monster(kind)).or_else(|| Mark::of(letter))
    }

    /// The letter that stands for a mark in this map, if one does.
    pub fn letter_of(&self, mark: Mark) -> Option<char> {
        let own = self.own_letters().into_iter().flatten().map(|(letter, _)| letter);
        own.chain(mark.letter()).find(|&letter| self.mark_of(letter) == Some(mark))
    }

    /// Like [`Sheet::letter_of`], but makes one if there is none. A monster that has taken the mark's usual letter gets
    /// another. None if the map has no letter to spare, or its key is faulty.
    pub(super) fn make_letter(&mut self, mark: Mark) -> Option<char> {
        if let Some(letter) = self.letter_of(mark) {
            return Some(letter);
        }
        let (mut own, tuning) = (self.own_letters()?, Tuning::current());
        let kind = match (own.iter().position(|&(letter, _)| Some(letter) == mark.letter()), mark) {
            (Some(index), _) => own.remove(index).1,
            (None, Mark::Monster(kind)) => kind,
            (None, _) => return None,
        };
        let is_spare = |&letter: &char| {
            let is_taken = Some(letter) == mark.letter() || own.iter().any(|&(taken, _)| taken == letter);
            !is_taken && self.tiles().all(|tile| self.letter(tile) != Some(letter))
        };
        let spare = tuning.kind(kind).slug.chars().chain(SPARE.chars()).find(is_spare)?;
        own.push((spare, kind));
        let entries: Vec<String> =
            own.iter().map(|&(letter, kind)| format!("{letter}={}", tuning.kind(kind).slug)).collect();
        self.set_key(KEY, Some(&entries.join(", ")));
        let moved = self.tiles().filter(|&tile| self.letter(tile) == mark.letter());
        self.set_letters(moved.map(|tile| (tile, spare)).collect());
        self.letter_of(mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tile;

    #[test]
    fn a_monster_gets_a_free_letter_and_gives_it_up_to_what_usually_has_it() {
        let mut sheet = Sheet::read("1g.\n...\n...").unwrap();
        let ghost = Mark::Monster(Tuning::current().kind_named("ghost").unwrap());
        sheet.set([(Tile::new(2, 0), ghost)]);
        assert_eq!(sheet.to_string(), "letters: h=ghost\n1gh\n...\n...");
        sheet.set([(Tile::new(0, 1), Mark::of('h').unwrap()), (Tile::new(1, 1), ghost)]);
        assert_eq!(sheet.to_string(), "letters: o=ghost\n1go\nho.\n...");
    }
}
