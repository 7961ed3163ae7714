//! A lesson's HUD. Its words have a tall bar to themselves, so they never move or cover anyone.

use powderkeg_session::{LessonView, Pace, Prompt};
use powderkeg_words::Phrase;

use super::hud_layout::{BAR_HEIGHT, Cards, HudLayout, HudNeeds};
use super::overlays::Overlays;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The height of each of the two rows under the usual bar: what to do, and with which controls.
const ROW: i32 = 14;
const CHIP_GAP: i32 = 4;
/// The width of a pad's button in a chip.
const PICTURE_WIDTH: i32 = 13;

/// A lesson has no cards, and its words are as large as the window allows.
pub(super) fn needs(usual: HudNeeds) -> HudNeeds {
    let cards = Cards { counts: [0, 0], sizes: [(0, 0); 4] };
    HudNeeds { cards, bar_height: BAR_HEIGHT + 2 * ROW, thumbs: true, ..usual }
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
    let words = frame.say(&lesson.say);
    painter.text(&words, bar.middle(), BAR_HEIGHT + 1, largest_pen(&words, layout.whole.w - 4, tone));
    draw_prompts(painter, &lesson.prompts, bar.middle(), BAR_HEIGHT + ROW - 1);
}

pub(super) fn largest_pen(text: &str, room: i32, tone: u32) -> Pen {
    if Font::Plain.width(text) <= room { Pen::plain(tone) } else { Pen::small(tone) }.centred()
}

fn draw_prompts(painter: &mut Painter<'_>, prompts: &[Prompt], middle: i32, y: i32) {
    let language = painter.settings.language;
    let width = |prompt: &Prompt| {
        Font::Small.width(&prompt.words.say(language)) + 8 + prompt.picture.map_or(0, |_| PICTURE_WIDTH)
    };
    let mut x = middle - (prompts.iter().map(|prompt| width(prompt) + CHIP_GAP).sum::<i32>() - CHIP_GAP) / 2;
    for prompt in prompts {
        let chip = Rect::new(x, y, width(prompt), ROW - 1);
        painter.rounded(chip, colour::CREAM);
        painter.text(&prompt.words.say(language), x + 4, y + 2, Pen::small(colour::INK));
        painter.hotkeys(prompt.picture.as_slice(), chip);
        x = chip.right() + CHIP_GAP;
    }
}

/// Says what went wrong, on the arena's bottom wall, and shows that time runs backward.
pub(super) fn overlay(overlays: &mut Overlays<'_>, lesson: &LessonView) {
    let (arena, scale) = (overlays.view.place, overlays.layout.scale);
    if let Some(words) = &lesson.mistake {
        let words = &overlays.say(words);
        let pen = largest_pen(words, overlays.note_width() - 10, colour::WHITE);
        let wish = |w, h| Rect { y: arena.bottom() - h - scale, ..arena.centred(w, h) };
        overlays.show(scale, (pen.font.width(words) + 10, 17), wish, |painter, card| {
            painter.card(card, colour::RED);
            painter.text(words, card.middle(), 4, pen);
        });
    }
    if lesson.pace == Pace::Rewinding {
        let words = &overlays.say(Phrase("lesson-rewinds"));
        overlays.show_at_top((Font::Plain.width(words) + 10, 17), |painter, card| {
            painter.card(card, colour::SKY);
            painter.text(words, card.middle(), 4, Pen::plain(colour::SKY).centred());
        });
    }
}
