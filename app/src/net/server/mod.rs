//! The desktop's connections to a server: HTTP for its routes, and a WebSocket for a room. With TLS, both trust the
//! system's certificates, or those that `SSL_CERT_FILE` names. Neither uses a proxy.

mod http;
mod link;
mod spare;
mod websocket;

pub(super) use self::http::HttpClient;
pub(super) use self::link::ServerLink;
