//! A bot alone on random maps. The second seat that a Battle needs is walled in, and idle.

use std::ops::Range;

use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::setup::Preset;
use powderkeg_sim::world::{Event, Fixture, Ground, World};
use powderkeg_sim::{Direction, Ticks, Tile};

use crate::bout::{BOT, Bout, SKILLS, battle_on, rules_of};

const TICKS: u32 = 3000;
/// A bot that breaks no block for this long, though it could, has stalled.
const STALL: u32 = 1500;

/// From a corridor to an open field; every other map has traps.
fn random_map(seed: u64, is_party: bool) -> String {
    let mut dice = Stream::new(seed, 0, Purpose::Map);
    let (width, height) = (3 + dice.below(19), 1 + dice.below(13));
    let (pillars, walls, blocks) = (dice.percent(40), dice.below(25), 5 + dice.below(55));
    let traps = if seed.is_multiple_of(2) { 0 } else { 3 + dice.below(30) };
    let start = Tile::new(dice.below(width) as i32, dice.below(height) as i32);
    let (bombs, range, speed, drops) = (1 + dice.below(8), 1 + dice.below(8), 3 + dice.below(8), dice.below(3) * 30);
    let mut map = format!("bombs: {bombs}\nrange: {range}\nspeed: {speed}\ndrops: {drops}\n");
    let (terrain, toys) = if is_party { (5 + dice.below(35), 2 + dice.below(10)) } else { (0, 0) };
    for y in 0..height as i32 {
        map.extend((0..width as i32).map(|x| match Tile::new(x, y).distance(start) {
            0 => '1',
            _ if if pillars { x % 2 == 1 && y % 2 == 1 } else { dice.percent(walls) } => '#',
            3.. if dice.percent(blocks) => '+',
            _ if dice.percent(traps) => dice.pick(b"*^v<>^v<>udlr").unwrap().into(),
            _ if is_party && dice.percent(terrain) => dice.pick(b"yyyqq~~~~@").unwrap().into(),
            _ if is_party && dice.percent(toys) => dice.pick(b"!!//))==0k").unwrap().into(),
            _ => '.',
        }));
        map.push('\n');
    }
    if map.matches('@').count() == 1 {
        map = map.replace('@', ".");
    }
    let wall = "#".repeat(width as usize - 1);
    format!("{map}#{wall}\n2{wall}\n")
}

/// The plain floor within some steps of a tile.
fn floor_near(world: &World, from: Tile, steps: u32) -> Vec<Tile> {
    let plain = |tile: Tile| world.grid[tile].is_open() && world.grid[tile].fixture == Fixture::None;
    let mut reached = Vec::from_iter(Some((from, 0)).filter(|_| plain(from)));
    let mut next = 0;
    while let Some(&(tile, taken)) = reached.get(next).filter(|(_, taken)| *taken < steps) {
        for beside in Direction::ALL.map(|way| tile.step(way)) {
            if plain(beside) && reached.iter().all(|&(known, _)| known != beside) {
                reached.push((beside, taken + 1));
            }
        }
        next += 1;
    }
    reached.into_iter().map(|(tile, _)| tile).collect()
}

/// Whether the bot can walk to a block and, having bombed it, get round a corner in two steps.
fn could_dig(world: &World) -> bool {
    floor_near(world, world.player(BOT).tile(), u32::MAX).into_iter().any(|spot| {
        Direction::ALL.into_iter().any(|way| world.grid[spot.step(way)].ground == Ground::Block)
            && floor_near(world, spot, 2).into_iter().any(|cover| cover.x != spot.x && cover.y != spot.y)
    })
}

/// The blocks broken, or what went wrong.
fn play(seed: u64, preset: Preset) -> Result<usize, String> {
    let map = random_map(seed, preset != Preset::Standard);
    let mut setup = battle_on(&map, seed, 2, SKILLS[seed as usize / 2 % SKILLS.len()]);
    rules_of(&mut setup).preset = preset;
    let mut bout = Bout::new(setup);
    let (mut dug_at, mut cursed_at) = (0, Ticks(0));
    for tick in 1..=TICKS {
        bout.step();
        let world = bout.game.world();
        cursed_at = if bout.bot().curse.is_some() { world.now } else { cursed_at };
        for event in world.last_events() {
            match event {
                // A curse since the bomb was placed forces the hit.
                Event::Burnt { seat: BOT, own_bomb_placed_at: Some(at) } if at <= cursed_at => {
                    return Ok(blocks(&bout));
                }
                Event::Burnt { seat: BOT, .. } => return Err(format!("seed {seed}: burnt at tick {tick} on\n{map}")),
                Event::BlockBroken { .. } => dug_at = tick,
                _ => {}
            }
        }
        // A throw can reach the other seat.
        if !bout.game.phase().is_live() {
            break;
        }
        if tick == dug_at + STALL && could_dig(bout.game.world()) && bout.game.world().bombs.is_empty() {
            return Err(format!("seed {seed}: stalled since tick {dug_at} at {:?} on\n{map}", bout.bot().tile()));
        }
    }
    Ok(blocks(&bout))
}

fn blocks(bout: &Bout) -> usize {
    bout.count(|event| matches!(event, Event::BlockBroken { .. }))
}

fn check(seeds: Range<u64>, preset: Preset) {
    let results: Vec<Result<usize, String>> = seeds.map(|seed| play(seed, preset)).collect();
    let failures: Vec<&str> = results.iter().filter_map(|result| result.as_ref().err()).map(String::as_str).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    let blocks: usize = results.iter().flatten().sum();
    println!("{} maps, {blocks} blocks broken", results.len());
    assert!(blocks > 10 * results.len());
}

#[test]
fn a_lone_bot_is_never_burnt_and_keeps_digging() {
    check(0..300, Preset::Standard);
}

#[test]
fn so_too_with_the_party_ground_and_pickups() {
    check(0..300, Preset::Party);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn a_lone_bot_is_never_burnt_and_keeps_digging_on_ten_thousand_maps() {
    check(0..10_000, Preset::Standard);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn so_too_on_ten_thousand_maps_with_the_party_ground_and_pickups() {
    check(0..10_000, Preset::Party);
}
