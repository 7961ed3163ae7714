//! Makes a phone vibrate when its player is hit.

use powderkeg_session::{Frame, Shown};
use powderkeg_sim::world::Life;

use crate::browser::Page;

const BUBBLE_MS: u32 = 120;
const KNOCKOUT_MS: u32 = 400;

#[derive(Default)]
pub struct Buzzer {
    /// How many of this screen's players were in a bubble, and how many were out. None if the last frame showed no play.
    before: Option<(usize, usize)>,
}

impl Buzzer {
    pub fn follow(&mut self, frame: &Frame, page: &Page) {
        let now = frame.game.as_ref().filter(|_| frame.shown == Shown::Play).map(|game| {
            let own = game.world().players.iter().filter(|player| frame.own_seats.contains(player.seat));
            own.fold((0, 0), |(trapped, out), player| match player.life {
                Life::Alive => (trapped, out),
                Life::Trapped { .. } => (trapped + 1, out),
                Life::Dying { .. } | Life::Dead { .. } => (trapped, out + 1),
            })
        });
        match std::mem::replace(&mut self.before, now).zip(now).filter(|_| frame.settings.buzzing) {
            Some((before, now)) if now.1 > before.1 => page.buzz(KNOCKOUT_MS),
            Some((before, now)) if now.0 > before.0 => page.buzz(BUBBLE_MS),
            _ => {}
        }
    }
}
