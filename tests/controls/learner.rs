//! Someone who plays a lesson with one kind of device.

use powderkeg_input::{Key, PadButton, PadEvent, RawEvent, Target};
use powderkeg_session::{Frame, Gesture, LessonView, Pace};
use powderkeg_sim::world::WalkTo;
use powderkeg_sim::{Direction, Tile};

use super::desk::{Desk, Hand};

/// No move takes more frames than this.
const PATIENCE: u32 = 20 * 60;
/// The left thumb's number, and where it rests on a phone.
const THUMB: (i32, (f32, f32)) = (2, (60.0, 380.0));

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Walk(i32, i32),
    /// Walks, or drives, to the yellow square.
    ToMark,
    /// Walks to the white square.
    Hide,
    Bomb,
    Item,
    /// Holds a direction until the step ends.
    Push(Direction),
    /// Stands still until so many steps are done.
    Until(usize),
}

pub struct Learner {
    pub desk: Desk,
    pub hand: Hand,
    /// A frame for each thing that the lesson has said.
    pub seen: Vec<Frame>,
    held: Option<Direction>,
}

impl Learner {
    /// On the first screen. The pointer is a finger on a phone.
    pub fn new(hand: Hand) -> Learner {
        Learner {
            desk: if hand == Hand::Pointer { Desk::on_a_phone() } else { Desk::new() },
            hand,
            seen: Vec::new(),
            held: None,
        }
    }

    pub fn in_lesson(name: &str, hand: Hand) -> Learner {
        let mut learner = Learner::new(hand);
        ["More", "Play alone", "All lessons", name].into_iter().for_each(|label| learner.choose(label));
        learner
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.desk.pause();
        if self.hand == Hand::Pointer {
            self.touch(Target::Control(self.desk.control(label).action, 1));
        } else {
            self.hand.choose(&mut self.desk, label);
        }
    }

    #[track_caller]
    pub fn lesson(&self) -> LessonView {
        self.desk.session.frame().lesson.expect("a lesson is on")
    }

    #[track_caller]
    pub fn play(&mut self, moves: &[Move]) {
        for &next in moves {
            let LessonView { mark, refuge, steps_done, .. } = self.lesson();
            match next {
                Move::Walk(x, y) => self.go_to(Tile::new(x, y)),
                Move::ToMark => self.go_to(mark.expect("a square is marked")),
                Move::Hide => self.go_to(refuge.expect("a safe square is marked")),
                Move::Bomb => self.press("Space", PadButton::Bomb, Gesture::Bomb),
                Move::Item => self.press("E", PadButton::Item, Gesture::Item),
                Move::Push(way) => {
                    self.hold(Some(way));
                    self.wait_until(|lesson| lesson.steps_done > steps_done);
                    self.hold(None);
                }
                Move::Until(steps) => self.wait_until(|lesson| lesson.steps_done >= steps),
            }
            let lesson = self.lesson();
            self.desk.shot(&format!("{}-{}-{:?}", lesson.id, lesson.steps_done, self.hand));
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_there: impl Fn(&LessonView) -> bool) {
        for _ in 0..PATIENCE {
            let lesson = self.lesson();
            if is_there(&lesson) {
                return;
            }
            let pace = lesson.pace;
            self.wait_a_frame();
            let lesson = self.lesson();
            let has_slipped = pace != Pace::Stopped && lesson.pace == Pace::Stopped && !is_there(&lesson);
            assert!(!has_slipped, "{:?} slips: {lesson:?}", self.hand);
        }
        panic!("{:?} is stuck: {:?}", self.hand, self.lesson());
    }

    #[track_caller]
    fn go_to(&mut self, goal: Tile) {
        for _ in 0..PATIENCE {
            let game = self.desk.game();
            let player = &game.world().players[0];
            let way = match (player.cart, game.world().walk_to(player, goal)) {
                (Some(cart), _) => (cart.pos.tile() != goal).then_some(Direction::Right),
                (None, WalkTo::Press(way, _)) if game.phase().is_live() => Some(way),
                (None, _) => None,
            };
            self.hold(way);
            if way.is_none() {
                return;
            }
            self.wait_a_frame();
        }
        panic!("{:?} never gets to {goal:?}: {:?}", self.hand, self.lesson());
    }

    fn wait_a_frame(&mut self) {
        self.desk.wait(1);
        let frame = self.desk.session.frame();
        let words = |frame: &Frame| frame.lesson.clone().map(|it| (it.say, it.mistake, it.pace));
        if self.seen.last().and_then(words) != words(&frame) {
            self.seen.push(frame);
        }
    }

    fn hold(&mut self, way: Option<Direction>) {
        let last = std::mem::replace(&mut self.held, way);
        for (way, is_down) in [(last, false), (way, true)].into_iter().filter(|_| last != way) {
            let Some(way) = way else { continue };
            let (key, button) = (Key::named(&format!("{way:?}")).unwrap(), PadButton::Way(way));
            match self.hand {
                Hand::Keys => self.desk.event(if is_down { RawEvent::KeyDown(key) } else { RawEvent::KeyUp(key) }),
                Hand::Pad => self.desk.pad(0, if is_down { PadEvent::Down(button) } else { PadEvent::Up(button) }),
                Hand::Pointer => self.slide_thumb(way, is_down),
            }
        }
    }

    fn slide_thumb(&mut self, way: Direction, is_down: bool) {
        let (finger, (x, y)) = THUMB;
        let (dx, dy) = way.delta();
        let canvas = self.desk.canvas();
        let places = [(x, y), (x + 20.0 * dx as f32, y + 20.0 * dy as f32)];
        let touches = places.map(|at| RawEvent::Touch(finger, canvas.pointer(at, is_down, false)));
        touches.into_iter().skip(usize::from(!is_down)).for_each(|touch| self.desk.event(touch));
    }

    #[track_caller]
    fn press(&mut self, key: &str, button: PadButton, gesture: Gesture) {
        match self.hand {
            Hand::Keys => self.desk.tap(key),
            Hand::Pad => self.desk.press(0, button),
            Hand::Pointer => self.touch(Target::Button(gesture)),
        }
    }

    #[track_caller]
    pub fn touch(&mut self, target: Target) {
        let at = self.desk.find(target);
        self.desk.touch_at(at);
    }
}
