//! Plays through cpal: Core Audio, WASAPI or ALSA. The device's own thread asks for samples.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use crossbeam_channel::{Receiver, Sender, bounded, select};
use powderkeg_render::sound::{FrameSound, Mixer, SoundState};

use super::{BACKLOG, SoundError};

const REOPEN_AFTER: Duration = Duration::from_millis(300);

/// Returns when the sound is muted or the game has closed. It keeps `state` up to date, for the stream after it.
pub fn play(mut first: FrameSound, later: &Receiver<FrameSound>, state: &mut SoundState) -> Result<(), SoundError> {
    while play_on_the_default_device(first, later, state)? {
        // The system needs a moment to name the next device.
        std::thread::sleep(REOPEN_AFTER);
        later.try_iter().for_each(|sound| *state = sound.state);
        first = FrameSound { state: *state, cues: Vec::new() };
    }
    Ok(())
}

/// Returns true if the device has gone or the default has changed, so that the caller can carry on with another.
/// Returns
/// false when the sound is muted or the game has closed.
fn play_on_the_default_device(
    first: FrameSound,
    later: &Receiver<FrameSound>,
    state: &mut SoundState,
) -> Result<bool, SoundError> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let (forward, forwarded) = bounded(BACKLOG);
    let (error_sender, errors) = bounded(1);
    let stream = build(&device, config.into(), first, forwarded, error_sender)?;
    stream.play()?;
    loop {
        select! {
            recv(errors) -> error => return match error? {
                error if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable) => Ok(true),
                error => Err(error.into()),
            },
            recv(later) -> sound => match sound {
                // If the device has stalled and its queue is full, the sound is dropped.
                Ok(sound) if !sound.state.is_muted() => {
                    *state = sound.state;
                    let _ = forward.try_send(sound);
                }
                _ => return Ok(false),
            },
        }
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    first: FrameSound,
    later: Receiver<FrameSound>,
    error_sender: Sender<cpal::Error>,
) -> Result<cpal::Stream, SoundError> {
    let mut mixer = Mixer::new(config.sample_rate, first);
    let channels = usize::from(config.channels).max(1);
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        later.try_iter().for_each(|sound| mixer.apply(sound));
        for frame in samples.chunks_mut(channels) {
            let [left, right] = mixer.next_frame();
            let front = if channels == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
            }
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            // The first error ends the stream, so later ones may be dropped.
            let _ = error_sender.try_send(error);
        }
    };
    Ok(device.build_output_stream(config, fill, on_error, None)?)
}
