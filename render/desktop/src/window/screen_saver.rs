//! Holds off the screen saver while people play, since pads and phones do not reset a desktop's idle timer.

use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};
use powderkeg_session::Frame;
use powderkeg_session::actor::Published;
use tracing::debug;

/// How often, at most, the desktop is told that someone is there.
const REMIND_EVERY: Duration = Duration::from_millis(500);
/// How long the hold outlasts the play. A desktop that has counted itself idle all along may blank as soon as it ends.
const LINGER: Duration = Duration::from_secs(120);

/// Tells from the frames whether anyone is playing.
#[derive(Default)]
pub(super) struct Presence {
    last: Option<Published>,
    reminded_at: Option<Instant>,
}

impl Presence {
    /// Call it with every frame. It says whether the desktop should be told now that someone is there.
    pub fn is_reminder_due(&mut self, next: &Published, now: Instant) -> bool {
        if self.reminded_at.is_some_and(|at| now < at + REMIND_EVERY) {
            return false;
        }
        let last = self.last.replace(next.clone());
        let has_acted =
            last.is_some_and(|last| last.pressed_at != next.pressed_at || has_lobby_changed(&last.frame, &next.frame));
        let is_due = has_acted || next.frame.is_match_running();
        self.reminded_at = is_due.then_some(now);
        is_due
    }
}

/// What a phone does in a lobby is no press here, and shows only on the page.
fn has_lobby_changed(old: &Frame, new: &Frame) -> bool {
    new.online.is_some() && (old.shown != new.shown || old.online != new.online)
}

/// Asks the desktop to keep the screen on, from a thread of its own, because the answer may be slow.
pub(super) struct Inhibitor(Sender<()>);

impl Inhibitor {
    /// The thread is never joined, and the hold ends with the program. If it cannot start, the game does without.
    pub fn start() -> Inhibitor {
        let (sender, reminders) = bounded(1);
        let ask = || {
            let mut request = keepawake::Builder::default();
            request.display(true).app_name("Powderkeg").app_reverse_domain("Powderkeg").reason("A game is on");
            request.create().inspect_err(|error| debug!("cannot hold off the screen saver: {error}"))
        };
        _ = thread::Builder::new().name("awake".to_owned()).spawn(move || hold(&reminders, LINGER, ask));
        Inhibitor(sender)
    }

    pub fn remind(&self) {
        // A full channel has a reminder in it already.
        _ = self.0.try_send(());
    }
}

/// Holds what `ask` gives from a reminder on, until none has come for `linger`.
fn hold<T>(reminders: &Receiver<()>, linger: Duration, ask: impl Fn() -> T) {
    while reminders.recv().is_ok() {
        let _held = ask();
        while reminders.recv_timeout(linger).is_ok() {}
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use powderkeg_session::ui::Page;
    use powderkeg_session::{OnlineView, Shown};
    use powderkeg_sim::{Match, Setup};

    use super::*;

    fn showing(shown: Shown) -> Published {
        Published {
            frame: Frame { shown, ..Frame::of(Match::new(Setup::classic(1)).unwrap(), 0) },
            pressed_at: None,
            ticks: None,
        }
    }

    /// Whether each of these frames, a second apart, leads to a reminder.
    fn reminders<const N: usize>(frames: [&Published; N]) -> [bool; N] {
        let (mut presence, mut now) = (Presence::default(), Instant::now());
        frames.map(|frame| {
            now += Duration::from_secs(1);
            presence.is_reminder_due(frame, now)
        })
    }

    #[test]
    fn a_running_match_holds_off_the_saver_and_an_idle_screen_does_not() {
        let [ready, play, menu] = [Shown::Ready(Arc::default()), Shown::Play, Shown::Page(Arc::default())].map(showing);
        assert_eq!(reminders([&ready, &play, &play, &menu]), [false, true, true, false]);
    }

    #[test]
    fn a_press_in_a_menu_or_a_change_in_a_room_counts_once() {
        let menu = showing(Shown::Page(Arc::default()));
        let pressed = Published { pressed_at: Some(Instant::now()), ..menu.clone() };
        assert_eq!(reminders([&menu, &pressed, &pressed]), [false, true, false]);
        let [before, after] = ["one", "other"].map(|slug| {
            let mut page = Page::default();
            page.slug = slug;
            let mut lobby = showing(Shown::Page(page.into()));
            lobby.frame.online = Some(OnlineView::default());
            lobby
        });
        assert_eq!(reminders([&before, &before, &after, &after]), [false, false, true, false]);
    }

    #[test]
    fn the_hold_ends_when_the_reminders_do() {
        let ((remind, reminders), (asked, holds)) = (bounded(1), bounded(1));
        let ask = move || {
            let (held, until_dropped) = bounded::<()>(0);
            asked.send(until_dropped).unwrap();
            held
        };
        thread::spawn(move || hold(&reminders, Duration::from_millis(10), ask));
        for _ in 0..2 {
            remind.send(()).unwrap();
            let released = holds.recv().unwrap().recv_timeout(Duration::from_secs(10));
            assert!(released.is_err_and(|error| error.is_disconnected()));
        }
    }
}
