//! What a seat's card says for a while in place of its stats: a curse, a cart, or the wait to be back in.

use powderkeg_sim::Ticks;
use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{CURSE, Life, Player, RESPAWN, World};

use crate::art::{self, Sprite};
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) struct SeatNote {
    sign: &'static Sprite,
    words: &'static str,
    /// The time left, and the whole of it.
    time: Option<(Ticks, Ticks)>,
    /// Its ground, and the part of that which shows the time left.
    tones: [u32; 2],
}

impl SeatNote {
    pub fn of(world: &World, player: &Player) -> Option<SeatNote> {
        let out = [colour::SLATE, colour::STONE];
        let (sign, words, time, tones) = match (player.life, player.curse) {
            _ if player.cart.is_some() => (art::get("icon", "cart"), "Revenge", None, out),
            (Life::Dead { since }, _) if world.goal() != Goal::Last => {
                (art::get("icon", "clock"), "Back in", Some((since + RESPAWN - world.now, RESPAWN)), out)
            }
            (_, Some((curse, until))) => {
                (art::get("curse", curse.slug()), curse.name(), Some((until - world.now, CURSE)), colour::CURSE)
            }
            _ => return None,
        };
        Some(SeatNote { sign, words, time, tones })
    }

    /// In a narrow strip the words push out the sign and the seconds, or if they do not fit either, give way to them.
    pub fn draw(&self, page: &mut Painter<'_>, strip: Rect) {
        page.fill(strip, self.tones[0]);
        if let Some((left, whole)) = self.time {
            page.fill(
                Rect { w: (left.0.min(whole.0) * strip.w as u32).div_ceil(whole.0) as i32, ..strip },
                self.tones[1],
            );
        }
        let seconds =
            self.time.map(|(left, _)| left.0.div_ceil(Ticks::PER_SECOND).max(1).to_string()).unwrap_or_default();
        let (y, pen) = (strip.y + (strip.h - 8) / 2, Pen::small(colour::WHITE));
        let spare = strip.w - Font::Small.width(self.words);
        if (1..23).contains(&spare) {
            page.text(self.words, strip.middle(), y, pen.centred());
            return;
        }
        page.image(self.sign.frame(0), strip.x + 1, strip.y + (strip.h - 9) / 2);
        page.text(&seconds, strip.right() - 1, y, pen.right());
        if spare > 0 {
            page.text(self.words, strip.x + 12, y, pen);
        }
    }
}
