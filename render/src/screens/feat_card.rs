//! A feat's medal, and the card that tells of one that has just been won.

use powderkeg_session::profile::Ware;
use powderkeg_session::ui::person_name;
use powderkeg_session::{FeatCard, Frame};
use powderkeg_sim::feats::Feat;
use powderkeg_words::{Text, text};

use super::toast::at_the_top;
use crate::art;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The room left of the text, for the medal.
const MEDAL_WIDTH: i32 = 23;
/// The room over the heading of the tallest result.
const RIBBON_HEIGHT: i32 = 9;

/// A card whose lines have been laid out.
pub(super) struct FeatBanner {
    feat: &'static Feat,
    font: Font,
    lines: Vec<(String, u32)>,
    pub size: (i32, i32),
}

impl FeatBanner {
    pub fn new(frame: &Frame, &FeatCard { feat, ref winners }: &FeatCard, font: Font, most_width: i32) -> FeatBanner {
        let room = most_width - MEDAL_WIDTH - 6;
        let name = frame.say(feat.name());
        let title = |winners: &str| frame.say(text!("feat-card", winners = winners, feat = &name));
        let prize = Ware::prize_for(feat).map(|ware| text!("feat-card-prize", ware = ware.name()));
        let help = frame.say(prize.into_iter().fold(feat.help(), Text::then));
        // The title is one line, with room for a short name.
        let font = font.fitting(&title("MMMMM"), room, font.pitch());
        let font = font.fitting(&help, room, 3 * font.pitch());
        let title = match winners.is_empty() {
            true => frame.say(text!("feat-card-you", feat = &name)),
            false => title(&font.fit(
                &frame.say(Text::series(winners.iter().map(|name| person_name(name)))),
                room - font.width(&title("")),
            )),
        };
        let mut lines = vec![(title, colour::GOLD)];
        lines.extend(font.wrap(&help, room).into_iter().map(|it| (it, colour::WHITE)));
        let width = lines.iter().map(|(line, _)| font.width(line)).max().unwrap_or(0);
        FeatBanner { feat, font, size: (MEDAL_WIDTH + width + 6, 5 + font.pitch() * lines.len() as i32), lines }
    }

    pub fn draw(&self, painter: &mut Painter<'_>, card: Rect) {
        painter.card(card, colour::GOLD);
        let card = card.centred(self.size.0, self.size.1);
        painter.medal(self.feat, true, card.x + 3, card.y + (card.h - 17) / 2);
        for (row, (line, tone)) in (0..).zip(&self.lines) {
            painter.text(line, card.x + MEDAL_WIDTH, card.y + 3 + row * self.font.pitch(), Pen::new(self.font, *tone));
        }
    }
}

impl Painter<'_> {
    /// Draws a feat's medal, 17 wide and high.
    pub(super) fn medal(&mut self, feat: &Feat, is_won: bool, x: i32, y: i32) {
        self.image(art::get("medal", "").frame(is_won.into()), x, y);
        self.faded(if is_won { 256 } else { 90 }).icon(feat.icon, x + 4, y + 4);
    }

    /// Draws a frame's card, if it has one, along the top of a rectangle.
    pub(super) fn feat_card(&mut self, frame: &Frame, room: Rect) {
        let Some(banner) = frame.feat.as_ref().map(|card| FeatBanner::new(frame, card, Font::Small, room.w)) else {
            return;
        };
        self.note_floating();
        banner.draw(self, at_the_top(banner.size, room, room));
    }

    /// Draws it as one line that leaves a result's heading clear, in the part of the room that is `free`. What the feat
    /// is for is left out if the line has no room for it.
    pub(super) fn feat_ribbon(&mut self, frame: &Frame, room: Rect, free: Rect) {
        const ICON_WIDTH: i32 = 15;
        let Some(card) = &frame.feat else { return };
        let lines = FeatBanner::new(frame, card, Font::Small, free.w).lines;
        let widths = lines.iter().map(|(line, _)| Font::Small.width(line) + 6);
        let shown = if ICON_WIDTH + widths.clone().sum::<i32>() <= free.w { lines.len() } else { 1 };
        let ribbon = at_the_top((ICON_WIDTH + widths.take(shown).sum::<i32>(), RIBBON_HEIGHT), room, free);
        self.note_floating();
        self.fill(ribbon, colour::INK);
        self.icon(card.feat.icon, ribbon.x + 3, ribbon.y);
        let mut x = ribbon.x + ICON_WIDTH;
        for (line, tone) in &lines[..shown] {
            x = self.text(line, x, ribbon.y, Pen::small(*tone)) + 6;
        }
    }
}
