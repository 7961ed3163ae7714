//! The bots' match behind the main menu. It is not recorded.

use crate::setup::SeatSetup;
use crate::{Bots, Inputs, Match, Setup, Skill};

#[derive(Debug)]
pub(super) struct Backdrop {
    pub game: Match,
    bots: Bots,
}

impl Backdrop {
    pub fn new(seed: u64) -> Backdrop {
        let mut setup = Setup::battle(seed, 4, 1);
        let classes = setup.tuning.classes.iter().cycle().skip(seed as usize % setup.tuning.classes.len());
        for (seat, class) in setup.seats.iter_mut().zip(classes) {
            *seat = SeatSetup { class: class.slug.clone(), bot: Some(Skill::Hard), ..seat.clone() };
        }
        let game = Match::new(setup).expect("four bots make a Battle");
        Backdrop { bots: Bots::new(&game), game }
    }

    pub fn advance(&mut self) {
        let mut inputs = Inputs::default();
        self.bots.play(&self.game, &mut inputs);
        self.game.step(&inputs);
        if self.game.is_over() {
            *self = Backdrop::new(self.game.setup().seed.wrapping_add(1));
        }
    }
}
