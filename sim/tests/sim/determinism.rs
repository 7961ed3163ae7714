//! A seed and the inputs decide everything, on every machine and in every version.

use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::random::{Purpose, Stream};
use proptest::prelude::*;

use crate::games::{Stride, arenas, generated, play, seeded, strides, ticks, yard};

/// The values come from a separate implementation of ChaCha8, not from this crate's output.
#[test]
fn streams_give_their_pinned_values() {
    let vectors: [(u64, u32, Purpose, u32, [u32; 5]); 6] = [
        (0, 0, Purpose::Map, 65536, [12271, 54848, 59576, 41381, 49934]),
        (1, 1, Purpose::Map, 100, [34, 23, 53, 82, 16]),
        (1, 2, Purpose::Map, 100, [18, 32, 26, 27, 68]),
        (1, 1, Purpose::Drops, 100, [37, 85, 77, 0, 13]),
        (1, 1, Purpose::Monsters, 100, [46, 44, 28, 52, 2]),
        (u64::MAX, 7, Purpose::Monsters, u32::MAX, [3259625705, 850038035, 1212280569, 3261256360, 3625214685]),
    ];
    for (seed, scene, purpose, bound, expected) in vectors {
        let mut stream = Stream::new(seed, scene, purpose);
        assert_eq!(expected.map(|_| stream.below(bound)), expected, "seed {seed}, scene {scene}, {purpose:?}");
    }
}

/// A change here means that the rules, the generator, the tuning or the hashed fields have changed.
#[test]
fn a_known_game_has_its_pinned_hash() {
    let mut game = generated(1);
    let moves = [(Right, false, 40), (Left, true, 40), (Down, false, 120), (Up, true, 20)];
    play(&mut game, &moves.map(|(way, bomb, ticks)| Stride { direction: Some(way), bomb, ticks }));
    assert!(game.standing().score > 0, "the game breaks a block, so the hash covers the drop stream");
    assert_eq!(game.hash().to_string(), "4309e394c39cd8e6");
}

#[test]
fn one_tick_of_different_input_changes_the_hash() {
    let hashes = [(None, false), (None, true), (Some(Right), false), (Some(Down), false)].map(|(direction, bomb)| {
        let mut game = yard(1, 5);
        play(&mut game, &[Stride { direction, bomb, ticks: 1 }]);
        game.hash()
    });
    for (index, hash) in hashes.iter().enumerate() {
        assert!(!hashes[..index].contains(hash), "{hashes:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_clone_with_the_same_inputs_keeps_the_same_hash(arena in arenas(), before in strides(), after in strides()) {
        let mut game = arena.start();
        play(&mut game, &before);
        let mut clone = game.clone();
        // The original runs to its end first, so that any state that the two share shows in the clone.
        let hashes: Vec<_> = ticks(&after).map(|inputs| { game.step(&inputs); game.hash() }).collect();
        for (inputs, hash) in ticks(&after).zip(hashes) {
            clone.step(&inputs);
            prop_assert_eq!(clone.hash(), hash, "at {:?}", clone.tick());
        }
    }

    #[test]
    fn a_match_made_again_from_its_setup_plays_the_same(arena in arenas(), strides in strides()) {
        let mut game = arena.start();
        let stored = serde_json::to_string(game.setup()).unwrap();
        let mut again = powderkeg_sim::Match::new(serde_json::from_str(&stored).unwrap()).unwrap();
        play(&mut game, &strides);
        play(&mut again, &strides);
        prop_assert_eq!(again.hash(), game.hash());
    }
}
