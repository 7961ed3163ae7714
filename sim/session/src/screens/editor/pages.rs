//! The editor's small pages: the tools for keys, pads and thumbs, the menu, the size, and the question before leaving.

use super::camera::Camera;
use super::{Choice, Editor, EditorPage, brushes};
use crate::editor::Growth;
use crate::screen::Context;
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, THUMB_REACH, WHOLE_PAGE, colour, thumb_row};

impl Editor {
    pub(super) fn lay_out_tools(&self, page: &mut Layout<Choice>) {
        let brush = self.brush_in_focus(page);
        page.focus_first(Choice::Brush(self.brush));
        if page.is_for_thumbs() {
            let about = format!("{}: {}", brushes::name(brush), brushes::help(brush));
            page.heading("TOOLS", &Font::Small.fit(&about, 410));
            self.lay_out_brushes(page, Rect { x: -28, w: THUMB, ..thumb_row(0) }, 13, THUMB_REACH);
        } else {
            page.heading("TOOLS", "On the map, typing a brush's letter paints it");
            self.lay_out_brushes(page, Rect::new(5, 20, 26, 26), 13, 29);
            let name = format!("{}   {}", brushes::name(brush), self.letter_of(brush));
            page.text(name, WHOLE_PAGE.middle(), 139, Pen::plain(colour::GOLD).centred());
            let help = Font::Small.fit(&brushes::help(brush), 376);
            page.text(help, WHOLE_PAGE.middle(), 152, Pen::small(colour::CREAM).centred());
        }
        let settings =
            [Choice::Tool, Choice::Symmetry, Choice::Zoom, Choice::Palette].map(|choice| self.button(choice));
        let buttons =
            [Choice::Undo, Choice::Redo, Choice::Play, Choice::Bots, Choice::Save, Choice::Open(EditorPage::Menu)];
        let buttons = buttons
            .map(|choice| self.button(choice))
            .into_iter()
            .chain([Item::button("Back", Choice::Open(EditorPage::Board))]);
        page.rows(page.or_for_thumbs(Rect::new(5, 165, 374, 26), thumb_row(4)), [settings.into(), buttons.collect()]);
    }

    pub(super) fn lay_out_menu(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("MAP", &Font::Small.fit(&self.file.name(self.document.sheet()), 280));
        let button = |(label, choice): (&str, Choice)| Item::button(label, choice);
        let download = (!context.is_desktop()).then_some(("Download", Choice::Download));
        let make_puzzle = (!self.document.is_puzzle()).then_some(("Make it a puzzle", Choice::MakePuzzle));
        let rows = [
            vec![button(("Back to the map", Choice::Open(EditorPage::Board)))],
            [("Name and settings", Choice::Open(EditorPage::Keys)), ("Size", Choice::Open(EditorPage::Size))]
                .map(button)
                .into(),
            match self.document.is_puzzle() {
                true => vec![button(("Task and bombs", Choice::Open(EditorPage::Puzzle)))],
                false => vec![Item::setting("Play it", self.play_as.name(), Choice::PlayAs)],
            },
            [("Save", Choice::Save), ("Save a copy", Choice::SaveCopy)]
                .into_iter()
                .chain(download)
                .map(button)
                .collect(),
            [("Copy as text", Choice::Copy), ("Paste a map", Choice::Paste)].map(button).into(),
            [("Leave the editor", Choice::Leave)].into_iter().chain(make_puzzle).map(button).collect(),
        ];
        page.rows(page.first_of_list(rows.len()), rows);
        let lines = [
            "On the map, arrows move, Space paints, Backspace erases,",
            "and a letter paints what it stands for. The right button erases.",
            "Ctrl-S saves, Ctrl-Z undoes, Ctrl-Y redoes, F5 plays.",
            "Ctrl-C and Ctrl-V copy and paste. Page Up and Page Down zoom.",
        ];
        for (row, line) in (0..page.or_for_thumbs(4, 0)).zip(lines) {
            page.text(line, WHOLE_PAGE.middle(), 152 + row * 11, Pen::small(colour::MUTED).centred());
        }
        page.menu_keys();
    }

    pub(super) fn lay_out_size(&self, page: &mut Layout<Choice>) {
        let sheet = self.document.sheet();
        page.heading("SIZE", "3 to 63 tiles each way");
        let items = [
            Item::setting("Width", sheet.width(), Choice::Width),
            Item::setting("Height", sheet.height(), Choice::Height),
            Item::setting("At the", if self.growth == Growth::Middle { "middle" } else { "edge" }, Choice::Growth),
            Item::button("Done", Choice::Open(EditorPage::Board)),
        ];
        page.column(Rect::new(6, 22, 160, page.or_for_thumbs(17, THUMB)), items);
        page.add(Camera::default().place(sheet, Rect::new(172, 18, 208, 190)).widget(sheet));
        page.menu_keys();
    }
}

pub(super) fn lay_out_leave(page: &mut Layout<Choice>) {
    let items = vec![
        Item::button("Keep editing", Choice::Open(EditorPage::Board)),
        Item::button("Save and leave", Choice::SaveAndLeave),
        Item::button("Leave without saving", Choice::Discard).grave(),
    ];
    page.list("THE MAP IS NOT SAVED", "", items);
}
