//! The state JSON that scripts check and shots store. Its field names are a promise, so they are spelt out here and
//! never derived from the inner types.

use serde_json::{Value, json};

use crate::content::{Hand, Mount};
use crate::modes::{Standing, Winner};
use crate::world::{Bomb, Explosion, Life, Monster, MonsterAction, Player, World};
use crate::{Match, Position, Ticks, Tile};

/// A session adds `screen`, and says when it is paused.
pub fn describe(game: &Match) -> Value {
    let (world, standing) = (game.world(), game.standing());
    json!({
        "version": 1,
        "mode": game.setup().rules.slug(),
        "state": game.phase().slug(),
        "tick": game.tick(),
        "seed": game.setup().seed,
        "goal": world.goal().slug(),
        "level": standing.level,
        "score": standing.score,
        "time_left": standing.time_left,
        "winner": standing.winner.map(winner),
        "soft_blocks_remaining": world.grid.blocks_left(),
        "enemies_remaining": world.monsters_left(),
        "tiles": rows(world),
        "players": list(&world.players, |each| player(each, world, &standing)),
        "bombs": bombs(world),
        "crown": world.crown.map(|crown| json!({ "tile": tile(crown.tile), "holder": crown.holder })),
        "explosions": list(&world.explosions, |explosion| json!({
            "cells": burning_cells(explosion, world),
            "ticks_left": explosion.ends_at - world.now,
        })),
        "enemies": list(&world.monsters, |each| monster(each, world)),
    })
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> Value) -> Value {
    items.iter().map(describe).collect()
}

fn tile(tile: Tile) -> Value {
    json!([tile.x, tile.y])
}

fn position(position: Position) -> Value {
    json!([position.x, position.y])
}

/// Oldest first.
fn bombs(world: &World) -> Value {
    let flying = world.flights.iter().map(|flight| (&flight.bomb, true));
    let mut bombs: Vec<(&Bomb, bool)> = world.bombs.iter().map(|bomb| (bomb, false)).chain(flying).collect();
    bombs.sort_by_key(|(bomb, _)| bomb.number);
    list(&bombs, |&(bomb, flying)| {
        json!({
            "tile": tile(bomb.tile()),
            "pos": position(bomb.pos),
            "fuse": bomb.explodes_at - world.now,
            "owner": bomb.owner,
            "range": bomb.range,
            "flying": flying,
        })
    })
}

/// A closing wall puts out the fire that it lands on.
fn burning_cells(explosion: &Explosion, world: &World) -> Vec<Value> {
    let mut cells: Vec<Value> = Vec::new();
    explosion.for_each_cell(|cell| cells.extend(world.grid[cell].is_burning(world.now).then(|| tile(cell))));
    cells
}

fn winner(winner: Winner) -> Value {
    match winner {
        Winner::Team(team) => json!(team),
        Winner::Draw => json!("draw"),
    }
}

fn rows(world: &World) -> Vec<String> {
    let rows = world.grid.cells().chunks(world.grid.width as usize);
    rows.map(|row| row.iter().map(|cell| cell.letter(world.now)).collect()).collect()
}

fn player(player: &Player, world: &World, standing: &Standing) -> Value {
    json!({
        "tile": tile(player.tile()),
        "pos": position(player.pos),
        "state": match player.life {
            Life::Alive => "alive",
            Life::Trapped { .. } => "trapped",
            Life::Dying { .. } => "dying",
            Life::Dead { .. } => "dead",
        },
        "alive": player.is_in(),
        "team": player.team,
        "lives": standing.lives.unwrap_or(player.is_in().into()),
        "bomb_capacity": player.stats.bombs,
        "active_bombs": player.live_bombs,
        "blast_range": player.stats.range,
        "speed": player.speed(world.now),
        "intent": player.intent,
        "kick": player.stats.kick,
        "mount": player.mount.map(Mount::slug),
        "item": player.item,
        "gold": player.gold,
        "facing": player.facing,
        "pierce": player.stats.pierce,
        "hand": player.stats.hand.map(Hand::slug),
        "curse": player.curse.map(|(curse, _)| curse.slug()),
        "stunned": player.is_stunned(world.now + Ticks(1)),
        "cart": player.cart.map(|cart| tile(cart.pos.tile())),
        "points": player.points,
    })
}

fn monster(monster: &Monster, world: &World) -> Value {
    let kind = world.tuning.kind(monster.kind);
    let units_to_centre = monster.direction.map_or(0, |way| monster.pos.gap(way)) as u32;
    json!({
        "kind": kind.slug,
        "tile": tile(monster.tile()),
        "pos": position(monster.pos),
        "direction": monster.facing(),
        "hp": monster.hp,
        "alive": monster.is_alive(),
        "move_timer": units_to_centre.div_ceil(kind.speed.into()),
        "action": match monster.action {
            MonsterAction::Walking => "walking",
            MonsterAction::Telegraph { .. } => "telegraph",
            MonsterAction::Charging { .. } => "charging",
        },
    })
}
