//! The sim thread's channels to the recorder and the other actors.

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use powderkeg_net::AgentSeats;
use powderkeg_sim::{Inputs, Match};
use powderkeg_timing::{Clock, Stopwatch, track};
use tracing::warn;

use crate::agents::Agents;
use crate::network::NetCommand;
use crate::outbox::{Outbox, Record};
use crate::request::Request;

/// How many records may wait for the recorder before a live recording ends: about two minutes of play.
pub const BACKLOG: usize = 7200;

/// The actors that a session may ask things of. One that has died closes the game through its own thread's guard.
#[derive(Debug, Default)]
pub struct Services {
    pub store: Option<Sender<Request>>,
    pub network: Option<Sender<NetCommand>>,
    pub agents: Option<Box<dyn Agents>>,
}

#[derive(Debug)]
pub struct ChannelOutbox {
    sender: Sender<Record>,
    truncated: bool,
    pub(super) services: Services,
    pub(super) stopwatch: Option<Stopwatch>,
}

/// On a manual clock nobody is waiting for the next tick, so the sim waits for the recorder instead of outrunning it.
pub fn record_channel(clock: Clock) -> (ChannelOutbox, Receiver<Record>) {
    let (sender, receiver) = if clock == Clock::Manual { bounded(256) } else { unbounded() };
    (ChannelOutbox { sender, truncated: false, services: Services::default(), stopwatch: None }, receiver)
}

impl ChannelOutbox {
    /// Puts on the timeline how much waits in each channel.
    pub(super) fn count_waiting(&self) {
        track::count("records", self.sender.len());
        self.services.store.iter().for_each(|store| track::count("store requests", store.len()));
        self.services.network.iter().for_each(|network| track::count("network commands", network.len()));
    }

    pub(super) fn send(&self, record: Record) {
        // A recorder that has died closes the game through its own thread's guard.
        let _ = self.sender.send(record);
    }
}

impl Outbox for ChannelOutbox {
    fn request(&mut self, request: Request) {
        if let Some(store) = &self.services.store {
            let _ = store.send(request);
        }
    }

    fn network(&mut self, command: NetCommand) {
        if let Some(network) = &self.services.network {
            let _ = network.send(command);
        }
    }

    fn ask_agents(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs) {
        if let Some(agents) = &mut self.services.agents {
            agents.play(game, seats, inputs);
        }
    }

    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        self.stopwatch.as_mut()
    }

    fn record(&mut self, record: Record) {
        if self.truncated {
            return;
        }
        self.truncated = self.sender.len() >= BACKLOG;
        if self.truncated {
            warn!(backlog = BACKLOG, "the recorder has fallen behind; the recording ends here, marked truncated");
        }
        self.send(if self.truncated { Record::Truncated } else { record });
    }
}
