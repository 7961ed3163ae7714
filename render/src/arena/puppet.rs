//! Paints one drawing of a pose: a seat's own pieces, with the hat on the head and the cape on the body.

use powderkeg_sim::setup::SeatSetup;

use super::outfit::{CREST, HAT_BOTTOM, cape_of, hat_of};
use crate::art::{self, Image};
use crate::paint::{Look, Painter, Rect};
use crate::poses::{self, Drawing, Piece, SHARED};

/// The size of a standing hero, from whose top left corner the pieces are placed.
const HERO: (i32, i32) = (16, 22);
/// How far above the feet a figure's middle is, round which it turns.
const PIVOT: i32 = 10;

impl Painter<'_> {
    /// Paints a seat's hero in a pose, in the seat's colour.
    pub(crate) fn posed(&mut self, seat: &SeatSetup, drawing: &Drawing, foot: (i32, i32)) {
        self.posed_as(seat, drawing, foot, self.seat_look(seat));
    }

    pub(super) fn posed_as(&mut self, seat: &SeatSetup, drawing: &Drawing, foot: (i32, i32), look: Look) {
        let class = poses::known_class(&seat.class);
        let mut paint = |image: Image<'_>, corner: (i32, i32), piece: Piece, look: Look| {
            let (rect, look) = placed(Rect::new(corner.0, corner.1, image.width, image.height), piece, drawing, look);
            self.image_as(image, foot.0 + rect.x, foot.1 + rect.y, look);
        };
        if let Some(&body) = drawing.pieces.iter().find(|piece| piece.is("body"))
            && let Some((cape, dye)) = cape_of(seat, body.name.ends_with("right"))
        {
            // It billows in a jump, and a crouch does not push it through the floor.
            let cape = cape.frame((drawing.lift > 0).into());
            let hem = Piece { shift: (body.shift.0, body.shift.1.min(1)), ..body };
            paint(cape, ((HERO.0 - cape.width) / 2, HERO.1 - 1 - cape.height), hem, Look { livery: Some(dye), ..look });
        }
        for &piece in &drawing.pieces {
            // A class leaves out another's tool, such as the lance.
            let Some(sprite) = art::find(class, piece.name).or_else(|| art::find(SHARED, piece.name)) else { continue };
            let image = sprite.frame(0);
            match piece.is("head").then(|| hat_of(seat)).flatten() {
                Some(hat) => {
                    paint(image.rows(CREST, image.height as usize - CREST), (0, CREST as i32), piece, look);
                    paint(hat, ((HERO.0 - hat.width) / 2, HAT_BOTTOM - hat.height), piece, look);
                }
                None => paint(image, sprite.place, piece, look),
            }
        }
    }
}

/// How far a drawing's head is from where it is on a standing hero, leaving any turn aside.
pub(super) fn head_shift(drawing: &Drawing, look: Look) -> (i32, i32) {
    let (dx, dy) = drawing.pieces.iter().find(|piece| piece.is("head")).map_or((0, 0), |head| head.shift);
    (if drawing.mirrored == look.mirrored { dx } else { -dx }, dy - drawing.lift)
}

/// Takes a piece's rectangle on a standing hero to its place in a drawing, measured from the feet. The look that comes
/// with it mirrors and turns the piece to match.
fn placed(usual: Rect, piece: Piece, drawing: &Drawing, look: Look) -> (Rect, Look) {
    let mirror = |rect: Rect, is_wanted: bool| Rect { x: if is_wanted { -rect.right() } else { rect.x }, ..rect };
    let is_flipped = drawing.mirrored != look.mirrored;
    let turns = if look.mirrored { (4 - drawing.turns) % 4 } else { drawing.turns };
    let rect = mirror(Rect { x: usual.x - HERO.0 / 2, y: usual.y - HERO.1 + PIVOT, ..usual }, piece.mirrored);
    let rect = mirror(Rect { x: rect.x + piece.shift.0, y: rect.y + piece.shift.1, ..rect }, is_flipped);
    let rect = (0..turns).fold(rect, |rect, _| Rect::new(-rect.bottom(), rect.x, rect.h, rect.w));
    (Rect { y: rect.y - PIVOT - drawing.lift, ..rect }, Look { mirrored: piece.mirrored != is_flipped, turns, ..look })
}
