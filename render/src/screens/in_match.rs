//! A match's picture: the arena, the HUD round it, and whatever lies over both.

use powderkeg_session::Shown;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_words::Text;

use super::feat_card::FeatBanner;
use super::hud_layout::{BAR_HEIGHT, HudLayout, HudNeeds};
use super::overlays::Overlays;
use super::{
    battle, camera, campaign, caption, classic, daily, emotes, first_screen, lesson, online, page, puzzle, review,
    timeline, touch,
};
use crate::Canvas;
use crate::arena::{self, ArenaStyle, GhostFigure, Guide};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Rect, Viewport, colour};

pub(super) fn draw(canvas: &mut Canvas, frame: &MatchFrame<'_>) {
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    let layout = HudLayout::new((width, height), &needs(frame));
    let view = camera::view(frame, &layout);
    let scale = layout.scale;

    canvas.hud_scale = scale as f32;
    canvas.flat.picture.resize((width + scale - 1) / scale, (height + scale - 1) / scale);
    let round_arena = Viewport { hole: Some(view.place), ..Viewport::filling(&canvas.screen, (scale, 1)) };
    round_arena.outside_hole(&canvas.flat.picture).for_each(|part| canvas.flat.picture.fill(part, colour::NIGHT));
    hud(&mut canvas.flat(1, (0, 0)), frame, &layout);
    canvas.show_flat(round_arena);
    let (game, view, style) = match frame.ceremony.slow_motion.as_ref() {
        Some(slow) => (
            &*slow.game,
            battle::slow_motion::close_up(view, slow),
            ArenaStyle { cheering: false, is_close_up: true, ..style(frame) },
        ),
        None => (frame.game, view, style(frame)),
    };
    arena::paint(&mut canvas.arena.picture, game, &frame.settings, style);
    if let Some(review) = &frame.review {
        arena::way_out::draw(&mut canvas.arena.picture, game.world(), &frame.settings, review);
    } else if matches!(game.mode(), Mode::Campaign(_)) && !game.is_over() {
        campaign::draw_arrows(&mut Painter::new(&mut canvas.arena.picture, 1, (0, 0), &frame.settings), frame, view);
    }
    canvas.show_arena(view);

    draw_overlays(&mut Overlays::new(canvas, frame, &layout, view, style), frame, style);
}

fn draw_overlays(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, style: ArenaStyle) {
    /// A notice is no wider than the arena, so it may take more lines than on a page.
    const NOTICE_LINES: i32 = 6;
    // The match's banners and results are hidden behind a menu, but not while a line of chat is typed.
    let menu = frame.shown.page().filter(|page| page.typed().is_none());
    if let Some(caption) = &frame.caption {
        caption::draw(overlays, frame, caption);
    }
    match (menu, frame.game.mode()) {
        _ if frame.review.is_some() => {}
        (Some(page), _) if matches!(frame.shown, Shown::Ready(_)) => {
            first_screen::draw(overlays.canvas, frame, page, overlays.view);
        }
        (Some(page), _) => page::paint(&mut overlays.canvas.overlay(), frame, page),
        (None, _) if let Some(lesson) = &frame.lesson => lesson::overlay(overlays, lesson),
        (None, Mode::Classic(mode)) => classic::overlay(overlays, frame, mode),
        (None, Mode::Daily(mode)) => daily::overlay(overlays, frame, mode),
        (None, Mode::Battle(battle)) => battle::overlay(overlays, frame, battle),
        (None, Mode::Campaign(campaign)) => campaign::overlay(overlays, frame, campaign),
        (None, Mode::Puzzle(_)) => {}
    }
    // A result dims the whole HUD, so the controls go on top of it.
    if overlays.layout.timeline.is_some() && !frame.game.phase().is_live() {
        replay_controls(&mut overlays.canvas.overlay_at(overlays.layout.scale, (0, 0)), frame, overlays.layout);
    }
    // The podium shows the emotes over its own figures.
    if menu.is_none() && frame.game.phase() != Phase::MatchOver {
        emotes::draw(overlays, frame, style);
    }
    let notice = frame.notice.as_deref().map(Text::from).or_else(|| online::status(frame)).or(review::status(frame));
    let phase = frame.game.phase();
    let is_arena_clear = menu.is_none() && (phase.is_live() || phase == Phase::Countdown);
    if is_arena_clear {
        if let Some(notice) = notice.clone().or_else(|| battle::cart_advice(frame).filter(|_| frame.lesson.is_none())) {
            overlays.toast(&frame.say(notice), NOTICE_LINES);
        }
        if let Some(card) = &frame.feat {
            let (banner, size) = overlays.lay_out(overlays.layout.scale, Font::Small, |font| {
                let banner = FeatBanner::new(frame, card, font, overlays.note_width());
                let size = banner.size;
                (banner, size)
            });
            overlays.show_at_top(size, |painter, place| banner.draw(painter, place));
        }
    }
    let mut painter = overlays.canvas.overlay_at(overlays.layout.scale, (0, 0));
    let free = review::draw_offers(&mut painter, frame, overlays.layout);
    // A menu or a result fills the arena, which leaves the bar.
    match notice {
        _ if is_arena_clear => {}
        Some(notice) => painter.toast(&frame.say(notice), overlays.layout.whole, free),
        None => painter.feat_ribbon(frame, overlays.layout.whole, free),
    }
    emotes::draw_controls(overlays, frame);
}

fn needs(frame: &MatchFrame<'_>) -> HudNeeds {
    let world = frame.game.world();
    let usual = HudNeeds {
        bar_height: BAR_HEIGHT,
        tiles: arena::tiles(world),
        cards: match frame.game.mode() {
            Mode::Classic(_) | Mode::Puzzle(_) => classic::CARDS,
            Mode::Daily(_) => daily::CARDS,
            Mode::Battle(_) => battle::cards(world),
            Mode::Campaign(_) => campaign::cards(world),
        },
        touch: touch::is_shown(frame),
        chat: frame.online.is_some(),
        timeline: matches!(frame.shown, Shown::Replay(_)),
        thumbs: frame.is_for_thumbs(),
        is_stage: matches!(frame.game.mode(), Mode::Campaign(_)),
    };
    match frame.game.mode() {
        _ if frame.review.is_some() => review::needs(frame, usual),
        Mode::Puzzle(_) => puzzle::needs(frame, usual),
        _ if frame.lesson.is_some() => lesson::needs(frame, usual),
        _ => usual,
    }
}

fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    // The first screen has nothing to count yet.
    if matches!(frame.shown, Shown::Ready(_)) {
        return touch::draw(painter, frame, layout);
    }
    let all = painter.bounds();
    painter.fill(Rect { h: layout.bar.h - 1, ..all }, colour::PANEL);
    painter.fill(Rect { y: layout.bar.h - 1, h: 1, ..all }, colour::INK);
    if let Some(view) = &frame.review {
        return review::hud(painter, frame, layout, view);
    }
    // Touch zones come first, so that the key hints inside them lie on top and get the clicks.
    if frame.is_live() && (!frame.game.is_over() || frame.puzzle.is_some()) && frame.ceremony.slow_motion.is_none() {
        touch::draw(painter, frame, layout);
    }
    match frame.game.mode() {
        _ if let Some(lesson) = &frame.lesson => lesson::hud(painter, frame, layout, lesson),
        Mode::Classic(mode) => classic::hud(painter, frame, layout, mode),
        Mode::Daily(mode) => daily::hud(painter, frame, layout, mode),
        // Slow motion hides the cards: they show a later moment, and its black bars would cut through them.
        Mode::Battle(_) if frame.ceremony.slow_motion.is_some() => {}
        Mode::Battle(battle) => battle::hud(painter, frame, layout, battle),
        Mode::Campaign(campaign) => campaign::hud(painter, frame, layout, campaign),
        Mode::Puzzle(mode) => puzzle::hud(painter, frame, layout, mode),
    }
    if frame.game.phase().is_live() {
        replay_controls(painter, frame, layout);
    }
    if let (Some(state), Some(place)) = (&frame.online, layout.chat) {
        online::chat_in_match(painter, frame, state, place);
    }
    if let Some(line) = frame.shown.page().and_then(|page| page.typed()) {
        online::chat_line(painter, line, layout.bar);
    }
}

fn replay_controls(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    if let (Shown::Replay(position), Some(place)) = (&frame.shown, layout.timeline) {
        timeline::draw(painter, frame, position, place, layout.whole);
    }
}

fn style(frame: &MatchFrame<'_>) -> ArenaStyle {
    let game = &frame.game;
    let settings = &frame.settings;
    ArenaStyle {
        is_close_up: false,
        cheering: matches!(
            game.phase(),
            Phase::Won | Phase::StageClear | Phase::RoundOver | Phase::Standings | Phase::MatchOver
        ),
        winner: game.standing().winner,
        clock: if frame.is_paused() { 0 } else { frame.number as u32 },
        points: match game.mode() {
            Mode::Classic(_) => Some(powderkeg_sim::modes::classic::points),
            Mode::Daily(_) => Some(powderkeg_sim::modes::daily::points),
            _ => None,
        },
        // The opening wipe is skipped wherever the clock may stand at its start and leave the arena covered: in a
        // match's first world if that has no countdown, and in a paused replay.
        opening: (game.tick() > game.world().now || game.phase() == Phase::Countdown)
            && !matches!(&frame.shown, Shown::Replay(timeline) if timeline.paused)
            && frame.review.is_none()
            && !frame.offers.is_waiting,
        language: settings.language,
        large_text: settings.large_text,
        shaking: settings.screen_shake,
        reduced_flashing: settings.reduced_flashing,
        own_seats: frame.own_seats,
        seats_here: frame.seats_here(),
        viewpoint: frame.viewpoint(),
        guide: frame
            .lesson
            .as_ref()
            .map(|lesson| Guide { mark: lesson.mark, refuge: lesson.refuge })
            .or_else(|| frame.puzzle.as_ref().map(|puzzle| Guide { mark: puzzle.mark, refuge: None })),
        is_puzzle: matches!(game.mode(), Mode::Puzzle(_)),
        ghost: frame.ghost().and_then(|ghost| GhostFigure::of(ghost, game)),
    }
}
