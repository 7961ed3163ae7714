//! The marks that tell players apart in the arena: numbers, team rings, curse signs, and name tags for local players.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Event, Life, Player};
use powderkeg_sim::{Match, Seat, Ticks, Tile};

use super::pose::{SADDLE, Stance, cart_foot};
use super::{ArenaStyle, TILE, crown, painter_for};
use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

/// How long players are pointed out in a round that has no countdown.
const POINTED_OUT: Ticks = Ticks(100);

/// A player's team, or None if teams need no marking because the player has no teammate or no opponent.
pub(crate) fn team_of(game: &Match, player: &Player) -> Option<u8> {
    let players = &game.world().players;
    let size = players.iter().filter(|other| other.team == player.team).count();
    (2..players.len()).contains(&size).then_some(player.team)
}

/// The colour of a seat's team, or its own if it has no teammate.
pub(super) fn side_colour(painter: &Painter<'_>, game: &Match, seat: Seat) -> u32 {
    let own = painter.livery(game.setup().seats[seat.index()].colour)[1];
    team_of(game, game.world().player(seat)).map_or(own, colour::team)
}

/// A ring on the floor, round a player's feet.
pub(super) fn draw_ring(painter: &mut Painter<'_>, (x, y): (i32, i32), team: u8) {
    let ring = art::get("ring", "").frame(0);
    painter.stand(ring, (x, y + 3), Look::inked(colour::team(team)));
}

/// Draws each player's number and curse, over everything else. A single player gets no number.
pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, stances: &[Stance], style: ArenaStyle) {
    let world = game.world();
    for (player, stance) in world.players.iter().zip(stances).filter(|(player, _)| player.is_in()) {
        let Some(painter) = &mut painter_for(painter, style.viewpoint.player(world, player)) else { continue };
        let lift = stance.lift
            + if player.mount.is_some() || player.life != Life::Alive { SADDLE } else { 0 }
            + if crown::is_worn_by(world, player) { crown::HEIGHT } else { 0 };
        let (x, y) = (stance.foot.0, (stance.foot.1 - 30 - lift).max(painter.bounds().y));
        if world.players.len() > 1 {
            draw_number(painter, game, player, (x, y), style.viewpoint);
        }
        if let Some((curse, _)) = player.curse {
            let tag = Rect::new(x + 4 + 3 * i32::from(team_of(game, player).is_some()), y, 11, 11);
            painter.rounded(tag.inset(-1), colour::INK);
            painter.rounded(tag, colour::CURSE[0]);
            painter.image(art::get("curse", curse.slug()).frame(0), tag.x + 1, tag.y + 1);
        }
    }
    if world.players.len() > 1 {
        draw_name_tags(painter, game, stances, style);
    }
}

/// Puts a name tag on each local player as a round begins, and after they board a cart or respawn.
fn draw_name_tags(painter: &mut Painter<'_>, game: &Match, stances: &[Stance], style: ArenaStyle) {
    let world = game.world();
    let is_start = game.phase() == Phase::Countdown || world.now < POINTED_OUT;
    let own = || world.players.iter().zip(stances).filter(|(player, _)| style.own_seats.contains(player.seat));
    for (player, stance) in own().filter(|(player, _)| style.viewpoint.player(world, player) != Visibility::Hidden) {
        let is_back = || world.events.since(Ticks(0)).any(|(_, event)| event == Event::Returned { seat: player.seat });
        let foot = match player.cart {
            Some(cart) if world.now < cart.since + POINTED_OUT => cart_foot(world, cart),
            None if player.is_in() && (is_start || is_back()) => stance.foot,
            _ => continue,
        };
        let index = player.seat.index();
        let seat = &game.setup().seats[player.seat.index()];
        // Names would cover each other where partners stand side by side, so they get their numbers.
        let is_beside = |(other, at): (&Player, &Stance)| {
            other.seat != player.seat && (at.foot.0 - foot.0).abs() < 3 * TILE && (at.foot.1 - foot.1).abs() < TILE
        };
        let label = match own().count() {
            1 => "YOU".to_owned(),
            _ if own().any(is_beside) => (index + 1).to_string(),
            _ => Font::Small.fit_name(&seat_name(seat, index), 48),
        };
        let bounce = if style.reduced_flashing { 0 } else { [0, 1, 2, 1][world.now.0 as usize / 6 % 4] };
        draw_name_tag(painter, &label, foot, bounce, painter.livery(seat.colour)[0], super::tiles(world).0);
    }
}

fn draw_number(painter: &mut Painter<'_>, game: &Match, player: &Player, (x, y): (i32, i32), viewpoint: Viewpoint) {
    let world = game.world();
    let index = player.seat.index();
    let team = team_of(game, player);
    let tab = Rect::new(x - 3 - 3 * i32::from(team.is_some()), y, 5, 7);
    let behind = Tile::new(tab.middle() / TILE, (tab.y + 3) / TILE);
    let over_fire = world.grid[behind].is_burning(world.now);
    if !over_fire {
        let over_bomb =
            world.bombs.iter().any(|bomb| bomb.tile() == behind && viewpoint.bomb(world, bomb) != Visibility::Hidden);
        painter.tint(tab, colour::INK, if over_bomb { 90 } else { 220 });
    }
    let tone = if over_fire { colour::INK } else { painter.livery(game.setup().seats[index].colour)[0] };
    painter.image_as(art::get("numerals", "").frame(index as u32 + 1), tab.x + 1, tab.y + 1, Look::inked(tone));
    if let Some(team) = team {
        painter.emblem(team, tab.right(), tab.y);
    }
}

/// Draws a tag with an arrow that points at a player. It goes above them, or below if they are too near the top.
fn draw_name_tag(
    painter: &mut Painter<'_>,
    label: &str,
    (x, y): (i32, i32),
    bounce: i32,
    tone: u32,
    tiles_across: i32,
) {
    let corner = painter.bounds();
    let width = Font::Small.width(label) + 6;
    let is_above = y - 49 >= corner.y;
    let (tip, way) = if is_above { (y - 32 - bounce, -1) } else { (y + 3 + bounce, 1) };
    let left = (x - width / 2).min(corner.x + tiles_across * TILE - width - 1).max(corner.x + 1);
    let tag = Rect::new(left, if is_above { tip - 13 } else { tip + 4 }, width, 10);
    for (grow, fill) in [(1, colour::INK), (0, tone)] {
        painter.rounded(tag.inset(-grow), fill);
        for row in 0..4 {
            painter.fill(Rect::new(x - row - 1, tip + way * row, 2 * row + 1, 1).inset(-grow), fill);
        }
    }
    painter.text(label, tag.middle(), tag.y + 1, Pen::small(colour::INK).centred());
}
