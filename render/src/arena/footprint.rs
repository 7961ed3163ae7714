//! The room that a player takes up in the picture, with the marks, the crown and the keg over their head.

use powderkeg_sim::Match;
use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{Life, Player, World};

use super::stance::{SADDLE, Stance, cart_foot};
use super::{coins, crown};
use crate::paint::Rect;
use crate::viewpoint::{Viewpoint, Visibility};

/// A hero's height with a hat on, and the width with a cape.
const HERO_HEIGHT: i32 = 24;
const HERO_WIDTH: i32 = 22;

/// How far right of a player's middle the sign of a curse reaches.
const CURSE_REACH: i32 = 19;
/// How far the marks over a player's head move aside for the keg.
pub(super) const KEG_ASIDE: i32 = 15;
/// How far above those marks the keg's fuse reaches.
const KEG_HEIGHT: i32 = 13;

/// A player with the marks over their head, or their cart. None if nothing of them shows.
pub(super) fn of_player(game: &Match, player: &Player, stance: Stance, viewpoint: Viewpoint) -> Option<Rect> {
    let world = game.world();
    match (player.cart, player.life) {
        (Some(cart), _) => Some(standing(cart_foot(world, cart), HERO_WIDTH + 4, HERO_HEIGHT)),
        (None, Life::Dead { .. }) => None,
        _ if viewpoint.player(world, player) == Visibility::Hidden => None,
        _ => {
            let width = if player.curse.is_some() { 2 * CURSE_REACH } else { HERO_WIDTH };
            let aside = if world.carrier().is_some() { KEG_ASIDE } else { 0 };
            let body = standing(stance.foot, width + 2 * aside, height(world, player));
            Some(Rect { h: body.h + if world.goal() == Goal::Gold { coins::REACH } else { 0 }, ..body })
        }
    }
}

/// How far above a player's feet the marks over their head reach.
pub(super) fn height(world: &World, player: &Player) -> i32 {
    let saddle = if player.mount.is_some() || player.life != Life::Alive { SADDLE } else { 0 };
    let keg = if carries_keg(world, player) { KEG_HEIGHT } else { 0 };
    30 + saddle + keg + if crown::is_worn_by(world, player) { crown::HEIGHT } else { 0 }
}

pub(super) fn carries_keg(world: &World, player: &Player) -> bool {
    world.potato.is_some_and(|potato| potato.carrier == Some(player.seat))
}

/// The rectangle of something that stands at `foot`, with what lies round its feet.
pub(super) fn standing((x, y): (i32, i32), width: i32, height: i32) -> Rect {
    Rect::new(x - width / 2, y - height, width, height + 4)
}
