//! Random joins, drops, crashes, rejoins and lobby changes. Through all of it every seat has one owner, and in the end
//! every reward has been paid once. `POWDERKEG_CHAOS_SEEDS` sets how many evenings are tried.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_net::lobby::{LobbyOp, PlanField, SeatField};
use powderkeg_net::message::Notice;
use powderkeg_net::{AfterMatch, MatchRunner, Owner, PersonId, Rematch, Slot};
use powderkeg_sim::modes::{Achievement, Earnings};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::{Match, Seat};

use crate::link::{CLEAR, HOST_HOME, Link, USUAL, Weather};
use crate::machine::Machine;
use crate::parties::{battle_on, campaign_of, hosted, server};

const FRAMES: u32 = 3 * 60 * 60;
/// Two share a name, and any may run two copies at once.
const NAMES: [&str; 5] = ["Ada", "ada", "Bo", "Cy", "Host"];
const MOST_COPIES: usize = 2;
/// Rounds are short, and there is gold to pick up.
const ARENA: &str = "1.$.2\n.#.#.\n3.&.4";
const STAGE: &str = "time: 15\n1$..2..\n.#.#.#.\n3&..4.e";

struct Evening {
    link: Link,
    luck: Stream,
    has_host: bool,
    /// The frame in which each guest's line last was, or will be, whole again.
    whole_at: BTreeMap<usize, u32>,
    homes: BTreeMap<PersonId, u8>,
    /// Each match's owners, and its state when it was last seen.
    matches: BTreeMap<u32, (Vec<Option<Owner>>, Match)>,
}

impl Evening {
    fn new(seed: u64) -> Evening {
        let template = if seed % 3 == 2 { campaign_of(&[STAGE; 3], 2) } else { battle_on(ARENA, 2, 2, 2) };
        let has_host = seed.is_multiple_of(2);
        let room = if has_host { hosted(&template) } else { server(&template, 2, AfterMatch::Lobby) };
        let weather = [USUAL, Weather { round_trip_ms: 200, loss_percent: 15 }][seed as usize / 6 % 2];
        Evening {
            link: Link::new(room, weather, seed),
            luck: Stream::new(seed, 0, Purpose::Drops),
            has_host,
            whole_at: BTreeMap::new(),
            homes: [(PersonId::HOST, HOST_HOME)].into(),
            matches: BTreeMap::new(),
        }
    }

    fn running(&self) -> Vec<usize> {
        (0..self.link.guests.len()).filter(|&guest| self.link.guests[guest].running).collect()
    }

    fn start_copy(&mut self, home: u8) {
        let copies = self.link.guests.iter().filter(|guest| guest.running && guest.home == home).count();
        if copies < MOST_COPIES {
            self.link.add(home, NAMES[usize::from(home)], true);
        }
    }

    fn do_something(&mut self) {
        let (running, home) = (self.running(), self.luck.below(NAMES.len() as u32) as u8);
        let Some(guest) = self.luck.pick(&running) else { return self.start_copy(home) };
        match self.luck.below(20) {
            0..4 => self.start_copy(home),
            4 => self.link.quit(guest),
            5 => self.link.kill(guest),
            6 | 7 => {
                self.link.kill(guest);
                self.start_copy(self.link.guests[guest].home);
            }
            8 => {
                self.link.guests[guest].cut_off = true;
                self.whole_at.insert(guest, self.link.frame + self.luck.pick(&[20, 80, 500, 900]).unwrap());
            }
            9 => {
                self.link.change_port(guest);
                let whole_at = self.whole_at.entry(guest).or_default();
                *whole_at = self.link.frame.max(*whole_at);
            }
            10 | 11 if self.has_host => self.act_as_host(),
            _ => {
                let op = self.some_op();
                self.link.guests[guest].client.apply(op);
            }
        }
    }

    fn act_as_host(&mut self) {
        if self.link.room.in_lobby() {
            let op = self.some_op();
            self.link.room.apply(op);
            self.running().into_iter().for_each(|guest| self.link.guests[guest].client.apply(LobbyOp::Ready(true)));
            self.link.room.apply(LobbyOp::Start);
        } else if self.link.game().is_over() || self.luck.percent(20) {
            if self.luck.percent(30) {
                self.link.room.rematch(Rematch::FromStart)
            } else {
                self.link.room.return_to_lobby()
            }
        }
    }

    fn some_op(&mut self) -> LobbyOp {
        let members = self.link.room.lobby().map(|lobby| lobby.state.roster.members).unwrap_or_default();
        let seat = self.luck.pick(&members.iter().map(|member| member.id).collect::<Vec<_>>());
        match (self.luck.below(8), seat) {
            (0, Some(seat)) => LobbyOp::Remove(seat),
            (1, Some(seat)) => LobbyOp::ChangeSeat(seat, SeatField::Colour, 1),
            (2, Some(seat)) => LobbyOp::ChangeSeat(seat, SeatField::Class, -1),
            (3, _) => LobbyOp::AddBot,
            (4, _) => LobbyOp::ChangePlan(PlanField::Rounds, 1 - 2 * self.luck.below(2) as i32),
            (5, _) => LobbyOp::Start,
            _ => LobbyOp::Sit(Slot(self.luck.below(2) as u8)),
        }
    }

    fn step(&mut self) {
        for (&guest, &at) in &self.whole_at {
            self.link.guests[guest].cut_off &= self.link.frame < at;
        }
        self.link.step();
        if !self.link.room.in_lobby() {
            let now = (self.link.room.runner().map_or(&[][..], MatchRunner::owners).to_vec(), self.link.game().clone());
            if let Some((owners, _)) = self.matches.insert(self.link.recording.starts, now) {
                assert_eq!(
                    owners,
                    self.link.room.runner().map_or(&[][..], MatchRunner::owners),
                    "a seat changed hands in a match"
                );
            }
        }
        self.check_people();
        self.check_seats();
    }

    fn is_admitted(&self, guest: &Machine) -> bool {
        let is_connected = guest.peer.is_some_and(|peer| !self.link.dropped.contains(&peer));
        guest.running && is_connected && guest.client.person().is_some() && !guest.client.is_reconnecting()
    }

    fn check_people(&mut self) {
        let mut here: BTreeSet<PersonId> = BTreeSet::new();
        for (index, guest) in self.link.guests.iter().enumerate() {
            let Some(person) = guest.client.person().filter(|_| guest.running) else { continue };
            assert_eq!(*self.homes.entry(person).or_insert(guest.home), guest.home, "{person:?} has a new ticket");
            assert!(!self.is_admitted(guest) || here.insert(person), "two guests are {person:?}");
            let has_had_a_sound_line = self.whole_at.get(&index).is_none_or(|&at| self.link.frame > at + 600);
            assert!(!has_had_a_sound_line || self.is_admitted(guest), "guest {index} was put out");
        }
    }

    fn check_seats(&self) {
        let room = &self.link.room;
        let (owners, seats) = match room.lobby() {
            Some(lobby) => lobby.state.roster.members.into_iter().map(|member| (member.owner, member.seat)).unzip(),
            None => {
                (room.runner().map_or(&[][..], MatchRunner::owners).to_vec(), self.link.game().setup().seats.clone())
            }
        };
        for (index, (owner, seat)) in owners.iter().zip(&seats).enumerate() {
            assert!(owner.is_none() || !owners[..index].contains(owner), "{owner:?} has two seats");
            assert!(owner.is_none() || seat.bot.is_none(), "a bot and a person share a seat");
            assert!(room.in_lobby() || owner.is_some() || seat.bot.is_some(), "a seat in a match is nobody's");
            let name = |index: usize| seats[index].name.as_deref().map(str::to_lowercase);
            assert!(name(index).is_none() || (0..index).all(|other| name(other) != name(index)), "{seat:?} has a twin");
        }
    }

    /// After a calm, each guest plays exactly the seats that the room says are theirs.
    fn check_agreement(&mut self) {
        self.whole_at.values_mut().for_each(|at| *at = self.link.frame.min(*at));
        (0..400).for_each(|_| self.step());
        let link = &self.link;
        let has_just_changed = link.room.in_lobby() || link.recording.ticks.len() < 200;
        for guest in link.guests.iter().filter(|guest| guest.running && !has_just_changed) {
            let me = guest.client.person().expect("a running guest has been let in");
            let slots: Vec<_> = link
                .room
                .runner()
                .map_or(&[][..], MatchRunner::owners)
                .iter()
                .map(|&owner| Owner::slot_of(owner, me))
                .collect();
            assert_eq!(guest.client.slots(), slots);
        }
    }

    /// Everyone goes home, and then looks in once more, which is when a reward that a crash has missed arrives.
    fn wind_down(&mut self) {
        self.running().into_iter().for_each(|guest| self.link.kill(guest));
        self.link.weather = CLEAR;
        (0..700).for_each(|_| self.step());
        for home in 0..NAMES.len() as u8 {
            (0..MOST_COPIES).for_each(|_| self.start_copy(home));
            (0..60).for_each(|_| self.step());
            self.link.room.return_to_lobby();
            self.link.carry_from_room();
            self.step();
            self.running().into_iter().for_each(|guest| self.link.quit(guest));
            self.step();
        }
    }

    /// Returns all the gold.
    fn check_rewards(&self) -> u32 {
        let mut owed: BTreeMap<u8, (u32, usize)> = BTreeMap::new();
        for (owners, game) in self.matches.values() {
            for (seat, owner) in Seat::first(owners.len()).zip(owners) {
                let Some(owner) = owner else { continue };
                let Earnings { gold, achievement } = game.earnings(seat);
                let owed = owed.entry(self.homes[&owner.person]).or_default();
                owed.0 += gold;
                owed.1 += usize::from(matches!(achievement, Some(Achievement::Battle { .. })));
            }
        }
        let battles = |all: &[Achievement]| all.iter().filter(|it| matches!(it, Achievement::Battle { .. })).count();
        let mut paid: BTreeMap<u8, (u32, usize)> =
            self.link.purses.iter().map(|(&home, purse)| (home, (purse.gold, battles(&purse.achievements)))).collect();
        [&mut owed, &mut paid].into_iter().for_each(|totals| totals.retain(|_, total| *total != (0, 0)));
        assert_eq!(paid, owed);
        paid.values().map(|&(gold, _)| gold).sum()
    }
}

#[test]
fn every_seat_has_one_owner_and_every_reward_is_paid_once() {
    let seeds: u64 = std::env::var("POWDERKEG_CHAOS_SEEDS").map_or(24, |seeds| seeds.parse().unwrap());
    let (mut gold, mut matches, mut rejoins) = (0, 0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut evening = Evening::new(seed);
        for frame in 1..=FRAMES {
            if evening.luck.below(30) == 0 {
                evening.do_something();
            }
            evening.step();
            if frame % 2700 == 0 {
                evening.check_agreement();
            }
        }
        evening.wind_down();
        gold += evening.check_rewards();
        matches += evening.matches.len() as u64;
        rejoins +=
            evening.link.notices.iter().filter(|notice| matches!(notice, Notice::Rejoined { .. })).count() as u64;
    }
    println!("{matches} matches, {rejoins} rejoins and {gold} gold in {seeds} evenings");
    assert!(matches >= 2 * seeds && rejoins >= 10 * seeds && u64::from(gold) >= 50 * seeds, "too little happened");
}
