//! The awards at the end of a Battle. Each goes to the one player who has the most of something.

use powderkeg_sim::Seat;
use powderkeg_sim::modes::battle::BattleTally;

const MOST_AWARDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub title: &'static str,
    pub icon: &'static str,
    pub seat: Seat,
    /// What earned it, as in "3 knockouts".
    pub reason: String,
}

struct AwardKind {
    title: &'static str,
    icon: &'static str,
    count: fn(&BattleTally) -> u32,
    /// The smallest count that earns the award.
    least: u32,
    unit: &'static str,
}

/// The kinds of award, the most interesting first.
const KINDS: [AwardKind; 10] = [
    AwardKind { title: "Top bomber", icon: "bomb", count: |it| it.knockouts, least: 1, unit: "knockout" },
    AwardKind { title: "Back from the dead", icon: "skull", count: |it| it.comebacks, least: 1, unit: "comeback" },
    AwardKind { title: "Lifeguard", icon: "heart", count: |it| it.rescues, least: 1, unit: "rescue" },
    AwardKind { title: "Own worst enemy", icon: "skull", count: |it| it.self_knockouts, least: 1, unit: "own goal" },
    AwardKind { title: "Crown snatcher", icon: "coin", count: |it| it.crowns, least: 2, unit: "grab" },
    AwardKind { title: "Escape artist", icon: "needle", count: |it| it.escapes, least: 2, unit: "escape" },
    AwardKind { title: "Jinxed", icon: "skull", count: |it| it.curses, least: 2, unit: "curse" },
    AwardKind { title: "Pitcher", icon: "bomb", count: |it| it.throws, least: 3, unit: "throw" },
    AwardKind { title: "Wrecking ball", icon: "flame", count: |it| it.blocks, least: 3, unit: "block" },
    AwardKind { title: "Magpie", icon: "boots", count: |it| it.pickups, least: 3, unit: "pickup" },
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
        let reason = format!("{most} {}{}", self.unit, if most == 1 { "" } else { "s" });
        Some(Award { title: self.title, icon: self.icon, seat, reason })
    }
}
