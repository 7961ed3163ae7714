//! Each small monster is beaten by the tactic that its help names, and not without it.

use super::{ME, world_of};
use crate::world::{Event, Ground, MonsterAction, World};
use crate::{Ticks, Tile};

/// A monster `x` in the top row, which sets out to the right. The player is walled off in the bottom left corner.
fn lane(kind: &str, row: &str) -> World {
    let wall = "#".repeat(row.len());
    world_of(&format!("letters: x={kind}\ndrops: 0\n{row}\n{wall}\n1{}", &wall[1..]))
}

fn survives_a_bomb(mut world: World, (x, y): (i32, i32), range: u8) -> bool {
    world.put_bomb(x, y, range);
    world.wait(150);
    world.monsters[0].is_alive()
}

#[test]
fn a_hare_turns_back_two_tiles_from_a_bomb() {
    let mut world = lane("hare", ".....x....");
    world.put_bomb(8, 0, 2);
    let columns = (0..150).map(|_| {
        world.wait(1);
        world.monsters[0].tile().x
    });
    assert_eq!(columns.max(), Some(6));
    assert!(world.monsters[0].is_alive());
}

#[test]
fn a_hare_is_caught_by_a_long_blast_or_in_a_corner() {
    assert!(!survives_a_bomb(lane("hare", ".....x...."), (8, 0), 5));
    assert!(!survives_a_bomb(lane("hare", "x........."), (2, 0), 2));
}

#[test]
fn fire_glances_off_a_beetles_front() {
    let mut world = lane("beetle", ".x......");
    world.put_bomb(7, 0, 6);
    let clangs = world.wait(150).into_iter().filter(|event| matches!(event, Event::Clanged { .. }));
    assert_eq!((clangs.count(), world.monsters[0].hp), (1, 1));
}

#[test]
fn a_beetle_burns_from_behind_and_from_the_side() {
    assert!(!survives_a_bomb(lane("beetle", ".x......"), (0, 0), 6));
    assert!(!survives_a_bomb(world_of("letters: x=beetle\n.x......\n###.####\n1#######"), (3, 1), 1));
}

#[test]
fn a_muncher_turns_round_for_a_bomb_and_dies_of_a_second_while_it_chews() {
    let mut world = lane("muncher", "....x....");
    world.put_bomb(1, 0, 2);
    assert_eq!(world.wait(130), [Event::BombEaten { tile: Tile::new(1, 0) }]);
    assert_eq!(world.player(ME).live_bombs, 0);
    assert_eq!(world.pose(&world.monsters[0]).map(|(skill, _)| skill), Some("eat"));
    assert!(!survives_a_bomb(world, (1, 0), 2));
}

#[test]
fn a_sapper_lays_bombs_near_a_player_and_only_the_players_fire_hurts_it() {
    assert_eq!(lane("sapper", "#######x.").wait(600), []);
    let mut world = lane("sapper", "x.#######");
    let events = world.wait(500);
    assert!(
        matches!(events[..], [Event::WoundUp { .. }, Event::BombLaid { .. }, Event::Exploded { .. }]),
        "{events:?}"
    );
    assert!(world.monsters[0].is_alive());
    assert!(!survives_a_bomb(world, (0, 0), 2));
}

#[test]
fn a_boar_charges_only_at_a_player_whom_it_sees() {
    let charges = |row: &str| {
        let mut world = world_of(&format!("letters: x=boar\n{row}\n#########\n#########"));
        world.protect_player();
        world.wait(200).contains(&Event::Telegraphed)
    };
    assert!(charges("x.......1"));
    assert!(!charges("x......+1"));
}

#[test]
fn a_boar_stands_dazed_at_a_block_for_longer_than_a_fuse() {
    let mut world = world_of("letters: x=boar\nx.......1+\n########.#\n########.#");
    assert!(world.wait(200).contains(&Event::Telegraphed));
    world.players[0].pos = Tile::new(8, 2).centre();
    assert_eq!(world.wait(80), [Event::ChargeEnded]);
    assert_eq!(world.grid[Tile::new(9, 0)].ground, Ground::Block);
    world.put_bomb(7, 0, 1);
    world.wait(125);
    assert!(matches!(world.monsters[0].action, MonsterAction::Resting { .. }));
    assert_eq!(world.monsters[0].hp, 1);
}

#[test]
fn an_ooze_leaves_two_droplets_that_outlive_its_fire_but_not_the_next() {
    let mut world = lane("ooze", ".x......");
    world.put_bomb(0, 0, 8);
    world.wait(60);
    world.put_bomb(7, 0, 1);
    let events = world.wait(125);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Split { .. })).count(), 1);
    let alive = world.monsters.iter().filter(|monster| monster.is_alive());
    let droplets: Vec<_> = alive.map(|it| (world.tuning.kind(it.kind).slug.as_str(), it.direction)).collect();
    assert!(matches!(droplets[..], [("droplet", one), ("droplet", other)] if one != other), "{droplets:?}");
    assert!(world.monsters.iter().all(|monster| monster.safe_until < world.now + Ticks(1)));
    world.wait(30);
    world.put_bomb(4, 0, 8);
    world.wait(150);
    assert_eq!(world.monsters_left(), 0);
}

#[test]
fn a_ghost_passes_blocks_but_no_wall_and_burns_in_a_block() {
    let mut world = lane("ghost", "x++.#...");
    world.wait(150);
    assert_eq!(world.monsters[0].tile().x, 3);
    world.wait(50);
    assert_eq!(world.monsters[0].tile().x, 2);
    assert!(!survives_a_bomb(lane("ghost", "x++....."), (4, 0), 2));
}
