//! The screens of a server, and of a room as its host and a guest see it.

use powderkeg_session::profile::account::{Account, AccountRival, PastMatch};
use powderkeg_session::{
    Command, Config, HttpResponse, Invitation, KnownServer, NetCommand, NetEvent, Part, Platform, Secret, Server,
    Session,
};
use powderkeg_sim::{Match, Setup};
use serde_json::{Value, json};

use crate::machine::{Machine, Options, battle, options};
use crate::menus::{Walked, walk};
use crate::party::{CELLS, Party};
use crate::proofreader::{PLATFORMS, Proofreader};
use crate::screens;

fn on(platform: Platform, name: &str) -> Options {
    Options { config: Config::for_person(platform), ..options(name, 0) }
}

/// What a server with a little of everything answers.
fn answer(path: &str) -> Option<Value> {
    let room = |mode: &str, arena: &str, playing: bool, quick: bool| {
        json!({ "code": "12", "leader": "민준", "mode": mode, "arena": arena, "players": 3, "seats": 8, "watchers": 2,
            "playing": playing, "quick": quick })
    };
    let past = |won: bool| PastMatch {
        ended: "2027-01-01T18:30:00Z".to_owned(),
        mode: "battle".to_owned(),
        arena: "Courtyard".to_owned(),
        players: vec!["Ада".to_owned(), "민준".to_owned()],
        won,
        gold: 25,
        rating_change: Some(12),
        replay: won.then(|| "1".to_owned()),
    };
    let place = json!({ "place": 2, "name": "Ада", "score": 900 });
    Some(match path {
        "/api/rooms" => {
            json!({ "rooms": [room("battle", "Courtyard", true, false), room("campaign", "Greenwood", false, false),
            room("battle", "Duel", false, true)] })
        }
        "/api/me" => json!(Account {
            name: "Ада".to_owned(),
            gold: 1250,
            rating: 1512,
            rated_matches: 22,
            battles_played: 35,
            battles_won: 11,
            rivals: vec![AccountRival { name: "민준".to_owned(), record: Default::default() }],
            matches: vec![past(true), past(false)],
            ..Account::default()
        }),
        "/api/leaderboard" => json!({ "players": [{ "name": "민준", "rating": 1620, "rated_matches": 41 }] }),
        "/api/daily" | "/api/daily/yesterday" => json!({ "day": "2027-01-01", "players": [place], "you": place }),
        _ => return None,
    })
}

impl Walked for Machine {
    fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    fn command(&mut self, command: Command) {
        self.send(command);
        self.wait(1);
        for command in std::mem::take(&mut self.sent.network) {
            if let NetCommand::Call(call) = command
                && let Some(body) = answer(&call.path).filter(|_| call.method == "GET")
            {
                let response = HttpResponse { status: 200, body: Secret(body.to_string()) };
                self.send(Command::Network(NetEvent::Answer(call.id, Ok(response))));
            }
        }
        self.wait(1);
    }
}

#[test]
fn a_servers_screens_fit() {
    let mut reader = Proofreader::default();
    for (platform, token) in PLATFORMS.into_iter().flat_map(|it| [(it, None), (it, Some("token"))]) {
        for way in [&["Play with friends"][..], &["Daily", "Server's board"]] {
            let start = || {
                let mut options = on(platform, "Ада");
                let server = Server::parse("club.example").unwrap();
                options.saved.memory.servers = vec![KnownServer { server, token: token.map(|it| Secret(it.into())) }];
                let mut machine = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options);
                machine.send(Command::Menu);
                way.iter().for_each(|label| machine.command(Command::Choose(machine.device, label.to_string())));
                machine
            };
            walk(&mut reader, start, &["menu", "daily", "battle_lobby", "campaign_lobby"]);
        }
    }
    reader.finish(screens::SERVER);
}

/// A room, as the person at one of its machines works it.
struct Seen(Party, usize);

impl Walked for Seen {
    fn session(&mut self) -> &mut Session {
        &mut self.0.0[self.1].session
    }

    fn command(&mut self, command: Command) {
        self.0.0[self.1].send(command);
        self.0.run(4);
    }
}

#[test]
fn a_rooms_screens_fit() {
    let mut reader = Proofreader::default();
    for (platform, machine) in [(Platform::Desktop, 0), (Platform::Desktop, 1), (Platform::Phone, 1)] {
        let lobby = || {
            let map = format!("name: Двор\n{CELLS}");
            let mut party =
                Party(vec![Machine::new(options("민준", 0), |it| it.hosting(battle(&map, 1).setup(), None))]);
            party.run(1);
            party.choose(0, "To the lobby");
            let invitation = Invitation { address: "club.example".into(), code: "1234".into() };
            party.0.push(Machine::new(on(platform, "Ада"), |it| it.joining(invitation, Part::Play)));
            party.run(10);
            party
        };
        let playing = || {
            let mut party = lobby();
            party.choose(1, "Ready");
            party.choose(0, "Start");
            Seen(party, machine)
        };
        let paused = || {
            let mut seen = playing();
            seen.command(Command::Pause);
            seen
        };
        walk(
            &mut reader,
            || Seen(lobby(), machine),
            &["menu", "settings", "profiles", "shop", "world_map", "cup_editor"],
        );
        walk(&mut reader, paused, &["menu", "settings", "battle_lobby"]);
        let mut seen = playing();
        for second in 0..20 {
            reader.read(seen.session());
            seen.0.run(60);
            if second == 4 {
                seen.0.0[1].press(powderkeg_session::Gesture::Bomb);
            }
        }
    }
    reader.finish(screens::ROOM);
}
