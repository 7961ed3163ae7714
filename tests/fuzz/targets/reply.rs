//! Any text as a server's answer to every call, on each of the screens that show one.
#![no_main]

use powderkeg_render::Canvas;
use powderkeg_session::{
    Command, Config, Device, HttpResponse, KnownServer, NetCommand, NetEvent, Outbox, Record, Secret, Server, Session,
};
use powderkeg_sim::{Match, Setup};

const TOURS: [&[&str]; 6] = [
    &["Play with friends", "Public rooms"],
    &["Play with friends", "Leaderboard"],
    &["Play with friends", "Account and shop", "Shop"],
    &["Play with friends", "Account and shop", "Past matches"],
    &["Play with friends", "Quick play"],
    &["Daily", "Server's board"],
];

/// The ids of the calls that wait.
#[derive(Default)]
struct Calls(Vec<u32>);

impl Outbox for Calls {
    fn record(&mut self, _: Record) {}

    fn network(&mut self, command: NetCommand) {
        if let NetCommand::Call(request) = command {
            self.0.push(request.id);
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((&[choice], body)) = text.split_at_checked(1).map(|(first, body)| (first.as_bytes(), body)) else { return };
    let (tour, status) = (TOURS[usize::from(choice % 8) % TOURS.len()], if choice & 8 == 0 { 200 } else { 400 });
    let server = KnownServer { server: Server::parse("localhost:1").unwrap(), token: Some(Secret("token".into())) };
    let config = Config { server: Some(server), opens_sockets: true, ..Config::default() };
    let (mut session, mut calls) = (Session::new(config, Default::default()).playing(Match::new(Setup::classic(1)).unwrap()), Calls::default());
    session.open(&mut calls);
    session.handle(Command::Menu, &mut calls);
    let mut answered = 0;
    for label in tour {
        session.handle(Command::Choose(Device::Pointer, (*label).to_owned()), &mut calls);
        session.advance(&mut calls);
        for id in std::mem::take(&mut calls.0) {
            let response = HttpResponse { status, body: Secret(body.to_owned()) };
            session.handle(Command::Network(NetEvent::Answer(id, Ok(response))), &mut calls);
            answered += 1;
        }
    }
    assert!(answered > 0, "the tour has not reached the server");
    powderkeg_render::draw(&session.frame(), &mut Canvas::at_scale(1));
});
