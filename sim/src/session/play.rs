//! The match in hand, and the seats' inputs for each of its ticks.

use super::controls::Controls;
use super::{Counts, Device, Outbox, Record};
use crate::profile::Change;
use crate::world::{Event, World};
use crate::{Bots, Inputs, Match, Seat, Ticks};

#[derive(Debug)]
pub(super) struct Play {
    pub game: Match,
    /// Each seat's device.
    pub devices: Vec<Option<Device>>,
    pub confirm_pending: bool,
    pub paid_out: bool,
    /// The seats whose results go to a profile on this machine.
    pub earners: Vec<(Seat, String)>,
    /// Whether it belongs to a network game, and so cannot go on after it.
    pub networked: bool,
    /// False for the match that a session holds only until a network game gives it a real one.
    pub recorded: bool,
    bots: Bots,
}

impl Play {
    pub fn new(game: Match, devices: Vec<Option<Device>>) -> Play {
        let local = game
            .world()
            .seats()
            .zip(&game.setup().seats)
            .filter(|(seat, _)| devices[seat.index()].is_some_and(Device::is_local));
        let earners = local.filter_map(|(seat, setup)| Some((seat, setup.name.clone()?))).collect();
        Play {
            bots: Bots::new(&game),
            game,
            devices,
            confirm_pending: false,
            paid_out: false,
            earners,
            networked: false,
            recorded: true,
        }
    }

    /// Someone who plays alone may use any device. Among several, a pad that has no seat stands in for the keys of its
    /// number, and the pointer for the first player.
    pub fn plays(&self, seat: Seat, device: Device) -> bool {
        let Some(own) = self.devices[seat.index()].filter(|own| own.is_local()) else { return false };
        let mut people = self.devices.iter().flatten().filter(|device| device.is_local());
        match device {
            _ if self.devices.contains(&Some(device)) => own == device,
            _ if people.clone().count() == 1 => true,
            Device::Pad(number) => own == Device::Keys(number),
            Device::Pointer => people.next() == Some(&own),
            _ => false,
        }
    }

    /// What the match, as it stands, gives each named person.
    pub fn rewards(&self) -> Vec<(String, Change)> {
        let changes = |seat: Seat| Change::all_of(self.game.earnings(seat));
        self.earners
            .iter()
            .flat_map(|(seat, name)| changes(*seat).into_iter().map(|change| (name.clone(), change)))
            .collect()
    }

    /// Whether the match is over, and has nothing left to show.
    pub fn is_settled(&self) -> bool {
        self.game.is_settled() && !self.confirm_pending
    }

    /// Steps a local match, unless it has settled.
    pub fn tick(&mut self, controls: &mut Controls, counts: &mut Counts, outbox: &mut dyn Outbox) -> bool {
        if self.is_settled() {
            controls.forget_taps(|_| true);
            return false;
        }
        let inputs = self.gather(Some(controls));
        self.commit(&inputs, counts, outbox);
        true
    }

    /// The next tick's inputs from the bots, and from this machine's people unless they are busy in a menu.
    pub fn gather(&mut self, controls: Option<&mut Controls>) -> Inputs {
        let mut inputs = Inputs::default();
        controls.into_iter().for_each(|controls| self.read_devices(self.game.world(), controls, &mut inputs));
        self.bots.play(&self.game, &mut inputs);
        inputs[0].confirm = std::mem::take(&mut self.confirm_pending);
        inputs
    }

    /// `world` is the one that the people see.
    pub fn read_devices(&self, world: &World, controls: &mut Controls, inputs: &mut Inputs) {
        for seat in world.seats() {
            inputs[seat.index()] = controls.input(world, seat, |device| self.plays(seat, device));
        }
        controls.forget_taps(|device| !world.seats().any(|seat| self.plays(seat, device)));
    }

    /// Records a tick, and steps it.
    pub fn commit(&mut self, inputs: &Inputs, counts: &mut Counts, outbox: &mut dyn Outbox) {
        outbox.record(Record::Tick(*inputs));
        self.game.step(inputs);
        counts.ticks += 1;
        counts.bombs_placed +=
            self.game.world().news().filter(|e| matches!(e, Event::BombPlaced { .. })).count() as u64;
        if counts.ticks.is_multiple_of(Ticks::PER_SECOND.into()) {
            outbox.record(Record::Hash(self.game.hash()));
        }
    }
}
