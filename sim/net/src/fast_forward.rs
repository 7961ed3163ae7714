//! Fast-forwarding a round that only bots are left in: the ticks are the same, and a frame has more of them.

use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::{Life, Player};
use powderkeg_sim::{Match, Ticks};

pub(crate) const FAST_TICKS_PER_FRAME: u32 = 4;
/// How long after a knockout a player may still be pressing buttons that were meant for the fight.
const LAST_PRESSES: Ticks = Ticks(90);

/// Whether a round has people in its seats, and all of them are knocked out. Riding a cart counts as out.
pub fn can_fast_forward(game: &Match) -> bool {
    let world = game.world();
    let people = || world.players.iter().filter(|player| game.setup().seats[player.seat.index()].bot.is_none());
    let is_out = |it: &Player| matches!(it.life, Life::Dead { since } if world.now >= since + LAST_PRESSES);
    matches!(game.mode(), Mode::Battle(_))
        && game.phase() == Phase::Playing
        && !world.goal().is_for_points()
        && people().next().is_some()
        && people().all(is_out)
}
