//! Classic's HUD and overlays.

use powderkeg_session::ui::duration;
use powderkeg_session::{Platform, Shown};
use powderkeg_sim::modes::classic::{BOOST, Classic};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::world::{Monster, World};
use powderkeg_sim::{Match, Ticks};

use super::classic_news::{self, is_exit_covered};
use super::hud_layout::{Cards, Detail, HudLayout};
use super::overlays::Overlays;
use super::purses::PurseStrip;
use super::widgets::{LINE, result_actions_height};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) const CARDS: Cards = Cards { counts: [4, 3], sizes: [(66, 29), (56, 15), (46, 15), (29, 24)] };
/// How long an extra life is announced for.
const EXTRA_LIFE: Ticks = Ticks::seconds(3);
const BOSS_BAR_WIDTH: i32 = 108;

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, classic: &Classic) {
    let standing = frame.game.standing();
    bar(painter, layout.bar, frame, &standing, classic);
    cards(painter, layout, frame, classic);
    let bomb = frame.settings.bomb_key(0).unwrap_or("Space");
    painter.key_hints(layout, frame, [&[(bomb, "bomb"), ("P", "pause")], &exit_keys(frame)]);
}

pub(super) fn overlay(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    match (&frame.shown, frame.game.phase()) {
        (Shown::Play, Phase::Won) => won(&mut overlays.canvas.overlay(), frame, classic),
        (Shown::Play, Phase::GameOver) => game_over(&mut overlays.canvas.overlay(), frame, classic),
        _ => classic_news::draw(overlays, frame, classic),
    }
}

fn has_just_won_a_life(game: &Match, classic: &Classic) -> bool {
    classic.life_won_at.is_some_and(|at| game.world().now < at + EXTRA_LIFE)
}

/// Whether the score has passed that of an earlier game.
fn is_new_best(frame: &MatchFrame<'_>, classic: &Classic) -> bool {
    !classic.is_practice && frame.best_score.is_some_and(|best| (1..frame.game.standing().score).contains(&best.score))
}

fn bar(painter: &mut Painter<'_>, bar: Rect, frame: &MatchFrame<'_>, standing: &Standing, classic: &Classic) {
    let world = frame.game.world();
    let y = bar.y + 3;
    painter.icon("flag", bar.x + 6, y);
    let end = painter.text(&format!("Level {}", standing.level), bar.x + 18, y, Pen::plain(colour::CREAM));
    let room = bar.middle() - BOSS_BAR_WIDTH / 2 - end - 8;
    if let Some(name) = classic
        .world_name(frame.game.setup())
        .map(|name| frame.say(name))
        .filter(|name| Font::Small.width(name) <= room)
    {
        painter.text(&name, end + 5, y + 1, Pen::small(colour::MUTED));
    }
    let played = if frame.game.is_over() { standing.phase_since } else { world.now };
    painter.icon("clock", bar.right() - 15, y);
    painter.text(&duration(played.0), bar.right() - 19, y, Pen::plain(colour::CREAM).right());
    let (state, tone) = match frame.game.phase() {
        _ if frame.is_paused() => ("Paused", colour::GOLD),
        _ if matches!(frame.shown, Shown::Ready(_)) => ("Ready", colour::GOLD),
        Phase::Won => ("Level clear", colour::GREEN),
        Phase::GameOver => ("Game over", colour::RED),
        _ if !world.players[0].is_in() => ("Life lost", colour::RED),
        _ if has_just_won_a_life(frame.game, classic) => ("Extra life!", colour::GREEN),
        _ if let Some(boss) = world.bosses().find(|boss| boss.is_alive()) => {
            return boss_meter(painter, bar, world, boss);
        }
        _ if world.is_all_slain() && is_exit_covered(world) => ("Dig out the exit!", colour::GREEN),
        _ if world.is_all_slain() => ("Reach the exit!", colour::GREEN),
        _ => ("Defeat every enemy", colour::MUTED),
    };
    painter.text(state, bar.middle(), y, Pen::plain(tone).centred());
}

pub(super) fn boss_meter(painter: &mut Painter<'_>, bar: Rect, world: &World, boss: &Monster) {
    let kind = world.tuning.kind(boss.kind);
    let meter = Rect::new(bar.middle() - BOSS_BAR_WIDTH / 2, bar.y + 9, BOSS_BAR_WIDTH, 6);
    painter.text(&kind.name, bar.middle(), bar.y, Pen::small(colour::WHITE).centred());
    painter.meter(meter, boss.hp.into(), kind.hp.into(), colour::RED);
}

/// The label, the icon and the text of each card in Classic's HUD. The other modes have none of these cards.
pub fn hud_figures(game: &Match) -> Vec<(&'static str, &'static str, String)> {
    let (world, standing) = (game.world(), game.standing());
    let Some(lives) = standing.lives else { return Vec::new() };
    let player = &world.players[0];
    let free_bombs = player.stats.bombs.saturating_sub(player.live_bombs);
    vec![
        ("SCORE", "star", standing.score.to_string()),
        ("LIVES", "heart", lives.to_string()),
        ("ENEMIES", "skull", world.monsters_left().to_string()),
        ("BOMBS", "bomb", format!("{free_bombs}/{}", player.stats.bombs)),
        ("RANGE", "flame", player.stats.range.to_string()),
        ("SPEED", "boots", player.speed(world.now).to_string()),
    ]
}

fn cards(painter: &mut Painter<'_>, layout: &HudLayout, frame: &MatchFrame<'_>, classic: &Classic) {
    let game = frame.game;
    let (world, score) = (game.world(), game.standing().score);
    let player = &world.players[0];
    let is_narrow = layout.detail == Detail::Narrow;
    let brief = |score: u32| brief_score(layout, score);
    let mut figures = hud_figures(game);
    figures[0].2 = brief(score);
    let is_new_best = is_new_best(frame, classic);
    let best = frame.best_score.map(|best| if is_new_best { score } else { best.score }).filter(|&best| best > 0);
    figures.insert(1, (if is_new_best { "NEW BEST!" } else { "BEST" }, "trophy", best.map_or("-".to_owned(), brief)));
    for ((label, icon, value), &card) in figures.into_iter().zip(&layout.cards) {
        let highlight = match icon {
            "trophy" if is_new_best => Some(colour::GOLD),
            "heart" if has_just_won_a_life(game, classic) => Some(colour::GREEN),
            _ => None,
        };
        painter.card(card, highlight.unwrap_or(colour::SLATE));
        labelled_figure(painter, layout, card, (label, highlight.unwrap_or(colour::MUTED)), icon, &value);
    }
    let (&[.., range, speed], false) = (&layout.cards[..], is_narrow) else { return };
    for (column, icon) in (0..).zip(super::hud::gear_icons(player)) {
        painter.icon(icon, range.x + 15 + column * 10, figure_y(layout, range));
    }
    let boost_left = player.boost.1 - world.now;
    if boost_left.0 > 0 {
        let meter = Rect::new(speed.x + 15, speed.bottom() - 11, speed.w - 34, 6);
        painter.meter(meter, boost_left.0, BOOST.0, colour::SKY);
    }
}

pub(super) fn brief_score(layout: &HudLayout, score: u32) -> String {
    match layout.detail {
        Detail::Narrow | Detail::Least if score >= 10_000 => format!("{}k", score / 1000),
        _ => score.to_string(),
    }
}

fn figure_y(layout: &HudLayout, card: Rect) -> i32 {
    card.bottom() - if layout.detail == Detail::Full { 14 } else { 12 }
}

/// Fills a card. The label is left out where there is no room for it.
pub(super) fn labelled_figure(
    painter: &mut Painter<'_>,
    layout: &HudLayout,
    card: Rect,
    (label, tone): (&str, u32),
    icon: &'static str,
    value: &str,
) {
    if layout.detail == Detail::Narrow {
        return painter.stacked_figure(card, icon, value);
    }
    if layout.detail == Detail::Full {
        painter.text(label, card.x + 5, card.y + 4, Pen::small(tone));
    }
    painter.figure(card, figure_y(layout, card), icon, value);
}

fn exit_keys(frame: &MatchFrame<'_>) -> Vec<(&'static str, &'static str)> {
    let quits = frame.platform == Platform::Desktop && !frame.offers.try_again;
    [("Tab", "menu")].into_iter().chain(quits.then_some(("Esc", "quit"))).collect()
}

fn won(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    let standing = frame.game.standing();
    let title = format!("LEVEL {} CLEAR!", standing.level);
    let result = format!("Bonus {}   Score {}", classic.clear_points(), standing.score);
    let keys = [("Enter", "next level"), ("R", "restart")];
    result_dialog(painter, frame, (&title, colour::GREEN), [&result, &news(frame, classic)], &keys);
}

fn game_over(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    let standing = frame.game.standing();
    let result = format!("Level {}   Score {}", standing.level, standing.score);
    let keys = [("R / Enter", "play again")];
    result_dialog(painter, frame, ("GAME OVER", colour::RED), [&result, &news(frame, classic)], &keys);
}

/// What there is to say beside the score, if anything.
fn news(frame: &MatchFrame<'_>, classic: &Classic) -> String {
    let mut words = Vec::from_iter(classic.is_practice.then_some("Practice"));
    words.extend(frame.game.setup().is_assisted().then_some("With hearts"));
    words.extend(is_new_best(frame, classic).then_some("New best!"));
    let came_with_the_bonus = classic.life_won_at == Some(frame.game.standing().phase_since);
    words.extend(came_with_the_bonus.then_some("Extra life!"));
    words.join("  ")
}

fn result_dialog(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    (title, tone): (&str, u32),
    [result, news]: [&str; 2],
    result_actions: &[(&str, &str)],
) {
    let keys: Vec<(&str, &str)> =
        result_actions.iter().copied().chain([("F5", "save replay")]).chain(exit_keys(frame)).collect();
    let (width, keys_height) =
        if frame.is_for_thumbs() { (300, result_actions_height(frame)) } else { (224, keys.len() as i32 * LINE) };
    let (purses, purses_y) = (PurseStrip::of(frame), if news.is_empty() { 14 } else { 27 });
    let keys_y = purses_y + purses.height() + 4;
    let body = painter.dialog(title, tone, width, keys_y + keys_height);
    painter.text(result, body.middle(), body.y, Pen::plain(colour::GOLD).centred());
    painter.text(news, body.middle(), body.y + 13, Pen::plain(colour::CREAM).centred());
    purses.draw(painter, frame, Rect { y: body.y + purses_y, ..body });
    if frame.is_for_thumbs() {
        painter.result_actions(frame, &keys, body)
    } else {
        painter.key_list(&keys, body.middle() - 8, body.y + keys_y)
    }
}
