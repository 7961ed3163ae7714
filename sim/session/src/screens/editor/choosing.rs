//! What each of the editor's buttons and settings does.

use powderkeg_net::next_of;
use powderkeg_sim::Skill;
use powderkeg_words::{Text, text};

use super::keys_page::Typed;
use super::{Choice, Editor, EditorPage, board, new_map};
use crate::editor::{BalanceTest, Growth, PlayAs, Symmetry, Tool, make_puzzle, resize};
use crate::request::PlatformRequest;
use crate::screen::{Context, Effect, Press};
use crate::screens::pager::Turn;
use crate::screens::prompt::PromptInput;

impl Editor {
    pub(super) fn choose(&mut self, choice: Choice, Press { step, by }: Press, context: &Context<'_>) -> Vec<Effect> {
        self.end_drag();
        let notify = |words: Text| vec![Effect::Notify(words)];
        let text = self.document.text().to_owned();
        let effects = match choice {
            Choice::Open(page) => return self.open(page),
            Choice::Tool
            | Choice::Palette
            | Choice::Symmetry
            | Choice::Zoom
            | Choice::PlayAs
            | Choice::Growth
            | Choice::Width
            | Choice::Height => {
                self.adjust(choice, step, context);
                return Vec::new();
            }
            Choice::MakePuzzle => {
                self.document.change(make_puzzle);
                return self.open(EditorPage::Puzzle);
            }
            Choice::Puzzle(setting) => {
                self.change_puzzle(setting, step);
                return Vec::new();
            }
            Choice::LightBombs => {
                self.tool = Tool::Bomb;
                Vec::new()
            }
            Choice::RemoveBomb => {
                self.remove_bomb();
                Vec::new()
            }
            Choice::Prove => self.prove(context),
            Choice::Key(row) => return self.change_key(row, step),
            Choice::Turn(Turn::Page) => return self.pager.press(Turn::Page, Press { step, by }),
            Choice::Turn(Turn::Back) => return self.open(EditorPage::Menu),
            Choice::Field(key) => return self.handle_prompt(PromptInput::Key(key)).unwrap_or_default(),
            Choice::Leave if self.has_something_to_lose() => return self.open(EditorPage::Leave),
            Choice::Leave | Choice::Discard => return self.leave(),
            Choice::SaveAndLeave => {
                self.is_leaving = true;
                return vec![self.file.save(text)];
            }
            Choice::Brush(mark) => {
                self.brush = mark;
                self.tool =
                    if matches!(self.tool, Tool::Pick | Tool::Move | Tool::Bomb) { Tool::Pen } else { self.tool };
                Vec::new()
            }
            Choice::Undo => {
                if self.document.undo() {
                    Vec::new()
                } else {
                    notify(text!("editor-no-undo"))
                }
            }
            Choice::Redo => {
                if self.document.redo() {
                    Vec::new()
                } else {
                    notify(text!("editor-no-redo"))
                }
            }
            Choice::Play => match self.play_as.start(&self.document, context.next_seed, None) {
                Ok(game) => vec![Effect::TryOut(game.into(), by)],
                Err(error) => notify(error.cause().capitalised()),
            },
            Choice::Bots if self.balance_test.take().is_some() => Vec::new(),
            Choice::Bots => match self.play_as.start(&self.document, 1, Some(Skill::Hard)) {
                Ok(game) => {
                    self.balance_test = Some((BalanceTest::new(game), text));
                    Vec::new()
                }
                Err(error) => notify(error.cause().capitalised()),
            },
            Choice::Save => vec![self.file.save(text)],
            Choice::SaveCopy => return self.ask(Typed::CopyName),
            Choice::Copy => vec![Effect::request(PlatformRequest::Copy(text))],
            Choice::Paste => vec![Effect::request(PlatformRequest::Paste)],
            Choice::Download => {
                vec![Effect::request(PlatformRequest::Download { name: self.file.name(self.document.sheet()), text })]
            }
        };
        // The choices that come this far take effect on the map, so the editor goes back to it.
        if self.page == EditorPage::Board {
            effects
        } else {
            self.open(EditorPage::Board).into_iter().chain(effects).collect()
        }
    }

    /// Steps a setting, on whichever page it is.
    fn adjust(&mut self, choice: Choice, step: i32, context: &Context<'_>) {
        match choice {
            Choice::Palette => self.shows_stage_palette ^= true,
            Choice::Tool => self.tool = next_of(Tool::all(self.document.is_puzzle()), &self.tool, step),
            Choice::Symmetry => self.symmetry = next_of(&Symmetry::ALL, &self.symmetry, step),
            Choice::Zoom => self.camera.zoom(step, self.document.sheet(), board::room(context)),
            Choice::PlayAs => self.play_as = next_of(&PlayAs::ALL, &self.play_as, step),
            Choice::Growth => self.growth = next_of(&[Growth::Middle, Growth::Edge], &self.growth, step),
            _ => _ = self.document.change(|sheet| resize(sheet, choice == Choice::Width, step, self.growth)),
        }
    }

    /// Whether leaving would lose work. A map that was picked on the New map page counts even before it is changed.
    fn has_something_to_lose(&self) -> bool {
        let is_picked = !self.is_alone && self.file.is_new() && !new_map::is_blank(self.document.sheet());
        is_picked || self.file.has_unsaved(self.document.text())
    }
}
