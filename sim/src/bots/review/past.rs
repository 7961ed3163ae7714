//! The seconds before a hit, played again once so that any moment of them can be had quickly.

use crate::world::{Bomb, Event, Life};
use crate::{Inputs, Match, Seat};

/// A copy of the match is kept every so many ticks.
pub(super) const SPACING: usize = 6;

/// A moment is the number of ticks since the start.
#[derive(Debug)]
pub(super) struct Past {
    pub seat: Seat,
    /// What was pressed after each moment.
    pub inputs: Vec<Inputs>,
    /// What happened, oldest first, each with the moment that it led to.
    pub events: Vec<(usize, Event)>,
    copies: Vec<Match>,
    /// The match at the moment `played`.
    game: Match,
    played: usize,
    in_play_from: usize,
    /// The number of each bomb that has been on the ground, and the moment at which the player's team first saw it.
    bombs: Vec<(u32, Option<usize>)>,
}

impl Past {
    pub fn new(start: Match, inputs: Vec<Inputs>, seat: Seat) -> Past {
        let (events, copies, bombs) = (Vec::new(), vec![start.clone()], Vec::new());
        Past { seat, inputs, events, copies, game: start, played: 0, in_play_from: 0, bombs }
    }

    /// Plays one more tick, unless it has reached the hit.
    pub fn step(&mut self) -> bool {
        if self.played == self.hit() {
            return false;
        }
        if !self.game.phase().is_live() || self.game.world().player(self.seat).life != Life::Alive {
            self.in_play_from = self.played + 1;
        }
        self.note_bombs();
        let world_before = self.game.world_number();
        self.game.step(&self.inputs[self.played]);
        self.played += 1;
        if self.game.world_number() != world_before {
            self.in_play_from = self.played;
            self.bombs.clear();
        }
        let world = self.game.world();
        self.events.extend(world.events.at(world.now).map(|event| (self.played, event)));
        if self.played.is_multiple_of(SPACING) {
            self.copies.push(self.game.clone());
        }
        true
    }

    fn note_bombs(&mut self) {
        let world = self.game.world();
        let team = world.player(self.seat).team;
        let on_ground = world.bombs.iter().map(|bomb| (bomb.number, world.sees_bomb(team, bomb)));
        for (number, is_seen) in on_ground.chain(world.flights.iter().map(|flight| (flight.bomb.number, true))) {
            let seen_at = is_seen.then_some(self.played);
            match self.bombs.iter_mut().rev().find(|(known, _)| *known == number) {
                Some((_, first_seen_at)) => *first_seen_at = first_seen_at.or(seen_at),
                None => self.bombs.push((number, seen_at)),
            }
        }
    }

    /// The moment just after the hit.
    pub fn hit(&self) -> usize {
        self.inputs.len()
    }

    /// The match as far as it has been played, which in the end is just after the hit.
    pub fn end(&self) -> &Match {
        &self.game
    }

    /// The moment since which the player has been free to move, in the world in which they were hit.
    pub fn in_play_from(&self) -> usize {
        self.in_play_from
    }

    pub fn at(&self, moment: usize) -> Match {
        let mut game = self.copies[moment / SPACING].clone();
        self.inputs[moment / SPACING * SPACING..moment].iter().for_each(|inputs| game.step(inputs));
        game
    }

    /// Whether the player's team had seen a bomb by a moment. They remember one that has since gone into a bush.
    pub fn had_seen(&self, bomb: &Bomb, moment: usize) -> bool {
        self.bombs.iter().any(|&(number, seen_at)| number == bomb.number && seen_at.is_some_and(|at| at <= moment))
    }

    /// Whether a bush hid the bomb with this number for as long as it lay there.
    pub fn was_hidden(&self, number: u32) -> bool {
        self.bombs.contains(&(number, None))
    }
}
