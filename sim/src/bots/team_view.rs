//! The world as one team sees it, where bushes hide things.

use crate::world::{Bomb, FIRE, Life, Player, World};

#[derive(Clone, Debug)]
pub(super) struct TeamView {
    pub team: u8,
    pub world: World,
    /// The numbers of the bombs that the team has seen or walked into. It remembers those that go into a bush.
    known: Vec<u32>,
}

/// What the team has just found out, and could not have foreseen.
#[derive(Clone, Copy, Default)]
pub(super) struct Surprise {
    pub hidden_bomb: bool,
    pub hidden_bomb_went_off: bool,
}

impl TeamView {
    pub fn new(world: &World, team: u8) -> TeamView {
        TeamView { team, world: world.sandbox(), known: Vec::with_capacity(2 * world.bombs.capacity()) }
    }

    pub fn look(&mut self, real: &World) -> Surprise {
        let team = self.team;
        let known = &mut self.known;
        let last_seen = &self.world;
        let mut fresh_fires = real.explosions.iter().filter(|fire| fire.ends_at == real.now + FIRE);
        let hidden_bomb_went_off = fresh_fires.any(|fire| fire.placed_at < real.now && !known.contains(&fire.number));
        known.retain(|&number| real.all_bombs().any(|bomb| bomb.number == number));

        let walks_into = |player: &Player, bomb: &Bomb| {
            let is_blocked = |way| player.tile().step(way) == bomb.tile() && player.pos.past_centre(way) >= 0;
            player.team == team
                && player.pos == last_seen.player(player.seat).pos
                && player.life == Life::Alive
                && player.intent.is_some_and(|way| is_blocked(player.heading(way)))
        };
        let is_found =
            |bomb: &&Bomb| real.sees_bomb(team, bomb) || real.players.iter().any(|player| walks_into(player, bomb));
        let mut hidden_bomb = false;
        for bomb in real.bombs.iter().filter(is_found).chain(real.flights.iter().map(|flight| &flight.bomb)) {
            if !known.contains(&bomb.number) {
                known.push(bomb.number);
                hidden_bomb |= bomb.placed_at < real.now;
            }
        }
        self.world.copy_visible_from(real);
        self.world.hide_from(team, |bomb| known.contains(&bomb.number));
        Surprise { hidden_bomb, hidden_bomb_went_off }
    }
}
