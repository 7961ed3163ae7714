//! Hides the jump of a player or a bomb that confirmed ticks have moved: it is drawn where it was, and glides home.

use std::collections::BTreeMap;

use powderkeg_sim::{Match, Position, Seat};

/// A jump longer than this is shown at once.
const LONGEST_SMOOTHED_UNITS: i32 = 200;

/// A player by their seat, or a bomb by its owner and number. A guessed bomb's number may turn out to be another seat's.
type Body = (Option<Seat>, Option<u32>);

/// How far each body is drawn from its true position.
#[derive(Clone, Debug, Default)]
pub(super) struct Smoothing(BTreeMap<Body, (i32, i32)>);

fn bodies(game: &Match) -> impl Iterator<Item = (Body, Position)> {
    let players = game.world().players.iter().map(|player| ((Some(player.seat), None), player.pos));
    players.chain(game.world().bombs.iter().map(|bomb| ((bomb.owner, Some(bomb.number)), bomb.pos)))
}

impl Smoothing {
    /// Both matches are at the same tick.
    pub fn handle_correction(&mut self, guess: &Match, corrected: &Match) {
        for (body, is) in bodies(corrected) {
            match bodies(guess).find(|&(other, _)| other == body) {
                Some((_, was)) if was == is => {}
                Some((_, was)) if was.distance(is) <= LONGEST_SMOOTHED_UNITS => {
                    let (dx, dy) = self.0.entry(body).or_default();
                    *dx += was.x - is.x;
                    *dy += was.y - is.y;
                }
                _ => drop(self.0.remove(&body)),
            }
        }
    }

    pub fn next_frame(&mut self) {
        self.0.retain(|_, offset| {
            *offset = (offset.0 * 3 / 4, offset.1 * 3 / 4);
            *offset != (0, 0)
        });
    }

    pub fn apply(&self, game: &Match) -> Match {
        game.with_positions(|seat, bomb, Position { x, y }| {
            let (dx, dy) = self.0.get(&(seat, bomb)).copied().unwrap_or_default();
            Position { x: (x + dx).max(0), y: (y + dy).max(0) }
        })
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::{Inputs, Setup};

    use super::*;

    #[test]
    fn players_and_bombs_glide_home_from_a_short_jump_and_not_from_a_long_one() {
        let mut real = Match::new(Setup::battle(1, 2, 1)).unwrap();
        while !real.phase().is_live() {
            real.step(&Default::default());
        }
        let mut inputs = Inputs::default();
        inputs.iter_mut().for_each(|input| input.bomb = true);
        real.step(&inputs);
        let places = |game: &Match| bodies(game).map(|(_, at)| at).collect::<Vec<_>>();
        assert_eq!(places(&real).len(), 4);
        for (jump, shown_off) in [(80, [80, 60, 45]), (300, [0; 3])] {
            let off_by = |units: i32| real.with_positions(|_, _, at| Position { x: at.x + units, ..at });
            let mut smoothing = Smoothing::default();
            smoothing.handle_correction(&off_by(jump), &real);
            for units in shown_off {
                assert_eq!(places(&smoothing.apply(&real)), places(&off_by(units)));
                smoothing.next_frame();
            }
        }
    }
}
