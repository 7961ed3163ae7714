//! A lesson's HUD. Its words have a tall bar to themselves, so they never move or cover anyone.

use powderkeg_session::{ControlHint, LessonView, Pace};
use powderkeg_words::Phrase;

use super::hud_layout::{BAR_HEIGHT, Cards, HudLayout, HudNeeds};
use super::overlays::Overlays;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const CHIP_GAP: i32 = 4;
/// The width of a pad's button in a chip.
const PICTURE_WIDTH: i32 = 13;

/// The height of the words that say what to do. They are under the usual bar, and the controls for it are under them.
fn words_height(frame: &MatchFrame<'_>) -> i32 {
    if frame.settings.large_text { 2 * Font::Large.pitch() + 1 } else { 12 }
}

fn chip_height(font: Font) -> i32 {
    font.pitch() + 4
}

/// A lesson has no cards, and its words are as large as the window allows.
pub(super) fn needs(frame: &MatchFrame<'_>, usual: HudNeeds) -> HudNeeds {
    let cards = Cards { counts: [0, 0], sizes: [(0, 0); 4] };
    let bar_height = BAR_HEIGHT + words_height(frame) + chip_height(frame.settings.font(Font::Small)) + 3;
    HudNeeds { cards, bar_height, thumbs: true, ..usual }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, lesson: &LessonView) {
    let bar = layout.bar;
    let end = painter.text(&frame.say(&lesson.name), bar.x + 6, 4, Pen::small(colour::MUTED));
    for (column, step) in (0..).zip(0..lesson.steps) {
        let tone = if step < lesson.steps_done { colour::GREEN } else { colour::STONE };
        painter.rounded(Rect::new(end + 5 + column * 6, 6, 5, 5), tone);
    }
    if !frame.is_for_thumbs() {
        let hint = [(if lesson.is_on_a_pad { "Start" } else { "Esc" }, painter.say(Phrase("hint-leave")))];
        painter.said_key_row(&hint, bar.right() - (painter.key_row_width(&hint) / 2 + 2).max(32), 2);
    }
    let tone = if lesson.pace == Pace::Done { colour::GREEN } else { colour::WHITE };
    let room =
        Rect::new(bar.middle() - (layout.whole.w - 4) / 2, BAR_HEIGHT + 1, layout.whole.w - 4, words_height(frame));
    painter.passage(&frame.say(&lesson.say), room, Pen::new(frame.settings.font(Font::Plain), tone));
    draw_prompts(painter, &lesson.prompts, Rect { y: room.bottom(), ..room });
}

/// Centres the chips along the top of `room`, in the largest font that leaves them all in it.
fn draw_prompts(painter: &mut Painter<'_>, prompts: &[ControlHint], room: Rect) {
    let words: Vec<String> = prompts.iter().map(|prompt| painter.say(&prompt.words)).collect();
    let padding = |prompt: &ControlHint| 8 + prompt.picture.map_or(0, |_| PICTURE_WIDTH);
    let all_padding = prompts.iter().map(|prompt| padding(prompt) + CHIP_GAP).sum::<i32>() - CHIP_GAP;
    let largest = painter.settings.font(Font::Small);
    let font = largest.fitting(&words.concat(), room.w - all_padding, largest.pitch());
    let mut x = room.middle() - (all_padding + words.iter().map(|words| font.width(words)).sum::<i32>()) / 2;
    for (prompt, words) in prompts.iter().zip(&words) {
        let chip = Rect::new(x, room.y, font.width(words) + padding(prompt), chip_height(font));
        painter.rounded(chip, colour::CREAM);
        painter.text(words, x + 4, chip.y + 2, Pen::new(font, colour::INK));
        painter.hotkeys(prompt.picture.as_slice(), chip);
        x = chip.right() + CHIP_GAP;
    }
}

/// Says what went wrong, on the arena's bottom wall, and shows that time runs backward.
pub(super) fn overlay(overlays: &mut Overlays<'_>, lesson: &LessonView) {
    let (arena, scale) = (overlays.view.place, overlays.layout.scale);
    if let Some(words) = &lesson.mistake {
        let (words, widest) = (&overlays.say(words), overlays.note_width() - 10);
        // One line hides least. Larger words need more, and a narrower card finds a place between the players.
        let (room, rows) = if overlays.canvas.settings.large_text { (widest * 3 / 4, 3) } else { (widest, 1) };
        let ((font, lines), size) = overlays.lay_out(scale, Font::Plain, |font| {
            let font = font.fitting(words, room, rows * font.pitch());
            let lines = font.wrap_anywhere(words, room);
            let width = font.widest(&lines) + 10;
            let height = (6 + font.pitch() * lines.len() as i32).max(17);
            ((font, lines), (width, height))
        });
        let wish = |w, h| Rect { y: arena.bottom() - h - scale, ..arena.centred(w, h) };
        overlays.show(scale, size, wish, |painter, card| {
            painter.card(card, colour::RED);
            painter.lines(&lines, (card.middle(), 4), font.pitch(), Pen::new(font, colour::WHITE).centred());
        });
    }
    if lesson.pace == Pace::Rewinding {
        let words = &overlays.say(Phrase("lesson-rewinds"));
        let (font, size) =
            overlays.lay_out(scale, Font::Plain, |font| (font, (font.width(words) + 10, font.pitch() + 6)));
        overlays.show_at_top(size, |painter, card| {
            painter.card(card, colour::SKY);
            painter.text(words, card.middle(), 4, Pen::new(font, colour::SKY).centred());
        });
    }
}
