//! Any bytes as a cup; one that is accepted must make a match for any party, and read the same once it is written.
#![no_main]

use std::sync::Arc;

use powderkeg_sim::setup::CupSource;
use powderkeg_sim::{Match, Setup, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    CupSource::resembles(&source);
    let Ok(cup) = CupSource::parse(&source).map(Arc::new) else { return };
    assert!(cup.is_within_limits());
    let written = cup.text();
    if CupSource::SIZE_LIMIT.check(written.len()).is_ok() {
        assert_eq!(CupSource::parse(&written).as_ref(), Ok(&*cup));
    }
    let mut setup = Setup::battle(1, 2 + bytes.len() % 7, 1);
    setup.deal_cup(&cup);
    Match::new(setup).unwrap();
});
