//! Why a player was knocked out: each way out that a review shows is real, and what closed it is named.

use std::collections::BTreeMap;

use powderkeg_sim::content::Goal;
use powderkeg_sim::review::{Closer, Finding, Killer, LOOK_BACK, Means, Review};
use powderkeg_sim::setup::{CampaignRules, Preset, Rules, SeatSetup, Twist, arenas, campaigns};
use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Bots, Direction, Input, Inputs, MAX_SEATS, Match, Seat, Setup, Skill, Ticks, Tile};

use crate::bout::{SKILLS, rules_of};

const ME: Seat = Seat(0);
const OTHER: Seat = Seat(1);
/// So that a long match of one kind does not outweigh the rest.
const MOST_FROM_A_MATCH: usize = 6;

/// Plays a match, and reviews its knockouts.
fn findings(setup: Setup, ticks: u32, mut press: impl FnMut(&Match) -> Inputs) -> Vec<(Seat, Finding)> {
    let mut game = Match::new(setup).unwrap();
    let (mut each_second, mut inputs, mut found) = (Vec::new(), Vec::new(), Vec::new());
    let mut hit_at = [0; MAX_SEATS];
    while !game.is_over() && game.tick().0 < ticks && found.len() < MOST_FROM_A_MATCH {
        if game.tick().0.is_multiple_of(60) {
            each_second.push(game.clone());
        }
        let was_alive: Vec<bool> = game.world().players.iter().map(|player| player.life == Life::Alive).collect();
        inputs.push(press(&game));
        game.step(&inputs[inputs.len() - 1]);
        (0..was_alive.len()).filter(|&seat| was_alive[seat]).for_each(|seat| hit_at[seat] = inputs.len());
        for event in game.world().last_events() {
            let Event::Killed { seat, .. } = event else { continue };
            let hit = hit_at[seat.index()];
            let second = hit.saturating_sub(LOOK_BACK.0 as usize) / 60;
            let mut review = Review::new(each_second[second].clone(), inputs[second * 60..hit].to_vec(), seat);
            found.push((seat, review.work(u32::MAX).unwrap().clone()));
        }
    }
    found
}

/// Every mode, preset, goal, twist, arena and skill comes up.
fn setup_number(seed: u64) -> Setup {
    let (turn, skill) = (seed as usize / 8, SKILLS[seed as usize / 3 % SKILLS.len()]);
    let mut setup = match seed % 8 {
        0 => {
            let rules = Rules::Classic { map: None, skipped_levels: (turn * 3 % 20) as u16 };
            Setup::new(seed, rules, vec![SeatSetup::numbered(0)])
        }
        1 => {
            let all: Vec<_> = campaigns::all().collect();
            let campaign = all[turn % all.len()].clone();
            let rules = CampaignRules { skipped_stages: turn % campaign.stages.len(), ..CampaignRules::of(campaign) };
            Setup::new(seed, Rules::Campaign(rules), (0..2).map(SeatSetup::numbered).collect())
        }
        _ => Setup::battle(seed, 4, 2),
    };
    if let kind @ 2.. = seed % 8 {
        let rules = rules_of(&mut setup);
        rules.preset = Preset::NAMES[turn % 3].1;
        match kind {
            2 | 3 => rules.map = arenas::all().nth((2 * turn + kind as usize) % arenas::ARENAS.len()),
            4 => rules.goal = Some(Goal::NAMES[turn % Goal::NAMES.len()].1),
            5 => rules.twist = Some(Twist::all()[turn % Twist::all().len()].clone()).filter(|it| it.suits(Goal::Last)),
            _ => {}
        }
    }
    let is_battle = matches!(setup.rules, Rules::Battle(_));
    setup.seats.iter_mut().for_each(|seat| seat.bot = Some(if is_battle { skill } else { Skill::Easy }));
    setup
}

/// Plays a way out while nobody else presses anything, until every bomb that was lit has burnt out.
fn survives(seat: Seat, start: &Match, way: &[Input]) -> bool {
    let mut game = start.clone();
    let lit: Vec<u32> = start.world().all_bombs().map(|bomb| bomb.number).collect();
    let burns = |game: &Match| {
        let fires = game.world().explosions.iter().map(|fire| fire.number);
        game.world().all_bombs().map(|bomb| bomb.number).chain(fires).any(|number| lit.contains(&number))
    };
    let mut way = way.iter();
    while game.phase().is_live() && (way.len() > 0 || burns(&game)) {
        let mut inputs = Inputs::default();
        inputs[seat.index()] = way.next().copied().unwrap_or_default();
        game.step(&inputs);
        if game.world().player(seat).life != Life::Alive {
            return false;
        }
    }
    true
}

#[test]
fn each_way_out_of_a_thousand_knockouts_survives_the_bombs_that_were_lit() {
    let (mut reviewed, mut with_none, mut closers) = (0, 0, BTreeMap::<String, usize>::new());
    let mut means = Vec::new();
    for seed in 0.. {
        let Ok(game) = Match::new(setup_number(seed)) else { continue };
        let mut bots = Bots::new(&game);
        let play = |game: &Match| {
            let mut inputs = Inputs::default();
            bots.play(game, &mut inputs);
            inputs
        };
        for (seat, Finding { moment, way, closer, killer, .. }) in findings(setup_number(seed), 20_000, play) {
            let is_sound = way.as_ref().is_none_or(|way| survives(seat, &moment, &way.inputs));
            assert!(is_sound, "seed {seed}, {seat:?}, from tick {}", moment.tick().0);
            means.extend(way.as_ref().map(|way| way.means).filter(|it| !means.contains(it)));
            reviewed += 1;
            with_none += usize::from(way.is_none());
            let name = if way.is_some() { format!("{closer:?}") } else { format!("{closer:?}/{killer:?}") };
            let name = name.split(['(', ' ']).next().unwrap().to_owned();
            *closers.entry(name).or_default() += 1;
        }
        if reviewed >= 1000 {
            break;
        }
    }
    println!("{with_none} of {reviewed} knockouts had no way out; {closers:?}");
    let expected = [Means::Staying, Means::Walking, Means::Kicking, Means::Shield];
    assert!(expected.iter().all(|it| means.contains(it)), "{means:?}");
    assert!(with_none * 10 < reviewed, "{with_none} of {reviewed}");
}

/// Reviews the first player's knockout in a Battle of two. Each letter of a seat's presses is ten ticks of walking, a bomb,
/// an item or a wait.
fn staged(map: &str, presses: [&str; 2]) -> Finding {
    let press = |game: &Match| {
        let (tick, mut inputs) = (game.tick().0 as usize, Inputs::default());
        for (input, letter) in inputs.iter_mut().zip(presses.map(|it| it.chars().nth(tick / 10).unwrap_or('.'))) {
            input.direction = "rdlu".find(letter).map(|way| Direction::ALL[way]);
            input.bomb = letter == 'b' && tick % 10 == 0;
            input.item = letter == 'i' && tick % 10 == 0;
        }
        inputs
    };
    let setup = Setup::battle(1, 2, 1).with_maps(&[&format!("speed: 6\ndrops: 0\n{map}")]).unwrap();
    let (_, finding) = findings(setup, 2000, press).into_iter().find(|&(seat, _)| seat == ME).expect("a knockout");
    assert!(finding.way.as_ref().is_none_or(|way| survives(ME, &finding.moment, &way.inputs)));
    finding
}

#[test]
fn someone_who_stands_on_their_bomb_has_waited_too_long_and_a_bubble_goes_back_to_its_hit() {
    let finding = staged("range: 1\n1..#2\n.#.##\n...##", ["b", ""]);
    assert_eq!(
        (finding.closer, finding.killer),
        (Closer::Waiting, Killer::Bomb { owner: Some(ME), is_chained: false })
    );
    assert_eq!(finding.way.unwrap().tiles.len(), 3);
    // A tile and a half take 25 ticks at this speed.
    assert!((24..=28).contains(&finding.before_hit.0), "{:?}", finding.before_hit);
}

#[test]
fn a_bomb_in_a_cell_is_what_closed_it_and_the_moment_is_the_tick_before() {
    let finding = staged("1#2\n###\n###", ["..b", ""]);
    assert_eq!((finding.closer, finding.moment.tick()), (Closer::Bomb(Some(ME)), Ticks(20)));
    assert_eq!(finding.way.unwrap().means, Means::Staying);
}

#[test]
fn an_opponents_bomb_shuts_an_alley_and_the_way_out_is_in_time_for_it() {
    let finding = staged("range: 3\n1.2..\n##.#.\n##...", ["", "......bddddrrr"]);
    assert_eq!((finding.closer, finding.closed_at), (Closer::Bomb(Some(OTHER)), Some(Tile::new(2, 0))));
    assert!(finding.moment.tick() < Ticks(60), "they had to be at the alley's mouth by then");
}

#[test]
fn a_chain_is_told() {
    let finding = staged("range: 2\n2.1..#\n.#.#.#\n.....#\n.#####", ["......brrr", "bddddd"]);
    assert_eq!(finding.killer, Killer::Bomb { owner: Some(ME), is_chained: true });
}

#[test]
fn a_bomb_in_a_bush_leaves_no_way_out_that_could_be_seen() {
    let finding = staged("range: 3\n1.y2.\n.#.#.\n.....", ["", "llbddddrrr"]);
    assert_eq!((finding.closer, finding.closed_at), (Closer::Bush, Some(Tile::new(2, 0))));
    assert!(finding.way.is_none());
}

#[test]
fn someone_who_walks_into_fire_had_only_to_stay() {
    let finding = staged("range: 2\n2....\n.#1#.\n.....", ["............uu", "brrrrrrrdd"]);
    assert_eq!((finding.closer, finding.way.unwrap().means), (Closer::WalkingIn, Means::Staying));
}

#[test]
fn a_player_whom_the_walls_shut_in_had_no_way_out() {
    let finding = staged("time: 10\n1#.\n##.\n.2.", ["", ""]);
    assert_eq!((finding.closer, finding.killer), (Closer::Nothing, Killer::Walls));
}
