//! The lessons: each is played through, failed and recovered by keys, by pad and by touch.

use powderkeg_input::{Key, PadButton, Target};
use powderkeg_session::settings::Settings;
use powderkeg_session::{Command, Edit, Pace};
use powderkeg_sim::world::Life;

use super::desk::{Desk, Hand};
use super::learner::Learner;
use super::learner::Move::{Bomb, Hide, Push, ToMark, Until};
use super::lesson_moves::{LESSONS, Part};
use powderkeg_sim::Direction::Right;

const HANDS: [Hand; 3] = [Hand::Keys, Hand::Pad, Hand::Pointer];

/// Waits for the mistake to be named, and for the rewind to put the learner back where nothing burns.
#[track_caller]
fn recover(learner: &mut Learner, words: &str) {
    learner.wait_until(|lesson| lesson.pace == Pace::Stopped);
    let (lesson, failed_at) = (learner.lesson(), learner.desk.game().tick());
    assert!(
        lesson.mistake.as_ref().is_some_and(|said| said.to_string().contains(words)),
        "{words:?} is not in {lesson:?}"
    );
    learner.desk.shot(&format!("{}-{}-mistake-{:?}", lesson.id, lesson.steps_done, learner.hand));
    learner.wait_until(|lesson| lesson.pace == Pace::Playing);
    let game = learner.desk.game();
    assert!((30..=9 * 60).contains(&(failed_at - game.tick()).0), "{words}: from {failed_at:?} to {:?}", game.tick());
    assert!(game.world().bombs.is_empty() && game.phase().is_live());
    assert!(!matches!(game.world().players[0].life, Life::Trapped { .. }));
    assert_eq!(learner.lesson().mistake, lesson.mistake, "the reason stays to be read");
}

fn finish(learner: &mut Learner, parts: &[Part], with_mistakes: bool) {
    for part in parts {
        for (moves, words) in part.wrong.iter().filter(|_| with_mistakes) {
            learner.play(moves);
            recover(learner, words);
        }
        learner.play(part.right);
    }
    learner.wait_until(|lesson| lesson.pace == Pace::Done);
    learner.desk.wait(120);
    assert_eq!(learner.desk.screen(), "lesson_done");
}

fn play_every_lesson(with_mistakes: bool) {
    for hand in HANDS {
        for (name, parts) in LESSONS {
            let mut learner = Learner::in_lesson(name, hand);
            finish(&mut learner, parts, with_mistakes);
            learner.desk.shot("lesson_done");
            learner.choose("All lessons");
            learner.desk.shot("lessons");
            let page = learner.desk.page();
            assert_eq!(page.controls().count(), LESSONS.len() + 1, "a lesson has no test");
            let done: Vec<_> = page.controls().filter(|it| it.value.is_some()).map(|it| &it.label).collect();
            assert_eq!(done, [name]);
        }
    }
}

#[test]
fn every_lesson_is_played_through_by_keys_by_pad_and_by_touch() {
    play_every_lesson(false);
}

#[test]
fn the_last_of_the_lessons_wins_their_feat_once() {
    let mut learner = Learner::new(Hand::Keys);
    ["More", "Play alone", "All lessons"].into_iter().for_each(|label| learner.choose(label));
    for (index, (name, parts)) in LESSONS.into_iter().chain([LESSONS[0]]).enumerate() {
        learner.choose(name);
        finish(&mut learner, parts, false);
        let card = learner.desk.session.frame().feat.map(|card| card.feat.slug);
        assert_eq!(card, (index + 1 == LESSONS.len()).then_some("lessons"), "{name}");
        learner.choose("All lessons");
    }
    assert_eq!(learner.desk.stored().profiles.chosen().feats().len(), 1, "a lesson's tricks win nothing");
}

#[test]
fn every_lesson_is_failed_and_recovered_by_keys_by_pad_and_by_touch() {
    play_every_lesson(true);
}

#[test]
fn the_first_lesson_is_offered_until_it_is_done_pays_nothing_and_leads_to_a_battle() {
    for hand in HANDS {
        let mut learner = Learner::new(hand);
        learner.desk.shot("first_visit");
        learner.choose("Learn how");
        finish(&mut learner, LESSONS[0].1, false);
        assert_eq!(learner.desk.control("Next lesson").value.as_deref(), Some("Bubbles"));
        learner.choose("Play an easy Battle");
        assert!(learner.desk.is_in_battle() && learner.desk.session.frame().lesson.is_none());

        let stored = learner.desk.stored();
        let profile = stored.profiles.chosen();
        assert_eq!((profile.gold, profile.battles_played, profile.met.len()), (0, 0, 0));
        assert!(profile.lessons.iter().eq(["basics"]) && stored.runs.is_empty());
        assert!(learner.desk.restarted().page().controls().all(|control| control.label != "Learn how"));
    }
}

#[test]
fn a_lesson_can_be_left_with_a_fuse_burning_and_is_then_not_done() {
    for hand in HANDS {
        let mut learner = Learner::in_lesson("First steps", hand);
        learner.play(&[ToMark, Bomb, Hide]);
        match hand {
            Hand::Keys => learner.desk.tap("Escape"),
            Hand::Pad => learner.desk.press(0, PadButton::Start),
            Hand::Pointer => learner.touch(Target::Key(Key::named("Pause").unwrap())),
        }
        let tick = learner.desk.game().tick();
        learner.desk.wait(300);
        learner.desk.shot("lesson_pause");
        assert_eq!((learner.desk.screen(), learner.desk.game().tick()), ("lesson_pause", tick));
        learner.choose("Leave the lesson");
        assert_eq!(learner.desk.screen(), "ready");
        assert!(learner.desk.stored().profiles.chosen().lessons.is_empty());
    }
}

fn prompts(desk: &Desk) -> Vec<String> {
    desk.session.frame().lesson.unwrap().prompts.into_iter().map(|prompt| prompt.words.to_string()).collect()
}

#[test]
fn a_lesson_names_the_controls_of_the_device_in_hand_and_the_keys_as_bound() {
    let at_the_bomb = |hand| {
        let mut learner = Learner::in_lesson("The kick", hand);
        learner.play(&[ToMark, Until(1)]);
        learner.desk
    };
    assert_eq!(prompts(&at_the_bomb(Hand::Pointer)), ["Slide your left thumb", "Tap BOMB"]);
    let mut desk = at_the_bomb(Hand::Keys);
    assert_eq!(prompts(&desk), ["Move with Arrows / WASD", "Press Space"]);
    desk.press(0, PadButton::Way(Right));
    assert_eq!(prompts(&desk), ["Move with the stick", "Press the bottom button"]);
    let old = Settings::default();
    let mut new = old.clone();
    (new.keys[0][0], new.keys[0][4]) = (Some("Z"), Some("X"));
    desk.send(Command::Settings(Box::new(Edit { old, new })));
    desk.tap("Left");
    assert_eq!(prompts(&desk), ["Move with Arrows / ZASD", "Press X"]);
}

#[test]
fn a_fuse_waits_while_its_step_is_read_and_no_caption_interrupts() {
    let mut learner = Learner::in_lesson("The kick", Hand::Keys);
    learner.play(&[ToMark]);
    for _ in 0..120 {
        learner.desk.wait(1);
        assert_eq!(learner.desk.session.frame().caption, None);
    }
    learner.play(&[ToMark, Bomb]);
    let tick = learner.desk.game().tick();
    learner.desk.wait(240);
    assert_eq!((learner.lesson().pace, learner.desk.game().tick()), (Pace::Reading, tick));
    learner.play(&[ToMark, Push(Right), Until(4)]);
}
