//! An assist's hearts, at each player's feet.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Event, World};

use super::stance::Stance;
use super::{ArenaStyle, painter_for};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

/// How long a lost heart takes to float away.
const FLOATING: Ticks = Ticks(40);
/// More hearts than this would be too wide for a tile, so they are shown as one heart and a number.
const LONGEST_ROW: u8 = 3;

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, stances: &[Stance], style: ArenaStyle) {
    let heart = art::get("icon", "assist").frame(0);
    for (player, &Stance { foot: (x, y), .. }) in world.players.iter().zip(stances).filter(|(it, _)| it.is_in()) {
        let Some(painter) = &mut painter_for(painter, style.viewpoint.player(world, player)) else { continue };
        if player.hearts > LONGEST_ROW {
            painter.fill(Rect::new(x + 1, y - 3, 5, 7), colour::INK);
            painter.stand(heart, (x - 3, y + 4), Look::default());
            let number = art::get("numerals", "").frame(player.hearts.into());
            painter.stand(number, (x + 3, y + 3), Look::inked(colour::PINK));
        } else {
            let count = i32::from(player.hearts);
            (0..count)
                .for_each(|index| painter.stand(heart, (x + 6 * index - 3 * (count - 1), y + 4), Look::default()));
        }
        let is_lost = |&(_, event): &(Ticks, Event)| event == Event::HeartLost { seat: player.seat };
        if let Some((at, _)) = world.events.since(world.now - FLOATING).find(is_lost) {
            let age = (world.now - at).0;
            let mut fading = painter.faded(256 - 200 * age / FLOATING.0);
            fading.magnified((x, y - 18 - age as i32 / 2), 2).stand(heart, (0, 0), Look::default());
        }
    }
}
