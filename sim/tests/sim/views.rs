//! A view tells all that is seen and nothing that is hidden, to outside bots and to the game's own.

use powderkeg_sim::{
    Bots, Direction, Input, Inputs, Match, RoundResult, Seat, SeenEvent, Setup, Skill, Ticks, Tile, View,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::seeded;

const ME: Seat = Seat(0);

fn observation(game: &Match) -> Value {
    serde_json::to_value(game.view(ME)).unwrap()
}

/// All that the view's methods tell.
fn told(view: View<'_>) -> String {
    let (width, height) = view.size();
    let tiles = (0..width * height).map(|index| Tile::new(index % width, index / width));
    let ground: Vec<_> = tiles
        .map(|it| {
            (view.letter(it), view.is_open(it), view.is_exit(it), view.fire_left(it), view.paint(it), view.net(it))
        })
        .collect();
    let bombs: Vec<_> = view.bombs().chain(view.flying_bombs()).collect();
    let bodies =
        (view.players().collect::<Vec<_>>(), view.cards().collect::<Vec<_>>(), view.monsters().collect::<Vec<_>>());
    let round = (
        view.round(),
        view.round_result(),
        view.time_left(),
        view.crown(),
        view.score(),
        view.potato(),
        view.ball(),
        view.twist(),
    );
    format!("{ground:?} {bombs:?} {bodies:?} {round:?} {:?}", view.closing_walls().collect::<Vec<_>>())
}

/// Two matches that differ, look alike, and give models that stay alike as bots play them.
#[track_caller]
fn assert_twins(one: &Match, other: &Match) {
    assert_ne!(one.hash(), other.hash());
    assert_eq!(observation(one), observation(other));
    assert_eq!(told(one.view(ME)), told(other.view(ME)));
    let mut models = [one, other].map(|game| (game.view(ME).forward_model(7), Bots::standing_in(ME, Skill::Hard)));
    for _ in 0..20 {
        assert_eq!(models[0].0.hash(), models[1].0.hash());
        models.iter_mut().for_each(|(model, bots)| play(model, bots, 20));
    }
}

fn play(game: &mut Match, bots: &mut Bots, ticks: u32) {
    for _ in 0..ticks {
        let mut inputs = Inputs::default();
        bots.play(game, &mut inputs);
        game.step(&inputs);
    }
}

fn on(setup: Setup, map: &str) -> Match {
    Match::new(setup.with_maps(&[map]).unwrap()).unwrap()
}

fn hold(game: &mut Match, seat: usize, input: Input, ticks: u32) {
    let mut inputs = Inputs::default();
    inputs[seat] = input;
    game.advance(&inputs, Ticks(ticks));
}

fn walking(way: Direction) -> Input {
    Input::walking(Some(way))
}

#[test]
fn the_block_over_the_exit_is_hidden_until_no_monster_is_left() {
    let [one, other] = ["1..%+\n.####\n.#.e#", "1..+%\n.####\n.#.e#"].map(|map| on(Setup::classic(1), map));
    assert_twins(&one, &other);
    let exits = |seed: u64| [3, 4].map(|x| one.view(ME).forward_model(seed).world().grid[Tile::new(x, 0)].fixture);
    assert!((1..20).any(|seed| exits(seed) != exits(0)) && exits(0)[0] != exits(0)[1]);

    let cleared = on(Setup::classic(1), "1..%+\n.####\n.#..#");
    assert!(cleared.view(ME).is_exit(Tile::new(3, 0)));
    assert_eq!(observation(&cleared)["tiles"][0], "...%+");
}

#[test]
fn a_drop_is_hidden_before_its_block_breaks_and_while_that_burns() {
    let mut games = [1, 2].map(|seed| on(Setup::battle(seed, 2, 1), "drops: 100\n.1+.2\n.#...\n....."));
    assert_twins(&games[0], &games[1]);
    for game in &mut games {
        hold(game, 0, Input::bombing(), 1);
        hold(game, 0, walking(Direction::Left), 20);
        hold(game, 0, walking(Direction::Down), 110);
        assert!(game.view(ME).is_burning(Tile::new(2, 0)));
    }
    assert_twins(&games[0], &games[1]);
    let drop = |mut game: Match| {
        game.advance(&Inputs::default(), Ticks(30));
        game.view(ME).letter(Tile::new(2, 0))
    };
    assert_ne!(drop(games[0].clone()), drop(games[1].clone()));
    let guesses: Vec<char> = (0..20).map(|seed| drop(games[0].view(ME).forward_model(seed))).collect();
    assert!(!guesses.contains(&'.') && guesses.iter().any(|&guess| guess != guesses[0]), "{guesses:?}");
}

#[test]
fn a_bush_hides_where_an_opponent_is_and_that_they_have_bombed() {
    let mut one = on(Setup::battle(1, 2, 1), "1.....\n.####.\n..yyy2");
    hold(&mut one, 1, walking(Direction::Left), 20);
    let mut other = one.clone();
    hold(&mut one, 1, Input::default(), 1);
    hold(&mut other, 1, Input::bombing(), 1);
    assert_eq!((other.view(ME).events().count(), other.view(Seat(1)).events().count()), (0, 1));
    hold(&mut one, 1, Input::default(), 40);
    hold(&mut other, 1, walking(Direction::Left), 40);
    assert_eq!(
        observation(&other)["rustles"],
        json!([{"tile": [2, 2], "ticks_ago": 9}, {"tile": [3, 2], "ticks_ago": 29}])
    );
    for game in [&mut one, &mut other] {
        hold(game, 0, Input::default(), 30);
        hold(game, 0, Input::bombing(), 1);
    }
    assert_twins(&one, &other);

    let rival = &observation(&other)["players"][1];
    assert_eq!((&rival["tile"], &rival["alive"], &rival["active_bombs"]), (&json!(null), &json!(true), &json!(0)));
    let model = other.view(ME).forward_model(1);
    assert_eq!(model.view(ME).letter(model.view(Seat(1)).me().unwrap().position.tile()), 'y');
}

#[test]
fn a_view_tells_the_very_tiles_that_a_piercing_bomb_burns() {
    let mut game = on(Setup::battle(1, 2, 1), "range: 4\n1/+q.+.\n#+#####\n#+####2");
    hold(&mut game, 0, walking(Direction::Right), 20);
    let (view, here) = (game.view(ME), Tile::new(1, 0));
    let me = view.me().unwrap();
    let planned: Vec<Tile> = view.blast_with(here, me.range, me.pierces).collect();
    assert_eq!(planned, [(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (1, 1), (1, 2), (0, 0)].map(|(x, y)| Tile::new(x, y)));
    assert_eq!(view.blast(here, me.range).count(), 4, "with no bomb there, the fire stops at blocks");

    hold(&mut game, 0, Input::bombing(), 1);
    let view = game.view(Seat(1));
    let bomb = view.bombs().next().unwrap();
    assert_eq!(view.blast(bomb.tile, bomb.range).collect::<Vec<Tile>>(), planned);
    assert_eq!(serde_json::to_value(view).unwrap()["bombs"][0]["pierce"], true);

    hold(&mut game, 0, Input::default(), bomb.fuse.0);
    for tile in (0..21).map(|index| Tile::new(index % 7, index / 7)) {
        assert_eq!(game.view(ME).is_burning(tile), planned.contains(&tile), "{tile:?}");
    }
}

#[test]
fn a_blast_does_not_give_away_a_piercing_bomb_in_a_bush() {
    let mut game = on(Setup::battle(1, 2, 1), "1/y++.2\n#######\n#######");
    hold(&mut game, 0, walking(Direction::Right), 40);
    hold(&mut game, 0, Input::bombing(), 1);
    let burns_both_blocks = |seat: u8| game.view(Seat(seat)).blast(Tile::new(2, 0), 2).any(|tile| tile.x == 4);
    assert_eq!([0, 1].map(burns_both_blocks), [true, false]);
}

#[test]
fn nobody_sees_when_a_boss_will_strike() {
    let game = on(Setup::campaign(1, 1, "greenwood").unwrap(), "1........\n.........\n......w..\n.........\n.........");
    let first_strike = |seed: u64| {
        let mut model = game.view(ME).forward_model(seed);
        (1..200).find(|_| {
            model.step(&Inputs::default());
            model.view(ME).monsters().any(|it| it.action != "walking" || it.kind != "warlord")
        })
    };
    assert!((1..20).any(|seed| first_strike(seed) != first_strike(0)));
}

#[test]
fn a_round_tells_its_events_and_its_result_to_each_side() {
    let mut game = on(Setup::battle(1, 2, 2), "1+..2\n.....\n.....");
    hold(&mut game, 0, Input::bombing(), 1);
    let mut events: Vec<SeenEvent> = game.view(ME).events().collect();
    while game.view(ME).round_result().is_none() {
        game.step(&Inputs::default());
        events.extend(game.view(ME).events());
    }
    let (seat, tile) = (ME, Tile::new(0, 0));
    let expected = [
        SeenEvent::BombPlaced { seat, tile },
        SeenEvent::Exploded { tile },
        SeenEvent::BlockBroken { tile: Tile::new(1, 0), by: Some(seat) },
        SeenEvent::Trapped { seat },
        SeenEvent::KnockedOut { seat, by: Some(seat) },
    ];
    assert_eq!(events, expected);
    assert_eq!([0, 1].map(|it| game.view(Seat(it)).round_result()), [RoundResult::Lost, RoundResult::Won].map(Some));
    game.advance(&Inputs::default(), Ticks::seconds(4));
    let view = game.view(ME);
    assert_eq!((view.round(), view.round_result()), (2, None));
    assert_eq!(view.cards().map(|card| card.wins).collect::<Vec<u8>>(), [0, 1]);
}

#[test]
fn a_setup_takes_each_choice_and_names_a_bad_one() {
    let battle = || Setup::battle(1, 4, 1);
    let chosen = battle().with_arena("Open field").and_then(|it| it.with_preset("chaos")?.with_goal("crown"));
    let game =
        Match::new(chosen.unwrap().with_teams(&[1, 2, 1, 2]).unwrap().with_class(Seat(2), "Monk").unwrap()).unwrap();
    let view = game.view(ME);
    let card = view.cards().nth(2).unwrap();
    assert_eq!((view.goal(), card.team, card.class, card.kick), ("crown", 1, "monk", true));

    let refusals = [
        (battle().with_arena("cortyard"), "did you mean \"courtyard\""),
        (battle().with_teams(&[1, 2]), "2 teams are listed for 4 seats"),
        (battle().with_class(Seat(4), "monk"), "no seat 4"),
        (battle().with_class(ME, "bard"), "unknown class"),
        (battle().with_maps(&[]), "no map"),
        (Setup::classic(1).with_goal("paint"), "only for a Battle"),
        (Setup::campaign(1, 1, "nowhere"), "unknown campaign"),
    ];
    for (setup, cause) in refusals {
        assert!(setup.as_ref().is_err_and(|error| error.to_string().contains(cause)), "{cause}: {:?}", setup.err());
    }
}

/// A match of bots, some way in, with bushes, monsters, bosses or a hidden exit.
fn matches() -> impl Strategy<Value = Match> {
    (any::<u64>(), 0..6, 0..2500u32).prop_map(|(seed, kind, ticks)| {
        let setup = match kind {
            0 => Ok(Setup::classic(seed)),
            1 => Setup::campaign(seed, 2, "frostfell"),
            2 => Setup::campaign(seed, 2, "greenwood").and_then(|it| it.with_maps(&["1.y+y...\n2y.y..j.\n........"])),
            3 => Setup::battle(seed, 4, 2).with_arena("thicket").and_then(|it| it.with_preset("chaos")),
            4 => Setup::battle(seed, 4, 2).with_preset("party").and_then(|it| it.with_teams(&[1, 1, 2, 2])),
            _ => Setup::battle(seed, 4, 2).with_preset("party").and_then(|it| it.with_goal("crown")),
        };
        let setup = Seat::first(4).fold(setup.unwrap(), |setup, seat| setup.with_bot(seat, Skill::Hard));
        let mut game = Match::new(setup).unwrap();
        let mut bots = Bots::new(&game);
        play(&mut game, &mut bots, ticks);
        game
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_model_looks_like_its_match_and_keeps_nothing_else_of_it(game in matches(), seed: u64) {
        assert_twins(&game, &game.view(ME).forward_model(seed));
    }

    #[test]
    fn our_bots_play_alike_for_as_long_as_two_matches_look_alike(game in matches(), seed: u64) {
        play_alike(&game, seed);
    }
}

#[test]
fn our_bots_do_not_hunt_whom_they_cannot_see() {
    let mut game = on(Setup::battle(1, 2, 1), "1......\n.#.#.#.\ny.y.y.y\n.#.#.#.\ny.y.yy2");
    hold(&mut game, 1, walking(Direction::Left), 20);
    assert!((0..20).map(|seed| play_alike(&game, seed)).sum::<usize>() > 500);
}

/// Has a bot play two models of a match for as long as they look alike, and returns how many ticks that was.
fn play_alike(game: &Match, seed: u64) -> usize {
    let mut games = [seed, !seed].map(|seed| game.view(ME).forward_model(seed));
    // Its own dice come from the match that it first looks at.
    let (mut bots, mut inputs) = (Bots::standing_in(ME, Skill::Expert), [Inputs::default(); 2]);
    bots.play(&games[0], &mut inputs[0]);
    let mut other = bots.clone();
    for tick in 0..200 {
        games.iter_mut().for_each(|game| game.step(&inputs[0]));
        if games[0].world_number() != game.world_number() || observation(&games[0]) != observation(&games[1]) {
            return tick;
        }
        bots.play(&games[0], &mut inputs[0]);
        other.play(&games[1], &mut inputs[1]);
        assert_eq!(inputs[0], inputs[1]);
    }
    200
}
