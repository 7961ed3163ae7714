//! Rooms to put on a link, and what their people do.

use powderkeg_net::lobby::RoomKind;
use powderkeg_net::lobby::{LobbyOp, LobbyView, SeatId};
use powderkeg_net::{AfterMatch, Lobby, MatchId, Owner, PersonId, Room, RoomConfig, Slot};
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, CupSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Direction, Input, Setup, Skill};

use crate::link::{Link, USUAL, Weather};

/// Open floor, where nobody is in anybody's way for a while.
const FIELD: &str = "
    1...........2
    .#.#.#.#.#.#.
    .............
    .#.#.#.#.#.#.
    3...........4
";
const DUEL: &str = "1.......2\n.#.#.#.#.\n.........";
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

fn setup(rules: Rules, seats: usize) -> Setup {
    Setup::new(1, rules, (0..seats).map(SeatSetup::numbered).collect())
}

pub fn battle_on(text: &str, seats: usize, rounds: u8, seconds: u16) -> Setup {
    let rules = BattleRules { map: Some(map(text)), rounds, seconds: Some(seconds), ..BattleRules::default() };
    setup(Rules::Battle(rules), seats)
}

/// One round on a field for four, whose walls close in after some seconds.
pub fn battle(seats: usize, seconds: u16) -> Setup {
    battle_on(FIELD, seats, 1, seconds)
}

/// Everyone is shut in, so a person who bombs is out, and the two bots go on until sudden death.
pub fn cells_with_bots(people: usize) -> Setup {
    let mut setup = battle_on("1#2#3#4\n#######\n#######", people + 2, 1, 60);
    setup.seats[people..].iter_mut().for_each(|seat| seat.bot = Some(Skill::Hard));
    setup
}

/// A cup in which everyone is shut in, so whoever bombs is out. Its walls close in after four seconds.
pub fn cup_in_cells(people: usize, bots: usize) -> Setup {
    let mut setup = setup(Rules::Battle(BattleRules { seconds: Some(4), ..BattleRules::default() }), people + bots);
    setup.seats[people..].iter_mut().for_each(|seat| seat.bot = Some(Skill::Easy));
    setup.deal_cup(&CupSource::parse(include_str!("../../../../tests/cups/cells.cup")).unwrap().into());
    setup
}

/// A long match on a map with no room for a third.
pub fn duel() -> Setup {
    battle_on(DUEL, 2, 7, 60)
}

pub fn campaign_of(stages: &[&str], seats: usize) -> Setup {
    let campaign = CampaignSource::new("Trial", stages.iter().copied().map(map).collect());
    setup(Rules::Campaign(CampaignRules { countdown: true, ..CampaignRules::of(campaign) }), seats)
}

pub fn campaign(seats: usize) -> Setup {
    campaign_of(&[STAGE; 2], seats)
}

pub fn config(template: &Setup, after_match: AfterMatch) -> RoomConfig {
    let (seed, next_match_id) = (template.seed, MatchId(100));
    RoomConfig {
        kind: RoomKind::Hosted,
        seed,
        vary_seed: false,
        next_match_id,
        host_name: None,
        auto_start: None,
        after_match,
    }
}

/// A room with someone called Host at it, in the first seat.
pub fn hosted(template: &Setup) -> Room {
    let (name, owner) = (Some("Host".to_owned()), Owner { person: PersonId::HOST, slot: Slot(0) });
    let config = RoomConfig { host_name: name.clone(), ..config(template, AfterMatch::Wait) };
    let mut room = Room::new(Lobby::like(template, &[], &[]), config);
    room.apply(LobbyOp::Sit(owner.slot));
    room.apply(LobbyOp::Dress { owner, name, outfit: Default::default() });
    room
}

pub fn server(template: &Setup, players: usize, after_match: AfterMatch) -> Room {
    let config = RoomConfig { auto_start: Some(players), ..config(template, after_match) };
    Room::new(Lobby::like(template, &[], &[]), config)
}

/// Adds Guest0 from home 0, and so on, each after the last is seated, so that the order of their seats is known.
pub fn gather(room: Room, autoplay: &[bool], weather: Weather, seed: u64) -> Link {
    let mut link = Link::new(room, weather, seed);
    for (home, &autoplay) in (0..).zip(autoplay) {
        link.join(home, &format!("Guest{home}"), autoplay);
    }
    link
}

/// A served match of two guests who stand still, one second in.
pub fn idle_pair(template: &Setup, after_match: AfterMatch) -> Link {
    let mut link = gather(server(template, 2, after_match), &[false; 2], USUAL, 1);
    link.run_to_tick(60);
    link
}

/// A match of the host and one guest, one second in.
pub fn hosted_pair(template: &Setup, weather: Weather) -> Link {
    let mut link = gather(hosted(template), &[false], weather, 1);
    link.start();
    link
}

impl Link {
    /// Asks for a change as a guest, and lets the answer reach everyone.
    pub fn ask(&mut self, guest: usize, op: LobbyOp) {
        self.guests[guest].client.apply(op);
        self.run(60);
    }

    /// Makes everyone ready, starts as the host, and plays a second.
    pub fn start(&mut self) {
        (0..self.guests.len()).for_each(|guest| self.ask(guest, LobbyOp::Ready(true)));
        self.room.apply(LobbyOp::Start);
        self.run(1);
        self.run_to_tick(60);
    }

    #[track_caller]
    pub fn lobby(&self) -> LobbyView {
        self.room.lobby().expect("the room is in its lobby")
    }

    #[track_caller]
    pub fn lobby_of(&self, guest: usize) -> LobbyView {
        self.guests[guest].client.lobby().expect("the guest is in the lobby")
    }

    pub fn seat_id(&self, index: usize) -> SeatId {
        self.lobby().state.roster.members[index].id
    }

    pub fn names(&self) -> Vec<String> {
        self.lobby().state.roster.members.into_iter().filter_map(|member| member.seat.name).collect()
    }

    /// What the room plays for a seat in the next frames.
    pub fn played(&mut self, seat: usize, frames: u32) -> Vec<Input> {
        let before = self.recording.ticks.len();
        self.run(frames);
        self.recording.ticks[before..].iter().map(|inputs| inputs[seat]).collect()
    }

    /// No bot holds one way for a second, into a wall.
    #[track_caller]
    pub fn assert_steers(&mut self, guest: usize, slot: usize, seat: usize) {
        self.guests[guest].buttons.hold(slot, Some(Direction::Up));
        self.run(40);
        assert_eq!(self.played(seat, 60), [Input::walking(Some(Direction::Up)); 60]);
        self.guests[guest].buttons.hold(slot, None);
    }
}
