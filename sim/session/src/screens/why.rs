//! Why did I die? It shows the last moment at which there was a way out, and leads on to trying it.

use std::sync::Arc;

use powderkeg_sim::review::{Finding, Killer, Review, SMALL_EFFORT, effort_of_a_tick};
use powderkeg_sim::{Inputs, Match, Seat, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::puzzles::KnockoutPuzzle;
use crate::activity::LocalMatch;
use crate::command::Command;
use crate::config::Platform;
use crate::device::{Device, Gesture};
use crate::history::KnockoutCase;
use crate::knockouts::RUN_UP;
use crate::review::words::FindingText;
use crate::review::{self, ReviewView, TakeOver};
use crate::screen::{Context, Effect, Press, Screen};
use crate::tape::Tape;
use crate::ui::{Item, Layout};

/// For so many frames after it opens, a press of the bomb button was still meant for the match.
const DEAF_FRAMES: u32 = 30;
/// A way out that is watched plays at least until this long after the hit.
const AFTERMATH: Ticks = Ticks::seconds(1);
/// How many ticks before the last way out a puzzle may begin, in the order that they are tried. A puzzle puts everyone on
/// the middle of a tile, so it needs a little more time than the match did.
const PUZZLE_LEADS: [u32; 5] = [15, 30, 0, 50, 80];

#[derive(Debug)]
pub(crate) struct Why {
    tape: Arc<Tape>,
    cases: Vec<KnockoutCase>,
    index: usize,
    /// The seat of the one person who is reading, if there is only one.
    reader: Option<Seat>,
    /// None until the case's playhead has come to where the review begins.
    review: Option<Review>,
    finding: Option<Finding>,
    shown: Match,
    view: ReviewView,
    frames: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    TryIt,
    Watch,
    Puzzle,
    Next,
    Back,
}

impl Why {
    /// Opens on the first case. The match `now` is shown until that case's moment has been found.
    pub fn new(tape: Arc<Tape>, cases: Vec<KnockoutCase>, reader: Option<Seat>, now: &Match) -> Option<Why> {
        let view = searching(cases.first()?);
        Some(Why { tape, cases, index: 0, reader, review: None, finding: None, shown: now.clone(), view, frames: 0 })
    }

    /// For the people of a match on this machine. Whoever has asked comes first.
    pub fn of_local(local: &LocalMatch, by: Option<Device>) -> Option<Why> {
        let history = local.history()?;
        let mut cases: Vec<KnockoutCase> =
            history.cases().filter(|it| local.seating.device(it.knockout.seat).is_some()).collect();
        let own = by.and_then(|device| local.seating.seat_of(device));
        let first = cases.iter().position(|it| Some(it.knockout.seat) == own).unwrap_or(0);
        cases.rotate_left(first);
        let reader = cases.first().map(|it| it.knockout.seat).filter(|_| local.seating.people() == 1);
        Why::new(history.tape().clone().into(), cases, reader, local.runner.game())
    }

    fn seat(&self) -> Seat {
        self.cases[self.index].knockout.seat
    }

    fn search(&mut self, effort: u32) {
        let KnockoutCase { knockout, playhead } = &mut self.cases[self.index];
        if playhead.tick() < knockout.from {
            let ticks = (knockout.from - playhead.tick()).min(1 + effort / 2 / effort_of_a_tick(playhead.game()));
            (0..ticks).for_each(|_| playhead.step(&self.tape));
            if playhead.tick() < knockout.from {
                return;
            }
        }
        let begin =
            || Review::new(playhead.game().clone(), self.tape.inputs(knockout.from..knockout.hit), knockout.seat);
        self.finding = self.review.get_or_insert_with(begin).work(effort).cloned();
        self.show_moment();
    }

    fn show_moment(&mut self) {
        let (Some(finding), seat) = (&self.finding, self.seat()) else { return };
        let words = FindingText { finding, seat, is_reader: self.reader == Some(seat) };
        self.shown = finding.moment.clone();
        self.view = ReviewView {
            way: finding.way.as_ref().map(|way| way.tiles.clone()).unwrap_or_default(),
            struck: finding.struck.clone(),
            closed_at: finding.closed_at,
            ..ReviewView::saying(seat, words.headline(), words.reason())
        };
    }

    /// Plays one more tick of the way out, while the others do what they did.
    fn play_way(&mut self, played: usize) {
        let Some(Finding { way: Some(way), before_hit, .. }) = &self.finding else { return };
        if played >= way.inputs.len().max((*before_hit + AFTERMATH).0 as usize) {
            return self.show_moment();
        }
        let hit = self.cases[self.index].knockout.hit;
        let tick = hit - before_hit.0 + played as u32;
        let mut inputs = if tick < hit { self.tape.inputs_after(tick) } else { Inputs::default() };
        inputs[self.seat().index()] = way.inputs.get(played).copied().unwrap_or_default();
        self.shown.step(&inputs);
        self.view.played_ticks = Some(played + 1);
    }

    fn take_over(&self) -> Option<TakeOver> {
        let Finding { moment, killer, .. } = self.finding.as_ref()?;
        // If the player's own bomb has caught them, a try from before they dropped it would have nothing to escape.
        let is_own = |owner: Option<Seat>| owner == Some(self.seat());
        let is_by_own_bomb = matches!(*killer, Killer::Bomb { owner, .. } if is_own(owner));
        let own_bombs = moment.world().bombs.iter().filter(|bomb| is_by_own_bomb && is_own(bomb.owner));
        // A fuse counts the tick in which its bomb is dropped.
        let ages = own_bombs.map(|bomb| bomb.fuse - (bomb.explodes_at - moment.world().now) - Ticks(1));
        let lead = ages.fold(RUN_UP, Ticks::min);
        let game = self.review.as_ref()?.before_moment(lead);
        let playhead = &self.cases[self.index].playhead;
        let tape = self.tape.match_up_to(playhead.tick() + (game.tick() - playhead.game().tick()).0);
        Some(TakeOver { tape, game, seat: self.seat() })
    }
}

/// How much of the search is done in a frame. A browser shares its one thread with the picture.
fn effort_in_a_frame(platform: Platform) -> u32 {
    match platform {
        Platform::Desktop => 80 * SMALL_EFFORT,
        Platform::Browser => 10 * SMALL_EFFORT,
        Platform::Phone => SMALL_EFFORT,
    }
}

fn searching(case: &KnockoutCase) -> ReviewView {
    ReviewView::saying(case.knockout.seat, text!("why-looking"), Text::default())
}

impl Screen for Why {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "why"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let mut items = vec![Item::button(Phrase("why-try"), Choice::TryIt)];
        items.extend((!self.view.way.is_empty()).then(|| Item::button(Phrase("watch"), Choice::Watch)));
        items.extend((!self.view.way.is_empty()).then(|| Item::button(Phrase("puzzle"), Choice::Puzzle)));
        items.extend((self.cases.len() > 1).then(|| Item::button(Phrase("next"), Choice::Next)));
        items.push(Item::button(Phrase("back"), Choice::Back));
        page.under_the_arena(items);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::TryIt => return Vec::from_iter(self.take_over().map(|it| Effect::TakeOver(it.into(), press.by))),
            Choice::Puzzle => {
                let moments = |review: &Review| PUZZLE_LEADS.map(|lead| review.before_moment(Ticks(lead)));
                let screen = self.review.as_ref().map(|review| KnockoutPuzzle::new(&moments(review), self.seat()));
                return Vec::from_iter(screen.map(Effect::open));
            }
            Choice::Back => return vec![Effect::Back],
            Choice::Watch => {
                self.show_moment();
                self.view.played_ticks = Some(0);
            }
            Choice::Next => {
                self.index = (self.index + 1) % self.cases.len();
                self.review = None;
                self.finding = None;
                self.view = searching(&self.cases[self.index]);
            }
        }
        Vec::new()
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match *command {
            Command::Player(_, Gesture::Bomb) if self.frames < DEAF_FRAMES => Some(Vec::new()),
            Command::Menu => Some(vec![Effect::Back]),
            _ if review::asks_to_try(command) => {
                Some(self.press(Choice::TryIt, Press { step: 1, by: context.device_of(command) }, context))
            }
            _ => None,
        }
    }

    fn advance(&mut self, context: &Context<'_>) {
        self.frames = self.frames.saturating_add(1);
        match self.view.played_ticks {
            _ if self.finding.is_none() => self.search(effort_in_a_frame(context.config.platform)),
            Some(played) => self.play_way(played),
            None => {}
        }
    }

    fn review(&self) -> Option<(&Match, &ReviewView)> {
        Some((&self.shown, &self.view))
    }
}
