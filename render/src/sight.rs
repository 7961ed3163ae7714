//! What bushes hide from those who are at this screen. The picture and the sound both go by it.

use powderkeg_session::Frame;
use powderkeg_sim::Tile;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Bomb, Event, Fixture, Player, World};

/// Whose eyes the screen has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sight {
    /// Nobody here plays, so there is nothing to keep from them.
    #[default]
    Spectator,
    Team(u8),
    /// Opponents share the screen, so what one is shown the other would see.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visibility {
    Plain,
    /// Through the leaves.
    Faint,
    Hidden,
}

impl Sight {
    /// A phone that is a controller has no picture of its own, so its player is at the host's screen.
    pub fn of(frame: &Frame) -> Sight {
        let controllers = frame.online.as_ref().map(|online| online.controllers).unwrap_or_default();
        let is_here = |player: &&Player| frame.own_seats.contains(player.seat) || controllers.contains(player.seat);
        let mut teams = frame.game.world().players.iter().filter(is_here).map(|player| player.team);
        match teams.next().filter(|_| matches!(frame.game.phase(), Phase::Countdown | Phase::Playing)) {
            None => Sight::Spectator,
            Some(team) if teams.all(|other| other == team) => Sight::Team(team),
            Some(_) => Sight::Shared,
        }
    }

    /// Of what lies on a tile.
    pub fn tile(self, world: &World, tile: Tile) -> Visibility {
        self.look(world, tile, |team| world.sees_into(team, tile))
    }

    pub fn bomb(self, world: &World, bomb: &Bomb) -> Visibility {
        self.look(world, bomb.tile(), |team| world.sees_bomb(team, bomb))
    }

    pub fn player(self, world: &World, player: &Player) -> Visibility {
        if !player.is_in() || world.crown.is_some_and(|crown| crown.holder == Some(player.seat)) {
            return Visibility::Plain;
        }
        self.look(world, player.tile(), |team| world.sees_player(team, player))
    }

    /// Whether an event's sound or sparks would give away something hidden. A rustle is meant to.
    pub fn hides(self, world: &World, event: Event) -> bool {
        let visibility = match event {
            Event::BombPlaced { seat, .. } | Event::Collected { seat, .. }
                if self == Sight::Team(world.player(seat).team) =>
            {
                return false;
            }
            Event::BombPlaced { tile, .. } | Event::Collected { tile, .. } => self.tile(world, tile),
            Event::Kicked { seat, .. }
            | Event::ItemUsed { seat }
            | Event::Freed { seat, .. }
            | Event::Detonated { seat }
            | Event::LineLaid { seat }
            | Event::Stunned { seat }
            | Event::Cursed { seat, .. }
            | Event::Returned { seat } => self.player(world, world.player(seat)),
            _ => return false,
        };
        visibility == Visibility::Hidden
    }

    fn look(self, world: &World, tile: Tile, is_seen_by: impl Fn(u8) -> bool) -> Visibility {
        match self {
            _ if world.grid[tile].fixture != Fixture::Bush => Visibility::Plain,
            Sight::Spectator => Visibility::Faint,
            Sight::Team(team) if is_seen_by(team) => Visibility::Faint,
            Sight::Team(_) | Sight::Shared => Visibility::Hidden,
        }
    }
}
