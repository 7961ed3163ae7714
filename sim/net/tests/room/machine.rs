//! What is at each end of the link: a guest's running game, and what outlives it.

use powderkeg_net::message::{ConfirmedTicks, Notice, Packet};
use powderkeg_net::{
    Client, ClientConfig, ClientError, Identity, MatchStart, Peer, Receipts, Reward, SignedIn, Slot, TickHook,
};
use powderkeg_sim::modes::Achievement;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup};

/// Replays what it is told as it comes, and checks it against the match that is played.
#[derive(Clone, Default)]
pub struct Recording {
    pub game: Option<Match>,
    /// Since the last start.
    pub ticks: Vec<Inputs>,
    pub starts: u32,
}

impl Recording {
    pub fn start(&mut self, start: &MatchStart) {
        assert_eq!(start.previous, self.game.as_ref().map(Match::hash));
        self.game = Some(Match::new(Setup::clone(&start.setup)).unwrap());
        self.ticks.clear();
        self.starts += 1;
    }
}

impl TickHook for Recording {
    fn before(&mut self, inputs: &Inputs) {
        self.game.as_mut().expect("a start comes first").step(inputs);
        self.ticks.push(*inputs);
    }

    fn hand_over(&mut self, latecomer: &powderkeg_sim::setup::Latecomer) {
        self.game.as_mut().expect("a start comes first").hand_over(latecomer);
    }

    fn after(&mut self, game: &Match) {
        if game.tick().0.is_multiple_of(60) {
            assert_eq!(self.game.as_ref().map(Match::hash), Some(game.hash()));
        }
    }
}

/// A profile on a disk.
#[derive(Clone, Default)]
pub struct Purse {
    receipts: Receipts,
    pub gold: u32,
    pub achievements: Vec<Achievement>,
    /// The Battles finished ahead of other seats, and behind them.
    pub duels: (u32, u32),
}

impl Purse {
    pub fn pay(&mut self, reward: &Reward) {
        let payment = self.receipts.redeem(reward);
        self.gold += payment.gold;
        for against in payment.record.against {
            self.duels.0 += against.ahead;
            self.duels.1 += against.behind;
        }
        self.achievements.retain(|earlier| Some(earlier) != payment.replaces.as_ref());
        self.achievements.extend(payment.achievement);
    }
}

/// The buttons of a machine's players, by slot. A press lasts for one tick.
#[derive(Clone, Default)]
pub struct Buttons([Input; 2]);

impl Buttons {
    pub fn hold(&mut self, slot: usize, way: Option<Direction>) {
        self.0[slot].direction = way;
    }

    pub fn bomb(&mut self) {
        self.0[0].bomb = true;
    }

    pub fn read(&mut self, slots: &[Option<Slot>]) -> Inputs {
        let mut inputs = Inputs::default();
        for (input, slot) in inputs.iter_mut().zip(slots) {
            *input = slot.and_then(|slot| self.0.get(usize::from(slot.0)).copied()).unwrap_or_default();
        }
        self.0[0].bomb = false;
        inputs
    }
}

#[derive(Clone)]
pub struct Machine {
    pub client: Client,
    /// Which data folder it runs from, and so which ticket it has and which purse it pays into.
    pub home: u8,
    pub identity: Identity,
    /// What a server finds from its token.
    pub account: Option<SignedIn>,
    pub buttons: Buttons,
    pub recording: Recording,
    pub notices: Vec<Notice>,
    pub failure: Option<ClientError>,
    pub running: bool,
    /// Nothing gets to or from it while this is set.
    pub cut_off: bool,
    /// Changes the confirmed ticks on their way here.
    pub tamper: Option<fn(&mut ConfirmedTicks)>,
    pub peer: Option<Peer>,
    pub spare: Option<Peer>,
    /// The frame in which its spare's dial gets through, and what it then sends.
    pub spare_due: Option<(u32, Packet)>,
    /// The frame in which its dial gets through.
    pub dial_due: Option<u32>,
}

impl Machine {
    pub fn new(home: u8, instance: u64, name: &str, autoplay: bool) -> Machine {
        let config = ClientConfig {
            name: name.to_owned(),
            outfit: Default::default(),
            slot: Some(Slot(0)),
            autoplay,
            always_ready: autoplay,
        };
        Machine {
            client: Client::new(config),
            home,
            identity: Identity { ticket: [home; 16], instance },
            account: None,
            buttons: Buttons::default(),
            recording: Recording::default(),
            notices: Vec::new(),
            failure: None,
            running: true,
            cut_off: false,
            tamper: None,
            peer: None,
            spare: None,
            spare_due: None,
            dial_due: Some(0),
        }
    }

    pub fn confirmed(&self) -> &Match {
        self.client.game().expect("a match has begun")
    }

    pub fn shown(&self) -> Match {
        self.client.shown().expect("a match is on")
    }

    /// The seats that it plays in the match that is on.
    pub fn seats(&self) -> Vec<usize> {
        self.client.slots().iter().enumerate().filter_map(|(seat, slot)| slot.map(|_| seat)).collect()
    }
}
