//! A careful player with slow eyes, who never attacks.

use std::collections::VecDeque;

use powderkeg_sim::{Input, Match, Seat, Tile};

use super::board::{Bits, Board, Body, Bomb, CLOSING, FUSE, Forecast};
use super::{Partner, Route, harvest, last_hope, safe_steps, safest_steps, steer, task, with_bomb};

/// A quarter of a second.
const DELAY: usize = 15;
/// Early enough to dig a way there.
const TO_THE_MIDDLE: i32 = CLOSING - 900;
/// Enough to get clear of its own bomb, even if it is held up.
const BOMBING_SLACK: i32 = 25;

/// Digs, collects and dodges. It sees all but itself and its own bombs 15 ticks late.
#[derive(Default)]
pub struct Dodger {
    now: i32,
    me: Body,
    latest: Board,
    /// The boards on their way to its eyes, oldest first.
    sights: VecDeque<Board>,
    /// Its own bombs that are too new to be seen, with when it pressed for each.
    unseen: Vec<(i32, Bomb)>,
}

impl Partner for Dodger {
    fn input(&mut self, game: &Match, seat: Seat) -> Input {
        let (view, now) = (game.view(seat), self.now);
        self.now += 1;
        let Some(seen) = view.me() else { return Input::default() };
        self.me.watch(seen, now);
        self.latest.watch(&view, now);
        self.sights.push_back(self.latest.clone());
        if self.sights.len() > DELAY + 1 {
            self.sights.pop_front();
        }
        if seen.trapped {
            let mut input = Input::default();
            input.item = true;
            return input;
        }
        let mut board = self.sights[0].clone();
        self.unseen.retain(|&(pressed, _)| pressed + DELAY as i32 >= now);
        board.bombs.extend(self.unseen.iter().map(|&(_, bomb)| bomb));
        self.act(&board)
    }
}

impl Dodger {
    fn act(&mut self, board: &Board) -> Input {
        let (me, here) = (self.me, self.me.tile());
        let forecast = Forecast::new(board, &board.bombs, me.time);
        let late = me.time >= TO_THE_MIDDLE;
        let task = if late { None } else { task(board, &forecast, &me, 24, true) };
        let route = Route::to(task.unwrap_or_else(|| if late { board.middle() } else { rest(board, here) }), board);
        let digs = if late {
            route.digs_at(here, board.blocks & !forecast.burnt)
        } else {
            task == Some(here) && harvest(board, &forecast, here, me.range) > 0
        };
        if digs && with_bomb(board, &forecast, &me).is_some_and(|after| safe_steps(&after, &me, BOMBING_SLACK).any()) {
            self.unseen.push((me.time, board.bomb(here, me.range, me.time + FUSE)));
            return Input::bombing();
        }
        // What it has not seen yet may set a bomb off early, so it leaves a bomb's reach at once and stays out.
        let mut exposure = vec![forecast.calm() & forecast.open(me.time)];
        for _ in 0..8 {
            exposure.push(exposure[exposure.len() - 1].grown() & forecast.open(me.time));
        }
        let exposed = |tile: Tile| if me.time < CLOSING { exposure.iter().filter(|r| !r.has(tile)).count() } else { 0 };
        let step = safest_steps(&forecast, &me).tiles().min_by_key(|&to| (exposed(to), route.cost(to), to != here));
        let mut input = Input::walking(steer(&me, step.unwrap_or_else(|| last_hope(&forecast, &me))));
        input.item = step.is_none();
        input
    }
}

/// The nearest crossing away from the edge, which has four ways out.
fn rest(board: &Board, here: Tile) -> Tile {
    let open = board.floor & !board.blocks & !board.shunned;
    let is_crossing = |tile: &Tile| (Bits::of(*tile).grown() & open).count() == 5;
    open.tiles().filter(is_crossing).min_by_key(|&tile| tile.distance(here)).unwrap_or(here)
}
