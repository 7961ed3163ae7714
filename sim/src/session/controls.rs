//! Turns what devices hold and press into one input a tick for each seat.

use std::collections::VecDeque;

use super::{Device, Gesture};
use crate::world::World;
use crate::{Direction, Input, Seat};

/// Presses waiting for a tick, at most. Only a machine types this fast.
const MOST_TAPS: usize = 256;

#[derive(Clone, Copy, Debug)]
struct Held {
    device: Device,
    direction: Direction,
    seen_by_a_tick: bool,
    frames: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tap {
    Step(Direction),
    Bomb,
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// Oldest first.
    held: Vec<Held>,
    /// Presses that no tick has seen yet. Each gets a tick of its own, however short it was.
    taps: VecDeque<(Device, Tap)>,
}

impl Controls {
    pub fn apply(&mut self, device: Device, gesture: Gesture) {
        match gesture {
            Gesture::Hold(direction) => {
                self.held.retain(|held| (held.device, held.direction) != (device, direction));
                self.held.push(Held { device, direction, seen_by_a_tick: false, frames: 0 });
            }
            Gesture::Release(direction) => {
                let index = self.held.iter().position(|held| (held.device, held.direction) == (device, direction));
                if index.is_some_and(|index| !self.held.remove(index).seen_by_a_tick) {
                    self.tap(device, Tap::Step(direction));
                }
            }
            Gesture::ReleaseAll => self.held.retain(|held| held.device != device),
            Gesture::Bomb => self.tap(device, Tap::Bomb),
        }
    }

    fn tap(&mut self, device: Device, tap: Tap) {
        if self.taps.len() < MOST_TAPS {
            self.taps.push_back((device, tap));
        }
    }

    /// Counts a frame outside play, and returns the held direction when it is due to repeat, as in a text field.
    pub fn repeat(&mut self) -> Option<(Device, Direction)> {
        let held = self.held.last_mut()?;
        held.frames += 1;
        (held.frames >= 24 && held.frames.is_multiple_of(6)).then_some((held.device, held.direction))
    }

    /// Forgets presses that were not meant for the match. What is held stays held.
    pub fn forget_taps(&mut self) {
        self.taps.clear();
        self.held.iter_mut().for_each(|held| held.seen_by_a_tick = true);
    }

    /// This tick's input for a seat, from the devices that `plays` it.
    pub fn input(&mut self, world: &World, seat: Seat, plays: impl Fn(Device) -> bool) -> Input {
        let mut input = Input::default();
        // Taps keep their order: a tick places its bomb before it moves, so a step ends the tick's share.
        while let Some(index) = self.taps.iter().position(|&(device, _)| plays(device)) {
            match self.taps[index].1 {
                Tap::Bomb if !input.bomb => input.bomb = true,
                Tap::Step(direction) => input.direction = Some(direction),
                Tap::Bomb => break,
            }
            self.taps.remove(index);
            if input.direction.is_some() {
                return input;
            }
        }
        self.held.iter_mut().filter(|held| plays(held.device)).for_each(|held| held.seen_by_a_tick = true);
        let newest_first = || self.held.iter().rev().filter(|held| plays(held.device)).map(|held| held.direction);
        let open = newest_first().find(|&direction| world.can_walk(world.player(seat), direction));
        input.direction = open.or_else(|| newest_first().next());
        input
    }
}
