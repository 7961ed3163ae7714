//! Plays through cpal: Core Audio, WASAPI or ALSA. The device's own thread asks for samples.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use crossbeam_channel::{Receiver, Sender, bounded, select};

use super::{BACKLOG, Fault};
use powderkeg_render::sound::{Heard, Mixer};

/// Returns when the sound is muted or the game has closed.
pub fn play(first: Heard, later: &Receiver<Heard>) -> Result<(), Fault> {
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
            recv(complaints) -> error => return Err(error?.into()),
            recv(later) -> heard => match heard {
                // A device that has stalled misses its sounds.
                Ok(heard) if !heard.ambience.is_muted() => drop(forward.try_send(heard)),
                _ => return Ok(()),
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
