//! A player who looks for short walks with bombs that leave no way out, its own and the opponent's.

use powderkeg_sim::{Input, Match, Seat, Tile};

use super::board::{Bits, Board, Body, Bomb, CLOSING, FUSE, Forecast};
use super::{Partner, Route, harvest, last_hope, safe_steps, safest_steps, steer, task, with_bomb};

const THINKS_EVERY: i32 = 5;
const MOST_BOMBS: u8 = 3;
const ATTACK_STEPS: i32 = 4;
const DEFENCE_STEPS: i32 = 4;
/// Forecasts that one search may make.
const BUDGET: i32 = 300;
/// Ticks in hand after a bomb that traps, and after any other.
const ATTACK_SLACK: i32 = 4;
const BOMBING_SLACK: i32 = 20;
/// An opponent with fewer ticks than this in hand counts as trapped, since few find so tight a way out.
const PREY_SLACK: i32 = 6;
/// Ticks to have in hand against the opponent's traps, from comfortable to none.
const DEFENCE_SLACKS: [i32; 3] = [16, 6, 0];
const BOMBS_BACK_WITHIN: i32 = 40;
/// Tiles from the opponent.
const ENGAGES_WITHIN: i32 = 6;
const PRESSES_WITHIN: i32 = 5;
const DIGS_UNTIL: i32 = 1800;
/// The walls take long enough over the outer ring to dig a way there.
const TO_THE_MIDDLE: i32 = CLOSING + 300;
/// The last ticks of a round, in which it places no bomb but to trap.
const HOLDS_FOR: i32 = 300;
const SHIELD: i32 = 180;
const SAFE_WHEN_THROWN: i32 = 60;
const SAFE_WHEN_FREED: i32 = 40;

/// Digs for pickups, then hunts.
#[derive(Default)]
pub struct Searcher {
    now: i32,
    board: Board,
    me: Body,
    foe: Body,
    foe_trapped: bool,
    foe_has_shield: bool,
    has_shield: bool,
    has_needle: bool,
    heading: Tile,
    thinks_at: i32,
}

/// What to do now.
#[derive(Clone, Copy)]
struct Move {
    bomb: bool,
    to: Tile,
}

impl Partner for Searcher {
    fn input(&mut self, game: &Match, seat: Seat) -> Input {
        let (view, now) = (game.view(seat), self.now);
        self.now += 1;
        let (Some(me), Some(foe)) = (view.me(), view.players().find(|player| player.seat != seat)) else {
            return Input::default();
        };
        let here = me.position.tile();
        let (was_on, bombs) = (self.me.tile(), self.board.bombs.len());
        if (self.board.shields | self.board.needles).has(here) {
            (self.has_shield, self.has_needle) = (self.board.shields.has(here), self.board.needles.has(here));
        }
        let there = foe.position.tile();
        if (self.board.shields | self.board.needles).has(there) {
            self.foe_has_shield = self.board.shields.has(there);
        }
        // A raised shield or a lost mount shows only as a player whom fire does not trap.
        if view.is_burning(there) && !foe.trapped && self.foe.proof_until <= now {
            self.foe.proof_until =
                now + if std::mem::take(&mut self.foe_has_shield) { SHIELD } else { SAFE_WHEN_THROWN };
        }
        self.me.watch(me, now);
        self.foe.watch(foe, now);
        self.board.watch(&view, now);
        if self.foe_trapped && !foe.trapped {
            self.foe.proof_until = now + SAFE_WHEN_FREED;
        }
        self.foe_trapped = foe.trapped;
        let mut input = Input::default();
        if me.trapped {
            input.item = true;
            if std::mem::take(&mut self.has_needle) {
                self.me.proof_until = now + SAFE_WHEN_FREED;
            }
            return input;
        }
        let forecast = Forecast::new(&self.board, &self.board.bombs, now);
        let steps = safest_steps(&forecast, &self.me);
        if !steps.any() {
            input.item = self.has_shield && forecast.deadly(now + 1, &self.me, 2).has(here) && self.raise_shield();
            self.heading = last_hope(&forecast, &self.me);
        } else if now >= self.thinks_at || here != was_on || bombs != self.board.bombs.len() || !steps.has(self.heading)
        {
            let mut attack = self.attack(&self.me);
            if attack.is_none() && self.has_shield {
                attack = self.attack(&Body { proof_until: now + SHIELD, ..self.me });
                input.item = attack.is_some() && self.raise_shield();
            }
            let choice = attack.unwrap_or_else(|| self.manoeuvre(&forecast, steps));
            input.bomb = choice.bomb;
            self.heading = choice.to;
            self.thinks_at = now + THINKS_EVERY;
        }
        input.direction = steer(&self.me, self.heading);
        input
    }
}

impl Searcher {
    fn raise_shield(&mut self) -> bool {
        self.me.proof_until = self.me.time + SHIELD;
        std::mem::take(&mut self.has_shield)
    }

    /// The first move of the quickest walk that traps the opponent.
    fn attack(&self, me: &Body) -> Option<Move> {
        if self.foe_trapped {
            return None;
        }
        let trap =
            Hunt::run(&self.board, self.board.bombs.clone(), me, &self.foe, ATTACK_STEPS, (ATTACK_SLACK, PREY_SLACK))?;
        let mut bombs = self.board.bombs.clone();
        bombs.extend(trap.bombs_now.then(|| self.board.bomb(me.tile(), me.range, me.time + FUSE)));
        let steps = safe_steps(&Forecast::new(&self.board, &bombs, me.time), me, ATTACK_SLACK);
        let allowed = steps.tiles().filter(|&to| trap.step.is_none_or(|step| step == to));
        // A slow trap gives the opponent time to answer in kind.
        let mut sound = allowed.filter(|&to| self.threat(&bombs, me, to, ATTACK_SLACK).is_none());
        sound.next().map(|to| Move { bomb: trap.bombs_now, to })
    }

    /// When the opponent can have finished a trap, if this player heads for a tile and wants slack in hand.
    fn threat(&self, bombs: &[Bomb], me: &Body, to: Tile, slack: i32) -> Option<i32> {
        if self.foe_trapped {
            return None;
        }
        let there = me.toward(to, THINKS_EVERY);
        let mut foe = if self.foe_has_shield { Body { proof_until: me.time + SHIELD, ..self.foe } } else { self.foe };
        let forecast = Forecast::new(&self.board, bombs, me.time);
        // The view does not tell whose a bomb is, so any may be the next in the opponent's hand.
        foe.spare += forecast.returns(me.time + BOMBS_BACK_WITHIN);
        if !forecast.spares(&there, slack) {
            return Some(me.time);
        }
        Hunt::run(&self.board, bombs.to_vec(), &foe, &there, DEFENCE_STEPS, (0, slack)).map(|trap| trap.done)
    }

    /// The move that serves the goal best, of those that the opponent cannot punish.
    fn manoeuvre(&self, forecast: &Forecast, steps: Bits) -> Move {
        let (board, me, here) = (&self.board, &self.me, self.me.tile());
        let goal = self.goal(forecast);
        let route = Route::to(goal, board);
        let ranked = |steps: Bits| {
            let mut steps: Vec<Tile> = steps.tiles().collect();
            // Ties go toward the middle, where there is most room.
            steps.sort_by_key(|&to| (board.shunned.has(to), route.cost(to), to.distance(board.middle())));
            steps
        };
        if self.wants_bomb(forecast, goal, &route)
            && let Some(after) = with_bomb(board, forecast, me)
        {
            let mut bombs = board.bombs.clone();
            bombs.push(board.bomb(here, me.range, me.time + FUSE));
            let mut ways = ranked(safe_steps(&after, me, BOMBING_SLACK)).into_iter();
            if let Some(to) = ways.find(|&to| self.threat(&bombs, me, to, DEFENCE_SLACKS[0]).is_none()) {
                return Move { bomb: true, to };
            }
        }
        let mut least = (i32::MIN, here);
        for slack in DEFENCE_SLACKS {
            // A tight way out of the fire is better than a roomy way into a trap.
            let steps = if slack == 0 { steps | safe_steps(forecast, me, 2) } else { steps };
            for to in ranked(steps) {
                match self.threat(&board.bombs, me, to, slack) {
                    None => return Move { bomb: false, to },
                    Some(done) if slack == 0 && done > least.0 => least = (done, to),
                    Some(_) => {}
                }
            }
        }
        Move { bomb: false, to: least.1 }
    }

    fn goal(&self, forecast: &Forecast) -> Tile {
        let me = &self.me;
        if self.foe_trapped {
            return self.foe.tile();
        }
        if me.time >= TO_THE_MIDDLE {
            return self.board.middle();
        }
        if self.foe.tile().distance(me.tile()) <= ENGAGES_WITHIN && me.spare >= 2 {
            return task(&self.board, forecast, me, 3, false).unwrap_or(self.foe.tile());
        }
        let digs = me.time < DIGS_UNTIL;
        task(&self.board, forecast, me, if digs { 14 } else { 6 }, digs).unwrap_or(self.foe.tile())
    }

    fn wants_bomb(&self, forecast: &Forecast, goal: Tile, route: &Route) -> bool {
        let (board, me, here) = (&self.board, &self.me, self.me.tile());
        let digs = harvest(board, forecast, here, me.range) > 0 && (goal == here || me.spare > 1);
        // A bomb near the opponent takes away room, which is what a trap is made of. One stays in hand to finish it.
        let presses = here.distance(self.foe.tile()) <= PRESSES_WITHIN && me.spare > 1;
        // An idle bomb would drive this player off the last tile.
        let holds = me.time > board.end() - HOLDS_FOR;
        !self.foe_trapped && !holds && (digs || presses || route.digs_at(here, board.blocks & !forecast.burnt))
    }
}

/// A walk with bombs that the prey cannot survive and the hunter can.
#[derive(Clone, Copy)]
struct Trap {
    bombs_now: bool,
    step: Option<Tile>,
    /// When its last bomb is down.
    done: i32,
}

/// A search for the quickest trap. The prey is taken to know the whole walk, so what is found is forced.
struct Hunt<'a> {
    board: &'a Board,
    bombs: Vec<Bomb>,
    prey: &'a Body,
    now: i32,
    /// The hunter's, then the prey's.
    slacks: (i32, i32),
    budget: i32,
    best: Option<Trap>,
}

impl Hunt<'_> {
    fn run(
        board: &Board,
        bombs: Vec<Bomb>,
        hunter: &Body,
        prey: &Body,
        steps: i32,
        slacks: (i32, i32),
    ) -> Option<Trap> {
        if hunter.spare == 0 {
            return None;
        }
        let forecast = Forecast::new(board, &bombs, hunter.time);
        let mut hunt = Hunt { board, bombs, prey, now: hunter.time, slacks, budget: BUDGET, best: None };
        let mut hunter = *hunter;
        hunter.spare = hunter.spare.min(MOST_BOMBS);
        // A prey that is lost already needs no more bombs.
        if forecast.spares(prey, slacks.1) {
            hunt.visit(&forecast, &hunter, Bits::default(), steps, Trap { bombs_now: false, step: None, done: 0 });
        }
        hunt.best
    }

    /// Tries the hunter's tile with a bomb and without.
    fn visit(&mut self, forecast: &Forecast, hunter: &Body, trodden: Bits, steps: i32, trap: Trap) {
        let (here, reach) = (hunter.tile(), i32::from(hunter.range) + 2);
        let gap = here.distance(self.prey.tile());
        if self.budget <= 0 || gap > reach + steps || self.best.is_some_and(|best| best.done <= hunter.time) {
            return;
        }
        if gap <= reach && forecast.open(hunter.time).has(here) {
            self.budget -= 1;
            self.bombs.push(self.board.bomb(here, hunter.range, hunter.time + FUSE));
            let after = Forecast::new(self.board, &self.bombs, self.now);
            let trap = Trap { bombs_now: trap.bombs_now || trap.step.is_none(), done: hunter.time, ..trap };
            if !after.spares(self.prey, self.slacks.1) {
                if after.spares(hunter, self.slacks.0) {
                    self.best = Some(trap);
                }
            } else if hunter.spare > 1 {
                let mut lighter = *hunter;
                lighter.spare -= 1;
                self.walk_on(&after, &lighter, trodden, steps, trap);
            }
            self.bombs.pop();
        }
        self.walk_on(forecast, hunter, trodden, steps, trap);
    }

    fn walk_on(&mut self, forecast: &Forecast, hunter: &Body, trodden: Bits, steps: i32, trap: Trap) {
        if steps == 0 {
            return;
        }
        let here = Bits::of(hunter.tile());
        for to in (here.grown() & self.board.floor & !(trodden | here)).tiles() {
            if forecast.lets_pass(hunter, to, self.slacks.0) {
                let trap = Trap { step: trap.step.or(Some(to)), ..trap };
                self.visit(forecast, &hunter.entering(to), trodden | here, steps - 1, trap);
            }
        }
    }
}
