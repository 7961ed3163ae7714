//! Each player's count of coins in a round of gold, at their feet.

use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{Player, World};

use super::stance::Stance;
use super::{ArenaStyle, numbers, painter_for};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

/// How much further down than a team's ring a player's count reaches, at most.
pub(super) const REACH: i32 = 9;

/// Whether a round of gold is on, and the player's team has more coins than any other.
pub(super) fn leads(world: &World, player: &Player) -> bool {
    let is_behind =
        |other: &Player| other.team == player.team || world.team_points(other.team) < world.team_points(player.team);
    world.goal() == Goal::Gold && world.players.iter().all(is_behind)
}

pub(super) fn draw_counts(painter: &mut Painter<'_>, world: &World, stances: &[Stance], style: ArenaStyle) {
    if world.goal() != Goal::Gold {
        return;
    }
    for (player, &Stance { foot: (x, y), .. }) in world.players.iter().zip(stances).filter(|(it, _)| it.is_in()) {
        let Some(painter) = &mut painter_for(painter, style.viewpoint.player(world, player)) else { continue };
        let width = 4 * numbers::digits(player.points).count() as i32 + 7;
        // Hearts lie at the feet too, so the count goes under them.
        let tab = Rect::new(x - width / 2, y + if player.hearts > 0 { 5 } else { 0 }, width, 7);
        let is_leader = leads(world, player);
        if is_leader {
            painter.rounded(tab.inset(-1), colour::GOLD);
        }
        painter.rounded(tab, colour::INK);
        painter.image(art::get("coin", "small").frame(0), tab.x + 1, tab.y + 1);
        let ink = Look::inked(if is_leader { colour::GOLD } else { colour::WHITE });
        for (left, digit) in (tab.x + 7..).step_by(4).zip(numbers::digits(player.points)) {
            painter.image_as(art::get("numerals", "").frame(digit), left, tab.y + 1, ink);
        }
    }
}
