//! A tick allocates only when a world is built, or a list first outgrows its room.

use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

fn allocations_in_the_first_world(setup: Setup) -> u64 {
    let seats = Seat::first(setup.seats.len());
    let mut game = Match::new(seats.fold(setup, |setup, seat| setup.with_bot(seat, Skill::Hard))).unwrap();
    let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
    let mut tick = |game: &mut Match| {
        bots.play(game, &mut inputs);
        game.step(&inputs);
    };
    tick(&mut game);
    let counted = allocation_counter::measure(|| {
        while game.phase().is_live() && game.tick().0 < 9000 {
            tick(&mut game);
        }
    });
    assert!(game.tick().0 > 600, "the match is long enough to tell");
    counted.count_total
}

#[test]
fn steady_ticks_and_their_bots_allocate_nothing() {
    for seed in 0..5 {
        assert_eq!(allocations_in_the_first_world(Setup::classic(seed)), 0, "Classic, seed {seed}");
        assert_eq!(allocations_in_the_first_world(Setup::battle(seed, 4, 1)), 0, "four seats, seed {seed}");
        assert_eq!(allocations_in_the_first_world(Setup::battle(seed, 8, 1)), 0, "eight seats, seed {seed}");
    }
}
