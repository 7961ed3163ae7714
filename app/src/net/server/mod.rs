//! The desktop's lines to a server: HTTP for its routes and a WebSocket for a room, over TLS where the address says so.

mod call;
mod link;

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use powderkeg_session::Server;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

pub(super) use self::call::call;
pub(super) use self::link::ServerLink;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(6);

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

async fn connect(server: &Server) -> io::Result<Box<dyn Stream>> {
    let connecting = async {
        let stream = TcpStream::connect((&*server.host, server.port)).await?;
        stream.set_nodelay(true)?;
        if !server.has_tls {
            return Ok(Box::new(stream) as Box<dyn Stream>);
        }
        let name = ServerName::try_from(server.host.clone()).map_err(io::Error::other)?;
        Ok(Box::new(tls().connect(name, stream).await?) as Box<dyn Stream>)
    };
    timeout(CONNECT_TIMEOUT, connecting).await.unwrap_or_else(|_| Err(io::Error::other("it does not answer")))
}

/// It trusts the system's certificates, or those that `SSL_CERT_FILE` names.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far sooner than aws-lc")]
fn tls() -> TlsConnector {
    static CONFIG: OnceLock<Arc<ClientConfig>> = OnceLock::new();
    let make = || {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let builder =
            ClientConfig::builder_with_provider(ring::default_provider().into()).with_safe_default_protocol_versions();
        Arc::new(builder.expect("ring has TLS 1.2 and 1.3").with_root_certificates(roots).with_no_client_auth())
    };
    Arc::clone(CONFIG.get_or_init(make)).into()
}

fn unreachable(server: &Server, cause: impl std::fmt::Display) -> String {
    format!("Cannot reach {}: {cause}", server.origin())
}

/// Runs one task on a thread of its own. A name lookup that hangs is left behind.
fn spawn(name: &str, task: impl Future<Output = ()> + Send + 'static) -> io::Result<std::thread::JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        runtime.block_on(task);
        runtime.shutdown_background();
    })
}
