//! Which of a world's fields the state hash covers: all that can change a later tick, and nothing that is only drawn.

use super::{Bomb, Cell, Fixture, Life, Monster, MonsterAction, Player, Stats, Trap, World};
use crate::hash::Hasher;
use crate::{Seat, Ticks};

impl World {
    pub(crate) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.now.0, self.grid.width as u32, self.bombs_placed, self.drop_percent.into()]);
        hasher.words(&[self.drop_stream.words_drawn(), self.monster_stream.words_drawn()]);
        hasher.words(&[self.bombs.len(), self.explosions.len(), self.monsters.len()].map(|count| count as u32));
        hasher.words(&self.closing.as_ref().map_or([0, 0], |closing| [closing.begins_at.0, closing.every.0]));
        self.grid.cells().iter().for_each(|cell| hash_cell(cell, hasher));
        self.players.iter().for_each(|player| hash_player(player, hasher));
        self.monsters.iter().for_each(|monster| hash_monster(monster, hasher));
        self.bombs.iter().for_each(|bomb| hash_bomb(bomb, hasher));
        for explosion in &self.explosions {
            hasher.position(explosion.centre.centre());
            hasher.words(&[explosion.number, owner_number(explosion.owner), explosion.ends_at.0]);
            hasher.bytes(&explosion.arms);
            if explosion.spares_players {
                hasher.bytes(&[1]);
            }
        }
        for &(explosion, monster) in &self.wounds {
            hasher.words(&[explosion, monster as u32]);
        }
        for &(tile, at) in &self.slams {
            hasher.position(tile.centre());
            hasher.words(&[at.0]);
        }
        self.mission.iter().for_each(|mission| mission.hash_into(hasher));
        if self.has_party_rules {
            self.hash_party(hasher);
        }
    }

    /// These fields are hashed only where the party rules are in play, so that other worlds keep the hashes of rules
    /// version 1.
    fn hash_party(&self, hasher: &mut Hasher) {
        let (next_at, gap) = self.closing.as_ref().and_then(|closing| closing.rain).unwrap_or_default();
        hasher.words(&[next_at.0, gap.0, self.flights.len() as u32]);
        for flight in &self.flights {
            hash_bomb(&flight.bomb, hasher);
            hasher.direction(flight.way);
            hasher.words(&[flight.ticks]);
        }
        self.all_bombs().for_each(|bomb| {
            hasher.words(&[u32::from(bomb.pierces) + 2 * u32::from(bomb.spares_players), bomb.placed_at.0])
        });
        self.grid.cells().iter().for_each(|cell| hasher.bytes(&[owner_number(cell.paint) as u8]));
        if let Some(crown) = self.crown {
            hasher.position(crown.tile.centre());
            hasher.words(&[owner_number(crown.holder)]);
        }
        self.potato.iter().for_each(|potato| potato.hash_into(hasher));
        self.ball.iter().for_each(|ball| ball.hash_into(hasher));
        for player in &self.players {
            let (curse, until) = player.curse.map_or((0, 0), |(curse, until)| (curse as u32 + 1, until.0));
            let hand = player.stats.hand.map_or(0, |hand| hand as u32 + 1);
            hasher.words(&[curse, until, hand, player.stats.pierce.into(), player.points]);
            hasher.words(&[player.stunned_until.0, player.warped_at.0]);
            hasher.words(&player.shove.map_or([0; 3], |shove| [shove.way as u32, shove.ticks.into(), shove.at.0]));
            hasher.words(&player.cart.map_or([0; 3], |cart| [cart.pos.x as u32, cart.pos.y as u32, cart.since.0]));
            hasher.direction(Some(player.facing));
            hasher.direction(player.drift);
        }
    }
}

fn owner_number(owner: Option<Seat>) -> u32 {
    owner.map_or(u8::MAX, |seat| seat.0).into()
}

fn hash_bomb(bomb: &Bomb, hasher: &mut Hasher) {
    hasher.position(bomb.pos);
    hasher.words(&[bomb.number, owner_number(bomb.owner), bomb.range.into(), bomb.explodes_at.0, bomb.kicked.into()]);
    hasher.direction(bomb.moving);
}

fn hash_cell(cell: &Cell, hasher: &mut Hasher) {
    let fixture = match cell.fixture {
        Fixture::None => 0,
        Fixture::Exit => 1,
        Fixture::Trap(Trap::Fire) => 2,
        Fixture::Trap(Trap::Push(way)) => 3 + way as u8,
        Fixture::Trap(Trap::DirectionalFire(way)) => 7 + way as u8,
        Fixture::Bush => 11,
        Fixture::Ice => 12,
        Fixture::Warp => 13,
        Fixture::Prop(prop) => 14 + prop as u8,
    };
    let pickup = cell.pickup.map_or(0, |pickup| pickup as u8 + 1);
    let [a, b, c, d] = cell.fire_until.0.to_le_bytes();
    hasher.bytes(&[cell.ground as u8, fixture, pickup, cell.buried.into(), a, b, c, d]);
}

fn hash_player(player: &Player, hasher: &mut Hasher) {
    let life = match player.life {
        Life::Alive => [0, 0],
        Life::Dying { since } => [1, since.0],
        Life::Dead { since } => [2, since.0],
        Life::Trapped { since, by } => [3 + owner_number(by), since.0],
    };
    hasher.position(player.pos);
    hasher.position(player.start.centre());
    hasher.words(&life);
    hasher.words(&[player.boost.1.0, player.safe_until.0, player.fireproof_until.0, player.gold]);
    let mount = player.mount.map_or(0, |mount| mount as u8 + 1);
    let item = player.item.map_or(0, |item| item as u8 + 1);
    hasher.bytes(&[player.team, player.boost.0, mount, item]);
    for Stats { speed, bombs, range, kick, .. } in [player.stats, player.most] {
        hasher.bytes(&[speed, bombs, range, kick.into()]);
    }
    // These are hashed only where they are in use, so that a match with no assist keeps its hashes.
    if player.assist > 0 || player.hearts > 0 {
        hasher.bytes(&[player.assist, player.hearts, player.regrowth_seconds]);
    }
}

fn hash_monster(monster: &Monster, hasher: &mut Hasher) {
    hasher.position(monster.pos);
    hasher.direction(monster.direction);
    hasher.bytes(&[monster.kind.0, monster.hp]);
    hasher.direction(monster.plan);
    hasher.words(&monster.ready_at.map(|at| at.0));
    hasher.words(&[monster.summoner.map_or(0, |index| index as u32 + 1)]);
    hasher.words(&match monster.action {
        MonsterAction::Walking => [0; 4],
        MonsterAction::Telegraph { way, speed, until } => [1, way as u32, speed.into(), until.0],
        MonsterAction::Charging { way, speed } => [2, way as u32, speed.into(), 0],
        MonsterAction::WindingUp { slot, until } => [3, slot.into(), 0, until.0],
        MonsterAction::Resting { until } => [4, 0, 0, until.0],
    });
    // These are hashed only once they are in use, so that the monsters of rules version 1 keep their hashes.
    if monster.phase > 0 || monster.safe_until > Ticks(0) {
        hasher.words(&[monster.phase.into(), monster.safe_until.0]);
    }
}
