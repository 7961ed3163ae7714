//! Sends the session's HTTP requests.

use std::cell::LazyCell;
use std::sync::LazyLock;
use std::time::Duration;

use powderkeg_session::{ConnectError, HttpRequest, HttpResponse, NetEvent, Secret};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio_rustls::rustls::crypto::ring;
use ureq::Agent;
use ureq::http::{Request, header};
use ureq::tls::{Certificate, TlsConfig};

use crate::net::link::Notify;

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(6);
const CALL_TIMEOUT: Duration = Duration::from_secs(30);
/// Twice the longest replay that a server keeps.
const LONGEST_BODY: u64 = 16 << 20;
/// A session waits for at most three queries and one other call, so a slow one holds up no other.
const THREADS: usize = 4;

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far sooner than aws-lc")]
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let roots = rustls_native_certs::load_native_certs().certs;
    let tls = TlsConfig::builder()
        .root_certs(roots.iter().map(|root| Certificate::from_der(root).to_owned()).into())
        .unversioned_rustls_crypto_provider(ring::default_provider().into());
    Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        // A token or a password must reach only the server that it is meant for.
        .max_redirects(0)
        .proxy(None)
        // A server allows each address only so many connections, so none is kept open.
        .max_idle_connections(0)
        .timeout_resolve(Some(CONNECT_TIMEOUT))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(CALL_TIMEOUT))
        .build()
        .into()
});

/// Its threads start with the first request. They are never joined, so a slow server cannot hold up the exit.
pub struct HttpClient {
    threads: LazyCell<Result<ThreadPool, ThreadPoolBuildError>>,
    notify: Notify,
}

impl HttpClient {
    pub fn new(notify: Notify) -> HttpClient {
        // A panic has been printed by the time that it is handled, and costs only its own call.
        let start =
            || ThreadPoolBuilder::new().num_threads(THREADS).thread_name(|_| "call".into()).panic_handler(drop).build();
        HttpClient { threads: LazyCell::new(start), notify }
    }

    /// Returns at once. The session gets the response as an event.
    pub fn send(&self, request: HttpRequest) {
        let (id, notify) = (request.id, self.notify.clone());
        match &*self.threads {
            Ok(threads) => threads.spawn(move || notify(NetEvent::Answer(id, fetch(request).map_err(cause)))),
            Err(error) => notify(NetEvent::Answer(id, Err(ConnectError::system(error)))),
        }
    }
}

fn fetch(HttpRequest { server, method, path, token, json, .. }: HttpRequest) -> Result<HttpResponse, ureq::Error> {
    let mut request = Request::builder().method(method).uri(server.url(&path).as_str());
    if let Some(Secret(token)) = token {
        request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let mut response = match json {
        Some(Secret(json)) => AGENT.run(request.header(header::CONTENT_TYPE, "application/json").body(json)?),
        None => AGENT.run(request.body(())?),
    }?;
    let bytes = response.body_mut().with_config().limit(LONGEST_BODY).read_to_vec()?;
    Ok(HttpResponse { status: response.status().as_u16(), body: Secret(String::from_utf8_lossy(&bytes).into_owned()) })
}

fn cause(error: ureq::Error) -> ConnectError {
    match error {
        ureq::Error::Timeout(_) => ConnectError::NoAnswer,
        error => ConnectError::system(error.into_io()),
    }
}

#[cfg(test)]
mod tests {
    use std::future::IntoFuture;
    use std::net::TcpListener;
    use std::sync::Arc;

    use axum::Router;
    use axum::http::{HeaderMap, StatusCode};
    use axum::response::Redirect;
    use axum::routing::{delete, get};
    use powderkeg_session::Server;

    use super::*;

    fn request(address: &str, method: &'static str, path: &str, json: Option<&str>) -> HttpRequest {
        let server = Server::parse(address).unwrap();
        let json = json.map(|json| Secret(json.into()));
        HttpRequest { id: 1, server, method, path: path.into(), token: Some(Secret("token".into())), json }
    }

    #[test]
    fn a_call_carries_its_token_and_body_follows_no_redirect_and_limits_the_response() {
        let refuse = async |headers: HeaderMap, body: String| {
            (StatusCode::FORBIDDEN, format!("{:?} {body}", headers[header::AUTHORIZATION]))
        };
        let router = Router::new()
            .route("/me", delete(refuse))
            .route("/moved", get(Redirect::temporary("/long")))
            .route("/long", get(async || vec![0; LONGEST_BODY as usize + 1]));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        runtime.spawn(axum::serve(listener, router).into_future());
        let calls = [("DELETE", "/me", Some("{}")), ("GET", "/moved", None), ("GET", "/long", None)];
        let fetch_all = move || calls.map(|(method, path, json)| fetch(request(&address, method, path, json)));
        let [refused, moved, long] = runtime.block_on(runtime.spawn_blocking(fetch_all)).unwrap();
        assert_eq!(refused.unwrap(), HttpResponse { status: 403, body: Secret("\"Bearer token\" {}".into()) });
        assert_eq!(moved.unwrap().status, 307);
        assert!(matches!(long, Err(ureq::Error::BodyExceedsLimit(_))));
    }

    #[test]
    fn a_silent_server_holds_up_no_other_call() {
        let [silent, closing] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let (sender, events) = crossbeam_channel::unbounded();
        let client = HttpClient::new(Arc::new(move |event| _ = sender.send(event)));
        for (id, listener) in [(1, &silent), (2, &closing)] {
            client.send(HttpRequest { id, ..request(&listener.local_addr().unwrap().to_string(), "GET", "/", None) });
        }
        drop(closing.accept());
        let event = events.recv_timeout(CALL_TIMEOUT / 2).unwrap();
        assert!(matches!(event, NetEvent::Answer(2, Err(ConnectError::System(_)))), "{event:?}");
    }
}
