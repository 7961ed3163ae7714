//! The thread that listens to real gamepads on Linux, through the kernel's event devices.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use crossbeam_channel::{Receiver, Sender, select, tick, unbounded};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use powderkeg_session::actor::Stamped;
use powderkeg_sim::Direction;

use crate::{PadButton, PadEvent, Pads};

/// How often the devices are listed, to find a pad that has been plugged in.
const SCAN_EVERY: Duration = Duration::from_millis(500);

/// Runs until `alive` is disconnected.
pub fn listen_to_pads(commands: &Sender<Stamped>, alive: &Receiver<()>) {
    let (sender, events) = unbounded::<(usize, PadEvent)>();
    let scans = tick(SCAN_EVERY);
    let mut finder = PadFinder::default();
    let mut pads = Pads::default();
    // Pads that are already plugged in get a slot, but no announcement.
    for id in finder.start_new(&sender) {
        pads.translate(id, PadEvent::Plugged);
    }
    loop {
        let arrived: Vec<(usize, PadEvent)> = select! {
            recv(alive) -> _ => return,
            recv(scans) -> _ => finder.start_new(&sender).into_iter().map(|id| (id, PadEvent::Plugged)).collect(),
            recv(events) -> event => event.into_iter().collect(),
        };
        for command in arrived.into_iter().filter_map(|(id, event)| pads.translate(id, event)) {
            if !crate::actor::send(commands, command.into()) {
                return;
            }
        }
    }
}

#[derive(Default)]
struct PadFinder {
    /// The devices that have been opened, each with its inode number, which changes when the path is reused.
    seen: BTreeMap<PathBuf, u64>,
    /// The port of every pad seen so far. A pad's id is its index here, so a pad that returns to the same port keeps
    /// its id.
    ports: Vec<String>,
}

impl PadFinder {
    /// Starts a reader for each new pad, and returns their ids. A device that cannot be opened is tried again, since the
    /// right to read it is given a moment after it appears.
    fn start_new(&mut self, events: &Sender<(usize, PadEvent)>) -> Vec<usize> {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let nodes = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
        let mut nodes: Vec<(PathBuf, u64)> =
            nodes.filter_map(|it| Some((it.path(), it.metadata().ok()?.ino()))).collect();
        nodes.retain(|(path, node)| self.seen.get(path) != Some(node));
        nodes.sort();
        nodes.into_iter().filter_map(|(path, node)| self.start(&path, node, events.clone())).collect()
    }

    fn start(&mut self, path: &Path, node: u64, events: Sender<(usize, PadEvent)>) -> Option<usize> {
        let mut device = Device::open(path).ok()?;
        self.seen.insert(path.to_owned(), node);
        let mut decoder = PadDecoder::of(&device)?;
        // Some adapters give all their pads one port, and only the path tells those apart.
        let port = format!("{:?} {}", device.unique_name().zip(device.physical_path()), path.display());
        let id = self.ports.iter().position(|known| *known == port).unwrap_or(self.ports.len());
        self.ports.extend((id == self.ports.len()).then_some(port));
        tracing::debug!(id, name = device.name(), "a gamepad is plugged in");
        // The thread is never joined: its read returns only when the device is unplugged or the process ends.
        let reader = thread::Builder::new().name("gamepad".to_owned()).spawn(move || {
            while let Ok(batch) = device.fetch_events() {
                if batch.flat_map(|event| decoder.decode(event)).any(|event| events.send((id, event)).is_err()) {
                    return;
                }
            }
            let _ = events.send((id, PadEvent::Unplugged));
        });
        reader.is_ok().then_some(id)
    }
}

/// Turns one device's events into a pad's.
struct PadDecoder {
    /// The minimum and maximum of each of the stick's two axes.
    ranges: [(i32, i32); 2],
    stick: [f32; 2],
    /// For a d-pad that reports as two axes, the direction that is held on each.
    hat: [Option<Direction>; 2],
}

impl PadDecoder {
    /// None if the device is not a pad. Plain USB pads and arcade sticks report a joystick's buttons, so those count
    /// too.
    fn of(device: &Device) -> Option<PadDecoder> {
        let keys = device.supported_keys()?;
        (keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER)).then_some(())?;
        let range = |wanted: Axis| {
            let found = device.get_absinfo().ok().and_then(|mut axes| axes.find(|&(axis, _)| axis == wanted));
            found.map_or((-1, 1), |(_, info)| (info.minimum(), info.maximum()))
        };
        Some(PadDecoder::new([Axis::ABS_X, Axis::ABS_Y].map(range)))
    }

    fn new(ranges: [(i32, i32); 2]) -> PadDecoder {
        PadDecoder { ranges, stick: [0.0; 2], hat: [None; 2] }
    }

    fn decode(&mut self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, key, 1) => button(key).map(PadEvent::Down).into_iter().collect(),
            EventSummary::Key(_, key, 0) => button(key).map(PadEvent::Up).into_iter().collect(),
            EventSummary::AbsoluteAxis(_, Axis::ABS_X, value) => self.move_stick(0, value),
            EventSummary::AbsoluteAxis(_, Axis::ABS_Y, value) => self.move_stick(1, value),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => self.move_hat(0, Direction::Right, value),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => self.move_hat(1, Direction::Down, value),
            _ => Vec::new(),
        }
    }

    fn move_stick(&mut self, axis: usize, value: i32) -> Vec<PadEvent> {
        let [least, most, value] = [self.ranges[axis].0, self.ranges[axis].1, value].map(|number| number as f32);
        self.stick[axis] = (2.0 * (value - least) / (most - least).max(1.0) - 1.0).clamp(-1.0, 1.0);
        vec![PadEvent::Stick(self.stick[0], self.stick[1])]
    }

    fn move_hat(&mut self, axis: usize, positive: Direction, value: i32) -> Vec<PadEvent> {
        let now = (value != 0).then_some(if value > 0 { positive } else { positive.opposite() });
        let before = std::mem::replace(&mut self.hat[axis], now);
        let (up, down) = (before.map(PadButton::Way).map(PadEvent::Up), now.map(PadButton::Way).map(PadEvent::Down));
        up.into_iter().chain(down).collect()
    }
}

fn button(key: KeyCode) -> Option<PadButton> {
    Some(match key {
        // Some Xbox receivers report their d-pad as the first four spare buttons.
        KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => PadButton::Way(Direction::Up),
        KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => PadButton::Way(Direction::Down),
        KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => PadButton::Way(Direction::Left),
        KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => PadButton::Way(Direction::Right),
        KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER | KeyCode::BTN_THUMB2 => PadButton::Bomb,
        // Drivers disagree on which of north and west is the left button.
        KeyCode::BTN_EAST | KeyCode::BTN_WEST | KeyCode::BTN_NORTH | KeyCode::BTN_THUMB | KeyCode::BTN_TOP => {
            PadButton::Item
        }
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
        KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
        KeyCode::BTN_TL | KeyCode::BTN_TOP2 => PadButton::LeftShoulder,
        KeyCode::BTN_TR | KeyCode::BTN_PINKIE => PadButton::RightShoulder,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    #[test]
    fn a_hat_that_flips_lets_go_of_one_way_and_holds_the_other() {
        let mut decoder = PadDecoder::new([(0, 255); 2]);
        let events: Vec<PadEvent> =
            [-1, 1, 0].into_iter().flat_map(|value| decoder.decode(axis(Axis::ABS_HAT0Y, value))).collect();
        let [up, down] = [Direction::Up, Direction::Down].map(PadButton::Way);
        assert_eq!(events, [PadEvent::Down(up), PadEvent::Up(up), PadEvent::Down(down), PadEvent::Up(down)]);
    }

    #[test]
    fn a_stick_is_scaled_by_its_own_range() {
        let mut decoder = PadDecoder::new([(0, 255), (-32768, 32767)]);
        decoder.decode(axis(Axis::ABS_X, 0));
        assert_eq!(decoder.decode(axis(Axis::ABS_Y, 32767)), [PadEvent::Stick(-1.0, 1.0)]);
    }

    #[test]
    fn a_button_goes_down_and_up_and_its_repeats_are_dropped() {
        let mut decoder = PadDecoder::new([(0, 255); 2]);
        let press = |value: i32| decoder.decode(InputEvent::new(EventType::KEY.0, KeyCode::BTN_SOUTH.0, value));
        assert_eq!([1, 2, 0].map(press).concat(), [PadEvent::Down(PadButton::Bomb), PadEvent::Up(PadButton::Bomb)]);
    }
}
