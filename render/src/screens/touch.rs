//! The pointer's controls beside a match: the joystick on the left, and the buttons on the right.

use powderkeg_input::{Key, Target};
use powderkeg_session::ui::THUMB;
use powderkeg_session::{Gesture, Joystick, Shown};
use powderkeg_sim::modes::Mode;

use super::hud_layout::{BUTTONS_HEIGHT, HudLayout, STICK};
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Look, Painter, Pen, Rect, colour};

const BOMB_RADIUS: i32 = 24;
const ITEM_RADIUS: i32 = 14;

/// Whether the controls are drawn and given room, which is once the pointer has been used. Their zones work even while
/// they are hidden.
pub(super) fn is_shown(frame: &MatchFrame<'_>) -> bool {
    frame.pointer_in_use && frame.is_live() && frame.own_seats != Default::default()
}

pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    let [mut stick_zone, mut button_zone] = layout.touch_zones;
    let [left, right] = layout.spare;
    // On a touch screen the zones reach into the arena, for a thumb that lands on its edge.
    if frame.is_for_thumbs() && frame.shown.page().is_none() {
        let reach = layout.whole.w / 3;
        stick_zone.w = stick_zone.w.max(reach);
        button_zone = Rect { x: button_zone.x.min(layout.whole.w - reach), w: button_zone.w.max(reach), ..button_zone };
    }
    let bomb_radius = BOMB_RADIUS.min(right.w / 2 + 2);
    let bomb = (right.right() - (right.w / 2).min(bomb_radius + 10), right.bottom() - bomb_radius - 3);
    let apart = bomb_radius + ITEM_RADIUS + 3;
    let is_stacked = right.h >= BUTTONS_HEIGHT || right.w < 2 * apart;
    let (item, item_zone) = match is_stacked {
        true => ((bomb.0, bomb.1 - apart), Rect { h: bomb.1 - bomb_radius - 1 - button_zone.y, ..button_zone }),
        false => ((bomb.0 - apart, bomb.1), Rect { w: bomb.0 - bomb_radius - 1 - button_zone.x, ..button_zone }),
    };
    // On a touch screen the item's zone is small, so that a press that misses both buttons drops a bomb.
    let near_item = Rect::new(item.0, item.1, 0, 0).inset(-THUMB + 4);
    let item_zone = item_zone.overlap(near_item).filter(|_| frame.is_for_thumbs()).unwrap_or(item_zone);
    // The pause button goes between the middle of the bar and the text at its right end, which is shorter in Classic.
    let taken = if matches!(frame.game.mode(), Mode::Classic(_)) { 60 } else { 105 };
    let pause = Rect::new(layout.bar.middle() + (layout.bar.w / 2 - taken).clamp(24, 62), layout.bar.y + 2, 18, 12);
    painter.hotspot(stick_zone, Target::JoystickBand);
    // A stray tap on the first screen must not start the game with a bomb, so there only the button itself drops one.
    let is_waiting = matches!(frame.shown, Shown::Ready(_));
    if !is_waiting {
        painter.hotspot(button_zone, Target::Button(Gesture::Bomb));
        painter.hotspot(item_zone, Target::Button(Gesture::Item));
    }
    if !is_waiting || is_shown(frame) {
        painter.hotspot(Rect::new(bomb.0, bomb.1, 0, 0).inset(-bomb_radius), Target::Button(Gesture::Bomb));
    }
    if let Some(key) = Key::named("Pause") {
        let for_thumbs = Rect::new(pause.middle() - THUMB, layout.bar.y, 2 * THUMB, THUMB + 2);
        painter.hotspot(if frame.is_for_thumbs() { for_thumbs } else { pause.inset(-3) }, Target::Key(key));
    }
    if !is_shown(frame) {
        return;
    }
    painter.rounded(pause, colour::STONE);
    for x in [6, 10] {
        painter.fill(Rect::new(pause.x + x, pause.y + 3, 2, 6), colour::WHITE);
    }
    // The pointer plays the first of this machine's seats.
    let player = frame.game.world().players.iter().find(|player| frame.own_seats.contains(player.seat));
    let held = player.and_then(|player| player.item);
    let is_riding = player.is_some_and(|player| player.cart.is_some());
    let label = Pen::small(colour::WHITE).centred();
    painter.disc(item, ITEM_RADIUS, colour::SKY, 130);
    match held.filter(|_| !is_riding) {
        Some(held) => painter.stand(art::get("pickup", held.slug()).frame(0), (item.0, item.1 + 8), Look::default()),
        None => _ = painter.text("ITEM", item.0, item.1 - 4, label),
    }
    painter.disc(bomb, bomb_radius, colour::RED, 130);
    painter.text(if is_riding { "THROW" } else { "BOMB" }, bomb.0, bomb.1 - 4, label);
    let resting = (left.x + (left.w / 2).min(STICK.0 / 2 + 10), left.bottom() - STICK.1 / 2);
    let Joystick { base, knob } = frame.joystick.unwrap_or(Joystick { base: resting, knob: resting });
    let opacity = if frame.joystick.is_some() { 110 } else { 50 };
    painter.disc(base, (Joystick::THROW + 8).min(left.w / 2 + 2), colour::MUTED, opacity);
    painter.disc(knob, 9, colour::WHITE, opacity * 2);
}
