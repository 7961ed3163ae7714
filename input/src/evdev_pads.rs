//! The thread that listens to real gamepads on Linux, through the kernel's event devices.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use crossbeam_channel::{Receiver, Sender, select, tick, unbounded};
use evdev::Device;
use powderkeg_session::actor::Stamped;

use crate::evdev_decoder::{Controls, PadDecoder};
use crate::{PadEvent, Pads};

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
        let mut decoder = PadDecoder::new(Some(Controls::of(&device)).filter(Controls::is_pad)?);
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
