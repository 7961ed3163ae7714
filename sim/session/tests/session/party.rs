//! A host and its guests, on a wire that loses nothing. The room's own tests have one that does.

use powderkeg_net::message::{Message, ToHost};
use powderkeg_net::{Identity, Peer};
use powderkeg_session::profile::fingerprint;
use powderkeg_session::{Command, Config, Emote, Gesture, Invitation, NetCommand, NetEvent, Part, Service};
use powderkeg_sim::{Direction, Match};

use crate::machine::{Machine, Options, options};

pub const FIELD: &str = "1.....2\n.#.#.#.\n3.....4";
/// Each is shut in, so whoever bombs loses the round.
pub const CELLS: &str = "1#2\n###\n###";
/// A phone that is used as a controller. It has no session, so what it is sent goes nowhere.
pub const CONTROLLER: Peer = Peer(1000);

/// The host is machine 0, and a guest's peer number is its index.
pub struct Party(pub Vec<Machine>);

impl Party {
    pub fn hosted(template: Match) -> Party {
        let mut party =
            Party(vec![Machine::new(options("Host", 0), |session| session.hosting(template.setup(), None))]);
        party.run(1);
        party.0[0].choose("To the lobby");
        party
    }

    pub fn served(template: Match, people: usize) -> Party {
        let service = Some(Service { people, keep_serving: true });
        let unattended = Options { config: Config { opens_sockets: true, ..Config::default() }, ..Options::default() };
        Party(vec![Machine::new(unattended, |session| session.hosting(template.setup(), service))])
    }

    pub fn join(&mut self, name: &str) {
        self.join_with(options(name, 0));
    }

    pub fn join_with(&mut self, options: Options) {
        self.0.push(Machine::new(options, |it| {
            it.joining(Invitation { address: "there".into(), code: "code".into() }, Part::Play)
        }));
        self.run(10);
    }

    /// A match of the host and Ada.
    pub fn playing(template: Match) -> Party {
        let mut party = Party::hosted(template);
        party.join("Ada");
        party.choose(1, "Ready");
        party.choose(0, "Start");
        party
    }

    pub fn send_from_controller(&mut self, message: ToHost) {
        self.0[0].send(Command::Network(NetEvent::FromGuest(CONTROLLER, message.encode())));
        self.run(10);
    }

    /// Bombs the player of each machine, and waits for the round's end.
    pub fn lose_round(&mut self, losers: &[usize]) {
        losers.iter().for_each(|&loser| self.0[loser].press(Gesture::Bomb));
        self.run(700);
    }

    #[track_caller]
    pub fn choose(&mut self, machine: usize, label: &str) {
        self.0[machine].choose(label);
        self.run(10);
    }

    pub fn run(&mut self, frames: u32) {
        for from in (0..self.0.len()).cycle().take(self.0.len() * frames as usize) {
            self.0[from].wait(1);
            for command in std::mem::take(&mut self.0[from].sent.network) {
                let (to, event) = match command {
                    NetCommand::Host => (0, NetEvent::Hosting(vec![Invitation::default()], Default::default())),
                    NetCommand::Join { who, .. } => (
                        from,
                        NetEvent::Connected(Identity {
                            ticket: u128::from(fingerprint(&who)).to_le_bytes(),
                            instance: from as u64,
                        }),
                    ),
                    NetCommand::ToGuest(CONTROLLER, _) => continue,
                    NetCommand::ToGuest(peer, packet) => (peer.0 as usize, NetEvent::FromHost(packet)),
                    NetCommand::ToHost(packet) => (0, NetEvent::FromGuest(Peer(from as u64), packet)),
                    NetCommand::DialSpare(_) | NetCommand::ToHostOnSpare(_) => continue,
                    NetCommand::Redial | NetCommand::Close | NetCommand::Disconnect(_) | NetCommand::Call(_) => {
                        continue;
                    }
                };
                self.0[to].send(Command::Network(event));
            }
        }
    }

    pub fn chat(&self) -> Vec<String> {
        self.0[0].session.frame().online.unwrap().chat.iter().map(ToString::to_string).collect()
    }

    pub fn emotes(&self, machine: usize) -> Vec<(u8, Emote)> {
        self.0[machine].session.frame().online.unwrap().emotes.iter().map(|it| (it.seat.0, it.emote)).collect()
    }

    /// What the host plays for each seat in the last tick.
    pub fn directions(&self) -> Vec<Option<Direction>> {
        self.0[0].sent.inputs.last().unwrap()[..3].iter().map(|input| input.direction).collect()
    }
}
