//! Takes TCP connections and serves HTTP on them, within limits of time and size.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, timeout};

use crate::Permit;

/// The time allowed for a handshake, for a request's headers, and between two requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const LONGEST_HEADERS: usize = 16 << 10;
/// How long a proxy's connection may be idle. It is longer than Caddy and nginx keep theirs, since a request that a proxy
/// sends just as its connection is closed would fail.
const PROXY_IDLE_TIMEOUT: Duration = Duration::from_secs(150);
/// A connection that is this old says in its next response that it will close.
const REUSE_FOR: Duration = Duration::from_secs(60);
/// The time allowed for that last response, unless it makes the connection a WebSocket.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(120);

/// Where a connection comes from; every request has one as an extension. The connection counts against the limits for
/// as long as a copy of this is kept.
#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    _permit: Arc<Permit>,
}

/// Serves connections for ever. One that `admit` gives no permit is closed unread; the others go through `handshake`,
/// which may add TLS. `proxies` are the addresses of those that carry other people's requests.
pub async fn accept<S, F>(
    listener: TcpListener,
    router: Router,
    proxies: &[IpAddr],
    admit: impl Fn(IpAddr) -> Option<Permit>,
    handshake: impl Fn(TcpStream) -> F,
) where
    S: AsyncRead + AsyncWrite + Send + Unpin + 'static,
    F: Future<Output = io::Result<S>> + Send + 'static,
{
    // This prepares the routes once, which would otherwise be done for every request.
    let router: Router = router.with_state(());
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let address = from.ip().to_canonical();
        let Some(permit) = admit(address) else { continue };
        // Nagle's algorithm would hold a press back until the previous one is acknowledged.
        let _ = stream.set_nodelay(true);
        let stream = timeout(HEADER_TIMEOUT, handshake(stream));
        let router = router.clone();
        let idle_timeout = if proxies.contains(&address) { PROXY_IDLE_TIMEOUT } else { HEADER_TIMEOUT };
        tokio::spawn(async move {
            match stream.await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
                Ok(stream) => serve(stream, router, Caller { address, _permit: Arc::new(permit) }, idle_timeout).await,
                Err(error) => tracing::debug!("a handshake has failed: {error}"),
            }
        });
    }
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    router: Router,
    caller: Caller,
    idle_timeout: Duration,
) {
    let opened_at = Instant::now();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(caller.clone());
        let responding = router.call(request);
        async move {
            let mut response = responding.await?;
            if opened_at.elapsed() >= REUSE_FOR {
                response.headers_mut().entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle_timeout)
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    if let Ok(Err(error)) = timeout(REUSE_FOR + idle_timeout + RESPONSE_TIMEOUT, connection).await {
        tracing::debug!("a web connection has failed: {error}");
    }
}
