//! A guest's WebSocket to a room on a server. It dials when it is opened, and again whenever the client asks.

use std::path::Path;
use std::thread::JoinHandle;
use std::time::Duration;

use crossbeam_channel::{Receiver, never};
use futures_util::{SinkExt, StreamExt};
use powderkeg_net::message::{Channel, Packet};
use powderkeg_net::{Identity, code};
use powderkeg_session::{Invitation, NetCommand, NetEvent, Secret, Server};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::{CONNECT_TIMEOUT, Stream};
use crate::net::link::Link;
use crate::net::socket::Arrival;
use crate::net::{Tell, guest};

/// Room for the largest campaign's maps.
const LONGEST_MESSAGE: usize = 4 << 20;
/// For the network to take a message, and for the goodbye to arrive.
const SEND_TIMEOUT: Duration = Duration::from_secs(2);
const PARTING: Duration = Duration::from_millis(500);
/// As a browser reports a connection that has broken.
const ABNORMAL: u16 = 1006;

type Socket = WebSocketStream<Box<dyn Stream>>;

/// Its thread tells the session what arrives, so there is nothing for the network actor to read or time.
pub struct ServerLink {
    thread: Option<(UnboundedSender<NetCommand>, JoinHandle<()>)>,
    silence: Receiver<Arrival>,
}

impl ServerLink {
    pub fn open(
        (server, room): (Server, Invitation),
        (name, token): (&str, Option<&Secret>),
        identity_file: Option<&Path>,
        tell: &Tell,
    ) -> Result<ServerLink, NetEvent> {
        let cannot = |cause: &dyn std::fmt::Display| NetEvent::Failed(super::unreachable(&server, cause));
        let identity =
            guest::identity(identity_file, code::normalised(&room.code).as_bytes(), name).map_err(|it| cannot(&it))?;
        let ((sender, commands), greeting) = (unbounded_channel(), NetCommand::greeting(&room, token));
        let dialler = Dialler {
            server: server.clone(),
            room,
            greeting,
            identity,
            has_heard_room: false,
            tell: Tell::clone(tell),
        };
        let thread = super::spawn("socket", dialler.run(commands)).map_err(|it| cannot(&it))?;
        Ok(ServerLink { thread: Some((sender, thread)), silence: never() })
    }
}

impl Link for ServerLink {
    fn arrivals(&self) -> &Receiver<Arrival> {
        &self.silence
    }

    fn handle(&mut self, command: NetCommand, _: &dyn Fn(NetEvent)) {
        if let Some((sender, _)) = &self.thread {
            let _ = sender.send(command);
        }
    }

    fn close(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            // A panic there has been printed, and has cost only this connection.
            let _ = thread.join();
        }
    }
}

struct Dialler {
    server: Server,
    room: Invitation,
    greeting: Secret,
    identity: Identity,
    has_heard_room: bool,
    tell: Tell,
}

/// How a connection has ended.
enum Ending {
    Closed(u16, String),
    Redial,
    /// The game has left the room.
    Left,
}

type Commands = UnboundedReceiver<NetCommand>;

/// Passes over packets, for which there is no connection.
async fn redial_or_leave(commands: &mut Commands) -> Ending {
    while let Some(command) = commands.recv().await {
        if command == NetCommand::Redial {
            return Ending::Redial;
        }
    }
    Ending::Left
}

impl Dialler {
    async fn run(mut self, mut commands: Commands) {
        let mut ending = Ending::Redial;
        loop {
            ending = match ending {
                Ending::Left => return,
                Ending::Closed(status, reason) => {
                    (self.tell)(NetEvent::socket_closed(&self.room, self.has_heard_room, status, &reason));
                    redial_or_leave(&mut commands).await
                }
                Ending::Redial => tokio::select! {
                    ending = redial_or_leave(&mut commands) => ending,
                    dialled = self.dial() => match dialled {
                        Ok(socket) => self.carry(socket, &mut commands).await,
                        Err(cause) => Ending::Closed(ABNORMAL, super::unreachable(&self.server, cause)),
                    },
                },
            };
        }
    }

    async fn dial(&self) -> anyhow::Result<Socket> {
        let config = WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE)).read_buffer_size(16 << 10);
        let handshake =
            client_async_with_config(self.room.socket_url(), super::connect(&self.server).await?, Some(config));
        let (mut socket, _) = timeout(CONNECT_TIMEOUT, handshake).await??;
        socket.send(Message::text(&self.greeting.0)).await?;
        Ok(socket)
    }

    async fn carry(&mut self, mut socket: Socket, commands: &mut Commands) -> Ending {
        (self.tell)(NetEvent::Connected(self.identity));
        loop {
            tokio::select! {
                incoming = socket.next() => {
                    let packet = match incoming {
                        Some(Ok(Message::Text(text))) => Packet { channel: Channel::Reliable, bytes: text.as_bytes().into() },
                        Some(Ok(Message::Binary(bytes))) => Packet { channel: Channel::Unreliable, bytes: bytes.into() },
                        Some(Ok(Message::Close(Some(frame)))) => return Ending::Closed(frame.code.into(), frame.reason.to_string()),
                        Some(Ok(Message::Close(None)) | Err(_)) | None => return Ending::Closed(ABNORMAL, String::new()),
                        Some(Ok(_)) => continue,
                    };
                    self.has_heard_room = true;
                    (self.tell)(NetEvent::FromHost(packet));
                }
                command = commands.recv() => {
                    let message = match command {
                        Some(NetCommand::ToHost(Packet { channel: Channel::Reliable, bytes })) => Message::text(&*String::from_utf8_lossy(&bytes)),
                        Some(NetCommand::ToHost(Packet { channel: Channel::Unreliable, bytes })) => Message::binary(bytes),
                        Some(NetCommand::Redial) => return Ending::Redial,
                        Some(_) => continue,
                        None => break,
                    };
                    // One that has failed leaves the reason for the closing to be read.
                    if timeout(SEND_TIMEOUT, socket.send(message)).await.is_err() {
                        return Ending::Closed(ABNORMAL, String::new());
                    }
                }
            }
        }
        // A socket that is dropped with messages unread is reset, and the room might never hear the goodbye.
        let _ = timeout(PARTING, async {
            let _ = socket.close(None).await;
            while let Some(Ok(_)) = socket.next().await {}
        })
        .await;
        Ending::Left
    }
}
