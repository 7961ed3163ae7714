//! What has happened lately. Modes score from it, and the picture's effects start from it: frames may be dropped, so
//! an event stays here, with its tick, for as long as any effect lasts.

use std::collections::VecDeque;

use super::{Curse, Pickup};
use crate::{Direction, Position, Seat, Ticks, Tile};

const KEPT_FOR: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Fire, or a bubble that ran out. A bomb that fell from the sky has no owner.
    Fire { owner: Option<Seat> },
    /// An opponent touched their bubble.
    Popped { by: Seat },
    /// A monster touched them.
    Monster,
    /// A closing wall landed on them.
    Crushed,
    /// The keg went off in their hands. `giver` passed it to them.
    Keg { giver: Option<Seat> },
}

impl Cause {
    /// Whose doing it is, if anyone's.
    pub fn culprit(self) -> Option<Seat> {
        match self {
            Cause::Fire { owner: by } | Cause::Keg { giver: by } => by,
            Cause::Popped { by } => Some(by),
            Cause::Monster | Cause::Crushed => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A bomb has been put on the ground.
    BombPlaced { seat: Seat, tile: Tile },
    /// A bomb has gone off.
    Exploded { tile: Tile },
    /// A block or a crate has broken.
    BlockBroken { tile: Tile, by: Option<Seat> },
    /// Fire has destroyed a pickup.
    PickupBurnt { tile: Tile },
    /// A player has taken a pickup.
    Collected { seat: Seat, pickup: Pickup, tile: Tile },
    /// A monster has begun to warn of a charge.
    Telegraphed,
    /// A charge has run into a wall.
    ChargeEnded,
    /// A charge has run over a block or a bomb, or a player has come back onto a crate.
    Trampled { tile: Tile, block: bool },
    /// A monster has been summoned.
    Summoned { tile: Tile },
    /// A monster has been hit, and lives.
    MonsterHurt { pos: Position },
    /// A monster has taken its last hit.
    MonsterKilled { pos: Position, by: Seat },
    /// Fire has glanced off a monster's armour.
    Clanged { pos: Position },
    /// A monster has split in two. This follows its `MonsterKilled`.
    Split { pos: Position },
    /// A monster has eaten the bomb on a tile.
    BombEaten { tile: Tile },
    /// A monster has put a bomb of its own on the ground.
    BombLaid { tile: Tile },
    /// The monster with this index has begun to show that it will summon, or drop or lay bombs.
    WoundUp { monster: u16 },
    /// The monster with this index has marked the tiles of a slam.
    SlamMarked { monster: u16 },
    /// A slam has struck. This is one of its tiles.
    Slammed { tile: Tile },
    /// The monster with this index has entered its next phase, and stands roaring.
    PhaseBegan { monster: u16, phase: u8 },
    /// A player has kicked the bomb with this number.
    Kicked { seat: Seat, bomb: u32 },
    /// A player has used up their item.
    ItemUsed { seat: Seat },
    /// A player has pressed the item button with no item to use. It changes nothing.
    Taunted { seat: Seat },
    /// Fire has reached a player, whatever it then does to them.
    Burnt { seat: Seat, own_bomb_placed_at: Option<Ticks> },
    /// Fire has taken a player's mount.
    MountLost { seat: Seat },
    /// Fire or a monster has taken one of a player's hearts.
    HeartLost { seat: Seat },
    /// Fire has put a player in a bubble.
    Trapped { seat: Seat },
    /// A player is out of a bubble, by a teammate or by their own needle.
    Freed { seat: Seat, by: Seat },
    /// A closing wall has landed.
    WallClosed { tile: Tile },
    /// A player has been knocked out.
    Killed { seat: Seat, cause: Cause },
    /// A player has used their detonator.
    Detonated { seat: Seat },
    /// A line has been laid. This follows a `BombPlaced` for each of its bombs.
    LineLaid { seat: Seat },
    /// A bomb has been thrown, with a glove or from a cart.
    Thrown { seat: Seat, bomb: u32 },
    /// The monster with this index has used its barrage. This follows a `Falling` for each bomb.
    Barraged { monster: u16 },
    /// A bomb has begun to fall.
    Falling { tile: Tile },
    /// A thrown or falling bomb has landed.
    Landed { bomb: u32, tile: Tile },
    /// A bomb has landed on a player.
    Stunned { seat: Seat },
    /// A player has caught a curse, from a pickup or a touch.
    Cursed { seat: Seat, curse: Curse },
    /// Someone has walked into a bush.
    Rustled { tile: Tile },
    /// Fire has destroyed a bush.
    BushBurnt { tile: Tile },
    /// A crate has been pushed onto `tile`.
    CrateMoved { seat: Seat, tile: Tile, way: Direction },
    /// A crate has broken. A `BlockBroken` for the same tile follows.
    CrateBroken { tile: Tile },
    /// A player has gone through a warp.
    Warped { seat: Seat, from: Tile, to: Tile },
    /// One of a dead player's upgrades or coins has landed on the floor.
    Spilled { pickup: Pickup, from: Tile, to: Tile },
    /// A dead player has boarded a cart.
    Boarded { seat: Seat },
    /// A player is back in, by revenge or by a respawn.
    Returned { seat: Seat },
    /// A player has picked up the crown.
    CrownTaken { seat: Seat },
    /// The crown's holder has dropped it.
    CrownFell { seat: Seat, tile: Tile },
    /// A coin or a gift has fallen from the sky.
    PickupFell { pickup: Pickup, tile: Tile },
    /// A new keg has been lit in a player's hands.
    KegLit { seat: Seat },
    /// The keg has changed hands.
    KegPassed { from: Seat, to: Seat },
    /// The keg has gone off. A `Killed` or a `HeartLost` follows.
    KegBlew { seat: Seat, tile: Tile },
    /// A player has walked into the ball.
    BallKicked { seat: Seat, tile: Tile },
    /// A blast has driven the ball.
    BallBlasted { tile: Tile },
    /// The ball has bounced off something.
    BallBounced { tile: Tile },
    /// The ball is back in the middle after a goal.
    BallReturned { tile: Tile },
    /// A team has scored. `by` is the scorer, who is on the other team if it was an own goal.
    Scored { team: u8, by: Option<Seat>, tile: Tile },
    /// Something has come to hold a plate down.
    PlatePressed { tile: Tile },
    /// A gate has opened.
    GateOpened { tile: Tile },
    /// A burnt crate is back in its place.
    CrateReturned { tile: Tile },
    /// A wave has begun. They count from 1.
    WaveBegan { number: u32 },
    /// A nest has begun to shake. A `Summoned` follows as its monster comes out.
    NestStirred { tile: Tile },
    /// A monster has burst against the keg.
    KegHit { tile: Tile },
    /// A cracked wall has been opened.
    SecretFound { tile: Tile },
}

impl Event {
    pub(crate) fn is_monster_hit(self) -> bool {
        matches!(self, Event::MonsterHurt { .. } | Event::MonsterKilled { .. })
    }
}

#[derive(Clone, Debug)]
pub struct Events(VecDeque<(Ticks, Event)>);

impl Events {
    pub(super) fn new() -> Events {
        Events(VecDeque::with_capacity(256))
    }

    pub(super) fn push(&mut self, now: Ticks, event: Event) {
        self.0.push_back((now, event));
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(Event) -> bool) {
        self.0.retain(|&(_, event)| keeps(event));
    }

    pub(super) fn forget_old(&mut self, now: Ticks) {
        while self.0.front().is_some_and(|&(at, _)| at + KEPT_FOR < now) {
            self.0.pop_front();
        }
    }

    /// The events of the last tick, oldest first.
    pub(crate) fn at(&self, now: Ticks) -> impl Iterator<Item = Event> {
        self.0.range(self.0.len() - self.since(now).count()..).map(|&(_, event)| event)
    }

    /// The events from a tick on, newest first.
    pub fn since(&self, tick: Ticks) -> impl Iterator<Item = (Ticks, Event)> {
        self.0.iter().rev().copied().take_while(move |&(at, _)| at >= tick)
    }
}
