//! The help that a seat gets, and how `auto` evens the odds.

use serde::{Deserialize, Serialize};

use super::{Rules, SeatSetup, Setup, Skill};

pub const MOST_ASSIST: u8 = 5;

/// How much help a seat gets. Only the level touches the rules, so a replay does not depend on how it was picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assist {
    /// 0 to [`MOST_ASSIST`]: the hearts that the seat begins each round, stage or level with.
    pub level: u8,
    /// Whether someone has chosen the level, so that evening the odds leaves it alone.
    pub is_chosen: bool,
    /// A person's strength. A bot's comes from its skill.
    pub strength: Strength,
}

impl Assist {
    pub fn chosen(level: u8) -> Assist {
        Assist { level, is_chosen: true, strength: Strength::default() }
    }
}

/// How well someone plays, in tenths of a heart. A newcomer has 0, as an easy bot does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strength(pub i8);

impl Strength {
    pub(crate) const A_HEART: i32 = 10;

    /// The range ends where the most hearts make up for the gap to the weakest bot or the best, so that a long run of
    /// wins or losses is soon undone.
    #[must_use]
    pub fn moved(self, step: i8) -> Strength {
        let reach = MOST_ASSIST as i8 * Strength::A_HEART as i8;
        Strength(self.0.saturating_add(step).clamp(-reach, Strength::of_bot(Skill::Expert).0 + reach / 2))
    }

    fn of_bot(skill: Skill) -> Strength {
        Strength([0, 20, 30, 50][skill as usize])
    }

    fn of(seat: &SeatSetup) -> Strength {
        seat.bot.map_or(seat.assist.strength, Strength::of_bot)
    }
}

impl Setup {
    /// Sets the level of each seat that has not chosen one. Call it again whenever a seat changes.
    pub fn pick_assists(&mut self) {
        pick_assists(&mut self.seats, self.evens_odds, matches!(self.rules, Rules::Battle(_)));
    }

    /// Whether any seat gets help, or may come to by falling behind.
    pub fn is_assisted(&self) -> bool {
        let is_battle = matches!(self.rules, Rules::Battle(_));
        (self.evens_odds && is_battle) || self.seats.iter().any(|seat| seat.assist.level > 0)
    }
}

pub fn pick_assists(seats: &mut [SeatSetup], evens_odds: bool, are_rivals: bool) {
    let strongest =
        seats.iter().map(Strength::of).max().filter(|_| are_rivals).unwrap_or(Strength::of_bot(Skill::Normal));
    for seat in seats.iter_mut().filter(|seat| !seat.assist.is_chosen) {
        let gap = i32::from(strongest.0) - i32::from(Strength::of(seat).0);
        let level = (gap + Strength::A_HEART / 2) / Strength::A_HEART;
        seat.assist.level = if evens_odds { level.clamp(0, MOST_ASSIST.into()) as u8 } else { 0 };
    }
}
