//! A twist's icon, for the arena, the HUD and the pages.

use crate::art::{self, Sprite};
use crate::paint::{Painter, Rect, colour};

/// An icon's width and height.
pub(crate) const SIDE: i32 = 15;
/// The colour that marks whatever is about a twist.
pub(crate) const RIM: u32 = 0xc055dc;
/// The twists that give everyone a pickup, and that pickup's icon.
const OF_PICKUPS: [(&str, &str); 4] =
    [("gloves", "glove"), ("kickers", "kick"), ("detonators", "detonator"), ("drills", "pierce")];

/// Draws the icon of the twist with this slug, with its top left at (x, y).
pub(crate) fn draw(painter: &mut Painter<'_>, slug: &str, (x, y): (i32, i32)) {
    let plate = Rect::new(x, y, SIDE, SIDE);
    painter.rounded(plate, RIM);
    painter.fill(plate.inset(1), colour::PANEL);
    let image = sprite(slug).unwrap_or(art::get("twist", "")).frame(0);
    let place = plate.centred(image.width, image.height);
    painter.image(image, place.x, place.y);
}

fn sprite(slug: &str) -> Option<&Sprite> {
    let of_pickup = OF_PICKUPS.iter().find(|&&(twist, _)| twist == slug);
    of_pickup.map_or_else(|| art::find("twist", slug), |(_, icon)| art::find("icon", icon))
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::setup::Twist;

    #[test]
    fn every_twist_has_an_icon() {
        for twist in Twist::all() {
            assert!(super::sprite(&twist.slug).is_some(), "{}", twist.slug);
        }
    }
}
