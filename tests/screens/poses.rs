//! Each class acts out what happens to it. With `POWDERKEG_SHOTS=DIR`, every scene is saved as a strip of frames.

use std::sync::Arc;

use powderkeg_render::{Canvas, draw};
use powderkeg_session::profile::{WARES, WareKind};
use powderkeg_session::settings::Settings;
use powderkeg_session::{Command, Config, Device, Frame, Platform, Session};
use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{Outfit, Rules};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Direction, Match, Setup};

use super::scene::{Scene, at_seats, save_strip, shot};
use super::taunts::item_press;

/// The side of the square round the first player that is looked at, in art pixels.
const SIDE: usize = 40;
const SCREEN: (usize, usize) = (384, 224);

/// Three players, of whom the first is in the open with `beside` on their right.
fn yard(class: &str, outfit: &Outfit, beside: char) -> Scene {
    let row = ".........";
    let map = format!("{row}\n{row}\n{row}\n...1{beside}....\n{row}\n{row}\n.......32");
    let mut setup = Setup::clone(Scene::on(&map, &[1, 2, 3]).game().setup());
    setup.seats[0].class = class.to_owned();
    setup.seats[0].outfit = outfit.clone();
    Scene::of(Match::new(setup).unwrap())
}

/// The pixels round the first player in each of a scene's last ticks.
fn film(scene: &Scene, ticks: usize, reduced_flashing: bool) -> Vec<Vec<u32>> {
    let settings = Arc::new(Settings { reduced_flashing, screen_shake: false, ..Settings::default() });
    let mut canvas = Canvas::new(SCREEN.0, SCREEN.1);
    let picture = |game: &Match| {
        draw(&Frame { settings: Arc::clone(&settings), ..Frame::of(game.clone(), game.tick().0.into()) }, &mut canvas);
        let (arena, world) = (canvas.arena_place().unwrap(), game.world());
        let tile = world.players[0].tile();
        let on_screen = |art: i32| (2 * art + 1) * arena.w / ((world.grid.width + 2) * 32);
        let pixel = |index: usize| {
            let (x, y) = (tile.x * 16 + 4 + (index % SIDE) as i32, tile.y * 16 - 4 + (index / SIDE) as i32);
            canvas.pixels()[(arena.y + on_screen(y)) as usize * SCREEN.0 + (arena.x + on_screen(x)) as usize]
        };
        (0..SIDE * SIDE).map(pixel).collect()
    };
    scene.last(ticks).iter().map(picture).collect()
}

fn until(mut scene: Scene, is_reached: impl Fn(&Match) -> bool) -> Scene {
    while !is_reached(scene.game()) {
        assert!(scene.game().tick().0 < 2000);
        scene = scene.wait(1);
    }
    scene
}

/// The first player's knockout, which comes long after the fire has gone.
fn knocked_out(scene: Scene) -> Scene {
    until(scene.bomb(0), |game| !game.world().players[0].is_in())
}

fn round_won(scene: Scene) -> Scene {
    until(scene.bomb(1).bomb(2), |game| game.phase() == Phase::RoundOver).wait(44)
}

/// Each thing that a hero does, with how many of the scene's last ticks show it.
fn acts(class: &str, outfit: &Outfit) -> Vec<(String, Scene, usize)> {
    let start = |beside| yard(class, outfit, beside);
    let with = |beside, way: Direction| start(beside).walk(0, Right, 20).walk(0, way, 1).wait(1);
    let is_trapped = |game: &Match| matches!(game.world().players[0].life, Life::Trapped { .. });
    let is_kick = |event| matches!(event, Event::Kicked { .. });
    let mut acts = vec![
        ("taunt".to_owned(), start('.').give(0, item_press(), 1).wait(59), 60),
        ("taunt-riding".to_owned(), with('p', Left).give(0, item_press(), 1).wait(59), 60),
        ("riding".to_owned(), with('p', Left).walk(0, Left, 16), 16),
        ("trapped".to_owned(), until(start('.').bomb(0), is_trapped).wait(120), 60),
        ("knocked-out".to_owned(), knocked_out(start('.')).wait(74), 76),
        ("win".to_owned(), round_won(start('.')), 44),
    ];
    for way in [Down, Up, Left] {
        let beside_a_bomb = with('k', way).bomb(0).walk(0, way.opposite(), 22);
        let kicking = (0..).map(|ticks| beside_a_bomb.clone().walk(0, way, ticks)).take(30);
        let kicked = kicking.into_iter().find(|scene| scene.game().world().last_events().any(is_kick)).unwrap();
        acts.push((format!("idle-{way:?}"), with('.', way).wait(200), 200));
        acts.push((format!("place-{way:?}"), with('.', way).bomb(0).wait(19), 20));
        acts.push((format!("kick-{way:?}"), kicked.wait(19), 20));
        acts.push((format!("throw-{way:?}"), with(')', way).bomb(0).wait(20).bomb(0).wait(19), 20));
    }
    acts
}

/// How many pixels differ between two pictures.
fn changes(one: &[u32], other: &[u32]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a != b).count()
}

fn brightness(picture: &[u32]) -> u32 {
    let luma = |pixel: &u32| 299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255);
    picture.iter().map(luma).sum::<u32>() / 1000 / picture.len() as u32
}

/// The largest step in mean brightness from one tick to the next, out of 255.
fn worst_flash(film: &[Vec<u32>]) -> u32 {
    film.windows(2).map(|pair| brightness(&pair[0]).abs_diff(brightness(&pair[1]))).max().unwrap()
}

/// With reduced flashing, nothing that a hero does makes a larger step.
const GENTLE: u32 = 14;

#[test]
fn every_class_moves_in_all_that_it_does_dressed_or_not_and_never_flashes() {
    let dressed = Outfit { hat: Some("wizard".to_owned()), dye: dye(), ..Outfit::default() };
    for class in &Tuning::current().classes {
        for (clothes, outfit) in [("plain", &Outfit::default()), ("dressed", &dressed)] {
            for (act, scene, ticks) in acts(&class.slug, outfit) {
                let (name, film) = (format!("{}-{clothes}-{act}", class.slug), film(&scene, ticks, true));
                save_strip(&film, SIDE, &name);
                assert!(film.iter().any(|picture| changes(picture, &film[0]) >= 12), "{name} stands still");
                assert!(worst_flash(&film) <= GENTLE, "{name}: {}", worst_flash(&film));
            }
        }
    }
}

fn dye() -> Option<String> {
    WARES.iter().find(|ware| ware.kind == WareKind::Dye).map(|ware| ware.slug.to_owned())
}

#[test]
fn every_class_shows_each_bought_pose_and_taunt_without_flashing_and_each_taunt_has_its_sound() {
    for class in &Tuning::current().classes {
        let (mut films, mut sounds) = (Vec::new(), vec!["Taunt".to_owned()]);
        for ware in WARES.iter().filter(|ware| matches!(ware.kind, WareKind::Pose | WareKind::Taunt)) {
            let mut outfit = Outfit::default();
            ware.set_worn(&mut outfit, true);
            let mut scene = yard(&class.slug, &outfit, '.').give(0, item_press(), 1).wait(43);
            if ware.kind == WareKind::Pose {
                scene = round_won(scene);
            } else {
                let sound = scene.sounds(at_seats(&[0])).pop().unwrap();
                assert!(!sounds.contains(&sound), "{}", ware.slug);
                sounds.push(sound);
            }
            let (name, film) = (format!("{}-{}", class.slug, ware.slug), film(&scene, 44, true));
            save_strip(&film, SIDE, &name);
            assert!(!films.contains(&film) && worst_flash(&film) <= GENTLE, "{name}: {}", worst_flash(&film));
            films.push(film);
        }
    }
}

#[test]
fn a_knockout_flashes_unless_flashing_is_reduced() {
    let scene = knocked_out(yard("pawn", &Outfit::default(), '.')).wait(74);
    let [usual, reduced] = [false, true].map(|is_reduced| film(&scene, 76, is_reduced));
    save_strip(&usual, SIDE, "knockout");
    assert!(worst_flash(&usual) > GENTLE && worst_flash(&reduced) <= GENTLE);
}

#[test]
fn someone_who_leaves_a_bush_does_not_show_that_they_laid_a_bomb_in_it() {
    let inside = Scene::on("1y....2\n.#.#.#.\n.......", &[1, 2]).wait(120).walk(0, Right, 20).wait(60);
    let mut at_the_edge = inside;
    while at_the_edge.clone().walk(0, Right, 1).game().world().players[0].tile().x == 1 {
        at_the_edge = at_the_edge.walk(0, Right, 1);
    }
    let (laid, passed) = (at_the_edge.clone().bomb(0).walk(0, Right, 6), at_the_edge.wait(1).walk(0, Right, 6));
    assert!(laid.pictures(6, at_seats(&[1])) == passed.pictures(6, at_seats(&[1])));
    assert!(laid.pictures(6, at_seats(&[0])) != passed.pictures(6, at_seats(&[0])));
}

#[test]
fn everyone_on_the_podium_moves() {
    let classes = ["pawn", "pawn", "pawn", "pawn", "warrior", "archer", "lancer", "monk"];
    let map = "1#2#3#4#5#6#7#8\n###############\n###############";
    let mut setup = Setup::clone(Scene::on(map, &[1, 2, 3, 4, 5, 6, 7, 8]).game().setup());
    setup.seats.iter_mut().zip(classes).for_each(|(seat, class)| seat.class = class.to_owned());
    setup.seats[0].outfit =
        Outfit { hat: Some("jester".to_owned()), pose: Some("backflip".to_owned()), ..Outfit::default() };
    let Rules::Battle(rules) = &mut setup.rules else { unreachable!() };
    rules.rounds = 1;
    let over = until((1..8).fold(Scene::of(Match::new(setup).unwrap()), Scene::bomb), Match::is_over);
    let mut canvas = Canvas::new(SCREEN.0, SCREEN.1);
    let mut picture = |number: u64| {
        draw(&Frame::of(over.game().clone(), number), &mut canvas);
        shot(&canvas, &format!("podium-{number}"));
        canvas.pixels().to_vec()
    };
    let pictures: Vec<Vec<u32>> = (0..8).map(|beat| picture(beat * 9)).collect();
    // Confetti is never in the colour of an outline.
    let outlines = |picture: &[u32], column: usize| -> Vec<bool> {
        let left = SCREEN.0 / 2 - 4 * 36 + column * 36 + 8;
        picture.chunks(SCREEN.0).flat_map(|row| &row[left..left + 20]).map(|&pixel| pixel == 0x1a1423).collect()
    };
    for column in 0..8 {
        assert!(pictures.iter().any(|picture| outlines(picture, column) != outlines(&pictures[0], column)), "{column}");
    }
}

#[test]
fn the_shop_is_painted_anew_only_while_it_shows_a_pose_or_a_taunt() {
    let mut session = Session::new(Config::for_person(Platform::Desktop), Default::default());
    session.open(&mut Vec::new());
    session.handle(Command::Menu, &mut Vec::new());
    let mut moves_after = |labels: &[&str]| {
        for label in labels {
            session.handle(Command::Choose(Device::Script(0), (*label).to_owned()), &mut Vec::new());
        }
        let (first, mut canvas) = (session.frame(), Canvas::new(2 * SCREEN.0, 2 * SCREEN.1));
        draw(&first, &mut canvas);
        (0..30).for_each(|_| _ = session.advance(&mut Vec::new()));
        let (later, before) = (session.frame(), canvas.pixels().to_vec());
        draw(&later, &mut canvas);
        shot(&canvas, &format!("shop-{}", labels.concat()));
        (later.shown.slug(), !later.looks_like(&first), canvas.pixels() != before)
    };
    assert_eq!(moves_after(&["Profiles and shop", "Shop"]), ("shop", false, false));
    assert_eq!(moves_after(&["More wares", "Fireworks"]), ("shop", true, true));
}

#[test]
fn a_portrait_has_the_bought_hat() {
    let outside_the_arena = |hat: Option<&str>| {
        let scene = yard("warrior", &Outfit { hat: hat.map(str::to_owned), ..Outfit::default() }, '.');
        let mut canvas = Canvas::new(2 * SCREEN.0, 2 * SCREEN.1);
        draw(&Frame::of(scene.game().clone(), 0), &mut canvas);
        shot(&canvas, &format!("portrait-{}", hat.unwrap_or("bare")));
        let left = canvas.arena_place().unwrap().x as usize;
        canvas.pixels().chunks(2 * SCREEN.0).flat_map(|row| &row[..left]).copied().collect::<Vec<u32>>()
    };
    for hat in WARES.iter().filter(|ware| ware.kind == WareKind::Hat) {
        assert!(changes(&outside_the_arena(Some(hat.slug)), &outside_the_arena(None)) >= 40, "{}", hat.slug);
    }
}
