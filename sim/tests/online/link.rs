//! One host, its guests, and the wire between them.

use std::collections::BTreeMap;

use powderkeg_sim::profile::Change;
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::session::protocol::{Errand, News, Peer, Ruling, ToHost};
use powderkeg_sim::session::{CloseReason, Command, Outbox, Record, Request, Session};
use powderkeg_sim::{Inputs, Match, Setup, StateHash};

const FRAME_US: u32 = 16_667;
/// Turns a match that never ends into a failure.
const MOST_FRAMES: u32 = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Weather {
    pub round_trip_ms: u32,
    pub loss_percent: u32,
}

pub const CLEAR: Weather = Weather { round_trip_ms: 0, loss_percent: 0 };
pub const USUAL: Weather = Weather { round_trip_ms: 120, loss_percent: 5 };

/// All that a session sends. Its records are replayed as they come, and each recorded hash is checked.
#[derive(Default)]
pub struct Log {
    replayed: Option<Match>,
    /// Since the last start.
    pub ticks: Vec<Inputs>,
    pub starts: u32,
    pub rewards: Vec<Change>,
    errands: Vec<Errand>,
}

impl Outbox for Log {
    fn record(&mut self, record: Record) {
        match record {
            Record::Start(setup) => {
                self.replayed = Some(Match::new(Setup::clone(&setup)).unwrap());
                self.ticks.clear();
                self.starts += 1;
            }
            Record::Tick(inputs) => {
                self.replayed.as_mut().expect("a start comes first").step(&inputs);
                self.ticks.push(inputs);
            }
            Record::Hash(hash) | Record::Leave(hash) => assert_eq!(self.replayed.as_ref().map(Match::hash), Some(hash)),
            _ => {}
        }
    }

    fn request(&mut self, request: Request) {
        if let Request::Profile { change, .. } = request {
            self.rewards.push(change);
        }
    }

    fn network(&mut self, errand: Errand) {
        self.errands.push(errand);
    }
}

pub struct Machine {
    pub session: Session,
    pub log: Log,
    /// Nothing gets to or from it while this is set.
    pub cut_off: bool,
    /// Changes each ruling on its way here.
    pub tamper: Option<fn(&mut Ruling)>,
    gone: bool,
}

impl Machine {
    pub fn handle(&mut self, command: Command) {
        self.session.handle(command, &mut self.log);
    }

    /// The match that its records make.
    pub fn confirmed(&self) -> &Match {
        self.log.replayed.as_ref().expect("a match has begun")
    }

    /// Closes the session, and checks that its records replay to its last state.
    pub fn final_hash(&mut self) -> StateHash {
        self.handle(Command::Close(CloseReason::Quit));
        let hash = self.session.ending().unwrap().hash;
        assert_eq!(self.confirmed().hash(), hash);
        hash
    }
}

struct Packet {
    due: u32,
    from: usize,
    to: usize,
    reliable: bool,
    news: News,
}

/// The host is machine 0, and a guest's peer number is its index.
pub struct Link {
    pub machines: Vec<Machine>,
    pub frame: u32,
    weather: Weather,
    /// Each way to each guest has its own luck, so that one guest's traffic does not shift another's.
    luck: BTreeMap<(usize, usize), Stream>,
    seed: u64,
    in_flight: Vec<Packet>,
}

impl Link {
    pub fn new(host: Session, weather: Weather, seed: u64) -> Link {
        let mut link =
            Link { machines: Vec::new(), frame: 0, weather, luck: BTreeMap::new(), seed, in_flight: Vec::new() };
        link.add(host);
        link
    }

    pub fn add(&mut self, mut session: Session) -> usize {
        let mut log = Log::default();
        session.open(&mut log);
        self.machines.push(Machine { session, log, cut_off: false, tamper: None, gone: false });
        self.machines.len() - 1
    }

    /// Packets already on their way keep their times.
    pub fn set_weather(&mut self, weather: Weather) {
        self.weather = weather;
    }

    /// The guest's program dies, and the host hears of it.
    pub fn unplug(&mut self, guest: usize) {
        (self.machines[guest].gone, self.machines[guest].cut_off) = (true, true);
        self.machines[0].handle(Command::Network(News::Left(guest as Peer)));
    }

    /// Gives the host a message that the guest's session has not sent.
    pub fn forge(&mut self, guest: usize, ask: ToHost) {
        self.machines[0].handle(Command::Network(News::Asked(guest as Peer, ask)));
    }

    pub fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Link) -> bool) {
        let limit = self.frame + MOST_FRAMES;
        while !done(self) {
            assert!(self.frame < limit, "still waiting in {:?}", self.weather);
            self.step();
        }
    }

    /// Runs until the host has played this many ticks of its match.
    #[track_caller]
    pub fn run_to_tick(&mut self, tick: usize) {
        self.run_until(|link| link.machines[0].log.ticks.len() >= tick);
    }

    /// Plays the match out, and checks that every machine that is still there ends on the host's hash.
    #[track_caller]
    pub fn finish(&mut self) -> StateHash {
        self.run_until(|link| link.machines[0].log.replayed.as_ref().is_some_and(Match::is_over));
        self.run(200);
        let (weather, hash) = (self.weather, self.machines[0].final_hash());
        for (index, machine) in self.machines.iter_mut().enumerate().filter(|(_, machine)| !machine.gone) {
            assert_eq!(machine.final_hash(), hash, "machine {index} in {weather:?}");
        }
        hash
    }

    pub fn step(&mut self) {
        self.frame += 1;
        for index in 0..self.machines.len() {
            if self.machines[index].gone || self.machines[index].session.ending().is_some() {
                continue;
            }
            self.deliver(index);
            let machine = &mut self.machines[index];
            machine.session.advance(&mut machine.log);
            std::mem::take(&mut machine.log.errands).into_iter().for_each(|errand| self.carry(index, errand));
        }
    }

    fn deliver(&mut self, to: usize) {
        let is_cut = |packet: &Packet| self.machines[packet.from].cut_off || self.machines[packet.to].cut_off;
        self.in_flight.retain(|packet| packet.reliable || !is_cut(packet));
        let is_due = |packet: &mut Packet| packet.to == to && packet.due <= self.frame && !is_cut(packet);
        for Packet { mut news, .. } in self.in_flight.extract_if(.., is_due).collect::<Vec<_>>() {
            if let (News::Ruled(ruling), Some(tamper)) = (&mut news, self.machines[to].tamper) {
                tamper(ruling);
            }
            self.machines[to].handle(Command::Network(news));
        }
    }

    fn carry(&mut self, from: usize, errand: Errand) {
        let (to, reliable, news) = match errand {
            Errand::Host => return,
            Errand::Join { .. } => return self.send(0, from, true, News::Connected),
            Errand::Close if from == 0 => return,
            Errand::Close => (0, true, News::Left(from as Peer)),
            Errand::Drop(peer) => return self.machines[0].handle(Command::Network(News::Left(peer))),
            Errand::Tell(peer, message) => (peer as usize, true, News::Told(message)),
            Errand::Rule(peer, ruling) => (peer as usize, false, News::Ruled(ruling)),
            Errand::Ask(message) => (0, true, News::Asked(from as Peer, message)),
            Errand::Steer(steering) => (0, false, News::Steered(from as Peer, steering)),
        };
        if to < self.machines.len() {
            self.send(from, to, reliable, news);
        }
    }

    /// A packet takes half the round trip, give or take a third of that, so that neighbours swap places.
    fn send(&mut self, from: usize, to: usize, reliable: bool, news: News) {
        let Weather { round_trip_ms, loss_percent } = self.weather;
        let way = (from * 64 + to) as u32;
        let luck = self.luck.entry((from, to)).or_insert_with(|| Stream::new(self.seed, way, Purpose::Map));
        let one_way_us = round_trip_ms * 500;
        let mut delay_us = one_way_us * 2 / 3 + luck.below(one_way_us * 2 / 3);
        while luck.percent(loss_percent) {
            if !reliable {
                return;
            }
            delay_us += 2 * one_way_us + 100_000;
        }
        let before = self.in_flight.iter().filter(|old| reliable && old.reliable && (old.from, old.to) == (from, to));
        let due = before.map(|old| old.due).fold(self.frame + delay_us.div_ceil(FRAME_US), u32::max);
        self.in_flight.push(Packet { due, from, to, reliable, news });
    }
}
