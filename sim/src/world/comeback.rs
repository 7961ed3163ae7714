//! What follows a death: the spoils, and the ways back in.

use super::monsters::TOUCH_BOX;
use super::{Comeback, Event, Ground, Life, Pickup, Player, Stats, World};
use crate::content::Hand;
use crate::{Direction, Seat, Ticks, Tile};

/// The time from a death to boarding the cart.
const BOARDING: Ticks = Ticks(60);
/// The time from a death to the respawn, in a round that is played for points.
pub const RESPAWN: Ticks = Ticks(120);
const SAFE_WHEN_BACK: Ticks = Ticks(120);

impl World {
    /// Applies revenge, the goal and spoils. `victim` is the player as they were just before they were killed.
    pub(super) fn after_death(&mut self, victim: &Player) {
        let player = &mut self.players[victim.seat.index()];
        player.curse = None;
        player.drift = None;
        player.stunned_until = Ticks(0);
        if let Some(avenger) = self.avenger_of(victim) {
            let player = &mut self.players[avenger.index()];
            (player.stats, player.item) = player.entered_with;
            self.bring_back(avenger, victim.tile());
        }
        self.put_keg_out(victim.seat);
        self.spill_coins(victim.seat);
        if self.laws.spoils {
            self.spill(victim);
        }
    }

    /// The opponent who trapped the victim with a throw from the cart that they still ride, if any.
    fn avenger_of(&self, victim: &Player) -> Option<Seat> {
        let Life::Trapped { since, by: Some(seat) } = victim.life else { return None };
        let other = self.player(seat);
        (other.team != victim.team && other.cart.is_some_and(|cart| cart.since <= since)).then_some(seat)
    }

    /// Scatters a victim's upgrades over bare floor. Any that find no room are lost.
    fn spill(&mut self, victim: &Player) {
        let from = victim.tile();
        let (first, _) = victim.entered_with;
        self.players[victim.seat.index()].stats = first;
        for pickup in upgrades(first, victim.stats) {
            let is_free = |world: &World, tile: Tile| tile != from && world.is_bare(tile);
            let Some(to) = self.pick_tile(|world| &mut world.drop_stream, is_free) else { return };
            self.grid[to].lay(Some(pickup));
            self.announce(Event::Spilled { pickup, from, to });
        }
    }

    /// Whether a team has a player who is in, or who may come back in this round.
    pub fn is_team_in_play(&self, team: u8) -> bool {
        self.players.iter().filter(|player| player.team == team).any(|player| match self.laws.comeback {
            _ if player.is_in() => true,
            Comeback::Never | Comeback::Helping { .. } => false,
            Comeback::Revenge => !self.is_sudden_death(),
            Comeback::Respawn => true,
        })
    }

    fn is_sudden_death(&self) -> bool {
        self.closing.as_ref().is_some_and(|closing| closing.begins_at <= self.now)
    }

    pub(super) fn step_comebacks(&mut self) {
        if self.laws.comeback == Comeback::Never {
            return;
        }
        let is_sudden_death = self.is_sudden_death();
        for seat in self.seats() {
            let player = &mut self.players[seat.index()];
            let Life::Dead { since } = player.life else { continue };
            match self.laws.comeback {
                Comeback::Revenge if is_sudden_death => player.cart = None,
                Comeback::Revenge | Comeback::Helping { .. } if self.now == since + BOARDING => self.board_cart(seat),
                Comeback::Helping { touch_revives: true } if self.now > since + BOARDING => self.revive_by_touch(seat),
                Comeback::Respawn if self.now >= since + RESPAWN => self.bring_back(seat, self.player(seat).start),
                Comeback::Revenge | Comeback::Respawn | Comeback::Helping { .. } | Comeback::Never => {}
            }
        }
    }

    /// Whether the dead have a grave, where a teammate's touch brings them back.
    pub fn has_graves(&self) -> bool {
        self.laws.comeback == Comeback::Helping { touch_revives: true }
    }

    fn revive_by_touch(&mut self, seat: Seat) {
        let grave = self.player(seat).tile();
        let touches = |other: &&Player| other.life == Life::Alive && other.pos.within(grave.centre(), TOUCH_BOX);
        if let Some(by) = self.players.iter().find(touches).map(|other| other.seat) {
            self.bring_back(seat, grave);
            self.announce(Event::Freed { seat, by });
        }
    }

    fn bring_back(&mut self, seat: Seat, tile: Tile) {
        self.respawn(seat, tile, self.now + Ticks(1) + SAFE_WHEN_BACK);
        self.announce(Event::Returned { seat });
    }

    /// Puts a player on a tile, out of harm's reach until `safe_until`. A crate that has been pushed there breaks.
    pub(crate) fn respawn(&mut self, seat: Seat, tile: Tile, safe_until: Ticks) {
        if self.grid[tile].ground.is_soft() {
            self.grid[tile].ground = Ground::Floor;
            self.announce(Event::Trampled { tile, block: true });
        }
        let player = &mut self.players[seat.index()];
        player.life = Life::Alive;
        player.mount = None;
        player.cart = None;
        player.pos = tile.centre();
        player.facing = Direction::Down;
        player.safe_until = safe_until;
    }
}

/// The pickups that make the difference between two players' stats.
fn upgrades(first: Stats, last: Stats) -> impl Iterator<Item = Pickup> {
    let Stats { speed, bombs, range, kick, pierce, hand } = last;
    let holds = |held: Hand| u8::from(hand == Some(held) && first.hand != hand);
    let counts = [
        (Pickup::Bomb, bombs.saturating_sub(first.bombs)),
        (Pickup::Flame, range.saturating_sub(first.range)),
        (Pickup::Boots, speed.saturating_sub(first.speed)),
        (Pickup::Kick, (kick && !first.kick).into()),
        (Pickup::Pierce, (pierce && !first.pierce).into()),
        (Pickup::Glove, holds(Hand::Glove)),
        (Pickup::Line, holds(Hand::Line)),
    ];
    counts.into_iter().flat_map(|(pickup, count)| std::iter::repeat_n(pickup, count.into()))
}
