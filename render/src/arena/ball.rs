//! The ball: rolling, in the net after a goal, and dropping back in.

use powderkeg_sim::world::{Ball, Scoring, World};
use powderkeg_sim::{Direction, Position, Ticks};

use super::particles::{Burst, draw_shockwave};
use super::stance::shadow;
use super::{ArenaStyle, TILE, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

/// How far the ball rolls from one frame of its sprite to the next, in the sim's units.
const FRAME_UNITS: i32 = 20;
/// Before it is back in play, its spot is marked for this long, and it is seen to fall for this long.
const MARKED: Ticks = Ticks(60);
const FALL: i32 = 24;
/// When each burst of confetti begins, in ticks after a goal.
const CONFETTI_TIMES: [i32; 3] = [0, 12, 24];

/// Where the ball is shown: in the net for a while after a goal, and for good after the last one.
pub(super) fn place(ball: &Ball, now: Ticks, style: ArenaStyle) -> Position {
    let is_untouched = ball.pos == ball.spot.centre();
    let is_in_net = now + MARKED < ball.back_at || (style.cheering && is_untouched);
    ball.last_goal.filter(|_| is_in_net).map_or(ball.pos, |goal| goal.tile.centre())
}

/// Call it after the figures and their marks, so that a crowd never hides the ball.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    let Some(ball) = &world.ball else { return };
    let pos = place(ball, world.now, style);
    let (x, y) = foot(pos);
    let until_back = if pos == ball.pos { (ball.back_at - world.now).0 as i32 } else { 0 };
    ball.last_goal.into_iter().for_each(|goal| draw_confetti(painter, goal, world.now));
    if until_back > 0 {
        painter.disc((x, y - TILE / 2), 6 + until_back / 6, colour::WHITE, 150 - 2 * until_back as u32);
    }
    if until_back > FALL {
        return;
    }
    shadow(painter, (x, y - 1), 12);
    let is_upright = ball.roll.is_some_and(|roll| matches!(roll.way, Direction::Up | Direction::Down));
    let look = Look { turns: is_upright.into(), ..Look::default() };
    let image = art::get("ball", "").frame(((pos.x + pos.y) / FRAME_UNITS) as u32);
    if let Some(roll) = ball.roll.filter(|_| !style.cheering) {
        // A ball that a blast drives is on fire.
        let is_blasted = roll.speed > world.tuning.goals.ball.kick.speed;
        let (tone, puffs) = if is_blasted { (0xf8801f, 4) } else { (colour::WHITE, 2) };
        let (dx, dy) = roll.way.delta();
        for puff in 1..=puffs {
            painter.disc((x - 5 * dx * puff, y - 8 - 5 * dy * puff), 7 - puff, tone, (40 * (puffs + 1 - puff)) as u32);
        }
    }
    painter.stand(image, (x, y - 2 - until_back * (3 * FALL - until_back) / 12), look);
}

/// Draws a goal's confetti, in the colour of the side that has scored.
fn draw_confetti(painter: &mut Painter<'_>, goal: Scoring, now: Ticks) {
    let (age, tone) = ((now - goal.at).0 as i32, colour::team(goal.team));
    let (x, y) = foot(goal.tile.centre());
    draw_shockwave(painter, (x, y - TILE / 2), age, tone);
    let confetti = Burst { count: 36, ticks: 50, reach: 60, toss: 22, tones: [tone, colour::WHITE, tone] };
    for (time, rows) in CONFETTI_TIMES.into_iter().zip([0, -1, 1]) {
        confetti.draw(painter, goal.tile.steps(Direction::Down, rows).centre(), age - time);
    }
}
