//! A session, and all that it has sent.

use powderkeg_net::{MatchId, Reward};
use powderkeg_session::ceremony::Ceremony;
use powderkeg_session::profile::{Change, Profile, Profiles};
use powderkeg_session::ui::{Page, Widget};
use powderkeg_session::{
    CloseReason, Command, Config, Device, Gesture, Memory, NetCommand, Outbox, Platform, Playhead, Record, Request,
    SavedData, Session, StoreRequest,
};
use powderkeg_sim::modes::Earnings;
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Direction, Inputs, Match, Seat, Setup, Skill};

/// Walking right for 60 ticks collects 30 gold, and a bomb there kills the only monster at once.
pub const QUICK_STAGE: &str = "range: 8\n1$&*...g\n########\n########";

pub fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

pub fn start(rules: Rules, seats: usize) -> Match {
    Match::new(Setup::new(1, rules, (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

pub fn campaign(stages: &[&str]) -> Match {
    let campaign = CampaignSource::new("Trial", stages.iter().copied().map(source).collect());
    start(Rules::Campaign(CampaignRules::of(campaign)), 1)
}

pub fn battle(map: &str, rounds: u8) -> Match {
    start(Rules::Battle(BattleRules { rounds, map: Some(source(map)), ..BattleRules::default() }), 2)
}

/// Everyone is shut in, so a person who bombs is out, and the two bots go on until sudden death.
pub fn cells_with_bots(people: usize, keys: &str) -> Match {
    let seat = |index| SeatSetup { bot: (index >= people).then_some(Skill::Hard), ..SeatSetup::numbered(index) };
    let map = Some(source(&format!("time: 30\n{keys}\n1#2#3#4\n#######\n#######")));
    let rules = Rules::Battle(BattleRules { map, ..BattleRules::default() });
    Match::new(Setup::new(1, rules, (0..people + 2).map(seat).collect())).unwrap()
}

/// What a session is made from. The default is a script's.
#[derive(Clone, Default)]
pub struct Options {
    pub config: Config,
    pub saved: SavedData,
}

/// For a window with one profile, which has some gold.
pub fn options(name: &str, gold: u32) -> Options {
    let mut profiles = Profiles::default();
    let reward = Reward::new(MatchId(u64::MAX), Seat(0), Earnings { gold, achievement: None });
    profiles.apply(&profiles.named_or_new(name).to_ref(), &Change::Reward(reward, Vec::new())).unwrap();
    Options { config: Config::for_person(Platform::Desktop), saved: SavedData { profiles, ..SavedData::default() } }
}

/// Records are replayed as they come, and each recorded hash is checked. Changes go to the profiles "on disk".
#[derive(Default)]
pub struct Sent {
    pub replayed: Option<Match>,
    pub inputs: Vec<Inputs>,
    pub starts: u32,
    pub profiles: Profiles,
    pub network: Vec<NetCommand>,
    pub memory: Memory,
}

impl Outbox for Sent {
    fn record(&mut self, record: Record) {
        match record {
            Record::Start(setup) => {
                self.replayed = Some(Match::new(Setup::clone(&setup)).unwrap());
                self.starts += 1;
            }
            Record::Resume(resumed) => {
                let mut playhead = Playhead::new(&resumed.tape);
                (0..resumed.tape.length()).for_each(|_| playhead.step(&resumed.tape));
                assert_eq!(playhead.game().hash(), resumed.hash);
                self.replayed = Some(playhead.game().clone());
            }
            Record::Tick(inputs) => {
                self.replayed.as_mut().expect("a start comes first").step(&inputs);
                self.inputs.push(inputs);
            }
            Record::Hash(hash) | Record::Leave(hash) | Record::Checkpoint(hash) => {
                assert_eq!(self.replayed.as_ref().map(Match::hash), Some(hash))
            }
            _ => {}
        }
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Store(StoreRequest::ChangeProfile(who, change)) => self.profiles.apply(&who, &change).unwrap(),
            Request::Store(StoreRequest::ChangeMemory(edit)) => self.memory.apply(&edit),
            _ => {}
        }
    }

    fn network(&mut self, command: NetCommand) {
        self.network.push(command);
    }
}

pub struct Machine {
    pub session: Session,
    pub sent: Sent,
    pub device: Device,
}

impl Machine {
    pub fn new(options: Options, start: impl FnOnce(Session) -> Session) -> Machine {
        let device = if options.config.reads_devices { Device::Keys(0) } else { Device::Script(0) };
        let mut sent =
            Sent { profiles: options.saved.profiles.clone(), memory: options.saved.memory.clone(), ..Sent::default() };
        let mut session = start(Session::new(options.config, options.saved));
        session.open(&mut sent);
        Machine { session, sent, device }
    }

    pub fn playing(game: Match, options: Options) -> Machine {
        Machine::new(options, |session| session.playing(game))
    }

    pub fn send(&mut self, command: Command) {
        self.session.handle(command, &mut self.sent);
    }

    pub fn press(&mut self, gesture: Gesture) {
        self.send(Command::Player(self.device, gesture));
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            if self.session.ending().is_none() {
                self.session.advance(&mut self.sent);
            }
        }
    }

    pub fn walk(&mut self, way: Direction, frames: u32) {
        self.press(Gesture::Hold(way));
        self.wait(frames);
        self.press(Gesture::Release(way));
    }

    /// Walks three tiles right, bombs, and waits.
    pub fn raid(&mut self, frames: u32) {
        self.walk(Direction::Right, 60);
        self.press(Gesture::Bomb);
        self.wait(frames);
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.send(Command::Type(letter)));
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        let is_offered = self.page().labelled(label, self.device).is_some() || self.page().shortcut(label).is_some();
        assert!(is_offered, "no {label:?} on the {} screen", self.screen());
        self.send(Command::Choose(self.device, label.to_owned()));
    }

    pub fn screen(&self) -> &'static str {
        self.session.frame().shown.slug()
    }

    #[track_caller]
    pub fn page(&self) -> Page {
        self.session.frame().shown.page().expect("a menu is open").clone()
    }

    /// Whether the page has this line on it.
    pub fn shows(&self, line: &str) -> bool {
        self.page().widgets.iter().any(
            |widget| matches!(widget, Widget::Text { text, .. } | Widget::Heading { hint: text, .. } if text == line),
        )
    }

    /// What the control with this label shows.
    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        self.page().labelled(label, self.device).and_then(|it| it.value.clone()).expect("a control with a value")
    }

    pub fn game(&self) -> Match {
        self.session.frame().game.expect("there is a match")
    }

    pub fn ceremony(&self) -> Ceremony {
        self.session.frame().ceremony
    }

    /// The chosen profile, as a crash at this moment would leave it.
    pub fn saved(&self) -> Profile {
        self.sent.profiles.chosen()
    }

    pub fn finish(&mut self) -> Profile {
        self.send(Command::Close(CloseReason::Quit));
        self.session.finish(&mut self.sent);
        self.saved()
    }
}
