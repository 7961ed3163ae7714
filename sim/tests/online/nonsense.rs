//! Nothing from the wire is trusted, in either direction.

use powderkeg_sim::session::protocol::{News, Ruling, Steering, ToGuest, ToHost};
use powderkeg_sim::session::{Action, BattleAction, Command, Page, SeatAction};
use powderkeg_sim::{Inputs, Seat, Setup};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, gather, guest, server};

/// Mostly near the ticks of a short match or near the ends of the range.
fn number() -> impl Strategy<Value = u32> {
    let edges = vec![i32::MAX as u32, i32::MIN as u32, u32::MAX - 1, u32::MAX];
    prop_oneof![3 => 0..200u32, 1 => select(edges), 1 => any::<u32>()]
}

fn epoch() -> impl Strategy<Value = u32> {
    prop_oneof![4 => Just(1), 1 => number()]
}

fn steering() -> impl Strategy<Value = Steering> {
    let seat = prop_oneof![0..4u8, any::<u8>()].prop_map(Seat);
    let seats = prop::collection::vec((seat, prop::collection::vec(any::<(u8, u8)>(), 0..5)), 0..10);
    (epoch(), number(), number(), seats).prop_map(|(epoch, confirmed, shift, seats)| Steering {
        epoch,
        confirmed,
        shift: shift as i32,
        seats,
    })
}

fn ask() -> impl Strategy<Value = ToHost> {
    use SeatAction::{Class, Colour, Profile, Remove, Skill, Team};
    let on_a_seat = (prop_oneof![0..5usize, any::<usize>()], select(vec![Profile, Skill, Class, Colour, Team, Remove]));
    let other = select(vec![
        Action::Ready,
        Action::AddBot,
        Action::StartBattle,
        Action::StartCampaign,
        Action::Battle(BattleAction::Arena),
        Action::Restart,
        Action::Quit,
        Action::GoOffline,
        Action::Open(Page::Pause),
        Action::Watch(usize::MAX),
    ]);
    let action = prop_oneof![on_a_seat.prop_map(Action::from), other];
    let join = (prop_oneof![0..3u8, any::<u8>()], any::<Option<String>>());
    prop_oneof![
        1 => (0..3u64, 0..3u64).prop_map(|(protocol, rules)| ToHost::Hello { protocol, rules }),
        4 => join.prop_map(|(slot, name)| ToHost::Join { slot, name, outfit: Default::default() }),
        12 => (action, number()).prop_map(|(action, step)| ToHost::Act { action, step: step as i32 }),
        2 => any::<String>().prop_map(ToHost::Chat),
    ]
}

fn from_guest(peer: u64) -> impl Strategy<Value = Vec<News>> {
    let steered = steering().prop_map(move |steering| News::Steered(peer, steering));
    prop::collection::vec(prop_oneof![steered, ask().prop_map(move |ask| News::Asked(peer, ask))], 1..60)
}

fn from_host() -> impl Strategy<Value = Vec<News>> {
    let runs = prop::collection::vec((0..80u8, any::<[u8; 8]>()), 0..4);
    let ruling = (epoch(), number(), runs, (number(), any::<u64>()), prop::option::of(number()), any::<bool>());
    let ruled = ruling.prop_map(|(epoch, after, runs, hash, slack, paused)| {
        News::Ruled(Ruling { epoch, after, runs, hash, slack: slack.map(|slack| slack as i32), paused })
    });
    let slots = prop::collection::vec(prop::option::of(prop_oneof![0..2u8, any::<u8>()]), 0..10);
    let start = (epoch(), any::<u64>(), 1..=9usize, slots).prop_map(|(epoch, seed, seats, slots)| ToGuest::Start {
        epoch,
        setup: Box::new(Setup::battle(seed, seats, 1)),
        slots,
    });
    let told = prop_oneof![start, any::<String>().prop_map(ToGuest::Chat)].prop_map(News::Told);
    prop::collection::vec(prop_oneof![6 => ruled, 1 => told], 1..30)
}

/// The ticks of a match of two, in which a watcher sends each of these ten times over.
fn watched_match(noise: &[News]) -> Vec<Inputs> {
    let mut link = gather(server(battle(2, 15), 2, false), &[true; 2], USUAL, 1);
    link.add(guest("Watcher", false));
    link.run_to_tick(40);
    for news in noise {
        (0..10).for_each(|_| link.machines[0].handle(Command::Network(news.clone())));
        link.step();
    }
    link.run_to_tick(150);
    let (host, guest) = (&link.machines[0].log.ticks, &link.machines[1].log.ticks);
    assert!(guest.len() > 120 && host.starts_with(guest));
    host.clone()
}

#[test]
fn a_guest_cannot_play_the_seat_of_another() {
    let mut link = gather(server(battle(2, 15), 2, false), &[false; 2], USUAL, 1);
    link.run_to_tick(60);
    let bombing = |seat| (Seat(seat), vec![(100, 8)]);
    let steering = Steering { epoch: 1, confirmed: 60, shift: 0, seats: vec![bombing(0), bombing(1)] };
    link.machines[0].handle(Command::Network(News::Steered(2, steering)));
    link.run(100);
    let bombs = |seat: usize| link.machines[0].log.ticks.iter().any(|inputs| inputs[seat].bomb);
    assert_eq!([bombs(0), bombs(1)], [false, true]);
    link.finish();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_watchers_flood_of_nonsense_changes_no_tick(noise in from_guest(3)) {
        prop_assert!(watched_match(&noise) == watched_match(&[]));
    }

    #[test]
    fn a_players_nonsense_leaves_the_others_match_running(noise in from_guest(2)) {
        let mut link = gather(server(battle(2, 15), 2, false), &[false; 2], CLEAR, 1);
        link.run_to_tick(30);
        for news in &noise {
            link.machines[0].handle(Command::Network(news.clone()));
            link.step();
        }
        link.run(10);
        let (host, other) = (&link.machines[0].log.ticks, &link.machines[1].log.ticks);
        prop_assert_eq!(host.len(), 40 + noise.len());
        prop_assert!(host.iter().all(|inputs| inputs[0] == Default::default()));
        prop_assert!(other.len() + 2 >= host.len() && host.starts_with(other));
    }

    #[test]
    fn a_leaders_nonsense_leaves_the_others_seat_alone(noise in from_guest(1)) {
        let mut link = gather(server(battle(2, 15), 9, true), &[false; 2], CLEAR, 1);
        let own = |link: &Link| {
            let seats = link.machines[2].lobby_seats();
            seats.into_iter().find(|seat| seat.name.as_deref() == Some("Guest2")).map(|seat| (seat.class, seat.colour))
        };
        link.run(8);
        let before = own(&link);
        for news in noise {
            link.machines[0].handle(Command::Network(news));
            link.run(4);
        }
        prop_assert!(before.is_some());
        prop_assert_eq!(own(&link), before);
    }

    /// The link checks each recorded hash as it comes.
    #[test]
    fn a_hosts_nonsense_leaves_a_guest_with_a_sound_recording(noise in from_host()) {
        let mut link = gather(server(battle(2, 15), 2, false), &[true; 2], CLEAR, 1);
        link.run_to_tick(100);
        link.machines[1].cut_off = true;
        for news in noise {
            link.machines[1].handle(Command::Network(news));
            link.run(2);
            link.machines[1].session.frame();
        }
        link.machines[1].final_hash();
    }
}
