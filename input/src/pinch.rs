//! Two fingers that zoom and move the editor's map.

use powderkeg_session::Stroke;
use powderkeg_sim::Tile;

use crate::{Pointer, Target};

/// Fingers that begin closer than this many art pixels count as this far apart, so that a tremor does not zoom far.
const LEAST_SPAN: f32 = 16.0;

type Place = (f32, f32);

#[derive(Debug)]
pub(crate) struct Pinch {
    began: [Place; 2],
    now: [Place; 2],
}

impl Pinch {
    /// The pinch and its first stroke, or None if neither finger is on a map.
    pub fn begin(fingers: [&Pointer; 2]) -> Option<(Pinch, Stroke)> {
        let [one, other] = fingers.map(|it| if let Target::Cell(cell) = it.target { Some(cell) } else { None });
        let (one, other) = (one.or(other)?, other.or(one)?);
        let began = fingers.map(|finger| finger.place);
        Some((Pinch { began, now: began }, Stroke::BeginPinch(Tile::new((one.x + other.x) / 2, (one.y + other.y) / 2))))
    }

    /// Moves the first finger or the second.
    pub fn drag(&mut self, finger: usize, to: Place) -> Stroke {
        self.now[finger] = to;
        let (from, to) = (middle(self.began), middle(self.now));
        Stroke::Pinch {
            percent: (100.0 * span(self.now) / span(self.began)).round() as i32,
            moved: ((to.0 - from.0).round() as i32, (to.1 - from.1).round() as i32),
        }
    }
}

fn middle([one, other]: [Place; 2]) -> Place {
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}

fn span([one, other]: [Place; 2]) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1).max(LEAST_SPAN)
}
