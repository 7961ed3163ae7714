//! Makes a puzzle of a moment in any match.

use super::{Kit, LitBomb, PLAYER, Puzzle, RIVAL, Task};
use crate::content::{Item, Mark, Stats};
use crate::map::Map;
use crate::world::{Ground, Life, Player, World};
use crate::{Match, Seat, Ticks, Tile};

/// How many tiles are kept to each side of the player, and above and below.
const VIEW: (i32, i32) = (5, 4);

impl Puzzle {
    /// The surroundings of a seat, walled in, with everyone and every bomb on the middle of their tile. It is not proved.
    /// Only `trap` keeps an opponent, the nearest. None if the seat is out, or the task has nothing to be about.
    pub fn from_position(game: &Match, seat: Seat, task: Task) -> Option<Puzzle> {
        let world = game.world();
        let me = world.players.get(seat.index()).filter(|me| me.life == Life::Alive)?;
        let here = me.tile();
        let mut puzzle = Puzzle::new(task, ground_of(world));
        puzzle.player = kit_of(me);
        let near = |tile: Tile| (tile.x - here.x).abs() <= VIEW.0 && (tile.y - here.y).abs() <= VIEW.1;
        for monster in world.monsters.iter().filter(|it| it.is_alive() && it.size == 1) {
            if world.grid[monster.tile()].is_open() {
                puzzle.map.set(monster.tile(), Mark::Monster(monster.kind));
            }
        }
        if task == Task::Trap {
            let is_rival = |it: &&Player| it.team != me.team && it.life == Life::Alive && it.tile() != here;
            let rivals = world.players.iter().filter(is_rival).filter(|it| near(it.tile()));
            let rival = rivals.min_by_key(|it| it.tile().distance(here))?;
            puzzle.map.set(rival.tile(), Mark::Start(RIVAL));
            puzzle.rival = kit_of(rival);
        }
        puzzle.map.set(here, Mark::Start(PLAYER));
        for bomb in world.bombs.iter().filter(|bomb| !bomb.spares_players) {
            let fuse = (bomb.explodes_at - world.now).max(Ticks(1));
            puzzle.lit.push(LitBomb { tile: bomb.tile(), fuse, range: bomb.range, pierces: bomb.pierces });
        }
        let puzzle =
            puzzle.cropped(Tile::new(here.x - VIEW.0, here.y - VIEW.1), Tile::new(here.x + VIEW.0, here.y + VIEW.1));
        Puzzle::parse(&puzzle.to_string()).ok()
    }

    /// What lies between two corners, with one ring of wall round it. A warp that is left alone becomes floor.
    #[must_use]
    pub fn cropped(&self, from: Tile, to: Tile) -> Puzzle {
        let is_kept = |tile: Tile| (from.x..=to.x).contains(&tile.x) && (from.y..=to.y).contains(&tile.y);
        let kept = || self.map.marks().filter(|&(tile, mark)| is_kept(tile) && mark != Mark::Wall);
        let (mut least, mut most) = (Tile::new(self.map.width, self.map.height), Tile::default());
        for (Tile { x, y }, _) in kept() {
            least = Tile::new(least.x.min(x), least.y.min(y));
            most = Tile::new(most.x.max(x), most.y.max(y));
        }
        let moved = |tile: Tile| Tile::new(tile.x - least.x + 1, tile.y - least.y + 1);
        let mut map = Map::walled((most.x - least.x).max(0) + 3, (most.y - least.y).max(0) + 3);
        map.keys = self.map.keys.clone();
        let warp = Mark::Terrain(crate::content::Terrain::Warp);
        let warps = kept().filter(|&(_, mark)| mark == warp).count();
        for (tile, mark) in kept() {
            map.set(moved(tile), if mark == warp && warps == 1 { Mark::Floor } else { mark });
        }
        let lit = self.lit.iter().filter(|bomb| is_kept(bomb.tile));
        Puzzle { map, lit: lit.map(|bomb| LitBomb { tile: moved(bomb.tile), ..*bomb }).collect(), ..self.clone() }
    }
}

/// Exits, bushes and a stage's props mean nothing in a puzzle, so they become what they are to walk on.
fn ground_of(world: &World) -> Map {
    let mut map = Map::walled(world.grid.width, world.grid.height);
    map.keys.theme = Some(world.theme);
    for (tile, cell) in world.grid.iter() {
        let mark = match Mark::of(cell.letter(world.now)) {
            Some(Mark::Terrain(crate::content::Terrain::Bush)) => Mark::Floor,
            Some(mark @ (Mark::Pickup(_) | Mark::Trap(_) | Mark::Terrain(_))) => mark,
            _ if cell.ground == Ground::Floor => Mark::Floor,
            _ if cell.ground.is_soft() => Mark::Block,
            _ => Mark::Wall,
        };
        map.set(tile, mark);
    }
    map
}

fn kit_of(player: &Player) -> Kit {
    let item = player.item.filter(|item| matches!(item, Item::Shield | Item::Detonator));
    Kit { stats: Stats { bombs: player.spare_bombs(), ..player.stats }, item }
}
