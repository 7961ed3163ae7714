//! What a person tries without thinking.

use powderkeg_sim::puzzle::{Attempt, Move, PLAYER, RIVAL, Task};
use powderkeg_sim::world::WalkTo;
use powderkeg_sim::{Direction, Tile};

/// Nobody walks further than this without thinking again.
const MOST_STEPS: usize = 10;

/// Whether waiting wins, or an obvious move does: running straight, or to the nearest cover; and with a bomb in hand,
/// dropping it at once or as soon as it would reach a target, and then running.
pub fn wins(start: &Attempt, task: Task) -> bool {
    let has_bomb = start.game.world().player(PLAYER).spare_bombs() > 0;
    let bombs_from = |from: &Attempt| running_wins(&after(from, Move::Bomb));
    running_wins(start) || (has_bomb && (bombs_from(start) || bombs_from(&within_reach(start, task))))
}

fn after(attempt: &Attempt, what: Move) -> Attempt {
    let mut attempt = attempt.clone();
    attempt.play(what);
    attempt
}

/// A detonator is pressed at the end of the run.
fn running_wins(from: &Attempt) -> bool {
    let straight = Direction::ALL.into_iter().flat_map(|way| {
        let step = move |it: &Attempt| {
            let world = it.game.world();
            world.can_walk(world.player(PLAYER), way).then(|| after(it, Move::Step(way)))
        };
        std::iter::successors(step(from), step).take(MOST_STEPS)
    });
    let to_cover = nearest_cover(from).into_iter().map(|tile| walked(from, |_| Some(tile)));
    let has_item = from.game.world().player(PLAYER).item.is_some();
    let mut ends = [from.clone()].into_iter().chain(to_cover).chain(straight);
    ends.any(|end| end.is_won_by(&[]) || (has_item && end.is_won_by(&[Move::Item])))
}

fn steps_to(attempt: &Attempt, tile: Tile) -> Option<u32> {
    let world = attempt.game.world();
    if let WalkTo::Press(_, steps) = world.walk_to(world.player(PLAYER), tile) { Some(steps) } else { None }
}

/// The nearest tiles that no bomb would burn if it went off now.
fn nearest_cover(attempt: &Attempt) -> Vec<Tile> {
    let view = attempt.game.view(PLAYER);
    let danger: Vec<Tile> = view.bombs().flat_map(|bomb| view.blast(bomb.tile, bomb.range)).collect();
    let cover = attempt.game.world().grid.iter().filter(|(tile, cell)| cell.is_open() && !danger.contains(tile));
    let walks: Vec<(u32, Tile)> = cover.filter_map(|(tile, _)| Some((steps_to(attempt, tile)?, tile))).collect();
    let least = walks.iter().map(|&(steps, _)| steps).min();
    walks.into_iter().filter(|&(steps, _)| Some(steps) == least).map(|(_, tile)| tile).collect()
}

/// Walks toward the nearest target, until a bomb would reach it.
fn within_reach(from: &Attempt, task: Task) -> Attempt {
    walked(from, |attempt| {
        let world = attempt.game.world();
        let me = world.player(PLAYER);
        let rival = (task == Task::Trap).then(|| world.player(RIVAL).tile());
        let monsters = world.monsters.iter().filter(|it| it.is_alive()).map(|it| it.tile());
        let target = monsters.chain(rival).min_by_key(|tile| tile.distance(me.tile()))?;
        attempt.game.view(PLAYER).blast(me.tile(), me.stats.range).all(|tile| tile != target).then_some(target)
    })
}

/// Steps by the shortest way for as long as `goal` names a tile that is not reached.
fn walked(from: &Attempt, goal: impl Fn(&Attempt) -> Option<Tile>) -> Attempt {
    let mut attempt = from.clone();
    for _ in 0..MOST_STEPS {
        let world = attempt.game.world();
        let Some(WalkTo::Press(way, 1..)) = goal(&attempt).map(|tile| world.walk_to(world.player(PLAYER), tile)) else {
            break;
        };
        attempt.play(Move::Step(way));
    }
    attempt
}
