//! The sounds of a cup's standings, and the times that its picture keeps in step with.

use std::ops::Range;

use powderkeg_sim::modes::Phase;
use powderkeg_sim::{Match, Ticks};

use super::effects::Sfx;

/// The ticks of the standings in which a round's points are counted in, and in which the rows change places.
pub(crate) const ADDING: Range<u32> = 36..108;
pub(crate) const OVERTAKING: Range<u32> = 126..166;
const TICKS_A_COIN: usize = 12;

/// Each sound of the standings with its tick on the world's clock, and a number that tells it from others of its kind.
pub(super) fn timed(game: &Match) -> Vec<(Ticks, Sfx, u32)> {
    let Some(cup) = game.cup().filter(|_| game.phase() == Phase::Standings) else { return Vec::new() };
    let at = |age: u32| game.standing().phase_since + Ticks(age);
    let mut sounds: Vec<_> = ADDING.step_by(TICKS_A_COIN).map(|age| (at(age), Sfx::Coin, age)).collect();
    if game.world().seats().any(|seat| cup.place_after(cup.played() - 1, seat) != cup.place(seat)) {
        sounds.push((at(OVERTAKING.start), Sfx::Toss, 0));
    }
    if let Some(pick) = cup.pick {
        sounds.push((pick.opens_at, if cup.is_double(game.world_number() + 1) { Sfx::Wave } else { Sfx::Star }, 0));
        sounds.extend(pick.marked.map(|side| (pick.marked_at, Sfx::Click, side as u32)));
        sounds.extend(pick.taken_at.map(|at| (at, Sfx::Crowned, 0)));
    }
    sounds
}
