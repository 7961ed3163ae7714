//! People who reload, idle, drop out or quit, and what the server makes of that.

use std::time::{Duration, Instant};

use powderkeg_net::lobby::{LobbyOp, LobbyView, PlanField};
use powderkeg_net::message::Notice;
use powderkeg_net::{ClientConfig, ClientError};
use powderkeg_replay::{Conclusion, verify};
use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Caller, Guest, Running, play};

/// A guest who is ready only when they say so.
fn person(caller: &Caller, code: &str, name: &str) -> Guest {
    Guest::new(caller, code, ClientConfig { always_ready: false, ..Guest::config(name) }).enter()
}

/// The same guest on a page that has been loaded anew.
fn reloaded(caller: &Caller, code: &str, before: &Guest) -> Guest {
    let mut guest = Guest::new(caller, code, Guest::config(&before.client.config().name));
    guest.identity.ticket = before.identity.ticket;
    guest.enter()
}

fn lobby(guest: &Guest) -> LobbyView {
    guest.client.lobby().expect("the guest is in the lobby")
}

fn has_heard(guest: &Guest, is_it: fn(&Notice) -> bool) -> bool {
    guest.notices.iter().any(is_it)
}

#[test]
fn a_leader_who_is_away_for_twenty_seconds_keeps_the_room_and_its_removals() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    let code = anyone.open_room(json!({}));
    let [mut maker, mut friend, mut pest] = ["Ada", "Bo", "Cy"].map(|name| person(&anyone, &code, name));
    maker.client.remove_guest(pest.client.person().unwrap());
    play(&mut [&mut maker, &mut friend, &mut pest], |all| all[2].failure.is_some());
    maker.socket = None;
    let since = Instant::now();
    play(&mut [&mut friend], |_| since.elapsed() > Duration::from_secs(20));
    friend.client.remove_guest(maker.client.person().unwrap());
    friend.frame();

    let back = lobby(&reloaded(&anyone, &code, &maker));
    assert!(back.leads() && back.state.roster.members[0].person() == Some(back.me));
    assert_eq!(reloaded(&anyone, &code, &pest).failure, Some(ClientError::Removed));
}

#[test]
fn an_idle_leader_is_warned_and_then_replaced() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let code = server.caller().open_room(json!({ "public": true }));
    let mut guests = ["Ada", "Bo"].map(|name| Guest::join(&server.caller(), &code, name));
    play(&mut guests.each_mut(), |both| lobby(both[1]).leads());
    assert!(guests[0].was_told("the lead passes on in"));
}

#[test]
fn no_match_starts_on_an_old_ready_or_with_someone_who_has_dropped() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let code = ada.open_room(json!({ "public": true }));
    let [mut leader, mut guest] = [&ada, &bo].map(|caller| person(caller, &code, ""));
    for changes_rules in [true, false] {
        guest.client.apply(LobbyOp::Ready(true));
        play(&mut [&mut leader, &mut guest], |both| !lobby(both[0]).state.roster.ready.is_empty());
        leader.notices.clear();
        if changes_rules {
            leader.client.apply(LobbyOp::ChangePlan(PlanField::Rounds, 1));
            play(&mut [&mut leader, &mut guest], |both| lobby(both[0]).state.roster.ready.is_empty());
        } else {
            guest.socket = None;
            play(&mut [&mut leader], |it| has_heard(it[0], |it| matches!(it, Notice::Left { .. })));
        }
        leader.client.apply(LobbyOp::Start);
        play(&mut [&mut leader], |it| has_heard(it[0], |it| matches!(it, Notice::NotReady { .. })));
    }
    assert_eq!(leader.starts, 0);
}

#[test]
fn whoever_leaves_a_rated_match_has_lost_it_in_every_record() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let code = ada.open_room(json!({ "public": true, "map": "duel", "players": 2 }));
    let [mut quitter, mut stayer] = [&ada, &bo].map(|caller| Guest::join(caller, &code, ""));
    play(&mut [&mut quitter, &mut stayer], |both| both.iter().all(|it| it.client.would_concede()));
    quitter.client.leave();
    play(&mut [&mut quitter, &mut stayer], |both| both[1].was_told("Your rating is") && both[1].was_told("Bo wins"));

    for (me, has_won) in [(ada.me(), false), (bo.me(), true)] {
        let past = &me["matches"][0];
        assert_eq!((&past["won"], &past["gold"]), (&json!(has_won), &me["gold"]), "{me}");
        assert_eq!((&me["battles_played"], &me["battles_won"]), (&json!(1), &json!(u8::from(has_won))), "{me}");
        assert_eq!(past["rating_change"].as_i64().unwrap() > 0, has_won);
        let replay = ada.get(past["replay"].as_str().unwrap());
        assert_eq!(verify(replay.body.as_bytes()).unwrap().finding, Conclusion::Verified);
    }
}

#[test]
fn each_round_tells_the_total_of_the_match_so_far() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let code = ada.open_room(json!({ "map": "duel", "players": 2, "rounds": 2 }));
    let mut guests = [&ada, &bo].map(|caller| Guest::join(caller, &code, ""));
    guests[0].input.bomb = true;
    play(&mut guests.each_mut(), |both| both[1].has_seen_the_end());
    let gold = &bo.me()["matches"][0]["gold"];
    assert!(guests[1].was_told(&format!("{gold} gold earned; you have {gold}")), "{:?}", guests[1].notices);
}

#[test]
fn quick_play_returns_a_player_to_the_match_that_keeps_their_seat() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (anyone, ada) = (server.caller(), server.caller().sign_up("Ada"));
    for caller in [&anyone, &ada] {
        let code = caller.post("/api/quick", json!({})).text("code");
        let mut guest = Guest::join(caller, &code, "Bo");
        play(&mut [&mut guest], |it| it[0].client.game().is_some_and(|game| game.tick().0 > 10));
        drop(guest);
        let request = if caller.token.is_some() { json!({}) } else { json!({ "last_room": code }) };
        std::thread::sleep(Duration::from_secs(1));
        assert_eq!(caller.post("/api/quick", request).text("code"), code);
        assert_ne!(anyone.post("/api/quick", json!({})).text("code"), code);
    }
}

#[test]
fn a_shut_room_is_in_no_list_and_says_why_it_turns_a_newcomer_away() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    let code = anyone.open_room(json!({ "public": true }));
    let mut leader = person(&anyone, &code, "Ada");
    leader.client.set_shut(true);
    play(&mut [&mut leader], |it| {
        it[0].client.people().is_shut && anyone.get("/api/rooms").ok() == json!({ "rooms": [] })
    });
    assert_eq!(person(&anyone, &code, "Bo").failure, Some(ClientError::Shut));
    // The game forgets its way back by these words.
    assert!(person(&anyone, "NO-SUCH-ROOM", "Bo").closed.unwrap().starts_with("That room has closed"));
}

fn names(guest: &Guest) -> Vec<String> {
    lobby(guest).state.roster.members.into_iter().filter_map(|member| member.seat.name).collect()
}

#[test]
fn an_account_takes_its_name_from_a_guest_who_came_first() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let ada = server.caller().sign_up("Ada");
    let code = ada.open_room(json!({}));
    let _pretender = person(&server.caller(), &code, "Ada");
    assert_eq!(names(&person(&ada, &code, "")), ["Ada (2)", "Ada"]);
}

#[test]
fn the_leader_removes_a_watcher_during_a_match() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let code = server.caller().open_room(json!({ "players": 2 }));
    let [mut leader, mut other] = ["Ada", "Bo"].map(|name| Guest::join(&server.caller(), &code, name));
    play(&mut [&mut leader, &mut other], |both| both.iter().all(|it| it.starts > 0));
    let mut watcher = Guest::join(&server.caller(), &code, "Cy");
    leader.client.remove_guest(watcher.client.person().unwrap());
    play(&mut [&mut leader, &mut other, &mut watcher], |all| all[2].failure.is_some());
    assert!(watcher.failure == Some(ClientError::Removed) && !leader.client.in_lobby());
}

#[test]
#[ignore = "takes half a minute"]
fn after_a_cut_of_thirty_seconds_a_player_is_back_in_their_seat_of_the_match() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let code = server.caller().open_room(json!({ "players": 2, "map": "time: 120\n1#2\n###\n###" }));
    let [mut cut_off, mut other] = ["Ada", "Bo"].map(|name| Guest::join(&server.caller(), &code, name));
    play(&mut [&mut cut_off, &mut other], |both| both.iter().all(|it| it.starts > 0));
    let since = Instant::now();
    play(&mut [&mut other], |_| since.elapsed() > Duration::from_secs(31));
    let back = reloaded(&server.caller(), &code, &cut_off);
    assert!(back.client.slots()[0].is_some() && other.starts == 1);
}

#[test]
#[ignore = "takes twenty seconds"]
fn an_idle_player_is_unseated_although_a_bot_has_pressed_for_them() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let map = "time: 60\n1#2..+\n##.#.+\n##...+";
    let code = server.caller().open_room(json!({ "public": true, "players": 2, "rounds": 1, "map": map }));
    let [mut player, mut idler] = ["Ada", "Bo"].map(|name| Guest::join(&server.caller(), &code, name));
    play(&mut [&mut player, &mut idler], |both| both.iter().all(|it| it.starts > 0));
    let has_moved = |game: &powderkeg_sim::Match| game.world().players[1].intent.is_some();
    play(&mut [&mut player], |it| it[0].client.game().is_some_and(has_moved));
    let mut idler = reloaded(&server.caller(), &code, &idler);
    player.input.bomb = true;
    play(&mut [&mut player, &mut idler], |both| both[1].was_told("You pressed nothing"));
}
