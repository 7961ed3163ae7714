//! Tells the maps that come with the game from those that players have made.

use crate::puzzle::sets;
use crate::setup::{MapSource, Rules, Setup, arenas, campaigns};

impl Setup {
    /// Whether no map in it is a player's own.
    pub fn is_on_the_games_maps(&self) -> bool {
        let is_arena = |map: &MapSource| arenas::ARENAS.iter().any(|&(_, text)| text == map.text);
        match &self.rules {
            Rules::Classic { map, .. } => map.is_none(),
            Rules::Daily(_) => self.day().is_some(),
            Rules::Battle(rules) => {
                let in_cup = rules.cup.iter().flat_map(|cup| &cup.deck).flat_map(|round| &round.map);
                rules.map.iter().chain(&rules.shuffled).chain(in_cup).all(is_arena)
            }
            Rules::Campaign(rules) => campaigns::all().any(|campaign| campaign.is_same_as(&rules.campaign)),
            Rules::Puzzle { puzzle } => sets::has(&puzzle.text),
        }
    }
}
