//! Which profile earns what in a room.

use powderkeg_net::Identity;
use powderkeg_net::controller::Press;
use powderkeg_net::lobby::LobbyOp;
use powderkeg_net::message::{Message, Notice, ToGuest, ToHost};
use powderkeg_session::profile::{Change, Rival};
use powderkeg_session::{Command, Device, Gesture, NetEvent};
use powderkeg_sim::Direction;

use crate::machine::{Machine, battle, options};
use crate::party::{CELLS, CONTROLLER, FIELD, Party};

#[test]
fn rounds_that_were_won_stay_paid_when_a_guest_leaves_and_the_host_stops() {
    let mut party = Party::playing(battle(CELLS, 3));
    for loser in [0, 1, 1] {
        party.lose_round(&[loser]);
    }
    party.0[1].send(Command::Escape);
    party.choose(1, "Leave the room");
    party.0[0].send(Command::Pause);
    party.choose(0, "Stop hosting");
    assert!(party.0.iter().all(|machine| machine.screen() == "network" && machine.sent.starts == 2));
    assert_eq!([party.0[0].finish().gold, party.0[1].finish().gold], [3, 7]);
}

/// The name and the gold of each saved profile, with the chosen one first.
fn purses(machine: &Machine) -> Vec<(&str, u64)> {
    machine.sent.profiles.all.iter().map(|profile| (&*profile.name, profile.gold)).collect()
}

#[test]
fn a_guests_typed_name_is_their_profiles_from_then_on() {
    for (before, after) in [("Player", vec![("Ada", 8)]), ("Bo", vec![("Ada", 3), ("Bo", 5)])] {
        let mut party = Party::hosted(battle(CELLS, 3));
        party.join_with(options(before, 5));
        party.choose(1, "Profile");
        party.0[1].write("Ada");
        party.0[1].send(Command::Confirm);
        party.choose(1, "Ready");
        party.choose(0, "Start");
        party.lose_round(&[0]);
        party.0[1].finish();
        assert_eq!(purses(&party.0[1]), after);

        let mut restarted = options(before, 0);
        restarted.saved.profiles = party.0[1].sent.profiles.clone();
        let mut party = Party::hosted(battle(CELLS, 3));
        party.join_with(restarted);
        party.choose(1, "Ready");
        party.choose(0, "Start");
        assert_eq!(party.0[0].game().setup().seats[1].name.as_deref(), Some("Ada"));
    }
}

#[test]
fn a_guests_second_seat_earns_for_a_profile_of_its_own() {
    let mut party = Party::hosted(battle("1#2#3\n#####\n#####", 3));
    party.join("Ada");
    party.0[1].send(Command::Player(Device::Pad(3), Gesture::Bomb));
    party.run(10);
    party.choose(1, "Ready");
    party.choose(0, "Start");
    party.run(200);
    party.lose_round(&[0, 1]);
    party.0[1].finish();
    assert_eq!(purses(&party.0[1]), [("Ada", 3), ("Player 2", 3)]);
}

#[test]
fn a_controller_earns_for_the_hosts_profile_of_its_name_even_once_that_is_renamed() {
    let mut party = Party::hosted(battle(CELLS, 3));
    let identity = Identity { ticket: [7; 16], instance: CONTROLLER.0 };
    party.send_from_controller(ToHost::JoinAsController { identity, name: "Cy".to_owned() });
    party.send_from_controller(ToHost::Lobby(LobbyOp::Ready(true)));
    party.choose(0, "Start");
    let host_loses = |party: &mut Party| {
        party.0[0].press(Gesture::Bomb);
        // A controller that falls silent is replaced by a bot.
        for stick in [Some(Direction::Up), None].repeat(35) {
            party.send_from_controller(ToHost::Press(Press::Stick(stick)));
        }
    };
    host_loses(&mut party);
    assert_eq!(purses(&party.0[0]), [("Host", 3), ("Cy", 3)]);

    // Another window renames it.
    let profiles = &mut party.0[0].sent.profiles;
    profiles.apply(&profiles.named_or_new("Cy").to_ref(), &Change::Rename("Cyrus".to_owned())).unwrap();
    let renamed = profiles.clone();
    party.0[0].send(Command::Profiles(renamed));
    host_loses(&mut party);
    assert_eq!(purses(&party.0[0]), [("Host", 6), ("Cyrus", 7)]);
}

#[test]
fn a_guest_wins_feats_at_a_host_and_both_keep_their_record_by_name() {
    let mut party = Party::playing(battle(CELLS, 1));
    party.lose_round(&[0]);
    let [host, ada] = [0, 1].map(|machine| party.0[machine].saved().career);
    assert!(host.feats.iter().eq(["oops"]) && ada.feats.contains("champion"));
    assert_eq!(party.0[1].session.frame().feat.unwrap().winners, ["Ada"]);
    let named = |name: &str| Rival::Named(name.to_owned());
    assert_eq!((host.counts.rivals[&named("Ada")].behind, ada.counts.rivals[&named("Host")].ahead), (1, 1));
    party.0.iter().for_each(|machine| assert_eq!(machine.session.frame().rivalries, ["Ada leads Host by 1 to 0"]));
    assert_eq!(party.0[1].finish().career, ada, "leaving has paid it again");
}

#[test]
fn nobody_keeps_a_record_against_a_name_that_the_game_has_given() {
    let mut party = Party::hosted(battle(CELLS, 1));
    party.join("Player");
    party.choose(1, "Ready");
    party.choose(0, "Start");
    party.lose_round(&[0]);
    let [host, guest] = [0, 1].map(|machine| party.0[machine].saved().career.counts.rivals);
    assert_eq!((host.len(), guest.len()), (0, 1));
}

#[test]
fn a_result_shows_one_total_of_gold() {
    let mut party = Party::playing(battle(FIELD, 1));
    for (earned, total) in [(10, 110), (40, 140)] {
        party.0[1].send(Command::Network(NetEvent::FromHost(ToGuest::Notice(Notice::Gold { earned, total }).encode())));
    }
    let online = party.0[1].session.frame().online.unwrap();
    assert_eq!(online.news, "40 gold earned; you have 140");
    assert_eq!(online.chat, ["Ada has joined", &online.news.to_string()]);
}
