//! The match in hand, and the seats' inputs for each of its ticks.

use super::controls::Controls;
use super::{Counts, Device, Outbox, Record};
use crate::profile::Change;
use crate::world::Event;
use crate::{Bots, Inputs, Match, Seat, Ticks};

/// How long a finished match keeps ticking, for its fire and effects to play out.
const SETTLING: Ticks = Ticks(90);

#[derive(Debug)]
pub(super) struct Play {
    pub game: Match,
    /// Each seat's device.
    pub devices: Vec<Option<Device>>,
    pub confirm_pending: bool,
    pub paid_out: bool,
    bots: Bots,
}

impl Play {
    pub fn new(game: Match, devices: Vec<Option<Device>>) -> Play {
        Play { bots: Bots::new(&game), game, devices, confirm_pending: false, paid_out: false }
    }

    /// Someone who plays alone may use any device. Among several, a pad that has no seat stands in for the keys of its
    /// number, and the pointer for the first player.
    pub fn plays(&self, seat: Seat, device: Device) -> bool {
        let Some(own) = self.devices[seat.index()] else { return false };
        let mut people = self.devices.iter().flatten();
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
        let (game, mut rewards) = (&self.game, Vec::new());
        for (seat, setup) in
            game.world().seats().zip(&game.setup().seats).filter(|(seat, _)| self.devices[seat.index()].is_some())
        {
            if let Some(name) = &setup.name {
                rewards.extend(
                    game.mode().referee().rewards(game.world(), seat).into_iter().map(|change| (name.clone(), change)),
                );
            }
        }
        rewards
    }

    /// Steps the match, unless it is over and has settled.
    pub fn tick(&mut self, controls: &mut Controls, counts: &mut Counts, outbox: &mut dyn Outbox) -> bool {
        let world = self.game.world();
        if self.game.is_over() && world.now >= self.game.standing().phase_since + SETTLING && !self.confirm_pending {
            controls.forget_taps(|_| true);
            return false;
        }
        let mut inputs = Inputs::default();
        for seat in world.seats() {
            inputs[seat.index()] = controls.input(world, seat, |device| self.plays(seat, device));
        }
        controls.forget_taps(|device| !world.seats().any(|seat| self.plays(seat, device)));
        self.bots.play(&self.game, &mut inputs);
        inputs[0].confirm = std::mem::take(&mut self.confirm_pending);

        outbox.record(Record::Tick(inputs));
        self.game.step(&inputs);
        counts.ticks += 1;
        counts.bombs_placed +=
            self.game.world().news().filter(|e| matches!(e, Event::BombPlaced { .. })).count() as u64;
        if counts.ticks.is_multiple_of(Ticks::PER_SECOND.into()) {
            outbox.record(Record::Hash(self.game.hash()));
        }
        true
    }
}
