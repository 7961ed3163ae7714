//! Plays through a PulseAudio or PipeWire server. The server is the clock: it asks for samples, and they are mixed then.

use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;

use crossbeam_channel::{Receiver, TryRecvError};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props};

use super::SoundError;
use powderkeg_render::sound::{FrameSound, Mixer, SoundState};

const RATE: u32 = 48_000;
/// Two channels of 16 bits.
const FRAME_BYTES: u32 = 4;
const BYTES_PER_MS: u32 = RATE / 1000 * FRAME_BYTES;
/// From the mixer to the speakers, the server's own buffer included.
const LATENCY_MS: u32 = 40;
const REQUEST_MS: u32 = 10;
const LARGEST_PACKET: u32 = 1 << 20;

pub struct PulseStream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    wanted_bytes: u32,
}

impl PulseStream {
    pub fn open() -> Result<PulseStream, SoundError> {
        let path = pulseaudio::socket_path_from_env().ok_or("no socket")?;
        let socket = BufReader::new(UnixStream::connect(path)?);
        let version = protocol::MAX_VERSION;
        let mut stream = PulseStream { socket, version, channel: 0, wanted_bytes: 0 };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // A server that trusts its own user still wants a cookie of the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        stream.version = version.min(stream.request::<protocol::AuthReply>(&Command::Auth(auth))?.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Powderkeg");
        props.set(Prop::MediaName, c"Powderkeg");
        props.set(Prop::MediaRole, c"game");
        stream.request::<protocol::SetClientNameReply>(&Command::SetClientName(props.clone()))?;

        let params = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format: protocol::SampleFormat::S16Le, channels: 2, sample_rate: RATE },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MS * BYTES_PER_MS,
                minimum_request_length: REQUEST_MS * BYTES_PER_MS,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        };
        let reply: protocol::CreatePlaybackStreamReply = stream.request(&Command::CreatePlaybackStream(params))?;
        Ok(PulseStream { channel: reply.channel, wanted_bytes: reply.requested_bytes, ..stream })
    }

    fn request<R: CommandReply>(&mut self, command: &Command) -> Result<R, SoundError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Returns when the sound is muted or the game has closed. It keeps `state` up to date, for the stream after it.
    pub fn play(
        mut self,
        first: FrameSound,
        later: &Receiver<FrameSound>,
        state: &mut SoundState,
    ) -> Result<(), SoundError> {
        let mut mixer = Mixer::new(RATE, first);
        let mut bytes: Vec<u8> = Vec::new();
        loop {
            match later.try_recv() {
                Ok(sound) if sound.state.is_muted() => return Ok(()),
                Ok(sound) => {
                    *state = sound.state;
                    mixer.apply(sound);
                }
                Err(TryRecvError::Disconnected) => return Ok(()),
                Err(TryRecvError::Empty) if self.wanted_bytes < FRAME_BYTES => self.read_packet(&mut bytes)?,
                Err(TryRecvError::Empty) => {
                    let frames = self.wanted_bytes.min(LATENCY_MS * BYTES_PER_MS) / FRAME_BYTES;
                    let samples = (0..frames).flat_map(|_| mixer.next_frame());
                    bytes.clear();
                    let encoded = samples.flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
                    powderkeg_timing::track::span("mix", || bytes.extend(encoded));
                    protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)?;
                    self.wanted_bytes -= frames * FRAME_BYTES;
                }
            }
        }
    }

    /// Waits for one packet from the server, and handles it. It is read whole before it is parsed, so that an unknown
    /// kind can be skipped.
    fn read_packet(&mut self, packet: &mut Vec<u8>) -> Result<(), SoundError> {
        let mut length = [0; 4];
        self.socket.read_exact(&mut length)?;
        packet.clear();
        packet.extend(length);
        let length = u32::from_be_bytes(length);
        if length > LARGEST_PACKET {
            return Err("an oversized packet".into());
        }
        packet.resize(protocol::DESCRIPTOR_SIZE + length as usize, 0);
        self.socket.read_exact(&mut packet[4..])?;
        match protocol::read_command_message(&mut packet.as_slice(), self.version) {
            Ok((_, Command::Request(request))) => self.wanted_bytes = self.wanted_bytes.saturating_add(request.length),
            Ok((_, Command::PlaybackStreamKilled(_))) => return Err("it ended the stream".into()),
            _ => {}
        }
        Ok(())
    }
}
