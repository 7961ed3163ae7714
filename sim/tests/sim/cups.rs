//! Cups: their points, the pick, how they are dealt, and their files.

use std::sync::Arc;

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::battle::{COUNTING, PICK_SHOWN, PICK_TIME};
use powderkeg_sim::modes::{Achievement, Phase};
use powderkeg_sim::setup::cups::{ListedArena, ListedRound};
use powderkeg_sim::setup::{CupSource, Latecomer, Outfit, Twist};
use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Setup, Skill, Ticks};

/// Four cells, in which a bomb can only hit whoever placed it.
const CELLS: &str = "#########\n#1#2#3#4#\n#########\n";

/// Five rounds in the cells. The twists tell the rounds of the deck apart.
fn in_cells(teams: &[u8]) -> Setup {
    let twists = ["no-bubbles", "dark", "turbo", "kickers", "ice", "long-fire"];
    let round = |twist: &str| ListedRound {
        arena: ListedArena::Drawn(CELLS.to_owned()),
        goal: Goal::Last,
        twist: Some(twist.to_owned()),
    };
    let mut setup = Setup::battle(1, teams.len(), 1).with_teams(teams).unwrap();
    setup.deal_cup(&Arc::new(CupSource::own("cells", "Cells", 5, twists.map(round).into())));
    setup
}

fn press(game: &mut Match, seats: &[usize], input: Input, ticks: u32) {
    let mut inputs = Inputs::default();
    seats.iter().for_each(|&seat| inputs[seat] = input);
    game.advance(&inputs, Ticks(ticks));
}

fn wait_for(game: &mut Match, phase: Phase) {
    while game.phase() != phase {
        assert!(game.tick() < Ticks::seconds(600), "it never comes to {phase:?}");
        game.step(&Inputs::default());
    }
}

/// Plays a round in which these groups of seats knock themselves out, one after another.
fn play_round(game: &mut Match, out: &[&[usize]]) {
    wait_for(game, Phase::Playing);
    for seats in out {
        press(game, seats, Input::bombing(), 1);
        press(game, &[], Input::default(), 70);
    }
    wait_for(game, Phase::Standings);
}

fn each_seat<T>(game: &Match, read: impl Fn(Seat) -> T) -> Vec<T> {
    game.world().seats().map(read).collect()
}

fn points(game: &Match) -> Vec<u32> {
    each_seat(game, |seat| game.cup().unwrap().points(seat))
}

fn places(game: &Match) -> Vec<usize> {
    each_seat(game, |seat| game.cup().unwrap().place(seat))
}

fn twist(game: &Match) -> &str {
    &game.twist().unwrap().slug
}

#[test]
fn a_round_gives_two_points_for_each_rival_beaten_and_one_for_a_tie() {
    let mut game = Match::new(in_cells(&[1, 2, 3, 4])).unwrap();
    play_round(&mut game, &[&[2], &[0, 3]]);
    assert_eq!((points(&game), places(&game)), (vec![3, 6, 0, 3], vec![2, 1, 4, 2]));
}

#[test]
fn a_team_lasts_as_long_as_its_last_player_and_all_of_it_may_pick() {
    let mut game = Match::new(in_cells(&[1, 2, 1, 3])).unwrap();
    play_round(&mut game, &[&[1], &[0], &[3]]);
    assert_eq!(points(&game), [4, 0, 4, 2]);
    play_round(&mut game, &[&[0, 2], &[3]]);
    play_round(&mut game, &[&[0, 2], &[3]]);
    assert_eq!(each_seat(&game, |seat| game.cup().unwrap().is_picker(seat)), [true, false, true, false]);
}

#[test]
fn the_last_round_counts_double_and_settles_a_tie() {
    let mut game = Match::new(in_cells(&[1, 2])).unwrap();
    for loser in [1, 1, 1, 0, 0] {
        play_round(&mut game, &[&[loser]]);
    }
    assert_eq!((points(&game), places(&game)), (vec![6, 6], vec![2, 1]));
    assert!(game.cup().unwrap().pick.is_none());
    wait_for(&mut game, Phase::MatchOver);
    assert_eq!(each_seat(&game, |seat| game.is_won_by(seat)), [false, true]);
    assert_eq!(each_seat(&game, |seat| game.pay(seat).winnings), [30, 55]);
}

#[test]
fn a_cup_of_nothing_but_draws_still_has_one_winner() {
    let mut game = Match::new(in_cells(&[1, 2, 3])).unwrap();
    (0..5).for_each(|_| play_round(&mut game, &[&[0, 1, 2]]));
    wait_for(&mut game, Phase::MatchOver);
    assert_eq!(points(&game), [12; 3]);
    assert_eq!(game.world().seats().filter(|&seat| game.is_won_by(seat)).count(), 1);
}

#[test]
fn whoever_is_last_picks_and_nobody_else() {
    let mut game = Match::new(in_cells(&[1, 2])).unwrap();
    play_round(&mut game, &[&[1]]);
    press(&mut game, &[], Input::default(), COUNTING.0);
    assert_eq!(game.view(Seat(0)).cup_choices(), None);
    assert_eq!(game.view(Seat(1)).cup_choices(), Some([("last", Some("dark")), ("last", Some("turbo"))]));
    press(&mut game, &[1], Input::walking(Some(Direction::Right)), 1);
    press(&mut game, &[0], Input::walking(Some(Direction::Left)), 20);
    press(&mut game, &[0], Input::bombing(), 1);
    assert_eq!(game.cup().unwrap().pick.unwrap().taken_at, None);
    press(&mut game, &[1], Input::bombing(), 1);
    press(&mut game, &[], Input::default(), PICK_SHOWN.0);
    assert_eq!((game.standing().level, twist(&game)), (2, "turbo"));
    play_round(&mut game, &[&[1]]);
    assert_eq!(game.cup().unwrap().choices().map(|round| &*round.twist().unwrap().slug), ["kickers", "ice"]);
}

#[test]
fn a_held_key_and_a_mashed_button_pick_nothing_and_time_runs_out() {
    let mut game = Match::new(in_cells(&[1, 2])).unwrap();
    play_round(&mut game, &[&[1]]);
    let mut mashing = Input::walking(Some(Direction::Right));
    mashing.bomb = true;
    press(&mut game, &[1], mashing, (COUNTING + PICK_TIME).0 - 1);
    assert_eq!(game.cup().unwrap().pick.unwrap().marked, None);
    press(&mut game, &[1], mashing, PICK_SHOWN.0 + 1);
    assert_eq!((game.standing().level, twist(&game)), (2, "dark"));
}

#[test]
fn a_bot_picks_in_good_time_but_leaves_it_to_a_person_on_its_team() {
    for (teams, picks) in [([1, 2, 3], true), ([1, 2, 2], false)] {
        let mut game = Match::new(in_cells(&teams).with_bot(Seat(1), Skill::Easy)).unwrap();
        play_round(&mut game, &[&[1], &[2]]);
        let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
        for _ in 0..COUNTING.0 + PICK_TIME.0 / 2 {
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        assert_eq!(game.standing().level == 2, picks);
    }
}

#[test]
fn a_latecomer_changes_no_hash_and_is_paid_only_for_their_own_rounds() {
    let mut setup = in_cells(&[1, 2]).with_bot(Seat(0), Skill::Easy);
    setup.evens_odds = true;
    let mut game = Match::new(setup).unwrap();
    (0..2).for_each(|_| play_round(&mut game, &[&[1]]));
    let mut untouched = game.clone();
    game.hand_over(&Latecomer {
        seat: Seat(0),
        name: Some("Late".to_owned()),
        outfit: Outfit::default(),
        missed_rounds: 2,
    });
    assert_eq!(game.earnings(Seat(0)).gold, 0);
    // A guest's copy begins with the seat as it is now.
    let mut rebuilt = Match::new(Setup::clone(game.setup())).unwrap();
    (0..2).for_each(|_| play_round(&mut rebuilt, &[&[1]]));
    for copy in [&mut game, &mut untouched, &mut rebuilt] {
        (0..3).for_each(|_| play_round(copy, &[&[0]]));
    }
    assert_eq!([game.hash(), rebuilt.hash()], [untouched.hash(); 2]);
    assert_eq!(game.pay(Seat(0)), rebuilt.pay(Seat(0)));
    assert_eq!(game.pay(Seat(0)).winnings + 20, untouched.pay(Seat(0)).winnings);
    let moves_strength = |game: &Match| {
        !matches!(game.earnings(Seat(0)).achievement, Some(Achievement::Battle { strength_step: 0, .. }))
    };
    assert_eq!([moves_strength(&game), moves_strength(&untouched)], [false, true]);
}

#[test]
fn with_even_odds_whoever_is_two_wins_behind_gets_a_heart() {
    let mut setup = in_cells(&[1, 2, 3]);
    setup.evens_odds = true;
    let mut game = Match::new(setup).unwrap();
    for hearts in [[0, 0, 0], [0, 0, 1]] {
        play_round(&mut game, &[&[2], &[1]]);
        wait_for(&mut game, Phase::Playing);
        assert_eq!(each_seat(&game, |seat| game.world().player(seat).hearts), hearts);
    }
}

#[test]
fn every_cup_suits_every_number_of_seats() {
    for (cup, seats, seed) in CupSource::all().iter().flat_map(|it| (2..=8).map(move |seats| (it, seats, seats as u64)))
    {
        let setup = Setup::battle(seed, seats, 1).with_cup(&cup.id).unwrap();
        let deck = &setup.cup().unwrap().deck;
        assert_eq!(deck.len(), 2 * usize::from(cup.length) - 1, "{}", cup.id);
        for round in deck {
            assert!(round.goal != Goal::Ball || seats % 2 == 0, "{} for {seats}", cup.id);
            assert!(Twist::named(&round.twist.as_ref().unwrap().slug).unwrap().suits(round.goal));
            let is_made_for_it = |text: &str| text.contains(&format!("goal: {}", round.goal.slug()));
            let needs_room = matches!(round.goal, Goal::Ball | Goal::Potato);
            assert!(!needs_room || round.map.as_ref().is_none_or(|map| is_made_for_it(&map.text)));
        }
        let sent: Setup = serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap();
        assert_eq!(Match::new(sent).unwrap().hash(), Match::new(setup).unwrap().hash());
    }
}

#[test]
fn the_random_cup_is_dealt_anew_for_another_seed() {
    let first = Setup::battle(1, 4, 1).with_cup("random").unwrap();
    let mut second = first.clone();
    second.reseed(2);
    assert_ne!(first.cup().unwrap().deck, second.cup().unwrap().deck);
    assert_eq!(second, Setup::battle(2, 4, 1).with_cup("random").unwrap());
}

#[test]
fn a_cup_is_read_as_it_was_written() {
    let mut cup = CupSource::clone(in_cells(&[1, 2]).cup().unwrap().source.as_ref().unwrap());
    cup.rounds.extend(CupSource::all()[0].rounds.clone());
    cup.about = "A \"test\"".to_owned();
    assert_eq!(CupSource::parse(&cup.text()), Ok(cup));
}

#[test]
fn a_fault_in_a_cups_file_names_its_line_and_its_mend() {
    let round = |lines: &str| format!("name = \"Mine\"\n[[rounds]]\n{lines}\n");
    for (text, line, words) in [
        ("format = 2\ncolour = 1".to_owned(), 1, "get the newest"),
        ("length = 5".to_owned(), 1, "has no name"),
        ("name = \"Mine\"\nlength = 12".to_owned(), 2, "from 5 to 9"),
        (round("goal = \"gild\""), 3, "did you mean \"gold\""),
        (round("gaol = \"gold\""), 3, "unknown field `gaol`"),
        (round("goal = gold"), 3, "write name ="),
        (round("goal = \"paint\"\ntwist = \"dark\""), 4, "spoils the goal"),
        (round("arena = \"mine.map\""), 3, "paste the map's text"),
        (round("arena = '''\n#####\n#1.2#\n###\n'''"), 6, "row"),
        (round("arena = '''\n###\n#1#\n###\n'''"), 3, "fewer than two starts"),
        (round(&"[[rounds]]\n".repeat(17)), 19, "keep it to 17"),
    ] {
        let fault = CupSource::parse(&text).unwrap_err().0.remove(0);
        assert!(fault.line == line && fault.message.to_string().contains(words), "{text}: {fault:?}");
    }
}
