//! Phones that are controllers, and the host's removing of guests.

use powderkeg_net::controller::{ControllerView, Points, Press, Status};
use powderkeg_net::lobby::{LobbyOp, SeatField};
use powderkeg_net::message::{Message, ToGuest, ToHost};
use powderkeg_net::{
    ABSENCE_FRAMES, AfterMatch, ClientError, Identity, MatchRunner, NEEDED_SEAT_FRAMES, Peer, PersonId, Room,
    RoomEvent, Slot,
};
use powderkeg_sim::world::World;
use powderkeg_sim::{Direction, Inputs, Seat, Setup, Tile};
use powderkeg_words::{Text, text};

use crate::link::CLEAR;
use crate::machine::Recording;
use crate::parties::{battle, battle_on, cells_with_bots, cup_in_cells, duel, gather, hosted, server};

/// A room with one phone wired straight to it.
struct Table {
    room: Room,
    peer: Peer,
    stick: Option<Direction>,
    is_locked: bool,
    heard: Vec<ToGuest>,
    recording: Recording,
}

impl Table {
    fn new(room: Room) -> Table {
        let mut table = Table {
            room,
            peer: Peer(0),
            stick: None,
            is_locked: false,
            heard: Vec::new(),
            recording: Recording::default(),
        };
        table.load_page();
        table
    }

    fn ready(room: Room) -> Table {
        let mut table = Table::new(room);
        table.send(ToHost::Lobby(LobbyOp::Ready(true)));
        table.run(4);
        table
    }

    fn playing() -> Table {
        Table::playing_on(&battle(2, 60))
    }

    fn playing_on(template: &Setup) -> Table {
        let mut table = Table::new(hosted(template));
        table.send(ToHost::Lobby(LobbyOp::Ready(true)));
        table.room.apply(LobbyOp::Start);
        table.run(4);
        while table.view().status != Status::Playing {
            table.run(1);
        }
        table
    }

    fn load_page(&mut self) {
        (self.peer, self.is_locked) = (Peer(self.peer.0 + 1), false);
        let identity = Identity { ticket: [7; 16], instance: self.peer.0 };
        self.send(ToHost::JoinAsController { identity, name: "Phone".to_owned() });
        self.run(4);
    }

    fn send(&mut self, message: ToHost) {
        self.room.handle_packet(self.peer, &message.encode());
    }

    fn run(&mut self, frames: u64) {
        for _ in 0..frames {
            if !self.is_locked {
                self.send(ToHost::Press(Press::Stick(self.stick)));
            }
            self.listen();
            self.room.advance(|_| Inputs::default(), &mut self.recording);
            self.listen();
        }
    }

    fn listen(&mut self) {
        for event in self.room.poll_events() {
            match event {
                RoomEvent::Send(peer, packet) if peer == self.peer => self.heard.extend(ToGuest::decode(&packet)),
                RoomEvent::Started(start) => self.recording.start(&start),
                _ => {}
            }
        }
    }

    fn view(&self) -> ControllerView {
        let view = |it: &ToGuest| if let ToGuest::Controller(view) = it { Some(view.clone()) } else { None };
        self.heard.iter().rev().find_map(view).unwrap()
    }

    /// The phone plays start 2, and has walked one tile to the right.
    fn a_step_into(keys: &str, row: &str) -> Table {
        let map = format!("{keys}\n{row:.<7}\n.#.#.#.\n.......\n#######\n1..#..3");
        let mut setup = battle_on(&map, 3, 1, 60);
        setup.seats[2].bot = Some(powderkeg_sim::Skill::Easy);
        let mut table = Table::playing_on(&setup);
        table.hold(Direction::Right, 20);
        table
    }

    fn hold(&mut self, way: Direction, frames: u64) {
        self.stick = Some(way);
        self.run(frames);
        self.stick = None;
        self.run(4);
    }

    fn press(&mut self, press: Press) {
        self.send(ToHost::Press(press));
        self.run(4);
    }

    #[track_caller]
    fn run_until(&mut self, status: Status) {
        let mut statuses = (0..600).map(|_| {
            self.run(1);
            self.view().status
        });
        assert!(statuses.any(|it| it == status), "never {status:?}");
    }

    fn world(&self) -> &World {
        self.room.game().unwrap().world()
    }

    fn tile(&self) -> Tile {
        self.room.game().unwrap().world().player(Seat(1)).tile()
    }
}

#[test]
fn a_phone_has_one_seat_at_once_and_sets_its_name_and_class() {
    let mut table = Table::new(hosted(&battle(2, 60)));
    let first = table.view().seat.unwrap();
    assert_eq!((first.number, table.view().status), (2, Status::NotReady));
    table.send(ToHost::Rename("host\u{202e}".to_owned()));
    table.send(ToHost::Rename(" ".to_owned()));
    table.send(ToHost::Lobby(LobbyOp::ChangeSeat(first.id.unwrap(), SeatField::Class, 1)));
    table.send(ToHost::Lobby(LobbyOp::Sit(Slot(1))));
    table.run(4);
    assert_ne!(table.view().seat.unwrap().class, first.class);
    let members = table.room.lobby().unwrap().state.roster.members;
    let names: Vec<_> = members.iter().map(|member| member.seat.name.as_deref().unwrap()).collect();
    assert_eq!((&names[..], &*table.view().name.to_string()), (&["Host", "host (2)"][..], "host (2)"));
}

#[test]
fn a_phone_sets_its_own_hearts() {
    let mut table = Table::new(hosted(&battle(2, 60)));
    let id = table.view().seat.unwrap().id.unwrap();
    for (step, hearts) in [(1, 1), (-1, 0), (-1, 5)] {
        table.send(ToHost::Lobby(LobbyOp::ChangeSeat(id, SeatField::Assist, step)));
        table.run(4);
        assert_eq!(table.view().seat.unwrap().hearts, hearts);
    }
}

#[test]
fn a_press_is_played_in_the_next_tick_and_the_phone_gets_none_of_the_match() {
    let mut table = Table::playing();
    table.send(ToHost::Press(Press::Bomb));
    table.run(1);
    assert_eq!(table.room.game().unwrap().world().player(Seat(1)).live_bombs, 1);
    table.run(600);
    let statuses: Vec<Status> = table
        .heard
        .iter()
        .filter_map(|it| if let ToGuest::Controller(it) = it { Some(it.status) } else { None })
        .collect();
    assert_eq!(statuses.last(), Some(&Status::Lost));
    assert!(!table.heard.iter().any(|it| matches!(it, ToGuest::Ticks(_) | ToGuest::Match(_) | ToGuest::Plan(_))));
}

#[test]
fn a_press_during_a_pause_is_forgotten() {
    let mut table = Table::playing();
    table.room.set_paused(true);
    table.send(ToHost::Press(Press::Bomb));
    table.run(4);
    assert_eq!(table.view().status, Status::Paused);
    table.room.set_paused(false);
    table.run(4);
    assert_eq!(table.room.game().unwrap().world().player(Seat(1)).live_bombs, 0);
}

#[test]
fn a_turn_that_is_asked_for_early_is_taken_when_it_opens() {
    let mut table = Table::playing();
    let start = table.tile();
    let (along, turn) = match (start.x > 5, start.y > 2) {
        (true, true) => (Direction::Left, Direction::Up),
        (true, false) => (Direction::Left, Direction::Down),
        (false, true) => (Direction::Right, Direction::Up),
        (false, false) => (Direction::Right, Direction::Down),
    };
    table.stick = Some(along);
    while table.tile() == start {
        table.run(1);
    }
    table.run(8);
    table.stick = Some(turn);
    table.run(60);
    assert_eq!(((table.tile().x - start.x).abs(), table.tile().y != start.y), (2, true));
}

#[test]
fn a_phone_is_told_of_its_toys_and_sets_off_its_bomb() {
    let mut table = Table::a_step_into("", "2!/)");
    assert_eq!(table.room.controller_seats().0, 0b10);
    table.press(Press::Bomb);
    table.hold(Direction::Right, 80);
    assert_eq!((table.world().player(Seat(1)).live_bombs, table.world().explosions.len()), (1, 0));
    table.press(Press::Item);
    assert_eq!((table.world().player(Seat(1)).live_bombs, table.world().explosions.len()), (0, 1));
    let gear = table.view().gear.unwrap();
    assert_eq!(
        (gear.item.as_deref(), Text::series(gear.tricks).to_string()),
        (Some("detonator"), "Glove, Pierce".to_owned())
    );
}

#[test]
fn a_reversed_phone_is_told_so_and_its_early_turns_are_still_taken() {
    let mut table = Table::a_step_into("curse: reverse", "20");
    assert_eq!(table.view().gear.unwrap().curse.unwrap().0, "Reverse");
    table.stick = Some(Direction::Left);
    while table.tile().x < 3 {
        table.run(1);
    }
    table.run(8);
    table.hold(Direction::Up, 70);
    assert_eq!(table.tile(), Tile::new(4, 2));
    table.run(600);
    assert_eq!(table.view().gear.unwrap().curse, None);
}

#[test]
fn a_phone_is_told_when_its_own_throw_comes_round_and_stuns_it() {
    let mut table = Table::a_step_into("", "2)#####");
    table.hold(Direction::Left, 20);
    table.hold(Direction::Right, 1);
    table.press(Press::Bomb);
    table.press(Press::Bomb);
    table.run_until(Status::Stunned);
    table.run_until(Status::Playing);
}

#[test]
fn a_phone_that_is_out_drives_a_cart_and_throws() {
    let mut table = Table::a_step_into("revenge: on", "2");
    table.press(Press::Bomb);
    table.run_until(Status::Out);
    table.run_until(Status::Riding);
    let cart = |table: &Table| table.world().player(Seat(1)).cart.unwrap().pos;
    let boarded = cart(&table);
    table.hold(Direction::Right, 10);
    assert!(cart(&table).x > boarded.x);
    table.press(Press::Bomb);
    assert!(!table.world().is_cart_loaded(Seat(1)));
}

#[test]
fn a_phone_is_told_its_points_and_that_it_will_be_back() {
    let mut table = Table::a_step_into("goal: paint", "2");
    table.press(Press::Bomb);
    table.run_until(Status::Returning);
    assert_eq!(table.view().gear.unwrap().points, Some(Points::PaintedTiles(4)));
    table.run_until(Status::Playing);
}

#[test]
fn a_phone_is_told_its_coins_and_the_score() {
    let points = |keys, row| Table::a_step_into(keys, row).view().gear.unwrap().points;
    assert_eq!(points("goal: gold", "2&"), Some(Points::Coins(5)));
    let table = Table::a_step_into("goal: ball", "2");
    let attacks_right = table.world().ball.unwrap().forward_for(table.world().player(Seat(1)).team) == Direction::Right;
    assert_eq!(points("goal: ball", "2"), Some(Points::Goals { scored: 0, conceded: 0, attacks_right }));
}

#[test]
fn a_phone_is_told_when_it_has_the_keg() {
    let mut table = Table::a_step_into("goal: potato", "2");
    assert_eq!(table.view().gear.unwrap().keg_seconds, None);
    let has_keg = |table: &Table| table.world().carrier().is_some_and(|it| it.seat == Seat(1));
    while !has_keg(&table) && table.view().status == Status::Playing {
        table.run(10);
    }
    table.run(10);
    assert!(table.view().gear.unwrap().keg_seconds.is_some_and(|seconds| (1..=18).contains(&seconds)));
}

#[test]
fn a_bot_stands_in_for_a_locked_phone_until_it_is_back() {
    let mut table = Table::playing();
    table.is_locked = true;
    table.run(50);
    assert!(table.room.stand_ins().contains(Seat(1)));
    table.load_page();
    assert!(!table.room.stand_ins().contains(Seat(1)));
    assert_eq!(table.view().seat.unwrap().number, 2);
}

#[test]
fn a_phone_that_locks_in_the_lobby_outlasts_the_usual_grace() {
    let mut table = Table::new(hosted(&battle(2, 60)));
    table.send(ToHost::Lobby(LobbyOp::Ready(true)));
    table.is_locked = true;
    table.run(2 * ABSENCE_FRAMES);
    table.load_page();
    assert_eq!(table.view().status, Status::Ready);
}

#[test]
fn a_stand_in_sees_a_returning_player_past_its_own_bomb() {
    let mut table = Table::playing_on(&battle_on("1.#..+\n.##.#.\n..#2.+", 2, 1, 60));
    table.is_locked = true;
    while table.room.game().unwrap().world().bombs.is_empty() {
        table.run(1);
    }
    table.load_page();
    table.run(200);
    assert_eq!((table.view().status, table.room.stand_ins().contains(Seat(1))), (Status::Playing, false));
}

#[test]
fn a_locked_phone_does_not_hold_up_the_start() {
    let mut table = Table::new(hosted(&battle(2, 60)));
    table.room.apply(LobbyOp::Start);
    assert!(table.room.in_lobby());
    table.room.handle_disconnect(table.peer);
    table.room.apply(LobbyOp::Start);
    table.load_page();
    assert!(table.view().gear.is_some());
}

#[test]
fn a_phone_that_hangs_up_while_it_steers_stops_at_once() {
    let mut table = Table::playing();
    table.stick = Some(Direction::Up);
    table.run(2);
    table.room.handle_disconnect(table.peer);
    table.is_locked = true;
    table.run(1);
    assert_eq!(table.room.game().unwrap().world().player(Seat(1)).intent, None);
}

#[test]
fn a_phone_that_has_gone_keeps_no_seat_from_someone_who_waits_or_at_a_server() {
    for (room, has_newcomer) in [(hosted(&duel()), true), (server(&duel(), 2, AfterMatch::Lobby), false)] {
        let mut table = Table::new(room);
        table.room.handle_disconnect(table.peer);
        table.peer = Peer(9);
        let identity = Identity { ticket: [9; 16], instance: 9 };
        table.is_locked = !has_newcomer;
        if has_newcomer {
            table.send(ToHost::JoinAsController { identity, name: "Next".to_owned() });
        }
        table.run(if has_newcomer { NEEDED_SEAT_FRAMES } else { ABSENCE_FRAMES } + 8);
        let members = table.room.lobby().unwrap().state.roster.members;
        assert!(members.iter().all(|member| member.seat.name.as_deref() != Some("Phone")));
        assert!(!has_newcomer || table.view().seat.is_some());
    }
}

#[test]
fn a_phone_counts_as_a_player_and_never_leads() {
    let table = Table::new(server(&battle(2, 60), 2, AfterMatch::Finish));
    assert_eq!(table.room.lobby().unwrap().state.roster.leader, PersonId::HOST);
    let mut setup = battle(2, 60);
    setup.seats[1].bot = Some(powderkeg_sim::Skill::Easy);
    assert!(!Table::ready(server(&setup, 1, AfterMatch::Finish)).room.in_lobby());
}

#[test]
fn a_match_that_starts_by_itself_waits_a_little_for_a_phones_name() {
    let name_in_match = |table: &Table| table.room.game().and_then(|game| game.setup().seats[0].name.clone());
    let mut table = Table::new(server(&cells_with_bots(1), 1, AfterMatch::Wait));
    for typed in ["A", "Ad", "Ada"] {
        table.run(8 * 60);
        table.send(ToHost::Rename(typed.to_owned()));
    }
    assert_eq!(name_in_match(&table), None);
    table.run(7 * 60);
    assert_eq!(name_in_match(&table).as_deref(), Some("Ada"));
}

#[test]
fn a_removed_guest_loses_every_seat_and_stays_out_for_a_minute() {
    let mut link = gather(hosted(&battle(2, 60)), &[false], CLEAR, 1);
    link.ask(0, LobbyOp::Sit(Slot(1)));
    link.room.remove_guest(link.guests[0].client.person().unwrap());
    link.run(10);
    assert_eq!((link.names(), &link.guests[0].failure), (vec!["Host".to_owned()], &Some(ClientError::Removed)));
    let too_soon = link.join(0, "Guest0", false);
    assert_eq!(link.guests[too_soon].failure, Some(ClientError::Removed));
    link.run(3600);
    link.join(0, "Guest0", false);
    assert_eq!(link.names(), ["Host", "Guest0"]);
}

#[test]
fn a_phones_item_button_hurries_a_round_of_bots_and_stops_that() {
    let mut table = Table::ready(server(&cells_with_bots(1), 1, AfterMatch::Wait));
    table.send(ToHost::Press(Press::Bomb));
    table.run(500);
    for is_fast_forwarding in [true, false] {
        table.send(ToHost::Press(Press::Item));
        assert_eq!(table.room.runner().is_some_and(MatchRunner::is_fast_forwarding), is_fast_forwarding);
    }
}

#[test]
fn a_phone_that_comes_late_to_a_cup_takes_a_bots_seat_and_picks_with_its_stick() {
    let mut table = Table::new(hosted(&cup_in_cells(1, 2)));
    table.send(ToHost::Leave);
    table.room.apply(LobbyOp::Start);
    table.load_page();
    assert_eq!(table.view().status, Status::NextRound);
    while table.view().status != Status::Picking {
        assert!(!table.room.game().unwrap().is_over());
        table.press(Press::Bomb);
    }
    let right = table.room.game().unwrap().cup().unwrap().choices()[1].twist().cloned();
    table.hold(Direction::Right, 20);
    let choices = table.view().gear.unwrap().choices;
    assert!(
        !choices[0].1 && choices[1].1 && choices[1].0.to_string().ends_with(&right.as_ref().unwrap().name),
        "{choices:?}"
    );
    table.press(Press::Bomb);
    table.run(80);
    assert_eq!((table.room.game().unwrap().twist(), table.view().status), (right.as_ref(), Status::Playing));
    assert_eq!(table.view().gear.unwrap().cup.map(|(_, place)| place), Some(3));
}

#[test]
fn a_controller_gets_chat_as_a_line_to_say_and_no_notices() {
    let mut table = Table::a_step_into("", "2");
    table.room.say("{ $name } hi");
    table.run(1);
    let text = text!("notice-said", name = "Host", text = "{ $name } hi");
    assert!(table.heard.contains(&ToGuest::Line { text, writer: Some("Host".to_owned()) }));
    assert!(!table.heard.iter().any(|it| matches!(it, ToGuest::Notice(_))));
    assert_eq!(table.view().name, text!("name-phone"));
}
