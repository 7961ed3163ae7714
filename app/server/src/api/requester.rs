//! Who a request comes from, and whether their connection can be trusted with a secret.

use std::net::{IpAddr, SocketAddr};

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri, Version, header};
use powderkeg_net::CloseCause;
use powderkeg_web::Caller;

use super::ServerState;
use crate::credentials::TokenHash;
use crate::refusal::Refusal;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_PROTO: &str = "x-forwarded-proto";

/// Who has sent a request. Unlike [`Caller`], which is the TCP peer, it looks through the declared proxies. The `admit`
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
    /// From a proxy that has not been declared, or that sets no headers. Nothing is known about the connection to that proxy.
    UnknownProxy,
}

impl Requester {
    pub fn of(request: &Request, server: &ServerState) -> Result<Requester, Refusal> {
        let headers = request.headers();
        let peer =
            request.extensions().get::<Caller>().ok_or_else(|| Refusal::internal("a request has no caller"))?.address;
        let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let (address, transport) = if server.proxies.contains(&peer) {
            behind_proxies(peer, headers, server)
        } else if server.has_tls {
            (peer, Transport::Tls)
        } else if peer.is_loopback() {
            (peer, if seems_passed_on(request, host.as_ref()) { Transport::UnknownProxy } else { Transport::Loopback })
        } else {
            (peer, Transport::Plain)
        };
        Ok(Requester { address, transport, host: host.filter(|host| !host.as_str().contains('@')) })
    }

    /// Why this connection cannot be trusted with a password or a token, or None if it can.
    pub fn insecure_reason(&self) -> Option<CloseCause> {
        match self.transport {
            Transport::Tls | Transport::Loopback => None,
            Transport::Plain => Some(CloseCause::NeedsTls),
            Transport::UnknownProxy => Some(CloseCause::UnknownProxy),
        }
    }

    pub fn ensure_secure(&self) -> Result<(), Refusal> {
        self.insecure_reason().map_or(Ok(()), |cause| Err(Refusal::new(StatusCode::FORBIDDEN, cause.phrase())))
    }

    /// The server's address as the requester wrote it, which should also work for their friends.
    pub fn origin(&self) -> Result<String, Refusal> {
        let host = self.host.as_ref().ok_or_else(|| Refusal::bad_request("The request needs a Host header"))?;
        Ok(format!("{}://{host}", if self.transport == Transport::Tls { "https" } else { "http" }))
    }
}

/// A header's values, the last first.
fn values_from_last<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(name).iter().rev();
    lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(',')).map(str::trim)
}

/// Each proxy appends whom it has heard from, after whatever the client has claimed. So the list is believed from its end,
/// for as long as it names declared proxies.
fn behind_proxies(peer: IpAddr, headers: &HeaderMap, server: &ServerState) -> (IpAddr, Transport) {
    let parse = |it: &str| it.parse().or_else(|_| it.parse().map(|it: SocketAddr| it.ip())).ok();
    let (mut address, mut hops) = (peer, 0);
    for sender in values_from_last(headers, FORWARDED_FOR).map_while(parse) {
        address = IpAddr::to_canonical(&sender);
        hops += 1;
        if !server.proxies.contains(&address) {
            break;
        }
    }
    let transport = match values_from_last(headers, FORWARDED_PROTO).take(hops.max(1)).last() {
        Some(scheme) if ["https", "wss"].contains(&&*scheme.to_lowercase()) => Transport::Tls,
        Some(_) => Transport::Plain,
        None if server.has_tls && hops == 0 => Transport::Tls,
        None => Transport::UnknownProxy,
    };
    (address, transport)
}

/// Whether a request on loopback shows any sign of having come from elsewhere. A proxy that sets no header either passes
/// on the name that was asked for, or speaks HTTP/1.0 as nginx does; and a browser says where its page came from.
fn seems_passed_on(request: &Request, host: Option<&Authority>) -> bool {
    let is_elsewhere = |host: &str| {
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        !host.eq_ignore_ascii_case("localhost") && !ip.is_ok_and(|ip| ip.is_loopback())
    };
    let headers = request.headers();
    let origin = headers.get(header::ORIGIN).and_then(|origin| Uri::try_from(origin.as_bytes()).ok());
    [FORWARDED_FOR, FORWARDED_PROTO, "forwarded", "via", "x-real-ip"].iter().any(|&name| headers.contains_key(name))
        || request.version() == Version::HTTP_10
        || host.is_some_and(|host| is_elsewhere(host.host()))
        || origin.is_some_and(|origin| origin.scheme_str() == Some("http") && origin.host().is_some_and(is_elsewhere))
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
