//! The editor's work on a puzzle: its settings, its lit bombs, and its proof.

use powderkeg_net::next_of;
use powderkeg_sim::content::{Hand, Item as Gear, MAX_BOMBS, MAX_RANGE, MAX_SPEED};
use powderkeg_sim::puzzle::{Kit, LitBomb, Prover, Task, Unproved, WAIT};
use powderkeg_sim::{Ticks, Tile};
use powderkeg_words::{Phrase, Text, text};

use super::camera::Placed;
use super::{Choice, Editor, EditorPage};
use crate::editor::{Tool, kit, lit_bombs, set_lit_bomb, set_proof};
use crate::puzzle::search_ticks_a_frame;
use crate::screen::{Context, Effect};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour, tenths};

/// How far one press changes a fuse, and how long the editor makes one.
const FUSE_STEP: u32 = WAIT.0 / 2;
const LONGEST_FUSE: u32 = 600;
/// What a player can be given besides bombs. A file may give them more than one.
const TOYS: [(&str, Phrase); 7] = [
    ("none", Phrase("kit-no-toy")),
    ("kick", Phrase("pickup-kick")),
    ("glove", Phrase("pickup-glove")),
    ("line", Phrase("pickup-line")),
    ("pierce", Phrase("pickup-pierce")),
    ("shield", Phrase("pickup-shield")),
    ("detonator", Phrase("pickup-detonator")),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Task,
    /// This and the next three hold the key of their kit: `player` or `rival`.
    Bombs(&'static str),
    Range(&'static str),
    Speed(&'static str),
    Toy(&'static str),
    /// These are for the lit bomb under the cursor.
    Fuse,
    Reach,
    Pierce,
}

/// The search for a solution of the puzzle as it is now.
#[derive(Debug)]
pub(super) enum Proof {
    Searching { prover: Box<Prover>, ticks_a_frame: u32, frames: u32 },
    Failed(Unproved),
}

fn toy_of(Kit { stats, item }: Kit) -> (&'static str, Phrase) {
    let toys = [stats.kick.then_some("kick"), stats.hand.map(Hand::slug), stats.pierce.then_some("pierce")];
    let toy = toys.into_iter().flatten().next().or(item.map(Gear::slug));
    TOYS.into_iter().find(|&(slug, _)| Some(slug) == toy).unwrap_or(TOYS[0])
}

/// The value after a step, going round at the ends.
fn stepped(value: u8, step: i32, least: u8, most: u8) -> u8 {
    least + (i32::from(value) - i32::from(least) + step).rem_euclid(i32::from(most - least + 1)) as u8
}

impl Editor {
    fn task(&self) -> Task {
        let written = self.document.sheet().key("task").unwrap_or_default();
        Task::NAMES.into_iter().find(|(slug, _)| slug.eq_ignore_ascii_case(written)).map_or(Task::Escape, |it| it.1)
    }

    fn bomb_on(&self, tile: Tile) -> Option<LitBomb> {
        lit_bombs(self.document.text()).into_iter().find(|bomb| bomb.tile == tile)
    }

    pub(super) fn lay_out_puzzle(&self, page: &mut Layout<Choice>) {
        page.heading(text!("kit-title"), text!("kit-hint"));
        let setting = |label: Text, value: Text, it: Setting| Item::setting(label, value, Choice::Puzzle(it));
        let row = |key: &'static str, bombs: Text| {
            let kit = kit(self.document.sheet(), key);
            vec![
                setting(bombs, kit.stats.bombs.into(), Setting::Bombs(key)),
                setting(text!("kit-range"), kit.stats.range.into(), Setting::Range(key)),
                setting(text!("kit-speed"), kit.stats.speed.into(), Setting::Speed(key)),
                setting(text!("kit-toy"), toy_of(kit).1.into(), Setting::Toy(key)),
            ]
        };
        let mut rows = vec![
            vec![setting(text!("kit-task"), self.task().name(), Setting::Task)],
            row("player", text!("kit-bombs")),
        ];
        rows.extend((self.task() == Task::Trap).then(|| row("rival", text!("kit-rival"))));
        rows.push(vec![
            Item::button(text!("kit-light"), Choice::LightBombs),
            Item::button(text!("kit-prove"), Choice::Prove),
        ]);
        rows.push(vec![Item::button(text!("editor-to-map"), Choice::Open(EditorPage::Board))]);
        page.rows(page.widened(Rect::new(6, 22, 372, page.or_for_thumbs(20, THUMB))), rows);
        page.menu_keys();
    }

    pub(super) fn lay_out_bomb(&self, page: &mut Layout<Choice>) {
        let mut items = Vec::new();
        if let Some(bomb) = self.bomb_on(self.camera.cursor) {
            items = vec![
                Item::setting(text!("lit-fuse"), tenths(bomb.fuse), Choice::Puzzle(Setting::Fuse)),
                Item::setting(text!("kit-range"), bomb.range, Choice::Puzzle(Setting::Reach)),
                Item::setting(
                    text!("lit-pierces"),
                    if bomb.pierces { text!("lit-yes") } else { text!("lit-no") },
                    Choice::Puzzle(Setting::Pierce),
                ),
                Item::button(text!("lit-remove"), Choice::RemoveBomb),
            ];
        }
        items.push(Item::button(text!("done"), Choice::Open(EditorPage::Board)));
        page.list(text!("lit-title"), text!("lit-hint"), items);
    }

    /// Lights a bomb under the cursor unless one is there, and opens its page.
    pub(super) fn open_bomb(&mut self) {
        let tile = self.camera.cursor;
        if self.bomb_on(tile).is_none() {
            let bomb = LitBomb { tile, fuse: Ticks::seconds(2), range: Kit::BARE.stats.range, pierces: false };
            self.document.change(|sheet| set_lit_bomb(sheet, tile, Some(bomb)));
        }
        self.page = EditorPage::Bomb;
    }

    pub(super) fn remove_bomb(&mut self) {
        self.document.change(|sheet| set_lit_bomb(sheet, self.camera.cursor, None));
    }

    pub(super) fn change_puzzle(&mut self, setting: Setting, step: i32) {
        let (task, bomb) = (self.task(), self.bomb_on(self.camera.cursor));
        self.document.change(|sheet| match (setting, bomb) {
            (Setting::Task, _) => sheet.set_key("task", Some(next_of(&Task::NAMES.map(|it| it.1), &task, step).slug())),
            (Setting::Bombs(key) | Setting::Range(key) | Setting::Speed(key) | Setting::Toy(key), _) => {
                let mut kit = kit(sheet, key);
                let stats = &mut kit.stats;
                match setting {
                    Setting::Bombs(_) => stats.bombs = stepped(stats.bombs, step, 0, MAX_BOMBS),
                    Setting::Range(_) => stats.range = stepped(stats.range, step, 1, MAX_RANGE),
                    Setting::Speed(_) => stats.speed = stepped(stats.speed, step, 1, MAX_SPEED),
                    _ => {
                        let (numbers, (toy, _)) = (kit.stats, next_of(&TOYS, &toy_of(kit), step));
                        kit = toy.parse().unwrap_or(Kit::BARE);
                        kit.stats.bombs = numbers.bombs;
                        kit.stats.range = numbers.range;
                        kit.stats.speed = numbers.speed;
                    }
                }
                sheet.set_key(key, Some(&kit.to_string()));
            }
            (_, Some(mut bomb)) => {
                match setting {
                    Setting::Fuse => {
                        let steps = stepped((bomb.fuse.0 / FUSE_STEP) as u8, step, 1, (LONGEST_FUSE / FUSE_STEP) as u8);
                        bomb.fuse = Ticks(u32::from(steps) * FUSE_STEP);
                    }
                    Setting::Reach => bomb.range = stepped(bomb.range, step, 1, MAX_RANGE),
                    _ => bomb.pierces ^= true,
                }
                set_lit_bomb(sheet, bomb.tile, Some(bomb));
            }
            (_, None) => {}
        });
    }

    /// Begins a proof, or stops the one that is under way.
    pub(super) fn prove(&mut self, context: &Context<'_>) -> Vec<Effect> {
        if matches!(self.proof.take(), Some((Proof::Searching { .. }, _))) {
            return Vec::new();
        }
        let Some(puzzle) = self.document.puzzle() else {
            return vec![Effect::Notify(text!("kit-faulty"))];
        };
        let ticks_a_frame = search_ticks_a_frame(&puzzle, context.config.platform);
        match Prover::new(puzzle) {
            Ok(prover) => {
                let proof = Proof::Searching { prover: prover.into(), ticks_a_frame, frames: 0 };
                self.proof = Some((proof, self.document.text().to_owned()));
                Vec::new()
            }
            Err(error) => vec![Effect::Notify(error.cause().capitalised())],
        }
    }

    /// Call it once a frame.
    pub(super) fn advance_proof(&mut self) {
        let Some((proof, _)) = &mut self.proof else { return };
        let Proof::Searching { prover, ticks_a_frame, frames } = proof else { return };
        *frames += 1;
        match prover.run(*ticks_a_frame) {
            None => {}
            Some(Err(cause)) => *proof = Proof::Failed(cause),
            Some(Ok(proved)) => {
                self.proof = None;
                self.document.change(|sheet| set_proof(sheet, Some(&proved)));
            }
        }
    }

    pub(super) fn is_proving(&self) -> bool {
        matches!(self.proof, Some((Proof::Searching { .. }, _)))
    }

    /// What the top line says of a puzzle that has no faults, and in which colour.
    pub(super) fn puzzle_status(&self) -> (Text, u32) {
        let words = match (&self.proof, self.document.sheet().key("grade")) {
            (Some((Proof::Searching { frames, .. }, _)), _) => {
                return (text!("proof-searching", seconds = frames / Ticks::PER_SECOND), colour::WHITE);
            }
            (Some((Proof::Failed(Unproved::WaitingWins), _)), _) => text!("proof-waiting"),
            (Some((Proof::Failed(Unproved::NoSolution), _)), _) => text!("proof-none"),
            (Some((Proof::Failed(Unproved::TooDeep), _)), _) => text!("proof-deep"),
            (None, Some(moves)) => return (text!("proof-done", moves = moves), colour::GREEN),
            (None, None) if self.tool == Tool::Bomb => return (text!("proof-press"), colour::MUTED),
            (None, None) => return (text!("proof-not-yet"), colour::MUTED),
        };
        (words, colour::RED)
    }

    pub(super) fn show_lit_bombs(&self, page: &mut Layout<Choice>, placed: Placed) {
        for bomb in lit_bombs(self.document.text()) {
            let Some(rect) = placed.tile(bomb.tile) else { continue };
            page.add(Widget::Bomb { skin: "", foot: (rect.middle(), rect.y + rect.h / 2 + 8), times: 1 });
            let fuse = page.say(tenths(bomb.fuse));
            let label = Rect { y: rect.y + rect.h / 2 + 3, ..rect.centred(Font::Small.width(&fuse) + 2, 8) };
            page.add(Widget::Fill { rect: label, colour: colour::INK });
            page.text(fuse, label.x + 1, label.y, Pen::small(colour::WHITE));
        }
    }
}
