//! The line that tells a player of Classic what is new. It lies on the arena's bottom wall, where it hides least.

use powderkeg_session::Shown;
use powderkeg_sim::Ticks;
use powderkeg_sim::content::{Ground, Mark};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::classic::Classic;
use powderkeg_sim::world::{Fixture, World};
use powderkeg_words::{Text, text};

use super::overlays::Overlays;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Pen, Rect, colour};

/// How long each new thing is told of.
const TURN: Ticks = Ticks::seconds(5);
const EXIT_ADVICE: Ticks = Ticks::seconds(8);

/// A heading, and the words that follow it.
type Line = (Text, Text);

pub(super) fn draw(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    if frame.game.phase() != Phase::Playing || matches!(frame.shown, Shown::Clip) {
        return;
    }
    let world = frame.game.world();
    let Some((heading, words)) = news(world, classic).or_else(|| exit_advice(frame)) else { return };
    let heading = frame.say(heading);
    let (words, room) = (frame.say(Text::from(&heading).then(words)), overlays.note_width() - 10);
    let (arena, scale) = (overlays.view.place, overlays.layout.scale);
    let ((font, lines), size) = overlays.lay_out(scale, Font::Small, |font| {
        let font = font.fitting(&words, room, 3 * font.pitch());
        let lines = font.wrap(&words, room);
        let width = font.widest(&lines) + 10;
        let height = 3 + font.pitch() * lines.len() as i32;
        ((font, lines), (width, height))
    });
    let wish = |w, h| Rect { y: arena.bottom() - h, ..arena.centred(w, h) };
    overlays.show(scale, size, wish, |painter, ribbon| {
        painter.rounded(ribbon, colour::GOLD);
        painter.rounded(ribbon.inset(1), colour::NIGHT);
        painter.lines(&lines, (5, 2), font.pitch(), Pen::new(font, colour::WHITE));
        // The heading starts the first line, and is painted over it.
        if lines.first().is_some_and(|first| first.starts_with(&heading)) {
            painter.text(&heading, 5, 2, Pen::new(font, colour::GOLD));
        }
    });
}

fn news(world: &World, classic: &Classic) -> Option<Line> {
    let entry = match *classic.news.get((world.now.0 / TURN.0) as usize)? {
        Mark::Monster(kind) => {
            let kind = world.tuning.kind(kind);
            let heading = if kind.boss {
                text!("classic-boss", name = kind.name())
            } else {
                text!("classic-new", name = kind.name())
            };
            return Some((heading, kind.help()));
        }
        Mark::Pickup(pickup) => pickup.entry(),
        Mark::Trap(trap) => trap.entry(),
        Mark::Terrain(terrain) => terrain.entry(),
        Mark::Prop(prop) => prop.entry(),
        _ => return None,
    };
    Some((text!("classic-new", name = entry.name), entry.help.into()))
}

/// How to find the exit, for a player who has never got past the first level.
fn exit_advice(frame: &MatchFrame<'_>) -> Option<Line> {
    let world = frame.game.world();
    let is_new = frame.best_score.is_some_and(|best| best.level <= 1) && frame.game.standing().level == 1;
    if !is_new || !is_exit_covered(world) {
        None
    } else if world.is_all_slain() {
        Some((text!("classic-exit-marked"), text!("classic-bomb-it")))
    } else {
        (world.now < EXIT_ADVICE).then(|| (text!("classic-exit-hidden"), text!("classic-open-it")))
    }
}

pub(super) fn is_exit_covered(world: &World) -> bool {
    let exits = || world.grid.cells().iter().filter(|cell| cell.fixture == Fixture::Exit);
    exits().next().is_some() && exits().all(|cell| cell.ground != Ground::Floor)
}
