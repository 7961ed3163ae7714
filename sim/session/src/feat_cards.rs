//! The cards that tell of feats as they are won, one at a time.

use std::collections::VecDeque;

use powderkeg_sim::feats::Feat;

const SHOWN_FRAMES: u32 = 4 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeatCard {
    pub feat: &'static Feat,
    /// The names of those who have won it. It is empty if that is the reader, whose name is not known.
    pub winners: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct FeatCards {
    /// The one that shows, and then those that wait.
    cards: VecDeque<FeatCard>,
    frames_shown: u32,
}

impl FeatCards {
    /// People who win the same feat together share a card.
    pub fn add(&mut self, feat: &'static Feat, winner: Option<String>) {
        match self.cards.iter_mut().find(|card| card.feat == feat) {
            Some(card) => card.winners.extend(winner),
            None => self.cards.push_back(FeatCard { feat, winners: Vec::from_iter(winner) }),
        }
    }

    /// Call it once a frame.
    pub fn advance(&mut self) {
        self.frames_shown += u32::from(!self.cards.is_empty());
        if self.frames_shown >= SHOWN_FRAMES {
            self.frames_shown = 0;
            self.cards.pop_front();
        }
    }

    pub fn shown(&self) -> Option<&FeatCard> {
        self.cards.front()
    }
}
