//! Any text as a server's answer to every call, on each of the screens that show one. The first byte chooses the screen,
//! the status and the platform.
#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;

use powderkeg_fuzz::Easel;
use powderkeg_session::profile::account::Account;
use powderkeg_session::{
    Command, Config, Device, Edit, HttpResponse, KnownServer, Memory, NetCommand, NetEvent, Outbox, Platform, Record,
    Secret, Server, Session,
};
use powderkeg_sim::{Match, Setup};

/// The way to a screen from the main menu, and what is pressed there for each input.
const TOURS: [(&[&str], Option<&str>); 8] = [
    (&["Play with friends", "Public rooms"], None),
    (&["Play with friends", "Leaderboard"], None),
    (&["Play with friends", "Account and shop", "Shop"], None),
    (&["Play with friends", "Account and shop", "Past matches"], None),
    (&["Play with friends"], Some("Quick play")),
    (&["Daily", "Server's board"], None),
    (&["Play with friends", "Account and shop", "Feats"], None),
    (&["Play with friends", "Account and shop", "Records"], None),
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

/// A session that stays on one screen from input to input, since getting there takes far longer than an answer.
struct Visitor {
    session: Session,
    calls: Calls,
    server: KnownServer,
    easel: Easel,
}

impl Visitor {
    fn at_end_of(way: &[&str], platform: Platform) -> Visitor {
        let server = KnownServer { server: Server::parse("localhost:1").unwrap(), token: Some(Secret("0".into())) };
        let config = Config { server: Some(server.clone()), opens_sockets: true, platform, ..Config::default() };
        let session = Session::new(config, Default::default()).playing(Match::new(Setup::classic(1)).unwrap());
        let mut visitor = Visitor { session, calls: Calls::default(), server, easel: Easel::default() };
        visitor.session.open(&mut visitor.calls);
        visitor.handle(Command::Menu);
        for label in way {
            let before = visitor.screen();
            visitor.choose(label);
            assert_ne!(visitor.screen(), before, "{label} leads nowhere");
            visitor.answer_calls(200, &serde_json::to_string(&Account::default()).unwrap());
        }
        visitor
    }

    fn handle(&mut self, command: Command) {
        self.session.handle(command, &mut self.calls);
    }

    fn choose(&mut self, label: &str) {
        self.handle(Command::Choose(Device::Pointer, label.to_owned()));
    }

    fn screen(&self) -> &'static str {
        self.session.frame().shown.slug()
    }

    /// When another running copy signs in, a session forgets all that the server has said, and asks again.
    fn forget_answers(&mut self) {
        let memory = |server: &KnownServer| Memory { servers: vec![server.clone()], ..Memory::default() };
        let old = memory(&self.server);
        let other_token = if self.server.token == Some(Secret("0".into())) { "1" } else { "0" };
        self.server.token = Some(Secret(other_token.into()));
        self.handle(Command::Memory(Edit { old, new: memory(&self.server) }.into()));
    }

    /// Lets a frame pass, and returns how many calls there were to answer.
    fn answer_calls(&mut self, status: u16, body: &str) -> usize {
        self.session.advance(&mut self.calls);
        let ids = std::mem::take(&mut self.calls.0);
        for &id in &ids {
            let response = HttpResponse { status, body: Secret(body.to_owned()) };
            self.handle(Command::Network(NetEvent::Answer(id, Ok(response))));
        }
        ids.len()
    }
}

thread_local! {
    /// By their tours, and whether they are on a phone.
    static VISITORS: RefCell<BTreeMap<(usize, bool), Visitor>> = RefCell::default();
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    powderkeg_fuzz::mutate(buffer, size, most, seed)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((&[choice], body)) = text.split_at_checked(1).map(|(first, body)| (first.as_bytes(), body)) else { return };
    // Whatever is no JSON has the same effect, so the empty body stands for all of it from here on.
    if !body.is_empty() && serde_json::from_slice::<serde::de::IgnoredAny>(body.as_bytes()).is_err() {
        return;
    }
    let (tour, is_on_phone) = (usize::from(choice) % TOURS.len(), choice & 64 != 0);
    let status = if choice & 8 == 0 { 200 } else { 400 };
    let (way, press) = TOURS[tour];
    VISITORS.with_borrow_mut(|visitors| {
        let platform = if is_on_phone { Platform::Phone } else { Platform::Desktop };
        let visitor = visitors.entry((tour, is_on_phone)).or_insert_with(|| Visitor::at_end_of(way, platform));
        let screen = visitor.screen();
        visitor.forget_answers();
        press.iter().for_each(|label| visitor.choose(label));
        assert!(visitor.answer_calls(status, body) > 0, "the tour has not reached the server");
        visitor.easel.paint(visitor.session.frame());
        if visitor.screen() != screen {
            visitor.handle(Command::Back);
            assert_eq!(visitor.screen(), screen, "there is no way back");
        }
    });
});
