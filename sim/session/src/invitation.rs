//! What a guest needs to get into a room, and the link that carries it in one piece.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: String,
    pub code: String,
}

impl Invitation {
    pub const DEFAULT_PORT: u16 = 7461;

    /// To the whole game where the host has it, and else to the controller. A browser never sends the part after the
    /// `#` in a request, so the code stays out of any proxy's log.
    pub fn link(&self) -> String {
        self.link_to("")
    }

    pub fn controller_link(&self) -> String {
        self.link_to("pad")
    }

    fn link_to(&self, page: &str) -> String {
        format!("http://{}/{page}#{}", self.address_with_port(), utf8_percent_encode(&self.code, ESCAPED))
    }

    /// Whether a text is meant as a link, as opposed to an address or a code.
    pub fn is_link(text: &str) -> bool {
        text.contains('/')
    }

    /// Reads a link to either page, also without its `http://` or in the quotes or brackets that a chat puts round it.
    pub fn from_link(link: &str) -> Result<Invitation, &'static str> {
        let link = link.trim().trim_matches(['<', '>', '"', '\'', '“', '”']);
        let (page, code) = link.split_once('#').unwrap_or((link, ""));
        let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
        let host = rest.split(['/', '?']).next().unwrap_or_default();
        if !scheme.eq_ignore_ascii_case("http") || host.is_empty() {
            return Err("That link is no invitation, which looks like http://ADDRESS:PORT/#CODE");
        }
        let code = percent_decode_str(code).decode_utf8_lossy().trim().to_owned();
        if code.is_empty() {
            return Err("That link has no join code; copy all of it, with the part after the #");
        }
        // A browser leaves the port out of a link when it is HTTP's own.
        Ok(Invitation { address: with_port(host, 80), code })
    }

    /// A code without letter case, spaces, dashes, or the difference between letters that look alike.
    pub fn essence_of(code: &str) -> String {
        let letters = code.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        letters.chars().filter(|&letter| !letter.is_whitespace() && letter != '-').collect()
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
        for (address, code) in [("192.168.1.20:7461", "AB01-CD23"), ("[::1]:9", "tea & #1/2 100% é")] {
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
    fn a_link_that_is_cut_short_or_foreign_says_so() {
        assert!(Invitation::from_link("http://den:7461/").unwrap_err().contains("no join code"));
        assert!(Invitation::from_link("ftp://den/#AB").unwrap_err().contains("no invitation"));
    }
}
