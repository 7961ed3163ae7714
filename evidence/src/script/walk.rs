//! `goto X Y`: a walk to a tile, one frame's press at a time.

use std::fmt;

use powderkeg_session::{Device, Session};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Event, Life, WalkTo};
use powderkeg_sim::{Direction, Tile};

/// A walk is given up after so many frames in which it has come no nearer. A turtle against a belt takes 100 for a tile.
const MOST_STUCK_FRAMES: u32 = 600;
/// On the goal itself, a belt may undo every step toward the middle. The walk ends after this many that gain nothing.
const MOST_STUCK_FRAMES_ON_GOAL: u32 = 4;

#[derive(Clone, Debug)]
pub struct Walk {
    pub device: Device,
    /// The direction that is being held.
    pub held: Option<Direction>,
    goal: Tile,
    /// The least that has been left: the tiles, and on the goal the distance to its middle.
    least_left: (u32, i32),
    stuck_frames: u32,
    has_begun: bool,
}

/// What to do in the next frame.
pub(super) enum Stride {
    /// None while a countdown runs.
    Press(Option<Direction>),
    Arrived,
}

impl Walk {
    pub(super) fn new(device: Device, goal: Tile) -> Walk {
        Walk { device, held: None, goal, least_left: (u32::MAX, 0), stuck_frames: 0, has_begun: false }
    }

    /// The error says why the walk cannot go on.
    pub(super) fn next_stride(&mut self, session: &Session) -> Result<Stride, String> {
        let game = session.game_in_play().ok_or("a menu is open; close it first")?;
        let seat = session.seat_of(self.device).ok_or("that player has no seat")?;
        let (world, player) = (game.world(), game.world().player(seat));
        let Tile { x, y } = player.tile();
        let had_begun = std::mem::replace(&mut self.has_begun, true);
        let is_warp_taken =
            |event| matches!(event, Event::Warped { seat: by, from, .. } if (by, from) == (seat, self.goal));
        // An exit or a warp may end the walk short of the tile's middle.
        let can_walk = game.phase().is_live() && player.life == Life::Alive;
        if (had_begun && world.last_events().any(is_warp_taken)) || (player.tile() == self.goal && !can_walk) {
            return Ok(Stride::Arrived);
        }
        match game.phase() {
            Phase::Countdown => return Ok(Stride::Press(None)),
            _ if player.life != Life::Alive => return Err(format!("the player is knocked out at [{x},{y}]")),
            phase if !phase.is_live() => return Err(format!("the state is {} at [{x},{y}]", phase.slug())),
            _ => {}
        }
        let (direction, tiles_left) = match world.walk_to(player, self.goal) {
            WalkTo::Press(direction, tiles_left) => (direction, tiles_left),
            WalkTo::Arrived => return Ok(Stride::Arrived),
            WalkTo::NoWay => return Err(format!("there is no open way from [{x},{y}]")),
        };
        let is_on_goal = tiles_left == 0;
        let left = (tiles_left, if is_on_goal { player.pos.distance(self.goal.centre()) } else { 0 });
        self.stuck_frames = if left < self.least_left { 0 } else { self.stuck_frames + 1 };
        self.least_left = self.least_left.min(left);
        if is_on_goal && self.stuck_frames > MOST_STUCK_FRAMES_ON_GOAL {
            return Ok(Stride::Arrived);
        }
        if self.stuck_frames > MOST_STUCK_FRAMES {
            return Err(format!("the player is at [{x},{y}], and has come no nearer in {MOST_STUCK_FRAMES} frames"));
        }
        Ok(Stride::Press(Some(direction)))
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Device::Script(seat @ 1..) = self.device {
            write!(f, "p{} ", seat + 1)?;
        }
        write!(f, "goto {} {}", self.goal.x, self.goal.y)
    }
}
