//! An assist's hearts, at each player's feet.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Event, World};

use super::pose::Stance;
use super::{ArenaStyle, painter_for};
use crate::art;
use crate::paint::{Look, Painter};

/// How long a lost heart takes to float away.
const FLOATING: Ticks = Ticks(40);
/// The widest that a row of hearts gets, from the middle of its first to that of its last.
const WIDEST_ROW: i32 = 15;

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, stances: &[Stance], style: ArenaStyle) {
    let heart = art::get("icon", "assist").frame(0);
    for (player, &Stance { foot: (x, y), .. }) in world.players.iter().zip(stances).filter(|(it, _)| it.is_in()) {
        let Some(painter) = &mut painter_for(painter, style.viewpoint.player(world, player)) else { continue };
        let gaps = i32::from(player.hearts) - 1;
        let stride = (WIDEST_ROW / gaps.max(1)).min(6);
        for index in 0..=gaps {
            painter.stand(heart, (x + index * stride - gaps * stride / 2, y + 4), Look::default());
        }
        let is_lost = |&(_, event): &(Ticks, Event)| event == Event::HeartLost { seat: player.seat };
        if let Some((at, _)) = world.events.since(world.now - FLOATING).find(is_lost) {
            let age = (world.now - at).0;
            let mut fading = painter.faded(256 - 200 * age / FLOATING.0);
            fading.magnified((x, y - 18 - age as i32 / 2), 2).stand(heart, (0, 0), Look::default());
        }
    }
}
