//! Kicking the ball toward the other team's net, and guarding one's own.

use super::{Role, Worth};
use crate::bots::goals::{Candidates, GoalScorer, STEP_COST, Task};
use crate::bots::search::Search;
use crate::bots::step_map::StepMap;
use crate::world::{Ball, Ground, Life, Player, Roll, World};
use crate::{Direction, Tile};

// These scores are on the scale of `goals.rs`.
const A_STEP_NEARER: i32 = 15;
const A_GOAL: i32 = 150;
const FAVOURED_WAY: i32 = 70;

impl GoalScorer<'_> {
    /// Of a team's bots, the half that are nearest to the ball go for it, the furthest keeps the net, and any others fight.
    pub(super) fn ball_goals(
        &self,
        ball: &Ball,
        search: &mut Search,
        steps: &mut StepMap,
        is_bot: &[bool],
    ) -> Option<(Role, Candidates)> {
        let GoalScorer { world, me, .. } = *self;
        let at = world.resting_place(ball);
        let rank = |player: &Player| (player.pos.distance(at.centre()), player.seat);
        let is_mate = |it: &&Player| {
            it.team == me.team && it.seat != me.seat && it.life == Life::Alive && is_bot[it.seat.index()]
        };
        let mates = world.players.iter().filter(is_mate).count();
        let nearer = world.players.iter().filter(is_mate).filter(|mate| rank(mate) < rank(me)).count();
        if nearer <= mates / 2 {
            Some((Role::Striker, self.strike(ball, at, search, steps)?))
        } else {
            (nearer == mates).then(|| (Role::Keeper, self.keep_the_net(ball, at, search)))
        }
    }

    /// Weighs each of the four kicks by where the real rules would leave the ball. None while blocks shut it off from the net.
    fn strike(&self, ball: &Ball, at: Tile, search: &mut Search, to_net: &mut StepMap) -> Option<Candidates> {
        let GoalScorer { world, me, .. } = *self;
        to_net.clear(world);
        to_net.spread(world, ball.target_of(me.team).tiles(), |cell| cell.ground == Ground::Floor);
        let before = to_net.steps_to(world, at)?;
        // Two bots could undo each other's best kick for ever, so after about one touch in three they favour some other way.
        let favoured_way = ball.touched_at.0 % 13;
        let kicks = Direction::ALL.map(|way| {
            let end = world.end_of_roll(ball, at, Roll::of(world.tuning.goals.ball.kick, way));
            match ball.net_at(end) {
                Some(net) if net.team == me.team => None,
                Some(_) => Some(A_GOAL + before * A_STEP_NEARER),
                None => Some(
                    (before - to_net.steps_to(world, end)?) * A_STEP_NEARER
                        + FAVOURED_WAY * i32::from(way as u32 == favoured_way),
                ),
            }
        });
        let is_there = ball.tile() == at && ball.is_in_play(world.now);
        Some(self.goals_by(search, |stay, walk| {
            let way = Direction::ALL.into_iter().find(|&way| stay.tile.step(way) == at);
            match way.and_then(|way| Some((way, kicks[way as usize]?))) {
                _ if stay.tile == at => Worth::KeepOff,
                Some((way, worth)) => {
                    Worth::Goal(worth - walk * STEP_COST, if is_there { Task::WalkInto(way) } else { Task::Stand })
                }
                None => Worth::Nothing,
            }
        }))
    }

    /// A keeper stands right in front of its net, where its bombs can only blast the ball away from it.
    fn keep_the_net(&self, ball: &Ball, at: Tile, search: &mut Search) -> Candidates {
        let net = ball.net_of(self.me.team);
        let post = Tile::new(net.top.x, at.y.clamp(net.top.y, net.bottom.y)).step(ball.forward_for(self.me.team));
        self.goals_by(search, |stay, walk| match stay.tile.distance(post) {
            _ if stay.tile == at => Worth::KeepOff,
            off @ ..=2 => Worth::Goal(-off * 3 * STEP_COST - walk, Task::Stand),
            _ => Worth::Nothing,
        })
    }
}

/// Whether a step would kick a rolling ball toward a player's own net.
pub(in crate::bots) fn kicks_backward(world: &World, me: &Player, way: Direction) -> bool {
    world.ball.is_some_and(|ball| {
        let is_near = |roll: Roll| ball.is_ahead(me.pos, way, me.speed(world.now) + i32::from(roll.speed));
        way == ball.forward_for(me.team).opposite() && ball.roll.is_some_and(is_near)
    })
}
