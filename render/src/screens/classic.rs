//! Classic's HUD and overlays.

use powderkeg_session::{Platform, Shown};
use powderkeg_sim::modes::classic::{BOOST, Classic};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::classic_news::{self, is_exit_covered};
use super::hud_layout::{CardDetail, Cards, HudLayout};
use super::key_hints::LINE;
use super::overlays::Overlays;
use super::purses::PurseStrip;
use super::result_actions::{ResultAction, result_actions_height};
use super::solo_hud::{self, BOSS_BAR_WIDTH, boss_meter, brief_score, figure_y, labelled_figure};
use crate::canvas::LARGEST_DIALOG;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) const CARDS: Cards = Cards { counts: [4, 3], sizes: solo_hud::CARD_SIZES };
/// How long an extra life is announced for.
const EXTRA_LIFE: Ticks = Ticks::seconds(3);

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, classic: &Classic) {
    let standing = frame.game.standing();
    bar(painter, layout.bar, frame, &standing, classic);
    cards(painter, layout, frame, classic);
    let bomb = frame.settings.bomb_key(0).unwrap_or("Space");
    let exits: Vec<(&str, Phrase)> = exits(frame).map(|it| (it.keys, it.hint)).collect();
    painter.key_hints(layout, frame, [&[(bomb, Phrase("hint-bomb")), ("P", Phrase("hint-pause"))], &exits]);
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
    let end = solo_hud::level(painter, bar, standing.level);
    let room = bar.middle() - BOSS_BAR_WIDTH / 2 - end - 8;
    if let Some(name) = classic
        .world_name(frame.game.setup())
        .map(|name| frame.say(name))
        .filter(|name| Font::Small.width(name) <= room)
    {
        painter.text(&name, end + 5, bar.y + 4, Pen::small(colour::MUTED));
    }
    let played = if frame.game.is_over() { standing.phase_since } else { world.now };
    solo_hud::clock(painter, bar, played.0, colour::CREAM);
    let (state, tone) = match frame.game.phase() {
        _ if frame.is_paused() => (Phrase("hud-paused"), colour::GOLD),
        Phase::Won => (Phrase("hud-level-clear"), colour::GREEN),
        Phase::GameOver => (Phrase("hud-game-over"), colour::RED),
        _ if !world.players[0].is_in() => (Phrase("hud-life-lost"), colour::RED),
        _ if has_just_won_a_life(frame.game, classic) => (Phrase("hud-extra-life"), colour::GREEN),
        _ if let Some(boss) = world.bosses().find(|boss| boss.is_alive()) => {
            return boss_meter(painter, bar, world, boss);
        }
        _ if world.is_all_slain() && is_exit_covered(world) => (Phrase("hud-dig"), colour::GREEN),
        _ if world.is_all_slain() => (Phrase("hud-exit"), colour::GREEN),
        _ => (Phrase("hud-defeat-all"), colour::MUTED),
    };
    solo_hud::state(painter, bar, end, state.into(), tone);
}

/// The label, the icon and the text of each card in Classic's HUD. The other modes have none of these cards.
pub fn hud_figures(game: &Match) -> Vec<(Phrase, &'static str, String)> {
    let (world, standing) = (game.world(), game.standing());
    let Some(lives) = standing.lives else { return Vec::new() };
    let player = &world.players[0];
    let free_bombs = player.stats.bombs.saturating_sub(player.live_bombs);
    vec![
        (Phrase("hud-score"), "star", standing.score.to_string()),
        (Phrase("hud-lives"), "heart", lives.to_string()),
        (Phrase("hud-enemies"), "skull", world.monsters_left().to_string()),
        (Phrase("hud-bombs"), "bomb", format!("{free_bombs}/{}", player.stats.bombs)),
        (Phrase("hud-range"), "flame", player.stats.range.to_string()),
        (Phrase("hud-speed"), "boots", player.speed(world.now).to_string()),
    ]
}

fn cards(painter: &mut Painter<'_>, layout: &HudLayout, frame: &MatchFrame<'_>, classic: &Classic) {
    let game = frame.game;
    let (world, score) = (game.world(), game.standing().score);
    let player = &world.players[0];
    let is_narrow = layout.detail == CardDetail::Narrow;
    let brief = |score: u32| brief_score(frame, layout, score);
    let mut figures = hud_figures(game);
    figures[0].2 = brief(score);
    let is_new_best = is_new_best(frame, classic);
    let best = frame.best_score.map(|best| if is_new_best { score } else { best.score }).filter(|&best| best > 0);
    figures.insert(
        1,
        (
            if is_new_best { Phrase("hud-new-best") } else { Phrase("hud-best") },
            "trophy",
            best.map_or("-".to_owned(), brief),
        ),
    );
    for ((label, icon, value), &card) in figures.into_iter().zip(&layout.cards) {
        let highlight = match icon {
            "trophy" if is_new_best => Some(colour::GOLD),
            "heart" if has_just_won_a_life(game, classic) => Some(colour::GREEN),
            _ => None,
        };
        painter.card(card, highlight.unwrap_or(colour::SLATE));
        labelled_figure(painter, layout, card, (label.into(), highlight.unwrap_or(colour::MUTED)), icon, &value);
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

fn exits(frame: &MatchFrame<'_>) -> impl Iterator<Item = ResultAction> + use<> {
    let quits = frame.platform == Platform::Desktop && !frame.offers.try_again;
    let quit = ResultAction::new("Esc", Phrase("result-quit-hint"), Phrase("result-quit"));
    [ResultAction::new("Tab", Phrase("hint-menu"), Phrase("menu"))].into_iter().chain(quits.then_some(quit))
}

fn won(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    let standing = frame.game.standing();
    let title = text!("classic-clear", level = standing.level);
    let result = text!("classic-bonus", bonus = classic.clear_points(), score = standing.score);
    let keys = [ResultAction::new("Enter", Phrase("result-next-hint"), Phrase("result-next")), ResultAction::RESTART];
    result_dialog(painter, frame, (title, colour::GREEN), [&frame.say(result), &news(frame, classic)], &keys);
}

fn game_over(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, classic: &Classic) {
    let standing = frame.game.standing();
    let result = text!("classic-score", level = standing.level, score = standing.score);
    let keys = [ResultAction { keys: "R / Enter", ..ResultAction::PLAY_AGAIN }];
    result_dialog(
        painter,
        frame,
        (text!("classic-over"), colour::RED),
        [&frame.say(result), &news(frame, classic)],
        &keys,
    );
}

/// What there is to say beside the score, if anything.
fn news(frame: &MatchFrame<'_>, classic: &Classic) -> String {
    let mut words = Vec::from_iter(classic.is_practice.then_some(Phrase("classic-practice")));
    words.extend(frame.game.setup().is_assisted().then_some(Phrase("classic-hearts")));
    words.extend(is_new_best(frame, classic).then_some(Phrase("classic-best")));
    let came_with_the_bonus = classic.life_won_at == Some(frame.game.standing().phase_since);
    words.extend(came_with_the_bonus.then_some(Phrase("hud-extra-life")));
    words.into_iter().map(|it| frame.say(it)).collect::<Vec<String>>().join("  ")
}

fn result_dialog(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    (title, tone): (Text, u32),
    [result, news]: [&str; 2],
    result_actions: &[ResultAction],
) {
    let keys: Vec<ResultAction> =
        result_actions.iter().copied().chain([ResultAction::SAVE_REPLAY]).chain(exits(frame)).collect();
    // The hints begin in the middle of the dialog.
    let hints = keys.iter().map(|it| 2 * Font::Plain.width(&frame.say(it.hint)));
    let widest = hints.chain([result, news].map(|line| Font::Plain.width(line))).max().unwrap_or(0);
    let (width, keys_height) = match frame.is_for_thumbs() {
        true => (LARGEST_DIALOG.0, result_actions_height(frame)),
        false => ((widest + 16).clamp(224, LARGEST_DIALOG.0), keys.len() as i32 * LINE),
    };
    let (purses, purses_y) = (PurseStrip::of(frame), if news.is_empty() { 14 } else { 27 });
    let keys_y = purses_y + purses.height() + 4;
    let body = painter.dialog(title, tone, width, keys_y + keys_height);
    painter.text_within(result, body.w, body.middle(), body.y, Pen::plain(colour::GOLD).centred());
    painter.text_within(news, body.w, body.middle(), body.y + 13, Pen::plain(colour::CREAM).centred());
    purses.draw(painter, frame, Rect { y: body.y + purses_y, ..body });
    if frame.is_for_thumbs() {
        painter.result_actions(frame, &keys, body)
    } else {
        painter.key_list(&keys, body.middle() - 8, body.y + keys_y)
    }
}
