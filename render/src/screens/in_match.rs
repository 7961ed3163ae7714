//! A match's picture: the arena, the HUD round it, and whatever lies over both.

use powderkeg_session::Shown;
use powderkeg_sim::modes::{Mode, Phase};

use super::hud_layout::{HudLayout, HudNeeds};
use super::widgets::TOAST_MARGINS;
use super::{battle, camera, campaign, classic, online, page, timeline, touch};
use crate::Canvas;
use crate::arena::{self, ArenaStyle};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Rect, Viewport, colour};
use crate::viewpoint::Viewpoint;

pub(super) fn draw(canvas: &mut Canvas, frame: &MatchFrame<'_>) {
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    let layout = HudLayout::new((width, height), &needs(frame));
    let view = camera::view(frame, &layout);
    let scale = layout.scale;
    let notice = frame.notice.as_deref().or_else(|| online::status(frame)).or_else(|| battle::cart_advice(frame));

    canvas.hud_scale = scale as f32;
    canvas.flat.picture.resize((width + scale - 1) / scale, (height + scale - 1) / scale);
    let mut painter = canvas.flat(1, (0, 0));
    hud(&mut painter, frame, &layout);
    if let Some(notice) = notice {
        painter.toast(notice, layout.whole);
    }
    canvas.show_flat(Viewport { hole: Some(view.place), ..Viewport::filling(&canvas.screen, (scale, 1)) });
    let (game, view, style) = match frame.ceremony.slow_motion.as_ref() {
        Some(slow) => {
            (&*slow.game, battle::slow_motion::close_up(view, slow), ArenaStyle { cheering: false, ..style(frame) })
        }
        None => (frame.game, view, style(frame)),
    };
    arena::paint(&mut canvas.arena.picture, game, &frame.settings, style);
    if matches!(game.mode(), Mode::Campaign(_)) && !game.is_over() {
        campaign::draw_arrows(&mut Painter::new(&mut canvas.arena.picture, 1, (0, 0), &frame.settings), frame, view);
    }
    canvas.arena.show(&mut canvas.screen, view, &mut canvas.damage);

    // The match's banners and results are hidden behind a menu, but not while a line of chat is typed.
    if frame.shown.page().is_none_or(|page| page.typed().is_some()) {
        match frame.game.mode() {
            Mode::Classic(mode) => classic::overlay(canvas, frame, &layout, mode),
            Mode::Battle(battle) => battle::overlay(canvas, frame, battle),
            Mode::Campaign(campaign) => campaign::overlay(canvas, frame, campaign, view),
        }
    }
    if let Some(page) = frame.shown.page().filter(|page| page.typed().is_none()) {
        page::paint(&mut canvas.overlay(), frame, page);
    }
    // A notice in the HUD's layer is covered by overlays, and below its first line by the arena. Then it is drawn again
    // on top.
    let is_covered = |notice: &&str| canvas.is_overlaid || Font::Small.width(notice) > layout.whole.w - TOAST_MARGINS;
    if let Some(notice) = notice.filter(is_covered) {
        canvas.overlay_at(scale, (0, 0)).toast(notice, layout.whole);
    }
}

fn needs(frame: &MatchFrame<'_>) -> HudNeeds {
    let world = frame.game.world();
    HudNeeds {
        tiles: arena::tiles(world),
        cards: match frame.game.mode() {
            Mode::Classic(_) => classic::CARDS,
            Mode::Battle(_) => battle::cards(world),
            Mode::Campaign(_) => campaign::cards(world),
        },
        touch: touch::is_shown(frame),
        chat: frame.online.is_some(),
        timeline: matches!(frame.shown, Shown::Replay(_)),
        thumbs: frame.is_for_thumbs(),
        is_stage: matches!(frame.game.mode(), Mode::Campaign(_)),
    }
}

fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    let all = painter.bounds();
    painter.fill(all, colour::NIGHT);
    painter.fill(Rect { h: layout.bar.h - 1, ..all }, colour::PANEL);
    painter.fill(Rect { y: layout.bar.h - 1, h: 1, ..all }, colour::INK);
    // Touch zones come first, so that the key hints inside them lie on top and get the clicks.
    if frame.is_live() && !frame.game.is_over() && frame.ceremony.slow_motion.is_none() {
        touch::draw(painter, frame, layout);
    }
    match frame.game.mode() {
        Mode::Classic(mode) => classic::hud(painter, frame, layout, mode),
        // Slow motion hides the cards: they show a later moment, and its black bars would cut through them.
        Mode::Battle(_) if frame.ceremony.slow_motion.is_some() => {}
        Mode::Battle(battle) => battle::hud(painter, frame, layout, battle),
        Mode::Campaign(campaign) => campaign::hud(painter, frame, layout, campaign),
    }
    if let (Shown::Replay(position), Some(place)) = (&frame.shown, layout.timeline) {
        timeline::draw(painter, frame, position, place, layout.whole);
    }
    if let (Some(state), Some(place)) = (&frame.online, layout.chat) {
        online::chat_in_match(painter, frame, state, place);
    }
    if let Some(line) = frame.shown.page().and_then(|page| page.typed()) {
        online::chat_line(painter, line, layout.bar);
    }
}

fn style(frame: &MatchFrame<'_>) -> ArenaStyle {
    let game = &frame.game;
    let settings = &frame.settings;
    ArenaStyle {
        cheering: matches!(game.phase(), Phase::Won | Phase::StageClear | Phase::RoundOver | Phase::MatchOver),
        winner: game.standing().winner,
        clock: if frame.is_paused() { 0 } else { frame.number as u32 },
        points: matches!(game.mode(), Mode::Classic(_)).then_some(powderkeg_sim::modes::classic::points),
        // The opening wipe is skipped wherever the clock may stand at its start and leave the arena covered: in a
        // match's first world if that has no countdown, and in a paused replay.
        opening: (game.tick() > game.world().now || game.phase() == Phase::Countdown)
            && !matches!(&frame.shown, Shown::Replay(timeline) if timeline.paused),
        shaking: settings.screen_shake,
        reduced_flashing: settings.reduced_flashing,
        own_seats: frame.own_seats,
        seats_here: frame.seats_here(),
        viewpoint: Viewpoint::of(frame),
    }
}
