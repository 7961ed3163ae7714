//! Divides a window between the arena and the HUD, so that nothing overlaps. The arena has priority: the cards move,
//! lose detail and shrink before it does.

use powderkeg_session::ui::THUMB_REACH;

use crate::arena::TILE;
use crate::paint::Rect;

pub(super) const BAR_HEIGHT: i32 = 16;
const TIMELINE_HEIGHT: i32 = 20;
const GAP: i32 = 3;
/// The smallest width and height of the HUD, in art pixels. They limit the scale for a window.
const SMALLEST_HUD: (i32, i32) = (240, 200);
/// The width of a bar in which the news, the clock and the pause button all have room.
const ROOMY_BAR: i32 = 336;
/// The height of the chat as a strip of two lines along the bottom.
const CHAT_STRIP: i32 = 21;
/// The least size of the chat beside the arena.
const CHAT_AT_A_SIDE: (i32, i32) = (66, 50);
/// The room that the joystick needs.
pub(super) const STICK: (i32, i32) = (52, 52);
/// The height of the two touch buttons, one above the other.
pub(super) const BUTTONS_HEIGHT: i32 = 84;
/// The height of the joystick and the buttons in one row.
const TOUCH_ROW: i32 = 60;
/// A map of up to this many tiles, including any border that is drawn round it, is always shown whole.
const ALWAYS_WHOLE: (i32, i32) = (27, 21);
/// About this many tiles are in view when a map is too large to show whole.
const IN_VIEW: (i32, i32) = (21, 17);
/// The percentage of the window's height or width that the arena should span.
const LEAST_SPAN: i32 = 85;
/// The percentage of its best size that the arena may give up, for better cards or a whole-number scale.
const TOLERANCE: i32 = 4;
/// The percentage that a stage may give up. It is larger, since the smallest cards leave out its par, deed and hint.
const STAGE_TOLERANCE: i32 = 22;

/// How much a card shows, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CardDetail {
    Full,
    Compact,
    Least,
    /// The last resort, in which the touch controls are also squeezed to the width of the cards.
    Narrow,
}

/// What a frame needs room for.
#[derive(Clone, Copy, Debug)]
pub(super) struct HudNeeds {
    pub tiles: (i32, i32),
    pub cards: Cards,
    pub bar_height: i32,
    pub touch: bool,
    pub chat: bool,
    pub timeline: bool,
    /// On a phone nothing is made smaller than the scale that suits the window.
    pub thumbs: bool,
    /// Whether a large map is seen from close by, even if the whole of it could be read.
    pub is_stage: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cards {
    /// How many go left of the arena and how many right, if they go beside it.
    pub counts: [i32; 2],
    /// A card's width and height, for each [`CardDetail`].
    pub sizes: [(i32, i32); 4],
}

/// Where each part of the HUD goes; computed anew for each frame. All but `arena` are in art pixels at `scale`, from
/// the window's top left.
#[derive(Clone, Debug)]
pub(super) struct HudLayout {
    pub scale: i32,
    pub whole: Rect,
    pub bar: Rect,
    pub detail: CardDetail,
    pub cards: Vec<Rect>,
    /// What the cards and the chat leave over on the left and on the right, for hints or the pointer's controls.
    pub spare: [Rect; 2],
    /// The zone in which a press works the joystick, and the zone for the buttons.
    pub touch_zones: [Rect; 2],
    pub chat: Option<Rect>,
    pub timeline: Option<Rect>,
    /// The arena's place, in screen pixels.
    pub arena: Rect,
    /// A tile's side in screen pixels when the whole map is shown, and when the camera is zoomed in furthest.
    pub whole_tile: i32,
    pub largest_tile: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Placement {
    BesideWithChat,
    Beside,
    Below,
}

impl HudLayout {
    pub fn new(window: (i32, i32), needs: &HudNeeds) -> HudLayout {
        let largest = (window.0 / SMALLEST_HUD.0).min(window.1 / SMALLEST_HUD.1).max(1);
        // Every layout that fits, the most preferred first.
        let options = |details: &[CardDetail], smallest: i32| {
            let mut layouts: Vec<HudLayout> = Vec::new();
            for &detail in details {
                for scale in (smallest..=largest).rev() {
                    let placements = [Placement::BesideWithChat, Placement::Beside, Placement::Below];
                    layouts.extend(placements.into_iter().filter_map(|it| arrange(window, needs, scale, detail, it)));
                }
            }
            layouts
        };
        let spans = |layout: &HudLayout| spans_enough(window, needs.tiles, layout.whole_tile);
        // The tiers are tried in order. Very small text, and then narrow cards, are used only if nothing else fits.
        let usual = [CardDetail::Full, CardDetail::Compact, CardDetail::Least];
        let (small, smallest) = if needs.thumbs { (largest, largest) } else { ((largest + 1) / 2, 1) };
        let tiers: [(&[CardDetail], i32); 4] =
            [(&usual, small), (&usual, smallest), (&[CardDetail::Narrow], smallest), (&usual, 1)];
        let tiers = || tiers.into_iter().map(|(details, smallest)| options(details, smallest));
        let spanning = tiers().take(3).find(|layouts| layouts.iter().any(spans));
        let layouts = spanning.or_else(|| tiers().find(|layouts| !layouts.is_empty())).unwrap_or_default();
        let best = layouts.iter().map(|it| it.whole_tile).max().unwrap_or(0);
        let can_span = layouts.iter().any(spans);
        let is_good =
            |layout: &HudLayout| layout.whole_tile * 100 >= best * (100 - TOLERANCE) && (spans(layout) || !can_span);
        let chosen = layouts
            .iter()
            .position(is_good)
            .expect("a window is never smaller than the least cards below the arena need");
        let wants_more = needs.is_stage && layouts[chosen].detail == CardDetail::Least;
        let is_fuller = |layout: &HudLayout| {
            wants_more
                && layout.detail != CardDetail::Least
                && layout.whole_tile * 100 >= best * (100 - STAGE_TOLERANCE)
        };
        let index = layouts.iter().position(is_fuller).unwrap_or(chosen);
        layouts.into_iter().nth(index).expect("the index is one of theirs")
    }
}

pub(super) fn timeline_height(is_for_thumbs: bool) -> i32 {
    if is_for_thumbs { THUMB_REACH } else { TIMELINE_HEIGHT }
}

fn spans_enough(window: (i32, i32), tiles: (i32, i32), tile: i32) -> bool {
    tiles.0 * tile * 100 >= window.0 * LEAST_SPAN || tiles.1 * tile * 100 >= window.1 * LEAST_SPAN
}

/// Fits the arena into `room`. Returns its size, and a tile's side with the whole map shown and fully zoomed in. A
/// large map gets a zoom if its tiles would be smaller than `readable`.
fn fit(window: (i32, i32), tiles: (i32, i32), room: Rect, readable: i32) -> ((i32, i32), i32, i32) {
    let most = (room.w / tiles.0).min(room.h / tiles.1).max(1);
    let even = most / TILE * TILE;
    let whole =
        if even * 100 >= most * (100 - TOLERANCE / 2) && spans_enough(window, tiles, even) { even } else { most };
    let is_unreadable = whole < readable && (tiles.0 > ALWAYS_WHOLE.0 || tiles.1 > ALWAYS_WHOLE.1);
    let largest =
        if is_unreadable { ((room.w / IN_VIEW.0).max(room.h / IN_VIEW.1) / readable).max(1) * readable } else { whole };
    (((tiles.0 * largest).min(room.w), (tiles.1 * largest).min(room.h)), whole, largest)
}

/// Lays the HUD out with one scale, detail and placement, or returns None if that does not fit.
fn arrange(
    window: (i32, i32),
    needs: &HudNeeds,
    scale: i32,
    detail: CardDetail,
    placement: Placement,
) -> Option<HudLayout> {
    let whole = Rect::new(0, 0, window.0 / scale, window.1 / scale);
    let chat_beside = placement == Placement::BesideWithChat;
    let card = needs.cards.sizes[detail as usize];
    let [left_count, right_count] = needs.cards.counts;
    let pitch = (card.0 + GAP, card.1 + GAP - 1);
    let top = needs.bar_height + GAP;
    let mut bottom = whole.h;
    let mut strip = |is_wanted: bool, height: i32| {
        bottom -= if is_wanted { height } else { 0 };
        is_wanted.then_some(Rect { y: bottom, h: height, ..whole })
    };
    let timeline = strip(needs.timeline, timeline_height(needs.thumbs));
    let mut chat = strip(needs.chat && !chat_beside, CHAT_STRIP);
    let if_touch = |length: i32| if needs.touch { length } else { 0 };

    let stick_width = if detail == CardDetail::Narrow { 0 } else { if_touch(STICK.0) };
    let band = card.0.max(stick_width).max(if chat_beside { CHAT_AT_A_SIDE.0 } else { 0 }) + 2 * GAP;
    let columns = ((whole.w - GAP) / pitch.0).min(left_count + right_count).max(1);
    let rows_height = (left_count + right_count + columns - 1) / columns * pitch.1 + GAP;
    let (side, under) = match placement {
        Placement::Below => (0, rows_height + if_touch(TOUCH_ROW)),
        _ => {
            let left = left_count * pitch.1 + if_touch(STICK.1) + if chat_beside { CHAT_AT_A_SIDE.1 } else { 0 };
            let fits = top + left.max(right_count * pitch.1 + if_touch(BUTTONS_HEIGHT)) <= bottom;
            (fits && (needs.chat || !chat_beside)).then_some((band, 0))?
        }
    };
    let lost_below = (whole.h - bottom + under) * scale;
    let room = Rect::new(
        side * scale,
        needs.bar_height * scale,
        window.0 - 2 * side * scale,
        window.1 - needs.bar_height * scale - lost_below,
    );
    let room = Rect { h: room.h - if lost_below > 0 { window.1 % scale } else { 0 }, ..room };
    if room.w < needs.tiles.0.min(TILE) || room.h < needs.tiles.1.min(TILE) {
        return None;
    }
    let (size, whole_tile, largest_tile) =
        fit(window, needs.tiles, room, if needs.thumbs || needs.is_stage { TILE * scale } else { TILE });
    let arena = room.centred(size.0, size.1);
    let mut bar = Rect { h: needs.bar_height, ..whole };
    let card_at = |x: i32, y: i32| Rect::new(x, y, card.0, card.1);

    let (cards, mut spare, touch_zones);
    if placement == Placement::Below {
        let (first_x, first_y) = ((whole.w - columns * pitch.0 + GAP) / 2, (arena.bottom() + scale - 1) / scale + GAP);
        let place = |index: i32| card_at(first_x + index % columns * pitch.0, first_y + index / columns * pitch.1);
        cards = (0..left_count + right_count).map(place).collect();
        let rest = Rect { y: first_y + rows_height - GAP, h: bottom - first_y - rows_height + GAP, ..whole };
        spare = [0, 1].map(|half| rest.column(half, 2, 0));
        touch_zones = spare;
    } else {
        // The side bands touch the arena, not the window's edges.
        let (left, right) = (arena.x / scale - band, ((arena.right() + scale - 1) / scale).min(whole.w - band));
        let column =
            |x: i32, count: i32| (0..count).map(move |row| card_at(x + (band - card.0) / 2, top + row * pitch.1));
        cards = column(left, left_count).chain(column(right, right_count)).collect();
        let rest = |x: i32, count: i32| {
            Rect::new(x + GAP, top + count * pitch.1, band - 2 * GAP, bottom - top - count * pitch.1)
        };
        spare = [rest(left, left_count), rest(right, right_count)];
        if chat_beside {
            let height = spare[0].h - if_touch(STICK.1);
            chat = Some(Rect { x: GAP, w: left + band - 2 * GAP, h: height, ..spare[0] });
            spare[0] = Rect { y: spare[0].y + height, h: spare[0].h - height, ..spare[0] };
        }
        let zone = |x: i32, w: i32| Rect::new(x, needs.bar_height, w, bottom - needs.bar_height);
        touch_zones = [zone(0, left + band), zone(right, whole.w - right)];
        bar = bar.centred((right + band - left).max(ROOMY_BAR.min(whole.w)), needs.bar_height);
    }
    Some(HudLayout {
        scale,
        whole,
        bar,
        detail,
        cards,
        spare,
        touch_zones,
        chat,
        timeline,
        arena,
        whole_tile,
        largest_tile,
    })
}

#[cfg(test)]
mod tests {
    use super::super::classic;
    use super::super::seat_card::SEAT_CARDS;
    use super::*;

    const WINDOWS: [(i32, i32); 6] = [(640, 360), (1100, 660), (1152, 672), (1366, 768), (1920, 1080), (600, 1000)];

    const fn seats(left: i32, right: i32) -> Cards {
        Cards { counts: [left, right], sizes: SEAT_CARDS }
    }

    const CARDS: [Cards; 4] = [seats(1, 1), seats(3, 2), seats(4, 4), classic::CARDS];

    fn needs(tiles: (i32, i32), cards: Cards, [touch, chat, timeline]: [bool; 3]) -> HudNeeds {
        HudNeeds { tiles, cards, bar_height: BAR_HEIGHT, touch, chat, timeline, thumbs: false, is_stage: false }
    }

    fn every_need(tiles: (i32, i32)) -> impl Iterator<Item = HudNeeds> {
        CARDS.into_iter().flat_map(move |cards| EXTRAS.map(|extras| needs(tiles, cards, extras)))
    }

    const EXTRAS: [[bool; 3]; 5] =
        [[false; 3], [true, false, false], [false, true, false], [false, false, true], [true, true, false]];

    #[test]
    fn the_arena_of_any_map_up_to_25_by_19_spans_85_percent_of_the_window() {
        for window in WINDOWS {
            // A map with no border of its own is given one.
            for tiles in (3..=27).flat_map(|width| (3..=21).map(move |height| (width, height))) {
                for needs in every_need(tiles) {
                    let HudLayout { arena, whole_tile, .. } = HudLayout::new(window, &needs);
                    assert_eq!((arena.w, arena.h), (tiles.0 * whole_tile, tiles.1 * whole_tile));
                    let span = (arena.w * 100 / window.0).max(arena.h * 100 / window.1);
                    assert!(span >= 85, "{arena:?} in {window:?} for {needs:?}");
                }
            }
        }
    }

    #[test]
    fn nothing_lies_on_anything_else_or_outside_the_window() {
        for window in WINDOWS.into_iter().chain([(300, 210), (300, 2000), (4000, 210), (1001, 703)]) {
            for tiles in [(3, 3), (15, 13), (27, 21), (27, 15), (27, 5), (5, 27), (65, 65), (65, 5)] {
                for needs in every_need(tiles) {
                    let layout = HudLayout::new(window, &needs);
                    let parts = layout
                        .cards
                        .iter()
                        .chain(&layout.spare)
                        .chain(&layout.chat)
                        .chain(&layout.timeline)
                        .chain([&layout.bar]);
                    let mut parts: Vec<Rect> =
                        parts.map(|part| part.scaled(layout.scale)).filter(|it| it.h > 0).collect();
                    parts.push(layout.arena);
                    for (index, part) in parts.iter().enumerate() {
                        let is_inside = part.overlap(Rect::new(0, 0, window.0, window.1)) == Some(*part);
                        let is_alone = parts[..index].iter().all(|other| other.overlap(*part).is_none());
                        assert!(is_inside && is_alone, "{part:?} in {window:?} for {needs:?}: {layout:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_window_that_is_a_little_smaller_has_an_arena_that_is_a_little_smaller() {
        let height = |window: (i32, i32)| HudLayout::new(window, &needs((15, 13), seats(2, 2), [false; 3])).arena.h;
        assert_eq!(height((1152, 672)), 624);
        assert!(height((1094, 638)) >= 624 * 93 / 100);
    }
}
