//! Notes each knockout of a match, with the hit that led to it.

use powderkeg_sim::review::LOOK_BACK;
use powderkeg_sim::world::{BUBBLE, Event, Life};
use powderkeg_sim::{MAX_SEATS, Match, Seat, Ticks};

/// Trying a knockout again begins this long before the last moment with a way out.
pub(crate) const RUN_UP: Ticks = Ticks::seconds(2);
/// A jump to a knockout lands this long before its hit, which is longer than the fire of any blast burns.
const LEAD_IN: Ticks = Ticks::seconds(2);
/// How far back from a knockout its review and its try can reach.
pub(crate) const MOST_NEEDED_PAST: Ticks = Ticks(RUN_UP.0 + LOOK_BACK.0 + BUBBLE.0);

/// A knockout. Its ticks are counted from the start of the recording, which may hold several matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knockout {
    pub seat: Seat,
    /// Where its review begins.
    pub from: u32,
    /// When the player was killed, or put in the bubble that they died in.
    pub hit: u32,
    pub out: u32,
}

impl Knockout {
    /// Where a jump to it lands, to show how it came about.
    pub(crate) fn lead_in(&self) -> u32 {
        self.hit.saturating_sub(LEAD_IN.0).max(self.from)
    }

    /// Whether someone who watches this tick is about to see it, or has just seen it.
    pub fn is_shown_at(&self, tick: u32) -> bool {
        (self.lead_in()..self.out + LEAD_IN.0).contains(&tick)
    }
}

/// Finds the knockouts of a match. Pass every tick to [`KnockoutLog::note`].
#[derive(Clone, Debug, Default)]
pub(crate) struct KnockoutLog {
    /// For each seat, how many ticks it has spent in its bubble.
    trapped_for: [u32; MAX_SEATS],
}

impl KnockoutLog {
    /// The knockouts of the last tick of `game`, which is the recording's `tick`.
    pub fn note(&mut self, game: &Match, tick: u32) -> Vec<Knockout> {
        let world = game.world();
        let knockout = |event: Event| {
            let Event::Killed { seat, .. } = event else { return None };
            let match_start = tick - game.tick().0;
            let hit = tick - self.trapped_for[seat.index()];
            Some(Knockout { seat, from: hit.saturating_sub((RUN_UP + LOOK_BACK).0).max(match_start), hit, out: tick })
        };
        let knockouts = world.last_events().filter_map(knockout).collect();
        for (ticks, player) in self.trapped_for.iter_mut().zip(&world.players) {
            *ticks = if let Life::Trapped { since, .. } = player.life { (world.now - since).0 + 1 } else { 0 };
        }
        knockouts
    }
}
