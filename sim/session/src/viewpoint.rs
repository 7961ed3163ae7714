//! Decides what bushes hide from the people at this screen. The picture, the sound and the captions all use it.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Bomb, Event, Fixture, Player, World};
use powderkeg_sim::{Match, Seat, Tile};

/// Whose view of the match the screen shows. Get it with [`crate::Frame::viewpoint`], and ask it before drawing or
/// sounding any player, bomb or pickup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    /// Nobody here is playing, so nothing is hidden.
    #[default]
    Spectator,
    Team(u8),
    /// Opponents share the screen, so bushes hide their contents from all of them.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Plain,
    /// In a bush, and drawn translucent.
    Faint,
    Hidden,
}

impl Viewpoint {
    pub(crate) fn of_seats(game: &Match, is_here: impl Fn(Seat) -> bool) -> Viewpoint {
        let mut teams = game.world().players.iter().filter(|player| is_here(player.seat)).map(|player| player.team);
        match teams.next().filter(|_| matches!(game.phase(), Phase::Countdown | Phase::Playing)) {
            None => Viewpoint::Spectator,
            Some(team) if teams.all(|other| other == team) => Viewpoint::Team(team),
            Some(_) => Viewpoint::Shared,
        }
    }

    /// The visibility of a pickup on a tile.
    pub fn tile(self, world: &World, tile: Tile) -> Visibility {
        self.visibility_at(world, tile, |team| world.sees_into(team, tile))
    }

    pub fn bomb(self, world: &World, bomb: &Bomb) -> Visibility {
        self.visibility_at(world, bomb.tile(), |team| world.sees_bomb(team, bomb))
    }

    pub fn player(self, world: &World, player: &Player) -> Visibility {
        if !player.is_in() || world.is_conspicuous(player.seat) {
            return Visibility::Plain;
        }
        self.visibility_at(world, player.tile(), |team| world.sees_player(team, player))
    }

    /// Whether an event's sound or particles must be left out, because they would reveal something hidden. A rustle is
    /// never left out: revealing is its purpose.
    pub fn hides(self, world: &World, event: Event) -> bool {
        let visibility = match event {
            Event::BombPlaced { seat, .. } | Event::Collected { seat, .. }
                if self == Viewpoint::Team(world.player(seat).team) =>
            {
                return false;
            }
            Event::BombPlaced { tile, .. } | Event::Collected { tile, .. } => self.tile(world, tile),
            Event::Kicked { seat, .. }
            | Event::ItemUsed { seat }
            | Event::Taunted { seat }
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

    fn visibility_at(self, world: &World, tile: Tile, is_seen_by: impl Fn(u8) -> bool) -> Visibility {
        match self {
            _ if world.grid[tile].fixture != Fixture::Bush => Visibility::Plain,
            Viewpoint::Spectator => Visibility::Faint,
            Viewpoint::Team(team) if is_seen_by(team) => Visibility::Faint,
            Viewpoint::Team(_) | Viewpoint::Shared => Visibility::Hidden,
        }
    }
}
