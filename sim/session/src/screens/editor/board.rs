//! The editor's main page: the map, with the palette and the buttons round it.

use powderkeg_sim::content::Mark;
use powderkeg_words::{Text, text};

use super::camera::Placed;
use super::{Choice, Editor, EditorPage, brushes};
use crate::config::Platform;
use crate::editor::{Symmetry, Tool};
use crate::screen::Context;
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour, thumb_row};

/// The areas in which the map is drawn. Each fits the largest map at three pixels a tile.
const ROOM: Rect = Rect::new(2, 16, 268, 190);
const ROOM_FOR_THUMBS: Rect = Rect::new(-42, 17, 332, 205);
const SIDE: Rect = Rect::new(275, 18, 106, 0);
const BOTTOM_ROW: Rect = Rect::new(2, 209, 380, 13);

pub(super) fn room(context: &Context<'_>) -> Rect {
    if context.config.platform == Platform::Phone { ROOM_FOR_THUMBS } else { ROOM }
}

impl Editor {
    pub(super) fn lay_out_board(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let placed = self.camera.place(self.document.sheet(), room(context));
        page.add(Widget::Fill { rect: room(context), colour: colour::INK });
        page.add(placed.widget(self.document.sheet()));
        self.show_pitch(page, placed);
        self.show_lit_bombs(page, placed);
        self.show_balance_test(page, placed);
        self.show_findings(page, placed);
        self.show_cursor(page, placed);
        self.show_status(page);
        if page.is_for_thumbs() { self.buttons_for_thumbs(page) } else { self.palette_and_buttons(page) }
    }

    fn show_cursor(&self, page: &mut Layout<Choice>, placed: Placed) {
        let (sheet, cursor) = (self.document.sheet(), self.camera.cursor);
        let from = self.drag.filter(|_| self.tool == Tool::Box).map_or(cursor, |drag| drag.from);
        let [froms, tos] = [from, cursor].map(|tile| self.symmetry.images(sheet, tile, Mark::Floor));
        for ((from, _), (to, _)) in froms.iter().zip(&tos).skip(1).filter(|_| froms.len() == tos.len()) {
            if let Some(rect) = placed.span(*from, *to) {
                page.add(Widget::Tint { rect, colour: colour::WHITE, opacity: 80 });
            }
        }
        if let Some(rect) = placed.span(from, cursor) {
            page.outline(rect.inset(-2), 1, colour::INK);
            page.outline(rect.inset(-1), 1, colour::WHITE);
        }
    }

    pub(super) fn button(&self, choice: Choice) -> Item<Choice> {
        let plain = |label: Text| Item::button(label, choice);
        match choice {
            Choice::Tool => Item::setting(text!("board-tool"), self.tool.name(), choice),
            Choice::Symmetry => Item::setting(text!("board-mirror"), self.symmetry.name(), choice),
            Choice::Palette => plain(if self.shows_stage_palette { text!("board-basic") } else { text!("board-more") }),
            Choice::Zoom => plain(text!("board-zoom")),
            Choice::Undo => plain(text!("board-undo")),
            Choice::Redo => plain(text!("board-redo")),
            Choice::Play => plain(text!("board-play")),
            Choice::Bots if self.document.is_puzzle() => {
                Item::button(if self.is_proving() { text!("board-stop") } else { text!("board-prove") }, Choice::Prove)
            }
            Choice::Bots if let Some((balance_test, _)) = &self.balance_test => {
                plain(if balance_test.is_done() { text!("board-clear") } else { text!("board-stop") })
            }
            Choice::Bots => plain(text!("board-bots")),
            Choice::Save => plain(text!("board-save")),
            _ => plain(text!("board-menu")),
        }
    }

    fn palette_and_buttons(&self, page: &mut Layout<Choice>) {
        page.focus_first(Choice::Brush(self.brush));
        self.lay_out_brushes(page, Rect { w: 16, h: 16, ..SIDE }, 6, 18);
        page.place_row([(self.button(Choice::Palette), Rect::new(SIDE.x + 4 * 18, SIDE.y + 8 * 18, 34, 16))]);
        let (brush, sheet, cursor) = (self.brush_in_focus(page), self.document.sheet(), self.camera.cursor);
        page.small_text_in(brushes::name(brush), Rect::new(SIDE.x, 179, SIDE.w - 10, 16), Pen::small(colour::GOLD));
        page.text(self.letter_of(brush), SIDE.right(), 183, Pen::small(colour::WHITE).right());
        let place =
            text!("board-place", x = cursor.x + 1, y = cursor.y + 1, width = sheet.width(), height = sheet.height());
        page.text(place, SIDE.x, 195, Pen::small(colour::MUTED));
        let (menu, tool, mirror) = (Choice::Open(EditorPage::Menu), Choice::Tool, Choice::Symmetry);
        let choices =
            [menu, Choice::Save, Choice::Undo, Choice::Redo, tool, mirror, Choice::Zoom, Choice::Play, Choice::Bots];
        let [small, plain] = [Font::Small, Font::Plain].map(|font| choices.map(|it| self.button_width(page, it, font)));
        let measure = |font| if font == Font::Small { small } else { plain }.to_vec();
        page.measured_row(BOTTOM_ROW, choices.map(|choice| self.button(choice)).into(), &measure);
    }

    /// The width of the longest words that a button may show, so that the row stands still as they change.
    fn button_width(&self, page: &Layout<Choice>, choice: Choice, font: Font) -> i32 {
        /// The gaps round a setting's value.
        const GAPS: i32 = 11;
        let width = |text: Text| font.width(&page.say(text));
        let (label, is_puzzle) = (width(self.button(choice).label), self.document.is_puzzle());
        let with_value = |value: Text| label + GAPS + width(value);
        let widest = match choice {
            Choice::Tool => Tool::all(is_puzzle).iter().map(|it| with_value(it.name().into())).max(),
            Choice::Symmetry => Symmetry::ALL.iter().map(|it| with_value(it.name().into())).max(),
            Choice::Bots if is_puzzle => [text!("board-prove"), text!("board-stop")].map(width).into_iter().max(),
            Choice::Bots => {
                [text!("board-bots"), text!("board-stop"), text!("board-clear")].map(width).into_iter().max()
            }
            _ => None,
        };
        widest.unwrap_or(label)
    }

    fn buttons_for_thumbs(&self, page: &mut Layout<Choice>) {
        let first = Rect { x: ROOM_FOR_THUMBS.right() + 4, w: 130, ..thumb_row(0) };
        let brush = vec![Item::button(text!("board-brush"), Choice::Open(EditorPage::Tools)).blank()];
        let rows: [&[Choice]; 5] = [
            &[Choice::Tool],
            &[Choice::Symmetry],
            &[Choice::Undo, Choice::Redo],
            &[Choice::Play, Choice::Bots],
            &[Choice::Zoom, Choice::Save, Choice::Open(EditorPage::Menu)],
        ];
        let rows = rows.map(|row| row.iter().map(|&choice| self.button(choice)).collect());
        page.rows(first, [brush].into_iter().chain(rows));
        page.add(Widget::Mark {
            mark: self.brush,
            theme: self.document.sheet().theme(),
            rect: Rect { w: THUMB, ..first },
        });
        let beside = Rect { x: first.x + THUMB, w: first.w - THUMB - 2, ..first };
        page.small_text_in(brushes::name(self.brush), beside, Pen::small(colour::WHITE));
    }
}
