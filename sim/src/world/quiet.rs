//! Jumping over quiet ticks: those in which the clock runs and players walk, and nothing else happens.
//!
//! Everything here may stop too early, which costs only a single step, but never too late. Structs and enums are taken
//! apart in full, so that a new field or variant does not compile until it is decided here whether it ends the quiet.

use super::monsters::TOUCH_BOX;
use super::{BUBBLE, Bomb, Cell, Fixture, Ground, Life, Monster, Mount, Player, Trap, World};
use crate::{Direction, Input, Inputs, MAX_SEATS, Position, Ticks, Tile};

impl World {
    /// Does what at most `most` calls of [`step`](World::step) do, as long as they are quiet. Returns how many.
    pub(crate) fn skip_quiet_ticks(&mut self, inputs: &Inputs, most: Ticks) -> Ticks {
        let mut span = most.min(self.next_due(inputs) - self.now - Ticks(1));
        let mut walks = [(Position::default(), Ticks(0)); MAX_SEATS];
        // Players do not meet in a quiet tick, so each walks alone, and the shortest walk decides.
        for ((player, &input), walk) in self.players.iter().zip(inputs).zip(&mut walks) {
            *walk = self.quiet_walk(player, input, span);
            span = walk.1;
            if span == Ticks(0) {
                return span;
            }
        }
        for (index, (&input, (pos, ticks))) in inputs.iter().zip(walks).enumerate().take(self.players.len()) {
            let player = &self.players[index];
            let went_too_far = ticks > span && pos != player.pos;
            let pos = if went_too_far { self.quiet_walk(player, input, span).0 } else { pos };
            let player = &mut self.players[index];
            (player.pos, player.intent) = (pos, input.direction);
            if let (Life::Alive, Some(direction)) = (player.life, input.direction) {
                player.facing = direction;
            }
        }
        self.pass_time(span);
        span
    }

    /// The first tick that may not be quiet, wherever the players walk.
    fn next_due(&self, inputs: &Inputs) -> Ticks {
        let World {
            players,
            bombs,
            monsters,
            closing,
            has_party_rules,
            // Only the party rules have these.
            flights: _,
            crown: _,
            only_curse: _,
            // `pass_time` ends these, over any span.
            explosions: _,
            events: _,
            wounds: _,
            // None of these changes by itself.
            now: _,
            number: _,
            grid: _,
            theme: _,
            bordered: _,
            tuning: _,
            laws: _,
            has_traps: _,
            drop_percent: _,
            drop_stream: _,
            monster_stream: _,
            bombs_placed: _,
            scents: _,
        } = self;
        if *has_party_rules || monsters.iter().any(Monster::is_alive) {
            return self.now;
        }
        let mut due = closing.as_ref().and_then(|closing| closing.coming().next()).map_or(Ticks::NEVER, |(_, at)| at);
        for bomb in bombs {
            due = due.min(self.bomb_due(bomb));
        }
        for (player, &input) in players.iter().zip(inputs) {
            due = due.min(self.player_due(player, input));
        }
        due
    }

    fn bomb_due(&self, bomb: &Bomb) -> Ticks {
        let Bomb {
            explodes_at,
            // `is_at_rest` looks at these.
            pos: _,
            moving: _,
            kicked: _,
            // None of these changes by itself.
            number: _,
            owner: _,
            range: _,
            pierces: _,
            fuse: _,
            placed_at: _,
            snapped: _,
        } = *bomb;
        if self.is_at_rest(bomb) && !self.is_set_off(bomb) { explodes_at } else { self.now }
    }

    fn player_due(&self, player: &Player, input: Input) -> Ticks {
        // `quiet_walk` sees to the direction and the bomb, and the mode to the confirm.
        let Input { item: uses_item, direction: _, bomb: _, confirm: _ } = input;
        let Player {
            life,
            item,
            boost: (_, boost_until),
            // These matter only in fire or beside a monster, where no tick is quiet.
            safe_until: _,
            fireproof_until: _,
            // `skip_quiet_ticks` sets these.
            pos: _,
            intent: _,
            facing: _,
            // None of these changes by itself.
            seat: _,
            team: _,
            stats: _,
            most: _,
            mount: _,
            gold: _,
            live_bombs: _,
            start: _,
            first: _,
            // Only the party rules have these.
            curse: _,
            stunned_until: _,
            drift: _,
            shove: _,
            warped_at: _,
            cart: _,
            points: _,
        } = *player;
        match life {
            Life::Dead { .. } => Ticks::NEVER,
            Life::Dying { since } => since + self.laws.dying,
            _ if uses_item && item.is_some() => self.now,
            Life::Trapped { since, .. } => (since + BUBBLE).min(self.first_touch(player)),
            Life::Alive if boost_until > self.now => boost_until,
            Life::Alive => Ticks::NEVER,
        }
    }

    /// The first tick in which anyone could have walked up to a bubble.
    #[cold]
    fn first_touch(&self, trapped: &Player) -> Ticks {
        let arrival = |other: &Player| {
            let apart = (other.pos.x - trapped.pos.x).abs().max((other.pos.y - trapped.pos.y).abs());
            self.now + Ticks(((apart - TOUCH_BOX).max(0) / other.speed(self.now)) as u32)
        };
        self.players.iter().filter(|other| other.life == Life::Alive).map(arrival).fold(Ticks::NEVER, Ticks::min)
    }

    /// Where a player is after at most `most` quiet ticks, and how many those are.
    #[inline(always)]
    fn quiet_walk(&self, player: &Player, input: Input, most: Ticks) -> (Position, Ticks) {
        if !player.is_in() {
            return (player.pos, most);
        }
        if !self.is_quiet_tile(player, input, player.tile(), self.now + Ticks(1)) {
            return (player.pos, Ticks(0));
        }
        match input.direction.filter(|_| player.life == Life::Alive) {
            None => (player.pos, most),
            Some(way) => self.quiet_way(player, input, way, most),
        }
    }

    /// As in `walk_or_kick`, each direction compiles to code of its own.
    #[inline(never)]
    fn quiet_way(&self, player: &Player, input: Input, way: Direction, most: Ticks) -> (Position, Ticks) {
        match way {
            Direction::Right => self.quiet_strides(player, input, Direction::Right, most),
            Direction::Down => self.quiet_strides(player, input, Direction::Down, most),
            Direction::Left => self.quiet_strides(player, input, Direction::Left, most),
            Direction::Up => self.quiet_strides(player, input, Direction::Up, most),
        }
    }

    #[inline(always)]
    fn quiet_strides(&self, player: &Player, input: Input, direction: Direction, most: Ticks) -> (Position, Ticks) {
        let mut walker = *player;
        let mut ticks = Ticks(0);
        // Whether a kick works depends on where the others are by then.
        while ticks < most && !self.faces_loose_bomb(&walker, direction) {
            let from = walker.pos;
            let (to, strides) = self.equal_strides(&walker, direction);
            if to == from {
                return (from, most);
            }
            let strides = strides.min(most - ticks);
            let after = |Ticks(count): Ticks| Position {
                x: from.x + (to.x - from.x) * count as i32,
                y: from.y + (to.y - from.y) * count as i32,
            };
            ticks += strides;
            walker.pos = after(strides);
            if walker.tile() != from.tile() && !self.is_quiet_tile(player, input, walker.tile(), self.now + ticks) {
                return (after(strides - Ticks(1)), ticks - Ticks(1));
            }
        }
        (walker.pos, ticks)
    }

    /// Where a tick of walking takes a player, and how many ticks in a row go just like it. Only the last of those can
    /// end in another tile.
    #[inline(always)]
    fn equal_strides(&self, player: &Player, direction: Direction) -> (Position, Ticks) {
        let (from, speed) = (player.pos, player.speed(self.now));
        let past = from.past_centre(direction);
        if from.is_in_lane(direction) && self.admits(player, from.tile().step(direction)) {
            let to_edge = Tile::UNITS / 2 - 1 - past;
            return (from.moved(direction, speed), Ticks((to_edge / speed + 1).max(1) as u32));
        }
        // Any other walk looks at the map anew when it is level with the tile's centre.
        let to = self.walked(player, direction);
        let is_along = direction.is_horizontal() == (from.y == to.y);
        let to_centre = if is_along { -past } else { from.past_centre(direction.clockwise()).abs() };
        (to, Ticks((to_centre / speed).max(1) as u32))
    }

    /// Whether nothing comes of a player being on a tile, from the tick `at` on.
    #[inline(always)]
    fn is_quiet_tile(&self, player: &Player, input: Input, tile: Tile, at: Ticks) -> bool {
        let cell = &self.grid[tile];
        let Cell { ground, fixture, pickup, has_bomb: _, buried: _, fire_until: _, paint: _ } = *cell;
        let ground_acts = match ground {
            Ground::Floor | Ground::Wall | Ground::Block | Ground::Crate => false,
        };
        let fixture_acts = match fixture {
            Fixture::Exit | Fixture::Trap(Trap::Push(_)) | Fixture::Bush | Fixture::Ice | Fixture::Warp => true,
            Fixture::None | Fixture::Trap(Trap::Fire | Trap::DirectionalFire(_)) => false,
        };
        let collects = pickup.is_some() && player.mount != Some(Mount::Spider);
        let bombs = input.bomb && player.live_bombs < player.stats.bombs && cell.is_open();
        !(ground_acts || fixture_acts || (player.life == Life::Alive && (collects || bombs || cell.is_burning(at))))
    }
}
