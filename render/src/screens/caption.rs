//! The card beside a player that explains a thing which they have met for the first time.

use powderkeg_session::captions::{Caption, Subject};
use powderkeg_session::ui::Topic;
use powderkeg_sim::map::Theme;

use super::overlays::Overlays;
use crate::arena::{self, TILE};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::viewpoint::Visibility;

/// The width at which the help is wrapped, in the small font. It grows with the font.
const TEXT_WIDTH: i32 = 118;
/// The room left of the text, for the thing's picture.
const PICTURE_WIDTH: i32 = 22;
/// Out of 256. Fire under the card must still show.
const OPACITY: u32 = 215;

pub(super) fn draw(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, caption: &Caption) {
    let world = frame.game.world();
    let Some(player) = world.players.get(caption.seat.index()) else { return };
    let is_hidden = frame.viewpoint().player(world, player) == Visibility::Hidden;
    let (x, y) = arena::centre_in_picture(world, if is_hidden { caption.last_seen } else { player.pos });
    // The card goes over the player's number, or under their feet if they are near the top.
    let body = overlays.view.on_screen(Rect::new(x, y - 3 * TILE / 2, 0, 9 * TILE / 4));
    let top = overlays.view.place.y;
    let wish = |w, h| Rect::new(body.x - w / 2, if body.y - h >= top { body.y - h } else { body.bottom() }, w, h);

    let (name, button) = (frame.say(&caption.name), caption.button.as_ref().map(|it| frame.say(it)));
    let help = frame.say(&caption.help);
    let badge_width = if world.players.len() > 1 { 11 } else { 0 };
    let ((font, lines, button_width), size) = overlays.lay_out(overlays.layout.scale, Font::Small, |font| {
        let lines = font.wrap(&help, TEXT_WIDTH * font.pitch() / Font::Small.pitch());
        let button_width = button.as_ref().map(|button| font.width(button) + 6);
        let widths = lines.iter().map(|line| font.width(line)).chain(button_width);
        let text_width = widths.fold(font.width(&name) + badge_width, i32::max);
        let height = 5 + font.pitch() * (1 + lines.len() as i32) + button_width.map_or(0, |_| font.pitch() + 2);
        ((font, lines, button_width), (PICTURE_WIDTH + text_width + 5, height))
    });
    let pitch = font.pitch();
    let wearing = frame.game.setup().seats[caption.seat.index()].colour;
    overlays.show(overlays.layout.scale, size, wish, |painter, card| {
        let rim = painter.livery(wearing)[0];
        painter.tint(card, colour::INK, OPACITY);
        painter.outline(card, 1, rim);
        draw_picture(painter, caption.subject, world.theme, Rect { w: PICTURE_WIDTH, ..card });
        painter.text(&name, PICTURE_WIDTH, 3, Pen::new(font, colour::GOLD));
        if badge_width > 0 {
            painter.badge(caption.seat.index(), wearing, card.right() - 6, 3);
        }
        painter.lines(&lines, (PICTURE_WIDTH, 3 + pitch), pitch, Pen::new(font, colour::WHITE));
        if let Some((button, width)) = button.as_ref().zip(button_width) {
            let chip = Rect::new(PICTURE_WIDTH, card.bottom() - pitch - 4, width, pitch + 1);
            painter.rounded(chip, colour::CREAM);
            painter.text(button, chip.x + 3, chip.y + 1, Pen::new(font, colour::INK));
        }
    });
}

fn draw_picture(painter: &mut Painter<'_>, subject: Subject, theme: Theme, room: Rect) {
    let topic = match subject {
        Subject::Pickup(pickup) => Topic::Pickup(pickup),
        Subject::Bubble => Topic::Pickup(powderkeg_sim::content::Pickup::Needle),
        Subject::Curse(curse) => Topic::Curse(curse),
        Subject::Trap(trap) => Topic::Trap(trap),
        Subject::Prop(prop) => Topic::Prop(prop),
        Subject::Goal(goal) => Topic::Goal(goal),
        // Ground looks different in each theme.
        Subject::Terrain(terrain) => {
            let tile = room.centred(TILE, TILE);
            return painter.image(arena::terrain_sprite(terrain, theme).frame(0), tile.x, tile.y);
        }
        Subject::Objective(_) => {
            let icon = room.centred(9, 9);
            return painter.icon("flag", icon.x, icon.y);
        }
    };
    painter.sprite(&topic, room, false);
}
