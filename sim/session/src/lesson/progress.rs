//! A lesson's match and the step that it has come to. It changes only by the match's own step, and a copy is a moment
//! to go back to.

use powderkeg_sim::world::{Event, Life, WalkTo};
use powderkeg_sim::{Input, Inputs, Match, Tile};
use powderkeg_words::{Phrase, Text};

use super::{CoachLine, LEARNER, Lesson, LessonControl, Step, StepGoal};

const BURNT: Phrase = Phrase("coach-burnt");
const PRIZE_BURNT: Phrase = Phrase("coach-prize-burnt");
const NOT_YET: Phrase = Phrase("coach-not-yet");

#[derive(Clone, Debug)]
pub(crate) struct LessonProgress {
    pub lesson: &'static Lesson,
    pub game: Match,
    /// How many steps are done.
    pub steps_done: usize,
    /// Whether the step has had no tick yet.
    is_step_new: bool,
    /// Whether the deed that the step asks for has happened.
    is_deed_done: bool,
}

/// How a tick has gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    GoOn,
    NextStep,
    /// The learner has made a mistake, which the text explains.
    Mistake(Text),
}

impl LessonProgress {
    pub fn new(lesson: &'static Lesson, game: Match) -> LessonProgress {
        LessonProgress { lesson, game, steps_done: 0, is_step_new: true, is_deed_done: false }
    }

    /// None once the lesson is done.
    pub(super) fn step(&self) -> Option<&'static Step> {
        self.lesson.steps.get(self.steps_done)
    }

    pub fn is_done(&self) -> bool {
        self.step().is_none()
    }

    pub fn tick(&mut self, learner: Input) -> Verdict {
        let mut inputs = self.cued_inputs();
        inputs[LEARNER.index()] = learner;
        self.game.step(&inputs);
        self.is_step_new = false;
        if let Some(words) = self.step().and_then(|step| self.accident(step)) {
            return Verdict::Mistake(words);
        }
        let before = self.steps_done;
        while self.step().is_some_and(|step| self.finishes(step)) {
            self.steps_done += 1;
            self.is_step_new = true;
            self.is_deed_done = false;
        }
        match self.step() {
            _ if self.steps_done > before => Verdict::NextStep,
            Some(Step { missed: Some(line), .. }) if self.is_calm() => Verdict::Mistake(line.text()),
            Some(_) if !self.game.phase().is_live() => Verdict::Mistake(NOT_YET.into()),
            _ => Verdict::GoOn,
        }
    }

    fn cued_inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        if let Some(cue) = self.step().and_then(|step| step.cue) {
            let (world, seat) = (self.game.world(), cue.seat.seat());
            let input = &mut inputs[seat.index()];
            input.bomb = cue.bombs && self.is_step_new;
            if let Some(WalkTo::Press(way, _)) =
                cue.walks_to.map(|(x, y)| world.walk_to(world.player(seat), Tile::new(x, y)))
            {
                input.direction = Some(way);
            }
        }
        inputs
    }

    /// What the last tick's fire has done that the step does not allow.
    fn accident(&self, step: &Step) -> Option<Text> {
        let events = || self.game.world().last_events();
        let is_wrongly_caught = |seat| step.who() != Some(seat) && events().any(|it| it == Event::Trapped { seat });
        if is_wrongly_caught(LEARNER) {
            Some(step.burnt.as_ref().map_or(BURNT.into(), CoachLine::text))
        } else if self.game.world().seats().any(is_wrongly_caught) {
            Some(step.missed.as_ref().map_or(NOT_YET.into(), CoachLine::text))
        } else if self.needs_a_block_later() && events().any(|event| matches!(event, Event::BlockBroken { .. })) {
            Some(NOT_YET.into())
        } else {
            events().any(|event| matches!(event, Event::PickupBurnt { .. })).then_some(PRIZE_BURNT.into())
        }
    }

    fn needs_a_block_later(&self) -> bool {
        self.lesson.steps.iter().skip(self.steps_done + 1).any(|step| step.until == StepGoal::Break)
    }

    fn finishes(&mut self, step: &Step) -> bool {
        let is_met = self.is_deed_done || step.is_met(&self.game);
        self.is_deed_done = is_met && step.until.is_deed();
        is_met && (step.until.ends_at_once() || !self.has_fire())
    }

    /// Whether anything burns or is going to. Once the round is over, a bomb that is left never goes off.
    fn has_fire(&self) -> bool {
        let world = self.game.world();
        self.game.phase().is_live() && (world.all_bombs().next().is_some() || !world.explosions.is_empty())
    }

    /// Whether nothing would happen if everyone stood still.
    fn is_calm(&self) -> bool {
        !self.has_fire() && self.game.world().players.iter().all(|player| !matches!(player.life, Life::Trapped { .. }))
    }

    /// Whether a rewind may stop here: nothing threatens the learner, and the step needs nothing from an earlier one.
    pub fn is_safe_to_return_to(&self) -> bool {
        self.is_calm() && self.game.phase().is_live() && self.step().is_some_and(|step| step.missed.is_none())
    }

    /// Whether the step asks for something while a fuse or a bubble runs out, which leaves no time to read.
    pub fn is_urgent(&self) -> bool {
        !self.is_calm() && self.step().is_some_and(|step| !step.buttons.is_empty())
    }

    /// Whether an input shows that the learner is ready: it moves them, or presses a button that the step asks for.
    pub fn is_answered_by(&self, input: Input) -> bool {
        let world = self.game.world();
        let learner = world.player(LEARNER);
        let asks_for = |button| self.step().is_some_and(|step| step.buttons.contains(&button));
        (learner.life == Life::Alive && input.direction.is_some_and(|way| world.can_walk(learner, way)))
            || (input.bomb && asks_for(LessonControl::Bomb))
            || (input.item && asks_for(LessonControl::Item))
    }
}
