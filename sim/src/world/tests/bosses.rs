//! Bosses' phases, armour and slams.

use std::sync::Arc;

use super::{ME, boss_stages, match_on, world_of};
use crate::tuning::Tuning;
use crate::world::{Event, Life, MonsterAction, World};
use crate::{Inputs, Ticks, Tile, state};

/// The player is walled off, and the boss has no room to move.
fn penned(boss: &str) -> String {
    format!("letters: x={boss}\n1...#x.\n....#..\n....###\n....###")
}

/// The first skills that the boss announces, in order.
fn next_skills(world: &mut World, count: usize) -> Vec<&'static str> {
    let poses = (0..3000).filter_map(|_| {
        world.wait(1);
        world.pose(&world.monsters[0]).filter(|&(_, since)| since == world.now)
    });
    poses.map(|(skill, _)| skill).take(count).collect()
}

#[test]
fn each_phase_begins_at_its_share_of_the_hit_points_and_uses_its_skills_in_turn() {
    let mut phases_seen = 0;
    for mut world in boss_stages() {
        let tuning = Arc::clone(&world.tuning);
        let kind = tuning.kind(world.monsters[0].kind);
        world.protect_player();
        for (phase, row) in (1..).zip(&kind.phases) {
            let hp = (u32::from(kind.hp) * u32::from(row.from_percent) / 100) as u8;
            let began = Event::PhaseBegan { monster: 0, phase };
            world.monsters[0].hp = hp + 1;
            assert!(!world.wait(600).contains(&began), "{}", kind.slug);
            world.monsters[0].hp = hp;
            assert!((0..600).any(|_| world.wait(1).contains(&began)), "{}", kind.slug);
            let twice: Vec<_> = row.skills.iter().chain(&row.skills).map(|skill| skill.slug()).collect();
            assert_eq!(next_skills(&mut world, twice.len()), twice, "{}", kind.slug);
            phases_seen += 1;
        }
    }
    assert_eq!(phases_seen, 6);
}

#[test]
fn a_chain_takes_one_hit_point_from_a_boss_with_phases_and_one_a_bomb_from_the_troll() {
    for (boss, hits) in [("kraken", 1), ("warlord", 2)] {
        let mut world = world_of(&format!("letters: x={boss}\n1#x...\n##..##\n######"));
        let full = world.monsters[0].hp;
        world.put_bomb(4, 0, 2);
        world.put_bomb(5, 0, 2);
        world.wait(150);
        assert_eq!(full - world.monsters[0].hp, hits, "{boss}");
    }
}

#[test]
fn the_warden_is_hurt_from_behind_while_it_is_dazed_but_not_from_the_front() {
    let mut world = world_of("letters: x=warden\n1#.x......\n###.......\n##########");
    let full = world.monsters[0].hp;
    assert!((0..600).any(|_| world.wait(1).contains(&Event::ChargeEnded)));
    let mut from_behind = world.clone();
    from_behind.put_bomb(6, 0, 3);
    from_behind.wait(150);
    world.put_bomb(2, 0, 3);
    assert!(world.wait(150).iter().any(|event| matches!(event, Event::Clanged { .. })));
    assert_eq!((world.monsters[0].hp, from_behind.monsters[0].hp), (full, full - 1));
}

/// The Kraken has just marked the player's row.
fn marked() -> World {
    let mut world = world_of(&penned("kraken"));
    assert!((0..600).any(|_| world.wait(1).contains(&Event::SlamMarked { monster: 0 })));
    world
}

#[test]
fn a_slam_burns_what_it_marked_when_it_said_and_sets_off_bombs() {
    let mut world = marked();
    let (tiles, times): (Vec<Tile>, Vec<Ticks>) = world.warnings().unzip();
    assert_eq!(tiles, [0, 1, 2, 3].map(|x| Tile::new(x, 0)));
    world.put_bomb(3, 0, 1);
    assert_eq!(world.wait((times[0] - world.now).0 - 1), []);
    assert!(world.wait(1).contains(&Event::Exploded { tile: Tile::new(3, 0) }));
    assert!(tiles.iter().all(|&tile| world.grid[tile].is_burning(world.now)));
    assert!(matches!(world.player(ME).life, Life::Trapped { by: None, .. }));
    assert_eq!(world.warnings().count(), 0);
}

#[test]
fn a_slam_spares_the_tile_of_a_player_who_has_no_way_out() {
    let mut world = world_of("letters: x=kraken\n1...#x.\n#####..\n#######");
    assert!(world.wait(400).iter().any(|event| matches!(event, Event::Slammed { .. })));
    assert_eq!(world.player(ME).life, Life::Alive);
}

#[test]
fn a_slam_ends_with_its_boss() {
    let mut world = marked();
    world.monsters[0].hp = 0;
    world.disarm_monsters();
    assert_eq!(world.wait(200), []);
}

#[test]
fn a_sandbox_foresees_a_marked_slam_but_no_skill_of_a_new_phase() {
    let mut world = marked();
    world.monsters[0].hp = 1;
    let mut sandbox = world.sandbox();
    sandbox.copy_visible_from(&world);
    let events = sandbox.wait(2000);
    let count = |wanted: fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count();
    assert_eq!(count(|event| matches!(event, Event::Slammed { .. })), 1);
    assert_eq!((sandbox.monsters[0].phase, sandbox.monsters[0].action), (1, MonsterAction::Walking));
}

#[test]
fn the_state_and_the_view_show_a_slam() {
    let mut game = match_on(&penned("kraken"));
    game.advance(&Inputs::default(), Ticks(250));
    let state = state::describe(&game);
    assert_eq!(state["warnings"][0], serde_json::json!({ "tile": [0, 0], "ticks_left": 70 }));
    assert_eq!((&state["enemies"][0]["skill"], &state["enemies"][0]["phase"]), (&"slam".into(), &0.into()));
    let view = game.view(ME);
    assert_eq!(view.warnings().next(), Some((Tile::new(0, 0), Ticks(70))));
    assert_eq!(view.monsters().next().unwrap().skill, Some("slam"));
}

#[test]
fn phases_out_of_order_are_refused() {
    let mut tuning = Tuning::clone(&Tuning::current());
    assert_eq!(tuning.validate(), Ok(()));
    tuning.monsters.iter_mut().for_each(|kind| kind.phases.reverse());
    assert!(tuning.validate().unwrap_err().contains("from_percent"));
}
