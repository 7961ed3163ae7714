//! Any text as an invitation, a server's address, a file's name, and the options in a page's address.
#![no_main]

use powderkeg_options::{MatchDefaults, MatchOptions, NoFiles};
use powderkeg_session::{Invitation, Server};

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
    let pairs = text.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, value)| (name.into(), value.into()));
    if let Ok(options) = MatchOptions::from_pairs(&pairs.collect::<Vec<_>>()) {
        let _ = options.start(&MatchDefaults::REPEATABLE, &NoFiles);
    }
});
