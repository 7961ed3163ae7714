//! A puzzle's HUD. Its words have a tall bar to themselves, and its buttons are its cards, so nothing covers the board.

use powderkeg_input::Target;
use powderkeg_session::ui::{Action, THUMB_REACH, tenths};
use powderkeg_session::{PuzzleButton, PuzzleView};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::puzzle::{Loss, PuzzleMatch};
use powderkeg_sim::puzzle::{PLAYER, Task};
use powderkeg_sim::{Ticks, Tile};
use powderkeg_words::{Phrase, Text, text};

use super::hud::gear_icons;
use super::hud_layout::{BAR_HEIGHT, Cards, HudLayout, HudNeeds};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The time limit is told from when so little of it is left.
const LAST_SECONDS: Ticks = Ticks::seconds(10);

/// The heights of the two rows under the usual bar: the task, and a note.
fn rows(frame: &MatchFrame<'_>) -> (i32, i32) {
    if frame.settings.large_text { (Font::Large.pitch(), 2 * Font::Large.pitch() + 2) } else { (11, 11) }
}

/// A replay or a script has no buttons.
pub(super) fn needs(frame: &MatchFrame<'_>, usual: HudNeeds) -> HudNeeds {
    let counts = if frame.puzzle.is_some() { [3, 2] } else { [0, 0] };
    let size = if frame.is_for_thumbs() { (56, THUMB_REACH) } else { (52, 28) };
    let (task, note) = rows(frame);
    HudNeeds { cards: Cards { counts, sizes: [size; 4] }, bar_height: BAR_HEIGHT + task + note, thumbs: true, ..usual }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, mode: &PuzzleMatch) {
    let (bar, room) = (layout.bar, layout.whole.w - 4);
    let title = frame.puzzle.as_ref().map(|view| view.title.clone()).or_else(|| mode.puzzle.name());
    let title = Font::Small.fit(&frame.say(title.unwrap_or(text!("puzzle"))), bar.w / 2 - 28);
    let end = painter.text(&title, bar.x + 6, 4, Pen::small(colour::MUTED));
    if frame.puzzle.is_some() && !frame.pointer_in_use {
        let is_on_a_pad = frame.puzzle.as_ref().is_some_and(|view| view.is_on_a_pad);
        let hint = [(if is_on_a_pad { "Start" } else { "Esc" }, painter.say(Phrase("hint-menu")))];
        let reach = (painter.key_row_width(&hint) / 2 + 2).max(32);
        painter.said_key_row(&hint, bar.middle().max(end + reach), 2);
    }
    draw_kit(painter, frame, mode, bar.right() - 6);
    let task = match mode.puzzle.task {
        Task::Escape => Phrase("puzzle-do-escape"),
        Task::Trap => Phrase("puzzle-do-trap"),
        Task::Clear => Phrase("puzzle-do-clear"),
    };
    let (task_height, note_height) = rows(frame);
    let pen = Pen::new(frame.settings.font(Font::Plain), colour::WHITE).centred();
    painter.line_within(task, room, bar.middle(), BAR_HEIGHT - 1, pen);
    let (note, tone) = note(frame, mode);
    let place = Rect::new(bar.middle() - room / 2, BAR_HEIGHT + task_height, room, note_height);
    painter.passage(&frame.say(note), place, Pen::new(frame.settings.font(Font::Small), tone));
    if let Some(view) = &frame.puzzle {
        draw_buttons(painter, frame, layout, view, mode);
    }
}

/// The bombs that are left and their range, and under that the player's toys, ending at `right`.
fn draw_kit(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, mode: &PuzzleMatch, right: i32) {
    let player = frame.game.world().player(PLAYER);
    let words = match mode.bombs_left {
        0 => text!("puzzle-no-bombs"),
        left => text!("puzzle-kit", bombs = left, range = player.stats.range),
    };
    painter.line(words, right, 4, Pen::small(colour::WHITE).right());
    for (place, icon) in (1..).zip(gear_icons(player)) {
        painter.icon(icon, right - 11 * place + 2, BAR_HEIGHT);
    }
}

fn note(frame: &MatchFrame<'_>, mode: &PuzzleMatch) -> (Text, u32) {
    let (game, view) = (frame.game, frame.puzzle.as_ref());
    let time_left = game.standing().time_left.filter(|&left| left <= LAST_SECONDS);
    match (view.and_then(|view| view.note), mode.loss, time_left) {
        (Some(words), ..) => (words.into(), colour::GOLD),
        (_, Some(loss), _) => {
            let cause = match loss {
                Loss::KnockedOut => text!("puzzle-out"),
                Loss::OutOfBombs => text!("puzzle-out-of-bombs"),
                Loss::OutOfTime => text!("puzzle-out-of-time"),
            };
            (if view.is_some() { cause.then(text!("puzzle-undo-or-retry")) } else { cause }, colour::RED)
        }
        _ if game.phase() == Phase::Won => (text!("puzzle-won"), colour::GREEN),
        (.., Some(left)) => (text!("puzzle-time-left", seconds = tenths(left)), colour::RED),
        _ if let Some(idea) = mode.puzzle.idea.as_ref().filter(|_| game.tick().0 == 0) => (idea.into(), colour::MUTED),
        _ if view.is_some_and(|view| view.is_still) && game.world().bombs.iter().any(|bomb| bomb.moving.is_some()) => {
            (text!("puzzle-sliding"), colour::CREAM)
        }
        _ if let Some(view) = view => {
            let has_keys = !view.is_on_a_pad && !frame.pointer_in_use && !frame.is_for_thumbs();
            let advice = match frame.settings.bomb_key(0) {
                _ if mode.bombs_left == 0 && game.tick().0 > 0 => text!("puzzle-then-wait"),
                Some(key) if has_keys && mode.bombs_left > 0 => {
                    text!("puzzle-bomb-key", key = frame.settings.labels.of(key))
                }
                _ => text!("puzzle-no-hurry"),
            };
            let speed = game.world().player(PLAYER).speed(game.world().now).max(1);
            let step = Tile::UNITS * 100 / speed / Ticks::PER_SECOND as i32;
            let hundredths = format!("{:02}", step % 100);
            (advice.then(text!("puzzle-step", seconds = step / 100, hundredths = hundredths)), colour::MUTED)
        }
        _ => (Text::default(), colour::MUTED),
    }
}

fn draw_buttons(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    layout: &HudLayout,
    view: &PuzzleView,
    mode: &PuzzleMatch,
) {
    for (&(button, hotkey), &card) in view.buttons.iter().zip(&layout.cards) {
        let is_idle = match button {
            PuzzleButton::Undo => view.undos == 0,
            PuzzleButton::Retry => frame.game.tick().0 == 0,
            PuzzleButton::Wait => frame.game.is_over(),
            PuzzleButton::Hint | PuzzleButton::Solution => frame.game.phase() == Phase::Won,
        };
        let is_due = button == PuzzleButton::Undo && mode.loss.is_some();
        painter.rounded(card, colour::INK);
        painter.rounded(card.inset(1), if is_due { colour::MOSS } else { colour::SLATE });
        let hotkey = hotkey.filter(|_| view.is_on_a_pad || !frame.is_for_thumbs());
        let y = card.y + (card.h - if hotkey.is_some() { 22 } else { 10 }) / 2;
        let pen = Pen::plain(if is_idle { colour::STONE } else { colour::WHITE });
        painter.line_within(button.label(), card.w - 2, card.middle(), y, pen.centred());
        if let Some(hotkey) = hotkey {
            painter.hotkey(hotkey, card.middle(), y + 11);
        }
        painter.hotspot(card, Target::Control(Action::new(button), 1));
    }
}
