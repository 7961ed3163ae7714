//! One room, its guests, and the wire between them.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_net::message::{Channel, Message, Notice, Packet, ToGuest, ToHost};
use powderkeg_net::{AccountId, ClientEvent, Peer, PersonId, Room, RoomEvent};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::{Match, StateHash};

use crate::machine::{Buttons, Machine, Purse, Recording};

const FRAME_US: u32 = 16_667;
/// Turns a wait that never ends into a failure.
const MOST_FRAMES: u32 = 20_000;
/// The home of whoever sits at the host.
pub const HOST_HOME: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Weather {
    pub round_trip_ms: u32,
    pub loss_percent: u32,
}

pub const CLEAR: Weather = Weather { round_trip_ms: 0, loss_percent: 0 };
pub const USUAL: Weather = Weather { round_trip_ms: 120, loss_percent: 5 };

#[derive(Clone)]
struct InFlight {
    due: u32,
    guest: usize,
    peer: Peer,
    to_host: bool,
    /// None ends the connection.
    packet: Option<Packet>,
    is_reliable: bool,
}

#[derive(Clone)]
pub struct Link {
    pub room: Room,
    pub recording: Recording,
    pub notices: Vec<Notice>,
    pub buttons: Buttons,
    pub finished: bool,
    pub guests: Vec<Machine>,
    /// By home.
    pub purses: BTreeMap<u8, Purse>,
    pub accounts: BTreeMap<AccountId, Purse>,
    /// The connections that the room has ended.
    pub dropped: BTreeSet<Peer>,
    pub frame: u32,
    /// Packets already on their way keep their times when it changes.
    pub weather: Weather,
    /// Whether every packet is sent again until it arrives, and in order, as over TCP.
    pub is_stream: bool,
    /// Whether a guest on a stream can open a spare connection.
    pub has_spares: bool,
    /// The packets and the bytes that have been sent to guests, and to the host.
    pub traffic: [(usize, usize); 2],
    /// Each way to each guest has its own luck, so that one guest's traffic does not shift another's.
    luck: BTreeMap<(usize, bool), Stream>,
    seed: u64,
    /// The guest of each connection, by its number.
    callers: Vec<usize>,
    in_flight: Vec<InFlight>,
}

impl Link {
    pub fn new(room: Room, weather: Weather, seed: u64) -> Link {
        Link {
            room,
            recording: Recording::default(),
            notices: Vec::new(),
            buttons: Buttons::default(),
            finished: false,
            guests: Vec::new(),
            purses: BTreeMap::new(),
            accounts: BTreeMap::new(),
            dropped: BTreeSet::new(),
            frame: 0,
            weather,
            is_stream: false,
            has_spares: true,
            traffic: Default::default(),
            luck: BTreeMap::new(),
            seed,
            callers: Vec::new(),
            in_flight: Vec::new(),
        }
    }

    /// Starts a guest's game. With `autoplay` a bot plays for it and is always ready; without, it does only what a test presses.
    pub fn add(&mut self, home: u8, name: &str, autoplay: bool) -> usize {
        self.guests.push(Machine::new(home, self.guests.len() as u64, name, autoplay));
        self.guests.len() - 1
    }

    /// The same, and waits until it is let in or turned away.
    pub fn join(&mut self, home: u8, name: &str, autoplay: bool) -> usize {
        let guest = self.add(home, name, autoplay);
        let is_answered = |it: &Machine| it.client.in_lobby() || it.client.game().is_some() || it.failure.is_some();
        self.run_until(|link| is_answered(&link.guests[guest]));
        guest
    }

    /// The guest's program dies without a word.
    pub fn kill(&mut self, guest: usize) {
        self.guests[guest].running = false;
        // A message that was lost on its first try is never sent again.
        self.in_flight.retain(|it| it.guest != guest || !it.to_host || !it.is_reliable);
    }

    /// The guest closes their game.
    pub fn quit(&mut self, guest: usize) {
        self.guests[guest].client.leave();
        self.carry_from_guest(guest);
        self.guests[guest].running = false;
    }

    /// A router forgets the guest's connection, and neither end is told.
    pub fn change_port(&mut self, guest: usize) {
        self.guests[guest].peer = None;
        self.guests[guest].spare = None;
    }

    /// Gives the room a message that the guest's client has not sent.
    pub fn forge(&mut self, guest: usize, message: &ToHost) {
        self.room.handle_packet(self.guests[guest].peer.expect("the guest is connected"), &message.encode());
        self.carry_from_room();
    }

    /// Gives a guest a message that the room has not sent.
    pub fn forge_to(&mut self, guest: usize, message: &ToGuest) {
        self.receive(guest, &message.encode());
    }

    pub fn gold(&self, home: u8) -> u32 {
        self.purses.get(&home).map_or(0, |purse| purse.gold)
    }

    pub fn game(&self) -> &Match {
        self.room.game().expect("a match has begun")
    }

    pub fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.step());
    }

    /// Returns how many frames it took.
    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Link) -> bool) -> u32 {
        let start = self.frame;
        while !done(self) {
            assert!(self.frame < start + MOST_FRAMES, "still waiting in {:?}", self.weather);
            self.step();
        }
        self.frame - start
    }

    /// Runs until the room has played this many ticks of its match.
    #[track_caller]
    pub fn run_to_tick(&mut self, tick: usize) {
        self.run_until(|link| link.recording.ticks.len() >= tick);
    }

    /// Plays the match out, and checks that every guest who is still there ends on the host's hash.
    #[track_caller]
    pub fn finish(&mut self) -> StateHash {
        self.run_until(|link| link.room.game().is_some_and(Match::is_over));
        self.run(200);
        let hash = self.game().hash();
        for (index, guest) in self.guests.iter().enumerate().filter(|(_, guest)| guest.running) {
            assert_eq!(guest.confirmed().hash(), hash, "guest {index} in {:?}", self.weather);
            assert_eq!(guest.recording.game.as_ref().map(Match::hash), Some(hash));
        }
        hash
    }

    pub fn step(&mut self) {
        self.frame += 1;
        self.carry_from_room();
        for InFlight { peer, packet, .. } in self.arrivals(|it| it.to_host) {
            if let Some(packet) = packet.filter(|_| !self.dropped.contains(&peer)) {
                self.room.handle_packet(peer, &packet);
                self.carry_from_room();
            }
        }
        let slots = self.room.runner().map_or_else(Vec::new, |runner| runner.slots_of(PersonId::HOST));
        self.room.advance(|_| self.buttons.read(&slots), &mut self.recording);
        self.carry_from_room();
        for guest in 0..self.guests.len() {
            if self.guests[guest].running {
                self.step_guest(guest);
            }
        }
    }

    /// Numbers a new connection of a guest's.
    pub fn connect(&mut self, guest: usize) -> Peer {
        let peer = Peer(self.callers.len() as u64);
        self.callers.push(guest);
        if let Some(account) = self.guests[guest].account.clone() {
            self.room.vouch_for(peer, account);
        }
        peer
    }

    fn step_guest(&mut self, guest: usize) {
        if !self.guests[guest].cut_off && self.guests[guest].dial_due.take_if(|due| *due <= self.frame).is_some() {
            let peer = self.connect(guest);
            let machine = &mut self.guests[guest];
            machine.peer = Some(peer);
            machine.client.handle_connect(machine.identity);
        }
        if let Some((_, first)) = self.guests[guest].spare_due.take_if(|(due, _)| *due <= self.frame) {
            let spare = self.connect(guest);
            self.guests[guest].spare = Some(spare);
            self.send(spare, true, Some(first));
        }
        for InFlight { peer, packet, .. } in self.arrivals(|it| !it.to_host && it.guest == guest) {
            match packet {
                Some(packet) => self.receive(guest, &packet),
                None if self.guests[guest].spare == Some(peer) => self.guests[guest].spare = None,
                None => self.guests[guest].client.handle_disconnect(),
            }
        }
        let Machine { client, buttons, .. } = &mut self.guests[guest];
        let slots = client.slots();
        client.advance(|_| buttons.read(&slots));
        self.carry_from_guest(guest);
    }

    pub fn receive(&mut self, guest: usize, packet: &Packet) {
        let Machine { client, recording, tamper, .. } = &mut self.guests[guest];
        match (tamper, ToGuest::decode(packet)) {
            (Some(tamper), Some(ToGuest::Ticks(mut ticks))) => {
                tamper(&mut ticks);
                client.handle_packet(&ToGuest::Ticks(ticks).encode(), recording);
            }
            _ => client.handle_packet(packet, recording),
        }
        self.carry_from_guest(guest);
    }

    fn arrivals(&mut self, is_wanted: impl Fn(&InFlight) -> bool) -> Vec<InFlight> {
        let is_cut = |it: &InFlight| self.guests[it.guest].cut_off;
        let is_open = |it: &InFlight| {
            let machine = &self.guests[it.guest];
            [machine.peer, machine.spare].contains(&Some(it.peer)) && (it.to_host || machine.running)
        };
        self.in_flight.retain(|it| is_open(it) && (it.is_reliable || !is_cut(it)));
        self.in_flight.extract_if(.., |it| is_wanted(it) && it.due <= self.frame && !is_cut(it)).collect()
    }

    /// Call it after working the room directly.
    pub fn carry_from_room(&mut self) {
        for event in self.room.poll_events() {
            match event {
                RoomEvent::Send(peer, packet) => self.send(peer, false, Some(packet)),
                RoomEvent::Disconnect(peer) => {
                    self.dropped.insert(peer);
                    self.send(peer, false, None);
                }
                RoomEvent::Notice(notice) => self.notices.push(notice),
                RoomEvent::Started(start) => self.recording.start(&start),
                RoomEvent::Earned(reward) | RoomEvent::ControllerEarned { reward, .. } => {
                    self.purses.entry(HOST_HOME).or_default().pay(&reward)
                }
                RoomEvent::AccountEarned(account, reward) => self.accounts.entry(account).or_default().pay(&reward),
                RoomEvent::ControllerPressed | RoomEvent::HandedOver(_) => {}
                RoomEvent::Finished => self.finished = true,
            }
        }
    }

    fn carry_from_guest(&mut self, guest: usize) {
        let connected_at = self.frame + 2 * self.weather.round_trip_ms * 1000 / FRAME_US;
        for event in self.guests[guest].client.poll_events() {
            let machine = &mut self.guests[guest];
            match (event, machine.peer) {
                (ClientEvent::Send(packet), Some(peer)) => self.send(peer, true, Some(packet)),
                (ClientEvent::Send(_) | ClientEvent::TookSeat, _) => {}
                (ClientEvent::Redial, _) => {
                    (machine.peer, machine.spare, machine.spare_due) = (None, None, None);
                    machine.dial_due = Some(connected_at);
                }
                (ClientEvent::DialSpare(first), _) => {
                    machine.spare_due = (self.is_stream && self.has_spares).then_some((connected_at, first));
                }
                (ClientEvent::SendOnSpare(packet), _) => {
                    if let Some(spare) = machine.spare {
                        self.send(spare, true, Some(packet));
                    }
                }
                (ClientEvent::Notice(notice), _) => machine.notices.push(notice),
                (ClientEvent::Started(start), _) => machine.recording.start(&start),
                (ClientEvent::Earned(reward), _) => self.purses.entry(machine.home).or_default().pay(&reward),
                (ClientEvent::Failed(error), _) => (machine.failure, machine.running) = (Some(error), false),
            }
        }
    }

    /// A packet takes half the round trip, give or take a third of that, so that neighbours swap places.
    fn send(&mut self, peer: Peer, to_host: bool, packet: Option<Packet>) {
        let Some(&guest) = self.callers.get(peer.0 as usize) else { return };
        let (packets, bytes) = &mut self.traffic[usize::from(to_host)];
        *packets += 1;
        *bytes += packet.as_ref().map_or(0, |packet| packet.bytes.len());
        let is_reliable = self.is_stream || packet.as_ref().is_none_or(|packet| packet.channel == Channel::Reliable);
        let mut new = InFlight { due: 0, guest, peer, to_host, packet, is_reliable };
        let Weather { round_trip_ms, loss_percent } = self.weather;
        let way = (guest * 2 + usize::from(to_host)) as u32;
        let luck = self.luck.entry((guest, to_host)).or_insert_with(|| Stream::new(self.seed, way, Purpose::Map));
        let one_way_us = round_trip_ms * 500;
        let mut delay_us = one_way_us * 2 / 3 + luck.below(one_way_us * 2 / 3);
        while luck.percent(loss_percent) {
            if !new.is_reliable {
                return;
            }
            delay_us += 2 * one_way_us + 100_000;
        }
        let is_ahead =
            |old: &&InFlight| new.is_reliable && old.is_reliable && (old.peer, old.to_host) == (peer, to_host);
        let earliest = self.frame + delay_us.div_ceil(FRAME_US);
        new.due = self.in_flight.iter().filter(is_ahead).map(|old| old.due).fold(earliest, u32::max);
        self.in_flight.push(new);
    }
}
