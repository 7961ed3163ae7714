//! What has happened to a seat in one step, as counts for shaping a reward.

use powderkeg_sim::{Match, Seat, SeenEvent};

pub const NAMES: [&str; 11] = [
    "bombs",
    "blocks",
    "pickups",
    "trapped",
    "freed",
    "rescues",
    "knockouts",
    "deaths",
    "returns",
    "monsters",
    "points",
];

/// The index of each count, in the order of [`NAMES`].
#[derive(Clone, Copy)]
pub enum Count {
    Bombs,
    Blocks,
    Pickups,
    Trapped,
    Freed,
    Rescues,
    Knockouts,
    Deaths,
    Returns,
    Monsters,
    Points,
}

/// Adds the last tick's events to a seat's counts.
pub fn add(game: &Match, me: Seat, counts: &mut [i32]) {
    let team = |seat: Seat| game.world().player(seat).team;
    for event in game.view(me).events() {
        let count = match event {
            SeenEvent::BombPlaced { seat, .. } if seat == me => Count::Bombs,
            SeenEvent::BlockBroken { by, .. } if by == Some(me) => Count::Blocks,
            SeenEvent::Collected { seat, .. } if seat == me => Count::Pickups,
            SeenEvent::Trapped { seat } if seat == me => Count::Trapped,
            SeenEvent::Freed { seat, .. } if seat == me => Count::Freed,
            SeenEvent::Freed { by, .. } if by == me => Count::Rescues,
            SeenEvent::KnockedOut { seat, .. } if seat == me => Count::Deaths,
            SeenEvent::KnockedOut { seat, by } if by == Some(me) && team(seat) != team(me) => Count::Knockouts,
            SeenEvent::Returned { seat } if seat == me => Count::Returns,
            SeenEvent::MonsterKilled { by } if by == me => Count::Monsters,
            _ => continue,
        };
        counts[count as usize] += 1;
    }
}
