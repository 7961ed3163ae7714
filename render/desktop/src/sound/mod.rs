//! Sound: a [`SoundSink`] that takes frames, and a [`Speaker`] that plays what they sound like on its own thread.

#[cfg(any(feature = "alsa", not(target_os = "linux")))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;

use crossbeam_channel::{Receiver, Sender, bounded};
use powderkeg_session::Frame;
use tracing::info;

use powderkeg_render::sound::{Ambience, Heard, Listener};

/// Frames with something new to hear that may wait for a slow device. Later ones are dropped.
const BACKLOG: usize = 32;

type Fault = Box<dyn std::error::Error>;

pub fn channel() -> (SoundSink, Speaker) {
    let (sender, receiver) = bounded(BACKLOG);
    (SoundSink { listener: Listener::default(), sender, sent: None }, Speaker(receiver))
}

pub struct SoundSink {
    listener: Listener,
    sender: Sender<Heard>,
    sent: Option<Ambience>,
}

impl SoundSink {
    /// Never waits.
    pub fn hear(&mut self, frame: &Frame) {
        let heard = self.listener.hear(frame);
        let ambience = Some(heard.ambience);
        if (ambience != self.sent || !heard.cues.is_empty()) && self.sender.try_send(heard).is_ok() {
            self.sent = ambience;
        }
    }
}

pub struct Speaker(Receiver<Heard>);

impl Speaker {
    /// Plays until the sink has gone or the device fails. While both volumes are 0, no device is open.
    pub fn run(self) {
        while let Some(first) = self.0.iter().find(|heard| !heard.ambience.is_muted()) {
            if let Err(fault) = play(first, &self.0) {
                return info!("playing without sound: {fault}");
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
use device::play;

#[cfg(target_os = "linux")]
fn play(first: Heard, later: &Receiver<Heard>) -> Result<(), Fault> {
    match pulse::Stream::open() {
        Ok(stream) => stream.play(first, later).map_err(|fault| format!("lost the sound server ({fault})").into()),
        // Someone who names a server wants that server, and no other device.
        #[cfg(feature = "alsa")]
        Err(_) if std::env::var_os("PULSE_SERVER").is_none() => device::play(first, later),
        Err(fault) => Err(format!("no PulseAudio or PipeWire server answers ({fault})").into()),
    }
}
