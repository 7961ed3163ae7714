//! What the screens make of a room.

use powderkeg_net::Identity;
use powderkeg_net::controller::Press;
use powderkeg_net::lobby::{LobbyOp, WebPages};
use powderkeg_net::message::ToHost;
use powderkeg_session::ceremony::FastForwardPrompt;
use powderkeg_session::profile::Profiles;
use powderkeg_session::ui::{Backdrop, Widget};
use powderkeg_session::{BACKSPACE, Command, Device, Gesture, Invitation, NetCommand, NetError, NetEvent};
use powderkeg_sim::{Direction, Seat};

use crate::machine::{Machine, QUICK_STAGE, battle, campaign, cells_with_bots, options};
use crate::party::{CELLS, CONTROLLER, FIELD, Party};

#[test]
fn a_host_on_two_networks_steps_its_qr_code_through_them_and_the_choice_is_kept() {
    let mut host = Machine::new(options("Host", 0), |session| session.hosting(battle(FIELD, 1).setup(), None));
    let invitations = ["192.168.1.20:7", "10.8.0.6:7"].map(|it| Invitation { address: it.into(), code: "AB".into() });
    host.send(Command::Network(NetEvent::Hosting(invitations.to_vec(), WebPages::Controller)));
    host.wait(1);
    let scanned = |host: &Machine| {
        host.page().widgets.into_iter().find_map(|widget| match widget {
            Widget::QrCode { text, .. } => Some(text),
            _ => None,
        })
    };
    assert_eq!(scanned(&host).unwrap(), "http://192.168.1.20:7/#AB");
    for label in ["Address", "To the lobby", "Invite phones"] {
        host.choose(label);
    }
    assert_eq!(scanned(&host).unwrap(), "http://10.8.0.6:7/#AB");
    assert_eq!(host.value("Address"), "2 of 2");
    host.choose("Address");
    assert!(host.shows("192.168.1.20:7"));
}

#[test]
fn a_half_typed_line_survives_the_start_of_the_match_and_the_return_of_the_lobby() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    party.choose(1, "Ready");
    party.choose(1, "Chat");
    party.0[1].write("hel");
    party.choose(0, "Start");
    assert_eq!((party.0[1].page().typed(), party.0[1].page().backdrop), (Some("hel"), Backdrop::Match));
    party.0[1].write("lo");
    party.0[0].send(Command::Pause);
    party.choose(0, "Back to the lobby");
    assert_eq!((party.0[1].page().typed(), party.0[1].page().backdrop), (Some("hello"), Backdrop::Plain));
    party.0[1].send(Command::Confirm);
    party.run(10);
    assert_eq!((party.chat().pop().unwrap(), party.0[1].screen()), ("Ada: hello".to_owned(), "battle_lobby"));
}

#[test]
fn a_guest_who_presses_the_leaders_control_is_told_why_nothing_changes() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    party.choose(1, "Wins");
    assert_eq!(party.0[1].session.frame().notice.as_deref(), Some("Only the leader can change that"));
    party.choose(0, "Wins");
    assert_eq!((party.0[0].session.frame().notice, &*party.0[1].value("Wins")), (None, "2"));
}

#[test]
fn a_failed_join_keeps_both_texts_and_goes_back_to_the_one_at_fault() {
    let mut ada = Machine::playing(campaign(&[QUICK_STAGE]), options("Ada", 0));
    ada.send(Command::Menu);
    ada.choose("Play with friends");
    ada.choose("Join a game");
    let enter = |ada: &mut Machine, text: &str| {
        ada.write(text);
        ada.send(Command::Confirm);
    };
    enter(&mut ada, "hosx");
    enter(&mut ada, "abx");
    for (failure, text) in
        [(NetError::UnknownHost("hosx".into()), "hosx"), (NetError::SilentWebPort("host".into()), "abx")]
    {
        assert_eq!(ada.screen(), "connecting");
        ada.send(Command::Network(NetEvent::Failed(failure)));
        ada.wait(1);
        assert_eq!(ada.page().typed(), Some(text));
        enter(&mut ada, &format!("{BACKSPACE}t"));
        if text == "hosx" {
            ada.send(Command::Confirm);
        }
    }
    let join = NetCommand::Join {
        invitation: Invitation { address: "host".into(), code: "abt".into() },
        who: Profiles::default().named_or_new("Ada").id.0.to_string(),
        token: None,
    };
    assert_eq!((ada.sent.network.last(), ada.sent.starts), (Some(&join), 1));
}

#[test]
fn the_heading_says_what_starts_the_match() {
    let mut party = Party::served(battle(FIELD, 1), 4);
    party.join("Ada");
    assert!(party.0[1].shows("Starts with 3 more players, or add a bot and choose Start"));
    party.join("Bo");
    assert!(party.0[1].shows("Starts with 2 more players, or when you choose Start"));
    assert!(party.0[2].shows("Starts with 2 more players, or when Ada starts it"));

    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    assert!(party.0[1].shows("The host starts the match once everyone is ready"));
}

#[test]
fn two_people_at_one_guest_each_have_a_cursor_and_get_their_seats_back_after_a_restart() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    for _ in 0..2 {
        party.0[1].send(Command::Player(Device::Pad(3), Gesture::Bomb));
        party.run(10);
    }
    party.choose(1, "Ready");
    party.choose(0, "Start");
    let classes: Vec<_> = party.0[0].game().setup().seats.iter().map(|seat| seat.class.clone()).collect();
    assert_eq!(classes, ["pawn", "pawn", "warrior"]);

    party.0[1].finish();
    party.run(60);
    assert!(party.0[0].session.frame().has_stand_in(Seat(1)) && party.0[0].session.frame().has_stand_in(Seat(2)));
    party.join("Ada");
    party.0[2].press(Gesture::Hold(Direction::Up));
    party.0[2].send(Command::Player(Device::Pad(3), Gesture::Hold(Direction::Left)));
    party.run(30);
    assert_eq!(party.directions(), [None, Some(Direction::Up), Some(Direction::Left)]);
    assert!(!party.0[0].session.frame().has_stand_in(Seat(1)));
}

#[test]
fn only_the_hosts_pause_menu_stops_the_match() {
    let mut party = Party::playing(battle(FIELD, 1));
    let ticks_in_a_second = |party: &mut Party| {
        let before = party.0[0].sent.inputs.len();
        party.run(60);
        party.0[0].sent.inputs.len() - before
    };
    [Command::Restart, Command::Pause, Command::Restart].into_iter().for_each(|command| party.0[1].send(command));
    party.0[0].send(Command::Confirm);
    assert_eq!((party.0[0].screen(), party.0[1].screen(), ticks_in_a_second(&mut party)), ("typing", "leave", 60));

    [Command::Escape, Command::Pause].into_iter().for_each(|command| party.0[0].send(command));
    assert_eq!(ticks_in_a_second(&mut party), 0);
    assert_eq!(
        party.0[1].session.frame().online.unwrap().status.map(|it| it.to_string()).as_deref(),
        Some("The host has paused")
    );
    party.choose(0, "Restart");
    assert_eq!((ticks_in_a_second(&mut party), party.0[1].sent.starts, party.0[1].screen()), (60, 2, "play"));
}

#[test]
fn a_guest_is_told_why_the_game_is_over_for_them() {
    let mut party = Party::playing(battle(CELLS, 3));
    party.join("Bo");
    party.0[0].finish();
    party.run(2);
    let told = |machine: &Machine| (machine.screen(), machine.session.frame().notice.unwrap().to_string());
    assert_eq!(told(&party.0[2]), ("typing", "The game is full".to_owned()));
    assert_eq!(told(&party.0[1]), ("network", "The host has left, or closed the connection".to_owned()));
}

#[test]
fn a_cursor_stays_on_its_control_while_others_come_and_go() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.0[0].choose("Wins");
    party.join("Ada");
    party.join("Bo");
    assert_eq!(party.0[0].page().controls().find(|control| control.lit).unwrap().label, "Wins");
}

#[test]
fn a_line_that_is_being_typed_keeps_the_keyboard_when_the_room_ends() {
    let mut party = Party::playing(battle(FIELD, 1));
    party.0[1].send(Command::Confirm);
    party.0[1].write("wait");
    party.0[0].finish();
    party.run(2);
    assert_eq!(party.0[1].page().typed(), Some("wait"));
    party.0[1].send(Command::Confirm);
    assert_eq!((party.0[1].screen(), party.0[1].session.frame().online), ("network", None));
}

#[test]
fn a_guest_reads_the_rules_as_the_host_changes_them_and_has_no_control_for_them() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    party.choose(1, "Rules");
    assert!(party.0[1].shows("Standard"), "a host's command line keeps its own preset");
    ["Rules", "Preset", "Goal"].into_iter().for_each(|label| party.choose(0, label));
    assert!(party.0[1].shows("Party") && party.0[1].shows("Crown"));
    let page = party.0[1].page();
    assert_eq!(page.controls().map(|it| &*it.label).collect::<Vec<_>>(), ["Drops", "Done"]);
}

#[test]
fn each_machine_skips_its_own_slow_motion_and_all_have_the_same_tally() {
    let mut party = Party::playing(battle(CELLS, 1));
    party.0[0].press(Gesture::Bomb);
    party.run(410);
    let is_slow = |party: &Party| [0, 1].map(|it| party.0[it].ceremony().slow_motion.is_some());
    assert_eq!(is_slow(&party), [true, true]);
    party.0[1].press(Gesture::Bomb);
    party.run(5);
    assert_eq!(is_slow(&party), [true, false]);

    party.run(300);
    party.0[0].send(Command::Restart);
    party.run(10);
    party.0[0].press(Gesture::Bomb);
    party.run(700);
    assert!(party.0.iter().all(|machine| machine.ceremony().matches_won.0[..2] == [0, 2]));
    party.0[0].send(Command::Confirm);
    party.run(10);
    assert!(party.0.iter().all(|machine| machine.shows("wins tonight")));
}

#[test]
fn a_guest_hurries_a_round_once_the_host_is_out_too_and_the_host_stops_it() {
    let mut party = Party::playing(cells_with_bots(2, ""));
    let prompts = |party: &Party| [0, 1].map(|it| party.0[it].ceremony().fast_forward);
    for (loser, prompt) in [(1, None), (0, Some(FastForwardPrompt::Offered))] {
        party.0[loser].press(Gesture::Bomb);
        party.run(480);
        assert_eq!(prompts(&party), [prompt; 2]);
    }
    for (presser, prompt) in [(1, FastForwardPrompt::On), (0, FastForwardPrompt::Offered)] {
        party.0[presser].press(Gesture::Item);
        party.run(10);
        assert_eq!(prompts(&party), [Some(prompt); 2]);
    }
}

#[test]
fn the_host_mutes_a_guest_and_shuts_the_room() {
    let mut party = Party::hosted(battle(FIELD, 1));
    party.join("Ada");
    ["People", "Mute", "Shut the room"].into_iter().for_each(|label| party.choose(0, label));
    party.choose(1, "Chat");
    party.0[1].write("boo");
    party.0[1].send(Command::Confirm);
    party.join("Bo");
    assert_eq!(party.chat(), ["Ada has joined", "The room is shut to newcomers"]);
    assert_eq!(party.0[2].session.frame().notice.as_deref(), Some("That room is shut to newcomers"));
}

#[test]
fn a_guest_may_look_at_the_world_map_and_only_the_leader_chooses_from_it() {
    let mut party = Party::hosted(campaign(&["1.e\n...\n2.."]));
    party.choose(0, "World map");
    party.choose(0, "The valley");
    party.choose(0, "Ironkeep 1");
    party.join("Ada");
    party.choose(1, "World map");
    party.choose(1, "Saltcove 1");
    assert_eq!(party.0[1].session.frame().notice.as_deref(), Some("Only the leader can change that"));
    party.0[1].send(Command::Escape);
    assert_eq!([party.0[0].value("Campaign"), party.0[1].value("Campaign")], ["Ironkeep"; 2]);
}

#[test]
fn a_rooms_lobby_comes_back_on_the_stage_that_was_lost() {
    let mut party = Party::hosted(campaign(&[QUICK_STAGE, "1#e\n###\n###"]));
    party.choose(0, "Start");
    party.0[0].wait(180);
    party.0[0].raid(600);
    party.lose_round(&[0]);
    party.0[0].send(Command::Confirm);
    party.run(10);
    assert_eq!(party.0[0].value("Begin at stage"), "2");
}

#[test]
fn a_guest_gets_captions_for_their_own_seat_and_profile() {
    let mut party = Party::playing(battle("1.....\n######\n2h....", 1));
    party.run(200);
    party.0[1].press(Gesture::Hold(Direction::Right));
    party.run(160);
    let caption = party.0[1].caption().unwrap();
    assert_eq!(caption.seat, Seat(1));
    assert_eq!([caption.name, caption.button.unwrap()], ["Shield", "Press E"]);
    assert!(party.0[1].saved().met.contains("pickup.shield"));
    assert_eq!(Vec::from_iter(party.0[0].saved().met), ["goal.last"]);
}

#[test]
fn a_controllers_captions_are_on_the_hosts_screen_and_name_its_button() {
    let mut party = Party::hosted(battle("1.....\n######\n2h....", 1));
    let identity = Identity { ticket: [7; 16], instance: CONTROLLER.0 };
    party.send_from_controller(ToHost::JoinAsController { identity, name: "Cy".to_owned() });
    party.send_from_controller(ToHost::Lobby(LobbyOp::Ready(true)));
    party.choose(0, "Start");
    let next_caption = |_| {
        party.send_from_controller(ToHost::Press(Press::Stick(Some(Direction::Right))));
        party.0[0].caption()
    };
    let caption = (0..60).filter_map(next_caption).find(|caption| caption.name == "Shield").unwrap();
    assert_eq!(caption.seat, Seat(1));
    assert_eq!(caption.button.unwrap(), "Tap ITEM");
}
