//! What a frame shows of a lesson.

use powderkeg_sim::Tile;
use powderkeg_words::Text;
use serde_json::{Value, json};

use super::{ControlHint, LessonProgress, danger};
use crate::device::Device;
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonView {
    pub id: &'static str,
    pub name: Text,
    pub steps_done: usize,
    pub steps: usize,
    /// What to do now, or the praise at the end.
    pub say: Text,
    /// What went wrong, until the learner has done a step again.
    pub mistake: Option<Text>,
    pub pace: Pace,
    /// The controls that the step needs, on the device that was used last.
    pub prompts: Vec<ControlHint>,
    pub is_on_a_pad: bool,
    pub mark: Option<Tile>,
    /// The nearest safe tile, while the learner has to hide.
    pub refuge: Option<Tile>,
}

/// How a lesson's time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Playing,
    /// It stands still until the learner has read what to do, and begins to do it.
    Reading,
    /// It stands still on a mistake.
    Stopped,
    Rewinding,
    Done,
}

impl LessonView {
    /// The least room that a line of a lesson has, in art pixels.
    pub const LEAST_WIDTH: i32 = 236;

    pub(crate) fn of(
        progress: &LessonProgress,
        pace: Pace,
        mistake: Option<Text>,
        device: Device,
        settings: &Settings,
        is_touch: bool,
    ) -> LessonView {
        let prompt = |button| ControlHint::new(button, device, settings, is_touch);
        let LessonProgress { lesson, ref game, steps_done, .. } = *progress;
        let step = progress.step();
        LessonView {
            id: lesson.id,
            name: lesson.name(),
            steps_done,
            steps: lesson.steps.len(),
            say: step.map_or_else(|| lesson.praise(), |step| step.say.text()),
            mistake,
            pace,
            prompts: step.iter().flat_map(|step| &step.buttons).copied().map(prompt).collect(),
            is_on_a_pad: matches!(device, Device::Pad(_)),
            mark: step.and_then(|step| step.mark()),
            refuge: step.filter(|step| step.hide).and_then(|_| danger::refuge(game)),
        }
    }

    /// Its part of the state JSON.
    pub(crate) fn state(&self) -> Value {
        let pace = match self.pace {
            Pace::Playing => "playing",
            Pace::Reading => "reading",
            Pace::Stopped => "stopped",
            Pace::Rewinding => "rewinding",
            Pace::Done => "done",
        };
        let LessonView { id, steps_done, steps, say, mistake, .. } = self;
        let (say, mistake) = (say.to_string(), mistake.as_ref().map(Text::to_string));
        let prompts: Vec<String> = self.prompts.iter().map(|prompt| prompt.words.to_string()).collect();
        json!({
            "id": id, "steps_done": steps_done, "steps": steps, "say": say, "prompts": prompts, "mistake": mistake,
            "pace": pace,
        })
    }
}
