//! Every attack of every boss can be dodged at speed 5. A search over the real step finds the way, from each tile of
//! the boss's own stage.

use std::collections::HashSet;

use super::{ME, boss_stages};
use crate::world::{Event, Fixture, Life, MonsterAction, Scope, World};
use crate::{Direction, Input, Inputs, Ticks, Tile};

/// How long the player stands still after an attack has been announced.
const REACTION: u32 = 20;
/// How long each direction is held.
const HOLD: u32 = 10;
/// How long the boss comes after the player before it attacks. Each gives it another place to attack from.
const APPROACHES: [u32; 2] = [0, 170];

/// Holds a direction. Returns false if the player is hurt or stunned.
fn hold(world: &mut World, direction: Option<Direction>, ticks: u32) -> bool {
    let mut inputs = Inputs::default();
    inputs[0] = Input::walking(direction);
    (0..ticks).all(|_| {
        world.step(&inputs, Scope::Everything);
        world.player(ME).life == Life::Alive && !world.last_events().any(|event| matches!(event, Event::Stunned { .. }))
    })
}

fn is_over(world: &World) -> bool {
    world.monsters[0].action == MonsterAction::Walking
        && world.all_bombs().next().is_none()
        && world.explosions.is_empty()
}

/// Whether some sequence of directions lasts until the attack is over.
fn can_dodge(world: &World, tried: &mut HashSet<(u32, i32, i32)>) -> bool {
    let mut directions = [None].into_iter().chain(Direction::ALL.map(Some));
    is_over(world)
        || directions.any(|direction| {
            let mut next = world.clone();
            hold(&mut next, direction, HOLD)
                && tried.insert((next.now.0, next.player(ME).pos.x, next.player(ME).pos.y))
                && can_dodge(&next, tried)
        })
}

/// The world as the boss announces one skill at a player on a tile. None if the boss is on top of them by then.
fn announced(stage: &World, (phase, slot): (u8, usize), tile: Tile, approach: u32) -> Option<World> {
    let mut world = stage.clone();
    // The monsters that come out of nests are no attack of the boss's.
    world.mission = None;
    world.players[0].pos = tile.centre();
    world.players[0].stats.speed = 5;
    world.monsters[0].phase = phase;
    world.monsters[0].forget_skills();
    hold(&mut world, None, approach).then_some(())?;
    world.monsters[0].ready_at[slot] = world.now;
    hold(&mut world, None, 1).then_some(())?;
    world.monsters[0].ready_at.fill(Ticks::NEVER);
    let is_announced = world.pose(&world.monsters[0]).is_some();
    assert!(is_announced, "{:?}", world.monsters[0]);
    Some(world)
}

#[test]
fn every_attack_of_every_boss_can_be_dodged_at_speed_5() {
    let mut undodgeable = Vec::new();
    for stage in boss_stages() {
        let kind = stage.tuning.kind(stage.monsters[0].kind);
        let is_standing_room = |&tile: &Tile| {
            stage.grid[tile].is_open() && stage.is_in_reach(tile) && stage.grid[tile].fixture != Fixture::Warp
        };
        let tiles: Vec<Tile> = stage.grid.iter().map(|(tile, _)| tile).filter(is_standing_room).collect();
        for phase in 0..=kind.phases.len() as u8 {
            for (slot, skill) in kind.skills_in(phase).iter().enumerate() {
                let attack = format!("{} of {} in phase {phase}", skill.slug(), kind.slug);
                let mut hits_on_the_idle = 0;
                for (&tile, approach) in tiles.iter().flat_map(|tile| APPROACHES.map(|ticks| (tile, ticks))) {
                    let Some(mut world) = announced(&stage, (phase, slot), tile, approach) else { continue };
                    // The Troll summons without stopping, so that attack is over as soon as it has begun.
                    if is_over(&world) || hold(&mut world.clone(), None, 300) {
                        continue;
                    }
                    hits_on_the_idle += 1;
                    if !(hold(&mut world, None, REACTION) && can_dodge(&world, &mut HashSet::new())) {
                        undodgeable.push(format!("{attack} at {tile:?} after {approach}"));
                    }
                }
                assert!(hits_on_the_idle > 0 || skill.slug() == "summon", "{attack} hurts nobody");
            }
        }
    }
    assert!(undodgeable.is_empty(), "{undodgeable:#?}");
}
