use std::io::ErrorKind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use powderkeg_net::message::{Channel, Notice, Packet};
use powderkeg_net::{Client, ClientConfig, ClientError, ClientEvent, CloseCause, Identity, Reward, Slot};
use powderkeg_sim::{Input, MAX_SEATS, Match};
use powderkeg_words::Text;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use super::{Caller, Line};

/// The game's own client, on a WebSocket.
pub struct Guest {
    pub client: Client,
    pub socket: Option<WebSocket<Line>>,
    pub identity: Identity,
    /// What all its seats press.
    pub input: Input,
    pub notices: Vec<Notice>,
    /// The rewards that the room has sent for a local profile.
    pub rewards: Vec<Reward>,
    /// A match that differs from the room's is started again.
    pub starts: u32,
    pub redials: u32,
    pub failure: Option<ClientError>,
    /// The words that the server has closed the socket with.
    pub closed: Option<String>,
    caller: Caller,
    code: String,
}

impl Guest {
    pub fn config(name: &str) -> ClientConfig {
        ClientConfig {
            name: name.to_owned(),
            outfit: Default::default(),
            slot: Some(Slot(0)),
            autoplay: false,
            always_ready: true,
        }
    }

    /// A guest that has not connected yet.
    pub fn new(caller: &Caller, code: &str, config: ClientConfig) -> Guest {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let instance = COUNT.fetch_add(1, Ordering::Relaxed);
        Guest {
            client: Client::new(config),
            socket: None,
            identity: Identity { ticket: u128::from(instance).to_le_bytes(), instance },
            input: Input::default(),
            notices: Vec::new(),
            rewards: Vec::new(),
            starts: 0,
            redials: 0,
            failure: None,
            closed: None,
            caller: caller.clone(),
            code: code.to_owned(),
        }
    }

    /// Waits until it is let in or turned away.
    pub fn join(caller: &Caller, code: &str, name: &str) -> Guest {
        Guest::new(caller, code, Guest::config(name)).enter()
    }

    pub fn enter(mut self) -> Guest {
        self.dial();
        play(&mut [&mut self], |it| it[0].is_in() || it[0].closed.is_some() || it[0].failure.is_some());
        self
    }

    pub fn dial(&mut self) {
        let (url, config) =
            (format!("ws://{}/ws", self.caller.server), WebSocketConfig::default().read_buffer_size(4096));
        let stream = self.caller.open_line().ok();
        self.socket = stream
            .and_then(|stream| tungstenite::client::client_with_config(url, stream, Some(config)).ok())
            .map(|it| it.0);
        let Some(socket) = &mut self.socket else { return self.client.handle_disconnect() };
        let token = self.caller.token.as_ref().map(|token| format!("\n{token}")).unwrap_or_default();
        let _ = socket.send(Message::text(format!("{}{token}", self.code)));
        socket.get_ref().tcp().set_nonblocking(true).unwrap();
        self.client.handle_connect(self.identity);
    }

    pub fn is_in(&self) -> bool {
        self.client.in_lobby() || self.client.game().is_some()
    }

    pub fn has_seen_the_end(&self) -> bool {
        self.client.game().is_some_and(Match::is_settled)
    }

    pub fn was_told(&self, words: &str) -> bool {
        self.notices.iter().any(|notice| match notice {
            Notice::Info { .. } | Notice::Gold { .. } => Text::from(notice).to_string().contains(words),
            _ => false,
        })
    }

    pub fn send(&mut self, Packet { channel, bytes }: Packet) {
        let message = if channel == Channel::Reliable {
            Message::text(String::from_utf8(bytes).unwrap())
        } else {
            Message::binary(bytes)
        };
        // What the socket has no room for waits in its buffer, and any other failure shows in the next read.
        let _ = self.socket.as_mut().map(|socket| socket.send(message));
    }

    pub fn read(&mut self) {
        while let Some(socket) = &mut self.socket {
            let (channel, bytes) = match socket.read() {
                Ok(Message::Text(text)) => (Channel::Reliable, text.as_bytes().into()),
                Ok(Message::Binary(bytes)) => (Channel::Unreliable, bytes.into()),
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => continue,
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return,
                ending => {
                    let frame = if let Ok(Message::Close(frame)) = ending { frame } else { None };
                    (self.socket, self.closed) =
                        (None, Some(frame.map(|it| in_english(&it.reason)).unwrap_or_default()));
                    return;
                }
            };
            self.client.handle_packet(&Packet { channel, bytes }, &mut ());
        }
    }

    pub fn frame(&mut self) {
        self.read();
        self.client.advance(|_| [self.input; MAX_SEATS]);
        for event in self.client.poll_events() {
            match event {
                ClientEvent::Send(packet) => self.send(packet),
                ClientEvent::Redial if self.closed.is_some() => {}
                ClientEvent::Redial => {
                    self.redials += 1;
                    self.dial();
                }
                ClientEvent::Notice(notice) => self.notices.push(notice),
                ClientEvent::Started(_) => self.starts += 1,
                ClientEvent::TookSeat | ClientEvent::DialSpare(_) | ClientEvent::SendOnSpare(_) => {}
                ClientEvent::Earned(reward) => self.rewards.push(reward),
                ClientEvent::Failed(error) => self.failure = Some(error),
            }
        }
    }
}

/// Gives the guests their frames, for a minute at most.
#[track_caller]
pub fn play(guests: &mut [&mut Guest], mut is_done: impl FnMut(&[&mut Guest]) -> bool) {
    let began = Instant::now();
    for frame in 1..=3600 {
        guests.iter_mut().for_each(|guest| guest.frame());
        if is_done(guests) {
            return;
        }
        std::thread::sleep((Duration::from_secs(frame) / 60).saturating_sub(began.elapsed()));
    }
    panic!("still waiting: {:?}", guests.iter().map(|it| (&it.notices, &it.closed, &it.failure)).collect::<Vec<_>>());
}

/// What a player reads for the reason that a socket is closed with.
fn in_english(reason: &str) -> String {
    CloseCause::from_reason(reason).map(|cause| cause.phrase().to_string()).unwrap_or_default()
}
