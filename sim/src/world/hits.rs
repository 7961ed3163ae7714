//! What fire and monsters do to whoever they touch.

use super::{Cause, Event, Explosion, FireEffect, Life, Player, World};
use crate::Seat;

impl World {
    /// Monsters burn first, so one that dies in this tick kills nobody in it.
    pub(super) fn resolve_hits(&mut self) {
        if !self.is_confirmed() {
            return;
        }
        self.burn_monsters();
        self.hurt_players();
        self.resolve_bubbles();
        self.finish_dying();
    }

    fn hurt_players(&mut self) {
        if self.explosions.is_empty() && self.monsters.is_empty() {
            return;
        }
        for seat in self.seats() {
            self.burn_player(seat);
            self.touch_monsters(seat);
        }
    }

    fn burn_player(&mut self, seat: Seat) {
        let player = self.player(seat);
        let tile = player.tile();
        if player.life != Life::Alive || !self.grid[tile].is_burning(self.now) || player.unburnable_until() > self.now {
            return;
        }
        let owners =
            || self.explosions.iter().filter(|fire| fire.covers(tile) && fire.hurts(player)).map(|fire| fire.owner);
        let is_avenger = |other: &Player| other.cart.is_some() && other.team != player.team;
        let avenger = owners().find(|owner| owner.is_some_and(|owner| is_avenger(self.player(owner))));
        let Some(by) = avenger.or_else(|| owners().next()) else { return };
        let is_own = |fire: &&Explosion| fire.owner == Some(seat) && fire.covers(tile) && fire.hurts(player);
        let own = self.explosions.iter().rev().find(is_own);
        let Player { mount, hearts, .. } = *player;
        self.announce(Event::Burnt { seat, own_bomb_placed_at: own.map(|fire| fire.placed_at) });
        match (mount, self.laws.fire) {
            (Some(_), _) => self.lose_mount(seat),
            (None, _) if hearts > 0 => self.lose_heart(seat),
            (None, FireEffect::Kill) => self.kill(seat, Cause::Fire { owner: by }),
            (None, FireEffect::Bubble) => {
                self.players[seat.index()].life = Life::Trapped { since: self.now, by };
                self.announce(Event::Trapped { seat });
            }
        }
    }

    fn touch_monsters(&mut self, seat: Seat) {
        let player = self.player(seat);
        if self.monsters.iter().any(|m| m.touches(player.pos)) && player.is_in() && player.safe_until <= self.now {
            if player.hearts > 0 { self.lose_heart(seat) } else { self.kill(seat, Cause::Monster) }
        }
    }

    pub(super) fn kill(&mut self, seat: Seat, cause: Cause) {
        let victim = *self.player(seat);
        self.players[seat.index()].life = Life::Dying { since: self.now };
        self.announce(Event::Killed { seat, cause });
        self.after_death(&victim);
    }

    fn finish_dying(&mut self) {
        for player in &mut self.players {
            if let Life::Dying { since } = player.life
                && self.now >= since + self.laws.dying
            {
                player.life = Life::Dead { since };
            }
        }
    }
}
