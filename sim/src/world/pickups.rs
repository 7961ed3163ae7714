//! What blocks drop, and what collecting it does.

use super::{BootsEffect, Event, Fixture, Ground, Item, Life, Mount, Pickup, World};
use crate::content::Hand;
use crate::random::Stream;
use crate::{Seat, Ticks, Tile};

impl World {
    /// The block over the exit drops nothing, so that the exit is never covered. Nor is a prop.
    pub(super) fn bury_drop(&mut self, tile: Tile) {
        let cell = &mut self.grid[tile];
        if !matches!(cell.fixture, Fixture::Exit | Fixture::Prop(_))
            && self.drop_stream.percent(self.drop_percent.into())
        {
            cell.pickup = self.drop_stream.weighted(&self.laws.drops);
            cell.buried = true;
        }
    }

    /// Kills every monster, and leaves a coin where each one stood.
    pub(crate) fn turn_monsters_to_gold(&mut self) {
        for index in 0..self.monsters.len() {
            let monster = &mut self.monsters[index];
            if !monster.is_alive() {
                continue;
            }
            (monster.hp, monster.hit_at) = (0, Some(self.now));
            let tile = monster.tile();
            if self.grid[tile].ground == Ground::Floor {
                let cell = &mut self.grid[tile];
                cell.lay(cell.pickup.filter(|&lying| lying == Pickup::Sack).or(Some(Pickup::Coin)));
            }
        }
    }

    /// Takes away the monsters' own bombs and slams, makes their fire harmless and stops the nests, so that nothing of
    /// theirs outlasts a boss.
    pub(crate) fn disarm_monsters(&mut self) {
        self.slams.clear();
        self.explosions.iter_mut().for_each(|fire| fire.spares_players |= fire.owner.is_none());
        self.flights.retain(|flight| flight.bomb.owner.is_some());
        while let Some(index) = self.bombs.iter().position(|bomb| bomb.owner.is_none()) {
            self.remove_bomb(index);
        }
        self.mission.iter_mut().for_each(|mission| mission.nests.stop());
    }

    /// Whether a tile is plain floor in reach, with nothing on it.
    pub(super) fn is_bare(&self, tile: Tile) -> bool {
        let cell = &self.grid[tile];
        cell.is_open()
            && cell.fixture == self.laws.floor
            && cell.pickup.is_none()
            && self.is_in_reach(tile)
            && !self.holds_body(tile)
            && self.crown.is_none_or(|crown| crown.tile != tile)
    }

    /// Picks a random tile among those that pass a test, with one of the world's streams.
    pub(super) fn pick_tile(
        &mut self,
        stream: fn(&mut World) -> &mut Stream,
        passes: impl Fn(&World, Tile) -> bool,
    ) -> Option<Tile> {
        let count = self.grid.iter().filter(|&(tile, _)| passes(self, tile)).count();
        let chosen = stream(self).below(count as u32) as usize;
        self.grid.iter().map(|(tile, _)| tile).filter(|&tile| passes(self, tile)).nth(chosen)
    }

    /// Lays the given number of each pickup on bare floor, until the floor runs out.
    pub(crate) fn scatter(&mut self, counts: &[(Pickup, u8)]) {
        let mut bare: Vec<Tile> = self.grid.iter().map(|(tile, _)| tile).filter(|&tile| self.is_bare(tile)).collect();
        // The kinds take turns, so that a small arena gets some of everything.
        for turn in 0..u8::MAX {
            for &(pickup, _) in counts.iter().filter(|&&(_, count)| count > turn) {
                let Some(tile) = self.drop_stream.take(&mut bare) else { return };
                self.grid[tile].lay(Some(pickup));
            }
        }
    }

    pub(super) fn collect_pickups(&mut self) {
        for seat in self.seats() {
            let player = self.player(seat);
            let tile = player.tile();
            if player.life == Life::Alive
                && let Some(pickup) = self.grid[tile].visible_pickup(self.now)
                && player.mount != Some(Mount::Spider)
                && self.is_sure_of(seat)
            {
                self.grid[tile].pickup = None;
                self.grant(seat, pickup);
                self.count_coins(seat, pickup);
                self.announce(Event::Collected { seat, pickup, tile });
            }
        }
    }

    fn grant(&mut self, seat: Seat, pickup: Pickup) {
        // Loot can bring a party pickup to a world that began with no party rule.
        self.has_party_rules |= pickup.is_party();
        let player = &mut self.players[seat.index()];
        let raise = |stat: &mut u8, most: u8| *stat += u8::from(*stat < most);
        match pickup {
            Pickup::Bomb => raise(&mut player.stats.bombs, player.most.bombs),
            Pickup::Flame => raise(&mut player.stats.range, player.most.range),
            Pickup::Coin | Pickup::Sack => player.gold += pickup.gold(),
            Pickup::Kick => player.stats.kick = true,
            Pickup::Pig => player.mount = Some(Mount::Pig),
            Pickup::Turtle if self.drop_stream.below(5) == 0 => player.mount = Some(Mount::RageTurtle),
            Pickup::Turtle => player.mount = Some(Mount::Turtle),
            Pickup::Spider => player.mount = Some(Mount::Spider),
            Pickup::Kelp => player.item = Some(Item::Kelp),
            Pickup::Needle => player.item = Some(Item::Needle),
            Pickup::Shield => player.item = Some(Item::Shield),
            Pickup::Detonator => player.item = Some(Item::Detonator),
            Pickup::Pierce => player.stats.pierce = true,
            Pickup::Glove => player.stats.hand = Some(Hand::Glove),
            Pickup::Line => player.stats.hand = Some(Hand::Line),
            Pickup::Curse => self.roll_curse(seat),
            Pickup::Boots => match self.laws.boots {
                // The player has already walked in this tick, so the boost counts from the next.
                BootsEffect::Boost { speed, ticks } => player.boost = (speed, self.now + Ticks(1) + ticks),
                BootsEffect::Lasting => raise(&mut player.stats.speed, player.most.speed),
            },
        }
    }
}
