//! The goal `ball`: one ball that is kicked by walking into it, and driven by blasts. It stops nobody, so it can hold
//! nobody in a fire, and nobody stops it by standing still, so a net cannot be plugged.

use arrayvec::ArrayVec;

use super::{Event, FIRE, Fixture, Ground, Life, Net, PUSH_SPEED, Player, World};
use crate::hash::Hasher;
use crate::tuning::Shot;
use crate::{Direction, MAX_SEATS, Position, Seat, Ticks, Tile};

/// How many goals win a round.
pub const GOALS_TO_WIN: u32 = 3;
/// How near a player's body must come to kick, along their way and across it.
const KICK_REACH: (i32, i32) = (70, 55);
/// A player cannot kick again so soon, which lets a ball that they kick at a wall come back past them.
const BETWEEN_OWN_KICKS: Ticks = Ticks(16);
/// Nobody can kick so soon after another, so the ball gets away from a scrum.
const BETWEEN_KICKS: Ticks = Ticks(8);

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub pos: Position,
    pub roll: Option<Roll>,
    /// Who last kicked it, or whose blast drove it.
    pub touched_by: Option<Seat>,
    pub touched_at: Ticks,
    /// For each net, the last attacker who touched the ball since it left the middle.
    shooters: [Option<Seat>; 2],
    /// After a goal, it is away until this tick.
    pub back_at: Ticks,
    /// Where it begins, and where it comes back.
    pub spot: Tile,
    /// The left net, and the right one.
    pub nets: [Net; 2],
    /// It is kept to be shown, since the world forgets its events. It touches no rule, and is not hashed.
    pub last_goal: Option<Scoring>,
}

/// A goal: the team that has scored it, the scorer as in [`Event::Scored`], and where and when the ball went in.
#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    pub team: u8,
    pub by: Option<Seat>,
    pub tile: Tile,
    pub at: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub way: Direction,
    pub speed: u8,
    /// How much further it goes after the tile that it is making for. A tile of floor takes 2, and one of ice 1.
    left: u8,
}

impl Roll {
    pub(crate) fn of(shot: Shot, way: Direction) -> Roll {
        Roll { way, speed: shot.speed, left: shot.tiles.saturating_mul(2) }
    }
}

impl Ball {
    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    pub fn is_in_play(&self, now: Ticks) -> bool {
        self.back_at <= now
    }

    /// The net that a team defends.
    pub fn net_of(&self, team: u8) -> &Net {
        &self.nets[usize::from(self.nets[1].team == team)]
    }

    /// The net in which a team scores.
    pub fn target_of(&self, team: u8) -> &Net {
        &self.nets[usize::from(self.nets[0].team == team)]
    }

    /// The net that holds a tile, if one does.
    pub(crate) fn net_at(&self, tile: Tile) -> Option<&Net> {
        self.nets.iter().find(|net| net.holds(tile))
    }

    /// Whether it is within a kick's reach and `margin` more, for a body that faces a way.
    pub(crate) fn is_ahead(&self, body: Position, way: Direction, margin: i32) -> bool {
        let (dx, dy) = way.delta();
        let (x, y) = (self.pos.x - body.x, self.pos.y - body.y);
        let (along, across) = (x * dx + y * dy, (x * dy - y * dx).abs());
        (-margin..=KICK_REACH.0 + margin).contains(&along) && across <= KICK_REACH.1 + margin
    }

    /// The way that a team attacks.
    pub fn forward_for(&self, team: u8) -> Direction {
        if self.nets[0].team == team { Direction::Right } else { Direction::Left }
    }

    /// The way that it rolls must be along a lane, so a turn puts it on its tile's centre.
    fn hit(&mut self, roll: Roll, by: Option<&Player>, now: Ticks) {
        self.pos = self.pos.toward_lane(roll.way, Tile::UNITS);
        self.roll = Some(roll);
        self.touched_by = by.map(|player| player.seat);
        if let Some(player) = by {
            self.shooters[usize::from(self.nets[0].team == player.team)] = Some(player.seat);
        }
        self.touched_at = now;
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.position(self.pos);
        hasher.direction(self.roll.map(|roll| roll.way));
        hasher.bytes(&self.roll.map_or([0; 2], |roll| [roll.speed, roll.left]));
        hasher
            .bytes(&[self.touched_by, self.shooters[0], self.shooters[1]].map(|seat| seat.map_or(u8::MAX, |it| it.0)));
        hasher.words(&[self.touched_at.0, self.back_at.0]);
    }
}

impl World {
    /// Clears the nets of blocks, and puts the ball in the middle. A map with no floor between the nets has no ball.
    pub(super) fn lay_out_pitch(&mut self) {
        let Some(nets) = Net::pair(self) else { return };
        for tile in nets.iter().flat_map(Net::tiles) {
            if self.grid[tile].ground.is_soft() {
                self.grid[tile].ground = Ground::Floor;
            }
        }
        self.ball = self.middle_floor().filter(|&spot| !nets.iter().any(|net| net.holds(spot))).map(|spot| Ball {
            pos: spot.centre(),
            roll: None,
            touched_by: None,
            touched_at: Ticks(0),
            shooters: [None; 2],
            back_at: Ticks(0),
            spot,
            nets,
            last_goal: None,
        });
    }

    pub(super) fn play_ball(&mut self) {
        let Some(mut ball) = self.ball.filter(|ball| ball.is_in_play(self.now)) else { return };
        if ball.back_at == self.now {
            self.announce(Event::BallReturned { tile: ball.spot });
        }
        // In a guess, the ball waits in the net until the goal is confirmed.
        if ball.net_at(ball.tile()).is_none() {
            self.hit_ball(&mut ball);
            self.roll_ball(&mut ball);
        }
        if let Some(&Net { team, .. }) = ball.net_at(ball.tile()).filter(|_| self.is_confirmed()) {
            self.score_against(team, &mut ball);
            let back_at = self.now + self.tuning.goals.ball.away_ticks;
            ball = Ball { pos: ball.spot.centre(), roll: None, touched_by: None, shooters: [None; 2], back_at, ..ball };
        }
        self.ball = Some(ball);
    }

    /// A blast that reaches the ball in this tick drives it. Failing that, the nearest player who walks into it kicks it.
    fn hit_ball(&mut self, ball: &mut Ball) {
        let (tile, tuning) = (ball.tile(), self.tuning.goals.ball);
        let fresh_fires = self.explosions.iter().filter(|fire| fire.ends_at == self.now + FIRE);
        if let Some(&fire) = fresh_fires.filter(|fire| fire.covers(tile)).min_by_key(|fire| fire.centre.distance(tile))
        {
            let way = self.blast_way(ball, fire.centre, fire.owner);
            ball.hit(Roll::of(tuning.blast, way), fire.owner.map(|seat| self.player(seat)), self.now);
            return self.announce(Event::BallBlasted { tile });
        }
        let kickers = || self.players.iter().filter(|player| self.walks_into(player, ball));
        let Some(least) = kickers().map(|player| player.pos.distance(ball.pos)).min() else { return };
        let nearest: ArrayVec<_, MAX_SEATS> =
            kickers().filter(|it| it.pos.distance(ball.pos) == least).map(|it| (it.seat, it.facing)).collect();
        if let Some((seat, facing)) = self.monster_stream.pick(&nearest) {
            ball.hit(Roll::of(tuning.kick, facing), Some(self.player(seat)), self.now);
            self.announce(Event::BallKicked { seat, tile });
        }
    }

    /// A blast drives the ball away from its bomb. A bomb right under it drives it toward the net that its owner attacks.
    fn blast_way(&self, ball: &Ball, bomb: Tile, owner: Option<Seat>) -> Direction {
        let tile = ball.tile();
        let away = Direction::ALL.into_iter().find(|&way| bomb.step(way).distance(tile) < bomb.distance(tile));
        away.unwrap_or(owner.map_or(Direction::Right, |seat| ball.forward_for(self.player(seat).team)))
    }

    fn walks_into(&self, player: &Player, ball: &Ball) -> bool {
        let wait_after = |last: Seat| if last == player.seat { BETWEEN_OWN_KICKS } else { BETWEEN_KICKS };
        ball.is_ahead(player.pos, player.facing, 0)
            && player.life == Life::Alive
            && !player.is_stunned(self.now)
            && (player.intent.is_some() || player.drift.is_some())
            && ball.touched_by.is_none_or(|last| self.now >= ball.touched_at + wait_after(last))
    }

    fn roll_ball(&mut self, ball: &mut Ball) {
        let tile = ball.tile();
        if ball.pos.is_centred() {
            let belt = Shot { speed: PUSH_SPEED as u8, tiles: 1 };
            let carried = || self.grid[tile].push_direction().filter(|&way| self.grid[tile.step(way)].is_open());
            let before = ball.roll;
            ball.roll = before.and_then(|roll| self.rolled_on(tile, roll));
            if before.zip(ball.roll).is_some_and(|(before, after)| before.way != after.way) {
                self.events.push(self.now, Event::BallBounced { tile });
            }
            ball.roll = ball.roll.or_else(|| self.rolled_on(tile, Roll::of(belt, carried()?)));
        }
        if let Some(Roll { way, speed, .. }) = ball.roll {
            let gap = Some(ball.pos.gap(way)).filter(|&gap| gap > 0).unwrap_or(Tile::UNITS);
            ball.pos = ball.pos.moved(way, gap.min(speed.into()));
        }
    }

    /// How a ball leaves a tile's centre, or None if it stops there. It bounces back off whatever is solid.
    fn rolled_on(&self, tile: Tile, roll: Roll) -> Option<Roll> {
        let is_open = |&way: &Direction| roll.left > 0 && self.grid[tile.step(way)].is_open();
        let way = [roll.way, roll.way.opposite()].into_iter().find(is_open)?;
        let cost = if self.grid[tile].fixture == Fixture::Ice { 1 } else { 2 };
        Some(Roll { way, left: roll.left.saturating_sub(cost), ..roll })
    }

    /// Where the ball will stop, or go into a net, if nothing changes meanwhile.
    pub(crate) fn resting_place(&self, ball: &Ball) -> Tile {
        let Some(roll) = ball.roll else { return ball.tile() };
        let next_centre = ball.pos.moved(roll.way, ball.pos.gap(roll.way)).tile();
        self.end_of_roll(ball, next_centre, roll)
    }

    /// Where a ball that leaves a tile stops, or goes into a net, if nothing changes meanwhile.
    pub(crate) fn end_of_roll(&self, ball: &Ball, mut tile: Tile, mut roll: Roll) -> Tile {
        while let Some(next) = self.rolled_on(tile, roll).filter(|_| ball.net_at(tile).is_none()) {
            (tile, roll) = (tile.step(next.way), next);
        }
        tile
    }

    /// The point goes to the last attacker who touched the ball. If none has, it is an own goal, and goes to their first player.
    fn score_against(&mut self, team: u8, ball: &mut Ball) {
        let scorer = ball.shooters[usize::from(ball.nets[1].team == team)];
        let first = self.players.iter().find(|player| player.team != team).map(|player| player.seat);
        let Some(seat) = scorer.or(first) else { return };
        self.players[seat.index()].points += 1;
        let (team, by, tile) = (self.player(seat).team, scorer.or(ball.touched_by), ball.tile());
        ball.last_goal = Some(Scoring { team, by, tile, at: self.now });
        self.announce(Event::Scored { team, by, tile });
    }
}
