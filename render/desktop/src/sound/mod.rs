//! Sound: a [`SoundSink`] that takes frames, and a [`Speaker`] that plays what they sound like on its own thread.

#[cfg(any(feature = "alsa", not(target_os = "linux")))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use powderkeg_session::Frame;
use tracing::info;

use powderkeg_render::sound::{FrameSound, Listener, SoundState};

/// How many frames' sounds may wait for a slow device. Later ones are dropped.
const BACKLOG: usize = 32;
/// How long to wait before looking again for a device that is missing or has failed.
const RETRY_AFTER: Duration = Duration::from_secs(2);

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
    /// Plays until the sink has gone. While both volumes are 0, no device is open. Only the first failure is logged.
    pub fn run(self) {
        let mut has_failed = false;
        let mut next = self.wait_until_unmuted();
        while let Some(first) = next {
            let mut state = first.state;
            next = match play(first, &self.0, &mut state) {
                Ok(()) => self.wait_until_unmuted(),
                Err(error) => {
                    if !std::mem::replace(&mut has_failed, true) {
                        info!("playing without sound until a device answers: {error}");
                    }
                    self.wait_to_retry(state)
                }
            };
        }
    }

    /// None if the sink has gone.
    fn wait_until_unmuted(&self) -> Option<FrameSound> {
        self.0.iter().find(|sound| !sound.state.is_muted())
    }

    /// Drops the cues that come meanwhile, and returns the state to go on with. None if the sink has gone.
    fn wait_to_retry(&self, mut state: SoundState) -> Option<FrameSound> {
        let due = Instant::now() + RETRY_AFTER;
        loop {
            match self.0.recv_deadline(due) {
                Ok(sound) => state = sound.state,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) if state.is_muted() => return self.wait_until_unmuted(),
                Err(RecvTimeoutError::Timeout) => return Some(FrameSound { state, cues: Vec::new() }),
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
use device::play;

#[cfg(target_os = "linux")]
fn play(first: FrameSound, later: &Receiver<FrameSound>, state: &mut SoundState) -> Result<(), SoundError> {
    match pulse::PulseStream::open() {
        Ok(stream) => {
            stream.play(first, later, state).map_err(|error| format!("lost the sound server ({error})").into())
        }
        // Someone who names a server wants that server, and no other device.
        #[cfg(feature = "alsa")]
        Err(_) if std::env::var_os("PULSE_SERVER").is_none() => device::play(first, later, state),
        Err(error) => Err(format!("no PulseAudio or PipeWire server answers ({error})").into()),
    }
}
