//! The tags that point out the local players as a round begins, and after they board a cart or respawn.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Event, Player};
use powderkeg_sim::{Direction, Match, Seat, Ticks};
use powderkeg_words::Phrase;

use super::stance::Stance;
use super::{ArenaStyle, TILE, footprint, picture_bounds};
use crate::free_space::{FreeSpace, Importance};
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// How long players are pointed out in a round that has no countdown.
const POINTED_OUT: Ticks = Ticks(100);
/// The room for a name in each font that a tag can have, from the largest.
const WIDTHS: [(Font, i32); 2] = [(Font::Large, 84), (Font::Small, 52)];
/// The length of a tag's arrow, and how far the tag bounces away from its player.
const ARROW: i32 = 4;
const BOUNCE: i32 = 2;

pub(super) struct NameTag {
    seat: Seat,
    label: String,
    font: Font,
    /// The side of its player that it is on.
    side: Direction,
    /// Where its arrow points.
    tip: (i32, i32),
    /// All that it ever covers: the label, the arrow and the bounce.
    pub place: Rect,
}

/// Puts each tag on a side of its player where it covers no player and no other tag. If a name fits on no side, the
/// player's number is tried.
pub(super) fn lay_out(game: &Match, stances: &[Stance], style: ArenaStyle) -> Vec<NameTag> {
    let world = game.world();
    let own = || world.players.iter().filter(|player| style.own_seats.contains(player.seat));
    let mut tags = Vec::new();
    // A puzzle's time stands still, so a tag would hide a part of it for many moves.
    if world.players.len() == 1 || style.is_puzzle || !own().any(|player| is_pointed_out(game, player)) {
        return tags;
    }
    let extent = |player: &Player| footprint::of_player(game, player, stances[player.seat.index()], style.viewpoint);
    let bounds = picture_bounds(world);
    let mut space = FreeSpace::new(bounds, world.players.iter().filter_map(extent).map(|it| (it, Importance::Vital)));
    for player in own().filter(|player| is_pointed_out(game, player)) {
        let Some(body) = extent(player) else { continue };
        let (seat, index) = (player.seat, player.seat.index());
        let name = match own().count() {
            1 => Phrase("tag-you").say(style.language),
            _ => seat_name(&game.setup().seats[index], index).say(style.language),
        };
        let sides = [Direction::Up, Direction::Down, Direction::Right, Direction::Left];
        let names =
            WIDTHS[usize::from(!style.large_text)..].iter().map(|&(font, room)| (font.fit_name(&name, room), font));
        let mut choices = names
            .chain([((index + 1).to_string(), Font::Small)])
            .flat_map(|(label, font)| sides.map(|side| NameTag::beside(body, side, seat, (&label, font), bounds)));
        if let Some(tag) = choices.find(|tag| space.is_clear(tag.place)) {
            space.take(tag.place);
            tags.push(tag);
        }
    }
    tags
}

fn is_pointed_out(game: &Match, player: &Player) -> bool {
    let world = game.world();
    let is_start = game.phase() == Phase::Countdown || world.now < POINTED_OUT;
    let is_back = || world.events.since(Ticks(0)).any(|(_, event)| event == Event::Returned { seat: player.seat });
    match player.cart {
        Some(cart) => world.now < cart.since + POINTED_OUT,
        None => player.is_in() && (is_start || is_back()),
    }
}

impl NameTag {
    fn beside(body: Rect, side: Direction, seat: Seat, (label, font): (&str, Font), bounds: Rect) -> NameTag {
        let (width, height, reach) = (font.width(label) + 8, font.pitch() + 3, ARROW + BOUNCE);
        let (x, y) = (body.middle(), body.bottom() - TILE * 3 / 4);
        let left = (x - width / 2).min(bounds.right() - width).max(bounds.x);
        let (tip, place) = match side {
            Direction::Up => ((x, body.y - 1), Rect::new(left, body.y - height - reach, width, height + reach)),
            Direction::Down => ((x, body.bottom()), Rect::new(left, body.bottom(), width, height + reach)),
            Direction::Right => ((body.right(), y), Rect::new(body.right(), y - height / 2, width + reach, height)),
            Direction::Left => {
                ((body.x - 1, y), Rect::new(body.x - width - reach, y - height / 2, width + reach, height))
            }
        };
        NameTag { seat, label: label.to_owned(), font, side, tip, place }
    }

    pub fn draw(&self, painter: &mut Painter<'_>, game: &Match, style: ArenaStyle) {
        let bounce = if style.reduced_flashing { 0 } else { [0, 1, BOUNCE, 1][game.world().now.0 as usize / 6 % 4] };
        let (dx, dy) = self.side.delta();
        let Rect { x, y, w, h } = self.place;
        // Along the arrow's axis, the label lies beyond the arrow and leaves the rest of the bounce free.
        let start = |step: i32| [BOUNCE - bounce, 0, ARROW + bounce][(step + 1) as usize];
        let length = |whole: i32, step: i32| whole - step.abs() * (ARROW + BOUNCE);
        let plate = Rect::new(x + start(dx), y + start(dy), length(w, dx), length(h, dy)).inset(1);
        let tone = painter.livery(game.setup().seats[self.seat.index()].colour)[0];
        for (grow, fill) in [(1, colour::INK), (0, tone)] {
            painter.rounded(plate.inset(-grow), fill);
            for half in 0..ARROW {
                let along = bounce + 1 + half;
                let (x, y) = (self.tip.0 + dx * along, self.tip.1 + dy * along);
                let (across, down) = (half * dy.abs(), half * dx.abs());
                painter.fill(Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1).inset(-grow), fill);
            }
        }
        painter.text(&self.label, plate.middle(), plate.y + 1, Pen::new(self.font, colour::INK).centred());
    }
}
