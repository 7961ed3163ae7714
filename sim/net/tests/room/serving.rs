//! A room on a server: accounts, watchers, the leader's say, quick play and what is rated.

use powderkeg_net::lobby::{AutoStart, LobbyOp, PlanField, RoomKind, SeatField, Unrated};
use powderkeg_net::message::{Message, Notice, ToHost};
use powderkeg_net::{
    AccountId, AfterMatch, Client, ClientConfig, ClientError, Identity, Lobby, Peer, Room, RoomConfig, SignedIn, Slot,
};
use powderkeg_sim::{Setup, Skill};

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, campaign, config, duel};

pub fn on_server(kind: RoomKind, template: &Setup, auto_start: Option<usize>) -> Link {
    let config = RoomConfig { kind, auto_start, ..config(template, AfterMatch::Lobby) };
    Link::new(Room::new(Lobby::like(template, &[], &[]), config), USUAL, 1)
}

/// On a generated arena, with no seats yet.
pub fn plain_battle() -> Setup {
    let mut setup = Setup::battle(1, 2, 1);
    setup.seats.clear();
    setup
}

impl Link {
    fn settle(&mut self, guest: usize) -> usize {
        self.run_until(|link| link.guests[guest].client.person().is_some() || link.guests[guest].failure.is_some());
        self.run(30);
        guest
    }

    pub fn sign_in(&mut self, home: u8, account: i64) -> usize {
        let guest = self.add(home, "Guest", false);
        let signed_in =
            SignedIn { id: AccountId(account), name: format!("Account{account}"), outfit: Default::default() };
        self.guests[guest].account = Some(signed_in);
        self.settle(guest)
    }

    pub fn watch(&mut self, home: u8) -> usize {
        let guest = self.add(home, "Watcher", false);
        self.guests[guest].client =
            Client::new(ClientConfig { slot: None, ..self.guests[guest].client.config().clone() });
        self.settle(guest)
    }
}

#[test]
fn an_account_takes_its_seat_back_from_any_device_and_no_ticket_does() {
    let mut link = on_server(RoomKind::Private, &duel(), Some(2));
    link.sign_in(0, 10);
    link.sign_in(1, 11);
    link.kill(1);
    let (with_the_ticket, with_another_account) = (link.join(1, "Account11", false), link.sign_in(1, 12));
    let back = link.sign_in(9, 11);
    assert_eq!(
        [with_the_ticket, with_another_account, back].map(|guest| link.guests[guest].seats()),
        [vec![], vec![], vec![1]]
    );
    assert_eq!(link.room.accounts(), [Some(AccountId(10)), Some(AccountId(11))]);
}

#[test]
fn an_account_is_paid_in_place_of_its_machine_even_while_it_is_away() {
    let mut link = on_server(RoomKind::Private, &battle(2, 30), Some(2));
    link.join(0, "Guest", false);
    link.sign_in(1, 11);
    link.kill(1);
    link.guests[0].buttons.bomb();
    link.finish();
    assert_eq!((link.accounts[&AccountId(11)].gold, link.gold(1)), (2, 0));
}

#[test]
fn watchers_take_no_seat_until_they_ask_and_never_keep_a_player_out() {
    let mut link = on_server(RoomKind::Public, &duel(), None);
    link.weather = CLEAR;
    let watchers: Vec<usize> = (0..17).map(|home| link.watch(home)).collect();
    assert_eq!((link.lobby().state.watchers.len(), &link.guests[watchers[16]].failure), (16, &Some(ClientError::Full)));
    let player = link.join(50, "Ada", false);
    assert!(link.lobby_of(player).leads());
    link.ask(watchers[0], LobbyOp::Sit(Slot(0)));
    let late = link.join(51, "Late", false);
    assert_eq!((link.names(), &link.guests[late].failure), (vec!["Ada".to_owned(), "Watcher".to_owned()], &None));
    link.ask(watchers[0], LobbyOp::Ready(true));
    link.ask(player, LobbyOp::Start);
    link.run(60);
    assert!(link.guests[watchers[1]].confirmed().tick().0 > 0 && link.guests[watchers[1]].seats().is_empty());
}

#[test]
fn the_leader_alone_removes_people_and_an_account_stays_out_on_any_device() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    let guests = [link.sign_in(0, 10), link.sign_in(1, 11), link.watch(2)];
    let people = guests.map(|guest| link.guests[guest].client.person().unwrap());
    for (by, whom) in [(1, 0), (2, 1), (0, 0)] {
        link.guests[by].client.remove_guest(people[whom]);
    }
    link.run(60);
    assert!(link.guests.iter().all(|guest| guest.failure.is_none()));
    people[1..].iter().for_each(|&person| link.guests[0].client.remove_guest(person));
    link.run(2 * 60 * 60);
    link.sign_in(7, 11);
    assert!(link.guests[1..].iter().all(|guest| guest.failure == Some(ClientError::Removed)));
}

#[test]
fn bots_fill_quick_play_up_after_a_wait_and_leave_when_the_match_is_over() {
    let mut link = on_server(RoomKind::QuickPlay, &plain_battle(), Some(4));
    link.run(2000);
    link.join(0, "Ada", false);
    link.join(1, "Bo", false);
    assert!(matches!(link.lobby().state.auto_start, Some(AutoStart::WithBotsInSeconds(14 | 15))));
    let waited = link.run_until(|link| !link.room.in_lobby());
    assert!((13 * 60..=15 * 60).contains(&waited), "{waited}");
    assert!(link.game().setup().seats.iter().map(|seat| seat.bot).eq([
        None,
        None,
        Some(Skill::Normal),
        Some(Skill::Normal)
    ]));
    link.room.return_to_lobby();
    assert_eq!(link.names(), ["Ada", "Bo"]);
    assert!(link.run_until(|link| !link.room.in_lobby()) >= 14 * 60);
}

#[test]
fn only_a_public_battle_between_accounts_on_the_games_arenas_is_rated() {
    let pair = |kind: RoomKind, template: &Setup| {
        let mut link = on_server(kind, template, None);
        link.sign_in(0, 10);
        link.sign_in(1, 11);
        link
    };
    assert_eq!(pair(RoomKind::Private, &plain_battle()).room.unrated(), Some(Unrated::NotPublic));
    assert_eq!(pair(RoomKind::Public, &campaign(2)).room.unrated(), Some(Unrated::Campaign));
    type Change = fn(&mut Link);
    let changes: [(Change, Option<Unrated>); 8] = [
        (|link| link.ask(0, LobbyOp::ChangePlan(PlanField::EvenOdds, 1)), Some(Unrated::Assist)),
        // Among strangers, nobody can give themselves hearts.
        (|link| link.ask(1, LobbyOp::ChangeSeat(link.seat_id(1), SeatField::Assist, 1)), None),
        (|link| _ = link.watch(2), None),
        (|link| link.ask(0, LobbyOp::ChangePlan(PlanField::Shuffle, 1)), None),
        (|link| link.ask(0, LobbyOp::AddBot), Some(Unrated::Bots)),
        (|link| link.ask(1, LobbyOp::Sit(Slot(1))), Some(Unrated::NoAccount)),
        (|link| _ = link.sign_in(2, 11), Some(Unrated::NoAccount)),
        (|link| _ = link.join(2, "Guest", false), Some(Unrated::NoAccount)),
    ];
    for (index, (change, unrated)) in changes.into_iter().enumerate() {
        let mut link = pair(RoomKind::Public, &plain_battle());
        change(&mut link);
        assert_eq!(link.room.unrated(), unrated, "change {index}");
    }
    let mut link = pair(RoomKind::Public, &duel());
    for (field, unrated) in [(PlanField::Rounds, true), (PlanField::Arena, false), (PlanField::Shuffle, true)] {
        link.ask(0, LobbyOp::ChangePlan(field, 1));
        assert_eq!(link.room.unrated(), unrated.then_some(Unrated::UploadedMap), "{field:?}");
    }
}

#[test]
fn whoever_chats_too_fast_is_told_so_once_and_alone() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    link.weather = CLEAR;
    let guests = [link.join(0, "Ada", false), link.join(1, "Bo", false)];
    (0..9).for_each(|_| link.guests[0].client.say("again"));
    link.run(10);
    let warnings =
        |guest: usize| link.guests[guest].notices.iter().filter(|it| matches!(it, Notice::Info { .. })).count();
    assert_eq!(guests.map(warnings), [1, 0]);
}

#[test]
fn quick_play_has_no_leader_and_starts_at_once_for_those_who_are_all_ready() {
    for (people, seats) in [(1, 4), (2, 2)] {
        let mut link = on_server(RoomKind::QuickPlay, &plain_battle(), Some(4));
        let guests: Vec<usize> = (0..people).map(|home| link.sign_in(home, home.into())).collect();
        let (before, last) = (link.lobby(), link.guests[guests.len() - 1].client.person().unwrap());
        link.guests[0].client.remove_guest(last);
        for op in [
            LobbyOp::ChangePlan(PlanField::Arena, 1),
            LobbyOp::AddBot,
            LobbyOp::ChangeSeat(link.seat_id(0), SeatField::Team, 1),
        ] {
            link.ask(0, op);
        }
        assert_eq!((link.lobby().plan, link.lobby().state.roster), (before.plan, before.state.roster));
        guests.iter().for_each(|&guest| link.ask(guest, LobbyOp::Ready(true)));
        assert_eq!((link.game().setup().seats.len(), link.room.unrated().is_none()), (seats, people == 2));
    }
}

#[test]
fn whoever_presses_nothing_in_a_public_match_watches_the_next() {
    let mut link = on_server(RoomKind::Public, &battle(2, 30), Some(2));
    link.sign_in(0, 10);
    link.sign_in(1, 11);
    link.guests[0].buttons.bomb();
    link.run_until(|link| link.room.in_lobby());
    link.run(20 * 60);
    assert_eq!(link.names(), ["Account10"]);
    link.ask(1, LobbyOp::Sit(Slot(0)));
    assert!(!link.room.in_lobby());
}

#[test]
fn a_screen_that_only_watches_leads_once_a_controller_sits() {
    let mut link = on_server(RoomKind::Private, &plain_battle(), None);
    let screen = link.watch(0);
    assert!(!link.lobby_of(screen).leads());
    let (identity, name) = (Identity { ticket: [9; 16], instance: 9 }, "Phone".to_owned());
    link.room.handle_packet(Peer(1000), &ToHost::JoinAsController { identity, name }.encode());
    link.run(30);
    assert!(link.lobby_of(screen).leads());
}
