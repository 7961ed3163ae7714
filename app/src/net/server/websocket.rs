//! Opens a WebSocket to a room on a server.

use futures_util::SinkExt;
use powderkeg_net::message::{Channel, Packet};
use powderkeg_session::{ConnectError, Secret};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::http::CONNECT_TIMEOUT;

/// Long enough for the largest campaign's maps.
const LONGEST_MESSAGE: usize = 4 << 20;

pub type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn dial(url: &str, greeting: &Secret) -> Result<WebSocket, ConnectError> {
    let config = WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE)).read_buffer_size(16 << 10);
    let disable_nagle = true;
    let connecting = timeout(CONNECT_TIMEOUT, connect_async_with_config(url, Some(config), disable_nagle));
    let (mut socket, _) = connecting.await.map_err(|_| ConnectError::NoAnswer)?.map_err(|error| match error {
        Error::Io(error) => ConnectError::system(error),
        error => ConnectError::system(error),
    })?;
    socket.send(Message::text(&greeting.0)).await.map_err(ConnectError::system)?;
    Ok(socket)
}

pub fn message_of(Packet { channel, bytes }: Packet) -> Message {
    match channel {
        Channel::Reliable => Message::text(&*String::from_utf8_lossy(&bytes)),
        Channel::Unreliable => Message::binary(bytes),
    }
}
