//! Hosts and guests to put on a link, and what their people do.

use powderkeg_sim::profile::{Profile, Profiles};
use powderkeg_sim::session::{
    Action, Command, Content, Cursor, Device, Gesture, Options, Screen, Service, Session, View,
};
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Match, Setup};

use crate::link::{Link, Machine, Weather};

/// Open floor, where nobody is in anybody's way for a while.
const FIELD: &str = "
    1...........2
    .#.#.#.#.#.#.
    .............
    .#.#.#.#.#.#.
    3...........4
";

const STAGE: &str = "
    time: 20
    1...+...+..
    .#.#.#.#.#.
    2...+.....e
    .#.#.#.#.#.
    3...+...+..
";

fn map(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

fn game(seed: u64, rules: Rules, seats: usize) -> Match {
    Match::new(Setup::new(seed, rules, (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

/// One round on the field, whose walls close in after some seconds.
pub fn battle(seats: usize, seconds: u16) -> Match {
    let rules = BattleRules { map: Some(map(FIELD)), rounds: 1, seconds: Some(seconds), ..BattleRules::default() };
    game(1, Rules::Battle(rules), seats)
}

pub fn campaign(seats: usize) -> Match {
    let campaign = CampaignSource { name: "Trial".to_owned(), stages: vec![map(STAGE); 2] };
    game(1, Rules::Campaign(CampaignRules { campaign, countdown: true }), seats)
}

fn at_a_window(name: &str) -> Options {
    let profiles = Profiles(vec![Profile { name: name.to_owned(), ..Profile::default() }]);
    Options { at_a_window: true, profiles, ..Options::default() }
}

pub fn host(template: Match) -> Session {
    Session::hosting(template, None, at_a_window("Host"))
}

pub fn server(template: Match, people: usize, keep_serving: bool) -> Session {
    Session::hosting(template, Some(Service { people, keep_serving }), Options::default())
}

/// With `autoplay` a bot plays for it; without, it does only what a test presses.
pub fn guest(name: &str, autoplay: bool) -> Session {
    Session::joining(String::new(), String::new(), autoplay, at_a_window(name))
}

/// Adds guests, each after the last is seated, so that the order of their seats is known.
pub fn gather(host: Session, autoplay: &[bool], weather: Weather, seed: u64) -> Link {
    let mut link = Link::new(host, weather, seed);
    for (index, &autoplay) in autoplay.iter().enumerate() {
        let guest = link.add(guest(&format!("Guest{}", index + 1), autoplay));
        link.run_until(|link| link.machines[guest].chat().iter().any(|line| line.ends_with("has joined")));
    }
    link
}

impl Machine {
    pub fn press(&mut self, gesture: Gesture) {
        self.handle(Command::Player(Device::Keys(0), gesture));
    }

    pub fn view(&self) -> View {
        let Screen::Menu(view) = self.session.frame().screen else { panic!("no menu is open") };
        *view
    }

    pub fn lobby_seats(&self) -> Vec<SeatSetup> {
        let (Content::Battle(seats, _) | Content::Campaign(seats, _)) = self.view().content else { panic!("no lobby") };
        seats
    }

    pub fn place_of(&self, action: Action) -> Option<Cursor> {
        self.view().rows.iter().enumerate().find_map(|(row, controls)| {
            controls.iter().position(|control| control.action == action).map(|column| Cursor { row, column })
        })
    }

    #[track_caller]
    pub fn click(&mut self, action: Action) {
        self.handle(Command::Click(self.place_of(action).expect("the page offers it"), 1));
    }

    pub fn chat(&self) -> Vec<String> {
        self.session.frame().online.map(|online| online.chat).unwrap_or_default()
    }

    pub fn status(&self) -> Option<&'static str> {
        self.session.frame().online?.status
    }
}
