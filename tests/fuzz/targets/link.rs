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
        assert!(it.socket_url().is_some(), "{it:?}");
        for link in [it.link(), it.controller_link()] {
            assert_eq!(Invitation::from_link(&link).as_ref(), Ok(&it));
        }
    }
    if let Ok(server) = Server::parse(text) {
        assert_eq!(Server::parse(&server.origin()), Ok(server));
    }
    if let Ok(options) = MatchOptions::from_pairs(text.split('&')) {
        let _ = options.start(&MatchDefaults::REPEATABLE, &NoFiles);
    }
});
