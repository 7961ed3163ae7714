//! Bombs, monsters and players, drawn from the back to the front.

use powderkeg_sim::Match;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::world::{Bomb, Player};

use super::stance::Stance;
use super::{ArenaStyle, bombs, heroes, painter_for};
use super::{monster_base, monsters};
use crate::paint::Painter;
use crate::viewpoint::Visibility;

enum Figure<'a> {
    Bomb(&'a Bomb),
    /// An index into the world's monsters.
    Monster(usize),
    Player(&'a Player),
}

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, stances: &[Stance], style: ArenaStyle) {
    let world = game.world();
    // A bomb sorts in front of a player who stands on it. It is drawn to one side, so both show.
    let bombs = world.bombs.iter().map(|bomb| (bomb.pos.y + 30, Figure::Bomb(bomb)));
    let monsters =
        world.monsters.iter().enumerate().map(|(index, monster)| (monster_base(monster).y, Figure::Monster(index)));
    let players = world.players.iter().map(|player| (player.pos.y, Figure::Player(player)));
    let mut figures: Vec<(i32, Figure<'_>)> = bombs.chain(monsters).chain(players).collect();
    figures.order_by(|&(depth, _)| depth);
    for (_, figure) in figures {
        let visibility = match figure {
            Figure::Bomb(bomb) => style.viewpoint.bomb(world, bomb),
            Figure::Monster(_) => Visibility::Plain,
            Figure::Player(player) => style.viewpoint.player(world, player),
        };
        let Some(painter) = &mut painter_for(painter, visibility) else { continue };
        match figure {
            Figure::Bomb(bomb) => bombs::draw(painter, game, bomb, style),
            Figure::Monster(index) => monsters::draw(painter, game, index, style),
            Figure::Player(player) => heroes::draw(painter, game, player, stances[player.seat.index()], style),
        }
    }
}
