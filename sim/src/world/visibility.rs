//! What bushes hide, and from whom.

use super::{Bomb, Event, Fixture, Life, Player, World};
use crate::{Seat, Ticks, Tile};

/// How long a bush shakes after someone has walked into it.
const RUSTLE: Ticks = Ticks(30);

impl World {
    /// Whether a team can see what is on a tile. It can see into a bush in which one of its own stands.
    pub fn sees_into(&self, team: u8, tile: Tile) -> bool {
        self.grid[tile].fixture != Fixture::Bush
            || self.players.iter().any(|player| player.team == team && player.is_in() && player.tile() == tile)
    }

    /// Whether a team can see a player.
    pub fn sees_player(&self, team: u8, player: &Player) -> bool {
        self.sees_into(team, player.tile()) || self.is_conspicuous(player.seat)
    }

    /// Whether a seat holds the crown or the keg, which show even in a bush.
    pub fn is_conspicuous(&self, seat: Seat) -> bool {
        self.crown.is_some_and(|crown| crown.holder == Some(seat))
            || self.potato.is_some_and(|potato| potato.carrier == Some(seat))
    }

    /// Whether a player is in, and cannot be seen.
    pub(crate) fn hides_player(&self, team: u8, player: &Player) -> bool {
        player.is_in() && !self.sees_player(team, player)
    }

    /// How many of a player's bombs a team sees to be out.
    pub(crate) fn bombs_seen(&self, team: u8, player: &Player) -> u8 {
        let is_hidden = |bomb: &&Bomb| bomb.owner == Some(player.seat) && !self.sees_bomb(team, bomb);
        player.live_bombs - self.bombs.iter().filter(is_hidden).count() as u8
    }

    /// Whether a team sees an event of the last tick. Bushes hide only these two, since the players' cards give the
    /// rest away.
    pub(crate) fn sees_event(&self, team: u8, event: Event) -> bool {
        match event {
            Event::BombPlaced { seat, tile } | Event::Collected { seat, tile, .. } => {
                self.player(seat).team == team || self.sees_into(team, tile)
            }
            _ => true,
        }
    }

    /// Whether a team sees a bomb on the ground. It always sees its own.
    pub fn sees_bomb(&self, team: u8, bomb: &Bomb) -> bool {
        self.sees_into(team, bomb.tile()) || bomb.owner.is_some_and(|owner| self.player(owner).team == team)
    }

    /// The bushes that someone has just walked into, newest first, each with how long ago. Everyone sees them shake.
    pub(crate) fn rustles(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        self.events.since(self.now - RUSTLE).filter_map(|(at, event)| match event {
            Event::Rustled { tile } if self.grid[tile].fixture == Fixture::Bush => Some((tile, self.now - at)),
            _ => None,
        })
    }

    pub(crate) fn has_bushes(&self) -> bool {
        self.grid.cells().iter().any(|cell| cell.fixture == Fixture::Bush)
    }

    /// Removes all that bushes hide from a team, except the bombs that it knows of. A hidden player counts as out.
    pub(crate) fn hide_from(&mut self, team: u8, knows_of: impl Fn(&Bomb) -> bool) {
        self.hide_things_from(team, knows_of);
        for index in 0..self.players.len() {
            let player = self.players[index];
            if self.hides_player(team, &player) {
                self.players[index] =
                    Player { life: Life::Dead { since: Ticks(0) }, pos: player.start.centre(), ..player };
            }
        }
    }

    /// Removes the bombs and pickups that bushes hide from a team.
    pub(super) fn hide_things_from(&mut self, team: u8, knows_of: impl Fn(&Bomb) -> bool) {
        let mut index = 0;
        while let Some(bomb) = self.bombs.get(index) {
            if self.sees_bomb(team, bomb) || knows_of(bomb) {
                index += 1;
            } else {
                self.remove_bomb(index);
            }
        }
        let mut from = 0;
        while let Some(skipped) = self.grid.cells()[from..].iter().position(|cell| cell.pickup.is_some()) {
            let tile = self.grid.tile_at(from + skipped);
            if !self.sees_into(team, tile) {
                self.grid[tile].pickup = None;
            }
            from += skipped + 1;
        }
    }
}
