//! The awards at the end of a Battle. Each goes to the one player who has the most of something.

use powderkeg_sim::Seat;
use powderkeg_sim::modes::battle::BattleTally;
use powderkeg_words::{Phrase, Text, text};

const MOST_AWARDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub title: Phrase,
    pub icon: &'static str,
    pub seat: Seat,
    /// What earned it, as in "3 knockouts".
    pub reason: Text,
}

struct AwardKind {
    title: Phrase,
    icon: &'static str,
    count: fn(&BattleTally) -> u32,
    /// The smallest count that earns the award.
    least: u32,
    reason: fn(u32) -> Text,
}

/// The kinds of award, the most interesting first.
const KINDS: [AwardKind; 10] = [
    AwardKind {
        title: Phrase("award-knockout"),
        icon: "bomb",
        count: |it| it.knockouts,
        least: 1,
        reason: |count| text!("award-knockout-count", count = count),
    },
    AwardKind {
        title: Phrase("award-comeback"),
        icon: "skull",
        count: |it| it.comebacks,
        least: 1,
        reason: |count| text!("award-comeback-count", count = count),
    },
    AwardKind {
        title: Phrase("award-rescue"),
        icon: "heart",
        count: |it| it.rescues,
        least: 1,
        reason: |count| text!("award-rescue-count", count = count),
    },
    AwardKind {
        title: Phrase("award-own-goal"),
        icon: "skull",
        count: |it| it.self_knockouts,
        least: 1,
        reason: |count| text!("award-own-goal-count", count = count),
    },
    AwardKind {
        title: Phrase("award-grab"),
        icon: "coin",
        count: |it| it.crowns,
        least: 2,
        reason: |count| text!("award-grab-count", count = count),
    },
    AwardKind {
        title: Phrase("award-escape"),
        icon: "needle",
        count: |it| it.escapes,
        least: 2,
        reason: |count| text!("award-escape-count", count = count),
    },
    AwardKind {
        title: Phrase("award-curse"),
        icon: "skull",
        count: |it| it.curses,
        least: 2,
        reason: |count| text!("award-curse-count", count = count),
    },
    AwardKind {
        title: Phrase("award-throw"),
        icon: "bomb",
        count: |it| it.throws,
        least: 3,
        reason: |count| text!("award-throw-count", count = count),
    },
    AwardKind {
        title: Phrase("award-block"),
        icon: "flame",
        count: |it| it.blocks,
        least: 3,
        reason: |count| text!("award-block-count", count = count),
    },
    AwardKind {
        title: Phrase("award-pickup"),
        icon: "boots",
        count: |it| it.pickups,
        least: 3,
        reason: |count| text!("award-pickup-count", count = count),
    },
];

/// Chooses the awards from each seat's tally. Nobody gets a second award in place of someone else's first.
pub fn awards(tallies: &[BattleTally]) -> Vec<Award> {
    let (mut firsts, mut others): (Vec<Award>, Vec<Award>) = (Vec::new(), Vec::new());
    for award in KINDS.iter().filter_map(|kind| kind.award(tallies)) {
        if firsts.iter().any(|first| first.seat == award.seat) { others.push(award) } else { firsts.push(award) }
    }
    firsts.into_iter().chain(others).take(MOST_AWARDS).collect()
}

impl AwardKind {
    fn award(&self, tallies: &[BattleTally]) -> Option<Award> {
        let most = tallies.iter().map(self.count).max().filter(|&most| most >= self.least)?;
        let mut leaders = Seat::first(tallies.len()).filter(|seat| (self.count)(&tallies[seat.index()]) == most);
        let seat = leaders.next().filter(|_| leaders.next().is_none())?;

        Some(Award { title: self.title, icon: self.icon, seat, reason: (self.reason)(most) })
    }
}
