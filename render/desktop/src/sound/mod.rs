//! Sound: a [`SoundSink`] that takes frames, and a [`Speaker`] that plays what they sound like on its own thread.

#[cfg(any(feature = "alsa", not(target_os = "linux")))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;

use crossbeam_channel::{Receiver, Sender, bounded};
use powderkeg_session::Frame;
use tracing::info;

use powderkeg_render::sound::{FrameSound, Listener, SoundState};

/// How many frames' sounds may wait for a slow device. Later ones are dropped.
const BACKLOG: usize = 32;

type SoundError = Box<dyn std::error::Error>;

pub fn channel() -> (SoundSink, Speaker) {
    let (sender, receiver) = bounded(BACKLOG);
    (SoundSink { listener: Listener::default(), sender, sent: None }, Speaker(receiver))
}

/// The render actor's end of [`channel`].
pub struct SoundSink {
    listener: Listener,
    sender: Sender<FrameSound>,
    sent: Option<SoundState>,
}

impl SoundSink {
    /// Passes a frame's sound to the speaker, if there is anything new in it. Never blocks.
    pub fn handle_frame(&mut self, frame: &Frame) {
        let sound = self.listener.handle_frame(frame);
        let state = Some(sound.state);
        if (state != self.sent || !sound.cues.is_empty()) && self.sender.try_send(sound).is_ok() {
            self.sent = state;
        }
    }
}

/// The sound thread's end of [`channel`].
pub struct Speaker(Receiver<FrameSound>);

impl Speaker {
    /// Plays until the sink has gone or the device fails. While both volumes are 0, no device is open.
    pub fn run(self) {
        while let Some(first) = self.0.iter().find(|sound| !sound.state.is_muted()) {
            if let Err(error) = play(first, &self.0) {
                return info!("playing without sound: {error}");
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
use device::play;

#[cfg(target_os = "linux")]
fn play(first: FrameSound, later: &Receiver<FrameSound>) -> Result<(), SoundError> {
    match pulse::PulseStream::open() {
        Ok(stream) => stream.play(first, later).map_err(|error| format!("lost the sound server ({error})").into()),
        // Someone who names a server wants that server, and no other device.
        #[cfg(feature = "alsa")]
        Err(_) if std::env::var_os("PULSE_SERVER").is_none() => device::play(first, later),
        Err(error) => Err(format!("no PulseAudio or PipeWire server answers ({error})").into()),
    }
}
