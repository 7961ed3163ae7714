//! A lesson that is being played: when its match ticks, waits or runs backward.
//!
//! A replay cannot hold a match that goes back in time, so a lesson is not recorded and cannot be continued.

use powderkeg_sim::{Match, Ticks};
use powderkeg_words::Text;

use super::event::ActivityEvent;
use crate::controls::InputBuffer;
use crate::device::Device;
use crate::lesson::{LEARNER, Lesson, LessonProgress, LessonView, Pace, Verdict};
use crate::party;
use crate::profile::{Profile, ProfileRef};
use crate::seating::Seating;
use crate::settings::Settings;

/// How long an urgent step waits to be read. It then goes on, since in a real match no bomb waits.
const MOST_READING_FRAMES: u32 = 5 * 60;
/// How long a mistake stands still before it is rewound.
const STOPPED_FRAMES: u32 = 2 * 60;
/// How long the end shows before the screen that follows it.
const PRAISE_FRAMES: u32 = 75;
/// A rewind goes back this many ticks in a frame.
const REWIND_SPEED: u32 = 4;
/// The most frames that a rewind takes. From the oldest it jumps the rest of the way.
const MOST_REWIND_FRAMES: usize = 60;

#[derive(Debug)]
pub(crate) struct LessonMatch {
    now: LessonProgress,
    /// The moment that a mistake goes back to: the last in which nothing threatened the learner.
    safe: LessonProgress,
    /// Some of the moments since then, oldest first, for a rewind to show.
    trail: Vec<LessonProgress>,
    pace: Pace,
    frames_at_pace: u32,
    /// What went wrong last, until the learner has done a step again.
    mistake: Option<Text>,
    learner: ProfileRef,
    /// The device that was used last. Any device plays.
    pub device: Device,
    events: Vec<ActivityEvent>,
}

impl LessonMatch {
    pub fn new(lesson: &'static Lesson, learner: &Profile, device: Device) -> LessonMatch {
        let mut setup = lesson.setup();
        party::dress_match(&mut setup, &[Some(learner.clone())]);
        let start = LessonProgress::new(lesson, Match::new(setup).expect("a lesson's map is valid"));
        LessonMatch {
            safe: start.clone(),
            now: start,
            trail: Vec::new(),
            pace: Pace::Playing,
            frames_at_pace: 0,
            mistake: None,
            learner: learner.to_ref(),
            device,
            events: Vec::new(),
        }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.now.lesson
    }

    pub fn game(&self) -> &Match {
        &self.now.game
    }

    pub fn seating(&self) -> Seating {
        Seating::of_slots(vec![Some(self.device.slot())])
    }

    pub fn view(&self, settings: &Settings, is_touch: bool) -> LessonView {
        LessonView::of(&self.now, self.pace, self.mistake.clone(), self.device, settings, is_touch)
    }

    /// Whether it is done, and its end has been seen.
    pub fn is_over(&self) -> bool {
        self.pace == Pace::Done && self.frames_at_pace >= PRAISE_FRAMES
    }

    /// Lets a frame pass, and says whether the match ticked.
    pub fn advance(&mut self, controls: &mut InputBuffer) -> bool {
        self.frames_at_pace = self.frames_at_pace.saturating_add(1);
        let input = self.seating().read(self.game(), controls)[LEARNER.index()];
        let has_read = self.now.is_answered_by(input) || self.frames_at_pace > MOST_READING_FRAMES;
        match self.pace {
            Pace::Reading if !has_read => return false,
            Pace::Reading | Pace::Playing => {
                let verdict = self.now.tick(input);
                self.follow(verdict);
                return true;
            }
            Pace::Done => {
                self.now.tick(Default::default());
                return true;
            }
            Pace::Stopped if self.frames_at_pace < STOPPED_FRAMES => {}
            Pace::Stopped | Pace::Rewinding => self.rewind(),
        }
        false
    }

    fn follow(&mut self, verdict: Verdict) {
        self.mistake.take_if(|_| verdict == Verdict::NextStep);
        self.set_pace(match verdict {
            Verdict::Mistake(_) => Pace::Stopped,
            Verdict::NextStep if self.now.is_done() => Pace::Done,
            Verdict::NextStep if self.now.is_urgent() => Pace::Reading,
            Verdict::NextStep | Verdict::GoOn => Pace::Playing,
        });
        if let Verdict::Mistake(words) = verdict {
            self.mistake = Some(words);
        } else if self.now.is_done() {
            self.events.push(ActivityEvent::LessonDone(self.learner.clone(), self.lesson()));
        } else {
            self.remember_moment();
        }
    }

    fn remember_moment(&mut self) {
        // After many hours even a lesson's clock runs out, and no moment is safe from the walls that close then.
        if self.game().standing().time_left == Some(Ticks(0)) {
            let setup = self.game().setup().as_ref().clone();
            self.now = LessonProgress::new(self.lesson(), Match::new(setup).expect("it has made a match before"));
        }
        if self.now.is_safe_to_return_to() {
            self.safe.clone_from(&self.now);
            self.trail.clear();
        } else if self.game().tick().0.is_multiple_of(REWIND_SPEED) {
            if self.trail.len() == MOST_REWIND_FRAMES {
                self.trail.remove(0);
            }
            self.trail.push(self.now.clone());
        }
    }

    fn rewind(&mut self) {
        let earlier = self.trail.pop();
        self.set_pace(if earlier.is_some() { Pace::Rewinding } else { Pace::Playing });
        self.now = earlier.unwrap_or_else(|| self.safe.clone());
    }

    fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.frames_at_pace = 0;
    }

    pub fn poll_events(&mut self) -> Vec<ActivityEvent> {
        std::mem::take(&mut self.events)
    }
}
