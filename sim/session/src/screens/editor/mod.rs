//! The map editor. It is one screen with several pages, since they all work on the same map.

mod board;
mod brushes;
mod camera;
mod campaign;
mod choosing;
mod cup;
mod cup_round;
mod drawing;
mod file;
mod keys_page;
mod new_map;
mod open_cup;
mod pages;
mod puzzle;
mod shelf;
mod status;

use powderkeg_sim::content::Mark;
use powderkeg_sim::map::Sheet;
use powderkeg_sim::text::{self, Faults};
use powderkeg_words::text;

use self::camera::{Camera, Grip};
use self::drawing::Drag;
use self::file::MapFile;
use self::keys_page::{KeyRow, Typed};
use self::puzzle::{Proof, Setting};
pub(super) use self::shelf::Shelf;
use super::pager::{Pager, Turn};
use super::prompt::{Prompt, PromptInput};
use super::text_field::FieldKey;
use crate::command::{CloseReason, Command};
use crate::config::Platform;
use crate::device::Device;
use crate::editor::{BalanceTest, Document, Growth, PlayAs, Symmetry, Tool};
use crate::keyboard::Keyboard;
use crate::own_files::Draft;
use crate::request::Request;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::Layout;

#[derive(Debug)]
pub(crate) struct Editor {
    document: Document,
    file: MapFile,
    page: EditorPage,
    camera: Camera,
    brush: Mark,
    /// Whether the palette shows what stages are made of, in place of the basic brushes.
    shows_stage_palette: bool,
    tool: Tool,
    symmetry: Symmetry,
    growth: Growth,
    play_as: PlayAs,
    drag: Option<Drag>,
    /// Where the last pinch began.
    grip: Option<Grip>,
    /// The brush that the Pick tool has replaced in this stroke, in case the stroke turns out to begin a pinch.
    brush_before_pick: Option<Mark>,
    /// The pad that was last used, since a press of Start does not say which pad it came from.
    last_pad: Option<Device>,
    /// The balance test, and the map text that it runs on. It ends when the map changes.
    balance_test: Option<(BalanceTest, String)>,
    /// A puzzle's proof, and the text that it runs on. It ends when the puzzle changes.
    proof: Option<(Proof, String)>,
    pager: Pager,
    /// The open text field, which covers the page.
    prompt: Option<Prompt>,
    typed: Typed,
    /// Whether it is all that the program shows, so that leaving it closes the game.
    is_alone: bool,
    /// Whether the editor closes as soon as its map is saved.
    is_leaving: bool,
    /// Whether the editor has been left, so that discarded work is not stored again as the game closes.
    has_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorPage {
    Board,
    Tools,
    Menu,
    Keys,
    Size,
    Puzzle,
    Bomb,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Open(EditorPage),
    Brush(Mark),
    Palette,
    Tool,
    Symmetry,
    Zoom,
    Undo,
    Redo,
    Play,
    PlayAs,
    Bots,
    MakePuzzle,
    Puzzle(Setting),
    LightBombs,
    RemoveBomb,
    Prove,
    Save,
    SaveCopy,
    Copy,
    Paste,
    Download,
    Key(KeyRow),
    Turn(Turn),
    Width,
    Height,
    Growth,
    Leave,
    SaveAndLeave,
    Discard,
    Field(FieldKey),
}

impl Editor {
    /// If the draft has no grid, an empty arena is added below its text.
    pub fn new(mut draft: Draft, is_alone: bool) -> Result<Editor, Faults> {
        let sheet = Sheet::read(&draft.text).or_else(|faults| new_map::under(&draft.text).ok_or(faults))?;
        draft.text = sheet.to_string();
        Ok(Editor {
            document: Document::new(sheet),
            file: MapFile::new(draft),
            page: EditorPage::Board,
            camera: Camera::default(),
            brush: Mark::Wall,
            shows_stage_palette: false,
            tool: Tool::Pen,
            symmetry: Symmetry::Off,
            growth: Growth::Middle,
            play_as: PlayAs::Auto,
            drag: None,
            grip: None,
            brush_before_pick: None,
            last_pad: None,
            balance_test: None,
            proof: None,
            pager: Pager::default(),
            prompt: None,
            typed: Typed::Name,
            is_alone,
            is_leaving: false,
            has_left: false,
        })
    }

    /// Restores work that was never saved, as a step that can be undone. Returns whether it differs from the map.
    pub fn recover(&mut self, unsaved: &Draft) -> bool {
        self.file.recover(unsaved);
        Sheet::read(&unsaved.text).is_ok_and(|unsaved| self.document.change(|sheet| *sheet = unsaved))
    }

    fn open(&mut self, page: EditorPage) -> Vec<Effect> {
        self.end_drag();
        self.page = page;
        self.is_leaving = false;
        vec![Effect::ResetCursor]
    }

    fn leave(&mut self) -> Vec<Effect> {
        self.has_left = true;
        vec![self.file.close(), if self.is_alone { Effect::Close(CloseReason::Escape) } else { Effect::Back }]
    }

    fn paste(&mut self, pasted: &str) -> Vec<Effect> {
        // Text from a chat may be wrapped in backticks.
        let text = text::plain(pasted);
        let text: String =
            text.lines().filter(|line| !line.trim_start().starts_with("```")).flat_map(|line| [line, "\n"]).collect();
        vec![Effect::Notify(match Sheet::read(&text) {
            Ok(pasted) if pasted.looks_like_a_map() => {
                self.document.change(|sheet| *sheet = pasted);
                text!("editor-pasted")
            }
            Ok(_) => text!("editor-no-map"),
            Err(faults) => text!("editor-not-pasted", fault = &faults.0[0].message),
        })]
    }

    fn handle_command(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        if let Command::Saved(draft) = command {
            let is_left = self.file.handle_saved(draft) && self.is_leaving;
            return Some(if is_left { self.leave() } else { Vec::new() });
        }
        if self.prompt.is_some() {
            return self.handle_prompt(PromptInput::Command(command));
        }
        let is_back = command.is_back() || matches!(command, Command::Menu);
        let choice = match *command {
            Command::Shortcut('s' | 'S') => Choice::Save,
            Command::Shortcut('z') => Choice::Undo,
            Command::Shortcut('y' | 'Y' | 'Z') => Choice::Redo,
            Command::Shortcut('c' | 'C') => Choice::Copy,
            Command::AskToPaste => Choice::Paste,
            Command::Paste(ref text) => return Some(self.paste(text)),
            Command::SaveReplay => Choice::Play,
            _ if self.page == EditorPage::Board => return self.handle_on_board(command, context),
            _ if is_back && matches!(self.page, EditorPage::Keys | EditorPage::Size | EditorPage::Puzzle) => {
                Choice::Open(EditorPage::Menu)
            }
            _ if is_back => Choice::Open(EditorPage::Board),
            _ => return None,
        };
        Some(self.choose(choice, Press { step: 1, by: context.config.lead_device() }, context))
    }

    /// Call it after anything that may have changed the map.
    fn catch_up(&mut self, context: &Context<'_>) {
        self.camera.keep_within(self.document.sheet(), board::room(context));
        self.balance_test.take_if(|(_, text)| text != self.document.text());
        self.proof.take_if(|(_, text)| text != self.document.text());
        if !self.document.is_puzzle() {
            self.tool = if self.tool == Tool::Bomb { Tool::Pen } else { self.tool };
            self.page =
                if matches!(self.page, EditorPage::Puzzle | EditorPage::Bomb) { EditorPage::Board } else { self.page };
        }
    }
}

impl Screen for Editor {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        match self.page {
            _ if self.prompt.is_some() => "typing",
            EditorPage::Board => "editor",
            EditorPage::Tools => "editor_tools",
            EditorPage::Menu => "editor_menu",
            EditorPage::Keys => "map_keys",
            EditorPage::Size => "map_size",
            EditorPage::Puzzle => "puzzle_editor",
            EditorPage::Bomb => "lit_bomb",
            EditorPage::Leave => "editor_leave",
        }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        match self.page {
            _ if let Some(prompt) = &self.prompt => prompt.layout(page, Choice::Field, context),
            EditorPage::Board => self.lay_out_board(page, context),
            EditorPage::Tools => self.lay_out_tools(page),
            EditorPage::Menu => self.lay_out_menu(page, context),
            EditorPage::Keys => self.lay_out_keys(page),
            EditorPage::Size => self.lay_out_size(page),
            EditorPage::Puzzle => self.lay_out_puzzle(page),
            EditorPage::Bomb => self.lay_out_bomb(page),
            EditorPage::Leave => pages::lay_out_leave(page),
        }
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let effects = self.choose(choice, press, context);
        self.catch_up(context);
        effects
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let effects = self.handle_command(command, context);
        self.catch_up(context);
        effects
    }

    fn advance(&mut self, context: &Context<'_>) {
        if let Some((balance_test, _)) = &mut self.balance_test {
            balance_test.advance(if context.config.platform == Platform::Phone { 3 } else { 1 });
        }
        // A proof ends in a change, which must not cut a stroke's undo step in two.
        if self.drag.is_none() {
            self.advance_proof();
        }
    }

    fn poll_requests(&mut self, is_closing: bool) -> Vec<Request> {
        self.file.poll_draft(self.document.text(), is_closing).filter(|_| !self.has_left).into_iter().collect()
    }

    fn takes_shortcuts(&self) -> bool {
        self.prompt.is_none()
    }

    fn keyboard(&self) -> Keyboard {
        match &self.prompt {
            Some(prompt) => prompt.field.keyboard(),
            None if self.page == EditorPage::Board => Keyboard::Map,
            None => Keyboard::Bound,
        }
    }
}
