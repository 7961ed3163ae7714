//! The game speed: how many ticks a match on this machine gets in each frame. The ticks themselves do not change, so
//! neither does the replay.

use crate::activity::Activity;
use crate::config::Config;
use crate::settings::USUAL_SPEED;

/// Carries the part of a tick that one frame has left over to the next.
#[derive(Debug, Default)]
pub(crate) struct TickBudget {
    hundredths: u32,
}

impl TickBudget {
    /// How many ticks the next frame has at a speed in percent.
    pub fn ticks(&mut self, speed: u8) -> u32 {
        let due = self.hundredths + u32::from(speed);
        self.hundredths = due % u32::from(USUAL_SPEED);
        due / u32::from(USUAL_SPEED)
    }
}

/// Whether the game speed is for this activity. A room keeps one clock for everyone, the daily challenge is the
/// same for everyone, and a script counts its frames.
pub(crate) fn is_adjustable(activity: &Activity, config: &Config) -> bool {
    let is_daily = activity.game().is_some_and(|game| game.daily().is_some());
    config.fast_forwards && !is_daily && matches!(activity, Activity::Local(_) | Activity::Lesson(_))
}

/// Whether the game speed counts now. Countdowns, results and the fast-forward take their usual time.
pub(crate) fn is_in_force(activity: &Activity, config: &Config) -> bool {
    let is_live = activity.game().is_some_and(|game| game.phase().is_live());
    is_adjustable(activity, config) && is_live && !activity.is_fast_forwarding()
}
