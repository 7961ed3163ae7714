//! What drawing a frame costs: `cargo bench -p powderkeg-render`.

use divan::Bencher;
use powderkeg_render::Canvas;
use powderkeg_session::{Command, Config, Draft, Frame, Outbox, Record, Request, Session, Stroke};
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill, Tile};

fn main() {
    divan::main();
}

/// A frame from each second of an eight-bot battle, in turn.
#[divan::bench(args = [[1152, 672], [1920, 1080]], sample_count = 300)]
fn draw(bencher: Bencher, [width, height]: [usize; 2]) {
    let setup = Seat::first(8).fold(Setup::battle(1, 8, 3), |setup, seat| setup.with_bot(seat, Skill::Hard));
    let mut game = Match::new(setup).unwrap();
    let mut bots = Bots::new(&game);
    let mut inputs = Inputs::default();
    let second = |number: u64| {
        for _ in 0..60 {
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        Frame::of(game.clone(), number)
    };
    let frames: Vec<Frame> = (0..30).map(second).collect();
    let mut frames = frames.iter().cycle();
    let mut canvas = Canvas::new(width, height);
    bencher.bench_local(|| powderkeg_render::draw(frames.next().unwrap(), &mut canvas));
}

struct Nowhere;

impl Outbox for Nowhere {
    fn record(&mut self, _: Record) {}

    fn request(&mut self, _: Request) {}
}

/// All of a frame in which a stroke changes the largest map: the change, the search for faults, the page and the picture.
#[divan::bench(args = [[1152, 672], [1920, 1080]], sample_count = 300)]
fn edit(bencher: Bencher, [width, height]: [usize; 2]) {
    let row = |y: usize| format!("{}\n", if y % 2 == 1 { ".#+#y#?" } else { ".+.e>~b" }.repeat(9));
    let text = (0..63).map(row).collect::<String>().replacen('.', "1", 1).replacen('e', "x", 1);
    let mut session =
        Session::new(Config::default(), Default::default()).editing(Draft { text, ..Draft::default() }).unwrap();
    let mut cells = (0..).map(|count| Tile::new(count * 7 % 63, 3 + count / 9 % 60));
    let mut canvas = Canvas::new(width, height);
    bencher.bench_local(|| {
        for stroke in [Stroke::Begin { cell: cells.next().unwrap(), erases: false }, Stroke::End] {
            session.handle(Command::Stroke(stroke), &mut Nowhere);
        }
        session.advance(&mut Nowhere);
        powderkeg_render::draw(&session.frame(), &mut canvas);
    });
}
