//! A feat's medal, and the card that tells of one that has just been won.

use powderkeg_session::FeatCard;
use powderkeg_session::profile::Ware;
use powderkeg_sim::feats::Feat;

use crate::art;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The room left of the text, for the medal.
const MEDAL_WIDTH: i32 = 23;
const LINE: i32 = 9;

/// A card whose lines have been laid out.
pub(super) struct FeatBanner {
    feat: &'static Feat,
    lines: Vec<(String, u32)>,
    pub size: (i32, i32),
}

impl FeatBanner {
    pub fn new(&FeatCard { feat, ref winners }: &FeatCard, most_width: i32) -> FeatBanner {
        let room = most_width - MEDAL_WIDTH - 6;
        let names = Font::Small.fit(&winners.join(", "), room - Font::Small.width(feat.name) - 40);
        let mut lines = vec![(format!("Feat for {names}: {}", feat.name), colour::GOLD)];
        let prize = Ware::prize_for(feat).map(|ware| format!(" Prize: {}!", ware.name)).unwrap_or_default();
        lines
            .extend(Font::Small.wrap(&(feat.help.to_owned() + &prize), room).into_iter().map(|it| (it, colour::WHITE)));
        let width = lines.iter().map(|(line, _)| Font::Small.width(line)).max().unwrap_or(0);
        FeatBanner { feat, size: (MEDAL_WIDTH + width + 6, 5 + LINE * lines.len() as i32), lines }
    }

    pub fn draw(&self, painter: &mut Painter<'_>, card: Rect) {
        painter.card(card, colour::GOLD);
        painter.medal(self.feat, true, card.x + 3, card.y + (card.h - 17) / 2);
        for (row, (line, tone)) in (0..).zip(&self.lines) {
            painter.text(line, card.x + MEDAL_WIDTH, card.y + 3 + row * LINE, Pen::small(*tone));
        }
    }
}

impl Painter<'_> {
    /// 17 wide and high.
    pub(super) fn medal(&mut self, feat: &Feat, is_won: bool, x: i32, y: i32) {
        self.image(art::get("medal", "").frame(is_won.into()), x, y);
        self.faded(if is_won { 256 } else { 90 }).icon(feat.icon, x + 4, y + 4);
    }

    /// Draws a card along the top of a rectangle.
    pub(super) fn feat_card(&mut self, card: &FeatCard, room: Rect) {
        let banner = FeatBanner::new(card, room.w);
        banner.draw(self, Rect { y: room.y, ..room.centred(banner.size.0, banner.size.1) });
    }
}
