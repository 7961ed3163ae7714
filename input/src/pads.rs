//! Turns gamepad events into commands, whichever library reports them.

use powderkeg_session::{Command, Device, Gesture, PadKey};
use powderkeg_sim::{Direction, MAX_SEATS};

use crate::stick;

const DEAD_ZONE: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Way(Direction),
    Bomb,
    Item,
    Start,
    Select,
    LeftShoulder,
    RightShoulder,
    StickPress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Plugged,
    Unplugged,
    Down(PadButton),
    Up(PadButton),
    /// Each axis from -1 to 1, with y down.
    Stick(f32, f32),
}

#[derive(Clone, Copy, Debug)]
struct PadSlot {
    /// The library's number for the pad that has this slot, or last had it.
    id: usize,
    plugged: bool,
    stick: Option<Direction>,
}

/// Gives each of up to eight pads a slot, and translates its events. Seats belong to slots, so a pad that takes over an
/// unplugged pad's slot also takes over its seat.
#[derive(Debug, Default)]
pub struct Pads(Vec<PadSlot>);

impl Pads {
    pub fn translate(&mut self, id: usize, event: PadEvent) -> Option<Command> {
        let index = self.slot_of(id, event != PadEvent::Unplugged)?;
        let slot = &mut self.0[index];
        let device = Device::Pad(index as u8);
        let gesture = match event {
            PadEvent::Plugged => return Some(Command::Plugged(device, true)),
            PadEvent::Unplugged => {
                slot.plugged = false;
                slot.stick = None;
                return Some(Command::Plugged(device, false));
            }
            PadEvent::Down(PadButton::Start) => return Some(Command::PadKey(device, PadKey::Start)),
            PadEvent::Down(PadButton::Select) => return Some(Command::PadKey(device, PadKey::Select)),
            PadEvent::Down(PadButton::LeftShoulder) => return Some(Command::PadKey(device, PadKey::LeftShoulder)),
            PadEvent::Down(PadButton::RightShoulder) => return Some(Command::PadKey(device, PadKey::RightShoulder)),
            PadEvent::Down(PadButton::StickPress) => return Some(Command::PadKey(device, PadKey::StickPress)),
            PadEvent::Down(PadButton::Way(way)) => Gesture::Hold(way),
            PadEvent::Up(PadButton::Way(way)) => Gesture::Release(way),
            PadEvent::Down(PadButton::Bomb) => Gesture::Bomb,
            PadEvent::Down(PadButton::Item) => Gesture::Item,
            PadEvent::Up(_) => return None,
            PadEvent::Stick(x, y) => {
                let direction = stick::snap((x, y), DEAD_ZONE, slot.stick);
                if std::mem::replace(&mut slot.stick, direction) == direction {
                    return None;
                }
                Gesture::Stick(direction)
            }
        };
        Some(Command::Player(device, gesture))
    }

    /// The index of a pad's slot. If it has none and `may_claim` is set, it takes the first free one.
    fn slot_of(&mut self, id: usize, may_claim: bool) -> Option<usize> {
        let own = self.0.iter().position(|slot| slot.id == id);
        if !may_claim || own.is_some_and(|index| self.0[index].plugged) {
            return own;
        }
        let index = own.or_else(|| self.0.iter().position(|slot| !slot.plugged)).unwrap_or(self.0.len());
        let slot = PadSlot { id, plugged: true, stick: None };
        match self.0.get_mut(index) {
            Some(empty) => *empty = slot,
            None if index < MAX_SEATS => self.0.push(slot),
            None => return None,
        }
        Some(index)
    }
}
