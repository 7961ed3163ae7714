//! Plays a match between bots, and picks the moments that may make a puzzle.

use powderkeg_sim::content::{Item, Mark};
use powderkeg_sim::map::Sheet;
use powderkeg_sim::modes::battle::generated_sheet;
use powderkeg_sim::puzzle::{Attempt, Kit, PLAYER, Puzzle, RIVAL, Task, WAIT};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::setup::arenas;
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::{Event, WalkTo};
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill, Ticks, Tile};

/// Where a match is played: an arena, or else a generated one, and a twist if there is one.
pub type Venue = (Option<&'static str>, Option<&'static str>);

pub const VENUES: [Venue; 20] = [
    (None, None),
    (None, Some("long-fire")),
    (None, Some("turbo")),
    (None, Some("kickers")),
    (None, Some("gloves")),
    (None, Some("detonators")),
    (None, Some("drills")),
    (None, Some("crates")),
    (None, Some("ice")),
    (Some("courtyard"), Some("turbo")),
    (Some("labyrinth"), None),
    (Some("labyrinth"), Some("gloves")),
    (Some("open-field"), Some("kickers")),
    (Some("warehouse"), None),
    (Some("four-gates"), None),
    (Some("catacombs"), None),
    (Some("ice-rink"), None),
    (Some("pot-shots"), None),
    (Some("snowball-fight"), None),
    (Some("sandcastle"), None),
];

const LONGEST_MATCH: Ticks = Ticks::seconds(50);
/// The most moments that are taken from one match.
const MOST_MOMENTS: usize = 40;
const LOOK_FOR_TRAPS_EVERY: Ticks = Ticks(50);
/// An expert with more tiles than this to run over is hardly ever caught, and the search would be long.
const MOST_ROOM: usize = 16;
/// These walk by a rule, so a person can tell where they will be.
const PATROLS: [&str; 2] = ["sentry", "skull"];
const PATROLS_IN_A_MATCH: usize = 14;
/// Every puzzle is played at the usual speed, so that a step takes as long as a wait.
const SPEED: u8 = Kit::BARE.stats.speed;

/// Unproved puzzles, from the first round of a Battle.
pub fn of_match(task: Task, venue: Venue, seed: u64) -> Vec<Puzzle> {
    let mut game = Match::new(setup(task, venue, seed)).expect("every venue makes a match");
    let mut bots = Bots::new(&game);
    let mut found = Vec::new();
    while game.phase().is_live() && game.tick() < LONGEST_MATCH && found.len() < MOST_MOMENTS {
        let mut inputs = Inputs::default();
        bots.play(&game, &mut inputs);
        game.step(&inputs);
        let world = game.world();
        if task == Task::Trap && game.tick().0.is_multiple_of(LOOK_FOR_TRAPS_EVERY.0) {
            found.extend(world.seats().filter_map(|seat| trap(&game, seat)));
        }
        for event in world.last_events() {
            match (task, event) {
                (Task::Escape, Event::BombPlaced { tile, .. }) => {
                    let is_near = |&seat: &Seat| world.player(seat).tile().distance(tile) <= 3;
                    found.extend(world.seats().filter(is_near).filter_map(|seat| escape(&game, seat)));
                }
                (Task::Clear, Event::BombPlaced { seat, .. }) => found.extend(clear(&game, seat)),
                _ => {}
            }
        }
    }
    found
}

/// The bots begin well armed, and on a map that is half dug, so that little time goes on digging.
fn setup(task: Task, (arena, twist): Venue, seed: u64) -> Setup {
    let mut stream = Stream::new(seed, 0, Purpose::Monsters);
    let drawn = arenas::all().find(|it| Some(it.origin.as_str()) == arena);
    let mut sheet =
        drawn.map_or_else(|| generated_sheet(seed, 8), |it| Sheet::read(&it.text).expect("an arena is a map"));
    let tiles_with = |sheet: &Sheet, wanted: &dyn Fn(Mark) -> bool| -> Vec<Tile> {
        sheet.tiles().filter(|&tile| sheet.letter(tile).and_then(Mark::of).is_some_and(wanted)).collect()
    };
    let blocks = tiles_with(&sheet, &|mark| matches!(mark, Mark::Block | Mark::MaybeBlock));
    sheet.set(blocks.into_iter().filter(|_| stream.percent(40)).map(|tile| (tile, Mark::Floor)));
    let starts = tiles_with(&sheet, &|mark| matches!(mark, Mark::Start(_)));
    if task == Task::Clear {
        let mut floor = tiles_with(&sheet, &|mark| mark == Mark::Floor);
        floor.retain(|tile| starts.iter().all(|start| start.distance(*tile) > 2));
        let kinds = PATROLS.map(|slug| Mark::Monster(Tuning::current().kind_named(slug).expect("it is in the tuning")));
        sheet.set((0..PATROLS_IN_A_MATCH).filter_map(|_| stream.pick(&floor).zip(stream.pick(&kinds))));
    }
    for (key, value) in [("bombs", "3+"), ("range", "3+"), ("goal", "last")] {
        sheet.set_key(key, Some(value));
    }
    let setup = Setup::battle(seed, starts.len(), 1).with_maps(&[&sheet.to_string()]);
    let setup = setup.and_then(|setup| twist.into_iter().try_fold(setup, Setup::with_twist)).expect("the venue exists");
    Seat::first(starts.len()).fold(setup, |setup, seat| setup.with_bot(seat, Skill::Hard))
}

fn escape(game: &Match, seat: Seat) -> Option<Puzzle> {
    let here = game.world().player(seat).tile();
    let near = game.world().bombs.iter().filter(|bomb| bomb.tile().distance(here) <= 5).count();
    let mut puzzle = (near >= 3).then(|| position(game, seat, Task::Escape))??;
    // A bomb of their own would burn for longer than it takes to get away.
    puzzle.player.stats.bombs = 0;
    Some(puzzle)
}

/// Two bots are near each other, with little room.
fn trap(game: &Match, seat: Seat) -> Option<Puzzle> {
    let here = game.world().player(seat).tile();
    game.world().players.iter().find(|other| other.is_in() && (2..=4).contains(&other.tile().distance(here)))?;
    let mut puzzle = position(game, seat, Task::Trap)?;
    puzzle.player.stats.bombs = puzzle.player.stats.bombs.clamp(1, 2);
    // With a shield, the answer is nearly always to stand in the fire.
    puzzle.player.item = puzzle.player.item.filter(|&item| item != Item::Shield);
    puzzle.rival = Kit::BARE;
    let [one, other] = puzzle.map.starts()[..] else { return None };
    let from = Tile::new(one.x.min(other.x) - 2, one.y.min(other.y) - 2);
    let puzzle = puzzle.cropped(from, Tile::new(one.x.max(other.x) + 2, one.y.max(other.y) + 2));
    let start = Attempt::of(&puzzle).ok()?;
    let world = start.game.world();
    let room = world
        .grid
        .iter()
        .filter(|&(tile, cell)| cell.is_open() && world.walk_to(world.player(RIVAL), tile) != WalkTo::NoWay);
    (4..=MOST_ROOM).contains(&room.count()).then_some(puzzle)
}

/// The player has one bomb, for the two or three monsters that are nearest.
fn clear(game: &Match, seat: Seat) -> Option<Puzzle> {
    let mut puzzle = position(game, seat, Task::Clear)?;
    let here = puzzle.map.starts()[PLAYER.index()];
    let far: Vec<Tile> = puzzle.map.monsters().map(|(tile, _)| tile).filter(|tile| tile.distance(here) > 5).collect();
    far.into_iter().for_each(|tile| puzzle.map.set(tile, Mark::Floor));
    puzzle.lit.clear();
    puzzle.player.stats.bombs = 1;
    let puzzle = puzzle.cropped(Tile::new(here.x - 4, here.y - 3), Tile::new(here.x + 4, here.y + 3));
    (2..=3).contains(&puzzle.map.monsters().count()).then_some(puzzle)
}

/// A position with no pickups, slowed down to the usual speed. Each fuse is a whole number of steps.
fn position(game: &Match, seat: Seat, task: Task) -> Option<Puzzle> {
    let mut puzzle = Puzzle::from_position(game, seat, task)?;
    let speed = std::mem::replace(&mut puzzle.player.stats.speed, SPEED);
    for bomb in &mut puzzle.lit {
        let steps = (bomb.fuse.0 * u32::from(speed) / u32::from(SPEED)).div_ceil(WAIT.0);
        bomb.fuse = Ticks(steps.min(12) * WAIT.0);
    }
    let pickups: Vec<Tile> =
        puzzle.map.marks().filter(|(_, it)| matches!(it, Mark::Pickup(_))).map(|it| it.0).collect();
    pickups.into_iter().for_each(|tile| puzzle.map.set(tile, Mark::Floor));
    Some(puzzle)
}
