//! No speed, mount, curse or ground holds a player for ever.

use powderkeg_sim::content::{Curse, MAX_SPEED, Mount};
use powderkeg_sim::world::{Fixture, Life};
use powderkeg_sim::{Direction, Match, Tile};

use super::{battle, duel, go, hall_with, on};

/// Every way to come by a speed: the map's keys, and the two pickups that lie next to the start.
fn walkers(curses: &[Curse]) -> Vec<(String, String)> {
    let bodies = (1..=MAX_SPEED).map(|speed| (speed, '.')).chain(['p', 'o', 'a'].map(|mount| (5, mount)));
    let with_curses = |(speed, mount): (u8, char)| {
        let cursed = curses.iter().map(move |curse| {
            // A spider collects nothing, so its curse lies before it.
            let pickups = if mount == 'a' { "0a".to_owned() } else { format!("{mount}0") };
            (format!("speed: {speed}, curse: {}", curse.slug()), pickups)
        });
        cursed.chain([(format!("speed: {speed}"), format!("{mount}."))])
    };
    bodies.flat_map(with_curses).collect()
}

/// Those that change how a body moves. The others only bring or withhold bombs.
const OF_THE_LEGS: [Curse; 3] = [Curse::Slow, Curse::Rush, Curse::Reverse];

/// Whether going one way for long enough brings the first player to a tile that passes a test.
fn reaches(game: &mut Match, way: Direction, is_there: impl Fn(Tile) -> bool) -> bool {
    (0..1500).any(|_| {
        go(game, way);
        is_there(game.world().players[0].tile())
    })
}

#[test]
fn walking_against_a_belt_gains_a_unit_a_tick_at_every_speed_on_every_mount_and_under_every_curse() {
    let mut mounts = Vec::new();
    for (seed, (keys, pickups)) in (0..).zip(walkers(&Curse::ALL)) {
        let mut game = battle(seed, 2, on(&hall_with(&keys, &format!("1{pickups}<<<."))));
        assert!(reaches(&mut game, Direction::Right, |tile| tile.x == 3), "{keys} {pickups}");
        for _ in 0..12 {
            let before = game.world().players[0];
            go(&mut game, Direction::Right);
            let gain = game.world().players[0].pos.x - before.pos.x;
            let least = (before.speed(game.world().now) - 3).max(1);
            // A dropped bomb keeps the belt from pushing its owner back onto it.
            let is_right = if before.has_curse(Curse::Drop) { gain >= least } else { gain == least };
            assert!(before.life == Life::Alive && is_right, "{keys} {pickups}: {gain}");
        }
        mounts.extend(game.world().players[0].mount);
    }
    assert!([Mount::Pig, Mount::Turtle, Mount::RageTurtle, Mount::Spider].iter().all(|mount| mounts.contains(mount)));
}

#[test]
fn a_slow_player_who_stands_or_walks_with_a_belt_gets_its_full_push() {
    duel(
        &hall_with("speed: 2", "1>>>."),
        "move right 25, expect players.0.pos.0 = 53, wait 10, expect players.0.pos.0 = 83, move right 10, expect players.0.pos.0 = 133",
    );
}

#[test]
fn everyone_gets_through_a_corridor_of_any_ground() {
    for ground in ["<<<", "><>", "^v^", "~<~", "<~<", "y<y", "@#@<", "<q..."] {
        for (keys, pickups) in walkers(&OF_THE_LEGS) {
            let mut game = battle(1, 2, on(&hall_with(&keys, &format!("1{pickups}{ground}.."))));
            let end = 3 + ground.len() as i32;
            assert!(reaches(&mut game, Direction::Right, |tile| tile.x >= end), "{ground} {keys} {pickups}");
        }
    }
}

#[test]
fn everyone_gets_out_of_a_whirlpool_each_way() {
    for middle in ['.', '~', 'y', '>'] {
        for (keys, pickups) in walkers(&OF_THE_LEGS) {
            let map =
                format!("{}\n2###.##\n####v##\n1{pickups}>{middle}<.\n####^##\n####.##", keys.replace(", ", "\n"));
            let mut game = battle(1, 2, on(&map));
            assert!(reaches(&mut game, Direction::Right, |tile| tile.x == 4));
            for way in Direction::ALL {
                let (mut game, grid) = (game.clone(), &game.world().grid);
                let is_out = |tile: Tile| tile.distance(Tile::new(4, 2)) == 2 && grid[tile].fixture == Fixture::None;
                assert!(reaches(&mut game, way, is_out), "{middle} {way:?} {keys} {pickups}");
            }
        }
    }
}
