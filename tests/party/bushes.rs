//! Bushes.

use powderkeg_sim::world::Event;
use powderkeg_sim::{Direction, Input, Match, Seat, Setup};

use super::{battle, duel, go, hall, hall_with, on, press};

/// How many players and bombs a seat sees.
fn seen(game: &Match, seat: u8) -> (usize, usize) {
    (game.view(Seat(seat)).players().count(), game.view(Seat(seat)).bombs().count())
}

/// The first player, on the middle of (1, 0) with a bomb.
fn lurking(mut game: Match) -> Match {
    press(&mut game, Input::walking(Some(Direction::Right)), 20);
    press(&mut game, Input::bombing(), 1);
    game
}

#[test]
fn a_bush_is_walked_through_and_stays() {
    duel(&hall("1yy."), "move right 60, expect players.0.pos = [300,0], expect tiles.0 = .yy.");
}

#[test]
fn fire_burns_bushes_away_and_traps_whoever_hides_in_one() {
    duel(
        &hall_with("range: 3", "1yyy2y"),
        "bomb, p2 move left 20, wait 100, expect tiles.0 = .....y, expect players.1.state = trapped",
    );
}

#[test]
fn a_burnt_bush_drops_nothing() {
    duel("drops: 100\n1yy\n###\n2##", "bomb, wait 160, expect tiles.0 = ...");
}

#[test]
fn a_bush_hides_a_player_and_their_bomb_from_opponents_but_not_from_teammates() {
    let mut setup = Setup::clone(battle(1, 3, on(&hall("1y.."))).setup());
    setup.seats[1].team = setup.seats[0].team;
    let game = lurking(Match::new(setup).unwrap());
    assert_eq!([0, 1, 2].map(|seat| seen(&game, seat)), [(3, 1), (3, 1), (2, 0)]);
}

#[test]
fn whoever_stands_in_the_same_bush_sees_all_of_it() {
    let mut game = battle(1, 2, on(&hall("1y2")));
    let inputs = std::array::from_fn(|seat| Input::walking(Some([Direction::Right, Direction::Left][seat % 2])));
    (0..20).for_each(|_| game.step(&inputs));
    press(&mut game, Input::bombing(), 1);
    assert_eq!(seen(&game, 1), (2, 1));
}

#[test]
fn the_crown_gives_its_holder_away_in_a_bush() {
    let mut game = battle(1, 2, on("goal: crown\n#####\n2#1y#\n#####"));
    press(&mut game, Input::default(), 1);
    assert_eq!(seen(&lurking(game), 1), (2, 0));
}

#[test]
fn a_bush_rustles_once_as_someone_walks_in() {
    let mut game = battle(1, 2, on(&hall("1y.")));
    let rustles = |_: &u32| {
        go(&mut game, Direction::Right);
        game.world().last_events().any(|event| matches!(event, Event::Rustled { .. }))
    };
    assert_eq!(Vec::from_iter((1..=40).filter(rustles)), [10]);
}

#[test]
fn a_kicked_bomb_slides_through_bushes() {
    duel(&hall("1k..yy."), "move right 40, bomb, move left 20, move right 1, wait 50, expect bombs.0.tile = [6,0]");
}
