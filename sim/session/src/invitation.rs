//! What a guest needs to get into a room, and the link that carries it in one piece.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::server::address::{self, AddressError, Server};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// A host's address, or a server's origin with its scheme.
    pub address: String,
    pub code: String,
}

impl Invitation {
    /// The length of the fields for an address and for a code, since a whole link may be pasted into either.
    pub(crate) const LONGEST_LINK: usize = 512;

    pub const DEFAULT_PORT: u16 = 7461;

    pub(crate) fn to_room(server: &Server, code: String) -> Invitation {
        Invitation { address: server.origin(), code }
    }

    /// The server that the room is on, or None if a player hosts it.
    pub fn server(&self) -> Option<Server> {
        Server::parse(&self.address).ok().filter(|_| address::has_scheme(&self.address))
    }

    /// The URL of a path on the host or the server. None if the address is malformed.
    pub fn url(&self, path: &str) -> Option<Url> {
        if address::has_scheme(&self.address) {
            return Some(self.server()?.url(path));
        }
        let (host, port) = address::host_and_port(&self.address)?;
        Url::parse(&format!("http://{host}:{}{path}", port.unwrap_or(Invitation::DEFAULT_PORT))).ok()
    }

    pub fn socket_url(&self) -> Option<String> {
        let mut url = self.url("/ws")?;
        url.set_scheme(if url.scheme() == "https" { "wss" } else { "ws" }).ok()?;
        Some(url.into())
    }

    /// Whether the address works only on this machine.
    pub(crate) fn is_loopback(&self) -> bool {
        self.url("/").is_some_and(|url| address::is_loopback(&url))
    }

    /// The link to the whole game if the host serves that, and otherwise to the controller.
    pub fn link(&self) -> String {
        self.link_to(if self.server().is_some() { "/room" } else { "/" })
    }

    pub fn controller_link(&self) -> String {
        self.link_to(if self.server().is_some() { "/room/pad" } else { "/pad" })
    }

    /// The code goes in the fragment, which a browser never sends, so it stays out of any proxy's log.
    fn link_to(&self, path: &str) -> String {
        let Some(mut url) = self.url(path) else { return String::new() };
        url.set_fragment(Some(&utf8_percent_encode(&self.code, ESCAPED).to_string()));
        url.into()
    }

    /// Whether a text is meant as a link, as opposed to an address or a code.
    pub fn is_link(text: &str) -> bool {
        text.contains('/')
    }

    /// Reads any link to a host or to a server's room, also without its scheme or in a chat's quotes or brackets.
    pub fn from_link(link: &str) -> Result<Invitation, AddressError> {
        let link = link.trim().trim_matches(['<', '>', '"', '\'', '“', '”']);
        let url = Url::parse(&if address::has_scheme(link) { link.to_owned() } else { format!("http://{link}") });
        let url = url.ok().filter(address::has_no_user).ok_or(AddressError::NotAnInvitation)?;
        let is_room = url.path_segments().and_then(|mut segments| segments.next()) == Some("room");
        let address = match (url.scheme(), url.host(), url.port_or_known_default()) {
            _ if is_room => Server::parse(link)?.origin(),
            ("http", Some(host), Some(port)) => format!("{host}:{port}"),
            _ => return Err(AddressError::NotAnInvitation),
        };
        let code = percent_decode_str(url.fragment().unwrap_or_default()).decode_utf8_lossy().trim().to_owned();
        if code.is_empty() { Err(AddressError::NoCode) } else { Ok(Invitation { address, code }) }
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
    fn a_hosts_address_may_leave_out_the_usual_port() {
        let socket_url = |address: &str| Invitation { address: address.into(), code: "AB".into() }.socket_url();
        for (address, url) in [
            ("Den", "ws://den:7461/ws"),
            ("den:80", "ws://den/ws"),
            ("192.168.1.20:9", "ws://192.168.1.20:9/ws"),
            ("::1", "ws://[::1]:7461/ws"),
            ("[::1]", "ws://[::1]:7461/ws"),
        ] {
            assert_eq!(socket_url(address).as_deref(), Some(url));
        }
        assert_eq!(["", "two words", "den:70000"].map(socket_url), [None, None, None]);
    }

    #[test]
    fn a_room_on_a_server_is_told_from_a_host() {
        let read = |link: &str| Invitation::from_link(link).unwrap();
        assert_eq!(read("club.example/room?from=chat#AB").socket_url().unwrap(), "wss://club.example/ws");
        assert_eq!(read("http://den:7462/room/pad#AB").link(), "http://den:7462/room#AB");
        assert_eq!(read("http://room:7461/#AB").server(), None);
    }

    #[test]
    fn a_link_that_is_cut_short_or_foreign_says_so() {
        assert_eq!(Invitation::from_link("http://den:7461/"), Err(AddressError::NoCode));
        for link in ["ftp://den/#AB", "https://den/#AB", "http://den@other/#AB", "/#AB"] {
            assert_eq!(Invitation::from_link(link), Err(AddressError::NotAnInvitation), "{link}");
        }
    }
}
