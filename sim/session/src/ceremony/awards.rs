//! The awards at the end of a Battle. Each goes to the one player who has the most of something.

use powderkeg_sim::Seat;
use powderkeg_sim::modes::battle::Tally;

const MOST_AWARDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub title: &'static str,
    pub icon: &'static str,
    pub seat: Seat,
    /// What earned it, as in "3 knockouts".
    pub reason: String,
}

struct Kind {
    title: &'static str,
    icon: &'static str,
    count: fn(&Tally) -> u32,
    /// Fewer than this is no feat.
    least: u32,
    unit: &'static str,
}

/// The better story first.
const KINDS: [Kind; 10] = [
    Kind { title: "Top bomber", icon: "bomb", count: |it| it.knockouts, least: 1, unit: "knockout" },
    Kind { title: "Back from the dead", icon: "skull", count: |it| it.comebacks, least: 1, unit: "comeback" },
    Kind { title: "Lifeguard", icon: "heart", count: |it| it.rescues, least: 1, unit: "rescue" },
    Kind { title: "Own worst enemy", icon: "skull", count: |it| it.blunders, least: 1, unit: "own goal" },
    Kind { title: "Crown snatcher", icon: "coin", count: |it| it.crowns, least: 2, unit: "grab" },
    Kind { title: "Escape artist", icon: "needle", count: |it| it.escapes, least: 2, unit: "escape" },
    Kind { title: "Jinxed", icon: "skull", count: |it| it.curses, least: 2, unit: "curse" },
    Kind { title: "Pitcher", icon: "bomb", count: |it| it.throws, least: 3, unit: "throw" },
    Kind { title: "Wrecking ball", icon: "flame", count: |it| it.blocks, least: 3, unit: "block" },
    Kind { title: "Magpie", icon: "boots", count: |it| it.pickups, least: 3, unit: "pickup" },
];

/// `tallies` are by seat. Nobody gets a second award while someone else has earned a first.
pub fn awards(tallies: &[Tally]) -> Vec<Award> {
    let (mut firsts, mut others): (Vec<Award>, Vec<Award>) = (Vec::new(), Vec::new());
    for award in KINDS.iter().filter_map(|kind| kind.award(tallies)) {
        if firsts.iter().any(|first| first.seat == award.seat) { others.push(award) } else { firsts.push(award) }
    }
    firsts.into_iter().chain(others).take(MOST_AWARDS).collect()
}

impl Kind {
    fn award(&self, tallies: &[Tally]) -> Option<Award> {
        let most = tallies.iter().map(self.count).max().filter(|&most| most >= self.least)?;
        let mut leaders = Seat::first(tallies.len()).filter(|seat| (self.count)(&tallies[seat.index()]) == most);
        let seat = leaders.next().filter(|_| leaders.next().is_none())?;
        let reason = format!("{most} {}{}", self.unit, if most == 1 { "" } else { "s" });
        Some(Award { title: self.title, icon: self.icon, seat, reason })
    }
}
