//! A puzzle that a person plays, a move at a time. Time runs only during a move.
//!
//! The moves are the solver's own, so every proved puzzle can be won without speed. Undo goes back to a copy of the
//! match, and the recording then begins again with the ticks that led there.

mod advice;

use std::collections::VecDeque;
use std::sync::Arc;

use powderkeg_net::{MatchStart, TickHook};
use powderkeg_sim::modes::Mode;
use powderkeg_sim::puzzle::{Attempt, Move, MoveUnderWay, PLAYER, Puzzle, does_anything};
use powderkeg_sim::{Input, Match, SetupError};
use powderkeg_words::Phrase;

use self::advice::Advice;
use super::event::ActivityEvent;
use crate::command::Command;
use crate::config::Platform;
use crate::controls::InputBuffer;
use crate::device::{Device, Gesture};
use crate::history::MatchHistory;
use crate::party;
use crate::profile::Profile;
use crate::puzzle::{PuzzleButton, PuzzleSource, PuzzleView, search_ticks_a_frame};
use crate::seating::Seating;
use crate::tape::Tape;
use crate::ui::Hotkey;

/// The most moves that wait for the one that is under way.
const MOST_QUEUED: usize = 8;
/// The most moves that can be undone.
const MOST_UNDOS: usize = 500;
/// How long a win shows before the screen that follows it.
const PRAISE_FRAMES: u32 = 45;
/// How long a loss plays on. Time then stands still, while the fire that caused it still shows.
const LOSS_TICKS: u32 = 10;
/// How far a wait is played ahead in each of its frames. That covers the longest fuse before the wait ends.
const LOOK_AHEAD_TICKS: u32 = 36;

/// A position between two moves.
#[derive(Clone, Debug)]
struct PuzzleState {
    attempt: Attempt,
    history: MatchHistory,
    /// Moves that are known to win from here, with waiting after them.
    plan: Option<Vec<Move>>,
    /// Whether the solution has played any of the moves that led here. A win from such a position does not count.
    is_shown: bool,
}

impl PuzzleState {
    fn step(&mut self, input: Input, hook: &mut dyn TickHook) {
        let (inputs, mut hook) = (self.attempt.step(input), self.history.hook(hook));
        hook.before(&inputs);
        hook.after(&self.attempt.game);
    }
}

#[derive(Debug)]
pub(crate) struct PuzzleMatch {
    pub source: PuzzleSource,
    puzzle: Arc<Puzzle>,
    start: PuzzleState,
    now: PuzzleState,
    /// What Undo goes back to, the latest last.
    past: Vec<PuzzleState>,
    under_way: Option<MoveUnderWay>,
    queued: VecDeque<Move>,
    /// A copy that waits ahead of the match. If that wins, one press of Wait is enough for all the waiting.
    look_ahead: Option<Attempt>,
    advice: Advice,
    /// Whether a stick is still pushed since its last step. It must return to its middle before the next.
    is_stick_out: bool,
    frames_since_end: u32,
    search_ticks: u32,
    /// What the last win has paid.
    pub paid: u64,
    /// The device that was used last. Any device plays.
    device: Device,
    events: Vec<ActivityEvent>,
}

impl PuzzleMatch {
    pub fn new(
        source: PuzzleSource,
        player: &Profile,
        device: Device,
        platform: Platform,
    ) -> Result<PuzzleMatch, SetupError> {
        let mut setup = source.setup();
        party::dress_match(&mut setup, &[Some(player.clone())]);
        let attempt = Attempt::new(Match::new(setup)?);
        let Mode::Puzzle(mode) = attempt.game.mode() else { unreachable!("the setup is a puzzle's") };
        let puzzle = Arc::clone(&mode.puzzle);
        // Anyone may have typed the solution in a player's file.
        let is_proved = !matches!(source, PuzzleSource::Own(_)) || attempt.is_won_by(&puzzle.solution);
        // Its replay is stored only if the player saves it, so that puzzles push no match out of the replays.
        let events = vec![ActivityEvent::Started(MatchStart::of(&attempt.game, None, false)), ActivityEvent::TryingOut];
        let history = MatchHistory::new(Tape::new(attempt.game.clone()), &attempt.game);
        let start = PuzzleState { attempt, history, plan: is_proved.then(|| puzzle.solution.clone()), is_shown: false };
        Ok(PuzzleMatch {
            source,
            search_ticks: search_ticks_a_frame(&puzzle, platform),
            puzzle,
            now: start.clone(),
            start,
            past: Vec::new(),
            under_way: None,
            queued: VecDeque::new(),
            look_ahead: None,
            advice: Advice::None,
            is_stick_out: false,
            frames_since_end: 0,
            paid: 0,
            device,
            events,
        })
    }

    pub fn game(&self) -> &Match {
        &self.now.attempt.game
    }

    /// The ticks that lead to the match as it is now.
    pub fn tape(&self) -> &Tape {
        self.now.history.tape()
    }

    pub fn seating(&self) -> Seating {
        Seating::of_slots(vec![Some(self.device.slot())])
    }

    /// Whether the player has won it by themselves, and has seen that.
    pub fn is_solved(&self) -> bool {
        self.now.attempt.is_won() && !self.now.is_shown && self.frames_since_end >= PRAISE_FRAMES
    }

    fn on_a_pad(&self, button: PuzzleButton) -> Option<Hotkey> {
        let has_item = self.puzzle.player.item.is_some() || self.game().world().player(PLAYER).item.is_some();
        button.on_a_pad(self.advice.is_hint(), has_item && !self.game().is_over())
    }

    /// Takes a command while no screen is open, and says whether it was for the puzzle. `wait_letter` is what the key for
    /// waiting types.
    pub fn handle(&mut self, command: &Command, controls: &mut InputBuffer, wait_letter: &str) -> bool {
        self.device = match *command {
            Command::Key(..) => Device::Keys(0),
            Command::PadKey(device, _) | Command::Player(device, _) => device,
            _ => self.device,
        };
        if let Some(button) = PuzzleButton::of(command, |button| self.on_a_pad(button)) {
            controls.stop_repeats();
            self.press(button);
            return true;
        }
        match *command {
            // A held Wait key repeats only as a typed letter.
            Command::Type(letter) if letter.to_uppercase().eq(wait_letter.chars()) => {
                if self.is_still() {
                    self.queue(Move::Wait);
                }
            }
            Command::Player(_, Gesture::Bomb) => self.queue(Move::Bomb),
            Command::Player(_, Gesture::Item) => self.queue(Move::Item),
            Command::Player(_, Gesture::Hold(way)) => self.queue(Move::Step(way)),
            // A stick that wavers between two ways makes one step.
            Command::Player(_, Gesture::Stick(way)) => {
                let was_out = std::mem::replace(&mut self.is_stick_out, way.is_some());
                way.filter(|_| !was_out).into_iter().for_each(|way| self.queue(Move::Step(way)));
            }
            _ => return false,
        }
        true
    }

    pub fn press(&mut self, button: PuzzleButton) {
        match button {
            PuzzleButton::Wait => self.queue(Move::Wait),
            PuzzleButton::Undo => match self.past.pop() {
                Some(earlier) => self.go_to(earlier),
                None => self.advice = Advice::Says(Phrase("advice-no-undo")),
            },
            PuzzleButton::Retry => {
                // A retry can be undone too, but not back into the middle of a move or into a win.
                if self.under_way.is_none() && self.game().tick().0 > 0 && !self.now.attempt.is_won() {
                    self.remember_position();
                }
                self.go_to(self.start.clone());
            }
            PuzzleButton::Hint | PuzzleButton::Solution => self.ask_for(button),
        }
    }

    fn queue(&mut self, what: Move) {
        if self.queued.len() < MOST_QUEUED && !self.game().is_over() && !matches!(self.advice, Advice::Showing { .. }) {
            self.queued.push_back(what);
        }
    }

    fn go_to(&mut self, position: PuzzleState) {
        self.events.push(ActivityEvent::WentBackFrom(self.game().hash()));
        self.now = position;
        self.under_way = None;
        self.look_ahead = None;
        self.queued.clear();
        self.advice = Advice::None;
        self.frames_since_end = 0;
    }

    fn remember_position(&mut self) {
        if self.past.len() == MOST_UNDOS {
            self.past.remove(0);
        }
        self.past.push(self.now.clone());
    }

    fn is_still(&self) -> bool {
        self.under_way.is_none()
            && self.look_ahead.is_none()
            && self.queued.is_empty()
            && !matches!(self.advice, Advice::Asked { .. } | Advice::Showing { .. })
    }

    /// Lets a frame pass, and says whether the match ticked.
    pub fn advance(&mut self, controls: &mut InputBuffer, hook: &mut dyn TickHook) -> bool {
        controls.forget_all_taps();
        // The stick may have been let go while a menu was open.
        self.is_stick_out &= controls.is_any_held();
        let held = controls.held_long().map(Move::Step);
        if self.game().is_over() {
            controls.stop_repeats();
            self.frames_since_end = self.frames_since_end.saturating_add(1);
            let has_stopped = !self.now.attempt.is_won() && self.frames_since_end > LOSS_TICKS;
            let is_settling = !has_stopped && !self.game().is_settled();
            if is_settling {
                self.now.step(Input::default(), hook);
            }
            return is_settling;
        }
        let Some(input) = self.next_input(held) else { return false };
        self.now.step(input, hook);
        if self.game().is_over() {
            self.under_way = None;
            self.look_ahead = None;
            self.queued.clear();
            self.advice = Advice::None;
            if self.now.attempt.is_won() && !self.now.is_shown {
                self.events.push(ActivityEvent::PuzzleSolved(self.source.clone()));
            }
        }
        true
    }

    /// None while time stands still. `held` is the step of a direction that has been held for a while.
    fn next_input(&mut self, held: Option<Move>) -> Option<Input> {
        if let Some(ahead) = &mut self.look_ahead {
            for _ in 0..LOOK_AHEAD_TICKS {
                if !ahead.game.is_over() && !ahead.game.world().is_quiet() {
                    ahead.step(Input::default());
                }
            }
        }
        if let Some(input) = self.under_way.as_mut().and_then(|it| it.next_input(self.now.attempt.game.world())) {
            return Some(input);
        }
        self.under_way = None;
        self.look_ahead.take_if(|ahead| !ahead.is_won());
        if self.look_ahead.is_some() {
            return Some(Input::default());
        }
        let what = self.next_own_move(held).or_else(|| self.follow_advice())?;
        self.now.plan = self.now.plan.take().and_then(|plan| match plan.split_first() {
            None => (what == Move::Wait).then_some(plan),
            Some((&first, rest)) => (first == what).then(|| rest.to_vec()),
        });
        let world = self.now.attempt.game.world();
        self.under_way.insert(what.begin(world)).next_input(world)
    }

    /// Skips presses that would do nothing, so that walking into a wall costs no time.
    fn next_own_move(&mut self, held: Option<Move>) -> Option<Move> {
        let held = held.filter(|_| self.is_still());
        let what = self.queued.pop_front().or(held)?;
        if !does_anything(what, self.game().world()) {
            if what == Move::Bomb && self.game().world().player(PLAYER).spare_bombs() == 0 {
                self.advice = Advice::Says(Phrase("advice-no-bomb"));
            }
            return None;
        }
        self.remember_position();
        // A hint that was asked for while this move was queued is still due after it.
        self.advice = match self.advice {
            Advice::Asked { button, solver: None, .. } => Advice::asked(button),
            _ => Advice::None,
        };
        self.look_ahead = (what == Move::Wait).then(|| self.now.attempt.clone());
        Some(what)
    }

    pub fn view(&self) -> PuzzleView {
        let hotkey = |button: PuzzleButton| match self.device {
            Device::Pad(_) => self.on_a_pad(button),
            _ => Some(Hotkey::Key(button.key())),
        };
        let watched = Phrase("advice-watched");
        let (words, mark) = self.advice.words_and_mark(self.game().world());
        PuzzleView {
            id: self.source.id(),
            title: self.source.title(),
            undos: self.past.len(),
            note: words.or((self.now.is_shown && self.now.attempt.is_won()).then_some(watched)),
            mark,
            buttons: PuzzleButton::ALL.map(|button| (button, hotkey(button))),
            is_on_a_pad: matches!(self.device, Device::Pad(_)),
            is_still: self.is_still(),
        }
    }

    pub fn poll_events(&mut self) -> Vec<ActivityEvent> {
        std::mem::take(&mut self.events)
    }
}
