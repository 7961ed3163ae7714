//! A match with its bots, and everything that has happened in it.

use powderkeg_sim::setup::{BattleRules, MapSource, Rules};
use powderkeg_sim::world::{Event, Player};
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

pub const SKILLS: [Skill; 4] = [Skill::Easy, Skill::Normal, Skill::Hard, Skill::Expert];
pub const BOT: Seat = Seat(0);

pub struct Bout {
    pub game: Match,
    pub bots: Bots,
    pub events: Vec<Event>,
}

pub fn source(map: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: map.to_owned() }
}

/// A Battle whose walls close only after ten minutes, with a bot in the first seat.
pub fn battle_on(map: &str, seed: u64, seats: usize, skill: Skill) -> Setup {
    let mut setup = Setup::battle(seed, seats, 1).with_bot(BOT, skill);
    let rules = BattleRules { map: Some(source(map)), rounds: 1, seconds: Some(600), ..BattleRules::default() };
    setup.rules = Rules::Battle(rules);
    setup
}

pub fn rules_of(setup: &mut Setup) -> &mut BattleRules {
    let Rules::Battle(rules) = &mut setup.rules else { panic!("not a Battle") };
    rules
}

impl Bout {
    pub fn new(setup: Setup) -> Bout {
        let game = Match::new(setup).unwrap();
        Bout { bots: Bots::new(&game), game, events: Vec::new() }
    }

    /// One tick. `meddle` has the last word on the inputs.
    pub fn step_with(&mut self, meddle: impl FnOnce(&mut Inputs)) {
        let mut inputs = Inputs::default();
        self.bots.play(&self.game, &mut inputs);
        meddle(&mut inputs);
        self.game.step(&inputs);
        self.events.extend(self.game.world().last_events());
    }

    pub fn step(&mut self) {
        self.step_with(|_| {});
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step());
    }

    pub fn bot(&self) -> &Player {
        self.game.world().player(BOT)
    }

    pub fn count(&self, wanted: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| wanted(event)).count()
    }

    pub fn bombs_placed(&self) -> usize {
        self.count(|event| matches!(event, Event::BombPlaced { seat: BOT, .. }))
    }

    pub fn was_burnt(&self, who: Seat) -> bool {
        self.count(|event| matches!(event, Event::Burnt { seat, .. } if seat == who)) > 0
    }
}
