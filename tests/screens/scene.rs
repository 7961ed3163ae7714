//! A short match that is kept tick by tick, to be seen and heard through any frame.

use powderkeg_render::sound::Listener;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::{Frame, SeatMask, Shown};
use powderkeg_sim::setup::{BattleRules, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup};

#[derive(Clone)]
pub struct Scene(Vec<Match>);

impl Scene {
    pub fn of(game: Match) -> Scene {
        Scene(vec![game])
    }

    /// A Battle with one seat in each of the teams.
    pub fn on(map: &str, teams: &[u8]) -> Scene {
        let map = Some(MapSource { origin: "test".to_owned(), text: map.to_owned() });
        let seats = teams.iter().enumerate().map(|(seat, &team)| SeatSetup { team, ..SeatSetup::numbered(seat) });
        let rules = BattleRules { map, countdown: false, ..BattleRules::default() };
        Scene::of(Match::new(Setup::new(1, Rules::Battle(rules), seats.collect())).unwrap())
    }

    pub fn game(&self) -> &Match {
        self.0.last().unwrap()
    }

    pub fn give(mut self, seat: usize, input: Input, ticks: u32) -> Scene {
        let mut inputs = Inputs::default();
        inputs[seat] = input;
        for _ in 0..ticks {
            let mut game = self.game().clone();
            game.step(&inputs);
            self.0.push(game);
        }
        self
    }

    pub fn walk(self, seat: usize, way: Direction, ticks: u32) -> Scene {
        self.give(seat, Input::walking(Some(way)), ticks)
    }

    pub fn bomb(self, seat: usize) -> Scene {
        self.give(seat, Input::bombing(), 1)
    }

    pub fn wait(self, ticks: u32) -> Scene {
        self.give(0, Input::default(), ticks)
    }

    pub fn last(&self, ticks: usize) -> &[Match] {
        &self.0[self.0.len() - ticks..]
    }

    /// Those of the last ticks.
    pub fn pictures(&self, ticks: usize, framed: impl Fn(Match) -> Frame) -> Vec<Vec<u32>> {
        let mut canvas = Canvas::new(384, 224);
        let picture = |game: &Match| {
            draw(&framed(game.clone()), &mut canvas);
            canvas.pixels().to_vec()
        };
        self.last(ticks).iter().map(picture).collect()
    }

    /// The names of the effects, in order.
    pub fn sounds(&self, framed: impl Fn(Match) -> Frame) -> Vec<String> {
        let mut listener = Listener::default();
        let cues = self.0.iter().flat_map(|game| listener.handle_frame(&framed(game.clone())).cues);
        cues.map(|cue| format!("{:?}", cue.effect)).collect()
    }
}

/// The frames of a machine at which these seats are played.
pub fn at_seats(seats: &'static [usize]) -> impl Fn(Match) -> Frame {
    let own_seats = SeatMask::of(|seat| seats.contains(&seat.index()));
    move |game| Frame { shown: Shown::Play, own_seats, ..Frame::of(game, 0) }
}

pub fn png_of(canvas: &Canvas) -> Vec<u8> {
    encoded(canvas.size(), &canvas.rgb())
}

fn encoded((width, height): (usize, usize), rgb: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(rgb).unwrap();
    file
}

/// Saves a picture in the folder that `POWDERKEG_SHOTS` names, if it is set.
pub fn shot(canvas: &Canvas, name: &str) {
    if let Ok(folder) = std::env::var("POWDERKEG_SHOTS") {
        std::fs::write(format!("{folder}/{name}.png"), png_of(canvas)).unwrap();
    }
}

/// Likewise saves square pictures side by side.
pub fn save_strip(pictures: &[Vec<u32>], side: usize, name: &str) {
    if let Ok(folder) = std::env::var("POWDERKEG_SHOTS") {
        let pixels = (0..side).flat_map(|y| pictures.iter().flat_map(move |picture| &picture[y * side..][..side]));
        let rgb: Vec<u8> = pixels.flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect();
        std::fs::write(format!("{folder}/{name}.png"), encoded((pictures.len() * side, side), &rgb)).unwrap();
    }
}
