//! The lessons. Each is a file in `lessons/`: a Battle's map, and the steps that a newcomer is led through on it.

mod control_hint;
mod danger;
mod goal;
mod progress;
mod view;

use std::sync::LazyLock;

use powderkeg_sim::content::Pickup;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Seat, Setup, Tile};
use powderkeg_words::Text;
use serde::Deserialize;

pub use self::control_hint::ControlHint;
use self::goal::StepGoal;
pub(crate) use self::progress::{LessonProgress, Verdict};
pub use self::view::{LessonView, Pace};
use crate::profile::Profile;
use crate::ui::Topic;

/// The seat of the person who learns.
pub(crate) const LEARNER: Seat = Seat(0);

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../lessons/", $id, ".toml")))),*] };
}

/// The lessons, in the order in which they are offered.
pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |(id, text)| Lesson { id, ..powderkeg_sim::tuning::read_data(text) };
    files!("basics" "bubbles" "kick" "glove" "detonator" "carts").map(read).into()
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// The file's name, under which a profile notes that the lesson is done.
    #[serde(skip)]
    pub id: &'static str,
    /// A pickup's slug, or the name of a party rule's picture.
    picture: String,
    /// Each seat's team. Seats other than the learner's stand still, unless a step has a cue for them.
    teams: Vec<u8>,
    map: String,
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: CoachLine,
    #[serde(default)]
    buttons: Vec<LessonControl>,
    /// The x and y of the tile that is pointed out.
    mark: Option<(i32, i32)>,
    /// Whether the nearest safe tile is pointed out to a learner who is in danger.
    #[serde(default)]
    hide: bool,
    cue: Option<SeatCue>,
    until: StepGoal,
    /// The seat that the goal is about. Fire may catch nobody else.
    who: Option<SeatNumber>,
    /// What is said if all bombs and bubbles are gone and the goal is not met. A step that needs a bomb or a bubble
    /// from an earlier one must have this, and a rewind never stops in it.
    missed: Option<CoachLine>,
    /// What is said if fire catches the learner, in place of the usual words.
    burnt: Option<CoachLine>,
}

/// Names what the coach says: `walk` is the line `coach-walk` of the language files.
#[derive(Debug, Deserialize)]
struct CoachLine(String);

impl CoachLine {
    fn text(&self) -> Text {
        Text::member("coach", &self.0)
    }
}

/// A control that a step needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LessonControl {
    Move,
    Bomb,
    Item,
}

/// What another seat does as a step begins.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatCue {
    seat: SeatNumber,
    #[serde(default)]
    bombs: bool,
    walks_to: Option<(i32, i32)>,
}

/// A seat as a map numbers it, from 1.
#[derive(Clone, Copy, Debug, Deserialize)]
struct SeatNumber(std::num::NonZeroU8);

impl SeatNumber {
    fn seat(self) -> Seat {
        Seat(self.0.get() - 1)
    }
}

impl Lesson {
    pub fn first() -> &'static Lesson {
        &LESSONS[0]
    }

    pub fn name(&self) -> Text {
        Text::member("lesson", self.id)
    }

    /// Its line in the list of lessons.
    pub fn about(&self) -> Text {
        Text::member("lesson-about", self.id)
    }

    /// What is said when it is done.
    pub fn praise(&self) -> Text {
        Text::member("lesson-praise", self.id)
    }

    /// Every line that the coach can say in this lesson.
    fn coaching(&self) -> impl Iterator<Item = Text> {
        let lines = self.steps.iter().flat_map(|step| [Some(&step.say), step.missed.as_ref(), step.burnt.as_ref()]);
        lines.flatten().map(CoachLine::text).chain([self.praise()])
    }

    pub fn is_done_by(&self, profile: &Profile) -> bool {
        profile.lessons.contains(self.id)
    }

    pub fn next(&self) -> Option<&'static Lesson> {
        LESSONS.iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    pub fn topic(&'static self) -> Topic {
        let pickup = Pickup::ALL.iter().find(|pickup| pickup.slug() == self.picture);
        pickup.map_or(Topic::Rule(&self.picture), |&pickup| Topic::Pickup(pickup))
    }

    /// One round, with the longest clock there is, on a map whose blocks drop nothing.
    pub fn setup(&self) -> Setup {
        let setup = Setup::battle(0, self.teams.len(), 1).with_maps(&[&format!("drops: 0\n{}", self.map)]);
        let mut setup = setup.and_then(|it| it.with_teams(&self.teams)).expect("a lesson has a team for each seat");
        if let Rules::Battle(rules) = &mut setup.rules {
            rules.seconds = Some(u16::MAX);
        }
        setup
    }
}

/// Every line that the lessons' files name, for the tests of the language files.
pub fn lesson_lines() -> Vec<Text> {
    LESSONS.iter().flat_map(|lesson| lesson.coaching().chain([lesson.name(), lesson.about()])).collect()
}

/// Two lessons are equal if their ids are.
impl PartialEq for Lesson {
    fn eq(&self, other: &Lesson) -> bool {
        self.id == other.id
    }
}

impl Step {
    fn mark(&self) -> Option<Tile> {
        self.mark.map(|(x, y)| Tile::new(x, y))
    }

    fn who(&self) -> Option<Seat> {
        self.who.map(SeatNumber::seat)
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::Match;

    use super::*;
    use crate::ui::Font;

    #[test]
    fn every_lesson_makes_a_match_in_which_its_steps_make_sense() {
        for lesson in LESSONS.iter() {
            let game = Match::new(lesson.setup()).unwrap();
            let world = game.world();
            // A monster could be a tick away from the learner at the moment that a rewind goes back to.
            assert!(world.monsters.is_empty(), "{} has a monster", lesson.id);
            assert!(lesson.steps[0].missed.is_none(), "{} has no step to go back to", lesson.id);
            for step in &lesson.steps {
                let mut seats = step.who().into_iter().chain(step.cue.map(|cue| cue.seat.seat()));
                assert!(seats.all(|seat| seat.index() < world.players.len()), "{}: no such seat", step.say.0);
                assert!(
                    step.mark().is_none_or(|tile| world.grid.contains(tile)),
                    "{}: a mark is off the map",
                    step.say.0
                );
                let needs_mark = matches!(step.until, StepGoal::Reach | StepGoal::Take);
                assert!(!needs_mark || step.mark.is_some(), "{}: no mark", step.say.0);
                let needs_who = matches!(step.until, StepGoal::Trap | StepGoal::Out | StepGoal::In);
                assert!(!needs_who || step.who.is_some(), "{}: no who", step.say.0);
                let lights_a_bomb = step.cue.is_some_and(|cue| cue.bombs);
                assert!(!lights_a_bomb || step.missed.is_some(), "{}: a rewind could stop at its cue", step.say.0);
            }
        }
    }

    #[test]
    fn every_line_fits_the_narrowest_window() {
        for line in LESSONS.iter().flat_map(Lesson::coaching) {
            assert!(Font::Small.width(&line.to_string()) <= LessonView::LEAST_WIDTH, "too long: {line}");
        }
    }
}
