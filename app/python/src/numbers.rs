//! What a seat knows that belongs to no tile: its own state, and what the cards and the clock say.

use powderkeg_sim::world::Player;
use powderkeg_sim::{MAX_SEATS, Match, Ticks, Tile};

pub const NAMES: [&str; 24] = [
    "x",
    "y",
    "is_in",
    "in_cart",
    "stunned",
    "facing",
    "bubble_left",
    "safe_left",
    "spare_bombs",
    "bombs",
    "range",
    "speed",
    "kick",
    "pierce",
    "hand",
    "item",
    "mount",
    "curse",
    "curse_left",
    "time_left",
    "points",
    "rival_points",
    "teammates_in",
    "opponents_in",
];

#[derive(Clone, Copy, Default)]
struct Team {
    points: u32,
    still_in: u32,
}

/// Fills the numbers of the first seats, as many as `numbers` has room for.
pub fn fill(game: &Match, numbers: &mut [f32]) {
    let time_left = game.standing().time_left.unwrap_or_default();
    let mut teams = [Team::default(); MAX_SEATS + 1];
    for player in &game.world().players {
        teams[usize::from(player.team)].points += player.points;
        teams[usize::from(player.team)].still_in += u32::from(player.is_in());
    }
    for (me, numbers) in game.world().players.iter().zip(numbers.chunks_mut(NAMES.len())) {
        numbers.copy_from_slice(&numbers_of(me, game.world().now, time_left, teams));
    }
}

/// One player's numbers, in the order of [`NAMES`]. `teams` is indexed by team number.
fn numbers_of(me: &Player, now: Ticks, time_left: Ticks, mut teams: [Team; MAX_SEATS + 1]) -> [f32; NAMES.len()] {
    let mine = std::mem::take(&mut teams[usize::from(me.team)]);
    let tiles = |units: i32| units as f32 / Tile::UNITS as f32;
    let seconds = |span: Ticks| span.0 as f32 / Ticks::PER_SECOND as f32;
    let code = |index: Option<u8>| index.map_or(0.0, |index| f32::from(index + 1));
    let position = me.cart.map_or(me.pos, |cart| cart.pos);
    [
        tiles(position.x),
        tiles(position.y),
        me.is_in().into(),
        me.cart.is_some().into(),
        me.is_stunned(now + Ticks(1)).into(),
        code(Some(me.facing as u8)),
        seconds(me.bubble_left(now)),
        seconds(me.safe_left(now)),
        me.spare_bombs().into(),
        me.stats.bombs.into(),
        me.stats.range.into(),
        me.speed(now) as f32,
        me.stats.kick.into(),
        me.stats.pierce.into(),
        code(me.stats.hand.map(|hand| hand as u8)),
        code(me.item.map(|item| item as u8)),
        code(me.mount.map(|mount| mount as u8)),
        code(me.curse.map(|(curse, _)| curse as u8)),
        me.curse.map_or(0.0, |(_, until)| seconds(until - now)),
        seconds(time_left),
        mine.points as f32,
        teams.iter().fold(0, |most, rival| rival.points.max(most)) as f32,
        (mine.still_in - u32::from(me.is_in())) as f32,
        teams.iter().map(|rival| rival.still_in).sum::<u32>() as f32,
    ]
}
