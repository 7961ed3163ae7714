//! The field can be read at a glance: who is who, whose bomb and paint that is, and what can be picked up.

use std::sync::Arc;

use powderkeg_render::{Canvas, LIVERIES, draw};
use powderkeg_session::Frame;
use powderkeg_session::profile::{WARES, WareKind};
use powderkeg_session::settings::Settings;
use powderkeg_sim::Direction::{Down, Right};
use powderkeg_sim::content::Pickup;
use powderkeg_sim::map::Theme;
use powderkeg_sim::setup::{Outfit, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Match, Setup};

use super::scene::{Scene, shot};

const TILE: usize = 16;
/// The first player is on tile (2, 2), with room all round.
const YARD: &str = ".......\n.......\n..1....\n.......\n......2";

/// The arena of a match, with one pixel for each of the art's.
struct Picture {
    pixels: Vec<u32>,
    width: usize,
}

impl Picture {
    /// The map must have no border of its own.
    fn of(scene: &Scene, colour_blind: bool, name: &str) -> Picture {
        let settings = Arc::new(Settings { colour_blind, screen_shake: false, ..Settings::default() });
        let mut canvas = Canvas::new(900, 600);
        draw(&Frame { settings, ..Frame::of(scene.game().clone(), 0) }, &mut canvas);
        shot(&canvas, name);
        let (place, grid) = (canvas.arena_place().unwrap(), &scene.game().world().grid);
        let [width, height] = [grid.width, grid.height].map(|tiles| (tiles + 2) * TILE as i32);
        let middle_of = |(x, y): (i32, i32)| {
            let (x, y) =
                (place.x + (2 * x + 1) * place.w / (2 * width), place.y + (2 * y + 1) * place.h / (2 * height));
            canvas.pixels()[(y * 900 + x) as usize]
        };
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(middle_of).collect();
        Picture { pixels, width: width as usize }
    }

    /// A tile's pixels, and those of as many more as `margin` on every side.
    fn around(&self, (x, y): (usize, usize), margin: usize) -> Vec<u32> {
        let (left, top, side) = ((x + 1) * TILE - margin, (y + 1) * TILE - margin, TILE + 2 * margin);
        (top..top + side).flat_map(|row| &self.pixels[row * self.width + left..][..side]).copied().collect()
    }

    fn tile(&self, tile: (usize, usize)) -> Vec<u32> {
        self.around(tile, 0)
    }
}

fn scene(map: &str, dress: impl FnOnce(&mut SeatSetup)) -> Scene {
    let mut setup = Setup::clone(Scene::on(map, &[1, 2]).game().setup());
    dress(&mut setup.seats[0]);
    if setup.seats[0].colour == setup.seats[1].colour {
        setup.seats[1].colour = 0;
    }
    Scene::of(Match::new(setup).unwrap())
}

fn wares(kind: WareKind) -> impl Iterator<Item = Option<String>> {
    WARES.iter().filter(move |ware| ware.kind == kind).map(|ware| Some(ware.slug.to_owned()))
}

fn channels(pixel: u32) -> [i32; 3] {
    [16, 8, 0].map(|shift| (pixel >> shift & 255) as i32)
}

fn brightness(pixel: u32) -> i32 {
    let [red, green, blue] = channels(pixel);
    (299 * red + 587 * green + 114 * blue) / 1000
}

fn count(pixels: &[u32], test: impl Fn(u32) -> bool) -> usize {
    pixels.iter().filter(|&&pixel| test(pixel)).count()
}

/// How many pixels of two pictures differ in brightness by at least this much.
fn contrasting(one: &[u32], other: &[u32], least: i32) -> usize {
    one.iter().zip(other).filter(|&(&a, &b)| (brightness(a) - brightness(b)).abs() >= least).count()
}

#[test]
fn a_dye_shows_on_every_class_and_hides_no_pixel_of_the_players_colour() {
    for (class, colour) in Tuning::current().classes.iter().zip(0..) {
        for way in [Down, Right] {
            let hero = |dye: Option<String>| {
                let name = format!("dye-{}-{way:?}-{dye:?}", class.slug);
                let outfit = Outfit { dye, ..Outfit::default() };
                let dress = |seat: &mut SeatSetup| {
                    *seat = SeatSetup { class: class.slug.clone(), colour, outfit, ..seat.clone() }
                };
                Picture::of(&scene(YARD, dress).walk(0, way, 1).wait(1), false, &name).around((2, 2), 8)
            };
            let (plain, is_own) = (hero(None), |pixel: u32| LIVERIES[usize::from(colour)].contains(&pixel));
            assert!(count(&plain, is_own) >= 20, "{}", class.slug);
            for dyed in wares(WareKind::Dye).map(hero) {
                let changed: Vec<u32> = plain.iter().zip(&dyed).filter(|(a, b)| a != b).map(|(&a, _)| a).collect();
                assert_eq!(count(&changed, is_own), 0, "{}", class.slug);
                assert!(changed.len() >= 20, "{} {way:?}: {}", class.slug, changed.len());
            }
        }
    }
}

#[test]
fn the_dearest_hat_has_none_of_the_crowns_gold() {
    let gold = |pixels: &[u32]| count(pixels, |pixel| matches!(channels(pixel), [200..=255, 150..=255, 0..110]));
    let hat = scene(YARD, |seat| seat.outfit.hat = Some("crown".to_owned()));
    assert_eq!(gold(&Picture::of(&hat, false, "top-hat").tile((2, 1))), 0);
    let crowned = scene(&format!("goal: crown\n{YARD}"), |_| {}).walk(0, Right, 20);
    assert!(gold(&Picture::of(&crowned, false, "crowned").tile((3, 1))) >= 50);
}

#[test]
fn a_bomb_has_its_owners_colour_with_every_skin_until_it_goes_off() {
    for skin in wares(WareKind::Bomb).chain([None]) {
        for (colour, tones) in (0..).zip(LIVERIES) {
            let dress = |seat: &mut SeatSetup| (seat.colour, seat.outfit.bomb) = (colour, skin.clone());
            let laid = scene(YARD, dress).bomb(0).walk(0, Right, 60);
            for scene in [laid.clone(), laid.wait(55)] {
                let bomb = Picture::of(&scene, false, &format!("bomb-{skin:?}-{colour}")).tile((2, 2));
                assert!(count(&bomb, |pixel| tones.contains(&pixel)) >= 35, "{skin:?} {colour}");
            }
        }
    }
}

#[test]
fn with_the_colour_blind_setting_a_bomb_has_its_owners_number() {
    let middle = |map: &str, seat: usize| {
        let laid = Scene::on(map, &[1, 2]).bomb(seat).walk(seat, Right, 60);
        let bomb = Picture::of(&laid, true, "bomb-numbered").tile((2, 2));
        (8..13)
            .map(|y| bomb[y * TILE + 7..][..3].iter().map(|&it| if it == 0xffffff { '#' } else { '.' }).collect())
            .collect::<Vec<String>>()
    };
    assert_eq!(middle(YARD, 0), [".#.", "##.", ".#.", ".#.", "###"]);
    assert_eq!(
        middle(&YARD.replace('2', "x").replace('1', "2").replace('x', "1"), 1),
        ["###", "..#", "###", "#..", "###"]
    );
}

#[test]
fn someone_on_a_bomb_stays_in_their_row_and_the_bomb_shows() {
    let picture = |scene: Scene, name: &str| Picture::of(&scene, false, name);
    let (alone, on_it) =
        (picture(scene(YARD, |_| {}).wait(41), "alone"), picture(scene(YARD, |_| {}).bomb(0).wait(40), "on-a-bomb"));
    // The fuse's spark reaches the lowest rows of the tile above.
    assert!(alone.tile((2, 1))[..12 * TILE] == on_it.tile((2, 1))[..12 * TILE], "the head and the number have moved");
    let is_bomb = |pixel: u32| [0x2b2842, 0x40425f].contains(&pixel);
    let bare = picture(scene(YARD, |_| {}).bomb(0).walk(0, Right, 40), "bomb").around((2, 2), 8);
    assert!(count(&bare, is_bomb) >= 50 && count(&on_it.around((2, 2), 8), is_bomb) >= count(&bare, is_bomb));
    let is_face = |pixel: u32| pixel == 0xffd8ad;
    assert!(2 * count(&on_it.tile((2, 2)), is_face) >= count(&alone.tile((2, 2)), is_face));
}

#[test]
fn everyones_paint_stands_out_from_every_floor_and_from_everyone_elses() {
    for (theme, _) in Theme::NAMES {
        let map = format!("theme: {theme}\ngoal: paint\nrange: 1\n1#2#3#4#5#6#7#8\n{}", ".#.#.#.#.#.#.#.\n".repeat(4));
        let bare = Scene::on(&map, &[1, 2, 3, 4, 5, 6, 7, 8]);
        let walked = (0..8).fold(bare.clone(), |scene, seat| scene.walk(seat, Down, 60).bomb(seat));
        let painted = walked.wait(400);
        for colour_blind in [false, true] {
            let floor = Picture::of(&bare, colour_blind, "floor");
            let picture = Picture::of(&painted, colour_blind, &format!("paint-{theme}-{colour_blind}"));
            let paints: Vec<Vec<u32>> = (0..8).map(|seat| picture.tile((2 * seat, 3))).collect();
            for (seat, paint) in paints.iter().enumerate() {
                let case = format!("{theme}, seat {seat}, colour-blind {colour_blind}");
                // Brightness alone is what anyone can see.
                assert!(contrasting(paint, &floor.tile((2 * seat, 3)), 40) >= 40, "{case}");
                for other in &paints[..seat] {
                    let hue_gap = |(&a, &b): (&u32, &u32)| {
                        (0..3).map(|it| (channels(a)[it] - channels(b)[it]).abs()).sum::<i32>()
                    };
                    match colour_blind {
                        true => assert!(contrasting(paint, other, 60) >= 4, "{case}"),
                        false => {
                            assert!(paint.iter().zip(other).filter(|&it| hue_gap(it) >= 70).count() >= 128, "{case}")
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_crate_lacks_the_bright_frame_and_sign_of_a_pickup_and_is_not_a_block() {
    let pickups: String = Pickup::ALL.iter().map(|pickup| pickup.entry().letter).collect();
    let floor = ".".repeat(pickups.len() - 2);
    for (theme, _) in Theme::NAMES {
        let map = format!("theme: {theme}\n{pickups}\n..{floor}\nq+{floor}\n..{floor}\n1{floor}2");
        let picture = Picture::of(&Scene::on(&map, &[1, 2]), false, &format!("crate-{theme}"));
        // The floor shows round a crate's edge and between its wheels, so those pixels are left out.
        let bright = |tile| {
            let pixels = picture.tile(tile);
            (1..13).map(|y| count(&pixels[y * TILE + 2..][..12], |pixel| brightness(pixel) >= 190)).sum::<usize>()
        };
        assert_eq!(bright((0, 2)), 0, "{theme}");
        for (x, pickup) in Pickup::ALL.iter().enumerate() {
            assert!(bright((x, 0)) >= 5, "{theme}: {pickup:?}");
        }
        assert!(contrasting(&picture.tile((0, 2)), &picture.tile((1, 2)), 40) >= 128, "{theme}");
    }
}
