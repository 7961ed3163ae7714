//! What the screens ask of a server, and what they make of its answers. The test plays the server.

use powderkeg_net::CloseCause;
use powderkeg_session::profile::account::{Account, AccountRival};
use powderkeg_session::profile::{Change, DailyRun, HeldCup};
use powderkeg_session::ui::Widget;
use powderkeg_session::{
    Command, ConnectError, HttpRequest, HttpResponse, Invitation, KnownServer, NetCommand, NetError, NetEvent, Part,
    Secret, Server,
};
use powderkeg_sim::feats::HeadToHead;
use powderkeg_sim::{Match, Setup, daily};
use serde_json::{Value, json};

use crate::machine::{Machine, Options, options};

fn known(address: &str, token: Option<&str>) -> KnownServer {
    KnownServer { server: Server::parse(address).unwrap(), token: token.map(|it| Secret(it.to_owned())) }
}

fn in_the_menu(servers: &[KnownServer]) -> Machine {
    let mut options = options("Ada", 0);
    options.saved.memory.servers = servers.to_vec();
    let mut machine = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options);
    machine.send(Command::Menu);
    machine
}

impl Machine {
    fn enter(&mut self, text: &str) {
        self.write(text);
        self.send(Command::Confirm);
    }

    fn calls(&mut self) -> Vec<HttpRequest> {
        self.wait(1);
        let calls = self.sent.network.extract_if(.., |command| matches!(command, NetCommand::Call(_)));
        calls.filter_map(|command| if let NetCommand::Call(request) = command { Some(request) } else { None }).collect()
    }

    fn reply(&mut self, to: &HttpRequest, status: u16, body: Value) {
        self.send(Command::Network(NetEvent::Answer(
            to.id,
            Ok(HttpResponse { status, body: Secret(body.to_string()) }),
        )));
    }

    #[track_caller]
    fn answer(&mut self, path: &str, status: u16, body: Value) -> HttpRequest {
        let request = self.calls().into_iter().find(|request| request.path == path).expect(path);
        self.reply(&request, status, body);
        request
    }

    fn notice(&self) -> String {
        self.session.frame().notice.unwrap_or_default().to_string()
    }
}

#[test]
fn no_server_is_called_until_it_has_been_named_and_its_screen_is_open() {
    let mut machine = in_the_menu(&[]);
    ["Play with friends", "Online"].into_iter().for_each(|label| machine.choose(label));
    machine.enter("two words");
    assert!(machine.screen() == "typing" && machine.calls().is_empty());
    machine.send(Command::SetText("club.example".to_owned()));
    machine.send(Command::Confirm);
    let request = machine.answer("/api/rooms", 200, json!({ "rooms": [] }));
    assert_eq!(
        (request.server.origin(), &machine.sent.memory.servers[..]),
        ("https://club.example".to_owned(), &[known("club.example", None)][..])
    );

    let mut machine = in_the_menu(&[known("club.example", Some("token"))]);
    for screen in ["Battle", "Campaign", "Profiles and shop"] {
        machine.choose(screen);
        machine.wait(400);
        machine.send(Command::Escape);
    }
    assert!(machine.sent.network.is_empty());
    machine.choose("Play with friends");
    let calls: Vec<(String, bool)> = machine.calls().into_iter().map(|it| (it.path, it.token.is_some())).collect();
    assert_eq!(calls, [("/api/rooms".to_owned(), false), ("/api/me".to_owned(), true)]);
}

#[test]
fn signing_up_hides_the_password_asks_for_it_twice_and_keeps_only_the_token() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    ["Play with friends", "Sign in or up", "Sign up"].into_iter().for_each(|label| machine.choose(label));
    machine.enter("Ada");
    machine.enter("short");
    assert!(machine.page().asks_for_secret() && machine.shows("That is too short; use 8 characters or more"));
    ["long enough", "lung enough"].into_iter().for_each(|password| machine.enter(password));
    assert!(machine.shows("The two differed; type it again"));
    (0..2).for_each(|_| machine.enter(" long enough"));
    let request = machine.answer("/api/accounts", 409, json!({ "error": "That name is taken" }));
    assert_eq!(request.json.unwrap().0, json!({ "name": "Ada", "password": " long enough" }).to_string());
    assert!(machine.shows("That name is taken") && machine.page().typed() == Some("Ada"));

    [" L", "long enough", "long enough"].into_iter().for_each(|text| machine.enter(text));
    machine.answer("/api/accounts", 200, json!({ "token": "fresh" }));
    assert_eq!(
        (machine.screen(), &machine.sent.memory.servers[..]),
        ("online", &[known("club.example", Some("fresh"))][..])
    );
    machine.answer("/api/me", 401, json!({ "error": "You are not signed in" }));
    assert_eq!(
        (&*machine.notice(), &machine.sent.memory.servers[..]),
        ("You are not signed in", &[known("club.example", None)][..])
    );
}

#[test]
fn a_token_goes_only_to_its_own_server_and_never_in_the_clear() {
    let token_for = |link: &str| {
        let mut options: Options = options("Ada", 0);
        options.saved.memory.servers = vec![known("club.example", Some("club")), known("http://den:7462", Some("den"))];
        let machine = Machine::new(options, |it| it.joining(Invitation::from_link(link).unwrap(), Part::Play));
        let [NetCommand::Join { token, .. }] = &machine.sent.network[..] else { panic!("one dial") };
        token.clone().map(|Secret(token)| token)
    };
    assert_eq!(token_for("https://CLUB.example:443/room#AB").as_deref(), Some("club"));
    for link in [
        "http://club.example/room#AB",
        "https://club.example:8443/room#AB",
        "http://club.example/#AB",
        "http://den:7462/room#AB",
    ] {
        assert_eq!(token_for(link), None, "{link}");
    }
    let mut machine = in_the_menu(&[known("den", None)]);
    ["Play with friends", "Sign in or up", "Sign in"].into_iter().for_each(|label| machine.choose(label));
    assert!(machine.screen() == "account" && machine.notice().contains("https"));
}

#[test]
fn a_room_is_entered_on_the_named_server_and_only_by_someone_who_still_waits_for_it() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    let room = json!({ "code": "AB", "players": 0, "link": "https://elsewhere.example/room#AB" });
    ["Play with friends", "Quick play", "Back"].into_iter().for_each(|label| machine.choose(label));
    machine.answer("/api/quick", 200, room.clone());
    assert!(machine.screen() == "menu" && machine.sent.network.is_empty());

    ["Play with friends", "Quick play"].into_iter().for_each(|label| machine.choose(label));
    machine.answer("/api/quick", 200, room);
    assert!(
        matches!(&machine.sent.network[..], [NetCommand::Join { invitation, .. }] if invitation.link() == "https://club.example/room#AB")
    );
    machine.send(Command::Network(NetEvent::Failed(NetError::Closed(CloseCause::RoomFull))));
    assert_eq!((machine.screen(), &*machine.notice()), ("online", "The room is full"));
}

#[test]
fn an_address_that_is_no_server_says_so_and_is_not_remembered() {
    let mut machine = in_the_menu(&[]);
    ["Play with friends", "Online"].into_iter().for_each(|label| machine.choose(label));
    machine.enter("shop.example");
    machine.answer("/api/rooms", 200, json!("<html>"));
    let texts = machine
        .page()
        .widgets
        .into_iter()
        .filter_map(|it| if let Widget::Text { text, .. } = it { Some(text) } else { None });
    assert!(texts.collect::<Vec<String>>().join(" ").contains("shop.example does not answer as a Powderkeg server"));
    assert!(machine.sent.memory.servers.is_empty());
    machine.choose("Other server");
    assert_eq!(machine.page().typed(), Some("https://shop.example"));
}

#[test]
fn play_with_friends_leads_to_a_known_server_and_from_there_to_the_other_ways() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    for (label, screen) in
        [("Play with friends", "online"), ("More ways", "network"), ("Online", "online"), ("Back", "menu")]
    {
        machine.choose(label);
        assert_eq!(machine.screen(), screen, "after {label}");
    }
}

#[test]
fn a_call_that_fails_names_the_server_and_the_cause() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    ["Play with friends", "Quick play"].into_iter().for_each(|label| machine.choose(label));
    let request = machine.calls().into_iter().find(|request| request.path == "/api/quick").unwrap();
    machine.send(Command::Network(NetEvent::Answer(request.id, Err(ConnectError::NoAnswer))));
    assert_eq!(machine.notice(), "Cannot reach https://club.example: it does not answer");
}

#[test]
fn a_malformed_hosts_address_is_not_dialled_and_stays_to_be_corrected() {
    let mut machine = in_the_menu(&[]);
    ["Play with friends", "Join a game"].into_iter().for_each(|label| machine.choose(label));
    ["den:70000", "AB"].into_iter().for_each(|text| machine.enter(text));
    assert!(machine.sent.network.is_empty());
    assert_eq!(machine.page().typed(), Some("den:70000"));
}

#[test]
fn signing_out_forgets_the_token_without_waiting_for_the_server() {
    let mut machine = in_the_menu(&[known("club.example", Some("token"))]);
    ["Play with friends", "Quick play", "Account and shop", "Sign out"]
        .into_iter()
        .for_each(|label| machine.choose(label));
    assert_eq!(machine.sent.memory.servers, [known("club.example", None)]);
    assert!(machine.calls().iter().any(|call| call.path == "/api/sessions/current" && call.token.is_some()));
}

#[test]
fn a_late_answer_to_quick_play_is_not_taken_for_a_private_room_and_a_code_alone_finds_one() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    ["Play with friends", "Quick play", "New room", "Open the room"]
        .into_iter()
        .for_each(|label| machine.choose(label));
    machine.answer("/api/quick", 200, json!({ "code": "AB" }));
    assert_eq!((machine.screen(), &*machine.notice()), ("new_room", "Still waiting for the server"));
    ["Back", "Join by link or code"].into_iter().for_each(|label| machine.choose(label));
    machine.enter("cd");
    let is_dial = |it: &NetCommand| matches!(it, NetCommand::Join { invitation, .. } if invitation.link() == "https://club.example/room#cd");
    assert!(machine.sent.network.iter().any(is_dial));
}

#[test]
fn a_room_that_is_asked_for_twice_is_made_once_and_entered() {
    for (labels, path) in
        [(&["Quick play"; 2][..], "/api/quick"), (&["New room", "Open the room", "Open the room"], "/api/rooms")]
    {
        let mut machine = in_the_menu(&[known("club.example", None)]);
        machine.choose("Play with friends");
        labels.iter().for_each(|label| machine.choose(label));
        let calls: Vec<HttpRequest> = machine.calls().into_iter().filter(|call| call.method == "POST").collect();
        assert_eq!(calls.iter().map(|call| &call.path).collect::<Vec<_>>(), [path]);
        machine.reply(&calls[0], 200, json!({ "code": "AB", "players": 0, "seats": 4 }));
        assert_eq!((machine.screen(), &*machine.notice()), ("connecting", ""));
    }
}

#[test]
fn a_form_that_has_been_sent_offers_no_cancel_until_it_is_refused() {
    let mut machine = in_the_menu(&[known("club.example", None)]);
    ["Play with friends", "Sign in or up", "Sign in"].into_iter().for_each(|label| machine.choose(label));
    ["Ada", "correct horse"].into_iter().for_each(|text| machine.enter(text));
    assert_eq!(machine.page().controls().map(|control| &control.label).collect::<Vec<_>>(), ["Back"]);
    machine.answer("/api/sessions", 401, json!({ "error": "wrong password" }));
    assert!(machine.shows("Wrong password") && machine.page().labelled("Cancel", machine.device).is_some());
}

#[test]
fn a_taken_name_is_told_before_the_passwords_and_no_password_lands_in_its_field() {
    for typed_meanwhile in ["", "half a pass"] {
        let mut machine = in_the_menu(&[known("club.example", None)]);
        ["Play with friends", "Sign in or up", "Sign up"].into_iter().for_each(|label| machine.choose(label));
        machine.enter("Ada");
        machine.write(typed_meanwhile);
        machine.answer("/api/names", 409, json!({ "error": "That name is taken" }));
        assert!(machine.shows("That name is taken"));
        if !typed_meanwhile.is_empty() {
            machine.enter("word");
        }
        machine.enter(" Bo");
        assert_eq!(machine.answer("/api/names", 200, json!({})).json.unwrap().0, r#"{"name":"Ada Bo"}"#);
    }
}

#[test]
fn the_last_room_is_a_way_back_until_it_has_closed() {
    let link = "https://club.example/room#AB";
    let mut machine =
        Machine::new(options("Ada", 0), |it| it.joining(Invitation::from_link(link).unwrap(), Part::Play));
    let refuse = |machine: &mut Machine, cause: CloseCause| {
        machine.send(Command::Network(NetEvent::Failed(NetError::Closed(cause))));
        machine.sent.network.clear();
    };
    refuse(&mut machine, CloseCause::SignedOut);
    machine.choose("Quick play");
    let request = machine.answer("/api/quick", 503, json!({ "error": "busy" }));
    assert_eq!(request.json.unwrap().0, json!({ "last_room": "AB" }).to_string());

    ["Last room", "Cancel", "Quick play"].into_iter().for_each(|label| machine.choose(label));
    assert!(matches!(&machine.sent.network[0], NetCommand::Join { invitation, .. } if invitation.link() == link));
    let request = machine.answer("/api/quick", 503, json!({ "error": "busy" }));
    assert_eq!(request.json.unwrap().0, json!({ "last_room": null }).to_string());

    machine.choose("Last room");
    refuse(&mut machine, CloseCause::NoSuchRoom);
    assert!(machine.screen() == "online" && machine.page().labelled("Last room", machine.device).is_none());
}

#[test]
fn an_account_has_its_own_feats_prizes_and_records() {
    let mut ada = in_the_menu(&[known("club.example", Some("secret"))]);
    ada.choose("Play with friends");
    let account = Account {
        name: "Queen".to_owned(),
        feats: ["chain".to_owned()].into(),
        rivals: vec![AccountRival { name: "Bo".to_owned(), record: HeadToHead { ahead: 5, ..Default::default() } }],
        cup_holders: [("keg".to_owned(), HeldCup { name: "Keg Cup".to_owned(), holders: vec!["Cy".to_owned()] })]
            .into(),
        ..Account::default()
    };
    ada.answer("/api/me", 200, json!(account));
    ada.choose("Account and shop");
    ada.choose("Records");
    assert!(ada.shows("Against Bo") && ada.shows("Won 5, lost 0") && ada.shows("Cy"));
    ["Back", "Feats"].into_iter().for_each(|label| ada.choose(label));
    assert!(ada.shows("Won"));
    (0..4).for_each(|_| ada.choose("Page"));
    assert!(ada.shows("Not online"));
    ["Back", "Shop", "More wares", "Melon"].into_iter().for_each(|label| ada.choose(label));
    assert!(ada.calls().iter().any(|call| call.path == "/api/me/outfit"));
}

#[test]
fn a_daily_run_goes_to_the_board_only_when_asked_and_only_while_it_is_the_better() {
    let run = DailyRun { day: "2027-01-01".parse().unwrap(), version: daily::VERSION, score: 900, code: "code".into() };
    let mut options = options("Ada", 0);
    let who = options.saved.profiles.chosen().to_ref();
    options.saved.profiles.apply(&who, &Change::FinishDaily(run)).unwrap();
    options.saved.memory.servers = vec![known("club.example", Some("token"))];
    let mut machine = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options);
    machine.send(Command::Menu);
    machine.choose("Daily");
    assert!(machine.calls().is_empty());

    machine.choose("Server's board");
    let board = |day: &str, score: u32| {
        let line = json!({ "place": 1, "name": "Ada", "score": score });
        json!({ "day": day, "players": [line], "you": line })
    };
    assert!(machine.answer("/api/daily", 200, board("2027-01-01", 500)).token.is_some());
    machine.wait(1);
    let offers_entry = |machine: &Machine| machine.page().labelled("Send 900", machine.device).is_some();
    assert!(offers_entry(&machine));
    machine.choose("Send 900");
    let sent = machine.answer("/api/daily", 200, json!({}));
    assert_eq!((sent.method, sent.json.unwrap().0), ("POST", json!({ "run": "code" }).to_string()));
    machine.answer("/api/daily", 200, board("2027-01-01", 900));
    machine.wait(1);
    assert!(machine.shows("You are number 1, with 900") && !offers_entry(&machine));

    machine.choose("Yesterday");
    machine.answer("/api/daily/yesterday", 200, board("2026-12-31", 100));
    machine.wait(1);
    assert!(machine.shows("You are number 1, with 100") && !offers_entry(&machine));
}
