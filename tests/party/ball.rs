//! The goal `ball`.

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::BattleRules;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

use super::{battle, duel};
use crate::harness::check;

/// The ball is at (7, 2), and the nets are the columns 0 and 14. The second player stands out of the way.
fn pitch(keys: &str, row: &str) -> String {
    format!("goal: ball\ndrops: 0\n{keys}\n#............2#\n#.............#\n{row}\n#.............#\n#.............#")
}

const OPEN: &str = ".....1.........";

#[test]
fn the_ball_starts_in_the_middle_and_the_nets_are_the_outermost_columns_cleared_of_blocks() {
    duel(
        &pitch("", "+....1........q"),
        r#"expect ball.tile = [7,2], expect ball.nets.0.team = 1, expect ball.nets.0.tiles = [[0,2]]
           expect ball.nets.1.tiles = [[14,2]], expect soft_blocks_remaining = 0"#,
    );
    duel(
        "goal: ball\n2...1\n.....\n.....\n.....\n.....\n.....\n.....",
        "expect ball.nets.0.team = 2, expect ball.nets.0.tiles = [[0,1],[0,2],[0,3],[0,4],[0,5]]",
    );
}

#[test]
fn walking_into_it_rolls_it_four_tiles() {
    duel(
        &pitch("", OPEN),
        "move right 25, expect ball.moving = null, move right 1, expect ball.moving = right
         wait 60, expect ball.pos = [1100,200], expect ball.moving = null",
    );
}

#[test]
fn it_bounces_off_what_is_solid_and_comes_back_past_its_kicker() {
    duel(&pitch("", ".....1..#......"), "move right 40, wait 60, expect ball.tile = [3,2]");
    duel(&pitch("", ".....1...+....."), "move right 26, wait 60, expect ball.tile = [5,2]");
}

#[test]
fn it_rolls_twice_as_far_on_ice_and_a_belt_carries_it() {
    duel(&pitch("", ".....1..~~....."), "move right 26, wait 90, expect ball.tile = [12,2]");
    duel(&pitch("", ".....1.....v..."), "move right 26, wait 120, expect ball.tile = [11,3]");
}

#[test]
fn a_blast_drives_it_into_the_net_and_it_comes_back_after_two_seconds() {
    duel(
        &pitch("", OPEN),
        "bomb, move left 20, move up 20, until players.0.points = 1 within 130, expect ball.back_in = 120
         expect ball.tile = [7,2], expect state = playing",
    );
}

#[test]
fn an_own_goal_counts_for_the_other_team() {
    duel(
        &pitch("", ".........1....."),
        "bomb, move right 20, move up 20, wait 130, expect players.0.points = 0, expect players.1.points = 1",
    );
}

#[test]
fn the_third_goal_wins_the_round() {
    let goal = "goto 5 2, bomb, goto 4 1, wait 240";
    duel(
        &pitch("", OPEN),
        &format!(
            "{goal}, {goal}, expect state = playing, goto 5 2, bomb, goto 4 1, until state = round_over within 130, expect winner = 1"
        ),
    );
}

#[test]
fn when_the_time_is_up_the_leader_wins_and_a_tie_plays_on_for_a_minute() {
    let map = pitch("time: 4", OPEN);
    duel(&map, "bomb, goto 4 1, until state = round_over, expect tick = 240, expect winner = 1");
    duel(&map, "wait 600, bomb, goto 4 1, until state = round_over within 130, expect winner = 1");
    duel(&map, "wait 3839, expect state = playing, wait 1, expect winner = draw");
}

#[test]
fn a_map_with_no_floor_between_its_nets_has_no_ball_and_ends_in_a_draw() {
    duel("goal: ball\ntime: 1\n1+2\n###\n###", "expect ball = null, until winner = draw within 4000");
}

#[test]
fn any_number_of_teams_play_as_two_sides_that_start_in_their_own_halves() {
    for seats in 2..=8 {
        let game = battle(1, seats, BattleRules { goal: Some(Goal::Ball), ..BattleRules::default() });
        let world = game.world();
        let ball = world.ball.unwrap();
        assert_eq!(world.players.iter().filter(|player| player.team == 1).count(), seats.div_ceil(2));
        for player in &world.players {
            let off = |team: u8| ball.net_of(team).top.distance(player.start);
            assert!(off(player.team) < off(3 - player.team), "{seats} seats: {player:?}");
        }
    }
}

#[test]
fn the_sides_change_ends_each_round() {
    duel(
        &pitch("time: 1", OPEN),
        "until level = 2 within 4000, expect ball.nets.0.team = 2, expect players.1.tile = [5,2]",
    );
}

#[test]
fn of_two_who_win_together_the_scorer_takes_the_match() {
    let map =
        "goal: ball\ntime: 3\n#1...........2#\n#.............#\n.....3.........\n#.............#\n#............4#";
    let script = "p3 bomb, p3 move left 20, p3 move up 20, until state = round_over, expect players.0.wins = 1
                  until state = match_over, expect winner = 3";
    check("--players 4 --rounds 1", map, script);
}

#[test]
fn a_match_among_four_has_one_winner_although_two_win_each_round() {
    for seed in 1..=3 {
        let setup = Seat::first(4).fold(Setup::battle(seed, 4, 2), |all, seat| all.with_bot(seat, Skill::Hard));
        let mut game = Match::new(setup.with_goal("ball").unwrap()).unwrap();
        let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
        while game.phase() != Phase::MatchOver {
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        let view = game.view(Seat(0));
        let (winners, others): (Vec<_>, Vec<_>) = view.cards().partition(|card| game.is_won_by(card.seat));
        assert_eq!(winners.len(), 1);
        assert!(winners[0].wins >= 2 && others.iter().all(|card| card.wins <= winners[0].wins));
    }
}
