//! What drawing a frame costs: `cargo bench -p powderkeg-render`.

use divan::Bencher;
use powderkeg_render::Canvas;
use powderkeg_session::Frame;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

fn main() {
    divan::main();
}

/// A frame from each second of an eight-bot battle, in turn.
#[divan::bench(args = [[1152, 672], [1920, 1080]], sample_count = 300)]
fn draw(bencher: Bencher, [width, height]: [usize; 2]) {
    let setup = Seat::first(8).fold(Setup::battle(1, 8, 3), |setup, seat| setup.with_bot(seat, Skill::Hard));
    let mut game = Match::new(setup).unwrap();
    let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
    let second = |number: u64| {
        for _ in 0..60 {
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        Frame::of(game.clone(), number)
    };
    let frames: Vec<Frame> = (0..30).map(second).collect();
    let (mut frames, mut canvas) = (frames.iter().cycle(), Canvas::new(width, height));
    bencher.bench_local(|| powderkeg_render::draw(frames.next().unwrap(), &mut canvas));
}
