//! Any bytes as a map; one that a mode accepts must also play.
#![no_main]

use powderkeg_sim::setup::{BattleRules, MapSource, Preset, Rules};
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    let map = Some(MapSource { origin: String::new(), text });
    let mut classic = Setup::classic(1);
    classic.rules = Rules::Classic { map: map.clone(), skipped_levels: 0 };
    let [standard, chaos] = [Preset::Standard, Preset::Chaos].map(|preset| {
        let mut battle = Setup::battle(1, 2, 1);
        battle.rules = Rules::Battle(BattleRules { map: map.clone(), preset, ..BattleRules::default() });
        battle
    });
    [classic, standard, chaos].into_iter().flat_map(Match::new).for_each(|game| play(game, bytes));
});

/// The map's own bytes press the keys, for long enough that a bomb goes off and the player comes back.
fn play(mut game: Match, bytes: &[u8]) {
    for &byte in bytes.iter().rev().cycle().take(24) {
        let mut inputs = Inputs::default();
        for (input, keys) in inputs.iter_mut().zip([byte, byte.reverse_bits()]) {
            *input = Input::walking(Direction::ALL.get(usize::from(keys % 5)).copied());
            (input.bomb, input.item, input.confirm) = (keys & 8 != 0, keys & 4 != 0, keys & 16 != 0);
        }
        (0..10).for_each(|_| game.step(&inputs));
        game.world().assert_invariants();
    }
    game.hash();
}
