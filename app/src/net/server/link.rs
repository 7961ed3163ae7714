//! A guest's WebSocket to a room on a server. It dials when it is opened, and again whenever the client asks.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use powderkeg_net::message::{Channel, Packet};
use powderkeg_net::{Identity, code};
use powderkeg_session::{ConnectError, Invitation, NetCommand, NetError, NetEvent, Secret};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::spare::SpareSocket;
use super::websocket::{WebSocket, dial, message_of};
use crate::net::guest;
use crate::net::link::{Link, Notify};

const SEND_TIMEOUT: Duration = Duration::from_secs(2);
/// How long the goodbye gets to arrive.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// The WebSocket status of a connection that has broken.
const ABNORMAL: u16 = 1006;

type Commands = UnboundedReceiver<NetCommand>;

/// Its thread passes what arrives straight to the session, so the network actor only forwards commands.
pub struct ServerLink {
    commands: UnboundedSender<NetCommand>,
    thread: JoinHandle<()>,
}

impl ServerLink {
    pub fn open(
        room: &Invitation,
        who: &str,
        token: Option<&Secret>,
        identity_file: Option<&Path>,
        notify: &Notify,
    ) -> Result<ServerLink, NetError> {
        let url = room.socket_url().ok_or_else(|| NetError::UnknownHost(room.address.clone()))?;
        let start = || -> anyhow::Result<ServerLink> {
            let dialler = Dialler {
                url,
                room: room.clone(),
                greeting: NetCommand::greeting(room, token),
                identity: guest::identity(identity_file, code::normalised(&room.code).as_bytes(), who)?,
                has_heard_room: false,
                notify: notify.clone(),
            };
            let (commands, receiver) = unbounded_channel();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let thread = thread::Builder::new().name("socket".to_owned()).spawn(move || {
                runtime.block_on(dialler.run(receiver));
                // This does not wait for a name lookup that hangs.
                runtime.shutdown_background();
            })?;
            Ok(ServerLink { commands, thread })
        };
        start().map_err(|error| NetError::Unreachable(room.address.clone(), ConnectError::system(error)))
    }
}

impl Link for ServerLink {
    fn handle_command(&mut self, command: NetCommand, _: &dyn Fn(NetEvent)) {
        let _ = self.commands.send(command);
    }

    fn close(self) {
        drop(self.commands);
        // A panic there has been printed, and has cost only this connection.
        let _ = self.thread.join();
    }
}

struct Dialler {
    url: String,
    room: Invitation,
    greeting: Secret,
    identity: Identity,
    has_heard_room: bool,
    notify: Notify,
}

/// Also returns if the session has left the room. Packets are dropped meanwhile, since there is no connection for them.
async fn wait_for_redial(commands: &mut Commands) {
    while commands.recv().await.is_some_and(|command| command != NetCommand::Redial) {}
}

impl Dialler {
    async fn run(mut self, mut commands: Commands) {
        while !commands.is_closed() {
            let ending = tokio::select! {
                () = wait_for_redial(&mut commands) => None,
                dialled = dial(&self.url, &self.greeting) => match dialled {
                    Ok(socket) => self.carry(socket, &mut commands).await,
                    Err(_) if self.has_heard_room => Some(NetEvent::Disconnected),
                    Err(cause) => Some(NetEvent::Failed(NetError::Unreachable(self.room.address.clone(), cause))),
                },
            };
            if let Some(event) = ending {
                (self.notify)(event);
                wait_for_redial(&mut commands).await;
            }
        }
    }

    fn closed(&self, status: u16, reason: &str) -> Option<NetEvent> {
        Some(NetEvent::socket_closed(&self.room, self.has_heard_room, status, reason))
    }

    /// Returns the event that tells of the connection's end, or None if the session itself has ended it.
    async fn carry(&mut self, mut socket: WebSocket, commands: &mut Commands) -> Option<NetEvent> {
        (self.notify)(NetEvent::Connected(self.identity));
        let mut spare: Option<SpareSocket> = None;
        loop {
            tokio::select! {
                incoming = socket.next() => {
                    let packet = match incoming {
                        Some(Ok(Message::Text(text))) => Packet { channel: Channel::Reliable, bytes: text.as_bytes().into() },
                        Some(Ok(Message::Binary(bytes))) => Packet { channel: Channel::Unreliable, bytes: bytes.into() },
                        Some(Ok(Message::Close(Some(frame)))) => return self.closed(frame.code.into(), &frame.reason),
                        Some(Ok(Message::Close(None)) | Err(_)) | None => return self.closed(ABNORMAL, ""),
                        Some(Ok(_)) => continue,
                    };
                    self.has_heard_room = true;
                    (self.notify)(NetEvent::FromHost(packet));
                }
                command = commands.recv() => {
                    let message = match command {
                        Some(NetCommand::ToHost(packet)) => message_of(packet),
                        Some(NetCommand::DialSpare(first)) => {
                            spare.insert(SpareSocket::dial(&self.url, &self.greeting, &self.notify)).send(first);
                            continue;
                        }
                        Some(NetCommand::ToHostOnSpare(packet)) => {
                            if let Some(spare) = &spare {
                                spare.send(packet);
                            }
                            continue;
                        }
                        Some(NetCommand::Redial) => return None,
                        Some(_) => continue,
                        None => break,
                    };
                    // A send that fails is ignored, so that the next read can find why the socket has closed.
                    if timeout(SEND_TIMEOUT, socket.send(message)).await.is_err() {
                        return self.closed(ABNORMAL, "");
                    }
                }
            }
        }
        // A socket that is dropped with messages unread is reset, and the room might never hear the goodbye.
        let _ = timeout(CLOSE_TIMEOUT, async {
            let _ = socket.close(None).await;
            while let Some(Ok(_)) = socket.next().await {}
        })
        .await;
        None
    }
}
