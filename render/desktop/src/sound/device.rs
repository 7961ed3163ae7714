//! Plays through cpal: Core Audio, WASAPI or ALSA. The device's own thread asks for samples.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use crossbeam_channel::{Receiver, Sender, bounded, select};
use powderkeg_render::sound::{Ambience, Heard, Mixer};

use super::{BACKLOG, Fault};

const REOPEN_AFTER: Duration = Duration::from_millis(300);

/// Returns when the sound is muted or the game has closed.
pub fn play(mut first: Heard, later: &Receiver<Heard>) -> Result<(), Fault> {
    while let Some(ambience) = play_on_the_default_device(first, later)? {
        // The system needs a moment to name the next device.
        std::thread::sleep(REOPEN_AFTER);
        let ambience = later.try_iter().last().map_or(ambience, |heard| heard.ambience);
        first = Heard { ambience, cues: Vec::new() };
    }
    Ok(())
}

/// Returns what was playing if the device has gone, or another has been chosen.
fn play_on_the_default_device(first: Heard, later: &Receiver<Heard>) -> Result<Option<Ambience>, Fault> {
    let mut ambience = first.ambience;
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let ((forward, forwarded), (complain, complaints)) = (bounded(BACKLOG), bounded(1));
    let stream = build(&device, config.into(), first, forwarded, complain)?;
    stream.play()?;
    loop {
        select! {
            recv(complaints) -> error => return match error? {
                error if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable) => Ok(Some(ambience)),
                error => Err(error.into()),
            },
            recv(later) -> heard => match heard {
                // A device that has stalled misses its sounds.
                Ok(heard) if !heard.ambience.is_muted() => {
                    ambience = heard.ambience;
                    let _ = forward.try_send(heard);
                }
                _ => return Ok(None),
            },
        }
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    first: Heard,
    later: Receiver<Heard>,
    complain: Sender<cpal::Error>,
) -> Result<cpal::Stream, Fault> {
    let (mut mixer, channels) = (Mixer::new(config.sample_rate, first), usize::from(config.channels).max(1));
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        later.try_iter().for_each(|heard| mixer.apply(heard));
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
            // The first complaint ends the stream.
            let _ = complain.try_send(error);
        }
    };
    Ok(device.build_output_stream(config, fill, on_error, None)?)
}
