//! Which of this machine's devices plays which seat of a match.

use powderkeg_net::Slot;
use powderkeg_sim::{Inputs, MAX_SEATS, Match, Seat};

use crate::controls::InputBuffer;
use crate::device::Device;

/// The device in each seat. A bot's seat has none, and nor has one that is played elsewhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seating([Option<Device>; MAX_SEATS]);

impl Seating {
    pub fn of_slots(slots: Vec<Option<Slot>>) -> Seating {
        Seating(std::array::from_fn(|index| slots.get(index).copied().flatten().map(Device::in_slot)))
    }

    pub fn first_device(&self) -> Option<Device> {
        self.0.into_iter().flatten().next()
    }

    pub fn device(&self, seat: Seat) -> Option<Device> {
        *self.0.get(seat.index())?
    }

    pub fn has_people(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn people(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// Someone who plays alone may use any device. Among several, a pad that has no seat stands in for the keys of its
    /// number, and the pointer for the first player.
    fn plays(&self, seat: Seat, device: Device) -> bool {
        let Some(own) = self.device(seat) else { return false };
        let mut people = self.0.iter().flatten();
        match device {
            _ if self.0.contains(&Some(device)) => own == device,
            _ if people.clone().count() == 1 => true,
            Device::Pad(number) => own == Device::Keys(number),
            Device::Pointer => people.next() == Some(&own),
            _ => false,
        }
    }

    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        Seat::first(self.0.len()).find(|&seat| self.plays(seat, device))
    }

    /// The next tick's inputs for these seats. `game` is the one that the players see.
    pub fn read(&self, game: &Match, controls: &mut InputBuffer) -> Inputs {
        let mut inputs = Inputs::default();
        for seat in game.world().seats() {
            inputs[seat.index()] = controls.input(game.world(), seat, |device| self.plays(seat, device));
        }
        controls.forget_taps(|device| self.seat_of(device).is_none());
        inputs
    }
}
