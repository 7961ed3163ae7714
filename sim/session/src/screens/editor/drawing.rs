//! What the pointer, a finger, the keys and a pad do on the map.

use powderkeg_sim::Tile;
use powderkeg_sim::content::Mark;

use super::{Choice, Editor, EditorPage, board};
use crate::command::{BACKSPACE, Command, Stroke};
use crate::device::{Device, Gesture};
use crate::editor::{self, Tool};
use crate::screen::{Context, Effect, Press};
use crate::ui::Rect;

/// A use of a tool that has begun and not ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drag {
    pub from: Tile,
    mark: Mark,
    /// Whether it is the mouse's second button that is down.
    erases: bool,
}

impl Editor {
    pub(super) fn handle_on_board(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let mut press = Press { step: 1, by: context.config.lead_device() };
        let choice = match *command {
            // The buttons round the map are for the pointer.
            Command::Click(..) | Command::Hover(_) | Command::Choose(..) => return None,
            Command::Escape | Command::Back | Command::Player(_, Gesture::Item) if self.drag.is_some() => {
                self.end_drag();
                return Some(Vec::new());
            }
            Command::Escape | Command::Back => Choice::Leave,
            Command::Menu | Command::Player(_, Gesture::Item) => Choice::Open(EditorPage::Tools),
            Command::Pause => {
                press.by = self.last_pad.unwrap_or(press.by);
                Choice::Play
            }
            Command::Page(step) => {
                press.step = -step;
                Choice::Zoom
            }
            _ => {
                let before = (self.brush, self.page);
                self.draw(command, context);
                // The palette names the brush under its cursor.
                return Some(((self.brush, self.page) != before).then_some(Effect::ResetCursor).into_iter().collect());
            }
        };
        Some(self.choose(choice, press, context))
    }

    fn draw(&mut self, command: &Command, context: &Context<'_>) {
        if let Command::Player(pad @ Device::Pad(_), _) = *command {
            self.last_pad = Some(pad);
        }
        match *command {
            Command::Stroke(stroke) => self.stroke(stroke, board::room(context)),
            Command::Player(Device::Pointer, _) => {}
            Command::Confirm | Command::Type(' ') | Command::Player(_, Gesture::Bomb) if self.drag.is_some() => {
                self.finish_drag()
            }
            Command::Confirm | Command::Type(' ') | Command::Player(_, Gesture::Bomb) => {
                self.begin_drag(false);
                // A box waits for its other corner.
                if self.tool != Tool::Box {
                    self.finish_drag();
                }
            }
            Command::Type(BACKSPACE) if self.tool == Tool::Bomb => self.remove_bomb(),
            Command::Type(BACKSPACE) => self.dab(Mark::Floor),
            Command::Type(letter) if let Some(mark) = self.document.sheet().mark_of(letter) => {
                self.take_brush(mark);
                self.dab(mark);
            }
            Command::Player(_, gesture) if let Some(way) = gesture.direction() => {
                self.camera.cursor = self.camera.cursor.step(way);
                self.camera.follow_cursor(self.document.sheet(), board::room(context));
            }
            Command::FocusLost => self.end_drag(),
            _ => {}
        }
    }

    fn stroke(&mut self, stroke: Stroke, room: Rect) {
        let (first, before) = (self.camera.first, self.camera.cursor);
        let tile_in = |cell: Tile| Tile::new(first.x + cell.x, first.y + cell.y);
        match (stroke, self.drag) {
            (Stroke::Begin { cell, erases }, _) => {
                self.end_drag();
                self.camera.cursor = tile_in(cell);
                self.brush_before_pick = (self.tool == Tool::Pick).then_some(self.brush);
                self.begin_drag(erases);
            }
            (Stroke::BeginPinch(cell), _) => {
                self.cancel_drag();
                self.grip = Some(self.camera.grip(cell, self.document.sheet(), room));
            }
            (Stroke::Pinch { percent, moved }, _) => {
                if let Some(grip) = self.grip {
                    self.camera.pinch(grip, percent, moved, self.document.sheet(), room);
                }
            }
            (Stroke::Drag(cell), Some(Drag { from, .. })) if self.tool == Tool::Move => {
                self.camera.first = Tile::new(from.x - cell.x, from.y - cell.y);
            }
            // A dragged start would erase all that it crosses, so it moves only when the stroke ends.
            (Stroke::Drag(cell), Some(Drag { mark, .. }))
                if self.tool == Tool::Pen && !matches!(mark, Mark::Start(_)) =>
            {
                self.camera.cursor = tile_in(cell);
                self.paint(&editor::line(before, tile_in(cell)), mark);
            }
            (Stroke::Hover(cell) | Stroke::Drag(cell), _) => self.camera.cursor = tile_in(cell),
            (Stroke::End, _) => self.finish_drag(),
        }
    }

    fn begin_drag(&mut self, erases: bool) {
        let (from, mark) = (self.camera.cursor, if erases { Mark::Floor } else { self.brush });
        match self.tool {
            Tool::Pen => self.paint(&[from], mark),
            Tool::Fill => _ = self.document.extend_step(|sheet| editor::fill(sheet, from, mark, self.symmetry)),
            Tool::Pick => {
                let sheet = self.document.sheet();
                self.take_brush(sheet.letter(from).and_then(|letter| sheet.mark_of(letter)).unwrap_or(self.brush));
                self.tool = Tool::Pen;
                return;
            }
            Tool::Box | Tool::Move | Tool::Bomb => {}
        }
        self.drag = Some(Drag { from, mark, erases });
    }

    fn finish_drag(&mut self) {
        match (self.drag, self.tool) {
            (Some(Drag { from, mark, .. }), Tool::Box) => {
                self.paint(&editor::rectangle(from, self.camera.cursor), mark)
            }
            (Some(Drag { mark: start @ Mark::Start(_), .. }), Tool::Pen) => self.paint(&[self.camera.cursor], start),
            (Some(Drag { erases: true, .. }), Tool::Bomb) => self.remove_bomb(),
            (Some(_), Tool::Bomb) => self.open_bomb(),
            _ => {}
        }
        self.end_drag();
    }

    fn cancel_drag(&mut self) {
        if let Some(brush) = self.brush_before_pick {
            self.take_brush(brush);
            self.tool = Tool::Pick;
        }
        self.document.cancel_step();
        self.end_drag();
    }

    pub(super) fn end_drag(&mut self) {
        self.brush_before_pick = None;
        self.drag = None;
        self.document.end_step();
    }

    fn dab(&mut self, mark: Mark) {
        self.end_drag();
        self.paint(&[self.camera.cursor], mark);
        self.end_drag();
    }

    fn paint(&mut self, tiles: &[Tile], mark: Mark) {
        self.document.extend_step(|sheet| editor::paint(sheet, tiles, mark, self.symmetry));
    }
}
