//! Any bytes as a replay, played as far as they hold.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = powderkeg_evidence::replay::verify(bytes);
});
