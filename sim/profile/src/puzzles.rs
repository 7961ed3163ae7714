//! The puzzles that a player has solved. Each pays once, on however many machines it is solved.

use crate::profile::Profile;

/// The most puzzles that a profile records: the game's own, and more than ten years of the day's.
const MOST_PUZZLES: usize = 4000;
const LONGEST_ID: usize = 40;

impl Profile {
    pub fn has_solved(&self, id: &str) -> bool {
        self.puzzles.contains_key(id)
    }

    /// The gold stays out of the ledger, which counts by machine. An import pays it by the puzzle's id instead.
    pub(crate) fn solve_puzzle(&mut self, id: &str, gold: u32) {
        if self.has_solved(id) || id.len() > LONGEST_ID {
            return;
        }
        // Forgetting a puzzle that paid nothing cannot make anything pay twice.
        if self.puzzles.len() >= MOST_PUZZLES {
            let Some(unpaid) = self.puzzles.iter().find(|(_, paid)| **paid == 0) else { return };
            self.puzzles.remove(&unpaid.0.clone());
        }
        self.puzzles.insert(id.to_owned(), gold);
        self.gold = self.gold.saturating_add(gold.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Change, Profiles};

    fn solving(ids: &[&str]) -> Profiles {
        let mut profiles = Profiles::default();
        for id in ids {
            profiles.apply(&profiles.chosen().to_ref(), &Change::SolvePuzzle((*id).to_owned(), 10)).unwrap();
        }
        profiles
    }

    #[test]
    fn a_puzzle_pays_once_however_often_and_wherever_it_is_solved() {
        let (mut here, mut there) = (solving(&["a", "b", "a"]), solving(&["b", "c"]));
        assert_eq!(here.chosen().gold, 20);
        here.import(&there);
        there.import(&here);
        here.import(&there);
        assert_eq!([here.chosen().gold, there.chosen().gold], [30, 30]);
        assert!(here.chosen().has_solved("c") && there.chosen().has_solved("a"));
    }

    #[test]
    fn a_full_record_forgets_only_what_has_paid_nothing() {
        let mut profile = Profile::default();
        (0..MOST_PUZZLES).for_each(|number| profile.solve_puzzle(&number.to_string(), u32::from(number != 7)));
        profile.solve_puzzle("fits", 1);
        profile.solve_puzzle("does not", 1);
        assert_eq!(["7", "fits", "does not"].map(|id| profile.has_solved(id)), [false, true, false]);
        assert_eq!(profile.gold, MOST_PUZZLES as u64);
    }
}
