//! The things in a view.

use crate::content::{Curse, Hand, Item, Mount};
use crate::world::{Bomb, Life, Monster, Player, World};
use crate::{Direction, Match, Position, Seat, Ticks, Tile};

/// A player who is alive or in a bubble. What they carry is on their [`Card`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenPlayer {
    /// Whose body it is.
    pub seat: Seat,
    /// From 1.
    pub team: u8,
    /// Where it is.
    pub position: Position,
    /// Whether it is in a bubble.
    pub trapped: bool,
    /// How many more bombs it can place now, going by those of its own that are seen.
    pub spare_bombs: u8,
    /// How many tiles its bombs reach.
    pub range: u8,
    /// Whether the fire of its bombs goes through blocks.
    pub pierces: bool,
    /// The way that it looks.
    pub facing: Direction,
    /// Whether a landing bomb has stunned it.
    pub stunned: bool,
    /// The time until its bubble bursts; 0 with no bubble.
    pub bubble_left: Ticks,
    /// How much longer fire does not hurt it.
    pub safe_left: Ticks,
}

impl SeenPlayer {
    pub(super) fn of(player: &Player, world: &World, seen_by: u8) -> SeenPlayer {
        SeenPlayer {
            seat: player.seat,
            team: player.team,
            position: player.pos,
            trapped: player.life != Life::Alive,
            spare_bombs: Player { live_bombs: world.bombs_seen(seen_by, player), ..*player }.spare_bombs(),
            range: player.stats.range,
            pierces: player.stats.pierce,
            facing: player.facing,
            stunned: player.is_stunned(world.now + Ticks(1)),
            bubble_left: player.bubble_left(world.now),
            safe_left: player.safe_left(world.now),
        }
    }
}

/// What the screen says of a seat, which no bush hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card<'a> {
    /// Whose card it is.
    pub seat: Seat,
    /// From 1.
    pub team: u8,
    /// Such as `pawn`.
    pub class: &'a str,
    /// Whether the player is alive or in a bubble.
    pub is_in: bool,
    /// Classic's lives; elsewhere 1 while the player is in.
    pub lives: u8,
    /// How many more hits an assist lets them take.
    pub hearts: u8,
    /// Rounds of Battle won.
    pub wins: u8,
    /// Ticks with the crown, tiles painted, coins held or goals scored.
    pub points: u32,
    /// Collected in this match.
    pub gold: u32,
    /// How many bombs they can have out at once.
    pub bombs: u8,
    /// How many tiles those reach.
    pub range: u8,
    /// Hundredths of a tile a tick, with any boost, mount or curse.
    pub speed: u8,
    /// Whether they can kick bombs.
    pub kick: bool,
    /// Whether their fire goes through blocks.
    pub pierce: bool,
    /// `glove` or `line`.
    pub hand: Option<&'static str>,
    /// Such as `needle`.
    pub item: Option<&'static str>,
    /// Such as `pig`.
    pub mount: Option<&'static str>,
    /// Such as `slow`, with the time that it has left.
    pub curse: Option<(&'static str, Ticks)>,
    /// Where they ride a revenge cart.
    pub cart: Option<Position>,
}

impl<'a> Card<'a> {
    pub(super) fn of(player: &Player, game: &'a Match) -> Card<'a> {
        let now = game.world().now;
        Card {
            seat: player.seat,
            team: player.team,
            class: &game.setup().seats[player.seat.index()].class,
            is_in: player.is_in(),
            lives: game.standing().lives.unwrap_or(player.is_in().into()),
            hearts: player.hearts,
            wins: game.mode().wins(player.seat),
            points: player.points,
            gold: player.gold,
            bombs: player.stats.bombs,
            range: player.stats.range,
            speed: player.speed(now) as u8,
            kick: player.stats.kick,
            pierce: player.stats.pierce,
            hand: player.stats.hand.map(Hand::slug),
            item: player.item.map(Item::slug),
            mount: player.mount.map(Mount::slug),
            curse: player.curse.map(|(curse, until)| (Curse::slug(curse), until - now)),
            cart: player.cart.map(|cart| cart.pos),
        }
    }
}

/// A bomb on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenBomb {
    /// Where it is.
    pub tile: Tile,
    /// The time until it goes off by itself.
    pub fuse: Ticks,
    /// How many tiles it reaches.
    pub range: u8,
    /// Where it is, more finely.
    pub position: Position,
    /// None for one that fell from the sky.
    pub owner: Option<Seat>,
    /// The way that it slides, is carried or flies.
    pub moving: Option<Direction>,
    /// Whether its fire goes through blocks.
    pub pierces: bool,
    /// Whether it was placed with a detonator in hand.
    pub is_remote: bool,
}

impl SeenBomb {
    pub(super) fn of(bomb: &Bomb, moving: Option<Direction>, now: Ticks) -> SeenBomb {
        SeenBomb {
            tile: bomb.tile(),
            fuse: bomb.explodes_at - now,
            range: bomb.range,
            position: bomb.pos,
            owner: bomb.owner,
            moving,
            pierces: bomb.pierces,
            is_remote: bomb.is_remote(),
        }
    }
}

/// A living monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenMonster<'a> {
    /// Such as `slime`.
    pub kind: &'a str,
    /// Where its top left tile is.
    pub position: Position,
    /// Its side, in tiles.
    pub size: u8,
    /// The way that it walks or is about to charge; None while it is shut in.
    pub facing: Option<Direction>,
    /// How many more hits it takes.
    pub hp: u8,
    /// `walking`, `telegraph` and then `charging`, `winding_up` before another skill, or `resting`.
    pub action: &'static str,
    /// The skill that it is announcing or using, such as `slam`.
    pub skill: Option<&'static str>,
    /// A boss's phase, from 0.
    pub phase: u8,
    /// How much longer fire does not hurt it.
    pub safe_left: Ticks,
}

impl<'a> SeenMonster<'a> {
    pub(super) fn of(monster: &Monster, world: &'a World) -> SeenMonster<'a> {
        SeenMonster {
            kind: &world.tuning.kind(monster.kind).slug,
            position: monster.pos,
            size: monster.size,
            facing: monster.facing(),
            hp: monster.hp,
            action: monster.action.slug(),
            skill: world.pose(monster).map(|(slug, _)| slug),
            phase: monster.phase,
            safe_left: monster.safe_until - world.now,
        }
    }
}

/// How a round, level or stage has ended for one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    /// It took the round, or cleared the level or stage.
    Won,
    /// Another team took the round, or the game is over.
    Lost,
    /// No team took the round.
    Draw,
}
