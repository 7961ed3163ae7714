//! Any bytes as a map; one that is accepted must also play.
#![no_main]

use powderkeg_sim::modes::Rules;
use powderkeg_sim::setup::MapSource;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else { return };
    let mut setup = Setup::classic(1);
    setup.rules = Rules::Classic { map: Some(MapSource { origin: String::new(), text }) };
    let Ok(mut game) = Match::new(setup) else { return };
    // The map's own bytes press the keys, for long enough that a bomb goes off and the player comes back.
    for &byte in bytes.iter().rev().cycle().take(24) {
        let mut inputs = Inputs::default();
        inputs[0] = Input::walking(Direction::ALL.get(usize::from(byte % 5)).copied());
        (inputs[0].bomb, inputs[0].confirm) = (byte & 8 != 0, byte & 16 != 0);
        (0..10).for_each(|_| game.step(&inputs));
    }
    game.hash();
});
