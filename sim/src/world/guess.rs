//! A world as one team might guess it: what the team sees stays, and a seed makes up the rest.

use super::{Event, FIRE, Fixture, Ground, Player, World};
use crate::random::{Purpose, Stream};
use crate::{Direction, Ticks, Tile};

impl World {
    /// Two worlds that a team cannot tell apart give the same guess.
    pub(crate) fn guessed_by(&self, team: u8, seed: u64) -> World {
        let mut guess = self.clone();
        // Taken apart in full, so that a new field does not compile until it is decided on.
        let World {
            drop_stream,
            monster_stream,
            chase_maps,
            events,
            // Partly hidden, and dealt with below.
            grid: _,
            players: _,
            bombs: _,
            bombs_placed: _,
            explosions: _,
            wounds: _,
            monsters: _,
            // In plain view.
            now: _,
            number: _,
            flights: _,
            slams: _,
            closing: _,
            crown: _,
            potato: _,
            ball: _,
            mission: _,
            reach: _,
            theme: _,
            bordered: _,
            // The rules of the match and of its map.
            tuning: _,
            laws: _,
            showers: _,
            has_party_rules: _,
            guesser: _,
            only_curse: _,
            drop_percent: _,
        } = &mut guess;
        *drop_stream = Stream::new(seed, self.number, Purpose::Drops);
        *monster_stream = Stream::new(seed, self.number, Purpose::Monsters);
        *chase_maps = Default::default();
        events.retain(|event| matches!(event, Event::BlockBroken { .. } | Event::Rustled { .. }));

        guess.hide_things_from(team, |_| false);
        guess.renumber_bombs();
        guess.guess_drops();
        guess.guess_exit();
        guess.guess_players(team);
        guess.guess_monsters();
        guess
    }

    /// Renumbers the bombs, because a gap in their numbers would give a hidden one away.
    fn renumber_bombs(&mut self) {
        let mut bombs: Vec<u32> = self.all_bombs().map(|bomb| bomb.number).collect();
        bombs.sort_unstable();
        let old: Vec<u32> = self.explosions.iter().map(|fire| fire.number).chain(bombs).collect();
        let renumber = |number: &mut u32| *number = 1 + old.iter().take_while(|&old| old != number).count() as u32;
        let flying = self.flights.iter_mut().map(|flight| &mut flight.bomb);
        self.bombs.iter_mut().chain(flying).for_each(|bomb| renumber(&mut bomb.number));
        self.wounds.iter_mut().for_each(|(number, _)| renumber(number));
        for fire in &mut self.explosions {
            renumber(&mut fire.number);
            fire.placed_at = Ticks(0);
        }
        self.bombs_placed = old.len() as u32;
    }

    /// Rolls again the drops that are still hidden, which are those whose tile has not stopped burning.
    fn guess_drops(&mut self) {
        let now = self.now;
        for cell in self.grid.cells_mut() {
            cell.lay(cell.visible_pickup(now));
        }
        let still_burning = |(at, event): (Ticks, Event)| {
            let Event::BlockBroken { tile, .. } = event else { return None };
            let cell = &self.grid[tile];
            // A fire that ends later than this was lit after the drop had been seen.
            (cell.is_burning(now) && cell.fire_until <= at + FIRE + FIRE && cell.pickup.is_none()).then_some(tile)
        };
        let rubble: Vec<Tile> = self.events.since(Ticks(0)).filter_map(still_burning).collect();
        rubble.into_iter().for_each(|tile| self.bury_drop(tile));
    }

    fn guess_exit(&mut self) {
        let exits = self.grid.iter().filter(|(_, cell)| cell.fixture == Fixture::Exit).map(|(tile, _)| tile);
        let (shown, hidden): (Vec<Tile>, Vec<Tile>) = exits.partition(|&tile| self.shows_exit(tile));
        hidden.iter().for_each(|&tile| self.grid[tile].fixture = Fixture::None);
        let is_block = |world: &World, tile: Tile| world.grid[tile].ground == Ground::Block;
        if shown.is_empty()
            && !hidden.is_empty()
            && let Some(tile) = self.pick_tile(|world| &mut world.drop_stream, is_block)
        {
            self.grid[tile].fixture = Fixture::Exit;
        }
    }

    fn guess_players(&mut self, team: u8) {
        for seat in self.seats() {
            let player = *self.player(seat);
            if player.team != team && !player.is_in() {
                self.players[seat.index()].intent = None;
            }
            if self.hides_player(team, &player)
                && let Some(bush) =
                    self.pick_tile(|world| &mut world.monster_stream, |world, tile| !world.sees_into(team, tile))
            {
                self.players[seat.index()] = Player {
                    pos: bush.centre(),
                    facing: Direction::Down,
                    intent: None,
                    drift: None,
                    shove: None,
                    stunned_until: Ticks(0),
                    ..player
                };
            }
        }
    }

    fn guess_monsters(&mut self) {
        let has_bushes = self.has_bushes();
        for monster in &mut self.monsters {
            // A chaser's plan could give away a player who hides in a bush.
            monster.plan = monster.plan.filter(|_| !has_bushes);
            // Whose turn it is follows from the skill that was last seen.
            let skills = monster.ready_at.iter_mut().zip(self.tuning.kind(monster.kind).skills_in(monster.phase));
            for (ready_at, skill) in skills.filter(|(ready_at, _)| **ready_at != Ticks::NEVER) {
                *ready_at = self.now + Ticks(1 + self.monster_stream.below(self.tuning.skills.cooldown(skill).0));
            }
        }
    }
}
