//! The seconds that each bomb of a puzzle has left, which can be read while time stands still.

use powderkeg_session::ui::tenths;
use powderkeg_sim::Ticks;
use powderkeg_sim::world::World;

use super::{ArenaStyle, foot};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};
use crate::viewpoint::Visibility;

/// Call it after the figures, so that nobody stands in front of a number.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    let numerals = art::get("numerals", "");
    for bomb in world.bombs.iter().filter(|bomb| style.viewpoint.bomb(world, bomb) != Visibility::Hidden) {
        let (left, (middle, bottom)) = (bomb.explodes_at - world.now, foot(bomb.pos));
        let text = tenths(left).to_string();
        let width = 4 * text.len() as i32 - 1;
        let plate = Rect::new(middle - width / 2, bottom - 7, width, 7);
        let tone = if left < Ticks::seconds(1) { colour::GOLD } else { colour::WHITE };
        painter.rounded(plate, colour::INK);
        let mut x = plate.x + 1;
        for letter in text.chars() {
            match letter.to_digit(10) {
                Some(digit) => painter.image_as(numerals.frame(digit), x, plate.y + 1, Look::inked(tone)),
                None => painter.dot(x, plate.y + 5, tone),
            }
            x += if letter == '.' { 2 } else { 4 };
        }
    }
}
