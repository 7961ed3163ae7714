//! What a room keeps for someone who is away, and what goes on without them.

use powderkeg_net::lobby::{LobbyOp, PlanField, RoomKind, SeatField};
use powderkeg_net::message::Notice;
use powderkeg_net::{AccountId, GRACE_FRAMES, Slot};

use crate::parties::{battle, battle_on};
use crate::serving::{on_server, plain_battle};

#[test]
fn a_short_absence_costs_no_seat_lead_name_or_tally() {
    for kind in [RoomKind::Hosted, RoomKind::Private, RoomKind::Public] {
        let mut link = on_server(kind, &battle_on("1#2#3\n#####\n#####", 2, 1, 60), None);
        let (ada, bo) = (link.join(0, "Ada", false), link.join(1, "Bo", false));
        link.guests[ada].client.rename("Queen".to_owned());
        link.ask(bo, LobbyOp::Ready(true));
        link.ask(ada, LobbyOp::Start);
        link.guests[bo].buttons.bomb();
        link.run_until(|link| link.room.in_lobby());
        let before = link.lobby().state.roster;
        assert_eq!((before.members[0].matches_won, link.names()), (1, vec!["Queen".to_owned(), "Bo".to_owned()]));

        link.kill(ada);
        link.run(100 * 60);
        assert_eq!(link.lobby().state.roster, before, "{kind:?}");
        let back = link.join(0, "Ada", false);
        assert!(link.lobby_of(back).leads() && link.lobby().state.roster == before, "{kind:?}");
    }
}

#[test]
fn a_watcher_who_reloads_stays_a_watcher() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    link.join(0, "Ada", false);
    let watcher = link.watch(1);
    link.kill(watcher);
    let reloaded = link.join(1, "Watcher", false);
    link.run(60);
    assert_eq!(link.names(), ["Ada"]);
    link.ask(reloaded, LobbyOp::Sit(Slot(0)));
    assert_eq!(link.names(), ["Ada", "Watcher"]);
}

#[test]
fn ready_ends_when_the_rules_change_but_not_when_a_class_does() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    let (ada, bo) = (link.join(0, "Ada", false), link.join(1, "Bo", false));
    link.ask(bo, LobbyOp::Ready(true));
    link.ask(ada, LobbyOp::ChangeSeat(link.seat_id(0), SeatField::Class, 1));
    assert_eq!(link.lobby().state.roster.ready.len(), 1);
    link.ask(ada, LobbyOp::ChangePlan(PlanField::Rounds, 1));
    link.ask(ada, LobbyOp::Start);
    assert_eq!(link.notices.last(), Some(&Notice::NotReady { name: "Bo".to_owned() }));
}

#[test]
fn a_match_waits_a_little_for_someone_who_is_away_and_then_starts_without_them() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    let [ada, bo, cy] = [0, 1, 2].map(|home| link.sign_in(home, home.into()));
    [bo, cy].into_iter().for_each(|guest| link.ask(guest, LobbyOp::Ready(true)));
    link.kill(bo);
    link.run(60);
    link.ask(ada, LobbyOp::Start);
    assert_eq!(link.notices.last(), Some(&Notice::NotReady { name: "Account1".to_owned() }));
    link.run(GRACE_FRAMES as u32);
    link.ask(ada, LobbyOp::Start);
    assert_eq!((link.room.accounts(), link.room.is_rated()), (vec![Some(AccountId(0)), Some(AccountId(2))], true));
    link.room.return_to_lobby();
    assert_eq!(link.names(), ["Account0", "Account1", "Account2"]);
}

#[test]
fn quick_play_fills_the_place_of_someone_who_is_away_with_a_bot() {
    let mut link = on_server(RoomKind::QuickPlay, &plain_battle(), Some(4));
    let guests = [link.sign_in(0, 10), link.sign_in(1, 11)];
    link.kill(guests[0]);
    link.run_until(|link| !link.room.in_lobby());
    assert_eq!(link.room.accounts(), [Some(AccountId(11)), None, None, None]);
}

#[test]
fn a_stand_ins_presses_do_not_hide_an_idle_player() {
    let mut link = on_server(RoomKind::Public, &battle(2, 30), Some(2));
    let (ada, bo) = (link.sign_in(0, 10), link.sign_in(1, 11));
    link.guests[bo].cut_off = true;
    assert!(link.played(1, 200).iter().any(|input| *input != Default::default()));
    link.guests[bo].cut_off = false;
    link.guests[ada].buttons.bomb();
    link.run_until(|link| link.room.in_lobby());
    assert_eq!(link.names(), ["Account10"]);
}

#[test]
fn an_account_takes_its_name_from_a_guest_who_came_first() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    link.join(0, "account10", false);
    link.sign_in(1, 10);
    assert_eq!(link.names(), ["Account10 (2)", "Account10"]);
}
