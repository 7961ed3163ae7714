//! Which of a world's fields the state hash covers: all that can change a later tick, and nothing that is only drawn.

use super::{Cell, Fixture, Life, Monster, MonsterAction, Player, Stats, Trap, World};
use crate::hash::Hasher;

impl World {
    pub(crate) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.now.0, self.grid.width as u32, self.bombs_placed, self.drop_percent.into()]);
        hasher.words(&[self.drop_stream.words_drawn(), self.monster_stream.words_drawn()]);
        hasher.words(&[self.bombs.len(), self.explosions.len(), self.monsters.len()].map(|count| count as u32));
        hasher.words(&self.closing.as_ref().map_or([0, 0], |closing| [closing.begins_at.0, closing.every.0]));
        self.grid.cells().iter().for_each(|cell| hash_cell(cell, hasher));
        self.players.iter().for_each(|player| hash_player(player, hasher));
        self.monsters.iter().for_each(|monster| hash_monster(monster, hasher));
        for bomb in &self.bombs {
            hasher.position(bomb.pos);
            hasher.words(&[
                bomb.number,
                bomb.owner.0.into(),
                bomb.range.into(),
                bomb.explodes_at.0,
                bomb.kicked.into(),
            ]);
            hasher.direction(bomb.moving);
        }
        for explosion in &self.explosions {
            hasher.position(explosion.centre.centre());
            hasher.words(&[explosion.number, explosion.owner.0.into(), explosion.ends_at.0]);
            hasher.bytes(&explosion.arms);
        }
        for &(explosion, monster) in &self.wounds {
            hasher.words(&[explosion, monster as u32]);
        }
    }
}

fn hash_cell(cell: &Cell, hasher: &mut Hasher) {
    let fixture = match cell.fixture {
        Fixture::None => 0,
        Fixture::Exit => 1,
        Fixture::Trap(Trap::Fire) => 2,
        Fixture::Trap(Trap::Push(way)) => 3 + way as u8,
        Fixture::Trap(Trap::DirectionalFire(way)) => 7 + way as u8,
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
        Life::Trapped { since, by } => [3 + u32::from(by.0), since.0],
    };
    hasher.position(player.pos);
    hasher.position(player.start.centre());
    hasher.words(&life);
    hasher.words(&[player.boost.1.0, player.safe_until.0, player.fireproof_until.0, player.gold]);
    let (mount, item) = (player.mount.map_or(0, |mount| mount as u8 + 1), player.item.map_or(0, |item| item as u8 + 1));
    hasher.bytes(&[player.team, player.boost.0, mount, item]);
    for Stats { speed, bombs, range, kick } in [player.stats, player.most] {
        hasher.bytes(&[speed, bombs, range, kick.into()]);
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
    });
}
