//! What the editor says of the map, on its tiles and along the top: its faults, its warnings, and how bots fare on it.

use powderkeg_sim::content::Goal;
use powderkeg_sim::text::Fault;
use powderkeg_words::text;

use super::camera::Placed;
use super::{Choice, Editor};
use crate::editor::BalanceTest;
use crate::ui::{Font, Layout, Pen, Rect, Topic, WHOLE_PAGE, Widget, colour};

const BAR: Rect = Rect { h: 14, ..WHOLE_PAGE };
const HEAT: u32 = 0xff1e1e;

fn percent(part: u32, balance_test: &BalanceTest) -> u32 {
    (200 * part + balance_test.played) / (2 * balance_test.played).max(1)
}

impl Editor {
    /// The map's faults and then its warnings, each with its colour.
    fn findings(&self) -> impl DoubleEndedIterator<Item = (&Fault, u32)> + Clone {
        let review = self.document.review();
        review.faults.0.iter().map(|it| (it, colour::RED)).chain(review.warnings.0.iter().map(|it| (it, colour::GOLD)))
    }

    pub(super) fn show_findings(&self, page: &mut Layout<Choice>, placed: Placed) {
        for (rect, tone) in
            self.findings().rev().filter_map(|(finding, tone)| Some((placed.tile(finding.tile?)?, tone)))
        {
            page.outline(rect.inset(-1), 2, tone);
            if rect.w >= 12 {
                page.add(Widget::Fill { rect: Rect { w: 5, h: 9, ..rect }, colour: tone });
                page.text("!", rect.x + 1, rect.y, Pen::small(colour::INK));
            }
        }
    }

    /// Where the nets and the ball will be, on a map for that goal.
    pub(super) fn show_pitch(&self, page: &mut Layout<Choice>, placed: Placed) {
        let Some(ball) = self.document.ball() else { return };
        for (net, rect) in ball.nets.iter().filter_map(|net| Some((net, placed.span(net.top, net.bottom)?))) {
            page.add(Widget::Tint { rect, colour: colour::WHITE, opacity: 110 });
            page.outline(rect, 1, colour::WHITE);
            let emblem = rect.centred(7, 7);
            page.add(Widget::Emblem { team: net.team, at: (emblem.x, emblem.y) });
        }
        if let Some(rect) = placed.tile(ball.spot) {
            page.add(Widget::Sprite { of: Topic::Goal(Goal::Ball), rect, faded: false });
        }
    }

    pub(super) fn show_balance_test(&self, page: &mut Layout<Choice>, placed: Placed) {
        let Some((balance_test, _)) = &self.balance_test else { return };
        page.add(Widget::Tint { rect: placed.rect, colour: colour::INK, opacity: 110 });
        let most = balance_test.falls().map(|(_, falls)| falls).max().unwrap_or(1);
        for (rect, falls) in balance_test.falls().filter_map(|(tile, falls)| Some((placed.tile(tile)?, falls))) {
            // Bots die nearly everywhere, so the count is squared to make the worst tiles stand out.
            page.add(Widget::Tint { rect, colour: HEAT, opacity: 10 + 230 * falls / most * falls / most });
        }
        let sheet = self.document.sheet();
        for &(tile, wins) in balance_test.wins.iter().filter(|_| balance_test.is_battle()) {
            let Some((number, start)) = sheet.letter(tile).zip(placed.tile(tile)) else { continue };
            let words =
                page.say(text!("trial-wins", start = number.to_string(), percent = percent(wins, balance_test)));
            // The label is on the outer side, since many bots die on and beside their starts.
            let y = if start.y < placed.rect.y + placed.rect.h / 2 { start.y - 11 } else { start.bottom() + 1 };
            let label =
                Rect { y: y.min(placed.rect.bottom() - 10), ..start.centred(Font::Small.width(&words) + 4, 10) };
            let (x, y) = (label.x.min(placed.rect.right() - label.w).max(placed.rect.x), label.y.max(placed.rect.y));
            page.add(Widget::Fill { rect: Rect { x, y, ..label }, colour: colour::INK });
            page.text(words, x + 2, y + 1, Pen::small(colour::WHITE));
        }
    }

    /// Shows the balance test's results, or else the finding under the cursor, the first one, or the map's name.
    pub(super) fn show_status(&self, page: &mut Layout<Choice>) {
        let bar = page.widened(BAR);
        page.add(Widget::Fill { rect: bar, colour: colour::PANEL });
        let (here, count) =
            (self.findings().find(|(it, _)| it.tile == Some(self.camera.cursor)), self.findings().count());
        let (words, tone) = match (&self.balance_test, here.or(self.findings().next())) {
            (Some((balance_test, _)), _) => {
                let done = Rect {
                    y: bar.bottom() - 2,
                    w: bar.w * balance_test.played as i32 / BalanceTest::GAMES as i32,
                    h: 2,
                    ..bar
                };
                page.add(Widget::Fill { rect: done, colour: colour::GREEN });
                let (played, drawn) = (balance_test.played, percent(balance_test.draws, balance_test));
                let result = match balance_test.is_battle() {
                    true => text!("trial-battle", played = played, games = BalanceTest::GAMES, drawn = drawn),
                    false => {
                        let won = percent(balance_test.wins[0].1, balance_test);
                        text!("trial-stage", played = played, games = BalanceTest::GAMES, won = won, drawn = drawn)
                    }
                };
                (page.say(result), colour::WHITE)
            }
            (None, Some((finding, tone))) => {
                let with_count = |fault: &str| match count {
                    1 => fault.to_owned(),
                    _ => page.say(text!("status-more", fault = fault, count = count - 1)),
                };
                let fault = page.say(finding.message.clone().capitalised());
                let whole = with_count(&fault);
                // The mend follows a semicolon, which Chinese and Japanese write wide.
                let brief = || with_count(fault.split([';', '；']).next().unwrap_or_default());
                (if Font::Small.width(&whole) <= bar.w - 8 { whole } else { brief() }, tone)
            }
            (None, None) => return self.show_name(page),
        };
        page.small_text_in(words, Rect { x: bar.x + 4, w: bar.w - 8, h: bar.h + 1, ..bar }, Pen::small(tone));
    }

    fn show_name(&self, page: &mut Layout<Choice>) {
        let sheet = self.document.sheet();
        let bar = page.widened(BAR);
        let name = Font::Plain.fit(&sheet.key("name").map_or_else(|| self.file.name(sheet), str::to_owned), 110);
        let is_unsaved = self.file.has_unsaved(self.document.text());
        let name = if is_unsaved { page.say(text!("status-unsaved", name = name)) } else { name };
        let room = bar.w - 10 - Font::Plain.width(&name);
        page.text(name, bar.x + 4, 2, Pen::plain(colour::GOLD));
        let hint = page.or_for_thumbs(text!("status-keys"), text!("status-fingers"));
        let (hint, tone) = if self.document.is_puzzle() { self.puzzle_status() } else { (hint, colour::MUTED) };
        let strip = Rect { x: bar.right() - 4 - room, w: room, h: bar.h + 1, ..bar };
        page.small_text_in(hint, strip, Pen::small(tone).right());
    }
}
