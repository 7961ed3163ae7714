//! What holds after every tick, whatever is pressed. The property tests, the soak and the fuzzer all check this.

use super::{Bomb, Cell, Fixture, Ground, Life, Mount, Player, World};
use crate::content::{Goal, MAX_BOMBS, MAX_RANGE};
use crate::{Position, Tile};

impl World {
    /// Panics unless every invariant holds, and names what is at fault.
    pub fn assert_invariants(&self) {
        let now = self.now;
        self.players.iter().for_each(|player| self.assert_player_invariants(player));
        for monster in self.monsters.iter().filter(|monster| monster.is_alive()) {
            // A closing wall may land on the edge of a monster, which then walks out of it.
            let pos = if self.closing.is_some() { monster.tile().centre() } else { monster.pos };
            let is_clear = self.ground_under(pos, monster.size).all(|ground| monster.can_cross(ground));
            assert!(is_clear, "{now:?}: walled in: {monster:?}");
        }
        for (index, bomb) in self.bombs.iter().enumerate() {
            assert_eq!(self.grid[bomb.tile()].ground, Ground::Floor, "{now:?}: {bomb:?}");
            let is_apart = self.bombs[..index].iter().all(|it| it.tile() != bomb.tile() && it.number < bomb.number);
            assert!(is_apart, "{now:?}: on another bomb, or out of order: {bomb:?}");
        }
        let is_over_the_map = self.flights.iter().all(|flight| self.grid.contains(flight.bomb.tile()));
        assert!(is_over_the_map, "{now:?}: {:?}", self.flights);
        assert!(self.has_party_rules || !self.has_party_state(), "{now:?}: the hash and the bots miss a party rule");
        if let Some((crown, holder)) = self.crown.and_then(|crown| Some((crown, self.player(crown.holder?)))) {
            assert_eq!((holder.life, holder.tile()), (Life::Alive, crown.tile), "{now:?}: the crown's holder");
        }
        assert!(self.carrier().is_none_or(Player::is_in), "{now:?}: the keg's carrier is out");
        if let Some(ball) = self.ball {
            assert!(self.ground_under(ball.pos, 1).all(|it| it == Ground::Floor), "{now:?}: walled in: {ball:?}");
        }
    }

    fn has_party_state(&self) -> bool {
        let of_player =
            |it: &Player| it.curse.is_some() || it.cart.is_some() || it.stats.hand.is_some() || it.stats.pierce;
        let of_cell = |it: &Cell| {
            it.ground == Ground::Crate || matches!(it.fixture, Fixture::Bush | Fixture::Ice | Fixture::Warp)
        };
        !self.flights.is_empty()
            || self.crown.is_some()
            || self.potato.is_some()
            || self.ball.is_some()
            || self.bombs.iter().any(Bomb::is_remote)
            || self.players.iter().any(of_player)
            || self.grid.cells().iter().any(of_cell)
    }

    fn assert_player_invariants(&self, player: &Player) {
        let now = self.now;
        let climbs = player.mount == Some(Mount::Spider);
        let holds = |ground: Ground| ground == Ground::Floor || (climbs && ground.is_soft());
        assert!(!player.is_in() || self.ground_under(player.pos, 1).all(holds), "{now:?}: walled in: {player:?}");
        let is_rim =
            |Tile { x, y }: Tile| [0, self.grid.width - 1].contains(&x) || [0, self.grid.height - 1].contains(&y);
        assert!(player.cart.is_none_or(|cart| !player.is_in() && is_rim(cart.pos.tile())), "{now:?}: {player:?}");
        let lit = self.all_bombs().filter(|bomb| bomb.owner == Some(player.seat)).count();
        assert_eq!(lit, usize::from(player.live_bombs), "{now:?}: {player:?}");
        assert!(player.stats.bombs <= MAX_BOMBS && player.stats.range <= MAX_RANGE, "{now:?}: {player:?}");
        // One more than the assist is the heart of a seat that has fallen behind.
        assert!(player.hearts <= player.assist + 1, "{now:?}: {player:?}");
        assert!(player.hearts == 0 || !matches!(player.life, Life::Trapped { .. }), "{now:?}: {player:?}");
        let painted = || self.grid.cells().iter().filter(|cell| cell.paint == Some(player.seat)).count() as u32;
        match self.goal() {
            Goal::Last | Goal::Potato => assert_eq!(player.points, 0, "{now:?}: {player:?}"),
            Goal::Paint => assert_eq!(player.points, painted(), "{now:?}: {player:?}"),
            Goal::Crown | Goal::Gold | Goal::Ball => {}
        }
    }

    /// The ground of each tile that a body of `size` tiles a side overlaps.
    pub fn ground_under(&self, pos: Position, size: u8) -> impl Iterator<Item = Ground> {
        let span = move |at: i32| at.div_euclid(Tile::UNITS)..=(at + i32::from(size) * Tile::UNITS - 1) / Tile::UNITS;
        span(pos.x).flat_map(move |x| span(pos.y).map(move |y| self.grid[Tile::new(x, y)].ground))
    }
}
