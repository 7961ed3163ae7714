//! A player's knockout: they hang frozen in the blow, tumble through the air, land flat, and leave as a ghost. The
//! match goes on all the while.

use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::{Life, Player, World};

use super::ArenaStyle;
use super::particles::Burst;
use super::stance::{facing, shadow};
use crate::art;
use crate::paint::{Look, Painter, colour};
use crate::poses::{self, SHARED};

/// The moments of a knockout, in ticks since the blow. `hero.knocked_out` and the sound keep the same time.
const FLASH_ENDS: u32 = 3;
const FLIES: u32 = 8;
const LANDS: u32 = 28;
const VANISHES: u32 = 50;
pub(super) const ENDS: u32 = 74;

const SPARKS: Burst = Burst { count: 12, ticks: 20, reach: 28, toss: 6, tones: [0xffe75c, colour::GOLD, 0xf8801f] };
const DUST: Burst = Burst { count: 12, ticks: 18, reach: 20, toss: 2, tones: [0xe8dcbe, 0xa8947f, 0x838ba5] };

/// The ticks since a player was knocked out, if they are out.
fn age(world: &World, player: &Player) -> Option<u32> {
    match player.life {
        Life::Dying { since } | Life::Dead { since } => Some((world.now - since).0),
        Life::Alive | Life::Trapped { .. } => None,
    }
}

pub(super) fn draw(
    painter: &mut Painter<'_>,
    (player, seat): (&Player, &SeatSetup),
    (x, y): (i32, i32),
    age: u32,
    style: ArenaStyle,
) {
    let look = Look { mirrored: facing(player.facing).1.mirrored, ..painter.seat_look(seat) };
    if let Some(star) = art::get("hero", "impact").once(age, FLIES) {
        // With reduced flashing the star is a shadow, and the figure neither whitens nor shudders.
        let (mut behind, wash, shudder) = match style.reduced_flashing {
            true => (painter.faded(70), Some((colour::INK, 256)), 0),
            false => (painter.faded(256), None, [-1, 1][age as usize / 2 % 2]),
        };
        behind.stand(star, (x, y + 4), Look { wash, ..Look::default() });
        let wash = (age < FLASH_ENDS && !style.reduced_flashing).then_some((colour::WHITE, 256));
        painter.posed_as(seat, poses::get(SHARED, "struck").looped(age), (x + shudder, y - 1), Look { wash, ..look });
    } else if let Some(drawing) = poses::get(SHARED, "knocked_out").once(age - FLIES) {
        shadow(painter, (x, y), if age < LANDS { 10 } else { 20 });
        painter.posed_as(seat, drawing, (x, y - 1), look);
    } else if let Some(ghost) = art::get("hero", "ghost").once(age.saturating_sub(VANISHES), ENDS - VANISHES) {
        painter.faded(if style.reduced_flashing { 150 } else { 256 }).stand(ghost, (x, y - 1), look);
    }
    SPARKS.draw(painter, player.pos, age as i32 - FLIES as i32);
    DUST.draw(painter, player.pos, age as i32 - LANDS as i32);
}

/// The screen shake from the latest knockout's blow and its landing, in art pixels downward.
pub(super) fn shake(world: &World) -> Option<i32> {
    const BLOW: [i32; 6] = [4, -3, 3, -2, 1, -1];
    const LANDING: [i32; 3] = [2, -1, 1];
    let age = world.players.iter().filter_map(|player| age(world, player)).min()?;
    let (swings, since): (&[i32], u32) = if age < LANDS { (&BLOW, age) } else { (&LANDING, age - LANDS) };
    swings.get(since as usize / 2).copied()
}
