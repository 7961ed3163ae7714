//! Any text as an invitation, a server's address, a file's name, and the options in a page's address.
#![no_main]

use std::path::Path;

use powderkeg_options::{Files, MatchOptions, MatchDefaults};
use powderkeg_session::{Invitation, Server};
use powderkeg_sim::setup::{CampaignSource, MapSource};

struct NoFiles;

impl Files for NoFiles {
    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn map(&self, _: &Path) -> Result<MapSource, String> {
        Err(String::new())
    }

    fn campaign(&self, _: &Path) -> Result<CampaignSource, String> {
        Err(String::new())
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    powderkeg_net::code::normalised(text);
    let stem = powderkeg_session::file_stem_for(text);
    assert!(!stem.is_empty() && !stem.contains(['/', '\\', '\0']), "{stem:?}");
    if let Ok(it) = Invitation::from_link(text) {
        let _ = (it.server(), it.socket_url(), it.link(), it.controller_link(), it.address_with_port());
    }
    if let Ok(server) = Server::parse(text) {
        let again = Server::parse(&server.origin()).map(|it| it.may_be_sent_secrets());
        assert_eq!(again, Ok(server.may_be_sent_secrets()));
    }
    if let Ok(options) = MatchOptions::from_pairs(text.split('&')) {
        let _ = options.start(&MatchDefaults::REPEATABLE, &NoFiles);
    }
});
