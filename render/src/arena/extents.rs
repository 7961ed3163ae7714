//! The parts of the arena's picture that its figures fill, for overlays to keep clear of.

use powderkeg_sim::{Match, Position, Seat};

use super::footprint::{of_player, standing};
use super::{ArenaStyle, TILE, ball, foot, monster_base, name_tags, stance};
use crate::free_space::Importance;
use crate::paint::Rect;
use crate::viewpoint::Visibility;

/// Every figure and tag, in the picture's pixels. What a bush hides is left out, since an overlay that made way for it
/// would give it away.
pub(crate) fn figures_in_view(game: &Match, style: ArenaStyle) -> impl Iterator<Item = (Rect, Importance)> {
    let (world, viewpoint) = (game.world(), style.viewpoint);
    let stances = stance::stances(world, viewpoint);
    let tags = name_tags::lay_out(game, &stances, style).into_iter().map(|tag| tag.place);
    let players = world.players.iter().zip(stances).filter_map(move |(it, at)| of_player(game, it, at, viewpoint));
    let square = |pos: Position, tiles: i32| standing(foot(pos), tiles * TILE, tiles * TILE);
    let ball = world.ball.map(|it| square(ball::place(&it, world.now, style), 1));
    let bombs = world.bombs.iter().filter(move |bomb| viewpoint.bomb(world, bomb) != Visibility::Hidden);
    let monsters = world.monsters.iter().filter(|monster| monster.is_alive());
    let crown = world.crown.filter(|crown| crown.holder.is_none()).map(|crown| crown.tile.centre());
    let others = (bombs.map(|bomb| (bomb.pos, 1)).chain(crown.map(|pos| (pos, 1))))
        .chain(monsters.map(|monster| (monster_base(monster), monster.size.into())))
        .map(move |(pos, tiles)| (square(pos, tiles), Importance::Minor));
    let all = players.chain(tags).chain(ball).map(|rect| (rect, Importance::Vital)).chain(others);
    all.map(move |(rect, importance)| (in_picture(game, rect), importance))
}

/// The part of the picture that one player fills. None if nothing of them shows.
pub(crate) fn player_in_view(game: &Match, seat: Seat, style: ArenaStyle) -> Option<Rect> {
    let stance = stance::stances(game.world(), style.viewpoint)[seat.index()];
    of_player(game, game.world().player(seat), stance, style.viewpoint).map(|rect| in_picture(game, rect))
}

/// Moves a rectangle past the border that is drawn round a map with none of its own.
fn in_picture(game: &Match, rect: Rect) -> Rect {
    let margin = TILE * i32::from(!game.world().bordered);
    Rect { x: rect.x + margin, y: rect.y + margin, ..rect }
}
