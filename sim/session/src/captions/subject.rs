//! The things that a caption can be about, and when a player meets each.

use powderkeg_sim::content::{Curse, Entry, Goal, Ground, Hand, Item, Mount, Objective, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::modes::Mode;
use powderkeg_sim::world::{Cell, Event, Fixture, Life, Player};
use powderkeg_sim::{Direction, Match, Ticks};
use powderkeg_words::{Text, text};

use crate::device::Gesture;
use crate::viewpoint::Viewpoint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Pickup(Pickup),
    Curse(Curse),
    Terrain(Terrain),
    /// One of [`Trap::KINDS`], whichever way the trap points.
    Trap(Trap),
    Prop(Prop),
    Goal(Goal),
    Objective(Objective),
    /// Being trapped in a bubble.
    Bubble,
}

impl Subject {
    /// What a player meets at this moment: what they carry or have just collected, the ground under and beside them,
    /// and what they are to do.
    pub(super) fn met_by(player: &Player, game: &Match, viewpoint: Viewpoint) -> Vec<Subject> {
        let world = game.world();
        let task = match game.mode() {
            Mode::Battle(_) => Some(Subject::Goal(world.goal())),
            // A boss's stage is won by beating the boss, whatever its objective.
            Mode::Campaign(_) if world.bosses().next().is_none() => Some(Subject::Objective(world.objective())),
            _ => None,
        };
        let collected = world.events.since(Ticks(0)).filter_map(|(_, event)| match event {
            Event::Collected { seat, pickup, .. } if seat == player.seat && !viewpoint.hides(world, event) => {
                Some(pickup)
            }
            _ => None,
        });
        let tiles = Direction::ALL.map(|way| player.tile().step(way)).into_iter().chain([player.tile()]);
        let curse = player.curse.map(|(curse, _)| Subject::Curse(curse));
        let bubble = matches!(player.life, Life::Trapped { .. }).then_some(Subject::Bubble);
        (bubble.into_iter().chain(curse).chain(task))
            .chain(collected.chain(carried(player)).map(Subject::Pickup))
            .chain(tiles.filter_map(|tile| Subject::of_cell(&world.grid[tile])))
            .collect()
    }

    /// Only what shows: nothing that lies under a block, and no cracked wall, which is a secret.
    fn of_cell(cell: &Cell) -> Option<Subject> {
        match (cell.ground, cell.fixture) {
            (Ground::Crate, _) => Some(Subject::Terrain(Terrain::Crate)),
            (Ground::Block, _) | (_, Fixture::None | Fixture::Exit | Fixture::Prop(Prop::Crack)) => None,
            (_, Fixture::Prop(prop)) => Some(Subject::Prop(prop)),
            (Ground::Wall, _) => None,
            (_, Fixture::Bush) => Some(Subject::Terrain(Terrain::Bush)),
            (_, Fixture::Ice) => Some(Subject::Terrain(Terrain::Ice)),
            (_, Fixture::Warp) => Some(Subject::Terrain(Terrain::Warp)),
            (_, Fixture::Trap(trap)) => {
                Trap::KINDS.into_iter().find(|kind| kind.entry().slug == trap.entry().slug).map(Subject::Trap)
            }
        }
    }

    /// What a profile saves once it has met this, such as `pickup.kick`.
    pub(super) fn key(self) -> String {
        let (kind, slug) = match self {
            Subject::Pickup(pickup) => ("pickup", pickup.slug()),
            Subject::Curse(curse) => ("curse", curse.slug()),
            Subject::Terrain(terrain) => ("ground", terrain.entry().slug),
            Subject::Trap(trap) => ("trap", trap.entry().slug),
            Subject::Prop(prop) => ("prop", prop.entry().slug),
            Subject::Goal(goal) => ("goal", goal.slug()),
            Subject::Objective(objective) => ("objective", objective.slug()),
            Subject::Bubble => ("life", "bubble"),
        };
        format!("{kind}.{slug}")
    }

    /// Its name and its line of help.
    pub fn words(self, game: &Match) -> (Text, Text) {
        let of = |entry: Entry| (entry.name.into(), entry.help.into());
        match self {
            Subject::Pickup(pickup) if pickup.coins() > 0 && game.world().goal() == Goal::Gold => {
                let rule = text!("caption-coins");
                let worth = text!("caption-worth", coins = pickup.coins());
                (pickup.entry().name.into(), if pickup.coins() == 1 { rule } else { worth.then(rule) })
            }
            Subject::Pickup(pickup) => of(pickup.entry()),
            Subject::Terrain(terrain) => of(terrain.entry()),
            Subject::Trap(trap) => of(trap.entry()),
            Subject::Prop(prop) => of(prop.entry()),
            Subject::Curse(curse) => (text!("caption-curse", curse = curse.name()), curse.help().into()),
            Subject::Goal(goal) => (text!("caption-goal", goal = goal.name()), goal_help(game)),
            Subject::Objective(objective) => {
                (text!("caption-objective"), text!("full-stop", sentence = objective.order()))
            }
            Subject::Bubble => (text!("caption-bubble"), text!("caption-bubble-help")),
        }
    }

    /// The button that uses it, if it does not work by itself.
    pub(super) fn button(self) -> Option<Gesture> {
        match self {
            Subject::Pickup(Pickup::Kelp | Pickup::Needle | Pickup::Shield | Pickup::Detonator) => Some(Gesture::Item),
            Subject::Pickup(Pickup::Glove | Pickup::Line) => Some(Gesture::Bomb),
            _ => None,
        }
    }

    /// Whether it changes what the player's buttons do, so that they need to know at once.
    pub(super) fn is_urgent(self) -> bool {
        matches!(self, Subject::Curse(_) | Subject::Bubble) || self.button().is_some()
    }

    /// For how many frames after the player has met it a caption about it may still be shown.
    pub(super) fn patience(self) -> u32 {
        match self {
            Subject::Pickup(_) => 10 * 60,
            Subject::Terrain(_) | Subject::Trap(_) | Subject::Prop(_) => 2 * 60,
            Subject::Curse(_) | Subject::Goal(_) | Subject::Objective(_) | Subject::Bubble => 1,
        }
    }
}

/// The pickups whose powers a player has, though they may have begun with them.
fn carried(player: &Player) -> impl Iterator<Item = Pickup> {
    let slugs = [
        player.item.map(Item::slug),
        player.stats.hand.map(Hand::slug),
        player.mount.map(Mount::slug),
        player.stats.kick.then_some(Pickup::Kick.slug()),
        player.stats.pierce.then_some(Pickup::Pierce.slug()),
    ];
    Pickup::ALL.iter().copied().filter(move |pickup| slugs.contains(&Some(pickup.slug())))
}

/// How a round of Battle is won. It speaks of teams only if there are any.
pub fn goal_help(game: &Match) -> Text {
    let players = &game.world().players;
    let has_mate = |player: &Player| players.iter().any(|it| it.team == player.team && it.seat != player.seat);
    match game.world().goal() {
        Goal::Last if !players.iter().any(has_mate) => text!("caption-blast"),
        goal => goal.help().into(),
    }
}
