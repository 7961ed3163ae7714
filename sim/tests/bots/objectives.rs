//! Bots on a campaign's stages: each objective, gates, carts and graves.

use powderkeg_sim::setup::{CampaignRules, CampaignSource, Difficulty, Rules, SeatSetup};
use powderkeg_sim::world::{Event, KEG_HP, Life};
use powderkeg_sim::{Direction, Input, Seat, Setup, Skill, Tile};

use crate::bout::{BOT, Bout, SKILLS, source};

const HARD: Option<Skill> = Some(Skill::Hard);
const PERSON: Option<Skill> = None;
const RIGHT: Option<Direction> = Some(Direction::Right);
const DOWN: Option<Direction> = Some(Direction::Down);
const SECOND: Seat = Seat(1);

fn stage_on(difficulty: Difficulty, map: &str, seats: &[Option<Skill>]) -> Bout {
    let rules = CampaignRules { difficulty, ..CampaignRules::of(CampaignSource::new("Test", vec![source(map)])) };
    let seats = seats.iter().enumerate().map(|(index, &bot)| SeatSetup { bot, ..SeatSetup::numbered(index) });
    Bout::new(Setup::new(1, Rules::Campaign(rules), seats.collect()))
}

fn stage(map: &str, seats: &[Option<Skill>]) -> Bout {
    stage_on(Difficulty::Normal, map, seats)
}

/// Plays a stage that must be won within so many seconds, with no self-kill.
#[track_caller]
fn cleared(map: &str, seats: &[Option<Skill>], seconds: u32) -> Bout {
    let mut bout = stage(map, seats);
    while !bout.game.is_over() && bout.game.world().now.0 < seconds * 60 {
        bout.step();
    }
    let tiles: Vec<Tile> = bout.game.world().players.iter().map(|player| player.tile()).collect();
    assert!(bout.game.is_won_by(BOT), "{seats:?} are on {tiles:?} at {:?}", bout.game.world().now);
    assert_eq!(bout.bots.audit().self_kills, 0);
    bout
}

fn crates_burnt(bout: &Bout) -> usize {
    bout.count(|event| matches!(event, Event::CrateBroken { .. }))
}

#[test]
fn a_bot_of_any_skill_digs_straight_to_the_exit() {
    let map = "objective: exit\ndrops: 0
        1..++++++++++
        .#.#+#+#+#+#+
        ...+...+....x
        +#+#.#+#.#+#+
        +++++++++++++";
    for skill in SKILLS {
        assert!(cleared(map, &[Some(skill)], 25).bombs_placed() <= 4, "{skill:?}");
    }
}

#[test]
fn bots_in_a_corridor_give_each_other_room_to_dig() {
    let map = "objective: exit\ndrops: 0\n1234......\n#.#.###+##\n#...###x##";
    for skill in SKILLS {
        cleared(map, &[Some(skill); 4], 15);
    }
}

#[test]
fn it_digs_with_a_bomb_that_a_belt_carries() {
    cleared("objective: exit\ndrops: 0\n1.>>>>>>>.\n.#######+#\n..######x#", &[HARD], 20);
}

#[test]
fn it_goes_back_through_the_warp_that_it_came_out_of() {
    cleared("objective: exit\n1.@#@.#@.x\n..########\n..########", &[HARD], 10);
}

#[test]
fn it_finds_an_exit_under_a_block_while_a_monster_lives() {
    cleared("objective: exit\n1...+##\n.#.#.#s\n+...%##", &[HARD], 30);
}

#[test]
fn it_goes_back_for_the_plates_that_open_the_gates_on_its_way() {
    let map = "objective: exit
        _.+..1#.......#.
        ##.#..[.......[x
        ##....#....._.#.";
    assert_eq!(cleared(map, &[HARD], 25).count(|event| matches!(event, Event::GateOpened { .. })), 2);
}

#[test]
fn it_opens_a_gate_or_takes_a_warp_to_get_at_a_monster() {
    cleared("1..._#.....\n.#.#.[.#.#.\n.....#....s", &[HARD], 60);
    cleared("1...@#@....\n.#.#.#.#.#.\n.....#....s", &[HARD], 60);
}

#[test]
fn it_opens_the_way_to_the_exit_and_leaves_the_last_step_to_a_person() {
    let mut bout = stage("objective: exit\ndrops: 0\n2......+x\n##.#.#.##\n##1....##", &[HARD, PERSON]);
    bout.run(1200);
    assert!(!bout.game.is_over());
    (0..300).for_each(|_| bout.step_with(|inputs| inputs[1] = Input::walking(RIGHT)));
    assert!(bout.game.is_won_by(SECOND));
}

#[test]
fn it_takes_gold_and_opens_a_cracked_wall_that_are_near_its_way() {
    let bout = cleared("objective: exit\ndrops: 0\n####-######\n1.........x\n#.#.###$###\n#...#######", &[HARD], 20);
    assert_eq!(bout.count(|event| matches!(event, Event::SecretFound { .. })), 1);
    assert!(bout.bot().gold > 0);
}

const THREE_PLATES: &str = "objective: plates\n_...123..._\n.#.#.#.#.#.\n....._.....";

#[test]
fn bots_share_the_plates_out() {
    for skill in SKILLS {
        assert_eq!(cleared(THREE_PLATES, &[Some(skill); 3], 8).bombs_placed(), 0);
    }
}

#[test]
fn they_leave_a_person_the_plate_nearest_to_them() {
    let mut bout = stage(THREE_PLATES, &[HARD, HARD, PERSON]);
    bout.run(400);
    (0..200).for_each(|_| bout.step_with(|inputs| inputs[2] = Input::walking(RIGHT)));
    assert!(bout.game.is_won_by(BOT));
}

#[test]
fn a_lone_bot_pushes_crates_straight_and_round_a_corner() {
    let map = "objective: plates
        1.q....._
        .........
        ..q......
        .........
        _..#._#..";
    for skill in SKILLS {
        assert_eq!(crates_burnt(&cleared(map, &[Some(skill)], 30)), 0);
    }
}

#[test]
fn it_digs_a_crates_way_free_and_spares_the_crate() {
    let map = "objective: plates\ndrops: 0\nrange: 4\n1.q..+.._\n.#.#.#.#.\n.........\n.#.#.#.#.\n_........";
    assert_eq!(crates_burnt(&cleared(map, &[HARD], 30)), 0);
}

#[test]
fn it_burns_a_crate_that_is_stuck_and_pushes_the_one_that_comes_back() {
    let mut bout = stage("objective: plates\n..1........\n_.q........\n.........._\n...........", &[HARD]);
    (0..120).for_each(|_| bout.step_with(|inputs| inputs[0] = Input::walking(DOWN)));
    bout.run(2400);
    assert!(bout.game.is_won_by(BOT));
    assert_eq!(crates_burnt(&bout), 1);
}

#[test]
fn too_few_bots_hold_plates_with_bombs_and_run_to_the_last() {
    for skill in SKILLS {
        cleared("objective: plates\n1.._.\n.#.#.\n...._", &[Some(skill)], 8);
    }
    cleared("objective: plates\nbombs: 2\nspeed: 6\n1._..\n.#.#_\n..._.", &[HARD], 8);
    cleared("objective: plates\n_..1....2.._\n.#.#.##.#.#.\n._........_.", &[HARD, HARD], 8);
}

#[test]
fn a_lone_bot_makes_a_run_that_wins_though_it_leads_to_no_cover() {
    let bout = cleared("objective: plates\nbombs: 2\nrange: 8\nspeed: 6\n_.._.._\n1######\n.######", &[HARD], 8);
    assert_eq!(bout.count(|event| matches!(event, Event::Exploded { .. })), 0);
}

#[test]
fn it_leaves_a_plate_in_a_doorway_for_last() {
    let map = "objective: plates\n....#.....\n1q._..q.._\n....#.....";
    assert_eq!(crates_burnt(&cleared(map, &[HARD], 15)), 0);
}

#[test]
fn a_burnt_crate_comes_back_to_its_own_place() {
    let mut bout =
        stage("objective: plates\nrange: 2\n1q...._\n#######\n2.q..._\n.######\n.######\n.######", &[PERSON, PERSON]);
    bout.step_with(|inputs| inputs[1] = Input::bombing());
    (0..100).for_each(|_| bout.step_with(|inputs| inputs[..2].copy_from_slice(&[RIGHT, DOWN].map(Input::walking))));
    bout.run(400);
    assert_eq!(bout.count(|event| event == Event::CrateReturned { tile: Tile::new(2, 2) }), 1);
}

#[test]
fn bots_survive_the_waves_and_thin_them() {
    let map = "objective: survive\ntime: 40\nwaves: 2 slime\nwave_time: 10
        (.........(
        .#.#.#.#.#.
        ....1.2....
        .#.#.#.#.#.
        ...........";
    assert!(cleared(map, &[HARD, HARD], 41).count(|event| matches!(event, Event::MonsterKilled { .. })) >= 4);
}

#[test]
fn bots_meet_the_monsters_on_their_way_to_the_keg() {
    let map = "objective: guard\nrange: 3\nbombs: 2\nwaves: 2 slime / 3 slime
        (.............(
        .#.#.#.#.#.#.#.
        ...............
        .#.#.#.#.#.#.#.
        ......1]2......";
    for seats in [&[HARD][..], &[HARD, HARD]] {
        assert!(cleared(map, seats, 90).game.world().keg().unwrap().hp >= KEG_HP - 2);
    }
}

/// The second player is a person who stands on a bomb.
fn with_a_fallen_person(difficulty: Difficulty) -> Bout {
    let mut bout = stage_on(difficulty, "1.......2##\n.#.#.#.#.#s\n.........##", &[HARD, PERSON]);
    bout.step_with(|inputs| inputs[1] = Input::bombing());
    bout.run(900);
    assert!(bout.was_burnt(SECOND));
    bout
}

#[test]
fn on_easy_it_fetches_a_partner_from_their_grave() {
    assert_eq!(with_a_fallen_person(Difficulty::Easy).game.world().player(SECOND).life, Life::Alive);
}

#[test]
fn from_a_cart_it_slays_a_monster_and_throws_nothing_near_a_teammate() {
    let mut bout = stage("1#.........\n##.#.#.#.##\n2#........s\n##.#.#.#.##\n##.........", &[HARD, PERSON]);
    bout.step_with(|inputs| inputs[0] = Input::bombing());
    bout.run(6000);
    assert!(bout.was_burnt(BOT) && bout.game.is_won_by(SECOND));
    let person = bout.game.world().player(SECOND).tile();
    assert_eq!(bout.count(|event| matches!(event, Event::Landed { tile, .. } if tile.distance(person) <= 3)), 0);
}
