//! The editor's small pages: the tools for keys, pads and thumbs, the menu, the size, and the question before leaving.

use powderkeg_words::{Text, text};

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
            let about = text!("tools-about", name = brushes::name(brush), help = brushes::help(brush));
            page.heading(text!("tools-title"), Font::Small.fit(&page.say(about), 410));
            self.lay_out_brushes(page, Rect { x: -28, w: THUMB, ..thumb_row(0) }, 13, THUMB_REACH);
        } else {
            page.heading(text!("tools-title"), text!("tools-hint"));
            self.lay_out_brushes(page, Rect::new(5, 20, 26, 26), 13, 29);
            let name = format!("{}   {}", page.say(brushes::name(brush)), self.letter_of(brush));
            page.text(name, WHOLE_PAGE.middle(), 139, Pen::plain(colour::GOLD).centred());
            let help = Font::Small.fit(&page.say(brushes::help(brush)), 376);
            page.text(help, WHOLE_PAGE.middle(), 152, Pen::small(colour::CREAM).centred());
        }
        let settings =
            [Choice::Tool, Choice::Symmetry, Choice::Zoom, Choice::Palette].map(|choice| self.button(choice));
        let buttons =
            [Choice::Undo, Choice::Redo, Choice::Play, Choice::Bots, Choice::Save, Choice::Open(EditorPage::Menu)];
        let buttons = buttons
            .map(|choice| self.button(choice))
            .into_iter()
            .chain([Item::button(text!("back"), Choice::Open(EditorPage::Board))]);
        page.rows(page.or_for_thumbs(Rect::new(5, 165, 374, 26), thumb_row(4)), [settings.into(), buttons.collect()]);
    }

    pub(super) fn lay_out_menu(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(text!("editor-title"), Font::Small.fit(&self.file.name(self.document.sheet()), 280));
        let button = |(label, choice): (Text, Choice)| Item::button(label, choice);
        let download = (!context.is_desktop()).then_some((text!("editor-download"), Choice::Download));
        let make_puzzle = (!self.document.is_puzzle()).then_some((text!("editor-make-puzzle"), Choice::MakePuzzle));
        let rows = [
            vec![button((text!("editor-to-map"), Choice::Open(EditorPage::Board)))],
            [
                (text!("editor-settings"), Choice::Open(EditorPage::Keys)),
                (text!("editor-size"), Choice::Open(EditorPage::Size)),
            ]
            .map(button)
            .into(),
            match self.document.is_puzzle() {
                true => vec![button((text!("editor-task"), Choice::Open(EditorPage::Puzzle)))],
                false => vec![Item::setting(text!("editor-play-as"), self.play_as.name(), Choice::PlayAs)],
            },
            [(text!("save"), Choice::Save), (text!("editor-save-copy"), Choice::SaveCopy)]
                .into_iter()
                .chain(download)
                .map(button)
                .collect(),
            [(text!("editor-copy"), Choice::Copy), (text!("editor-paste"), Choice::Paste)].map(button).into(),
            [(text!("editor-leave"), Choice::Leave)].into_iter().chain(make_puzzle).map(button).collect(),
        ];
        page.rows(page.first_of_list(rows.len()), rows);
        let lines = page.say(text!("editor-keys"));
        for (row, line) in (0..page.or_for_thumbs(5, 0)).zip(lines.lines()) {
            page.text(line, WHOLE_PAGE.middle(), 152 + row * 11, Pen::small(colour::MUTED).centred());
        }
        page.menu_keys();
    }

    pub(super) fn lay_out_size(&self, page: &mut Layout<Choice>) {
        let sheet = self.document.sheet();
        page.heading(text!("size-title"), text!("size-hint"));
        let items = [
            Item::setting(text!("size-width"), sheet.width(), Choice::Width),
            Item::setting(text!("size-height"), sheet.height(), Choice::Height),
            Item::setting(
                text!("size-where"),
                if self.growth == Growth::Middle { text!("size-middle") } else { text!("size-edge") },
                Choice::Growth,
            ),
            Item::button(text!("done"), Choice::Open(EditorPage::Board)),
        ];
        page.column(Rect::new(6, 22, 160, page.or_for_thumbs(17, THUMB)), items);
        page.add(Camera::default().place(sheet, Rect::new(172, 18, 208, 190)).widget(sheet));
        page.menu_keys();
    }
}

pub(super) fn lay_out_leave(page: &mut Layout<Choice>) {
    let items = vec![
        Item::button(text!("unsaved-stay"), Choice::Open(EditorPage::Board)),
        Item::button(text!("unsaved-save"), Choice::SaveAndLeave),
        Item::button(text!("unsaved-discard"), Choice::Discard).irreversible(),
    ];
    page.list(text!("unsaved-title"), "", items);
}
