//! Fast-forwarding a round that only bots are left in: the ticks are the same, and a frame has more of them.

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::{Life, Player};
use powderkeg_sim::{Match, Ticks};

const TICKS_PER_FRAME: u32 = 4;
/// How long after a knockout a player may still be pressing buttons that were meant for the fight.
const LAST_PRESSES: Ticks = Ticks(90);

#[derive(Clone, Copy, Debug, Default)]
pub struct FastForward {
    is_on: bool,
}

impl FastForward {
    /// Whether a round has people in its seats, and none of them is in. Whoever rides a cart is not in.
    pub fn is_possible(game: &Match) -> bool {
        let world = game.world();
        let people = || world.players.iter().filter(|player| game.setup().seats[player.seat.index()].bot.is_none());
        let is_out = |it: &Player| matches!(it.life, Life::Dead { since } if world.now >= since + LAST_PRESSES);
        matches!(game.mode(), Mode::Battle(_))
            && (game.phase(), world.goal()) == (Phase::Playing, Goal::Last)
            && people().next().is_some()
            && people().all(is_out)
    }

    pub fn is_on(self) -> bool {
        self.is_on
    }

    pub fn set(&mut self, is_wanted: bool, game: &Match) {
        self.is_on = is_wanted && FastForward::is_possible(game);
    }

    /// `ticks` is how many this frame has had. The fast-forward ends with the round, or when a person is back in.
    pub fn wants_another_tick(&mut self, game: &Match, ticks: u32) -> bool {
        self.is_on = self.is_on && FastForward::is_possible(game);
        self.is_on && ticks < TICKS_PER_FRAME
    }
}
