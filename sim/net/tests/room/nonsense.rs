//! Nothing from the wire is trusted, in either direction.

use powderkeg_net::controller::Press;
use powderkeg_net::lobby::{ArenaChoice, LobbyOp, LobbyState, Plan, PlanField, SeatField, SeatId};
use powderkeg_net::message::{Channel, ClientInputs, ConfirmedTicks, MatchInfo, Notice, Packet, ToGuest, ToHost};
use powderkeg_net::{AfterMatch, ClientError, Lobby, MatchId, MatchesWon, Owner, PersonId, Reward, SeatMask, Slot};
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::modes::{Achievement, Earnings};
use powderkeg_sim::setup::{Difficulty, MOST_STAGES, SeatSetup};
use powderkeg_sim::{Inputs, Match, Seat, Setup};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::link::{CLEAR, Link};
use crate::parties::{battle, gather, idle_pair, server};

/// Mostly near the ticks of a short match or near the ends of the range.
fn number() -> impl Strategy<Value = u32> {
    let edges = vec![i32::MAX as u32, i32::MIN as u32, u32::MAX - 1, u32::MAX];
    prop_oneof![3 => 0..200u32, 1 => select(edges), 1 => any::<u32>()]
}

fn epoch() -> impl Strategy<Value = u32> {
    prop_oneof![4 => Just(1), 1 => number()]
}

fn slot() -> impl Strategy<Value = Slot> {
    prop_oneof![0..3u8, any::<u8>()].prop_map(Slot)
}

fn inputs() -> impl Strategy<Value = ToHost> {
    let seat = prop_oneof![0..4u8, any::<u8>()].prop_map(Seat);
    let seats = prop::collection::vec((seat, prop::collection::vec(any::<(u8, u8)>(), 0..5)), 0..10);
    (epoch(), number(), number(), seats).prop_map(|(epoch, confirmed, shift, seats)| {
        ToHost::Inputs(ClientInputs { epoch, confirmed, shift: shift as i32, seats })
    })
}

fn op() -> impl Strategy<Value = LobbyOp> {
    let (seat, step) = (|| prop_oneof![0..6u32, any::<u32>()].prop_map(SeatId), || number().prop_map(|n| n as i32));
    let person = || (0..4u32).prop_map(PersonId);
    let seat_field = select(vec![SeatField::Skill, SeatField::Class, SeatField::Colour, SeatField::Team]);
    let plan_field = select(vec![
        PlanField::Arena,
        PlanField::Shuffle,
        PlanField::Rounds,
        PlanField::Time,
        PlanField::Preset,
        PlanField::Goal,
        PlanField::Campaign,
        PlanField::Difficulty,
    ]);
    prop_oneof![
        4 => (seat(), seat_field, step()).prop_map(|(id, field, step)| LobbyOp::ChangeSeat(id, field, step)),
        2 => (plan_field, step()).prop_map(|(field, step)| LobbyOp::ChangePlan(field, step)),
        2 => seat().prop_map(LobbyOp::Remove),
        2 => slot().prop_map(LobbyOp::Sit),
        2 => select(vec![LobbyOp::AddBot, LobbyOp::Start, LobbyOp::Ready(true)]),
        1 => person().prop_map(LobbyOp::Vacate),
        1 => person().prop_map(LobbyOp::Lead),
        1 => (person(), slot(), any::<Option<String>>()).prop_map(|(person, slot, name)| {
            LobbyOp::Dress { owner: Owner { person, slot }, name, outfit: Default::default() }
        }),
    ]
}

fn from_guest() -> impl Strategy<Value = Vec<ToHost>> {
    let hello = (0..3u64, 0..3u64).prop_map(|(protocol, rules)| ToHost::Hello { protocol, rules });
    let chat = any::<String>().prop_map(ToHost::Chat);
    let press = select(vec![Press::Bomb, Press::Item, Press::Stick(None)]).prop_map(ToHost::Press);
    let rename = any::<String>().prop_map(ToHost::Rename);
    let message = prop_oneof![10 => inputs(), 10 => op().prop_map(ToHost::Lobby), 1 => hello, 1 => chat, 2 => press, 1 => rename, 1 => any::<bool>().prop_map(ToHost::FastForward)];
    prop::collection::vec(message, 1..60)
}

fn lobby() -> impl Strategy<Value = LobbyState> {
    let seats = prop::collection::vec((0..10u8, 0..9u8, select(vec!["pawn", "monk", "pawn", "none"])), 0..10);
    seats.prop_map(|seats| {
        let mut lobby = Lobby::battle(&[]);
        lobby.apply(PersonId::HOST, LobbyOp::AddBot).unwrap();
        let mut state = lobby.view(1).state;
        let model = state.roster.members.remove(0);
        for (team, colour, class) in seats {
            let seat = &mut state.roster.members.push_mut(model.clone()).seat;
            (seat.team, seat.colour, seat.class) = (team, colour, class.to_owned());
        }
        state
    })
}

fn from_host() -> impl Strategy<Value = Vec<ToGuest>> {
    let runs = prop::collection::vec((0..80u8, any::<[u8; 8]>()), 0..4);
    let ticks = (epoch(), number(), runs, (number(), any::<u64>()), prop::option::of(number()), any::<(bool, u8)>());
    let ticks = ticks.prop_map(|(epoch, after, runs, hash, slack, (paused, mask))| {
        let (slack, stand_ins) = (slack.map(|slack| slack as i32), SeatMask(mask));
        ToGuest::Ticks(ConfirmedTicks {
            early: vec![(Seat(hash.0 as u8 % 10), runs.iter().map(|&(count, packed)| (count, packed[0])).collect())],
            ping_ms: after,
            has_spare: false,
            epoch,
            after,
            runs,
            hash,
            slack,
            paused,
            fast_forwarding: !paused,
            stand_ins,
        })
    });
    let slots = prop::collection::vec(prop::option::of(slot()), 0..10);
    let start = (epoch(), any::<u64>(), 1..=9usize, slots).prop_map(|(epoch, seed, seats, slots)| {
        let (setup, won_before) = (Setup::battle(seed, seats, 1), MatchesWon([seed as u16; 8]));
        ToGuest::Match(Box::new(MatchInfo { id: MatchId(seed), epoch, setup, slots, won_before, is_rated: false }))
    });
    let notice = any::<String>().prop_map(|name| ToGuest::Notice(Notice::Left { name }));
    prop::collection::vec(
        prop_oneof![14 => ticks, 1 => start, 1 => notice, 1 => lobby().prop_map(ToGuest::Lobby)],
        1..30,
    )
}

/// The ticks of a match of two, in which a watcher sends each of these ten times over.
fn watched_match(noise: &[ToHost]) -> Vec<Inputs> {
    let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[true; 2], CLEAR, 1);
    let watcher = link.join(7, "Watcher", false);
    for message in noise {
        (0..10).for_each(|_| link.forge(watcher, message));
        link.step();
    }
    link.run_to_tick(150);
    let (host, guest) = (&link.recording.ticks, &link.guests[0].recording.ticks);
    assert!(guest.len() > 120 && host.starts_with(guest));
    host.clone()
}

#[test]
fn a_guest_cannot_play_the_seat_of_another() {
    let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
    let bombing = |seat| (Seat(seat), vec![(100, 8)]);
    link.forge(
        1,
        &ToHost::Inputs(ClientInputs { epoch: 1, confirmed: 60, shift: 0, seats: vec![bombing(0), bombing(1)] }),
    );
    link.run(100);
    let bombs = |seat: usize| link.recording.ticks.iter().any(|inputs| inputs[seat].bomb);
    assert_eq!([bombs(0), bombs(1)], [false, true]);
    link.finish();
}

#[test]
fn bytes_that_are_no_message_or_too_many_end_that_connection_alone() {
    let long = format!("{{\"Chat\":\"{}\"}}", "a".repeat(1200));
    for (channel, text) in [
        (Channel::Reliable, "{"),
        (Channel::Reliable, "\"Heartbeat\""),
        (Channel::Reliable, &long),
        (Channel::Unreliable, "\u{4}"),
    ] {
        let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
        let peer = link.guests[0].peer.unwrap();
        link.room.handle_packet(peer, &Packet { channel, bytes: text.into() });
        link.assert_steers(1, 0, 1);
        assert_eq!(link.dropped, [peer].into(), "{text}");
    }
}

#[test]
fn a_lobby_with_a_colour_that_does_not_exist_is_left() {
    let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[false], CLEAR, 1);
    let mut state = link.lobby().state;
    state.roster.members[0].seat.colour = 8;
    link.forge_to(0, &ToGuest::Lobby(state));
    assert_eq!(link.guests[0].failure, Some(ClientError::Nonsense));
}

#[test]
fn a_plan_with_a_map_over_the_limit_is_left() {
    let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[false], CLEAR, 1);
    let Plan::Battle { arena: ArenaChoice::One(mut arena), rules } = link.lobby().plan else {
        panic!("the lobby has an arena")
    };
    std::sync::Arc::make_mut(&mut arena).source.text = "; ".repeat(40_000);
    link.forge_to(0, &ToGuest::Plan(Plan::Battle { arena: ArenaChoice::One(arena), rules }));
    assert_eq!(link.guests[0].failure, Some(ClientError::Nonsense));
}

#[test]
fn a_host_cannot_write_a_classic_score_into_a_profile() {
    let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
    let earnings =
        Earnings { gold: 0, achievement: Some(Achievement::Classic { score: 9, level: 9, is_assisted: false }) };
    link.forge_to(0, &ToGuest::Reward(Reward::new(MatchId(1), Seat(0), earnings)));
    assert!(link.purses.is_empty());
}

#[test]
fn a_reward_brings_its_stars_unless_it_has_more_than_any_campaign() {
    for (count, is_paid) in [(MOST_STAGES, true), (MOST_STAGES + 1, false)] {
        let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
        let achievement = Achievement::Campaign {
            name: "Trial".to_owned(),
            skipped: 0,
            cleared: 1,
            stages: 1,
            ids: None,
            stars: vec![Stars::PAR; count],
            difficulty: Difficulty::Hard,
        };
        let earnings = Earnings { gold: 0, achievement: Some(achievement.clone()) };
        link.forge_to(0, &ToGuest::Reward(Reward::new(MatchId(1), Seat(0), earnings)));
        assert_eq!(link.purses.values().any(|purse| purse.achievements.contains(&achievement)), is_paid);
    }
}

#[test]
fn a_guest_shows_a_hosts_lobby_if_it_is_sound_and_else_leaves() {
    let (mut runner, mut shown, mut left) = (TestRunner::deterministic(), 0, 0);
    for _ in 0..100 {
        let state = lobby().new_tree(&mut runner).unwrap().current();
        let is_sound = |seat: &SeatSetup| (1..=8).contains(&seat.team) && seat.colour < 8 && seat.class != "none";
        let seats = state.roster.seats();
        let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[false], CLEAR, 1);
        link.forge_to(0, &ToGuest::Lobby(state));
        if seats.len() <= 8 && seats.iter().all(is_sound) {
            assert_eq!(link.lobby_of(0).state.roster.seats(), seats);
            shown += usize::from(!seats.is_empty());
        } else {
            assert_eq!(link.guests[0].failure, Some(ClientError::Nonsense), "{seats:?}");
            left += 1;
        }
    }
    assert!(shown >= 5 && left >= 5, "{shown} shown, {left} left");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_watchers_flood_of_nonsense_changes_no_tick(noise in from_guest()) {
        prop_assert!(watched_match(&noise) == watched_match(&[]));
    }

    #[test]
    fn a_players_nonsense_leaves_the_others_match_running(noise in from_guest()) {
        let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[false; 2], CLEAR, 1);
        link.run_to_tick(30);
        for message in &noise {
            link.forge(1, message);
            link.step();
        }
        link.run(10);
        let (host, other) = (&link.recording.ticks, &link.guests[0].recording.ticks);
        prop_assert_eq!(host.len(), 40 + noise.len());
        prop_assert!(host.iter().all(|inputs| inputs[0] == Default::default()));
        prop_assert!(other.len() + 2 >= host.len() && host.starts_with(other));
    }

    #[test]
    fn a_leaders_nonsense_leaves_the_others_seat_alone(noise in from_guest()) {
        let mut link = gather(server(&battle(2, 15), 9, AfterMatch::Lobby), &[false; 2], CLEAR, 1);
        let own = |link: &Link| {
            let view = link.lobby_of(1);
            view.state.roster.seats_of(view.me).cloned().collect::<Vec<_>>()
        };
        let before = own(&link);
        for message in &noise {
            link.forge(0, message);
            link.run(4);
        }
        prop_assert_eq!(before.len(), 1);
        prop_assert_eq!(own(&link), before);
    }

    #[test]
    fn a_hosts_nonsense_leaves_a_guest_with_a_sound_recording(noise in from_host()) {
        let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[true; 2], CLEAR, 1);
        link.run_to_tick(100);
        link.guests[0].cut_off = true;
        for message in &noise {
            link.forge_to(0, message);
            link.run(2);
            let client = &link.guests[0].client;
            prop_assert!(client.shown().is_some() != client.lobby().is_some());
        }
        let guest = &link.guests[0];
        prop_assert_eq!(guest.recording.game.as_ref().map(Match::hash), Some(guest.confirmed().hash()));
    }
}
