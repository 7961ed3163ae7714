//! Chooses the pose that a hero is in.

use powderkeg_session::profile::WareKind;
use powderkeg_sim::Direction;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::{Event, Player, TAUNT, World};

use super::ArenaStyle;
use crate::poses::{self, Drawing, Pose, SHARED};

/// For how long a player who walks on shows that they have placed a bomb, or taunted. Any longer and they would skate.
const PLACING_ON_THE_MOVE: u32 = 8;
const TAUNTING_ON_THE_MOVE: u32 = 24;
/// Each seat's repeating pose runs this many ticks ahead of the last seat's, so that no two heroes move in step.
const STAGGER: u32 = 47;
/// How far a player steps out from behind a bomb that they have placed, in art pixels.
const STEP_OUT: u32 = 5;
/// The pause between two showings of a taunt that is for sale.
const PREVIEW_PAUSE: u32 = 15;

/// One of the poses that every class has in a way of its own.
pub(crate) fn own_pose(seat: &SeatSetup, name: &str) -> &'static Pose {
    poses::get(poses::known_class(&seat.class), name)
}

/// The victory pose that a seat wears, or else its class's.
pub(crate) fn winning_pose(seat: &SeatSetup) -> &'static Pose {
    worn_or_own(seat, "win", seat.outfit.pose.as_deref())
}

fn taunting_pose(seat: &SeatSetup) -> &'static Pose {
    worn_or_own(seat, "taunt", seat.outfit.taunt.as_deref())
}

fn worn_or_own(seat: &SeatSetup, act: &str, slug: Option<&str>) -> &'static Pose {
    let worn = slug.and_then(|slug| poses::set(SHARED).find(|(name, _)| name.split_once('_') == Some((act, slug))));
    worn.map_or_else(|| own_pose(seat, act), |(_, pose)| pose)
}

/// Shows off the seat's taunt or its victory pose, over and over.
pub(crate) fn preview(seat: &SeatSetup, kind: WareKind, clock: u32) -> &'static Drawing {
    if kind != WareKind::Taunt {
        return winning_pose(seat).looped(clock);
    }
    let taunt = taunting_pose(seat);
    taunt.once(clock % (taunt.ticks() + PREVIEW_PAUSE)).unwrap_or_else(|| own_pose(seat, "idle_down").looped(0))
}

/// A different way to sulk for each loser. The first of each class has that class's, and the rest take what is left.
pub(crate) fn sulks(losers: &[&SeatSetup]) -> Vec<&'static Pose> {
    let own: Vec<&Pose> = losers.iter().map(|seat| own_pose(seat, "sulk")).collect();
    let all = poses::sets().flat_map(poses::set).filter(|(name, _)| name.starts_with("sulk"));
    let mut spare = all.map(|(_, pose)| pose).filter(|pose| !own.contains(pose));
    let choose = |(index, &pose)| if own[..index].contains(&pose) { spare.next().unwrap_or(pose) } else { pose };
    own.iter().enumerate().map(choose).collect()
}

/// How a living player is drawn.
#[derive(Clone, Copy)]
pub(super) struct Acting {
    pub drawing: &'static Drawing,
    /// How far left of their place they are drawn.
    pub aside: i32,
}

/// The pose that a living player is in. None while they walk or are stunned.
pub(super) fn acting(world: &World, player: &Player, seat: &SeatSetup, style: ArenaStyle) -> Option<Acting> {
    let repeating = |pose: &'static Pose, clock: u32| Acting {
        drawing: pose.looped(clock + STAGGER * u32::from(player.seat.0)),
        aside: 0,
    };
    if style.cheering {
        let has_won = style.winner.is_none_or(|winner| winner == Winner::Team(player.team));
        return Some(repeating(if has_won { winning_pose(seat) } else { own_pose(seat, "sulk") }, style.clock));
    }
    if player.is_stunned(world.now) {
        return None;
    }
    let idle = || repeating(facing_pose(seat, ["idle_down", "idle_up", "idle_right"], player), world.now.0);
    latest_deed(world, player, seat, style).or_else(|| player.intent.is_none().then(idle))
}

/// What a player has just done, unless that is over. A bomb that they laid in a bush stays secret as they leave it.
fn latest_deed(world: &World, player: &Player, seat: &SeatSetup, style: ArenaStyle) -> Option<Acting> {
    let is_standing = player.intent.is_none();
    let facing = |names| facing_pose(seat, names, player);
    let (at, event, pose, on_the_move) = world.events.since(world.now - TAUNT).find_map(|(at, event)| {
        let (pose, on_the_move) = match event {
            Event::BombPlaced { seat: by, .. } if by == player.seat => {
                (facing(["place_down", "place_up", "place_right"]), PLACING_ON_THE_MOVE)
            }
            Event::Kicked { seat: by, .. } | Event::BallKicked { seat: by, .. } if by == player.seat => {
                (facing(["kick_down", "kick_up", "kick_right"]), u32::MAX)
            }
            Event::Thrown { seat: by, .. } if by == player.seat => {
                (facing(["throw_down", "throw_up", "throw_right"]), u32::MAX)
            }
            Event::Taunted { seat: by } if by == player.seat => (taunting_pose(seat), TAUNTING_ON_THE_MOVE),
            _ => return None,
        };
        Some((at, event, pose, on_the_move))
    })?;
    let age = (world.now - at).0;
    let drawing =
        pose.once(age).filter(|_| (is_standing || age < on_the_move) && !style.viewpoint.hides(world, event))?;
    // Someone on foot who stays by their bomb steps out from behind it, and back.
    let steps_out = matches!(event, Event::BombPlaced { .. }) && is_standing && player.mount.is_none();
    let aside = if steps_out { (age + 2).min(pose.ticks() - age).min(STEP_OUT) } else { 0 };
    Some(Acting { drawing, aside: aside as i32 })
}

fn facing_pose(seat: &SeatSetup, [down, up, sideways]: [&str; 3], player: &Player) -> &'static Pose {
    let name = match player.facing {
        Direction::Down => down,
        Direction::Up => up,
        Direction::Left | Direction::Right => sideways,
    };
    own_pose(seat, name)
}

#[cfg(test)]
mod tests {
    use powderkeg_session::profile::WARES;

    use super::*;

    fn of_class(class: &str) -> SeatSetup {
        SeatSetup { class: class.to_owned(), ..SeatSetup::numbered(0) }
    }

    #[test]
    fn seven_losers_sulk_in_seven_ways_and_the_first_of_a_class_in_its_own() {
        for classes in [["pawn"; 7], ["pawn", "pawn", "pawn", "monk", "monk", "archer", "lancer"]] {
            let seats = classes.map(of_class);
            let poses = sulks(&seats.each_ref());
            for (index, pose) in poses.iter().enumerate() {
                assert!(!poses[..index].contains(pose), "{classes:?} {index}");
                assert_eq!(*pose == own_pose(&seats[index], "sulk"), !classes[..index].contains(&classes[index]));
            }
        }
    }

    #[test]
    fn each_pose_and_taunt_in_the_shop_has_art_of_its_own_and_an_unknown_one_is_ignored() {
        let mut seat = of_class("monk");
        (seat.outfit.pose, seat.outfit.taunt) = (Some("later".to_owned()), Some("later".to_owned()));
        let mut seen = vec![winning_pose(&seat), taunting_pose(&seat)];
        assert_eq!(seen, [own_pose(&seat, "win"), own_pose(&seat, "taunt")]);
        for ware in WARES.iter() {
            ware.set_worn(&mut seat.outfit, true);
            let pose = match ware.kind {
                WareKind::Pose => winning_pose(&seat),
                WareKind::Taunt => taunting_pose(&seat),
                _ => continue,
            };
            assert!(!seen.contains(&pose), "{}", ware.slug);
            seen.push(pose);
        }
    }
}
