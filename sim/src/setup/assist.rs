//! The help that a seat gets, and how `auto` evens the odds.
//!
//! The numbers here were fitted to party matches among bots. `sim/tests/bots/odds.rs` measures how fair they are.

use serde::{Deserialize, Serialize};

use super::{Rules, SeatSetup, Setup, Skill};

pub const MOST_ASSIST: u8 = 5;
/// The seconds in which a lost heart grows back at each level that can be chosen.
const REGROWTH_BY_LEVEL: [u8; MOST_ASSIST as usize + 1] = [0, 0, 0, 0, 30, 15];
/// Hearts that grow back this often are worth as much as one more heart at the start.
const REGROWTH_WORTH_A_HEART: i32 = 40;
const FASTEST_REGROWTH: i32 = 8;

/// How much help a seat gets. The rules read only the level and the regrowth, so a replay does not depend on how those
/// were picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assist {
    /// 0 to [`MOST_ASSIST`]: the hearts that the seat begins each round, stage or level with.
    pub level: u8,
    /// A lost heart grows back every so many seconds, or never if this is 0.
    pub regrowth_seconds: u8,
    /// Whether someone has chosen the level, so that evening the odds leaves it alone.
    pub is_chosen: bool,
    /// A person's strength. A bot's comes from its skill.
    pub strength: Strength,
}

impl Assist {
    /// The help of a level, which evening the odds may replace.
    pub fn of_level(level: u8) -> Assist {
        let level = level.min(MOST_ASSIST);
        Assist { level, regrowth_seconds: REGROWTH_BY_LEVEL[usize::from(level)], ..Assist::default() }
    }

    pub fn chosen(level: u8) -> Assist {
        Assist { is_chosen: true, ..Assist::of_level(level) }
    }

    /// The help that is worth so many tenths of a heart. What whole hearts do not cover is given as regrowth.
    fn worth(tenths: i32) -> Assist {
        // Only a heart that one began with can grow back, so most of a first heart counts as all of it.
        let level = (tenths / Strength::A_HEART).max((tenths > 6).into()).clamp(0, MOST_ASSIST.into());
        let rest = tenths - level * Strength::A_HEART;
        let has_regrowth = level > 0 && rest > 0;
        let seconds = has_regrowth.then(|| (REGROWTH_WORTH_A_HEART * Strength::A_HEART / rest).max(FASTEST_REGROWTH));
        let regrowth_seconds = seconds.and_then(|seconds| u8::try_from(seconds).ok()).unwrap_or(0);
        Assist { level: level as u8, regrowth_seconds, ..Assist::default() }
    }
}

/// How well someone plays, in tenths of a heart. A newcomer has 0, as an easy bot does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strength(pub i8);

impl Strength {
    pub(crate) const A_HEART: i32 = 10;

    /// The range ends a little beyond the bots', so that a long run of wins or losses is soon undone.
    #[must_use]
    pub fn moved(self, step: i8) -> Strength {
        Strength(self.0.saturating_add(step).clamp(-60, 120))
    }

    /// How much weaker this is, or 0.
    fn gap_to(self, other: Strength) -> i32 {
        (i32::from(other.0) - i32::from(self.0)).max(0)
    }

    fn of_bot(skill: Skill) -> Strength {
        Strength([0, 52, 71, 96][skill as usize])
    }

    fn of(seat: &SeatSetup) -> Strength {
        seat.bot.map_or(seat.assist.strength, Strength::of_bot)
    }
}

impl Setup {
    /// Sets the help of each seat that has not chosen its own. Call it again whenever a seat changes.
    pub fn pick_assists(&mut self) {
        pick_assists(&mut self.seats, self.evens_odds, matches!(self.rules, Rules::Battle(_)));
    }

    /// Whether any seat gets help, or may come to by falling behind.
    pub fn is_assisted(&self) -> bool {
        let is_battle = matches!(self.rules, Rules::Battle(_));
        (self.evens_odds && is_battle) || self.seats.iter().any(|seat| seat.assist.level > 0)
    }
}

/// Rivals are brought up to the strongest of them, and partners to a normal bot.
pub fn pick_assists(seats: &mut [SeatSetup], evens_odds: bool, are_rivals: bool) {
    let strengths: Vec<Strength> = seats.iter().map(Strength::of).collect();
    for seat in seats.iter_mut().filter(|seat| !seat.assist.is_chosen) {
        let own = Strength::of(seat);
        let help = match (evens_odds, are_rivals) {
            (false, _) => 0,
            (true, false) => own.gap_to(Strength::of_bot(Skill::Normal)),
            (true, true) => help_in_battle(own, &strengths),
        };
        seat.assist = Assist { strength: seat.assist.strength, ..Assist::worth(help) };
    }
}

/// The tenths of a heart that give one of these seats an even chance.
fn help_in_battle(own: Strength, all: &[Strength]) -> i32 {
    const ALL_HEARTS: i32 = MOST_ASSIST as i32 * Strength::A_HEART;
    let gap = all.iter().map(|&other| own.gap_to(other)).max().unwrap_or(0);
    let seats = all.len() as i32;
    let stronger = all.iter().filter(|&&other| other > own).count() as i32;
    // Among two or three, the strongest has nobody else to hunt.
    let for_few = (4 - seats).max(0) * gap / 16;
    // In a crowd, and above all a strong one, stray fire soon takes a few hearts. It matters little to someone who has many.
    let no_weaker = all.iter().filter(|&&other| other >= own).count() as i32;
    let crowd = (seats - 5).max(0) + (no_weaker - 5).max(0) + (stronger - 1).clamp(0, 2);
    let for_crowd = crowd * gap.min(ALL_HEARTS - gap).clamp(0, 20) / 22;
    // Each further one of the strongest is another hunter, until they get in each other's way.
    let hunters = all.iter().filter(|&&other| own.gap_to(other) > gap - Strength::A_HEART).count() as i32;
    // Hearts that grow back fast go a long way, and further still among others who are no stronger.
    let among = |others: i32| others.max(0) * (gap - ALL_HEARTS).max(0) / 12;
    let for_many_hunters = (((hunters - 1) * gap.min(ALL_HEARTS) / 25).min(9) - among(seats - stronger - 2)).max(0);
    let spare = (gap - 75).max(0) / 3 + among(seats - stronger - 4);
    gap + for_few + for_crowd + for_many_hunters - spare
}
