//! The classic ways for a bot to blow itself up, or to look like a machine. Each is tried at every skill.

use powderkeg_sim::world::Event;
use powderkeg_sim::{Direction, Input, Seat, Setup, Skill, Ticks, Tile};

use crate::bout::{BOT, Bout, SKILLS, battle_on};

const OTHER: Seat = Seat(1);

/// Leaves a bot on a map for half a minute, and checks that no fire reached it.
fn left_on(map: &str) -> [Bout; 4] {
    SKILLS.map(|skill| {
        let mut bout = Bout::new(battle_on(&format!("drops: 0\n{map}"), 1, 2, skill));
        bout.run(1800);
        assert!(!bout.was_burnt(BOT), "{skill:?}");
        bout
    })
}

fn assert_digs_everything(map: &str) {
    left_on(map).iter().for_each(|bout| assert_eq!(bout.game.world().grid.blocks_left(), 0));
}

#[test]
fn it_does_not_hide_in_a_dead_end_pocket_that_the_blast_fills() {
    let no_way_out = "
        range: 3
        +1..
        ####
        2###";
    left_on(no_way_out).iter().for_each(|bout| assert_eq!(bout.bombs_placed(), 0));
    assert_digs_everything(
        "range: 3
        +###
        1...
        .##.
        ####
        2###",
    );
}

#[test]
fn it_does_not_jitter_at_a_tiles_edge() {
    for (seed, skill) in (0..12).zip(SKILLS.into_iter().cycle()) {
        let mut bout = Bout::new(Seat::first(4).fold(Setup::battle(seed, 4, 1), |all, seat| all.with_bot(seat, skill)));
        let mut crossings: [Vec<(Tile, Ticks)>; 4] = Default::default();
        while bout.game.phase().is_live() {
            bout.step();
            for (player, tiles) in bout.game.world().players.iter().zip(&mut crossings) {
                if tiles.last().is_none_or(|&(tile, _)| tile != player.tile()) {
                    tiles.push((player.tile(), bout.game.tick()));
                }
            }
        }
        // Turning back once is a change of mind. Over one edge three times in a fifth of a second is jitter.
        for run in crossings.iter().flat_map(|tiles| tiles.windows(4)) {
            let to_and_fro = run[0].0 == run[2].0 && run[1].0 == run[3].0;
            assert!(!to_and_fro || run[3].1 - run[1].1 > Ticks(12), "seed {seed}: {run:?}");
        }
        assert!(crossings.iter().all(|tiles| tiles.len() > 10));
    }
}

#[test]
fn it_places_no_second_bomb_that_seals_the_first_ones_exit() {
    // The niche is the only cover, and a bomb in it would break a block too.
    assert_digs_everything(
        "bombs: 8
        range: 8
        +1..+
        ###.#
        ###+#
        #####
        2####",
    );
}

#[test]
fn boxed_in_beside_live_fire_it_holds_still() {
    let map = "
        range: 8
        ######1#
        ........
        #.######
        #2######";
    for skill in SKILLS {
        let mut bout = Bout::new(battle_on(map, 1, 2, skill));
        let walk = |way| Input::walking(Some(way));
        let script = [(walk(Direction::Up), 40), (walk(Direction::Left), 20), (Input::bombing(), 1)];
        let retreat = [(walk(Direction::Right), 20), (walk(Direction::Down), 40)];
        for (input, ticks) in script.into_iter().chain(retreat) {
            (0..ticks).for_each(|_| bout.step_with(|inputs| (inputs[0], inputs[1]) = (Input::default(), input)));
        }
        let (niche, mut burning) = (bout.bot().pos, 0);
        // It sets out half a tile early, to step in as the fire ends.
        for _ in 0..76 {
            bout.step();
            assert_eq!(bout.bot().pos, niche, "{skill:?}");
            burning += u32::from(bout.game.world().grid[Tile::new(6, 1)].is_burning(bout.game.tick()));
        }
        bout.run(90);
        assert!(burning > 15 && !bout.was_burnt(BOT));
        assert_ne!(bout.bot().pos, niche, "it comes out once the fire is gone");
    }
}

#[test]
fn it_takes_no_route_that_it_would_be_pushed_off() {
    // The nearer corner is a trap that pushes back into the lane.
    assert_digs_everything(
        "range: 8
        speed: 4
        #+####
        .1....
        ^##.##
        ######
        2#####",
    );
}

#[test]
fn it_foresees_a_push_trap_carrying_its_bomb_after_it() {
    // Every bomb that reaches the block from the belt ends up at the corner, in line with the nearest cover.
    let bouts = left_on(
        "range: 3
        ####+#
        1>>>.#
        .###.#
        .....#
        ######
        2#####",
    );
    bouts.iter().for_each(|bout| assert_eq!(bout.game.world().grid.blocks_left(), 0));
    // Here the belt is the only place to bomb from.
    let bouts = left_on(
        "range: 2
        #+####
        1>>.+#
        ###.##
        ###..#
        ######
        2#####",
    );
    bouts.iter().for_each(|bout| assert!(bout.bombs_placed() > 0));
}

#[test]
fn it_spares_a_teammate_in_the_lane_but_not_an_opponent() {
    let map = "
        range: 4
        ##+##
        2.1..
        ###.#
        #####
        3####";
    for skill in [Skill::Normal, Skill::Hard] {
        let hit = |team: u8| {
            let mut setup = battle_on(map, 1, 3, skill);
            setup.seats[OTHER.index()].team = team;
            let mut bout = Bout::new(setup);
            bout.run(900);
            bout.was_burnt(OTHER)
        };
        assert!(!hit(1) && hit(2), "{skill:?}");
    }
}

#[test]
fn it_frees_a_teammate_and_pops_an_opponent() {
    let map = "
        range: 1
        1....2
        ######
        3#####";
    for (team, freed) in [(1, 1), (2, 0)] {
        let mut setup = battle_on(map, 1, 3, Skill::Easy);
        setup.seats[OTHER.index()].team = team;
        let mut bout = Bout::new(setup);
        (0..120).for_each(|tick| bout.step_with(|inputs| (inputs[0], inputs[1].bomb) = (Input::default(), tick == 0)));
        bout.run(220);
        assert_eq!(bout.count(|event| event == Event::Freed { seat: OTHER, by: BOT }), freed);
        assert_eq!(bout.count(|event| matches!(event, Event::Killed { seat: OTHER, .. })), 1 - freed);
    }
}

#[test]
fn it_places_no_bomb_whose_fire_would_meet_the_person_that_it_frees() {
    let map = "
        range: 3
        ###+#
        2..1.
        ###.#
        ###..
        3####";
    for skill in SKILLS {
        let mut setup = battle_on(map, 1, 3, skill);
        setup.seats[OTHER.index()].team = 1;
        let mut bout = Bout::new(setup);
        // The bot is held out of the lane while the person traps themselves.
        for tick in 0..150 {
            let held = Input::walking((tick < 20).then_some(Direction::Down));
            bout.step_with(|inputs| (inputs[0], inputs[1].bomb) = (held, tick == 0));
        }
        bout.run(600);
        assert_eq!(bout.count(|event| event == Event::Freed { seat: OTHER, by: BOT }), 1, "{skill:?}");
        assert_eq!(bout.count(|event| event == Event::Trapped { seat: OTHER }), 1, "{skill:?}");
    }
}
