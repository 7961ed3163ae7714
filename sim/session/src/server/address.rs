//! A server's address, as people type it and as a browser has it.

use std::net::IpAddr;

use powderkeg_net::message::SERVER_PORT;
use serde::{Deserialize, Serialize};

/// Two spellings of one address are equal, so that a token is sent to the server that it came from and to no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Server {
    pub has_tls: bool,
    /// An IPv6 address has no brackets.
    pub host: String,
    pub port: u16,
}

impl Server {
    /// With no scheme, a name on the internet means https, and anything else http on a server's usual port.
    pub fn parse(text: &str) -> Result<Server, &'static str> {
        const FAULT: &str = "That is no server's address, which looks like https://club.example or 192.168.1.20";
        let text = text.trim().to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").map_or((None, &*text), |(scheme, rest)| (Some(scheme), rest));
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !host.contains(':') || host.ends_with(']') => {
                (host, Some(port.parse().map_err(|_| FAULT)?))
            }
            _ => (authority, None),
        };
        let host = host.trim_start_matches('[').trim_end_matches(']');
        let is_name = !host.is_empty() && host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-_".contains(&it));
        let is_ip = host.parse::<IpAddr>().is_ok();
        let is_on_internet = !is_ip && host.contains('.') && ![".local", ".lan"].iter().any(|end| host.ends_with(end));
        let (has_tls, usual_port) = match scheme {
            _ if !is_name && !is_ip => return Err(FAULT),
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            Some(_) => return Err(FAULT),
            None if is_on_internet && port.is_none_or(|port| port == 443) => (true, 443),
            None => (false, SERVER_PORT),
        };
        Ok(Server { has_tls, host: host.to_owned(), port: port.unwrap_or(usual_port) })
    }

    /// The host, and the port unless it is the scheme's own.
    pub fn name(&self) -> String {
        let host = if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() };
        if self.port == if self.has_tls { 443 } else { 80 } { host } else { format!("{host}:{}", self.port) }
    }

    pub fn origin(&self) -> String {
        format!("http{}://{}", if self.has_tls { "s" } else { "" }, self.name())
    }

    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The server would refuse a secret that came any other way, but by then it would have crossed the network.
    pub fn may_be_sent_secrets(&self) -> bool {
        self.has_tls || self.is_loopback()
    }
}

impl TryFrom<String> for Server {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Server, &'static str> {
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
        for text in ["", "ftp://den", "den:port", "den:70000", "two words", "localhost:1@club.example", "http://"] {
            assert!(Server::parse(text).is_err(), "{text}");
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
