//! The ghost of a daily run: a faint figure with a tag, which lies under all that can hurt the player.

use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{Direction, Match, Position};
use powderkeg_words::Phrase;

use super::foot;
use super::heroes::hero_sprite;
use super::stance::facing;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

#[derive(Clone, Copy, Debug)]
pub(crate) struct GhostFigure {
    pos: Position,
    facing: Direction,
    stride: u32,
}

impl GhostFigure {
    /// None while the ghost is knocked out, or in another level than the player.
    pub fn of(ghost: &Match, own: &Match) -> Option<GhostFigure> {
        let (player, now) = (&ghost.world().players[0], ghost.world().now);
        let stride = player.intent.map_or(0, |_| now.0 * player.speed(now) as u32 / 32);
        let is_here = player.is_in() && ghost.world_number() == own.world_number();
        is_here.then_some(GhostFigure { pos: player.pos, facing: player.facing, stride })
    }

    pub(super) fn draw(self, painter: &mut Painter<'_>) {
        let (seat, (x, y)) = (SeatSetup::numbered(0), foot(self.pos));
        let (way, look) = facing(self.facing);
        let look = Look { livery: Some([colour::WHITE; 3]), wash: Some((colour::SKY, 90)), ..look };
        let tag = painter.say(Phrase("hud-ghost"));
        let mut faint = painter.faded(170);
        faint.stand(hero_sprite(&seat, way).frame(self.stride), (x, y - 1), look);
        let width = Font::Small.width(&tag) + 4;
        faint.rounded(Rect::new(x - width / 2, y - 28, width, 9), colour::INK);
        painter.text(&tag, x, y - 27, Pen::small(colour::SKY).centred());
    }
}
