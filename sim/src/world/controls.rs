//! Turns each seat's input into what its player does: pressing buttons, walking, sliding on ice or driving a cart.

use super::{Curse, Life, World};
use crate::{Input, Inputs, MAX_SEATS, Position, Seat};

impl World {
    /// Everyone acts, then push traps carry them, and then they meet whatever is on the tile that they have reached.
    pub(super) fn move_players(&mut self, inputs: &Inputs) {
        let mut came_from = [Position::default(); MAX_SEATS];
        for (seat, &input) in self.seats().zip(inputs) {
            let player = self.player(seat);
            came_from[seat.index()] = player.pos;
            self.act(seat, player.effective_input(input, self.now));
        }
        self.seats().for_each(|seat| self.push_player(seat));
        for (seat, input) in self.seats().zip(inputs) {
            self.arrive(seat, came_from[seat.index()]);
            self.players[seat.index()].intent = input.direction;
        }
    }

    fn act(&mut self, seat: Seat, input: Input) {
        // Until the end of the move, `intent` is the direction after any curse or stun, which traps and warps go by.
        self.players[seat.index()].intent = input.direction;
        if self.player(seat).cart.is_some() {
            return self.drive_cart(seat, input);
        }
        self.press_buttons(seat, input);
        let player = self.player(seat);
        if player.life != Life::Alive {
            self.players[seat.index()].drift = None;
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

    #[inline(always)]
    pub(super) fn press_buttons(&mut self, seat: Seat, input: Input) {
        if input.item {
            self.use_item(seat);
        }
        if input.bomb && self.player(seat).life == Life::Alive {
            self.press_bomb(seat);
        }
    }
}
