//! What a guest needs to get into a room, and the link that carries it in one piece.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::server::Server;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// A host's address, or a server's origin with its scheme.
    pub address: String,
    pub code: String,
}

impl Invitation {
    /// A field for an address or a code takes a whole link.
    pub(crate) const LONGEST_LINK: usize = 512;

    pub const DEFAULT_PORT: u16 = 7461;

    pub fn to_room(server: &Server, code: String) -> Invitation {
        Invitation { address: server.origin(), code }
    }

    /// None for a host's.
    pub fn server(&self) -> Option<Server> {
        Server::parse(&self.address).ok().filter(|_| self.address.contains("://"))
    }

    pub fn socket_url(&self) -> String {
        let origin = self.server().map_or_else(|| format!("http://{}", self.address_with_port()), |it| it.origin());
        format!("{}/ws", origin.replacen("http", "ws", 1))
    }

    /// To the whole game where the host has it, and else to the controller. A browser never sends the part after the
    /// `#` in a request, so the code stays out of any proxy's log.
    pub fn link(&self) -> String {
        self.link_to("")
    }

    pub fn controller_link(&self) -> String {
        self.link_to("pad")
    }

    fn link_to(&self, page: &str) -> String {
        let code = utf8_percent_encode(&self.code, ESCAPED);
        match self.server() {
            Some(server) => format!("{}#{code}", format!("{}/room/{page}", server.origin()).trim_end_matches('/')),
            None => format!("http://{}/{page}#{code}", self.address_with_port()),
        }
    }

    /// Whether a text is meant as a link, as opposed to an address or a code.
    pub fn is_link(text: &str) -> bool {
        text.contains('/')
    }

    /// Reads a link to either page of a host or of a server's room, also without its `http://` or in the quotes or brackets that a chat puts round it.
    pub fn from_link(link: &str) -> Result<Invitation, &'static str> {
        let link = link.trim().trim_matches(['<', '>', '"', '\'', '“', '”']);
        let (page, code) = link.split_once('#').unwrap_or((link, ""));
        let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
        let host = rest.split(['/', '?']).next().unwrap_or_default();
        let is_room = rest.split('?').next().and_then(|it| it.split('/').nth(1)) == Some("room");
        let server = is_room.then(|| Server::parse(page)).transpose()?;
        if !is_room && (!scheme.eq_ignore_ascii_case("http") || host.is_empty()) {
            return Err("That link is no invitation, which looks like http://ADDRESS:PORT/#CODE");
        }
        let code = percent_decode_str(code).decode_utf8_lossy().trim().to_owned();
        if code.is_empty() {
            return Err("That link has no join code; copy all of it, with the part after the #");
        }
        // A browser leaves the port out of a link when it is HTTP's own.
        Ok(Invitation { address: server.map_or_else(|| with_port(host, 80), |server| server.origin()), code })
    }

    pub fn address_with_port(&self) -> String {
        with_port(&self.address, Invitation::DEFAULT_PORT)
    }
}

fn with_port(host: &str, port: u16) -> String {
    match host.matches(':').count() {
        2.. if !host.starts_with('[') => format!("[{host}]:{port}"),
        1.. if !host.ends_with(']') => host.to_owned(),
        _ => format!("{host}:{port}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_carries_any_address_and_code() {
        for (address, code) in [
            ("192.168.1.20:7461", "AB01-CD23"),
            ("[::1]:9", "tea & #1/2 100% é"),
            ("https://club.example", "AB01"),
            ("http://[::1]:9", "AB01"),
        ] {
            let invitation = Invitation { address: address.to_owned(), code: code.to_owned() };
            assert_eq!(Invitation::from_link(&invitation.link()).as_ref(), Ok(&invitation));
            assert_eq!(Invitation::from_link(&invitation.controller_link()), Ok(invitation));
        }
    }

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        for link in [" <HTTP://den:80/#AB>\n", "den/#AB", "\"http://den/pad?from=chat#AB\""] {
            assert_eq!(Invitation::from_link(link), Ok(Invitation { address: "den:80".into(), code: "AB".into() }));
        }
    }

    #[test]
    fn a_room_on_a_server_is_told_from_a_host() {
        let read = |link: &str| Invitation::from_link(link).unwrap();
        assert_eq!(read("club.example/room?from=chat#AB").socket_url(), "wss://club.example/ws");
        assert_eq!(read("http://den:7462/room/pad#AB").link(), "http://den:7462/room#AB");
        assert_eq!(read("http://room:7461/#AB").server(), None);
    }

    #[test]
    fn a_link_that_is_cut_short_or_foreign_says_so() {
        assert!(Invitation::from_link("http://den:7461/").unwrap_err().contains("no join code"));
        assert!(Invitation::from_link("ftp://den/#AB").unwrap_err().contains("no invitation"));
    }
}
