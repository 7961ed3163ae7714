//! The sound effect of each of a match's events, and where it comes from.

use powderkeg_sim::setup::Outfit;
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Tile};

use super::effects::Sfx;
use super::mixer::SoundCue;
use super::pickups::pickup_effect;

/// The pan at the edge of the map.
const EDGE_PAN: f32 = 0.6;

pub(super) fn event_cue(event: Event, game: &Match) -> SoundCue {
    let world = game.world();
    let tile_of = |seat| Some(world.player(seat).cart.map_or(world.player(seat).pos, |cart| cart.pos).tile());
    let (effect, tile) = match event {
        Event::BombPlaced { tile, .. } => (Sfx::Place, Some(tile)),
        Event::Exploded { tile } => (Sfx::Blast, Some(tile)),
        Event::BlockBroken { tile, .. } | Event::Trampled { tile, .. } => (Sfx::Rubble, Some(tile)),
        Event::PickupBurnt { tile } => (Sfx::Sizzle, Some(tile)),
        Event::Collected { pickup, tile, .. } => (pickup_effect(pickup), Some(tile)),
        Event::Telegraphed | Event::WoundUp { .. } => (Sfx::Growl, None),
        Event::ChargeEnded => (Sfx::Crash, None),
        Event::Summoned { tile } => (Sfx::Summon, Some(tile)),
        Event::MonsterHurt { pos } => (Sfx::Hurt, Some(pos.tile())),
        Event::MonsterKilled { pos, .. } if world.bosses().any(|boss| !boss.is_alive() && boss.middle() == pos) => {
            (Sfx::Downfall, Some(pos.tile()))
        }
        Event::MonsterKilled { pos, .. } => (Sfx::Slain, Some(pos.tile())),
        Event::Kicked { seat, .. } => (Sfx::Kick, tile_of(seat)),
        Event::ItemUsed { seat } => (Sfx::Item, tile_of(seat)),
        Event::Taunted { seat } => (taunt_effect(&game.setup().seats[seat.index()].outfit), tile_of(seat)),
        Event::Burnt { seat, .. } => (Sfx::Sizzle, tile_of(seat)),
        Event::MountLost { seat } => (Sfx::Thrown, tile_of(seat)),
        Event::HeartLost { seat } => (Sfx::Heart, tile_of(seat)),
        Event::Trapped { seat } => (Sfx::Bubble, tile_of(seat)),
        Event::Freed { seat, .. } => (Sfx::Freed, tile_of(seat)),
        Event::WallClosed { tile } => (Sfx::Wall, Some(tile)),
        Event::Killed { seat, .. } => (Sfx::Death, tile_of(seat)),
        Event::Detonated { seat } => (Sfx::Click, tile_of(seat)),
        Event::LineLaid { seat } => (Sfx::Line, tile_of(seat)),
        Event::Thrown { seat, .. } => (Sfx::Toss, tile_of(seat)),
        Event::Barraged { .. } => (Sfx::Roar, None),
        Event::Falling { tile } => (Sfx::Whistle, Some(tile)),
        Event::Landed { tile, .. } => (Sfx::Land, Some(tile)),
        Event::Stunned { seat } => (Sfx::Daze, tile_of(seat)),
        Event::Cursed { seat, .. } => (Sfx::Hex, tile_of(seat)),
        Event::Rustled { tile } => (Sfx::Rustle, Some(tile)),
        Event::BushBurnt { tile } => (Sfx::Crackle, Some(tile)),
        Event::CrateMoved { tile, .. } => (Sfx::Scrape, Some(tile)),
        Event::CrateBroken { tile } => (Sfx::Splinter, Some(tile)),
        Event::Warped { to, .. } => (Sfx::Warp, Some(to)),
        Event::Spilled { from, .. } => (Sfx::Spill, Some(from)),
        Event::Boarded { seat } => (Sfx::Cart, tile_of(seat)),
        Event::Returned { seat } => (Sfx::Return, tile_of(seat)),
        Event::CrownTaken { seat } => (Sfx::Crowned, tile_of(seat)),
        Event::CrownFell { tile, .. } => (Sfx::Clang, Some(tile)),
        Event::PickupFell { tile, .. } => (Sfx::Drop, Some(tile)),
        Event::KegLit { seat } => (Sfx::KegLit, tile_of(seat)),
        Event::KegPassed { to, .. } => (Sfx::KegPass, tile_of(to)),
        Event::KegBlew { tile, .. } => (Sfx::KegBlast, Some(tile)),
        Event::BallKicked { tile, .. } => (Sfx::BallKick, Some(tile)),
        Event::BallBlasted { tile } => (Sfx::BallBlast, Some(tile)),
        Event::BallBounced { tile } => (Sfx::BallBounce, Some(tile)),
        Event::BallReturned { tile } => (Sfx::KickOff, Some(tile)),
        Event::Scored { tile, .. } => (Sfx::Cheer, Some(tile)),
        Event::PlatePressed { tile } => (Sfx::Plate, Some(tile)),
        Event::GateOpened { tile } => (Sfx::Gate, Some(tile)),
        Event::CrateReturned { tile } => (Sfx::Restock, Some(tile)),
        Event::WaveBegan { .. } => (Sfx::Wave, None),
        Event::NestStirred { tile } => (Sfx::Stir, Some(tile)),
        Event::KegHit { tile } => (Sfx::KegHit, Some(tile)),
        Event::SecretFound { tile } => (Sfx::Secret, Some(tile)),
        Event::Clanged { pos } => (Sfx::Armour, Some(pos.tile())),
        Event::Split { pos } => (Sfx::Split, Some(pos.tile())),
        Event::BombEaten { tile } => (Sfx::Gulp, Some(tile)),
        Event::BombLaid { tile } => (Sfx::Snicker, Some(tile)),
        Event::SlamMarked { .. } => (Sfx::Omen, None),
        Event::Slammed { tile } => (Sfx::Slam, Some(tile)),
        Event::PhaseBegan { .. } => (Sfx::Rage, None),
    };
    cue_at(effect, tile, world)
}

pub(super) fn cue_at(effect: Sfx, tile: Option<Tile>, world: &World) -> SoundCue {
    let across = tile.map_or(0.5, |tile| (tile.x as f32 + 0.5) / world.grid.width as f32);
    SoundCue { effect, pan: (2.0 * across - 1.0) * EDGE_PAN }
}

fn taunt_effect(outfit: &Outfit) -> Sfx {
    match outfit.taunt.as_deref() {
        Some("wave") => Sfx::YooHoo,
        Some("jig") => Sfx::Jig,
        Some("yawn") => Sfx::Yawn,
        Some("raspberry") => Sfx::Raspberry,
        Some("giggle") => Sfx::Giggle,
        _ => Sfx::Taunt,
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::content::{Curse, Pickup};
    use powderkeg_sim::{Direction, Seat, Setup};

    use super::*;

    #[test]
    fn each_event_of_the_party_rules_and_the_stages_has_an_effect_of_its_own() {
        let (game, seat, tile) = (Match::new(Setup::battle(1, 2, 1)).unwrap(), Seat(0), Tile::new(1, 1));
        let events = [
            Event::ItemUsed { seat },
            Event::BombPlaced { seat, tile },
            Event::Detonated { seat },
            Event::LineLaid { seat },
            Event::Thrown { seat, bomb: 1 },
            Event::Barraged { monster: 0 },
            Event::Falling { tile },
            Event::Landed { bomb: 1, tile },
            Event::Stunned { seat },
            Event::Cursed { seat, curse: Curse::Slow },
            Event::Rustled { tile },
            Event::BushBurnt { tile },
            Event::CrateMoved { seat, tile, way: Direction::Up },
            Event::CrateBroken { tile },
            Event::Warped { seat, from: tile, to: tile },
            Event::Spilled { pickup: Pickup::Bomb, from: tile, to: tile },
            Event::Boarded { seat },
            Event::Returned { seat },
            Event::CrownTaken { seat },
            Event::CrownFell { seat, tile },
            Event::Exploded { tile },
            Event::Kicked { seat, bomb: 1 },
            Event::PickupFell { pickup: Pickup::Coin, tile },
            Event::KegLit { seat },
            Event::KegPassed { from: seat, to: seat },
            Event::KegBlew { seat, tile },
            Event::BallKicked { seat, tile },
            Event::BallBlasted { tile },
            Event::BallBounced { tile },
            Event::BallReturned { tile },
            Event::Scored { team: 1, by: None, tile },
            Event::PlatePressed { tile },
            Event::GateOpened { tile },
            Event::CrateReturned { tile },
            Event::WaveBegan { number: 1 },
            Event::NestStirred { tile },
            Event::KegHit { tile },
            Event::SecretFound { tile },
            Event::Clanged { pos: tile.centre() },
            Event::Split { pos: tile.centre() },
            Event::BombEaten { tile },
            Event::BombLaid { tile },
            Event::SlamMarked { monster: 0 },
            Event::Slammed { tile },
            Event::PhaseBegan { monster: 0, phase: 1 },
        ];
        let effects = events.map(|event| event_cue(event, &game).effect);
        for (index, effect) in effects.iter().enumerate() {
            assert!(!effects[..index].contains(effect), "{:?}", events[index]);
        }
    }
}
