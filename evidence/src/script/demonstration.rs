//! The built-in demonstration. It is planned for the arena at hand and rehearsed on a copy, so it suits any seed or map.

use powderkeg_sim::world::{FIRE, FUSE};
use powderkeg_sim::{Direction, Input, Inputs, Match, Tile};

use super::DIRECTIONS;

/// How many tiles the player walks to the bomb's place, and from there to cover, at most.
const LONGEST_WALK: usize = 5;

/// The script's text: walk, bomb a block, take cover, and take shots of the fuse, the explosion and the aftermath.
pub fn demonstration(game: &Match, has_seat: bool) -> String {
    let start = Rehearsal { game: game.clone(), script: String::from("shot start\n") };
    let mut survived: Option<Rehearsal> = None;
    if has_seat {
        let blocks = game.world().grid.blocks_left();
        for spot in start.walks().into_iter().skip(1) {
            let mut lit = spot;
            lit.script.push_str("bomb\n");
            lit.step(Input::bombing());
            lit.script.push_str("wait 1\n");
            for rehearsal in lit.walks().into_iter().filter_map(Rehearsal::sit_out_the_blast) {
                if rehearsal.game.world().grid.blocks_left() < blocks {
                    return rehearsal.script;
                }
                survived.get_or_insert(rehearsal);
            }
        }
    }
    survived.map_or_else(|| format!("{}wait 300\nshot later\nclose\n", start.script), |it| it.script)
}

/// A script so far, and the match as that script leaves it.
#[derive(Clone)]
struct Rehearsal {
    game: Match,
    script: String,
}

impl Rehearsal {
    fn step(&mut self, input: Input) {
        let mut inputs = Inputs::default();
        inputs[0] = input;
        self.game.step(&inputs);
    }

    fn tile(&self) -> Tile {
        self.game.world().players[0].tile()
    }

    /// One rehearsal for each tile within a short walk, nearest first, starting with this one.
    fn walks(&self) -> Vec<Rehearsal> {
        let mut rehearsals: Vec<Rehearsal> = vec![self.clone()];
        let mut expanded = 0;
        for _ in 0..LONGEST_WALK {
            for from in std::mem::replace(&mut expanded, rehearsals.len())..rehearsals.len() {
                for (word, way) in DIRECTIONS {
                    let target = rehearsals[from].tile().step(way);
                    if rehearsals.iter().all(|it| it.tile() != target) {
                        rehearsals.extend(rehearsals[from].walk(word, way));
                    }
                }
            }
        }
        rehearsals
    }

    fn walk(&self, word: &str, way: Direction) -> Option<Rehearsal> {
        let (mut rehearsal, target) = (self.clone(), self.tile().step(way));
        let player = &self.game.world().players[0];
        let ticks = Tile::UNITS / player.speed(self.game.world().now);
        (0..ticks).for_each(|_| rehearsal.step(Input::walking(Some(way))));
        rehearsal.script.push_str(&format!("move {word} {ticks}\n"));
        (rehearsal.tile() == target).then_some(rehearsal)
    }

    /// Waits out the bomb; none if that hurts.
    fn sit_out_the_blast(mut self) -> Option<Rehearsal> {
        let world = self.game.world();
        let fuse = (world.bombs.first()?.explodes_at - world.now).0.min(FUSE.0);
        for (ticks, shot) in [(fuse / 2, "fuse"), (fuse - fuse / 2 + 6, "explosion"), (FIRE.0, "aftermath")] {
            for _ in 0..ticks {
                self.step(Input::default());
                if self.game.world().players[0].life != powderkeg_sim::world::Life::Alive {
                    return None;
                }
            }
            self.script.push_str(&format!("wait {ticks}\nshot {shot}\n"));
        }
        self.script.push_str("expect players.0.state = alive\nclose\n");
        Some(self)
    }
}
