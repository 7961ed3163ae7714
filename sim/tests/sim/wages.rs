//! The wage for playing, and the limit on winnings.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::wages::LEAST_WAGE;
use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Setup, Skill};

fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

fn start(rules: Rules, seats: usize) -> Match {
    Match::new(Setup::new(1, rules, (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

/// Three people, each shut in.
fn cells() -> Match {
    let map = Some(source("time: 600\n1#2#3\n#####\n#####"));
    start(Rules::Battle(BattleRules { map, ..BattleRules::default() }), 3)
}

fn stage(text: &str, seats: usize) -> Match {
    start(Rules::Campaign(CampaignRules::of(CampaignSource::new("Trial", vec![source(text)]))), seats)
}

/// The first seat does this in each tick of so many seconds.
fn play(game: &mut Match, seconds: u32, input: impl Fn(u32) -> Input) {
    for tick in 0..seconds * 60 {
        let mut inputs = Inputs::default();
        inputs[0] = input(tick);
        game.step(&inputs);
    }
}

/// Goes right, letting go now and then.
fn walking(tick: u32) -> Input {
    Input::walking((!tick.is_multiple_of(30)).then_some(Direction::Right))
}

fn bombing(_: u32) -> Input {
    Input::bombing()
}

fn gold(game: &Match) -> Vec<u32> {
    game.world().seats().map(|seat| game.earnings(seat).gold).collect()
}

#[test]
fn playing_pays_a_gold_in_two_seconds_and_standing_idle_or_leaning_on_a_key_does_not() {
    let mut game = cells();
    play(&mut game, 40, walking);
    assert_eq!(gold(&game), [20, 0, 0]);
    play(&mut game, 60, |_| Input::walking(Some(Direction::Up)));
    assert_eq!(gold(&game), [25, 0, 0]);
}

#[test]
fn whoever_is_out_earns_half_for_as_long_as_they_have_lasted() {
    let mut game = cells();
    play(&mut game, 34, walking);
    play(&mut game, 6, bombing);
    assert_eq!(gold(&game)[0], 19);
    play(&mut game, 120, walking);
    assert_eq!((game.world().player(Seat(0)).is_in(), gold(&game)[0]), (false, 29));
}

#[test]
fn winnings_are_paid_from_the_second_minute_at_a_gold_a_second() {
    let mut game = stage("time: 600\n1&&.#g\n######\n######", 1);
    for (seconds, paid, held_back) in [(60, 30, 50), (20, 40 + 20, 30), (60, 70 + 50, 0)] {
        play(&mut game, seconds, walking);
        assert_eq!((gold(&game)[0], game.pay(Seat(0)).held_back()), (paid, held_back));
    }
}

#[test]
fn a_campaigns_people_are_paid_alike() {
    let mut game = stage("time: 600\n1&&.#g\n######\n2#####", 2);
    play(&mut game, 100, walking);
    assert_eq!(gold(&game), [50 + 25; 2]);
}

#[test]
fn the_quickest_loss_in_each_mode_pays_everyone_the_least_wage() {
    let battle = Match::new(Setup::battle(1, 2, 1)).unwrap();
    for mut game in [Match::new(Setup::classic(1)).unwrap(), battle, stage("1#g\n###\n###", 1)] {
        play(&mut game, 10, |tick| if tick.is_multiple_of(2) { Input::bombing() } else { Input::default() });
        assert!(matches!(game.phase(), Phase::GameOver | Phase::MatchOver) && !game.is_won_by(Seat(0)));
        assert!(gold(&game).iter().all(|gold| (LEAST_WAGE..=5).contains(gold)), "{:?}", gold(&game));
    }
}

#[test]
fn nobodys_gold_ever_shrinks() {
    let party = Setup::battle(3, 4, 2).with_preset("party").unwrap();
    for setup in [Setup::classic(3), party] {
        let setup = Seat::first(4).fold(setup, |setup, seat| setup.with_bot(seat, Skill::Normal));
        let mut game = Match::new(setup).unwrap();
        let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
        for _ in 0..3 * 60 * 60 {
            let before = gold(&game);
            bots.play(&game, &mut inputs);
            inputs[0].confirm = true;
            game.step(&inputs);
            assert!(gold(&game).iter().zip(&before).all(|(now, before)| now >= before), "at {:?}", game.tick());
        }
        assert!(game.world_number() > 1 && game.pay(Seat(0)).winnings > 0);
    }
}
