//! Emotes: the balloon over a player, the tray that takes the place of the top bar, and the button that opens it.

use powderkeg_input::Target;
use powderkeg_session::ui::THUMB_REACH;
use powderkeg_session::{Emote, EmoteTray, ShownEmote};
use powderkeg_sim::modes::Phase;

use super::overlays::Overlays;
use super::touch;
use crate::arena::{self, ArenaStyle};
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

/// A balloon's width and height, with the player's number at its side.
pub(super) const BALLOON: (i32, i32) = (24, 18);
const FRAMES_PER_PICTURE: u64 = 14;
const BUTTON: i32 = 20;

/// The emotes that show, less any for a seat that the match does not have.
pub(super) fn shown<'a>(frame: &'a MatchFrame<'_>) -> impl Iterator<Item = ShownEmote> + 'a {
    let emotes = frame.online.iter().flat_map(|online| online.emotes.iter().copied());
    emotes.filter(|shown| shown.seat.index() < frame.game.setup().seats.len())
}

/// Shows each balloon over its player. If they are out, hidden by a bush or behind a result, it is by their card.
pub(super) fn draw(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, style: ArenaStyle) {
    let is_arena_clear = frame.game.phase().is_live() || frame.game.phase() == Phase::Countdown;
    let (view, layout) = (overlays.view, overlays.layout);
    for emote in shown(frame) {
        let figure = arena::player_in_view(frame.game, emote.seat, style).filter(|_| is_arena_clear);
        let figure = figure.and_then(|rect| view.on_screen(rect.inset(-1)).overlap(view.place));
        let card = layout.cards.get(emote.seat.index()).map(|card| card.scaled(layout.scale));
        let wish = |width: i32, height: i32| match (figure, card) {
            (Some(figure), _) => Rect::new(figure.middle() - width / 2, figure.y - height, width, height),
            (None, card) => card.unwrap_or(view.place).centred(width, height),
        };
        overlays.show(layout.scale, BALLOON, wish, |painter, place| {
            balloon(painter, frame, emote, (place.middle(), place.bottom()))
        });
    }
}

/// Draws a balloon with the middle of its bottom edge at (x, bottom).
pub(super) fn balloon(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, emote: ShownEmote, (x, bottom): (i32, i32)) {
    let wearing = frame.game.setup().seats[emote.seat.index()].colour;
    let rect = Rect::new(x - BALLOON.0 / 2 + 6, bottom - BALLOON.1, BALLOON.1, BALLOON.1);
    painter.rounded(rect, colour::INK);
    painter.rounded(rect.inset(1), painter.livery(wearing)[1]);
    painter.rounded(rect.inset(2), colour::WHITE);
    painter.badge(emote.seat.index(), wearing, rect.x - 2, rect.bottom() - 9);
    let beat = frame.number.saturating_sub(emote.since) / FRAMES_PER_PICTURE;
    picture(painter, emote.emote, beat as u32, (rect.middle(), rect.bottom() - 2));
}

fn picture(painter: &mut Painter<'_>, emote: Emote, beat: u32, foot: (i32, i32)) {
    let name = match emote {
        Emote::Hello => "hello",
        Emote::Laugh => "laugh",
        Emote::Cry => "cry",
        Emote::Nice => "nice",
    };
    painter.stand(art::get("emote", name).frame(beat), foot, Look::default());
}

/// Whether the pointer has a button for the tray.
pub(super) fn has_button(frame: &MatchFrame<'_>) -> bool {
    frame.online.is_some() && frame.shown.page().is_none() && touch::is_shown(frame)
}

/// Draws the tray if it is open. A result covers the chat, so the button is then in the window's corner. Call it last.
pub(super) fn draw_controls(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>) {
    let layout = overlays.layout;
    if let Some(open) = frame.online.as_ref().and_then(|online| online.emote_tray) {
        tray(&mut overlays.canvas.overlay_at(layout.scale, (0, 0)), open, layout.bar);
    }
    if frame.game.is_over() && has_button(frame) {
        button(&mut overlays.canvas.overlay_at(layout.scale, (0, 0)), layout.whole.inset(3));
    }
}

fn tray(painter: &mut Painter<'_>, tray: EmoteTray, bar: Rect) {
    let row = Rect { h: bar.h - 1, ..bar };
    painter.fill(row, colour::PANEL);
    for (column, emote) in (0..).zip(Emote::ALL) {
        let button = row.centred(row.w.min(280), row.h).column(column, Emote::ALL.len() as i32, 2);
        let is_chosen = tray.choice.is_some_and(|(_, chosen)| chosen == emote);
        let (fill, ink) = if is_chosen { (colour::GOLD, colour::INK) } else { (colour::STONE, colour::WHITE) };
        let words = Font::Small.fit(&painter.say(emote.words()), button.w - 16);
        let left = button.middle() - (16 + Font::Small.width(&words)) / 2;
        painter.rounded(button, fill);
        picture(painter, emote, 0, (left + 7, button.y + 14));
        painter.text(&words, left + 16, button.y + 4, Pen::small(ink));
        painter.hotspot(Rect { h: THUMB_REACH, ..button }, Target::Emote(emote));
    }
}

/// Draws the button in the top right corner of some room, and returns the room that is left.
pub(super) fn button(painter: &mut Painter<'_>, room: Rect) -> Rect {
    let rect = Rect::new(room.right() - BUTTON, room.y, BUTTON, BUTTON);
    painter.rounded(rect, colour::STONE);
    picture(painter, Emote::Laugh, 0, (rect.middle(), rect.bottom() - 3));
    // The room may be a low strip in the window's corner, so a thumb's larger target grows away from the edges.
    let side = THUMB_REACH;
    let top = rect.y.min(room.bottom() - side);
    painter.hotspot(Rect::new(rect.right() - side, top, side, side), Target::EmoteTray);
    match room.h >= 2 * BUTTON {
        true => Rect { y: rect.bottom(), h: room.h - BUTTON, ..room },
        false => Rect { w: room.w - BUTTON, ..room },
    }
}
