//! The beams of light at both ends of a warp, and on a player who respawns.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Event, World};

use super::{ArenaStyle, foot};
use crate::paint::{Painter, Rect, colour};

const BEAM_TICKS: i32 = 24;
const WARP: u32 = 0xf0a4f5;

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (at, event) in world.events.since(world.now - Ticks(BEAM_TICKS as u32 - 1)) {
        let age = (world.now - at).0 as i32;
        match event {
            Event::Warped { from, to, .. } => {
                for tile in [from, to] {
                    beam(painter, foot(tile.centre()), age, WARP, style);
                }
            }
            Event::Returned { seat } if !style.viewpoint.hides(world, event) => {
                beam(painter, foot(world.player(seat).pos), age, colour::GOLD, style);
            }
            _ => {}
        }
    }
}

/// A beam narrows with age and fades towards its top. With reduced flashing it is dimmer, and has no white core.
fn beam(painter: &mut Painter<'_>, (x, y): (i32, i32), age: i32, tone: u32, style: ArenaStyle) {
    const HEIGHT: i32 = 36;
    let half = 1 + 8 * (BEAM_TICKS - age) / BEAM_TICKS;
    for up in 0..HEIGHT {
        let opacity = (220 * (HEIGHT - up) / HEIGHT) as u32;
        let half = half - (2 - up).max(0);
        let row = |half: i32| Rect::new(x - half, y - 1 - up, 2 * half, 1);
        painter.tint(row(half), tone, if style.reduced_flashing { opacity / 2 } else { opacity });
        if !style.reduced_flashing {
            painter.tint(row(half / 2), colour::WHITE, opacity);
        }
    }
}
