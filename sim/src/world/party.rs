//! The tick of a world that has party rules. Where none of them comes into play it does just what the plain one does.

use arrayvec::ArrayVec;

use super::{Curse, Life, World};
use crate::{Input, Inputs, MAX_SEATS, Position, Seat};

impl World {
    pub fn has_party_rules(&self) -> bool {
        self.has_party_rules
    }

    #[inline(never)]
    pub(super) fn step_party(&mut self, inputs: &Inputs) {
        self.move_players(inputs);
        self.slide_bombs();
        self.move_monsters();
        self.close_walls();
        self.rain_bombs();
        self.fly_bombs();
        self.explode_bombs();
        self.resolve_hits();
        self.step_comebacks();
        self.wear_and_spread_curses();
        // Before the pickups, so that a spider which lies under the crown does not keep its rider from it.
        self.carry_crown();
        self.collect_pickups();
    }

    fn move_players(&mut self, inputs: &Inputs) {
        let positions = |world: &World| -> ArrayVec<Position, MAX_SEATS> {
            world.players.iter().map(|player| player.pos).collect()
        };
        let before = positions(self);
        for (seat, &input) in self.seats().zip(inputs) {
            self.act(seat, self.player(seat).obeyed(input, self.now));
        }
        let walked_to = positions(self);
        self.push_players();
        for (seat, input) in self.seats().zip(inputs) {
            self.drift_with_belt(seat, walked_to[seat.index()]);
            self.arrive(seat, before[seat.index()].tile());
            self.players[seat.index()].intent = input.direction;
        }
    }

    fn act(&mut self, seat: Seat, input: Input) {
        // Push traps go by what the body does, and not by what was asked for.
        self.players[seat.index()].intent = input.direction;
        if self.player(seat).cart.is_some() {
            return self.drive_cart(seat, input);
        }
        self.press_buttons(seat, input);
        let player = self.player(seat);
        if player.life != Life::Alive {
            return;
        }
        let from = player.pos;
        if player.has_curse(Curse::Drop) {
            self.place_bomb(seat);
        }
        match input.direction {
            Some(direction) => {
                self.walk(seat, direction);
                self.shove_crate(seat, from, direction);
                let player = &mut self.players[seat.index()];
                player.drift = Some(direction).filter(|_| player.pos != from);
            }
            None => self.glide(seat),
        }
    }
}
