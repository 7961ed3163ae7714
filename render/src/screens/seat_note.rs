//! A temporary note that covers the stats on a seat's card: the keg, a curse, a cart, or the wait to respawn.

use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::{CURSE, Life, Player, RESPAWN};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Text, text};

use crate::art::{self, Sprite};
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) struct SeatNote {
    icon: &'static Sprite,
    words: Text,
    /// Whether the words make no sense without the seconds.
    needs_seconds: bool,
    /// The time left, and the full duration.
    time: Option<(Ticks, Ticks)>,
    /// The colours of the background, and of the bar that shows the time left.
    tones: [u32; 2],
}

impl SeatNote {
    pub fn of(game: &Match, player: &Player) -> Option<SeatNote> {
        let world = game.world();
        let riding =
            if matches!(game.mode(), Mode::Campaign(_)) { text!("note-helping") } else { text!("note-revenge") };
        let out = [colour::SLATE, colour::STONE];
        let (icon, words, time, tones) = match (player.life, player.curse) {
            _ if player.cart.is_some() => (art::get("icon", "cart"), riding, None, out),
            (Life::Dead { since }, _) if world.goal().is_for_points() => {
                (art::get("icon", "clock"), text!("note-back-in"), Some((since + RESPAWN - world.now, RESPAWN)), out)
            }
            _ if let Some(keg) =
                world.potato.filter(|keg| keg.carrier == Some(player.seat) && game.phase() == Phase::Playing) =>
            {
                (art::get("icon", "keg"), text!("note-keg"), Some((keg.left, keg.fuse)), [0x721a34, 0xbc243a])
            }
            (_, Some((curse, until))) => {
                (art::get("curse", curse.slug()), curse.name().into(), Some((until - world.now, CURSE)), colour::CURSE)
            }
            _ => return None,
        };
        Some(SeatNote {
            icon,
            words,
            needs_seconds: matches!(player.life, Life::Dead { .. }) && time.is_some(),
            time,
            tones,
        })
    }

    /// Draws the icon, the words and the seconds left. A narrow strip loses the icon and then the seconds. If the words
    /// cannot stand alone there, it has only the icon and the seconds.
    pub fn draw(&self, painter: &mut Painter<'_>, strip: Rect) {
        painter.fill(strip, self.tones[0]);
        if let Some((left, whole)) = self.time {
            painter.fill(
                Rect { w: (left.0.min(whole.0) * strip.w as u32).div_ceil(whole.0) as i32, ..strip },
                self.tones[1],
            );
        }
        let seconds =
            self.time.map(|(left, _)| left.0.div_ceil(Ticks::PER_SECOND).max(1).to_string()).unwrap_or_default();
        let y = strip.y + (strip.h - 8) / 2;
        let pen = Pen::small(colour::WHITE);
        let words = painter.say(&self.words);
        let spare = strip.w - Font::Small.width(&words);
        let has_both = self.time.is_some() && spare >= Font::Small.width(&seconds) + 5;
        let has_icon = spare >= 23 || !has_both;
        if (1..23).contains(&spare) && !has_both && !self.needs_seconds {
            painter.text(&words, strip.middle(), y, pen.centred());
            return;
        }
        if has_icon {
            painter.image(self.icon.frame(0), strip.x + 1, strip.y + (strip.h - 9) / 2);
        }
        painter.text(&seconds, strip.right() - 1, y, pen.right());
        if spare >= 23 || has_both {
            painter.text(&words, strip.x + if has_icon { 12 } else { 1 }, y, pen);
        }
    }
}
