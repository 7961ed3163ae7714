//! The state JSON that scripts check and shots store, and the part of it that an agent is sent. Its field names are a
//! promise, so they are spelt out here and never derived from the inner types.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::content::{Goal, Hand, Mark, Mount};
use crate::modes::battle::{Cup, Round};
use crate::modes::campaign::{Campaign, Stars};
use crate::modes::{Mode, Winner};
use crate::sorting::OrderBy;
use crate::world::{Ball, Bomb, Explosion, Fixture, Ground, Life, Monster, Player, World};
use crate::{Direction, Match, Position, Seat, Ticks, Tile};

/// How far ahead the closing walls are listed.
const WALLS_AHEAD: Ticks = Ticks::seconds(6);

/// The whole state of a match. A session adds `screen` to it, and says when it is paused.
pub fn describe(game: &Match) -> Value {
    let mut state = seen_by(game, None);
    state["enemies"] = json!(enemies(game.world()));
    state["seed"] = json!(game.setup().seed);
    state
}

/// The state while there is no match, as in the editor or while joining: every list is empty, and every count is 0.
pub fn of_no_match() -> Value {
    json!({
        "version": 1, "mode": null, "state": null, "seed": null, "tick": 0, "goal": null, "level": 0, "score": 0,
        "time_left": null, "winner": null, "soft_blocks_remaining": 0, "enemies_remaining": 0, "tiles": [], "paint": null,
        "walls": [], "warnings": [], "rustles": [], "players": [], "bombs": [], "crown": null, "explosions": [], "enemies": [],
        "stage": null, "twist": null, "potato": null, "ball": null, "cup": null, "daily": null, "puzzle": null,
    })
}

/// Writes what a seat sees. The enemies go straight to the serializer, since building 500 JSON objects takes long.
pub(crate) fn observation<S: Serializer>(game: &Match, seat: Seat, team: u8, serializer: S) -> Result<S::Ok, S::Error> {
    let mut state = seen_by(game, Some(team));
    state["seat"] = json!(seat);
    state["screen"] = json!("play");
    let fields = state.as_object().expect("the state is an object");
    let mut map = serializer.serialize_map(Some(fields.len()))?;
    for (name, value) in fields {
        match name.as_str() {
            "enemies" => map.serialize_entry(name, &enemies(game.world()))?,
            _ => map.serialize_entry(name, value)?,
        }
    }
    map.end()
}

/// The state as a team sees it, with `enemies` left for the caller to fill in. With no team, nothing is hidden.
fn seen_by(game: &Match, team: Option<u8>) -> Value {
    let world = game.world();
    let standing = game.standing();
    json!({
        "version": 1,
        "mode": game.setup().rules.slug(),
        "state": game.phase().slug(),
        "tick": game.tick(),
        "goal": world.goal().slug(),
        "level": standing.level,
        "score": standing.score,
        "time_left": standing.time_left,
        "winner": standing.winner.map(winner),
        "soft_blocks_remaining": world.grid.blocks_left(),
        "enemies_remaining": world.monsters_left(),
        "tiles": rows(world, |tile| letter(world, tile, team)),
        "paint": (world.goal() == Goal::Paint).then(|| rows(world, |tile| painter(world, tile))),
        "walls": walls(world),
        "warnings": world.warnings().map(|(at, due)| json!({ "tile": tile(at), "ticks_left": due - world.now })).collect::<Value>(),
        "rustles": world.rustles().map(|(bush, ago)| json!({ "tile": tile(bush), "ticks_ago": ago })).collect::<Value>(),
        "players": list(&world.players, |each| player(each, game, team)),
        "bombs": bombs(world, team),
        "crown": world.crown.map(|crown| json!({ "tile": tile(crown.tile), "holder": crown.holder })),
        "daily": game.daily().map(|it| json!({
            "day": it.rules.day, "levels_cleared": it.levels_cleared, "chain": it.chain, "knockouts": it.knockouts,
        })),
        "twist": game.twist().map(|twist| &twist.slug),
        "potato": world.potato.map(|it| json!({ "holder": it.carrier, "ticks_left": it.left })),
        "ball": world.ball.map(|it| ball(&it, world.now)),
        "cup": game.cup().map(|it| cup(it, world)),
        "explosions": list(&world.explosions, |explosion| json!({
            "cells": burning_cells(explosion, world),
            "ticks_left": explosion.ends_at - world.now,
        })),
        "enemies": null,
        "puzzle": if let Mode::Puzzle(it) = game.mode() { json!({ "task": it.puzzle.task.slug(), "bombs_left": it.bombs_left }) } else { Value::Null },
        "stage": if let Mode::Campaign(campaign) = game.mode() { stage(campaign, world) } else { Value::Null },
    })
}

fn stage(campaign: &Campaign, world: &World) -> Value {
    let (map, mission) = (campaign.map(), world.mission.as_deref());
    let stars = campaign.stage_tally.stars(map, world);
    let plates = mission.iter().flat_map(|it| it.plates.tiles.iter().zip(&it.plates.held));
    let stirring = mission.and_then(|it| it.nests.stirring);
    json!({
        "objective": world.objective().slug(),
        "difficulty": campaign.difficulty.slug(),
        "played": campaign.stage_tally.played,
        "par": map.par(),
        "on_par": stars.has(Stars::PAR),
        "deed_done": stars.has(Stars::DEED),
        "secret_found": stars.has(Stars::SECRET),
        "stars": campaign.stars[world.number as usize - 1].count(),
        "plates": plates.map(|(&plate, is_held)| json!({ "tile": tile(plate), "held": is_held })).collect::<Value>(),
        "wave": mission.map_or(0, |it| it.nests.begun),
        "stirring": stirring.map(|(nest, at)| json!({ "tile": tile(nest), "ticks_left": at - world.now })),
        "keg": world.keg().map(|keg| json!({ "tile": tile(keg.tile), "hp": keg.hp })),
    })
}

fn cup(cup: &Cup, world: &World) -> Value {
    let seat = |seat: Seat| json!({ "points": cup.points(seat), "gained": cup.gained(seat), "place": cup.place(seat) });
    let round = |round: &Round| json!({ "arena": round.map.keys.name, "goal": round.goal().slug(), "twist": round.twist().map(|it| &it.slug) });
    json!({
        "id": cup.id(),
        "name": cup.rules.name,
        "length": cup.rules.length,
        "double": cup.is_double(world.number),
        "seats": world.seats().map(seat).collect::<Value>(),
        "pick": cup.pick.filter(|pick| world.now >= pick.opens_at).map(|pick| json!({
            "seats": world.seats().filter(|&seat| cup.is_picker(seat)).collect::<Vec<Seat>>(),
            "choices": cup.choices().map(round),
            "marked": pick.marked,
            "taken": pick.taken_at.is_some(),
            "ticks_left": pick.time_left(world.now),
        })),
    })
}

fn ball(ball: &Ball, now: Ticks) -> Value {
    json!({
        "tile": tile(ball.tile()),
        "pos": position(ball.pos),
        "moving": ball.roll.map(|roll| roll.way),
        "back_in": ball.back_at - now,
        "nets": list(&ball.nets, |net| json!({ "team": net.team, "tiles": net.tiles().map(tile).collect::<Value>() })),
    })
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> Value) -> Value {
    items.iter().map(describe).collect()
}

fn tile(tile: Tile) -> Value {
    json!([tile.x, tile.y])
}

fn position(position: Position) -> Value {
    json!([position.x, position.y])
}

/// The bombs that a team sees on the ground and in the air, oldest first.
fn bombs(world: &World, team: Option<u8>) -> Value {
    let lying = world.bombs.iter().filter(|bomb| team.is_none_or(|team| world.sees_bomb(team, bomb)));
    let flying = world.flights.iter().map(|flight| (&flight.bomb, flight.way, true));
    let mut bombs: Vec<(&Bomb, Option<Direction>, bool)> =
        lying.map(|bomb| (bomb, bomb.moving, false)).chain(flying).collect();
    bombs.order_by(|(bomb, ..)| bomb.number);
    list(&bombs, |&(bomb, moving, flying)| {
        json!({
            "tile": tile(bomb.tile()),
            "pos": position(bomb.pos),
            "fuse": bomb.explodes_at - world.now,
            "owner": bomb.owner,
            "range": bomb.range,
            "flying": flying,
            "moving": moving,
            "pierce": bomb.pierces,
            "remote": bomb.is_remote(),
        })
    })
}

/// The tiles of an explosion that still burn. A closing wall puts out the fire that it lands on.
fn burning_cells(explosion: &Explosion, world: &World) -> Vec<Value> {
    explosion.blast().tiles().filter(|&cell| world.grid[cell].is_burning(world.now)).map(tile).collect()
}

fn winner(winner: Winner) -> Value {
    match winner {
        Winner::Team(team) => json!(team),
        Winner::Draw => json!("draw"),
    }
}

fn rows(world: &World, letter: impl Fn(Tile) -> char) -> Vec<String> {
    (0..world.grid.height).map(|y| (0..world.grid.width).map(|x| letter(Tile::new(x, y))).collect()).collect()
}

fn letter(world: &World, tile: Tile, team: Option<u8>) -> char {
    let cell = &world.grid[tile];
    let is_hidden =
        team.is_some() && cell.ground == Ground::Block && cell.fixture == Fixture::Exit && !world.shows_exit(tile);
    if is_hidden { Mark::Block.ground_letter() } else { cell.letter(world.now) }
}

fn painter(world: &World, tile: Tile) -> char {
    world.grid[tile].paint.map_or('.', |seat| char::from(b'0' + seat.0))
}

fn walls(world: &World) -> Value {
    let coming = world.closing.iter().flat_map(|closing| closing.coming()).map(|(wall, at)| (wall, at - world.now));
    let near = coming.take_while(|&(_, left)| left <= WALLS_AHEAD);
    near.map(|(wall, left)| json!({ "tile": tile(wall), "ticks_left": left })).collect()
}

fn player(player: &Player, game: &Match, team: Option<u8>) -> Value {
    let world = game.world();
    let mut fields = json!({
        "tile": tile(player.tile()),
        "pos": position(player.pos),
        "state": match player.life {
            Life::Alive => "alive",
            Life::Trapped { .. } => "trapped",
            Life::Dying { .. } => "dying",
            Life::Dead { .. } => "dead",
        },
        "alive": player.is_in(),
        "team": player.team,
        "lives": game.standing().lives.unwrap_or(player.is_in().into()),
        "hearts": player.hearts,
        "assist": player.assist,
        "bomb_capacity": player.stats.bombs,
        "active_bombs": team.map_or(player.live_bombs, |team| world.bombs_seen(team, player)),
        "blast_range": player.stats.range,
        "speed": player.speed(world.now),
        "intent": player.intent,
        "kick": player.stats.kick,
        "mount": player.mount.map(Mount::slug),
        "item": player.item,
        "gold": player.gold,
        "facing": player.facing,
        "pierce": player.stats.pierce,
        "hand": player.stats.hand.map(Hand::slug),
        "curse": player.curse.map(|(curse, _)| curse.slug()),
        "stunned": player.is_stunned(world.now + Ticks(1)),
        "cart": player.cart.map(|cart| tile(cart.pos.tile())),
        "points": player.points,
        "class": game.setup().seats[player.seat.index()].class,
        "wins": game.mode().wins(player.seat),
        "bubble_left": player.bubble_left(world.now),
        "safe_left": player.safe_left(world.now),
        "curse_left": player.curse.map_or(Ticks(0), |(_, until)| until - world.now),
    });
    let hidden: &[&str] = match team {
        Some(team) if world.hides_player(team, player) => &["tile", "pos", "facing", "intent", "stunned"],
        Some(team) if team != player.team && !player.is_in() => &["intent"],
        _ => &[],
    };
    hidden.iter().for_each(|&field| fields[field] = Value::Null);
    fields
}

/// One of `enemies`. The fields are in alphabetical order, as those of the other objects come out.
#[derive(Serialize)]
struct Enemy<'a> {
    action: &'static str,
    alive: bool,
    direction: Option<Direction>,
    hp: u8,
    kind: &'a str,
    move_timer: u32,
    phase: u8,
    pos: [i32; 2],
    safe_left: Ticks,
    size: u8,
    skill: Option<&'static str>,
    tile: [i32; 2],
}

fn enemies(world: &World) -> Vec<Enemy<'_>> {
    let enemy = |monster: &Monster| {
        let kind = world.tuning.kind(monster.kind);
        let units_to_centre = monster.direction.map_or(0, |way| monster.pos.gap(way)) as u32;
        Enemy {
            action: monster.action.slug(),
            alive: monster.is_alive(),
            direction: monster.facing(),
            hp: monster.hp,
            kind: &kind.slug,
            move_timer: units_to_centre.div_ceil(world.speed_of(monster).into()),
            phase: monster.phase,
            pos: [monster.pos.x, monster.pos.y],
            safe_left: monster.safe_until - world.now,
            size: monster.size,
            skill: world.pose(monster).map(|(slug, _)| slug),
            tile: [monster.tile().x, monster.tile().y],
        }
    };
    world.monsters.iter().map(enemy).collect()
}
