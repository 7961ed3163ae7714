//! A cup in a room: one button starts it, a guest picks over the link, and a latecomer takes a bot's seat.

use powderkeg_net::lobby::{LobbyOp, PlanField, RoomKind, Unrated};
use powderkeg_net::message::Notice;
use powderkeg_net::{AccountId, Lobby, Rematch};
use powderkeg_sim::modes::{Achievement, Phase};
use powderkeg_sim::{Direction, Seat, Setup};

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, cup_in_cells, gather, hosted, hosted_pair};
use crate::serving::on_server;

impl Link {
    fn run_to(&mut self, round: u32, phase: Phase) {
        self.run_until(|link| (link.game().world_number(), link.game().phase()) == (round, phase));
    }

    fn name_in(&self, guest: usize, seat: usize) -> Option<&str> {
        self.guests[guest].confirmed().setup().seats[seat].name.as_deref()
    }
}

#[test]
fn the_leader_starts_a_cup_at_once_for_those_who_are_ready_and_nobody_else_can() {
    let mut link = gather(hosted(&battle(3, 60)), &[false; 2], USUAL, 1);
    (0..2).for_each(|guest| link.ask(guest, LobbyOp::Ready(true)));
    link.ask(0, LobbyOp::PlayCup);
    assert_eq!(link.lobby().plan.cup(), None);
    [LobbyOp::PlayCup, LobbyOp::Start].into_iter().for_each(|op| link.room.apply(op));
    link.run(120);
    assert_eq!(link.guests[1].confirmed().cup().unwrap().id(), "keg");
    assert!(link.game().setup().cup().unwrap().deck.iter().all(|round| round.goal.slug() != "ball"));
    link.room.return_to_lobby();
    link.room.apply(LobbyOp::ChangePlan(PlanField::Cup, -1));
    link.run(60);
    assert_eq!(link.lobby_of(0).plan.cup().unwrap().id, "random");
}

#[test]
fn a_saved_lobby_keeps_its_cup_and_the_arena_to_go_back_to() {
    let mut lobby = Lobby::battle(&[]);
    let change = |lobby: &mut Lobby, field| lobby.apply(powderkeg_net::PersonId::HOST, LobbyOp::ChangePlan(field, 1));
    [PlanField::Arena, PlanField::Twist].into_iter().for_each(|field| change(&mut lobby, field).unwrap());
    let plain = serde_json::to_string(lobby.plan()).unwrap();
    [PlanField::CupOrNot, PlanField::Cup].into_iter().for_each(|field| change(&mut lobby, field).unwrap());
    let saved = serde_json::from_str(&serde_json::to_string(&lobby.save()).unwrap()).unwrap();
    let mut restored = Lobby::battle(&[]).restored(&saved);
    assert_eq!(restored.plan().cup().unwrap().id, "treasure");
    change(&mut restored, PlanField::CupOrNot).unwrap();
    assert_eq!(serde_json::to_string(restored.plan()).unwrap(), plain);
}

#[test]
fn a_guest_who_is_last_picks_over_a_lossy_link() {
    let mut link = hosted_pair(&cup_in_cells(2, 0), USUAL);
    link.guests[0].buttons.bomb();
    link.run_until(|link| link.guests[0].confirmed().view(Seat(1)).cup_choices().is_some());
    link.guests[0].buttons.hold(0, Some(Direction::Right));
    link.run(30);
    link.guests[0].buttons.bomb();
    assert!(link.run_until(|link| link.game().world_number() == 2) < 120);
    assert_eq!(link.game().twist().unwrap().slug, "turbo");
    link.finish();
}

#[test]
fn a_latecomer_takes_a_bots_seat_at_the_next_round_and_is_paid_from_there() {
    for weather in [CLEAR, USUAL] {
        let mut link = hosted_pair(&cup_in_cells(2, 1), weather);
        link.run_to(2, Phase::Playing);
        let late = link.join(7, "Late", false);
        link.run_to(2, Phase::RoundOver);
        assert_eq!((link.guests[late].seats(), link.name_in(0, 2)), (vec![], None));

        link.run_to(3, Phase::Playing);
        assert_eq!((link.guests[late].seats(), link.gold(7)), (vec![2], 0));
        assert_eq!([link.name_in(0, 2), link.name_in(late, 2)], [Some("Late"); 2]);
        assert!(link.guests[0].notices.contains(&Notice::TookSeat { name: "Late".to_owned() }));
        link.assert_steers(late, 0, 2);

        link.finish();
        assert_eq!([link.guests[0].recording.starts, link.guests[late].recording.starts], [1, 1]);
        assert_eq!(link.recording.game.as_ref().unwrap().setup().seats, link.game().setup().seats);
        assert_eq!(link.guests[late].confirmed().pay(Seat(2)), link.game().pay(Seat(2)));
        assert_eq!((link.gold(7), link.purses[&7].achievements.len()), (link.game().earnings(Seat(2)).gold, 1));
        assert!(link.gold(7) > 0);

        link.room.rematch(Rematch::FromStart);
        link.run(90);
        assert_eq!((link.guests[late].seats(), link.game().setup().seats[2].missed_rounds), (vec![2], 0));
    }
}

#[test]
fn a_latecomer_who_wins_has_the_win_in_the_lobby_and_on_their_account() {
    let mut link = on_server(RoomKind::Public, &cup_in_cells(1, 1), Some(1));
    link.sign_in(0, 10);
    link.run_to_tick(60);
    let late = link.sign_in(1, 11);
    link.guests[late].buttons.hold(0, Some(Direction::Up));
    link.watch(2);
    for round in 2..=5 {
        link.run_to(round, Phase::Playing);
        link.run(30);
        link.guests[0].buttons.bomb();
    }
    assert_eq!((link.room.accounts(), link.room.is_rated()), (vec![Some(AccountId(10)), Some(AccountId(11))], false));
    link.run_until(|link| link.room.in_lobby());
    assert_eq!(link.accounts[&AccountId(11)].achievements, [Achievement::Battle { won: true, strength_step: 0 }]);
    let roster = link.lobby().state.roster;
    let winners: Vec<_> = roster.members.iter().filter(|it| it.matches_won > 0).map(|it| it.person()).collect();
    assert_eq!(winners, [link.guests[late].client.person()]);
}

#[test]
fn a_cup_goes_on_the_record_only_for_a_latecomer_who_has_played_most_of_it() {
    for (missed, duels) in [(2, 2), (3, 0)] {
        let mut link = hosted_pair(&cup_in_cells(2, 1), CLEAR);
        link.run_to(missed, Phase::Playing);
        link.join(7, "Late", false);
        link.finish();
        assert_eq!(u32::from(link.game().setup().seats[2].missed_rounds), missed);
        let (ahead, behind) = link.purses[&7].duels;
        assert_eq!(ahead + behind, duels);
    }
}

#[test]
fn nobody_is_seated_for_whom_no_bot_or_no_round_is_left() {
    let mut link = hosted_pair(&cup_in_cells(2, 1), CLEAR);
    let [first, second] = [7, 8].map(|home| link.join(home, "Late", false));
    link.run_to(3, Phase::Playing);
    assert_eq!([first, second].map(|guest| link.guests[guest].seats()), [vec![2], vec![]]);

    let mut link = hosted_pair(&cup_in_cells(2, 1), CLEAR);
    link.run_to(5, Phase::Playing);
    let late = link.join(7, "Late", false);
    link.finish();
    assert_eq!((link.guests[late].seats(), link.gold(7)), (vec![], 0));
}

#[test]
fn a_cup_is_rated_only_on_the_games_own_maps() {
    for (template, unrated) in
        [(Setup::battle(1, 2, 1).with_cup("dash").unwrap(), None), (cup_in_cells(2, 0), Some(Unrated::UploadedMap))]
    {
        let mut link = on_server(RoomKind::Public, &template, None);
        (0..2).for_each(|home| _ = link.sign_in(home, home.into()));
        assert_eq!(link.room.unrated(), unrated);
    }
}
