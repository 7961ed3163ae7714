//! The pointer's controls beside a match: the joystick on the left, and the buttons on the right.

use powderkeg_input::{Key, Target};
use powderkeg_session::ceremony::FastForwardPrompt;
use powderkeg_session::ui::{THUMB_REACH, TouchControl};
use powderkeg_session::{Gesture, Joystick, Shown};
use powderkeg_sim::content::Item;
use powderkeg_sim::modes::Mode;
use powderkeg_sim::world::Life;
use powderkeg_words::{Phrase, Text};

use super::hud_layout::{BUTTONS_HEIGHT, HudLayout, STICK};
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

const BOMB_RADIUS: i32 = 24;
const ITEM_RADIUS: i32 = 14;
const ITEM_REACH: i32 = ITEM_RADIUS + 8;
const STICK_RADIUS: i32 = Joystick::THROW + 8;
const PAUSE: (i32, i32) = (18, 12);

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
    // On a touch screen the item's zone is small, so that a press that misses both buttons drops a bomb. It is
    // there even with no item, so that a second tap for one that is used up drops none.
    let near_item = Rect::new(item.0, item.1, 0, 0).inset(-ITEM_REACH);
    let item_zone = item_zone.overlap(near_item).filter(|_| frame.is_for_thumbs()).unwrap_or(item_zone);
    // The pause button goes between the middle of the bar and the text at its right end, which is shorter in Classic.
    let taken = match frame.game.mode() {
        Mode::Classic(_) | Mode::Daily(_) => 60,
        Mode::Puzzle(_) => 120,
        Mode::Battle(_) | Mode::Campaign(_) => 105,
    };
    let pause =
        Rect::new(layout.bar.middle() + (layout.bar.w / 2 - taken).clamp(24, 62), layout.bar.y + 2, PAUSE.0, PAUSE.1);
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
    if let Some(key) = Key::named("Pause").filter(|_| !is_waiting) {
        let for_thumbs = Rect::new(pause.middle() - 26, layout.bar.y, 52, THUMB_REACH);
        painter.hotspot(if frame.is_for_thumbs() { for_thumbs } else { pause.inset(-3) }, Target::Key(key));
    }
    if !is_shown(frame) {
        return;
    }
    if !is_waiting {
        pause_button(painter, pause);
    }
    // The pointer plays the first of this machine's seats.
    let player = frame.game.world().players.iter().find(|player| frame.own_seats.contains(player.seat));
    let held = player.filter(|player| !matches!(player.life, Life::Dead { .. })).and_then(|player| player.item);
    match (frame.ceremony.fast_forward, held) {
        (Some(FastForwardPrompt::Offered), _) => round_button(painter, item, ITEM_RADIUS, colour::SKY, ">>"),
        (Some(FastForwardPrompt::On), _) => round_button(painter, item, ITEM_RADIUS, colour::SKY, ">"),
        (None, Some(held)) => item_button(painter, item, held),
        (None, None) if is_waiting => {}
        (None, None) if player.is_some_and(|player| player.life == Life::Alive) && frame.puzzle.is_none() => {
            taunt_button(painter, item)
        }
        (None, None) => {}
    }
    let is_riding = player.is_some_and(|player| player.cart.is_some());
    round_button(
        painter,
        bomb,
        bomb_radius,
        colour::RED,
        if is_riding { Phrase("touch-throw") } else { Phrase("touch-bomb") },
    );
    let resting = (left.x + (left.w / 2).min(STICK.0 / 2 + 10), left.bottom() - STICK.1 / 2);
    let joystick = frame.joystick.unwrap_or(Joystick { base: resting, knob: resting });
    stick(painter, joystick, STICK_RADIUS.min(left.w / 2 + 2), frame.joystick.is_some());
}

/// Draws a control as it looks in a match, for a page that explains it.
pub(super) fn draw_picture(painter: &mut Painter<'_>, control: TouchControl, (x, y): (i32, i32)) {
    match control {
        TouchControl::Stick => stick(painter, Joystick { base: (x, y), knob: (x + 9, y) }, STICK_RADIUS, true),
        TouchControl::Bomb => round_button(painter, (x, y), BOMB_RADIUS, colour::RED, Phrase("touch-bomb")),
        TouchControl::Item => item_button(painter, (x, y), Item::Shield),
        TouchControl::Pause => pause_button(painter, Rect::new(x, y, 0, 0).centred(PAUSE.0, PAUSE.1)),
    }
}

fn pause_button(painter: &mut Painter<'_>, rect: Rect) {
    painter.rounded(rect, colour::STONE);
    for x in [6, 10] {
        painter.fill(Rect::new(rect.x + x, rect.y + 3, 2, 6), colour::WHITE);
    }
}

fn round_button(painter: &mut Painter<'_>, (x, y): (i32, i32), radius: i32, tone: u32, label: impl Into<Text>) {
    let label = painter.say(label);
    painter.pill((x, y), radius, Font::Small.width(&label) + 2, tone, 130);
    painter.text(&label, x, y - 4, Pen::small(colour::WHITE).centred());
}

/// The item button. It has its name on it, since captions say "Tap ITEM".
fn item_button(painter: &mut Painter<'_>, (x, y): (i32, i32), item: Item) {
    let label = painter.say(Phrase("touch-item"));
    painter.pill((x, y), ITEM_RADIUS, Font::Small.width(&label) + 2, colour::SKY, 130);
    painter.stand(art::get("pickup", item.slug()).frame(0), (x, y + 3), Look::default());
    painter.text(&label, x, y + 3, Pen::small(colour::WHITE).centred());
}

/// The taunt button. It is faint, so that the item button still stands out when there is an item.
fn taunt_button(painter: &mut Painter<'_>, (x, y): (i32, i32)) {
    let label = painter.say(Phrase("touch-taunt"));
    painter.pill((x, y), ITEM_RADIUS, Font::Small.width(&label) + 2, colour::MUTED, 50);
    painter.text(&label, x, y - 4, Pen::small(colour::MUTED).centred());
}

fn stick(painter: &mut Painter<'_>, Joystick { base, knob }: Joystick, radius: i32, is_held: bool) {
    let opacity = if is_held { 110 } else { 50 };
    painter.pill(base, radius, 0, colour::MUTED, opacity);
    // Four arrowheads say that it is for sliding.
    for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        for row in 0..4 {
            let (along, across) = (radius - 3 - row, 2 * row + 1);
            let (w, h) = if dx == 0 { (across, 1) } else { (1, across) };
            painter.tint(Rect::new(base.0 + dx * along - w / 2, base.1 + dy * along - h / 2, w, h), colour::WHITE, 170);
        }
    }
    painter.disc(knob, 9, colour::WHITE, opacity * 2);
}
