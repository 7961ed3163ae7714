//! Who gets in, who may choose what, and what is shown of their words.

use powderkeg_net::lobby::{LobbyOp, Plan, PlanField, SeatField, SeatId, StagePlace};
use powderkeg_net::message::{Channel, MatchInfo, Message, Notice, PROTOCOL_VERSION, Packet, ToGuest, ToHost};
use powderkeg_net::{AfterMatch, ClientError, Lobby, MatchId, Owner, Peer, PersonId, RoomEvent, Slot};
use powderkeg_sim::setup::{Difficulty, Rules, Strength};
use powderkeg_sim::{Match, RULES_VERSION, Setup};
use powderkeg_words::text;

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, battle_on, campaign, gather, hosted, server};

fn with_guests(guests: usize) -> Link {
    let mut link = gather(hosted(&battle(2, 15)), &vec![false; guests], USUAL, 1);
    link.run(60);
    link
}

fn said(name: &str, text: &str) -> Notice {
    Notice::Said { name: name.to_owned(), text: text.to_owned() }
}

#[test]
fn a_match_waits_until_every_guest_is_ready() {
    let mut link = with_guests(2);
    link.ask(0, LobbyOp::Ready(true));
    link.room.apply(LobbyOp::Start);
    link.run(60);
    assert_eq!(link.recording.starts, 0);
    assert_eq!(link.guests[0].notices.last(), Some(&Notice::NotReady { name: "Guest1".to_owned() }));
    link.start();
    assert!(link.guests.iter().all(|guest| guest.recording.starts == 1));
}

#[test]
fn a_lobby_that_makes_no_match_says_why_and_stays_as_it_is() {
    let mut link = with_guests(0);
    let before = link.lobby();
    link.room.apply(LobbyOp::Start);
    link.run(1);
    assert_eq!(link.notices, [Notice::CannotStart { cause: text!("setup-few-seats", most = 8) }]);
    assert_eq!(link.lobby(), before);
}

#[test]
fn a_connection_with_no_seat_neither_leads_nor_holds_a_match_up() {
    let mut link = Link::new(server(&battle(2, 15), 8, AfterMatch::Lobby), CLEAR, 1);
    link.room.handle_packet(Peer(99), &ToHost::Hello { protocol: PROTOCOL_VERSION, rules: RULES_VERSION }.encode());
    let first = link.join(0, "First", false);
    link.ask(first, LobbyOp::AddBot);
    link.ask(first, LobbyOp::Start);
    assert_eq!(link.guests[first].recording.starts, 1);
    link.run(360);
    assert!(link.dropped.contains(&Peer(99)));
}

#[test]
fn at_a_server_the_guest_who_has_been_there_longest_leads() {
    let mut link = gather(server(&battle(2, 15), 8, AfterMatch::Lobby), &[false; 2], USUAL, 1);
    let (before, rounds) = (link.lobby().plan, LobbyOp::ChangePlan(PlanField::Rounds, 1));
    link.ask(1, rounds.clone());
    assert_eq!(link.lobby().plan, before);
    link.ask(0, rounds);
    assert!(matches!(link.lobby_of(1).plan, Plan::Battle { rules, .. } if rules.rounds == 2));
    link.quit(0);
    link.run(60);
    link.join(0, "Guest0", false);
    assert_eq!(link.lobby().state.roster.leader, link.lobby_of(1).me);
}

#[test]
fn a_guest_edits_their_own_seat_and_nothing_else() {
    let mut link = with_guests(2);
    let (before, me) = (link.lobby(), link.lobby_of(0).me);
    let fields = [SeatField::Class, SeatField::Colour, SeatField::Team, SeatField::Assist];
    let edits =
        |id: SeatId| fields.map(|field| LobbyOp::ChangeSeat(id, field, 1)).into_iter().chain([LobbyOp::Remove(id)]);
    let on_others = [link.seat_id(0), link.seat_id(2), SeatId(u32::MAX)].into_iter().flat_map(edits);
    let others = [
        LobbyOp::AddBot,
        LobbyOp::Start,
        LobbyOp::ChangePlan(PlanField::Arena, 1),
        LobbyOp::Remove(link.seat_id(1)),
        LobbyOp::Vacate(PersonId::HOST),
        LobbyOp::Lead(me),
        LobbyOp::ChangePlan(PlanField::Preset, 1),
        LobbyOp::ChangePlan(PlanField::EvenOdds, 1),
        LobbyOp::SetStrength(link.seat_id(2), Strength(50)),
        LobbyOp::CountWin(link.seat_id(1)),
        LobbyOp::Dress { owner: Owner { person: me, slot: Slot(0) }, name: None, outfit: Default::default() },
    ];
    for op in on_others.chain(others) {
        link.forge(0, &ToHost::Lobby(op.clone()));
        link.run(6);
        assert_eq!(link.lobby(), before, "{op:?}");
    }
    link.ask(0, LobbyOp::ChangeSeat(link.seat_id(1), SeatField::Class, 1));
    assert_ne!(link.lobby_of(1).state.roster.members[1].seat.class, before.state.roster.members[1].seat.class);
}

#[test]
fn a_change_finds_its_seat_after_the_one_above_has_gone() {
    let mut link = with_guests(2);
    let own = link.seat_id(2);
    link.guests[1].client.apply(LobbyOp::ChangeSeat(own, SeatField::Team, 1));
    link.room.apply(LobbyOp::Remove(link.seat_id(1)));
    link.room.apply(LobbyOp::AddBot);
    link.run(60);
    let teams: Vec<_> = link.lobby().state.roster.members.iter().map(|it| (it.id == own, it.seat.team)).collect();
    assert_eq!(teams, [(false, 0), (true, 1), (false, 0)]);
}

#[test]
fn chat_and_names_arrive_as_plain_text() {
    let mut link = with_guests(1);
    let loud = link.join(9, "\u{1b}[2JLo\u{202e}ud\n", false);
    assert_eq!(link.names(), ["Host", "Guest0", "[2JLoud"]);
    link.forge(loud, &ToHost::Chat(format!("\u{7}a\r\n\u{9b}{}", "b".repeat(500))));
    link.guests[0].client.say("hello");
    link.run(60);
    let lines = [said("[2JLoud", &format!("a{}", "b".repeat(79))), said("Guest0", "hello")];
    assert!(link.notices.ends_with(&lines) && link.guests.iter().all(|guest| guest.notices.ends_with(&lines)));
}

#[test]
fn a_hosts_words_are_made_plain_too() {
    let mut link = with_guests(1);
    let mut state = link.lobby().state;
    state.roster.members[0].seat.name = Some("a\u{1b}b".to_owned());
    link.forge_to(0, &ToGuest::Lobby(state));
    assert_eq!(link.lobby_of(0).state.roster.members[0].seat.name.as_deref(), Some("ab"));

    link.forge_to(0, &ToGuest::Notice(said("\u{202e}x", "y\n")));
    assert_eq!(link.guests[0].notices.last(), Some(&said("x", "y")));

    let mut setup = Setup::battle(1, 2, 1);
    setup.seats[0].name = Some("c\u{1b}d".to_owned());
    link.forge_to(
        0,
        &ToGuest::Match(Box::new(MatchInfo {
            is_rated: false,
            id: MatchId(1),
            epoch: 1,
            setup,
            slots: vec![],
            won_before: Default::default(),
        })),
    );
    assert_eq!(link.guests[0].confirmed().setup().seats[0].name.as_deref(), Some("cd"));
}

#[test]
fn a_flood_of_chat_is_cut_short() {
    let mut link = with_guests(1);
    (0..1000).for_each(|number| link.forge(0, &ToHost::Chat(number.to_string())));
    assert_eq!(link.notices.last(), Some(&said("Guest0", "3")));
}

#[test]
fn a_full_game_is_refused() {
    let mut link = with_guests(3);
    let fifth = link.join(9, "Fifth", false);
    assert_eq!(link.guests[fifth].failure, Some(ClientError::Full));
    assert_eq!(link.names(), ["Host", "Guest0", "Guest1", "Guest2"]);
}

fn reliable(json: &str) -> Packet {
    Packet { channel: Channel::Reliable, bytes: json.into() }
}

/// The bytes are those of protocol 1, whose guests send their `Join` without waiting for an answer.
#[test]
fn a_guest_of_the_first_protocol_is_told_that_the_versions_differ() {
    let mut room = hosted(&battle(2, 15));
    room.handle_packet(Peer(1), &reliable(r#"{"Hello":{"protocol":1,"rules":1}}"#));
    room.handle_packet(
        Peer(1),
        &reliable(r#"{"Join":{"slot":0,"name":"Ada","outfit":{"hat":null,"bomb":null,"dye":null}}}"#),
    );
    let refusal =
        format!(r#"{{"Refused":"Another version: the host has {PROTOCOL_VERSION}.{RULES_VERSION}, you have 1.1"}}"#);
    assert_eq!(room.poll_events(), [RoomEvent::Send(Peer(1), reliable(&refusal))]);
}

#[test]
fn a_client_sends_a_host_of_another_version_nothing_but_its_greeting() {
    let mut guest = crate::machine::Machine::new(0, 0, "Ada", false);
    guest.client.handle_connect(guest.identity);
    (0..60).for_each(|_| _ = guest.client.advance(|_| Default::default()));
    guest.client.handle_packet(&reliable(r#"{"Refused":"Another version"}"#), &mut ());
    let hello = reliable(&format!(r#"{{"Hello":{{"protocol":{PROTOCOL_VERSION},"rules":{RULES_VERSION}}}}}"#));
    let failure = ClientError::OtherVersion("Another version".into());
    use powderkeg_net::ClientEvent::{Failed, Send};
    assert_eq!(guest.client.poll_events(), [Send(hello), Failed(failure)]);
}

#[test]
fn other_rules_are_refused_too() {
    let mut room = hosted(&battle(2, 15));
    room.handle_packet(Peer(1), &ToHost::Hello { protocol: PROTOCOL_VERSION, rules: u64::MAX }.encode());
    let [RoomEvent::Send(_, packet)] = &room.poll_events()[..] else { panic!("one answer is due") };
    assert!(
        matches!(ToGuest::decode(packet), Some(ToGuest::Refused(reason)) if reason.ends_with(&u64::MAX.to_string()))
    );
}

#[test]
fn a_guest_with_nobody_at_it_is_ready_for_every_match() {
    let mut link = with_guests(1);
    link.start();
    link.join(7, "Bot", true);
    for starts in [2, 3] {
        link.room.return_to_lobby();
        link.run(30);
        link.ask(0, LobbyOp::Ready(true));
        link.room.apply(LobbyOp::Start);
        link.run(30);
        assert_eq!(link.recording.starts, starts);
    }
}

#[test]
fn a_saved_lobby_keeps_the_players_own_arena_or_campaign_when_the_game_has_one_of_its_name() {
    let (arena, mut stages) = (battle_on("name: Thicket\n1..\n...\n..2", 2, 1, 15), campaign(2));
    let (Rules::Battle(battle), Rules::Campaign(rules)) = (&arena.rules, &mut stages.rules) else { unreachable!() };
    rules.campaign.name = "Frostfell".to_owned();
    let (maps, campaigns) = (battle.map.as_slice(), [rules.campaign.clone()]);
    for (template, fresh) in [(&arena, Lobby::battle(maps)), (&stages, Lobby::campaign(&campaigns))] {
        let chosen = Lobby::like(template, maps, &campaigns);
        assert_eq!(fresh.restored(&chosen.save()).plan(), chosen.plan());
    }
}

#[test]
fn only_the_leader_chooses_the_stage_and_the_difficulty_and_everyone_plays_them() {
    let mut link = gather(server(&campaign(2), 8, AfterMatch::Lobby), &[false; 2], USUAL, 1);
    let place = |campaign: &str, stage| StagePlace { campaign: campaign.to_owned(), stage };
    let ops = [LobbyOp::GoTo(place("Ironkeep", 7)), LobbyOp::ChangePlan(PlanField::Difficulty, -1)];
    let before = link.lobby().plan;
    ops.iter().for_each(|op| link.ask(1, op.clone()));
    [place("Ironkeep", 8), place("Nowhere", 0)].into_iter().for_each(|it| link.ask(0, LobbyOp::GoTo(it)));
    assert_eq!(link.lobby().plan, before);
    ops.iter().for_each(|op| link.ask(0, op.clone()));
    let plan = link.lobby_of(1).plan;
    assert_eq!((plan.place(), plan.difficulty()), (Some(place("Ironkeep", 7)), Some(Difficulty::Easy)));
    assert!(matches!(plan.rules(), Some(Rules::Campaign(rules)) if rules.difficulty == Difficulty::Easy));
}

#[test]
fn a_lobby_goes_on_to_the_next_campaign_after_a_win_and_the_last_begins_again() {
    for (name, next) in [("Greenwood", "Ironkeep"), ("Hollowcrown", "Hollowcrown")] {
        let mut setup = Setup::campaign(1, 1, name).unwrap();
        let Rules::Campaign(rules) = &mut setup.rules else { unreachable!() };
        rules.skipped_stages = 7;
        "objective: survive\ntime: 10\n1..\n...\n...".clone_into(&mut rules.campaign.stages[7].text);
        let (mut lobby, mut game) = (Lobby::like(&setup, &[], &[]), Match::new(setup).unwrap());
        (0..700).for_each(|_| game.step(&Default::default()));
        assert!(lobby.go_on_after(&game));
        assert_eq!(lobby.plan().place(), Some(StagePlace { campaign: next.to_owned(), stage: 0 }));
    }
}

#[test]
fn a_campaigns_lobby_that_was_saved_before_there_were_difficulties_opens_on_normal() {
    let saved = r#"{ "seats": [], "place": "Frostfell", "rules": null, "skipped_stages": 4 }"#;
    let lobby = Lobby::campaign(&[]).restored(&serde_json::from_str(saved).unwrap());
    let place = StagePlace { campaign: "Frostfell".to_owned(), stage: 4 };
    assert_eq!((lobby.plan().place(), lobby.plan().difficulty()), (Some(place), Some(Difficulty::Normal)));
}
