//! The marks that tell players apart in the arena: numbers, team rings and curse signs.

use powderkeg_sim::world::Player;
use powderkeg_sim::{Direction, Match, Seat, Tile};

use super::stance::Stance;
use super::{ArenaStyle, TILE, footprint, painter_for, pitch};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

/// A player's team, or None if teams need no marking because the player has no teammate or no opponent. The sides of a
/// round of ball are always marked.
pub(crate) fn team_of(game: &Match, player: &Player) -> Option<u8> {
    let players = &game.world().players;
    let size = players.iter().filter(|other| other.team == player.team).count();
    ((2..players.len()).contains(&size) || pitch::ball_of(game).is_some()).then_some(player.team)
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
        let (x, y) = (stance.foot.0, (stance.foot.1 - footprint::height(world, player)).max(painter.bounds().y));
        let aside = if footprint::carries_keg(world, player) && !style.cheering { footprint::KEG_ASIDE } else { 0 };
        // A puzzle's time stands still, so a number would hide whoever stands behind it for as long as one thinks.
        let is_behind = |other: &Player| other.is_in() && other.tile() == player.tile().step(Direction::Up);
        if world.players.len() > 1 && !(style.is_puzzle && world.players.iter().any(is_behind)) {
            let shift = aside + i32::from(aside > 0 && team_of(game, player).is_some()) * 4;
            draw_number(painter, game, player, (x - shift, y + aside * 2 / 3), style.viewpoint);
        }
        if let Some((curse, _)) = player.curse {
            let tag = Rect::new(x + aside + 4 + 3 * i32::from(team_of(game, player).is_some()), y, 11, 11);
            painter.rounded(tag.inset(-1), colour::INK);
            painter.rounded(tag, colour::CURSE[0]);
            painter.image(art::get("curse", curse.slug()).frame(0), tag.x + 1, tag.y + 1);
        }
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
