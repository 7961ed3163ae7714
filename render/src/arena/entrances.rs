//! A boss's entrance: it arrives during the stage's countdown, and roars. With no countdown it only roars, so in play it
//! is always drawn where it is.

use powderkeg_sim::Match;
use powderkeg_sim::modes::{COUNTDOWN, Mode, Phase};

use super::monster_base;
use super::particles::{circle_point, draw_shockwave};
use super::staging::{Arrival, Staging};
use super::{ArenaStyle, foot};
use crate::art::Image;
use crate::paint::{Look, Painter, Rect};

/// When a boss begins to appear, when it has arrived and when its roar ends, in ticks of the countdown.
const APPEARS: i32 = 24;
pub(crate) const ARRIVED: i32 = 84;
const ENDS: i32 = 144;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entrance {
    /// Ticks since the countdown began. It is negative while the stage's story is told.
    age: i32,
}

impl Entrance {
    pub fn of(game: &Match, style: ArenaStyle) -> Option<Entrance> {
        let Mode::Campaign(campaign) = game.mode() else { return None };
        let now = game.world().now.0 as i32;
        let age = match (game.phase(), campaign.begins_at.0 as i32) {
            (Phase::Countdown, begins_at) if style.opening => now + COUNTDOWN.0 as i32 - begins_at,
            (Phase::Playing, 0) if now > 0 => ARRIVED + now,
            _ => return None,
        };
        (age < ENDS).then_some(Entrance { age })
    }

    pub fn is_arriving(self) -> bool {
        self.age < ARRIVED
    }

    pub fn is_roaring(self) -> bool {
        !self.is_arriving()
    }

    /// The ticks since the bosses arrived.
    pub fn since_arrival(self) -> Option<u32> {
        u32::try_from(self.age - ARRIVED).ok()
    }

    /// Draws a boss that is on its way to standing at (x, y).
    pub fn draw_arrival(self, painter: &mut Painter<'_>, slug: &str, image: Image<'_>, (x, y): (i32, i32), look: Look) {
        let Staging { arrival, tones, .. } = Staging::of(slug);
        let left = (ARRIVED - self.age).min(ARRIVED - APPEARS);
        // From 0 to 256.
        let done = 256 - 256 * left / (ARRIVED - APPEARS);
        match arrival {
            Arrival::Drop if left < 30 => {
                let height = left * (60 - left) / 5;
                painter.faded((30 - left).min(8) as u32 * 32).stand(image, (x, y - 1 - height), look);
            }
            Arrival::Drop => {}
            Arrival::Rise => {
                for (radius, tone) in [(19, tones[0]), (18, tones[1]), (15, tones[2])] {
                    draw_pool(painter, (x, y - 5), radius * (64 + done * 3).min(256) / 256, tone);
                }
                let sway = [0, 1, 0, -1][left as usize / 4 % 4];
                let risen = image.rows(0, (image.height * done / 256) as usize);
                painter.stand(risen, (x + sway, y - 1 - left.min(3)), look);
            }
            Arrival::Blaze => {
                let wash = Some((tones[1], (left as u32 * 12).min(256)));
                painter.faded((done as u32 * 2).min(256)).stand(image, (x, y - 1), Look { wash, ..look });
                for spark in (0..12).filter(|_| done > 0) {
                    let (dx, dy) = circle_point(spark, 6 + (left + spark as i32 * 7) % 20 * 2);
                    painter.fill(Rect::new(x + dx - 1, y - 20 + dy, 2, 2), tones[spark as usize % 3]);
                }
            }
        }
    }
}

/// Draws the waves of a roar round each boss that has just arrived.
pub(super) fn draw_roars(painter: &mut Painter<'_>, game: &Match, style: ArenaStyle) {
    let world = game.world();
    let Some(age) = Entrance::of(game, style).and_then(Entrance::since_arrival) else { return };
    for boss in world.bosses().filter(|boss| boss.is_alive()) {
        draw_roar(painter, &world.tuning.kind(boss.kind).slug, foot(monster_base(boss)), age as i32);
    }
}

pub(super) fn draw_roar(painter: &mut Painter<'_>, slug: &str, (x, y): (i32, i32), age: i32) {
    for (delay, tone) in [0, 12, 24].into_iter().zip(Staging::of(slug).tones) {
        draw_shockwave(painter, (x, y - 10), age - delay, tone);
    }
}

fn draw_pool(painter: &mut Painter<'_>, (x, y): (i32, i32), radius: i32, tone: u32) {
    for dy in -radius / 3..=radius / 3 {
        let half = (radius * radius + radius - 8 * dy * dy).isqrt();
        painter.fill(Rect::new(x - half, y + dy, 2 * half, 1), tone);
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::setup::Rules;
    use powderkeg_sim::{Inputs, Setup};

    use super::*;

    #[test]
    fn a_boss_has_arrived_before_play_begins() {
        for countdown in [false, true] {
            let mut setup = Setup::campaign(1, 1, "greenwood").unwrap();
            let Rules::Campaign(rules) = &mut setup.rules else { unreachable!("the setup is a campaign's") };
            (rules.countdown, rules.skipped_stages) = (countdown, 7);
            let mut game = Match::new(setup).unwrap();
            let style = ArenaStyle { opening: true, ..ArenaStyle::default() };
            let (mut arrived, mut roared) = (false, false);
            while game.phase() == Phase::Countdown || game.world().now.0 < 60 {
                game.step(&Inputs::default());
                let entrance = Entrance::of(&game, style);
                let is_arriving = entrance.is_some_and(Entrance::is_arriving);
                assert!(!is_arriving || game.phase() == Phase::Countdown);
                arrived |= is_arriving;
                roared |= entrance.is_some_and(Entrance::is_roaring);
            }
            assert_eq!((arrived, roared), (countdown, true));
        }
    }
}
