//! Sandboxes: copies of a world for bots to look ahead in. They run the real tick, and know only what a player can see.

use super::{Bomb, Events, Fixture, Ground, Item, Monster, Scope, World};
use crate::random::{Purpose, Stream};
use crate::{Input, Inputs, Seat, Ticks, Tile};

impl World {
    /// Turns this sandbox into a copy of `real`, without allocating. In the copy, blocks drop nothing, no more bombs
    /// fall and the random streams are its own, so looking ahead reveals nothing that the seed will bring.
    pub(crate) fn copy_visible_from(&mut self, real: &World) {
        // Taken apart in full, so that a new field does not compile until it is copied or left out here.
        let World {
            now,
            grid,
            players,
            bombs,
            flights,
            explosions,
            monsters,
            slams,
            closing,
            crown,
            potato,
            ball,
            wounds,
            bombs_placed,
            has_party_rules,
            mission,
            // No forecast puts anything down.
            reach: _,
            showers: _,
            // These never change, and came with the sandbox.
            number: _,
            theme: _,
            bordered: _,
            tuning: _,
            laws: _,
            // A forecast has to show what would hit.
            guesser: _,
            // No player can see these.
            only_curse: _,
            drop_percent: _,
            drop_stream: _,
            monster_stream: _,
            // These only record the past, or are caches.
            events: _,
            chase_maps: _,
        } = real;
        self.now = *now;
        self.crown = *crown;
        self.potato = *potato;
        self.ball = *ball;
        self.bombs_placed = *bombs_placed;
        self.has_party_rules = *has_party_rules;
        self.grid.copy_from(grid);
        for explosion in explosions {
            explosion.blast().tiles().for_each(|tile| self.grid[tile].pickup = grid[tile].visible_pickup(*now));
        }
        self.players.clone_from(players);
        self.bombs.clone_from(bombs);
        self.flights.clone_from(flights);
        self.explosions.clone_from(explosions);
        self.monsters.clone_from(monsters);
        // No player can see when a skill is due or where its minions and bombs will come, so in the copy none acts.
        self.monsters.iter_mut().for_each(Monster::forget_skills);
        self.slams.clone_from(slams);
        self.wounds.clone_from(wounds);
        if let (Some(copy), Some(mission)) = (&mut self.mission, mission) {
            copy.copy_visible_from(mission);
        }
        self.closing.clone_from(closing);
        if let Some(closing) = &mut self.closing {
            closing.rain = None;
        }
        self.events.clear();
    }

    /// A world for [`copy_visible_from`](World::copy_visible_from) to copy this one into.
    pub(crate) fn sandbox(&self) -> World {
        let mut sandbox = self.clone();
        sandbox.drop_percent = 0;
        sandbox.only_curse = None;
        sandbox.guesser = None;
        sandbox.showers.clear();
        sandbox.drop_stream = Stream::new(0, 0, Purpose::Drops);
        sandbox.monster_stream = sandbox.drop_stream.clone();
        sandbox.events = Events::new();
        sandbox.wounds.reserve(self.wounds.capacity());
        sandbox.bombs.reserve(self.bombs.capacity());
        sandbox.flights.reserve(self.flights.capacity());
        sandbox.explosions.reserve(self.explosions.capacity());
        sandbox
    }

    /// Moves a player to a tile and has them press buttons there in the next tick.
    pub(crate) fn suppose_press(&mut self, seat: Seat, tile: Tile, input: Input) {
        self.players[seat.index()].pos = tile.centre();
        self.now += Ticks(1);
        self.press_buttons(seat, input);
        self.now = self.now - Ticks(1);
    }

    /// Nobody can know when a detonator will be pressed, so this guesses that each remote bomb goes off when an
    /// ordinary one would, or `grace` from now if that time has passed. Returns the earliest of those guesses.
    pub(crate) fn guess_detonations(&mut self, grace: Ticks) -> Ticks {
        let mut first = Ticks::NEVER;
        let flying = self.flights.iter_mut().map(|flight| &mut flight.bomb);
        for bomb in self.bombs.iter_mut().chain(flying).filter(|bomb| bomb.is_remote()) {
            let owner = bomb.owner.map(|seat| &self.players[seat.index()]);
            if owner.is_some_and(|owner| owner.item == Some(Item::Detonator)) {
                let usual = bomb.usual_end();
                bomb.explodes_at = if usual > self.now { usual } else { bomb.explodes_at.min(self.now + grace) };
                first = first.min(bomb.explodes_at);
            }
        }
        first
    }

    /// Steps the bombs in the next tick in which one may move or go off, or a wall lands. It jumps over the ticks before
    /// that, in which only fuses burn, because bots forecast too often to step them all. Returns false if no bomb is left.
    pub(crate) fn step_to_next_bomb(&mut self) -> bool {
        let Some(bomb_at) = self.next_bomb_at() else { return false };
        self.now = self.now.max(bomb_at.min(self.next_wall_at()) - Ticks(1));
        self.step(&Inputs::default(), Scope::Bombs);
        true
    }

    /// The first tick in which a bomb may move or go off or a slam strikes, if there is either.
    #[inline(always)]
    pub(super) fn next_bomb_at(&self) -> Option<Ticks> {
        let is_waiting = |bomb: &Bomb| self.is_at_rest(bomb) && !self.is_set_off(bomb);
        let due = |bomb: &Bomb| if is_waiting(bomb) { bomb.explodes_at } else { self.now };
        let strikes = self.slams.iter().map(|&(_, at)| at);
        if self.flights.is_empty() { self.bombs.iter().map(due).chain(strikes).min() } else { Some(self.now) }
    }

    #[inline(always)]
    pub(super) fn next_wall_at(&self) -> Ticks {
        self.closing.as_ref().and_then(|walls| walls.coming().next()).map_or(Ticks::NEVER, |(_, at)| at)
    }

    /// Whether a tile is known to hold the exit: open to view, or under the block that is marked once no enemy is left.
    pub fn shows_exit(&self, tile: Tile) -> bool {
        let cell = &self.grid[tile];
        cell.fixture == Fixture::Exit && (cell.ground == Ground::Floor || self.monsters_left() == 0)
    }
}
