//! Snapping a stick to four directions.

use powderkeg_sim::Direction;

/// The nearest direction to a push of (x, y), with y down; none inside the dead zone. The present direction holds a
/// little past the diagonal and a little into the dead zone, so that a thumb resting there does not flicker.
pub(crate) fn snap((x, y): (f32, f32), dead_zone: f32, present: Option<Direction>) -> Option<Direction> {
    const GRIP: f32 = 1.15;
    let push = |way: Direction| {
        let (dx, dy) = way.delta();
        (x * dx as f32 + y * dy as f32) * if Some(way) == present { GRIP } else { 1.0 }
    };
    Direction::ALL.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b))).filter(|&way| push(way) >= dead_zone)
}
