//! Campaign's HUD, and what lies over a stage before and after it.

mod arrows;
mod finale;
mod hud;
mod intro;
mod results;
mod stars;

use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::campaign::Campaign;
use powderkeg_words::Text;

pub(super) use self::arrows::draw as draw_arrows;
pub(super) use self::hud::{cards, draw as hud};
use super::overlays::Overlays;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect};

/// The last moment of a stage is seen for this many ticks before a result covers it.
const LAST_MOMENT: u32 = 30;

pub(super) fn overlay(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let world = frame.game.world();
    let age = (world.now - frame.game.standing().phase_since).0.max(frame.ceremony.frames_since_end);
    match frame.game.phase() {
        Phase::Countdown => match campaign.story(world) {
            Some(story) => intro::story(&mut overlays.for_dialog(), frame, campaign, story),
            None => intro::stage_card(overlays, frame, campaign),
        },
        _ if age <= LAST_MOMENT => {}
        Phase::StageClear => results::stage_clear(&mut overlays.for_dialog(), frame, campaign, age),
        Phase::Won if campaign.map().keys.stage.finale == Some(true) => {
            finale::draw(&mut overlays.canvas.overlay(), frame, campaign, age - LAST_MOMENT)
        }
        Phase::Won => results::victory(&mut overlays.for_dialog(), frame, campaign, age),
        Phase::GameOver => results::defeat(&mut overlays.for_dialog(), frame, campaign),
        _ => {}
    }
}

fn stage_name(campaign: &Campaign) -> Text {
    campaign.map().keys.name().unwrap_or_else(|| campaign.name())
}

/// The stage's hint in the reader's language, or nothing.
fn stage_hint(frame: &MatchFrame<'_>, campaign: &Campaign) -> String {
    frame.say(campaign.map().keys.hint().unwrap_or_default())
}

/// A text that is wrapped to a width, so that its height is known before it is drawn.
struct Paragraph {
    font: Font,
    lines: Vec<String>,
}

impl Paragraph {
    /// Wraps a text in the largest font that fits, up to `largest`. What still does not fit is cut off.
    fn fitting(largest: Font, text: &str, width: i32, height: i32) -> Paragraph {
        let font = largest.fitting(text, width, height);
        let mut paragraph = Paragraph { font, lines: font.wrap_anywhere(text, width) };
        let most = if text.is_empty() { 0 } else { (height / font.pitch()).max(0) as usize };
        paragraph.lines = font.at_most(most, paragraph.lines, width);
        paragraph
    }

    fn height(&self) -> i32 {
        self.lines.len() as i32 * self.font.pitch()
    }

    /// Draws the lines centred, from the top of `room`.
    fn draw(&self, painter: &mut Painter<'_>, room: Rect, tone: u32) {
        painter.lines(&self.lines, (room.middle(), room.y), self.font.pitch(), Pen::new(self.font, tone).centred());
    }
}
