//! Places the first screen's card over the match, where it does not cover the player.

use powderkeg_session::ui::{Page, Widget};

use super::page;
use crate::Canvas;
use crate::arena::{self, TILE};
use crate::match_frame::MatchFrame;
use crate::paint::{Rect, Viewport};

pub(super) fn draw(canvas: &mut Canvas, frame: &MatchFrame<'_>, page: &Page, view: Viewport) {
    let window = Rect::new(0, 0, canvas.screen.width, canvas.screen.height);
    let card = page.widgets.iter().find_map(|it| if let Widget::Card { rect, .. } = *it { Some(rect) } else { None });
    let player = player_on_screen(frame, view);
    let usual = canvas.overlay_scale();
    // A smaller card is the last resort, and none at all for thumbs.
    let scales = (if frame.is_for_thumbs() { usual } else { 1 }..=usual).rev();
    let place = |scale: i32| {
        let (card, (x, y)) = (card?.scaled(scale), canvas.overlay_origin(scale));
        // A control may stand out above the card.
        let tab = page.controls().map(|control| control.rect.inset(-1).scaled(scale)).min_by_key(|rect| rect.y);
        let tab = tab.map(|tab| Rect { x: tab.x - card.x, y: tab.y - card.y, ..tab });
        let moved = clear_of(player, Rect { x: card.x + x, y: card.y + y, ..card }, tab, window)?;
        Some((scale, (moved.x - card.x, moved.y - card.y)))
    };
    let (scale, origin) = scales.filter_map(place).next().unwrap_or((usual, canvas.overlay_origin(usual)));
    page::paint(&mut canvas.overlay_at(scale, origin), frame, page);
}

/// The player, with room for a hat.
fn player_on_screen(frame: &MatchFrame<'_>, view: Viewport) -> Rect {
    let world = frame.game.world();
    let (x, y) = arena::centre_in_picture(world, world.players[0].pos);
    view.on_screen(Rect::new(x - TILE / 2, y - 3 * TILE / 2, TILE, 2 * TILE))
}

/// The card, moved as little as it takes to be off the player and still in the window. The place of its `tab` is counted
/// from its corner.
fn clear_of(player: Rect, card: Rect, tab: Option<Rect>, window: Rect) -> Option<Rect> {
    let places = [
        card,
        Rect { y: player.bottom(), ..card },
        Rect { y: player.y - card.h, ..card },
        Rect { x: player.right(), ..card },
        Rect { x: player.x - card.w, ..card },
    ];
    let is_clear = |part: Rect| part.overlap(player).is_none() && part.overlap(window) == Some(part);
    let is_free = |&place: &Rect| {
        is_clear(place) && tab.is_none_or(|tab| is_clear(Rect { x: place.x + tab.x, y: place.y + tab.y, ..tab }))
    };
    places.into_iter().filter(is_free).min_by_key(|place| (place.x - card.x).abs() + (place.y - card.y).abs())
}
