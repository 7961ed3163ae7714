//! A host's web port: HTTP for the pages, and a WebSocket for each browser. It has a runtime on a thread of its own.

mod guests;
mod pages;
mod socket;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

pub use self::guests::WebGuests;
pub use self::pages::find_site;
use self::socket::{Caller, Door};
use super::{Code, Tell};

/// A browser opens up to six while it loads a page.
const MOST_CONNECTIONS: usize = 128;
const MOST_FROM_ONE_ADDRESS: usize = 64;
/// From one address. The whole game is some fifteen files.
const REQUESTS: Quota = Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(300).unwrap());
/// For a request's headers, and between two requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const LONGEST_HEADERS: usize = 16 << 10;
/// For all of a connection that has not become a WebSocket.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(120);
/// How long the last messages get to leave, when the host closes.
const PARTING: Duration = Duration::from_millis(500);

/// It listens until it is dropped.
pub struct WebPort {
    pub guests: WebGuests,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl WebPort {
    pub fn open(address: SocketAddr, code: Code, site: Option<&Path>, tell: Tell) -> io::Result<WebPort> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let guests = WebGuests::default();
        let door = Arc::new(Door::new(code, guests.clone(), tell));
        let router = pages::router(site).route("/ws", get(socket::upgrade).with_state(Arc::clone(&door)));
        let router = router.layer(middleware::from_fn_with_state(Arc::new(RateLimiter::keyed(REQUESTS)), limit_rate));
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("web".to_owned()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, router) => {}
                    _ = stopped => {}
                }
                let _ = timeout(PARTING, door.emptied()).await;
            })
        })?;
        Ok(WebPort { guests, stop: Some((stop, thread)) })
    }
}

impl Drop for WebPort {
    fn drop(&mut self) {
        self.guests.disconnect_all();
        if let Some((stop, thread)) = self.stop.take() {
            drop(stop);
            // A panic there has been printed, and has cost only the browsers their connections.
            let _ = thread.join();
        }
    }
}

async fn limit_rate(
    State(requests): State<Arc<DefaultKeyedRateLimiter<IpAddr>>>,
    Extension(Caller(from)): Extension<Caller>,
    request: Request,
    next: Next,
) -> Response {
    requests.retain_recent();
    match requests.check_key(&from) {
        Ok(()) => next.run(request).await,
        Err(_) => (StatusCode::TOO_MANY_REQUESTS, "Too many requests; wait a few seconds\n").into_response(),
    }
}

async fn accept(listener: TcpListener, router: Router) {
    let mut open: Vec<Weak<IpAddr>> = Vec::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of file descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        open.retain(|caller| caller.strong_count() > 0);
        let from_there = open.iter().filter_map(Weak::upgrade).filter(|address| **address == from.ip()).count();
        if open.len() < MOST_CONNECTIONS && from_there < MOST_FROM_ONE_ADDRESS {
            let caller = Caller(Arc::new(from.ip()));
            open.push(Arc::downgrade(&caller.0));
            tokio::spawn(serve(stream, router.clone().layer(Extension(caller))));
        }
    }
}

async fn serve(stream: TcpStream, router: Router) {
    // A press must not wait for the last one to be acknowledged.
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    if let Ok(Err(error)) = timeout(CONNECTION_TIMEOUT, connection).await {
        tracing::debug!("a web connection has failed: {error}");
    }
}
