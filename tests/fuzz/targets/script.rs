//! Any bytes as a script.
#![no_main]

use powderkeg_evidence::script::{Script};
use powderkeg_sim::{text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = text::decode(bytes) {
        Script::resembles(&text);
        let _ = Script::parse(&text, 2);
    }
});
