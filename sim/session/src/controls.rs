//! Turns what devices hold and press into one input a tick for each seat.

use std::collections::{BTreeSet, VecDeque};

use powderkeg_sim::world::World;
use powderkeg_sim::{Direction, Input, Seat};

use crate::device::{Device, Gesture, Joystick};

/// The most presses that may wait for a tick. Only a machine types this fast.
const MOST_TAPS: usize = 256;

/// What the session remembers of the keys, the pads and the pointer.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    pub controls: InputBuffer,
    /// Whether the pointer has been used since the last key or button.
    pub pointer_in_use: bool,
    pub joystick: Option<Joystick>,
    /// The numbers of the pads that are plugged in.
    pub pads: BTreeSet<u8>,
    /// The devices that have been pressed, the latest last.
    used: Vec<Device>,
}

impl Devices {
    pub fn note_use(&mut self, device: Device) {
        self.used.retain(|&other| other != device);
        self.used.push(device);
    }

    pub fn latest_first(&self) -> impl Iterator<Item = Device> {
        self.used.iter().rev().copied()
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    device: Device,
    direction: Direction,
    is_stick: bool,
    seen_by_a_tick: bool,
    /// For how many frames it has been held in a menu or a puzzle. None if it is not to repeat there.
    frames: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum QueuedPress {
    Step(Direction),
    Bomb,
    Item,
}

#[derive(Debug, Default)]
pub(crate) struct InputBuffer {
    /// The directions that are held, oldest first.
    held: Vec<Held>,
    /// Presses that no tick has seen yet. Each gets a tick of its own, however short it was.
    taps: VecDeque<(Device, QueuedPress)>,
}

impl InputBuffer {
    pub fn apply(&mut self, device: Device, gesture: Gesture, in_play: bool) {
        match gesture {
            Gesture::Bomb | Gesture::Item if !in_play => {}
            Gesture::Hold(direction) => {
                self.hold(Held { device, direction, is_stick: false, seen_by_a_tick: !in_play, frames: Some(0) })
            }
            Gesture::Stick(Some(direction)) => {
                self.hold(Held { device, direction, is_stick: true, seen_by_a_tick: !in_play, frames: Some(0) })
            }
            Gesture::Release(direction) => {
                let index = self.held.iter().position(|held| (held.device, held.direction) == (device, direction));
                if index.is_some_and(|index| !self.held.remove(index).seen_by_a_tick) {
                    self.tap(device, QueuedPress::Step(direction));
                }
            }
            Gesture::ReleaseAll | Gesture::Stick(None) => self.held.retain(|held| held.device != device),
            Gesture::Bomb => self.tap(device, QueuedPress::Bomb),
            Gesture::Item => self.tap(device, QueuedPress::Item),
        }
    }

    fn hold(&mut self, new: Held) {
        let Held { device, direction, is_stick, .. } = new;
        self.held.retain(|held| held.device != device || !(is_stick || held.is_stick || held.direction == direction));
        self.held.push(new);
    }

    fn tap(&mut self, device: Device, tap: QueuedPress) {
        if self.taps.len() < MOST_TAPS {
            self.taps.push_back((device, tap));
        }
    }

    /// Counts a frame outside play, and returns the held direction when it is due to repeat, as in a text field.
    pub fn repeat(&mut self) -> Option<(Device, Direction)> {
        let (held, frames) = self.count_frame()?;
        frames.is_multiple_of(6).then_some((held.device, held.direction))
    }

    /// Counts a frame, and returns the held direction once that is more than a tap.
    pub fn held_long(&mut self) -> Option<Direction> {
        self.count_frame().map(|(held, _)| held.direction)
    }

    fn count_frame(&mut self) -> Option<(Held, u32)> {
        let held = self.held.last_mut()?;
        let frames = held.frames? + 1;
        held.frames = Some(frames);
        (frames >= 24).then_some((*held, frames))
    }

    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether a direction is held, or a press waits for its tick.
    pub fn is_any_pressed(&self) -> bool {
        self.is_any_held() || !self.taps.is_empty()
    }

    /// Stops the held directions from repeating in a menu. They stay held.
    pub fn stop_repeats(&mut self) {
        self.held.iter_mut().for_each(|held| held.frames = None);
    }

    /// Forgets presses that were not meant for the match. What is held stays held.
    pub fn forget_taps(&mut self, of: impl Fn(Device) -> bool) {
        self.taps.retain(|&(device, _)| !of(device));
        self.held.iter_mut().filter(|held| of(held.device)).for_each(|held| held.seen_by_a_tick = true);
    }

    pub fn forget_all_taps(&mut self) {
        self.forget_taps(|_| true);
    }

    /// This tick's input for a seat, from the devices that `plays` it.
    pub fn input(&mut self, world: &World, seat: Seat, plays: impl Fn(Device) -> bool) -> Input {
        let mut input = Input::default();
        // Taps keep their order: a tick places its bomb before it moves, so taps after a step wait for the next tick.
        while let Some(index) = self.taps.iter().position(|&(device, _)| plays(device)) {
            match self.taps[index].1 {
                QueuedPress::Bomb if !input.bomb => input.bomb = true,
                QueuedPress::Step(direction) => input.direction = Some(direction),
                QueuedPress::Item if !input.item => input.item = true,
                QueuedPress::Bomb | QueuedPress::Item => break,
            }
            self.taps.remove(index);
            if input.direction.is_some() {
                return input;
            }
        }
        self.held.iter_mut().filter(|held| plays(held.device)).for_each(|held| held.seen_by_a_tick = true);
        let newest_first = || self.held.iter().rev().filter(|held| plays(held.device));
        let is_stick = newest_first().next().is_some_and(|held| held.is_stick);
        input.direction = powderkeg_net::steer(world, seat, newest_first().map(|held| held.direction), is_stick);
        input
    }
}
