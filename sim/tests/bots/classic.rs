//! A hard bot's way through Classic's worlds.

use std::collections::BTreeSet;

use powderkeg_sim::content::{Ground, Mark};
use powderkeg_sim::modes::classic::Classic;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::setup::Rules;
use powderkeg_sim::world::{Event, Fixture, World};
use powderkeg_sim::{Setup, Skill, Ticks};

use crate::bout::{BOT, Bout};

const PATIENCE: Ticks = Ticks::seconds(600);

fn from_level(seed: u64, level: u16) -> Bout {
    let mut setup = Setup::classic(seed).with_bot(BOT, Skill::Hard);
    setup.rules = Rules::Classic { map: None, skipped_levels: level - 1 };
    Bout::new(setup)
}

fn classic(bout: &Bout) -> &Classic {
    let Mode::Classic(classic) = bout.game.mode() else { unreachable!() };
    classic
}

/// Plays a level to its end, going on to it first if the one before has just been won.
fn play_level(bout: &mut Bout, mut after_tick: impl FnMut(&Bout)) {
    loop {
        let confirm = bout.game.is_over();
        bout.step_with(|inputs| inputs[BOT.index()].confirm = confirm);
        after_tick(bout);
        if bout.game.is_over() {
            return;
        }
        assert!(bout.game.world().now < PATIENCE, "stuck in level {}", bout.game.standing().level);
    }
}

/// The monsters, ground, traps and pickups that can be seen.
fn in_sight(world: &World) -> Vec<String> {
    let mut slugs: Vec<&str> = world.monsters.iter().map(|monster| &*world.tuning.kind(monster.kind).slug).collect();
    for cell in world.grid.cells() {
        slugs.extend(cell.visible_pickup(world.now).map(|pickup| pickup.slug()));
        slugs.extend((cell.ground == Ground::Crate).then_some("crate"));
        slugs.extend(match cell.fixture {
            Fixture::Trap(trap) => Some(trap.entry().slug),
            Fixture::Prop(prop) => Some(prop.entry().slug),
            Fixture::Bush => Some("bush"),
            Fixture::Ice => Some("ice"),
            Fixture::Warp => Some("warp"),
            Fixture::None | Fixture::Exit => None,
        });
    }
    slugs.into_iter().map(str::to_owned).collect()
}

fn slug(mark: Mark, world: &World) -> String {
    match mark {
        Mark::Monster(kind) => &world.tuning.kind(kind).slug,
        Mark::Pickup(pickup) => pickup.slug(),
        Mark::Trap(trap) => trap.entry().slug,
        Mark::Terrain(terrain) => terrain.entry().slug,
        Mark::Prop(prop) => prop.entry().slug,
        _ => panic!("{mark:?} is no news"),
    }
    .to_owned()
}

/// A bot that runs out of lives goes on as `--level` would start it.
#[test]
fn it_meets_something_new_in_each_of_thirty_levels_and_never_blows_itself_up() {
    for seed in 1..=3 {
        let (mut bout, mut met) = (from_level(seed, 1), BTreeSet::new());
        for level in 1..=30 {
            let mut here = BTreeSet::new();
            play_level(&mut bout, |bout| {
                if bout.game.world().now.0 % 30 == 0 {
                    here.extend(in_sight(bout.game.world()));
                }
            });
            let is_new = |slug: &String| here.contains(slug) && !met.contains(slug);
            let mut named = classic(&bout).news.iter().map(|&mark| slug(mark, bout.game.world()));
            assert!(level == 1 || named.any(|slug| is_new(&slug)), "seed {seed}, level {level}");
            assert_eq!(bout.bots.audit().unforced_self_kills, 0, "seed {seed}, level {level}");
            met.extend(here);
            if bout.game.phase() == Phase::GameOver {
                bout = from_level(seed, level + 1);
            }
        }
    }
}

#[test]
fn points_earn_a_life_only_from_level_three_on() {
    let (mut bout, mut won) = (from_level(1, 1), Vec::new());
    for _ in 1..=4 {
        play_level(&mut bout, |bout| {
            if classic(bout).life_won_at == Some(bout.game.world().now) {
                won.push(bout.game.standing());
            }
        });
    }
    assert_eq!(won.len() as u32, bout.game.standing().score / 4000);
    assert!(!won.is_empty() && won.iter().all(|standing| standing.level >= 3), "{won:?}");
    let deaths = bout.count(|event| matches!(event, Event::Killed { .. }));
    assert_eq!(bout.game.standing().lives, Some((3 + won.len() - deaths) as u8));
}

#[test]
fn a_boss_takes_its_minions_with_it_and_the_exit_leads_on() {
    let mut minions_taken = 0;
    for seed in 1..=3 {
        let (mut bout, mut minions) = (from_level(seed, 5), 0);
        play_level(&mut bout, |bout| {
            let world = bout.game.world();
            if world.bosses().any(|boss| boss.is_alive()) {
                minions = world.monsters_left() - 1;
            } else {
                assert_eq!(world.monsters_left(), 0);
            }
        });
        if bout.game.phase() == Phase::Won {
            assert_eq!(bout.game.world().grid[bout.bot().tile()].fixture, Fixture::Exit);
            minions_taken += minions;
        }
    }
    assert!(minions_taken > 0);
}
