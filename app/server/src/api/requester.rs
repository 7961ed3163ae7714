//! Who a request comes from, and whether their connection can be trusted with a secret.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use powderkeg_web::Caller;

use super::ServerState;
use crate::credentials::TokenHash;
use crate::refusal::Refusal;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_PROTO: &str = "x-forwarded-proto";

/// Who has sent a request. Unlike [`Caller`], which is the TCP peer, it looks through a declared proxy. The `admit`
/// middleware makes it, and routes take it as an extractor.
#[derive(Clone)]
pub struct Requester {
    pub address: IpAddr,
    pub transport: Transport,
    host: Option<Authority>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transport {
    /// TLS, either to the server itself or to a declared proxy.
    Tls,
    Loopback,
    Plain,
    /// Loopback, from a proxy that has not been declared. Nothing is known about the connection to that proxy.
    UnknownProxy,
}

impl Requester {
    pub fn of(request: &Request, server: &ServerState) -> Result<Requester, Refusal> {
        let headers = request.headers();
        let peer =
            request.extensions().get::<Caller>().ok_or_else(|| Refusal::internal("a request has no caller"))?.address;
        let is_forwarded = [FORWARDED_FOR, FORWARDED_PROTO, "forwarded"].iter().any(|&name| headers.contains_key(name));
        let (address, transport) = if is_forwarded && server.proxies.contains(&peer) {
            let is_tls =
                last_value(headers, FORWARDED_PROTO).is_some_and(|it| ["https", "wss"].contains(&&*it.to_lowercase()));
            let parse = |it: &str| it.parse().or_else(|_| it.parse().map(|it: SocketAddr| it.ip())).ok();
            (
                last_value(headers, FORWARDED_FOR).and_then(parse).unwrap_or(peer),
                if is_tls { Transport::Tls } else { Transport::Plain },
            )
        } else if server.has_tls {
            (peer, Transport::Tls)
        } else if peer.is_loopback() {
            (peer, if is_forwarded { Transport::UnknownProxy } else { Transport::Loopback })
        } else {
            (peer, Transport::Plain)
        };
        let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        Ok(Requester { address, transport, host: host.filter(|host| !host.as_str().contains('@')) })
    }

    /// Why this connection cannot be trusted with a password or a token, or None if it can.
    pub fn insecure_reason(&self) -> Option<&'static str> {
        match self.transport {
            Transport::Tls | Transport::Loopback => None,
            Transport::Plain => Some("Accounts need TLS: reach this server by https, or play as a guest"),
            Transport::UnknownProxy => {
                Some("Accounts need TLS, and this server has not been told of its proxy with --proxy")
            }
        }
    }

    pub fn ensure_secure(&self) -> Result<(), Refusal> {
        self.insecure_reason().map_or(Ok(()), |error| Err(Refusal::new(StatusCode::FORBIDDEN, error)))
    }

    /// The server's address as the requester wrote it, which should also work for their friends.
    pub fn origin(&self) -> Result<String, Refusal> {
        let host = self.host.as_ref().ok_or_else(|| Refusal::bad_request("The request needs a Host header"))?;
        Ok(format!("{}://{host}", if self.transport == Transport::Tls { "https" } else { "http" }))
    }
}

/// The last value of a header. A proxy appends its own after any that the client has sent, so only the last is trusted.
fn last_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next().map(str::trim)
}

impl<S: Sync> FromRequestParts<S> for Requester {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Requester, Refusal> {
        parts.extensions.get().cloned().ok_or_else(|| Refusal::internal("a request has no requester"))
    }
}

/// Extracts the token in `Authorization: Bearer`. It is not checked here, but in the database job that uses it.
impl<S: Sync> FromRequestParts<S> for TokenHash {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<TokenHash, Refusal> {
        Requester::from_request_parts(parts, state).await?.ensure_secure()?;
        let given = parts.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        let token =
            given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| TokenHash::of(token));
        token.ok_or_else(|| {
            Refusal::new(StatusCode::UNAUTHORIZED, "Sign in, and send the token as Authorization: Bearer")
        })
    }
}
