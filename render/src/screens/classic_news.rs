//! The line that tells a player of Classic what is new. It lies on the arena's bottom wall, so it hides no play.

use powderkeg_session::Shown;
use powderkeg_sim::Ticks;
use powderkeg_sim::content::{Ground, Mark};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::classic::Classic;
use powderkeg_sim::world::{Fixture, World};

use super::hud_layout::HudLayout;
use crate::Canvas;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Pen, Rect, colour};

/// How long each new thing is told of.
const TURN: Ticks = Ticks::seconds(5);
const EXIT_ADVICE: Ticks = Ticks::seconds(8);
const HEIGHT: i32 = 12;

/// A heading, and words that follow it if there is room.
type Line<'a> = (String, &'a str);

pub(super) fn draw(canvas: &mut Canvas, frame: &MatchFrame<'_>, layout: &HudLayout, classic: &Classic) {
    if frame.game.phase() != Phase::Playing || matches!(frame.shown, Shown::Clip) {
        return;
    }
    let world = frame.game.world();
    let Some((heading, words)) = news(world, classic).or_else(|| exit_advice(frame)) else { return };
    let room = layout.whole.w - 16 - Font::Small.width(&heading);
    // On a narrow screen, the first sentence may fit where two do not.
    let first = words.split_inclusive(". ").next().unwrap_or_default().trim_end();
    let words = [words, first].into_iter().find(|it| Font::Small.width(it) <= room).unwrap_or_default();
    let width = Font::Small.width(&heading) + Font::Small.width(words) + if words.is_empty() { 10 } else { 15 };
    // A tile may be lower than the line, which then hangs below the arena if there is room.
    let wall_top = (layout.arena.bottom() - layout.whole_tile + layout.scale - 1) / layout.scale;
    let y = wall_top.max(layout.arena.bottom() / layout.scale - HEIGHT - 2).min(layout.whole.h - HEIGHT);
    let ribbon = Rect::new(layout.whole.middle() - width / 2, y, width, HEIGHT);

    let mut painter = canvas.overlay_at(layout.scale, (0, 0));
    painter.rounded(ribbon, colour::GOLD);
    painter.rounded(ribbon.inset(1), colour::NIGHT);
    let end = painter.text(&heading, ribbon.x + 5, y + 2, Pen::small(colour::GOLD));
    painter.text(words, end + 5, y + 2, Pen::small(colour::WHITE));
}

pub(super) fn news<'a>(world: &'a World, classic: &Classic) -> Option<Line<'a>> {
    let entry = match *classic.news.get((world.now.0 / TURN.0) as usize)? {
        Mark::Monster(kind) => {
            let kind = world.tuning.kind(kind);
            return Some((format!("{}: {}", if kind.boss { "BOSS" } else { "NEW" }, kind.name), &kind.help));
        }
        Mark::Pickup(pickup) => pickup.entry(),
        Mark::Trap(trap) => trap.entry(),
        Mark::Terrain(terrain) => terrain.entry(),
        Mark::Prop(prop) => prop.entry(),
        _ => return None,
    };
    Some((format!("NEW: {}", entry.name), entry.help))
}

/// For a player who has never got past the first level.
fn exit_advice(frame: &MatchFrame<'_>) -> Option<Line<'static>> {
    let world = frame.game.world();
    let is_new = frame.best_score.is_some_and(|best| best.level <= 1) && frame.game.standing().level == 1;
    if !is_new || !is_exit_covered(world) {
        None
    } else if world.is_all_slain() {
        Some(("The exit is under the marked block.".to_owned(), "Bomb it!"))
    } else {
        (world.now < EXIT_ADVICE).then(|| ("The exit is under a block.".to_owned(), "Defeat every enemy to open it."))
    }
}

pub(super) fn is_exit_covered(world: &World) -> bool {
    let exits = || world.grid.cells().iter().filter(|cell| cell.fixture == Fixture::Exit);
    exits().next().is_some() && exits().all(|cell| cell.ground != Ground::Floor)
}
