//! Who gets in, who may choose what, and what is shown of their words.

use powderkeg_sim::session::protocol::{News, PROTOCOL_VERSION, Peer, ToGuest, ToHost};
use powderkeg_sim::session::{Action, BattleAction, Command, Device, Gesture, Page, Prompt, SeatAction};
use powderkeg_sim::{Direction, RULES_VERSION, Setup};

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, gather, guest, host, server};

const HELLO: ToHost = ToHost::Hello { protocol: PROTOCOL_VERSION, rules: RULES_VERSION };

fn act(action: Action) -> ToHost {
    ToHost::Act { action, step: 1 }
}

fn hosted(guests: usize) -> Link {
    let mut link = gather(host(battle(2, 15)), &vec![false; guests], USUAL, 1);
    link.run(60);
    link
}

fn names(link: &Link, machine: usize) -> Vec<String> {
    link.machines[machine].lobby_seats().into_iter().filter_map(|seat| seat.name).collect()
}

fn click(link: &mut Link, machine: usize, action: Action) {
    link.machines[machine].click(action);
    link.run(60);
}

#[test]
fn a_match_waits_until_every_guest_is_ready() {
    let mut link = hosted(2);
    click(&mut link, 1, Action::Ready);
    click(&mut link, 0, Action::StartBattle);
    assert_eq!(link.machines[0].log.starts, 0);
    assert_eq!(link.machines[1].chat().last().unwrap(), "Waiting for Guest2 to be ready");
    click(&mut link, 2, Action::Ready);
    click(&mut link, 0, Action::StartBattle);
    assert!(link.machines.iter().all(|machine| machine.log.starts == 1));
}

#[test]
fn a_connection_with_no_seat_neither_leads_nor_holds_a_match_up() {
    let mut link = Link::new(server(battle(2, 15), 8, true), CLEAR, 1);
    link.forge(9, HELLO);
    link.run(5);
    let first = link.add(guest("First", false));
    link.run(20);
    click(&mut link, first, Action::AddBot);
    click(&mut link, first, Action::StartBattle);
    assert_eq!(link.machines[first].log.starts, 1);
}

#[test]
fn at_a_server_the_guest_who_has_been_there_longest_leads() {
    let mut link = gather(server(battle(2, 15), 8, true), &[false; 2], USUAL, 1);
    link.run(60);
    let before = link.machines[0].view();
    assert_eq!(link.machines[2].place_of(Action::StartBattle), None);
    click(&mut link, 2, Action::Battle(BattleAction::Rounds));
    assert_eq!(link.machines[0].view(), before);
    click(&mut link, 1, Action::Battle(BattleAction::Rounds));
    assert_ne!(link.machines[0].view(), before);
    link.unplug(1);
    link.run(60);
    assert!(link.machines[2].place_of(Action::StartBattle).is_some());
}

#[test]
fn a_guest_edits_their_own_seat_and_nothing_else() {
    let mut link = hosted(2);
    let before = link.machines[0].view();
    let edits = [SeatAction::Class, SeatAction::Colour, SeatAction::Team, SeatAction::Remove, SeatAction::Profile];
    let on_others = [0, 2, 3, usize::MAX].into_iter().flat_map(|seat| edits.map(|edit| Action::Seat(seat, edit)));
    let others = [Action::AddBot, Action::StartBattle, Action::Quit, Action::GoOffline, Action::Open(Page::Leave)];
    for action in on_others.chain(others) {
        link.forge(1, act(action));
        link.run(6);
        assert_eq!(link.machines[0].view(), before, "{action:?}");
        assert!(link.machines[0].session.ending().is_none());
    }
    let class = link.machines[2].lobby_seats()[1].class.clone();
    click(&mut link, 1, Action::Seat(1, SeatAction::Class));
    assert_ne!(link.machines[2].lobby_seats()[1].class, class);
}

#[test]
fn two_people_at_one_guest_each_play_their_own_seat() {
    let mut link = hosted(1);
    link.machines[1].handle(Command::Player(Device::Keys(1), Gesture::Bomb));
    click(&mut link, 1, Action::Ready);
    click(&mut link, 0, Action::StartBattle);
    link.machines[1].press(Gesture::Hold(Direction::Up));
    link.machines[1].handle(Command::Player(Device::Keys(1), Gesture::Hold(Direction::Left)));
    link.run(30);
    let ways = |link: &Link| link.machines[0].log.ticks.last().unwrap().map(|input| input.direction);
    assert_eq!(ways(&link)[..3], [None, Some(Direction::Up), Some(Direction::Left)]);

    // When only the first comes back, the second's seat stays with its bot.
    link.unplug(1);
    let back = link.add(guest("Guest1", false));
    link.run(60);
    link.machines[back].press(Gesture::Hold(Direction::Up));
    link.run(100);
    let last_second = || link.machines[0].log.ticks.iter().rev().take(60);
    assert!(last_second().all(|inputs| inputs[1].direction == Some(Direction::Up)));
    assert!(last_second().any(|inputs| inputs[2].direction != Some(Direction::Up)));
    link.finish();
}

#[test]
fn chat_and_names_arrive_as_plain_text() {
    let mut link = hosted(1);
    let loud = link.add(guest("\u{1b}[2JLo\u{202e}ud\n", false));
    link.run(60);
    assert_eq!(names(&link, 1), ["Host", "Guest1", "[2JLoud"]);
    link.forge(loud, ToHost::Chat(format!("\u{7}a\r\n\u{9b}{}", "b".repeat(500))));
    link.machines[1].click(Action::Open(Page::Typing(Prompt::Chat)));
    "hello".chars().for_each(|letter| link.machines[1].handle(Command::Type(letter)));
    click(&mut link, 1, Action::Submit);
    for machine in &link.machines {
        assert!(machine.chat().ends_with(&[format!("[2JLoud: a{}", "b".repeat(79)), "Guest1: hello".to_owned()]));
    }
}

#[test]
fn a_hosts_words_are_made_plain_too() {
    let mut link = hosted(1);
    let (view, machine) = (link.machines[1].view(), &mut link.machines[1]);
    let mut lobby = powderkeg_sim::session::protocol::Lobby { rows: view.rows, content: view.content, slots: vec![] };
    lobby.rows[0][0].value = Some("a\u{1b}b".to_owned());
    machine.handle(Command::Network(News::Told(ToGuest::Lobby(Box::new(lobby)))));
    assert_eq!(machine.view().rows[0][0].value.as_deref(), Some("ab"));

    let mut setup = Box::new(Setup::battle(1, 2, 1));
    setup.seats[0].name = Some("c\u{1b}d".to_owned());
    machine.handle(Command::Network(News::Told(ToGuest::Start { epoch: 1, setup, slots: vec![] })));
    assert_eq!(machine.confirmed().setup().seats[0].name.as_deref(), Some("cd"));
}

#[test]
fn a_flood_of_chat_is_cut_short() {
    let mut link = hosted(1);
    (0..1000).for_each(|number| link.forge(1, ToHost::Chat(number.to_string())));
    assert_eq!(link.machines[0].chat().last().unwrap(), "Guest1: 3");
}

#[test]
fn a_full_game_is_refused() {
    let mut link = hosted(3);
    let fifth = link.add(guest("Fifth", false));
    link.run(60);
    let frame = link.machines[fifth].session.frame();
    assert_eq!((frame.notice.as_deref(), frame.online), (Some("The game is full"), None));
    assert_eq!(names(&link, 0), ["Host", "Guest1", "Guest2", "Guest3"]);
}

#[test]
fn another_version_is_refused() {
    for (protocol, rules) in [(PROTOCOL_VERSION + 1, RULES_VERSION), (PROTOCOL_VERSION, u64::MAX)] {
        let mut link = hosted(0);
        let other = link.add(guest("Other", false));
        link.forge(other, ToHost::Hello { protocol, rules });
        link.run(60);
        let notice = link.machines[other].session.frame().notice.unwrap();
        assert!(notice.starts_with("Another version") && notice.ends_with(&format!("{protocol}.{rules}")), "{notice}");
        assert_eq!(names(&link, 0), ["Host"]);
    }
}

#[test]
fn a_guest_who_is_refused_after_sitting_down_leaves_no_seat_taken() {
    let mut link = hosted(1);
    link.forge(1, ToHost::Hello { protocol: 0, rules: 0 });
    link.machines[0].handle(Command::Network(News::Left(1 as Peer)));
    assert_eq!(names(&link, 0), ["Host"]);
}
