//! Addresses as people type them, and the server that one names.

use std::net::Ipv6Addr;

use powderkeg_net::message::SERVER_PORT;
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};
use url::{Host, Position, Url};

/// Why a typed address or link cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum AddressError {
    NotAServer,
    NotAnInvitation,
    NoCode,
    LinkToHost,
}

impl From<&AddressError> for Text {
    fn from(error: &AddressError) -> Text {
        match error {
            AddressError::NotAServer => text!("address-not-server"),
            AddressError::NotAnInvitation => text!("address-not-invitation"),
            AddressError::NoCode => text!("address-no-code"),
            AddressError::LinkToHost => text!("address-of-host"),
        }
    }
}

pub(crate) fn has_scheme(text: &str) -> bool {
    text.contains("://")
}

/// Reads an address that has no scheme. `Url` drops a port that is its scheme's default, so a made-up scheme stands in.
pub(crate) fn host_and_port(text: &str) -> Option<(Host, Option<u16>)> {
    if let Ok(ip) = text.parse::<Ipv6Addr>() {
        return Some((Host::Ipv6(ip), None));
    }
    let url = Url::parse(&format!("none://{text}")).ok().filter(has_no_user)?;
    Some((Host::parse(url.host_str()?).ok()?, url.port()))
}

/// An address like `club.example@evil.example` only seems to name the first of the two.
pub(crate) fn has_no_user(url: &Url) -> bool {
    url[Position::BeforeUsername..Position::BeforeHost].is_empty()
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(ip) => ip.is_loopback(),
        Host::Ipv6(ip) => ip.is_loopback(),
    })
}

/// A server's scheme, host and port. Two spellings of one address are equal, so that a token is sent to the server that
/// it came from and to no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Server(Url);

impl Server {
    /// With no scheme, a name on the internet means https, and anything else http on a server's usual port.
    pub fn parse(text: &str) -> Result<Server, AddressError> {
        let text = text.trim();
        let url = if has_scheme(text) { Url::parse(text).ok() } else { with_default_scheme(text) };
        url.filter(|url| matches!(url.scheme(), "http" | "https") && has_no_user(url))
            .and_then(|url| url.join("/").ok())
            .map(Server)
            .ok_or(AddressError::NotAServer)
    }

    /// The host, and the port unless it is the scheme's default.
    pub fn name(&self) -> String {
        self.0.authority().to_owned()
    }

    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    /// No path can make it name another machine.
    pub fn url(&self, path: &str) -> Url {
        let mut url = self.0.clone();
        url.set_path(path);
        url
    }

    pub fn has_tls(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// The server would refuse a secret that came any other way, but by then it would have crossed the network.
    pub fn may_be_sent_secrets(&self) -> bool {
        self.has_tls() || is_loopback(&self.0)
    }
}

fn with_default_scheme(text: &str) -> Option<Url> {
    let (host, port) = host_and_port(text)?;
    let is_public = |name: &str| name.contains('.') && !name.ends_with(".local") && !name.ends_with(".lan");
    let address = match (&host, port) {
        (Host::Domain(name), None | Some(443)) if is_public(name) => format!("https://{host}"),
        _ => format!("http://{host}:{}", port.unwrap_or(SERVER_PORT)),
    };
    Url::parse(&address).ok()
}

impl TryFrom<String> for Server {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Server, AddressError> {
        Server::parse(&text)
    }
}

impl From<Server> for String {
    fn from(server: Server) -> String {
        server.origin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (text, origin) in [
            (" Club.Example ", "https://club.example"),
            ("HTTPS://club.example:443/room#AB", "https://club.example"),
            ("club.example:7462", "http://club.example:7462"),
            ("club.example:443", "https://club.example"),
            ("club.example:80/room", "http://club.example"),
            ("xn--caf-dma.example", "https://xn--caf-dma.example"),
            ("my_den", "http://my_den:7462"),
            ("[::1]", "http://[::1]:7462"),
            ("192.168.1.20", "http://192.168.1.20:7462"),
            ("den.local", "http://den.local:7462"),
            ("localhost:9", "http://localhost:9"),
            ("http://den/", "http://den"),
            ("::1", "http://[::1]:7462"),
            ("https://[::1]:9", "https://[::1]:9"),
        ] {
            let server = Server::parse(text).unwrap();
            assert_eq!((&*server.origin(), Server::parse(origin)), (origin, Ok(server.clone())));
        }
        for text in [
            "",
            "ftp://den",
            "den:port",
            "den:70000",
            "two words",
            "localhost:1@club.example",
            "https://a@den",
            "http://",
        ] {
            assert!(Server::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn no_path_leads_to_another_machine() {
        let server = Server::parse("club.example").unwrap();
        for path in ["//other.example/", "@other.example", "\\\\other.example", "https://other.example"] {
            assert_eq!(Server::parse(server.url(path).as_str()).as_ref(), Ok(&server), "{path}");
        }
    }

    #[test]
    fn secrets_go_only_over_tls_or_loopback() {
        let may = |text: &str| Server::parse(text).unwrap().may_be_sent_secrets();
        assert!(["club.example", "localhost", "127.0.0.2", "[::1]:9"].into_iter().all(may));
        assert!(
            !["http://club.example", "192.168.1.20", "http://localhost.example", "http://127.0.0.1.example"]
                .into_iter()
                .any(may)
        );
    }
}
