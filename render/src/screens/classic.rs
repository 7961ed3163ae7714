//! Classic's HUD and overlays.

use powderkeg_session::settings::{Settings, key_label};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::modes::classic::{BOOST, LEVEL_CLEAR_POINTS, points};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::world::World;

use super::stage::{self, Stage};
use super::widgets::{LINE, clock};
use crate::Canvas;
use crate::arena::Dressing;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let (game, standing) = (&frame.game, frame.game.standing());
    let stage = stage::draw(
        canvas,
        frame,
        Dressing { points: Some(points), ..stage::dressing(frame, game.phase() == Phase::Won) },
    );
    let page = &mut canvas.page();
    bar(page, stage.bar, frame, &standing);
    bands(page, &stage, game.world(), &standing);
    if frame.is_live() && !frame.pointer_in_use {
        key_hints(page, &stage, key_label(frame.settings.bomb_key(0)));
    }
    match (&frame.shown, game.phase()) {
        (Shown::Ready, _) => ready(page, &frame.settings),
        (Shown::Play, Phase::Won) => won(page, &standing),
        (Shown::Play, Phase::GameOver) => game_over(page, &standing),
        _ => {}
    }
}

fn bar(page: &mut Painter<'_>, bar: Rect, frame: &Frame, standing: &Standing) {
    let (world, y) = (frame.game.world(), bar.y + 3);
    page.icon("flag", bar.x + 6, y);
    page.text(&format!("Level {}", standing.level), bar.x + 18, y, Pen::plain(colour::CREAM));
    let played = if frame.game.is_over() { standing.phase_since } else { world.now };
    page.icon("clock", bar.right() - 15, y);
    page.text(&clock(played), bar.right() - 19, y, Pen::plain(colour::CREAM).right());
    let (state, tone) = match frame.game.phase() {
        _ if frame.is_paused() => ("Paused", colour::GOLD),
        _ if frame.shown == Shown::Ready => ("Ready", colour::GOLD),
        Phase::Won => ("Level clear", colour::GREEN),
        Phase::GameOver => ("Game over", colour::RED),
        _ if !world.players[0].is_in() => ("Life lost", colour::RED),
        _ if world.monsters_left() == 0 => ("Reach the exit!", colour::GREEN),
        _ => ("Defeat every enemy", colour::MUTED),
    };
    page.text(state, bar.middle(), y, Pen::plain(tone).centred());
}

fn bands(page: &mut Painter<'_>, stage: &Stage, world: &World, standing: &Standing) {
    let player = &world.players[0];
    let free_bombs = player.stats.bombs.saturating_sub(player.live_bombs);
    let left = [
        ("SCORE", "star", standing.score.to_string()),
        ("LIVES", "heart", standing.lives.unwrap_or(0).to_string()),
        ("ENEMIES", "skull", world.monsters_left().to_string()),
    ];
    let right = [
        ("BOMBS", "bomb", format!("{free_bombs}/{}", player.stats.bombs)),
        ("RANGE", "flame", player.stats.range.to_string()),
        ("SPEED", "boots", player.speed(world.now).to_string()),
    ];
    for (band, stats) in [(stage.left, left), (stage.right, right)] {
        for (row, (label, icon, value)) in (0..).zip(stats) {
            page.stat_card(Rect::new(band.x, band.y + row * 32, band.w, 29), label, icon, &value);
        }
    }
    for (column, icon) in (0..).zip(super::hud::gear_icons(player)) {
        page.icon(icon, stage.left.x + 6 + column * 12, stage.left.y + 98);
    }
    let boost_left = player.boost.1 - world.now;
    if boost_left.0 > 0 {
        let card = Rect::new(stage.right.x, stage.right.y + 96, stage.right.w, 25);
        page.card(card, colour::SKY);
        page.text(&format!("BOOST +{}", player.boost.0), card.x + 6, card.y + 4, Pen::small(colour::SKY));
        page.meter(Rect::new(card.x + 5, card.y + 14, card.w - 10, 6), boost_left.0, BOOST.0, colour::SKY);
    }
}

fn key_hints(page: &mut Painter<'_>, stage: &Stage, bomb_key: &str) {
    for (band, keys) in
        [(stage.left, [(bomb_key, "bomb"), ("P", "pause")]), (stage.right, [("Tab", "menu"), ("Esc", "quit")])]
    {
        for (row, key) in (0..).zip(keys) {
            page.key_legend(&[key], band.middle(), band.bottom() - 26 + row * LINE);
        }
    }
}

fn ready(page: &mut Painter<'_>, settings: &Settings) {
    let body = page.dialog("POWDERKEG", colour::GOLD, 172, 84);
    page.text("Blast every enemy, then find", body.middle(), body.y, Pen::plain(colour::CREAM).centred());
    page.text("the exit under a block.", body.middle(), body.y + 11, Pen::plain(colour::CREAM).centred());
    let [up, left, down, right, bomb, _] = settings.keys[0].map(key_label);
    let moves = format!("Arrows / {}", Font::Small.fit(&[up, left, down, right].concat(), 36));
    let keys = [(&*moves, "move"), (bomb, "bomb"), ("Tab", "more modes")];
    page.key_list(&keys, body.middle() + 14, body.y + 28);
    page.text("Move or bomb to start", body.middle(), body.y + 73, Pen::plain(colour::GREEN).centred());
}

fn won(page: &mut Painter<'_>, standing: &Standing) {
    let result = format!("Bonus {LEVEL_CLEAR_POINTS}   Score {}", standing.score);
    let keys = [("Enter", "next level"), ("R", "start over"), ("F5", "save replay"), ("Tab", "menu"), ("Esc", "quit")];
    verdict(page, &format!("LEVEL {} CLEAR!", standing.level), colour::GREEN, &result, &keys);
}

fn game_over(page: &mut Painter<'_>, standing: &Standing) {
    let result = format!("Level {}   Score {}", standing.level, standing.score);
    verdict(
        page,
        "GAME OVER",
        colour::RED,
        &result,
        &[("R / Enter", "play again"), ("F5", "save replay"), ("Tab", "menu"), ("Esc", "quit")],
    );
}

fn verdict(page: &mut Painter<'_>, title: &str, tone: u32, result: &str, keys: &[(&str, &str)]) {
    let body = page.dialog(title, tone, 172, 17 + keys.len() as i32 * LINE);
    page.text(result, body.middle(), body.y, Pen::plain(colour::GOLD).centred());
    page.key_list(keys, body.middle() - 8, body.y + 17);
}
