//! Bots under the party rules: they use each toy, play for each goal, and see nothing that a bush hides.

use std::collections::BTreeMap;

use powderkeg_sim::content::{Goal, Pickup};
use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::Preset;
use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Direction, Input, Inputs, Seat, Setup, Skill, Ticks, Tile};

use crate::bout::{BOT, Bout, battle_on, rules_of};

const OTHER: Seat = Seat(1);

/// A hard bot and an opponent who stands still, after some ticks or the end of the round.
fn against_a_dummy(map: &str, ticks: u32) -> Bout {
    let mut bout = Bout::new(battle_on(&format!("drops: 0\n{map}"), 1, 2, Skill::Hard));
    while bout.game.phase().is_live() && bout.game.tick().0 < ticks {
        bout.step();
    }
    assert!(!bout.was_burnt(BOT));
    bout
}

#[test]
fn a_bot_throws_over_a_wall_at_an_opponent() {
    assert!(against_a_dummy("1)..#..\n.#..#2.\n....#..", 900).was_burnt(OTHER));
}

#[test]
fn a_bot_lays_a_line_toward_an_opponent() {
    let bout = against_a_dummy("bombs: 4\n1=........2\n.#.#.#.#.#.\n...........", 900);
    assert!(bout.count(|event| matches!(event, Event::LineLaid { seat: BOT })) > 0 && bout.was_burnt(OTHER));
}

#[test]
fn a_bot_with_a_detonator_does_not_wait_for_the_long_fuse() {
    let bout = against_a_dummy("1!...+#2\n##.#.###\n########", 300);
    assert!(bout.count(|event| matches!(event, Event::Detonated { seat: BOT })) > 0);
    assert_eq!(bout.game.world().grid.blocks_left(), 0);
}

#[test]
fn a_bot_pierces_a_block_even_if_that_burns_the_pickup_behind_it() {
    assert_eq!(against_a_dummy("range: 8\n1/..+b#2\n#.######\n########", 600).game.world().grid.blocks_left(), 0);
}

#[test]
fn a_bot_takes_a_warp_to_an_opponent_who_is_walled_off() {
    assert!(against_a_dummy("1.@#...\n...#.#2\n...#@..", 1500).was_burnt(OTHER));
}

#[test]
fn a_bot_with_no_cover_from_a_bomb_pushes_the_crate_instead() {
    assert_eq!(against_a_dummy("1q..#2\n##b###\n######", 600).bot().stats.bombs, 2);
}

#[test]
fn a_bot_stays_in_its_cover_on_ice() {
    assert_eq!(against_a_dummy("~~~~~~#2\n~1~+~~##\n~~~~~+##", 900).game.world().grid.blocks_left(), 0);
}

#[test]
fn a_reversed_bot_still_gets_where_it_wants_to() {
    let mut bout = Bout::new(battle_on("curse: reverse\n10...b#2\n########\n########", 1, 2, Skill::Hard));
    (0..12).for_each(|_| bout.step_with(|inputs| inputs[0] = Input::walking(Some(Direction::Right))));
    bout.run(400);
    assert!(bout.bot().curse.is_some() && bout.bot().stats.bombs == 2);
}

#[test]
fn a_bot_wins_by_the_crown_and_by_paint() {
    let crown = against_a_dummy("goal: crown\n1.....+..\n.#.#.#+#.\n......+.2", 2400);
    assert_eq!(crown.game.standing().winner, Some(Winner::Team(1)));
    let paint = against_a_dummy("goal: paint\n1......#2\n.#.#.#.##\n.......##", 2400);
    assert_eq!(paint.bot().points, 18);
}

#[test]
fn a_bot_traps_the_crowns_holder_and_takes_it() {
    let bout = against_a_dummy("goal: crown\n1......\n.#.2.#.\n.......", 900);
    assert!(bout.count(|event| matches!(event, Event::CrownTaken { seat: BOT })) > 0);
}

#[test]
fn a_dead_bot_throws_its_way_back_in() {
    let map = "revenge: on\n#########\n#1#.....#\n###.....#\n#....2..#\n#.......#\n#.....###\n#.....#3#\n#########";
    let mut bout = Bout::new(battle_on(map, 1, 3, Skill::Hard));
    bout.step_with(|inputs| inputs[0] = Input::bombing());
    bout.run(1200);
    assert!(bout.count(|event| matches!(event, Event::Returned { seat: BOT })) > 0);
}

#[test]
fn a_bot_burns_the_bushes_to_find_who_hides_there() {
    let mut bout = Bout::new(battle_on("drops: 0\n1.....y\n.#.#.#.\ny....y2", 1, 2, Skill::Hard));
    (0..20).for_each(|_| bout.step_with(|inputs| inputs[1] = Input::walking(Some(Direction::Left))));
    bout.run(1500);
    assert!(bout.was_burnt(OTHER));
}

/// What a bot presses while its opponent is in a hedge, and until the hedge's secrets could have come out.
fn presses_while(skill: Skill, seed: u64, hidden: impl Fn(u32) -> Input) -> Vec<Input> {
    let map = "drops: 0\n+.1...+\n.#.#.#.\n.......\n.#.#.#.\n.......\n#yyyyy#\n###2###";
    let mut bout = Bout::new(battle_on(map, seed, 2, skill));
    let (mut presses, mut inputs_seen) = (Vec::new(), Inputs::default());
    for tick in 0..135 {
        bout.step_with(|inputs| {
            inputs[1] = if tick < 20 { Input::walking(Some(Direction::Up)) } else { hidden(tick - 20) };
            inputs_seen = *inputs;
        });
        // Whoever walks into a bush may find what is in it.
        if bout.bot().pos.y >= Tile::new(0, 4).centre().y && inputs_seen[0].direction == Some(Direction::Down) {
            break;
        }
        presses.push(inputs_seen[0]);
    }
    assert!(bout.game.world().player(OTHER).tile().y == 5 && presses.len() > 60);
    presses
}

#[test]
fn a_bot_plays_the_same_whatever_goes_on_in_a_bush() {
    for (skill, seed) in
        [Skill::Hard, Skill::Expert].into_iter().flat_map(|skill| (0..4).map(move |seed| (skill, seed)))
    {
        let still = presses_while(skill, seed, |_| Input::default());
        let busy = |way| move |tick| if tick == 5 { Input::bombing() } else { Input::walking(Some(way)) };
        for way in [Direction::Left, Direction::Right] {
            let other = presses_while(skill, seed, busy(way));
            assert_eq!(still.iter().zip(other).position(|(one, other)| *one != other), None, "{skill:?}, seed {seed}");
        }
    }
}

#[derive(Debug, Default)]
pub struct Evening {
    rounds: u32,
    pub draws: u32,
    ticks: u32,
    /// How often each toy was put to use.
    uses: BTreeMap<&'static str, u32>,
}

/// Matches of one win, in which no bot may kill itself unforced.
pub fn evening(preset: Preset, goal: Goal, seats: usize, matches: u64) -> Evening {
    let (mut evening, mut unforced) = (Evening::default(), Vec::new());
    for seed in 1..=matches {
        let mut setup =
            Seat::first(seats).fold(Setup::battle(seed, seats, 1), |all, seat| all.with_bot(seat, Skill::Hard));
        rules_of(&mut setup).preset = preset;
        rules_of(&mut setup).goal = Some(goal);
        if goal == Goal::Ball {
            (0..).zip(&mut setup.seats).for_each(|(index, seat)| seat.team = 1 + index % 2);
        }
        let mut bout = Bout::new(setup);
        while !bout.game.is_over() {
            let was_live = bout.game.phase().is_live();
            bout.step();
            let world = bout.game.world();
            evening.ticks += u32::from(was_live);
            if was_live && !bout.game.phase().is_live() {
                evening.rounds += 1;
                evening.draws += u32::from(bout.game.standing().winner == Some(Winner::Draw));
            }
            for event in world.last_events() {
                let toy = match event {
                    Event::Detonated { .. } => "detonator",
                    Event::BombPlaced { seat, .. } if world.player(seat).stats.pierce => "pierce",
                    Event::Thrown { seat, .. } if world.player(seat).life == Life::Alive => "glove",
                    Event::Thrown { .. } => "cart",
                    Event::LineLaid { .. } => "line",
                    Event::Collected { pickup: Pickup::Curse, .. } => "curse",
                    Event::CrateMoved { .. } => "crate",
                    Event::Warped { .. } => "warp",
                    Event::Returned { .. } => "back in",
                    Event::Collected { pickup: Pickup::Coin | Pickup::Sack, .. } if goal == Goal::Gold => "coin",
                    Event::KegPassed { .. } => "pass",
                    Event::KegBlew { .. } => "keg",
                    Event::BallKicked { .. } => "kick",
                    Event::BallBlasted { .. } => "blast",
                    Event::Scored { team, by: Some(by), .. } if world.player(by).team != team => "own goal",
                    Event::Scored { .. } => "goal",
                    _ => continue,
                };
                *evening.uses.entry(toy).or_default() += 1;
            }
        }
        unforced.extend(bout.bots.audit().first_unforced.map(|(tick, seat)| (seed, tick.0, seat.0)));
    }
    println!(
        "{preset:?}, {goal:?}, {seats} seats: {:.1} % draws, {:.1} s a round, {evening:?}",
        evening.draw_percent(),
        evening.seconds()
    );
    assert_eq!(unforced, [], "the seed, tick and seat of unforced self-kills");
    evening
}

impl Evening {
    pub fn draw_percent(&self) -> f64 {
        100.0 * f64::from(self.draws) / f64::from(self.rounds)
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) / f64::from(self.rounds * Ticks::PER_SECOND)
    }

    fn uses_every_toy(&self) -> bool {
        let toys = ["detonator", "pierce", "glove", "line", "curse", "cart", "crate", "warp", "back in"];
        toys.iter().all(|toy| self.uses.contains_key(toy))
    }
}

#[test]
fn bots_use_every_toy_in_a_few_party_matches() {
    assert!(evening(Preset::Party, Goal::Last, 8, 10).uses_every_toy());
}

#[test]
fn bots_score_in_chaos_matches_of_each_goal() {
    for goal in [Goal::Crown, Goal::Paint] {
        assert!(evening(Preset::Chaos, goal, 4, 3).draws <= 1);
    }
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn five_hundred_party_matches_are_short_and_seldom_drawn() {
    for evening in [4, 8].map(|seats| evening(Preset::Party, Goal::Last, seats, 500)) {
        assert!(evening.draw_percent() <= 5.0 && evening.seconds() <= 80.0 && evening.uses_every_toy());
    }
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn chaos_and_the_other_goals_are_seldom_drawn() {
    for (preset, goal) in [(Preset::Chaos, Goal::Last), (Preset::Party, Goal::Crown), (Preset::Party, Goal::Paint)] {
        assert!([4, 8].into_iter().all(|seats| evening(preset, goal, seats, 200).draw_percent() <= 10.0));
    }
}
