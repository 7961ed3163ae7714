//! Classic's worlds: what every level promises, and the rules that begin with them.

use powderkeg_sim::content::{Ground, Mark, Prop, Stats};
use powderkeg_sim::modes::Mode;
use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::world::{Fixture, World};
use powderkeg_sim::{Direction, Inputs, Match, Seat, Setup, SetupError, Ticks, Tile};
use proptest::prelude::*;

use crate::games::{Stride, on_map, play, seeded};

fn setup_at(seed: u64, level: u16) -> Setup {
    let mut setup = Setup::classic(seed);
    setup.rules = Rules::Classic { map: None, skipped_levels: level - 1 };
    setup
}

fn at_level(seed: u64, level: u16) -> Match {
    Match::new(setup_at(seed, level)).unwrap()
}

/// Every level of the first lap, and some lap's up to level 999.
fn levels(lap: u16) -> impl Iterator<Item = u16> {
    (1..=30).chain((1..=30).map(move |level| (level + 30 * lap).min(999)))
}

/// Where a player with range 2 gets to by digging. They never bomb from a trap, and use no warp, gate or cracked wall.
fn dug_out(world: &World) -> Vec<Tile> {
    let mut reached = vec![world.players[0].start];
    loop {
        let is_stand = |tile: Tile| reached.contains(&tile) && !matches!(world.grid[tile].fixture, Fixture::Trap(_));
        let opens = |tile: Tile, way: Direction| match (world.grid[tile].ground, world.grid[tile].fixture) {
            (Ground::Wall, _) | (_, Fixture::Warp | Fixture::Prop(Prop::Crack)) => false,
            (Ground::Floor, _) => true,
            _ => (1..=2).any(|steps| is_stand(tile.steps(way.opposite(), steps))),
        };
        let onward = reached.iter().flat_map(|tile| Direction::ALL.map(|way| (tile.step(way), way)));
        let mut found: Vec<Tile> =
            onward.filter(|&(tile, way)| !reached.contains(&tile) && opens(tile, way)).map(|(tile, _)| tile).collect();
        found.sort_by_key(|tile| (tile.x, tile.y));
        found.dedup();
        if found.is_empty() {
            return reached;
        }
        reached.extend(found);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.div_ceil(16), ..seeded() })]

    #[test]
    fn every_monster_nest_and_the_one_exit_can_be_dug_to(seed: u64, lap in 1..=33_u16) {
        for level in levels(lap) {
            let game = at_level(seed, level);
            let (world, reached) = (game.world(), dug_out(game.world()));
            let with = |fixture| world.grid.iter().filter(move |(_, cell)| cell.fixture == fixture).map(|(tile, _)| tile);
            prop_assert_eq!(with(Fixture::Exit).count(), 1, "level {}", level);
            let monsters = world.monsters.iter().map(|monster| monster.tile());
            for tile in monsters.chain(with(Fixture::Exit)).chain(with(Fixture::Prop(Prop::Nest))) {
                prop_assert!(reached.contains(&tile), "level {level}, {tile:?}");
            }
        }
    }

    #[test]
    fn the_start_is_safe_for_three_seconds_and_has_cover_from_a_bomb(seed: u64, lap in 1..=33_u16) {
        for level in levels(lap) {
            let mut game = at_level(seed, level);
            let is_floor = |&(x, y): &(i32, i32)| game.world().grid[Tile::new(x, y)].ground == Ground::Floor;
            prop_assert!([(2, 1), (3, 1), (3, 2), (1, 2), (1, 3), (2, 3)].iter().all(is_floor), "level {level}");
            game.advance(&Inputs::default(), Ticks::seconds(3));
            prop_assert_eq!(game.standing().lives, Some(3), "level {}", level);
        }
    }
}

#[test]
fn each_world_has_its_own_theme_and_ends_in_its_own_boss() {
    let (mut themes, mut bosses) = (Vec::new(), Vec::new());
    for level in 1..=30 {
        let game = at_level(1, level);
        let world = game.world();
        assert_eq!(world.bosses().count(), usize::from(level % 5 == 0), "level {level}");
        themes.push(world.theme.slug());
        bosses.extend(world.bosses().map(|boss| world.tuning.kind(boss.kind).slug.clone()));
    }
    assert_eq!(themes, ["meadow", "keep", "forge", "snow", "cove", "crypt"].map(|theme| [theme; 5]).concat());
    assert_eq!(bosses, ["warlord", "warden", "colossus", "yeti", "kraken", "king"]);
}

#[test]
fn each_lap_has_more_and_faster_monsters_and_tougher_bosses() {
    let strength = |lap: u16| {
        let (plain, boss) = (at_level(1, 6 + 30 * lap), at_level(1, 10 + 30 * lap));
        let tuning = &plain.world().tuning;
        let thief = tuning.kind(tuning.kind_named("thief").unwrap());
        [plain.world().monsters.len(), thief.speed.into(), boss.world().bosses().next().unwrap().hp.into()]
    };
    for laps in [0, 1, 3, 33].windows(2) {
        let (earlier, later) = (strength(laps[0]), strength(laps[1]));
        assert!(earlier.iter().zip(later).all(|(&earlier, later)| earlier < later), "{earlier:?}, {later:?}");
    }
}

#[test]
fn the_first_level_has_no_news_and_the_third_names_the_skull_first() {
    let news = |level| match at_level(1, level).mode() {
        Mode::Classic(classic) => classic.news.to_vec(),
        _ => unreachable!(),
    };
    assert_eq!(news(1), []);
    assert_eq!(news(3)[0], Mark::of('s').unwrap());
    assert_eq!(news(33), []);
}

#[test]
fn a_game_that_skips_levels_starts_with_the_usual_upgrades_and_earns_nothing() {
    let stats = |level| at_level(1, level).world().players[0].stats;
    let brief = |Stats { bombs, range, kick, .. }| (bombs, range, kick);
    assert_eq!([2, 3, 12, 999].map(stats).map(brief), [(1, 2, false), (5, 6, false), (6, 7, true), (8, 8, true)]);

    let mut setup = setup_at(1, 1);
    let map = Some(MapSource { origin: "test".to_owned(), text: "1$x\n###\n###".to_owned() });
    setup.rules = Rules::Classic { map, skipped_levels: 6 };
    let mut game = Match::new(setup).unwrap();
    play(&mut game, &[Stride { direction: Some(Direction::Right), bomb: false, ticks: 30 }]);
    assert_eq!((game.standing().score, game.pay(Seat(0)).winnings), (500, 0));
    assert_eq!(game.earnings(Seat(0)).achievement, None);
}

#[test]
fn a_level_wins_ten_gold_its_coins_and_a_hundredth_of_the_score_and_they_are_kept_in_the_next() {
    let mut game = on_map(1, "1$x\n###\n###");
    play(&mut game, &[Stride { direction: Some(Direction::Right), bomb: false, ticks: 40 }]);
    assert_eq!((game.standing().level, game.pay(Seat(0)).winnings), (2, 10 + 5 + 5));
}

#[test]
fn a_replay_whose_world_is_ragged_is_refused() {
    let text = serde_json::to_string(&setup_at(1, 3)).unwrap().replacen("???????\\n", "??????\\n", 1);
    let refusal = Match::new(serde_json::from_str(&text).unwrap()).unwrap_err();
    assert!(matches!(refusal, SetupError::Tuning(words) if words.contains("equally long")));
}
