//! A host's web port: HTTP for the pages, and a WebSocket for each browser. It has a runtime on a thread of its own.

mod door;

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use powderkeg_web::{AddressLimit, Caller, Permits, WebGuests, accept, pages, with_page_headers};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::timeout;

use self::door::Door;
use super::code::Code;
use super::link::Notify;

/// A browser opens up to six while it loads a page.
const MOST_CONNECTIONS: usize = 128;
const MOST_FROM_ONE_ADDRESS: usize = 64;
/// The requests that one address may make at once. The whole game is some fifteen files.
const REQUESTS_BURST: u32 = 300;
const REQUEST_EVERY: Duration = Duration::from_millis(20);
/// How long the last messages get to leave, when the host closes.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// It listens until it is dropped.
pub struct WebPort {
    pub guests: WebGuests,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl WebPort {
    pub fn open(address: SocketAddr, code: Code, site: Option<&Path>, notify: Notify) -> io::Result<WebPort> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let guests = WebGuests::default();
        let door = Arc::new(Door::new(code, guests.clone(), notify));
        // A browser keeps the code after the `#` through a redirect.
        let pages = if site.is_some() { pages(site) } else { pages(None).route("/", get(Redirect::temporary("/pad"))) };
        let router = with_page_headers(pages).route("/ws", get(door::upgrade).with_state(Arc::clone(&door)));
        let requests = Arc::new(AddressLimit::new(REQUESTS_BURST, REQUEST_EVERY));
        let router = router.layer(middleware::from_fn_with_state(requests, limit_rate));
        let permits = Permits::new(MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS);
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("web".to_owned()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, router, &[], |from| permits.take(Some(from)), |stream| std::future::ready(Ok(stream))) => {}
                    _ = stopped => {}
                }
                let _ = timeout(CLOSE_TIMEOUT, door.wait_until_empty()).await;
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
    State(requests): State<Arc<AddressLimit>>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Response {
    match requests.check(caller.address) {
        Ok(()) => next.run(request).await,
        Err(_) => (StatusCode::TOO_MANY_REQUESTS, "Too many requests; wait a few seconds\n").into_response(),
    }
}
