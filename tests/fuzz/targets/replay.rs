//! Any bytes as a replay: verified as far as they hold, and then surveyed and painted as the viewer does.
#![no_main]

use powderkeg_evidence::replay::{read_tape, verify};
use powderkeg_render::Canvas;
use powderkeg_session::Session;

/// A minute. A file of a few bytes may claim hours.
const MOST_TICKS: u32 = 3600;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = verify(bytes);
    if let Some(tape) = read_tape(bytes).ok().filter(|tape| tape.length() <= MOST_TICKS) {
        powderkeg_render::draw(&Session::new(Default::default(), Default::default()).watching(tape).frame(), &mut Canvas::at_scale(1));
    }
});
