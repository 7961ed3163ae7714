//! Any text as a day and as the link of a daily run, and any bytes as a run's inputs, plain or packed. A server does the
//! same with an entry for its board.
#![no_main]
#![allow(dead_code, reason = "it borrows a private file of the sim's, and needs only a part")]

#[path = "../../../sim/src/daily/packing.rs"]
mod packing;

use powderkeg_sim::daily::{Day, RUN_TICKS, Run};
use powderkeg_sim::{Direction, Input};

fn held(&byte: &u8) -> impl Iterator<Item = Input> + use<> {
    let mut input = Input::walking(Direction::ALL.get(usize::from(byte & 7)).copied());
    input.bomb = byte & 8 != 0;
    input.item = byte & 16 != 0;
    std::iter::repeat_n(input, 1 << (byte >> 5))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(day) = text.parse::<Day>() {
        assert_eq!(day.to_string(), text.trim());
    }
    if let Ok(run) = Run::read(&text) {
        assert_eq!(Run::read(&run.code()), Ok(run));
    }
    // Hardly any made-up text passes the checksum, so what lies behind it gets runs that are made from the bytes.
    let (day, inputs) = match bytes {
        [0, day, presses @ ..] => (day, presses.iter().cycle().flat_map(held).take(RUN_TICKS).collect()),
        [1, day, packed @ ..] => (day, packing::unpack(packed, RUN_TICKS)),
        _ => return,
    };
    if let Some(run) = Run::new(Day::FIRST.plus((*day).into()), inputs) {
        run.play();
        assert_eq!(Run::read(&run.code()), Ok(run));
    }
});
