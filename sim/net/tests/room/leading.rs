//! Who leads a room, whom they can keep out, and whom anyone can mute.

use powderkeg_net::lobby::{LobbyOp, RoomKind};
use powderkeg_net::message::Notice;
use powderkeg_net::{ABSENCE_FRAMES, AfterMatch, ClientError, PersonId};

use crate::link::{CLEAR, Link};
use crate::parties::{battle, gather, hosted, idle_pair};
use crate::serving::{on_server, plain_battle};

impl Link {
    pub fn person(&self, guest: usize) -> PersonId {
        self.guests[guest].client.person().expect("the guest has been let in")
    }

    fn remove(&mut self, by: usize, whom: usize) {
        let person = self.person(whom);
        self.guests[by].client.remove_guest(person);
        self.run(60);
    }
}

#[test]
fn a_private_room_stays_its_makers_through_a_long_absence_and_a_sign_in() {
    let mut link = on_server(RoomKind::Private, &plain_battle(), None);
    let (maker, friend) = (link.join(0, "Ada", false), link.join(1, "Bo", false));
    link.kill(maker);
    link.run(ABSENCE_FRAMES as u32 + 60);
    assert!(link.lobby_of(friend).leads());
    link.remove(friend, maker);
    let back = link.join(0, "Ada", false);
    assert!(link.lobby_of(back).leads());
    link.quit(back);
    link.run(60);
    let signed_in = link.sign_in(0, 10);
    assert!(link.lobby_of(signed_in).leads());
}

#[test]
fn a_removal_outlasts_the_leaders_reload_and_the_removed_guests_sign_in() {
    for kind in [RoomKind::Private, RoomKind::Public] {
        let mut link = on_server(kind, &plain_battle(), None);
        let (leader, pest) = (link.join(0, "Ada", false), link.join(1, "Bo", false));
        link.remove(leader, pest);
        link.kill(leader);
        link.run(20 * 60);
        let tries = [link.join(1, "Bo", false), link.sign_in(1, 11)];
        assert!(tries.iter().all(|&guest| link.guests[guest].failure == Some(ClientError::Removed)), "{kind:?}");
    }
}

#[test]
fn an_idle_leader_loses_the_lead_of_a_public_room_and_is_not_waited_for() {
    for (kind, passes) in [(RoomKind::Public, true), (RoomKind::Private, false)] {
        let mut link = on_server(kind, &plain_battle(), None);
        let [ada, bo, cy] = [(0, "Ada"), (1, "Bo"), (2, "Cy")].map(|(home, name)| link.join(home, name, false));
        [bo, cy].into_iter().for_each(|guest| link.ask(guest, LobbyOp::Ready(true)));
        link.run(15 * 60);
        link.guests[ada].client.say("One more is coming");
        link.run(20 * 60);
        assert!(link.lobby_of(ada).leads());
        link.run(6 * 60);
        link.ask(bo, LobbyOp::Start);
        assert_eq!(link.room.game().map(|game| game.setup().seats.len()), passes.then_some(2), "{kind:?}");
    }
}

#[test]
fn the_leader_removes_a_watcher_during_a_match_but_no_player() {
    let mut link = idle_pair(&battle(2, 60), AfterMatch::Lobby);
    let watcher = link.watch(2);
    let removable = link.guests[0].client.people().others.iter().map(|other| other.can_be_removed);
    assert_eq!(removable.collect::<Vec<bool>>(), [false, true]);
    link.remove(0, 1);
    link.remove(0, watcher);
    assert_eq!((&link.guests[1].failure, &link.guests[watcher].failure), (&None, &Some(ClientError::Removed)));
}

#[test]
fn a_shut_room_turns_only_newcomers_away_and_only_its_leader_shuts_it() {
    let mut link = on_server(RoomKind::Public, &plain_battle(), None);
    let (leader, friend) = (link.join(0, "Ada", false), link.join(1, "Bo", false));
    for (home, by, is_shut, failure) in
        [(2, friend, true, None), (3, leader, true, Some(ClientError::Shut)), (3, leader, false, None)]
    {
        link.guests[by].client.set_shut(is_shut);
        link.run(60);
        let newcomer = link.join(home, "Cy", false);
        assert_eq!(link.guests[newcomer].failure, failure);
    }
    link.guests[leader].client.set_shut(true);
    link.kill(friend);
    link.run(60);
    let back = link.join(1, "Bo", false);
    assert_eq!(link.guests[back].failure, None);
}

#[test]
fn a_mute_is_for_one_listener_and_outlasts_a_new_name() {
    let mut link = gather(hosted(&battle(2, 60)), &[false; 3], CLEAR, 1);
    let writer = link.person(0);
    link.guests[1].client.set_muted(writer, true);
    link.room.set_muted(PersonId::HOST, writer, true);
    link.guests[0].client.rename("Other".to_owned());
    link.run(10);
    link.guests[0].client.say("boo");
    link.run(10);
    let lines = |notices: &[Notice]| notices.iter().filter(|it| matches!(it, Notice::Said { .. })).count();
    assert_eq!([lines(&link.notices), lines(&link.guests[1].notices), lines(&link.guests[2].notices)], [0, 0, 1]);
    link.guests[1].client.set_muted(writer, false);
    link.run(10);
    link.guests[0].client.say("sorry");
    link.run(10);
    assert_eq!(lines(&link.guests[1].notices), 1);
}
